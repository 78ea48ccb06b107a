#pragma once

// What the parts of `judge run` share.

#include <functional>
#include <string>

#include "cli/context.hpp"
#include "cli/problem_flags.hpp"
#include "cli/report_flags.hpp"
#include "cli/target.hpp"

namespace judge {

struct RunFlags {
  explicit RunFlags(CommandLine& line);

  /// `judge COMMAND` on the same solution, under the same rules. With `--tests`, only for `run`.
  std::string command_for(std::string_view command, const Submission& submission) const;

  /// The command that runs the same solution on this case's input.
  std::string exec_command_for(const Submission& submission, const Case& test) const;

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
};

/// The URL by which one of a library's tests names its problem; empty for any other file.
std::string url_named_by(const std::string& file);

/// A target for each problem that the files name. `faults` gets a message on the other files.
std::vector<Target> targets_by_url(Session& session, const Strings& files, Strings& faults);

/// Is told of the files and folders that a run depends on.
using Watcher = std::function<void(const fs::path&)>;

/// Ends only by a signal, or by an error in the first round.
[[noreturn]] void repeat_on_every_save(const std::function<void(const Watcher&)>& round,
                                       Console& console);

/// Looks for the cause of the result's first failure, and prints what it finds.
void explain(Session& session, const Submission& submission, const Result& result,
             const RunFlags& flags, Console& console);

}  // namespace judge
