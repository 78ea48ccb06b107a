#pragma once

#include <string>

#include "cli/context.hpp"
#include "cli/problem_flags.hpp"
#include "cli/report_flags.hpp"
#include "commands/run/explain/explain.hpp"

namespace judge {

struct RunFlags {
  explicit RunFlags(CommandLine& line);

  /// The command that judges the same solution again, under the same rules.
  std::string rerun_command(const Submission& submission, std::string_view command = "run") const;
  NextCommands next_commands(const Submission& submission) const;

  std::string problem;  ///< Empty for all problems, a bare folder, or files that name theirs.
  std::string tests;
  Strings files;
  RunOptions options;
  bool explain = false, debug = false, watch = false, verbose = false;
  SessionFlags session;
  ReportFlags reports;
  ProblemFlags overrides;

 private:
  void resolve_problem();
  std::string command_for(std::string_view command, const Submission& submission) const;
};

}  // namespace judge
