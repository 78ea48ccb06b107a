#pragma once

#include <string>

#include "harness/core/job.hpp"

namespace judge {

/// Checks one output against the job's answer. A built-in checker works while the output streams
/// in. For a checker program the output is saved, and checked after the solution has ended.
class OutputCheck {
 public:
  /// Reads `output`, though perhaps not to its end.
  OutputCheck(const Job& job, ByteSource& output);

  /// Gives the result. Call it after the solution has ended.
  CheckResult finish(Session& session);

 private:
  const Job& job_;
  CheckResult result_{Verdict::kUnchecked, 0,
                      "the program ran, but there is no expected output to compare with"};
  Fd saved_output_;
};

/// The file in which a testlib interactor writes what the checker is to read.
constexpr const char* kInteractionLog = "interaction.log";

/// A checker program or an interactor, for one job. This class knows testlib's and Kattis's
/// conventions: which arguments the program takes, and what its exit status means. The program gets
/// the case's files as /proc/self/fd/N.
class CheckerProgram {
 public:
  /// Builds the program, unless the session has built it already.
  CheckerProgram(Session& session, const Job& job, const Checker& settings, Role role);

  /// The command that starts the program. The caller adds its stdin: the solution's output.
  sandbox::Command command() const;

  CheckResult ruling(sandbox::RunResult run) const;

 private:
  CheckResult testlib_ruling(const sandbox::RunResult& run) const;
  CheckResult kattis_ruling(const sandbox::RunResult& run) const;
  CheckResult kattis_score(const sandbox::RunResult& run, const std::string& message) const;
  CheckResult rejection(const std::string& message) const;
  CheckResult broken(const sandbox::RunResult& run, const std::string& fault,
                     const std::string& hint = "") const;
  double share_of(double points) const;

  const Job& job_;
  const Checker& settings_;
  ProblemProgram identity_;
  const Program& program_;
  sandbox::Limits limits_;
};

}  // namespace judge
