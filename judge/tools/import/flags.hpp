#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/cli/cleaning.hpp"
#include "harness/cli/context.hpp"

namespace judge {

struct ImportFlags {
  explicit ImportFlags(CommandLine& line) : session(line) {
    line.examples({"judge import hello.zip --name hello",
                   "judge import library-checker-problems/*/{scc,unionfind}"});
    line.remaining("SOURCE", sources, "A folder or zip with a package or with test cases");
    line.option("--name", "PROBLEM", name, "The new problem's name (default: from the package)");
    line.number("--time-ms", time_ms, 1, kMaxTimeMs,
                "Use this time limit instead of the package's");
    line.flag("--pairs-only", pairs_only, "Import only the inputs and expected outputs");
    line.flag("--raw", raw, kRawHelp);
    line.heading("");
    line.option("--unpack-into", "DIR", unpack_into, "Only unpack SOURCE, for another command");
  }

  Strings sources;
  std::string name, unpack_into;
  std::optional<std::int64_t> time_ms;
  bool pairs_only = false, raw = false;
  SessionFlags session;
};

}  // namespace judge
