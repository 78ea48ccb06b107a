#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/cli/context.hpp"
#include "harness/cli/problem_flags.hpp"
#include "harness/cli/target.hpp"
#include "harness/workspace/manifest_edit.hpp"

namespace judge {

struct StressFlags {
  explicit StressFlags(CommandLine& line) : session(line), problem_flags(line) {
    line.examples({"judge stress B", "judge stress arena my.cpp --save my-bug",
                   "judge stress roads my.cpp --generate 'tree {seed} {size}'",
                   "judge stress main.cpp --against brute.py --generator gen.py"});
    line.required("PROBLEM", problem, "The problem's name, or a source file");
    line.optional("FILE", file, "The solution to find a failing input for");
    line.option("--tests", "DIR", tests, kTestsHelp);
    line.option("--against", "FILE", against,
                "A correct solution to compare with (default: the model solution, or else "
                "your file brute.*)");
    line.option("--generate", "CALL", generate,
                "Which generator to run, and its arguments, such as 'tree {seed} {size}'");
    line.flag("--slowest", slowest, "Look for the input on which the solution is slowest");
    line.flag("--local", local, kLocalHelp);
    line.heading("Changing the search");
    line.number("--runs", runs, 1, 1'000'000'000, "Stop after N inputs (default: 2000)");
    line.number("--seed", seed, 0, INT64_MAX,
                "The same seed repeats the same search (default: random)");
    line.number("--max-size", max_size, 1, INT32_MAX,
                "The largest SIZE for the generator (default: 1000)");
    line.number("--shrink-seconds", shrink_seconds, 1, 86'400,
                "How long to look for a smaller failing input (default: 10)");
    line.flag("--no-shrink", no_shrink, "Do not look for a smaller failing input");
    line.heading("Saving the failing input");
    line.option("--save", "CASE", save.name, "Add the failing input as a test case with this name");
    line.option("--group", "GROUP", save.group, "Put the saved test case in this subtask");
    line.flag("--force", save.replace, "Let --save replace a test case of that name");
    line.heading();
  }

  /// The command `judge NAME` for the same solution, with the same problem flags and `--local`.
  std::string command(std::string_view name) const;

  /// The command that finds the same input again.
  std::string replay() const;

  std::string problem, file, tests, against, generate;
  std::optional<std::int64_t> runs, seed, max_size, shrink_seconds;
  bool no_shrink = false, slowest = false, local = false;
  NewCase save;
  SessionFlags session;
  ProblemFlags problem_flags;
};

}  // namespace judge
