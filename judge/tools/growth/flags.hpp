#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/cli/context.hpp"
#include "harness/cli/problem_flags.hpp"

namespace judge {

struct GrowthFlags {
  explicit GrowthFlags(CommandLine& line)
      : session(line),
        problem_flags(line, {"--tolerance", "--compare", "--ignore-case", "--checker"}) {
    line.examples({"judge growth cards", "judge growth cards main.cpp brute.cpp --html growth.html",
                   "judge growth cards my.py --generate 'generator {seed} {size} tiny'"});
    line.required("PROBLEM", problem, "The problem, or a source FILE without a problem");
    line.remaining("FILE", files, "The solutions to measure (default: attempt or reference)");
    line.repeatable("--generate", "CALL", generate,
                    "Use this generator, as 'tree {seed} {size}'; repeatable");
    line.number("--max-size", max_size, 1, INT32_MAX,
                "Continue up to this SIZE, or until the time limit");
    line.flag("--json", json, "Print only the measurements, as JSON");
    line.option("--html", "FILE", html, "Save a web page with charts that compare the solutions");
  }

  std::string problem, html;
  Strings files, generate;
  std::optional<std::int64_t> max_size;
  bool json = false;
  SessionFlags session;
  ProblemFlags problem_flags;
};

}  // namespace judge
