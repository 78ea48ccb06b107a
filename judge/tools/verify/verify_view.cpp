#include "tools/verify/verify_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/view/compiler_view.hpp"
#include "harness/view/layout.hpp"
#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

std::string either_of(const std::vector<Verdict>& verdicts) {
  Strings names;
  for (const Verdict verdict : verdicts) names.emplace_back(name_of(verdict));
  return join(names, " or ");
}

std::string expectation_text(const Expectation& expected) {
  const std::string needed = expected.some.empty() ? "AC" : either_of(expected.some);
  return expected.allow.empty() ? needed : needed + " (" + either_of(expected.allow) + " allowed)";
}

/// One line for each failing verdict, with the cases that got it.
std::string catching_cases(const Result& result) {
  constexpr size_t kMostNames = 8;
  std::map<Verdict, Strings> names_by_verdict;
  for (const CaseResult& test : result.cases) {
    if (is_failure(test.verdict)) names_by_verdict[test.verdict].push_back(test.name);
  }
  std::string text;
  for (const auto& [verdict, names] : names_by_verdict) {
    text += fmt::format("\n{} on {}", name_of(verdict), list_some(names, kMostNames));
  }
  return text;
}

std::string points_text(const std::optional<Score>& score) {
  return score ? fmt::format("{} of {} points", format_points(score->earned),
                             format_points(score->points))
               : "";
}

std::string why_wrong_score(const SolutionCheck& check, std::pair<double, double> wanted) {
  const std::string range =
      format_points(wanted.first) +
      (wanted.first == wanted.second ? "" : " to " + format_points(wanted.second));
  if (check.result.groups.empty()) {
    return fmt::format("expected {} points, but the problem has no subtasks", range);
  }
  return fmt::format("expected {} points, got {}{}", range, points_text(check.score()),
                     catching_cases(check.result));
}

/// What follows "as expected".
std::string outcome_details(const SolutionCheck& check) {
  const Result& result = check.result;
  std::string text = points_text(check.score());
  if (!text.empty()) text.insert(0, ", ");
  if (verdict_of(result) == Verdict::kAC) text += ", in at most " + format_time(worst_time(result));
  return text + catching_cases(result);
}

/// Extra lines with the solution's note and time factor, if it has them.
std::string remarks_on(const SolutionCheck& check) {
  const Result& result = check.result;
  std::string text = check.solution.note.empty() ? "" : "\nnote: " + check.solution.note;
  if (result.time_factor == 1) return text;
  return fmt::format("{}\n{} has a time factor of {}, so its limit is {}", text, result.language,
                     result.time_factor, format_time(result.limits.time));
}

std::string why_unmet(const SolutionCheck& check) {
  const Result& result = check.result;
  const Expectation& expected = check.solution.expected;
  if (!result.compiled)
    return "got CE\n" + quoted_compiler(excerpt(result.compiler_output, 10, 200));
  for (const CaseResult& test : result.cases) {
    if (!is_failure(test.verdict) || contains(expected.some, test.verdict) ||
        contains(expected.allow, test.verdict)) {
      continue;
    }
    return fmt::format(
        "got {} on {}: {}{}", name_of(test.verdict), test.name, test.message,
        test.verdict == Verdict::kTLE && !test.hint.empty() ? "\nhint: " + test.hint : "");
  }
  if (!deciding_case(result))
    return "but it passes every case\nadd a test case on which this solution fails";
  return fmt::format("got only {}", name_of(verdict_of(result)));
}

/// Says what to do about a file that must get AC, and does not. Its name may suggest that it is a
/// generator or a checker.
std::string advice_for_failure(const Problem& problem, const SolutionCheck& check) {
  const Solution& solution = check.solution;
  if (!solution.expected.is_accepted()) return "";
  const std::string stem = to_lower(solution.source.stem().native());
  const auto has = [&](const char* word) { return mentions(stem, word); };
  const bool is_tool =
      stem.starts_with("gen") || stem.ends_with("gen") ||
      std::ranges::any_of(std::array{"generat", "check", "valid", "interact"}, has);
  if (is_tool)
    return fmt::format("\nif this file is not a solution, move it to problems/{}/", problem.name);
  const Verdict verdict = verdict_of(check.result);
  if (solution.source == problem.reference || !check.result.compiled || verdict == Verdict::kJE) {
    return "";
  }
  return fmt::format(
      "\nif this solution is wrong on purpose, add \"{}\": \"{}\" under \"solutions\" in "
      "problem.json",
      solution_name(problem, solution.source), name_of(verdict));
}

}  // namespace

