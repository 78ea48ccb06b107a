#include "commands/run/explain/explain.hpp"

#include "commands/run/explain/inquiry.hpp"
#include "report/case_view.hpp"
#include "report/layout.hpp"
#include "search/search.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

/// In the order in which to try them.
std::vector<Step*> steps_for(Verdict verdict) {
  switch (verdict) {
    case Verdict::kWA:
      return {from_output, from_sanitizers, from_warnings, from_unset_memory, from_known_mistakes};
    case Verdict::kRE:
      return {from_traceback, from_sanitizers, from_exit_code, from_warnings, from_unset_memory};
    case Verdict::kMLE: return {from_profile, from_sanitizers};
    default: return {from_waiting, from_sanitizers, from_profile};
  }
}

/// What the solution itself got, if it failed before an interactor did.
Verdict own_verdict(const CaseResult& failure) {
  const bool failed_first =
      failure.verdict == Verdict::kJE && failure.ending.verdict != Verdict::kAC;
  return failed_first ? failure.ending.verdict : failure.verdict;
}

std::string finding_view(const Inquiry& inquiry, const Finding& finding, const Console& console) {
  std::string text = console.paint(Style::kBold, wrapped(finding.cause, "  ", console));
  for (const SourceLine& place : finding.places) {
    const std::string name = "    " + inquiry.name_of(place) + "│",
                      code = " " + clipped(inquiry.text_at(place), 200);
    const bool fits = columns_of(name + code) <= line_room(console);
    text += console.paint(Style::kYellow, name) +
            (fits ? code : "\n" + clipped("     " + code, console.width())) + "\n";
  }
  return text + wrapped(finding.advice, "  ", console);
}

bool can_search(const Problem& problem) {
  return !problem.generator().empty() && fs::exists(problem.reference);
}

/// A short search, which `judge stress` can take further.
std::optional<CaseResult> on_smaller_input(const Inquiry& inquiry) {
  constexpr size_t kRuns = 300;
  constexpr std::uint64_t kMaxSize = 100;
  if (!can_search(inquiry.problem) ||
      (inquiry.verdict != Verdict::kWA && inquiry.verdict != Verdict::kRE))
    return std::nullopt;
  try {
    const Search search{inquiry.session, inquiry.problem};
    std::optional<Counterexample> found =
        search.run({inquiry.program}, growing_plan(1, kRuns, kMaxSize)).earliest[0];
    if (!found || found->result.verdict != inquiry.verdict) return std::nullopt;
    search.minimize(inquiry.program, *found, 3s);
    if (found->data.input.size() >= inquiry.data.input.size()) return std::nullopt;
    return found->result;
  } catch (const ProblemFault& fault) {
    inquiry.session.warn("could not look for a smaller input: " + excerpt(fault.what(), 1, 300));
    return std::nullopt;
  }
}

std::optional<Finding> first_finding(const Inquiry& inquiry) {
  for (Step* const step : steps_for(inquiry.verdict)) {
    inquiry.session.progress("looking for the cause");
    if (std::optional<Finding> finding = step(inquiry)) return finding;
  }
  return std::nullopt;
}

}  // namespace

void explain(Session& session, const Submission& submission, const Result& result,
             const NextCommands& next, Console& console) {
  const CaseResult* const failure = deciding_case(result);
  const auto say = [&](const std::string& text) {
    console.print("\n" + wrapped(text, "", console));
  };
  if (!result.compiled)
    return say(result.solution +
               " never ran. Mend the compiler's first error; the others often follow from it.");
  if (!failure || !failure->fails()) return;
  const Verdict verdict = own_verdict(*failure);
  if (verdict == Verdict::kJE)
    return say("JE is a fault of the problem, and says nothing about " + result.solution + ".");

  const auto& [problem, staged] = submission;
  const std::optional<Program> program =
      session.toolchain().build(session.runner(), staged).program;
  if (!program) throw Error("{} no longer compiles", result.solution);
  const Inquiry inquiry{
      session, problem,  staged,  *program,
      result,  *failure, verdict, data_of(session, problem, problem.cases[failure->index])};
  const std::optional<Finding> finding = first_finding(inquiry);
  const std::optional<CaseResult> smaller = finding ? std::nullopt : on_smaller_input(inquiry);

  const std::string on_case =
      (failure->name.starts_with('-') ? " --case=" : " --case ") + shell_quote(failure->name);
  std::string command = next.run + on_case;
  if (finding && finding->suits_gdb && !next.exec.empty() && !problem.interactor)
    command = next.exec + on_case + " --gdb";
  if (!finding && !next.exec.empty()) command = next.exec + on_case;
  if (smaller && !next.stress.empty()) command = next.stress;
  const std::string ending =
      fmt::format("  {} {}\n", console.paint(Style::kDim, "next:"), printable_line(command));

  std::string text = "\n" + wrapped(fmt::format("Why {} fails on case {}", result.solution,
                                                printable_line(failure->name)),
                                    "", console);
  if (finding) return console.print(text + finding_view(inquiry, *finding, console) + ending);
  std::string words = "No clear cause was found.";
  if (holds(result.compiler_output, "warning: "))
    words += " The compiler's warnings are worth reading.";
  if (smaller) words += " It fails on this smaller input too, which is easier to follow:";
  text += wrapped(words, "  ", console);
  if (smaller) {
    const size_t others = rows_of(text + ending, console) + 1;
    text += case_details(
        *smaller, console,
        console.is_terminal() ? console.height() - std::min(others, console.height()) : SIZE_MAX);
  }
  console.print(text + ending);
}

}  // namespace judge
