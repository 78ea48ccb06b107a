#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/cleaning.hpp"
#include "cli/context.hpp"

namespace judge {

struct ImportFlags {
  explicit ImportFlags(CommandLine& line) : session(line) {
    line.examples(
        {"judge import hello.zip --name hello", "judge import library-checker-problems/graph/scc"});
    line.required("SOURCE", source, "a package or pairs of files, as a folder or a zip");
    line.option("--name", "PROBLEM", name, "the name here (default: the package's own)");
    line.number("--time-ms", time_ms, 1, kMaxTimeMs, "the time limit, in place of the package's");
    line.flag("--pairs-only", pairs_only, "take the inputs and answers, and nothing else");
    line.flag("--raw", raw, kRawHelp);
  }

  std::string source, name;
  std::optional<std::int64_t> time_ms;
  bool pairs_only = false, raw = false;
  SessionFlags session;
};

}  // namespace judge
