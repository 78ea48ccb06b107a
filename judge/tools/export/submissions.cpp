#include "harness/core/scheduler.hpp"
#include "lib/support/error.hpp"
#include "tools/export/portable_program.hpp"
#include "tools/shared/results/expectation.hpp"

namespace judge {
namespace {

/// The folder for a solution that fails cases with these verdicts.
std::string folder_of_verdicts(const std::vector<Verdict>& failures) {
  using enum Verdict;
  // Each of the legacy folders allows the verdicts that come after its own.
  static const std::vector<std::pair<Verdict, std::string>> folders{
      {kCE, "compiler_error"}, {kRE, "run_time_error"},       {kMLE, "run_time_error"},
      {kOLE, "output_limit"},  {kTLE, "time_limit_exceeded"}, {kWA, "wrong_answer"}};
  for (const auto& [verdict, folder] : folders) {
    if (contains(failures, verdict)) return folder;
  }
  return "accepted";
}

/// The verdict that Kattis and DOMjudge give: the first failure, if any, in the package's order.
std::vector<Verdict> first_failure(const Exporting& exporting, const Result& result) {
  if (!result.compiled) return {Verdict::kCE};
  for (const size_t index : exporting.deciding_order) {
    if (result.cases[index].fails()) return {result.cases[index].verdict};
  }
  return {};
}

/// DOMjudge expects the one verdict that a solution's folder names. So the verdict that the
/// solution gets here chooses the folder, unless the manifest expects a different one.
std::optional<std::string> choose_folder(Exporting& exporting, const Solution& solution) {
  const Expectation& expected = solution.expected;
  const auto found = exporting.results.find(solution.source);
  if (expected.is_accepted() || found == exporting.results.end() ||
      !meets(found->second, expected)) {
    if (expected.some.empty() && !expected.is_accepted()) return std::nullopt;
    return folder_of_verdicts(expected.some);
  }
  const std::vector<Verdict> verdicts = first_failure(exporting, found->second);
  if (const auto score = score_of(found->second);
      score && score->earned > 0 && (!verdicts.empty() || score->earned < score->points)) {
    // DOMjudge 9.0 would read an `@EXPECTED_SCORE@` comment as a verdict.
    exporting.note("left out: the \"score\" that you expect for each partly correct solution");
    return "partially_accepted";
  }
  std::string folder = folder_of_verdicts(verdicts);
  if (expected.some.empty() || verdicts.empty()) {
    exporting.note(
        fmt::format("{} may pass or fail, but no Kattis folder allows both; it is in {}, because "
                    "that is its verdict here",
                    solution.source.filename().native(), folder));
  }
  return folder;
}

/// Only a build can tell whether C has a `main`, since one may stand under `#ifdef LOCAL`.
bool needs_driver(Exporting& exporting, const fs::path& solution) {
  toolchain::Source source = solution_source(exporting.problem, solution);
  const toolchain::StagedSource staged = exporting.session.toolchain().stage(source);
  if (!staged.driver) return !staged.script.empty();
  source.driver.clear();
  return !exporting.session.build(source).program;
}

/// A package cannot hold compiler flags, so a right solution must be right without them.
void refuse_if_flags_matter(Exporting& exporting) {
  Problem plain = exporting.problem;
  plain.flags.clear();
  for (const auto& [source, result] : exporting.results) {
    if (verdict_of(result) != Verdict::kAC) continue;
    const Submission bare{plain,
                          exporting.session.toolchain().stage(solution_source(plain, source))};
    const Verdict verdict =
        verdict_of(judge_all(exporting.session, {bare}, {.fail_fast = true})[0]);
    if (verdict == Verdict::kAC) continue;
    throw Error(
        "{} gets {} without the compiler flags in problem.json, and a package cannot store those "
        "flags",
        source.filename().native(), name_of(verdict));
  }
}

}  // namespace

void judge_solutions(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  std::vector<const Solution*> solutions;
  std::vector<Submission> submissions;
  for (const Solution& solution : problem.claims.solutions) {
    if (problem.is_mere_attempt(solution)) continue;
    auto staged = exporting.session.toolchain().stage(solution_source(problem, solution.source));
    if (staged.missing_compiler()) continue;
    solutions.push_back(&solution);
    submissions.push_back({problem, std::move(staged)});
  }
  std::vector<Result> results = judge_all(exporting.session, submissions, {});
  for (size_t i = 0; i < results.size(); ++i) {
    const Solution& solution = *solutions[i];
    const std::string name = solution.source.filename();
    if (!meets(results[i], solution.expected)) {
      exporting.faults.push_back(name + " does not get its expected verdicts");
    } else if (const auto score = score_of(results[i]);
               score && !is_expected_score(score->earned, solution)) {
      exporting.faults.push_back(name + " does not get its expected score");
    }
    exporting.results.emplace(solution.source, std::move(results[i]));
  }
  if (!problem.flags.empty()) refuse_if_flags_matter(exporting);
}

size_t export_submissions(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  size_t count = 0;
  for (const Solution& solution : problem.claims.solutions) {
    const std::string name = solution.source.filename();
    if (problem.is_mere_attempt(solution)) {
      exporting.note("left out, because it is only an attempt: " + name);
      continue;
    }
    PortableProgram program(exporting, solution.source);
    const bool is_driven = needs_driver(exporting, solution.source);
    if (problem.driver && (is_driven || program.mentions("#include \""))) {
      program = PortableProgram(exporting, solution.source, /*with_driver=*/true);
      if (is_driven) program.link_with_driver(exporting);
    }
    const auto folder = choose_folder(exporting, solution);
    if (!folder) {
      exporting.note("left out, because no Kattis folder fits its allowed verdicts: " + name);
      continue;
    }
    if (!solution.note.empty()) exporting.note("left out: the notes on the solutions");
    program.write_into(exporting.root / "submissions" / *folder);
    ++count;
  }
  if (problem.driver) {
    exporting.note(
        "Kattis takes only whole programs, so the driver was added to each solution that needs it");
  }
  return count;
}

}  // namespace judge
