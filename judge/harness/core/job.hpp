#pragma once

// One program on one input: running it, and giving it its verdict.

#include <utility>

#include "harness/core/result.hpp"
#include "harness/core/test_data.hpp"

namespace judge {

/// The exit codes of Kattis's checkers, interactors and validators.
constexpr int kKattisAccepts = 42, kKattisRejects = 43;

/// The contents of some files, by file name.
using Files = std::map<std::string, std::string>;

struct Job {
  const Problem& problem;
  const Program& program;
  const TestData& data;
  const Case* test = nullptr;  ///< If set, it names the result, and may have a checker of its own.
  Limits limits = problem.limits_for(program.language->id);
  std::function<void(sandbox::Command&)> adjust{};  ///< May change how the solution is started.
  Files feedback{};  ///< With several passes: the files that the checker wrote in the pass before.
  /// Whether the result keeps long excerpts, and the transcript even after AC.
  bool in_full = false;

  /// How much of an input or an output the result keeps.
  size_t excerpt_size() const { return in_full ? 65'536 : 2048; }
  const Checker& checker() const { return test ? problem.checker_of(*test) : problem.checker; }
};

/// What a checker or an interactor says of the output. It ignores how the solution ended.
struct CheckResult {
  Verdict verdict = Verdict::kAC;
  double credit = 0;
  std::string message{};
  std::string hint{};
  std::optional<Difference> difference{};
  std::string transcript{};
  bool gave_points = false;  ///< A testlib program said `points`, and not `ok`.
  bool unprompted = false;   ///< The interactor gave its verdict before it saw the solution end.
  std::optional<std::string> next_input{};  ///< Set if a Kattis program asks for another pass.
  Files feedback{};                         ///< The files that it keeps for that pass.

  bool rejects() const { return verdict == Verdict::kWA && credit == 0; }
};

/// Runs the job, checks the output and gives the verdict. Every command judges through this
/// function. Programs that run at the same time slow each other down, so a solution that misses the
/// time limit narrowly while others are running is run again alone, unless the case is advisory.
/// If a case fails and its input has no final newline, a further run finds out whether that is why.
CaseResult measure(Session& session, const Job& job);

/// Like `measure`, without the further runs. It is for experiments, and not for a user's verdict.
CaseResult measure_once(Session& session, const Job& job);

/// Runs a solution or the reference once, with the interactor if the problem has one. `read_output`
/// is given the text to check, which is stdout, the named output file, or the log of a testlib
/// interactor. The second result is the interactor's verdict. Without an interactor it is WA if the
/// output file is missing, and otherwise AC.
std::pair<sandbox::RunResult, CheckResult> run_solution(Session& session, const Job& job,
                                                        sandbox::Limits limits,
                                                        const sandbox::OutputReader& read_output);

/// Gives a case its verdict, from how the solution ran and what the check made of its output.
/// A failure gets the excerpts that help to understand it.
CaseResult case_result(const Job& job, sandbox::RunResult run, CheckResult check,
                       const std::string& output_start);

/// Turns `result` into JE, for a case that could not be judged. The first line of `reason` becomes
/// the message, and the rest is shown as stderr.
CaseResult problem_fault(CaseResult result, std::string_view reason, const std::string& hint = "");

sandbox::Limits solution_limits(const Limits& limits);

/// The limits of a checker, interactor, validator or generator, given the solution's limits.
sandbox::Limits problem_program_limits(const Limits& limits);

}  // namespace judge