VerifyView::VerifyView(const Problem& problem, Console& console)
    : problem_(problem), console_(console) {
  console_.print(console_.paint(Style::kBold, printable_line(problem.name)) + "\n");
}

void VerifyView::print_finding(Style style, std::string_view label, std::string_view text) {
  const std::string head = fmt::format("  {:<6}", label);
  std::string lines;
  for (const std::string& line : split(printable(text), '\n')) {
    const size_t depth = std::min(line.find_first_not_of(' '), line.size());
    const std::string margin(head.size() + depth, ' ');
    lines += depth == line.size() ? "\n" : wrapped(line.substr(depth), margin, console_);
  }
  console_.print(console_.paint(style, head) + lines.substr(head.size()));
}

void VerifyView::passed(std::string_view text) { print_finding(Style::kGreen, "ok", text); }
void VerifyView::noted(std::string_view text) { print_finding(Style::kDim, "note", text); }

void VerifyView::warned(std::string_view text) {
  ++warnings_;
  print_finding(Style::kYellow, "warn", text);
}

void VerifyView::failed(std::string_view text) {
  ++faults_;
  print_finding(Style::kRed, "FAIL", text);
}

void VerifyView::show(const DataReport& data) {
  if (data.faults.empty()) {
    passed(count_of(problem_.cases.size(), "case") +
           (problem_.validators.empty()          ? ", with no validator to check them"
            : problem_.claims.partial_validation ? ", checked against only some of the rules"
                                                 : ", all valid"));
  }
  for (const std::string& fault : data.faults) failed(fault);
  for (const std::string& warning : data.warnings) warned(warning);
  if (data.unreached_bounds.empty()) return;
  noted("no test case reaches these limits of the validator:\n" +
        excerpt(join(data.unreached_bounds, "\n"), 20, 200));
}

void VerifyView::show(const SolutionCheck& check) {
  const std::string name = solution_name(problem_, check.solution.source);
  if (check.missing_tool) {
    ++skipped_;
    return print_finding(Style::kYellow, "skip", name + ": " + *check.missing_tool);
  }
  ++judged_;
  const Result& result = check.result;
  if (count_cases(result, Verdict::kJE) > 0) checker_broke_ = true;
  const Solution& solution = check.solution;
  const std::string remarks = remarks_on(check);
  if (!check.has_its_verdict()) {
    return failed(fmt::format("{}: expected {}, {}{}{}", name, expectation_text(solution.expected),
                              why_unmet(check), remarks, advice_for_failure(problem_, check)));
  }
  if (solution.score && !check.has_its_score()) {
    return failed(name + ": " + why_wrong_score(check, *solution.score) + remarks);
  }
  ++met_;
  const Verdict verdict = verdict_of(result);
  const bool required =
      verdict == Verdict::kAC || !solution.expected.some.empty() || solution.score;
  passed(fmt::format("{}: {}, as {}{}{}", name, name_of(verdict), required ? "expected" : "allowed",
                     outcome_details(check), remarks));
}

int VerifyView::conclude() {
  std::string summary = fmt::format("{} of {} as expected", met_, count_of(judged_, "solution"));
  if (skipped_ > 0) summary += fmt::format(", {} skipped for a missing compiler", skipped_);
  if (faults_ > 0) summary += ", " + count_of(faults_, "error");
  if (warnings_ > 0) summary += ", " + count_of(warnings_, "warning");
  const std::string outcome = faults_ > 0 ? console_.paint(Style::kRed, "FAILED")
                                          : console_.paint(Style::kGreen, "verified");
  console_.print(fmt::format("{} {}: {}\n", printable_line(problem_.name), outcome, summary));
  if (checker_broke_) return 2;
  return faults_ > 0 ? 1 : 0;
}

}  // namespace judge
