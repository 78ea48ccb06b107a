#include "tools/explain/explain.hpp"
#include "harness/cli/run_printer.hpp"
#include "harness/view/case_view.hpp"
#include "harness/view/layout.hpp"
#include "lib/support/printable.hpp"
#include "tools/explain/effect.hpp"
#include "tools/shared/search/search.hpp"

namespace judge {
namespace {

/// The steps that look for a definite error, in the order in which to try them.
std::vector<Step*> sure_steps_for(Verdict verdict) {
  switch (verdict) {
    case Verdict::kWA: return {from_sanitizers};
    case Verdict::kRE: return {from_traceback, from_sanitizers, from_exit_code};
    case Verdict::kMLE: return {from_profile, from_sanitizers};
    default: return {from_waiting, from_sanitizers, from_profile};
  }
}

/// What the solution itself got, if it failed before an interactor did.
Verdict own_verdict(const CaseResult& failure) {
  const bool failed_first =
      failure.verdict == Verdict::kJE && failure.exit_status.verdict != Verdict::kAC;
  return failed_first ? failure.exit_status.verdict : failure.verdict;
}

/// Prints findings as they arrive, and leaves out those that would name too many lines.
class FindingPrinter {
 public:
  FindingPrinter(const Inquiry& inquiry, Console& console) : inquiry_(inquiry), console_(console) {}

  void print(const Finding& finding) {
    std::set<SourceLine> named = named_;
    named.insert(finding.places.begin(), finding.places.end());
    if (named.size() > kMostLinesNamed) return;
    named_ = named;
    std::string text = console_.paint(Style::kBold, wrapped(finding.cause, "  ", console_));
    for (const SourceLine& place : finding.places) {
      const std::string name = inquiry_.program.readable_errors(
          fmt::format("    {}:{}:", place.file.native(), place.line));
      const size_t room = std::clamp<size_t>(
          line_room(console_) - std::min(line_room(console_), columns_of(name)), 30, 200);
      text += console_.paint(Style::kYellow, name) + clipped(" " + inquiry_.text_at(place), room) +
              "\n";
    }
    console_.print(text + wrapped(finding.remark, "  ", console_));
  }

  void say(const std::string& text) { console_.print(wrapped(text, "  ", console_)); }
  bool has_named_a_line() const { return !named_.empty(); }

 private:
  const Inquiry& inquiry_;
  Console& console_;
  std::set<SourceLine> named_;
};

/// What the traced run and the compiler show: a definite error, or else some signs of one.
std::vector<Finding> first_findings(const Inquiry& inquiry) {
  for (Step* const step : sure_steps_for(inquiry.verdict)) {
    if (std::optional<Finding> finding = step(inquiry)) return {*finding};
  }
  std::vector<Finding> findings;
  const auto add = [&](Step* step) {
    std::optional<Finding> finding = step(inquiry);
    if (finding) findings.push_back(std::move(*finding));
    return finding.has_value();
  };
  if (!inquiry.ends()) return findings;
  add(from_warnings);
  // A read that fails leaves its variable unset, so that says nothing more.
  if (!add(from_reading)) add(from_unset_memory);
  return findings;
}

/// A failing input that is shorter than `shortest`. `judge stress` can take this search further.
std::optional<KnownCase> smaller_input(const Inquiry& inquiry, const KnownCase& shortest) {
  constexpr size_t kRuns = 300;
  constexpr std::uint64_t kMaxSize = 100;
  if (inquiry.problem.generator().empty() || !fs::exists(inquiry.problem.reference))
    return std::nullopt;
  inquiry.session.progress("looking for a smaller input that fails");
  try {
    const Search search{inquiry.session, inquiry.problem};
    std::optional<Counterexample> found =
        search.run({inquiry.program}, growing_plan(1, kRuns, kMaxSize)).earliest[0];
    if (!found) return std::nullopt;
    search.minimize(inquiry.program, *found, 2s);
    if (found->data.input.size() >= shortest.data.input.size()) return std::nullopt;
    return KnownCase{nullptr, found->data, found->result};
  } catch (const ProblemFault& fault) {
    inquiry.session.warn("could not look for a smaller input: " + excerpt(fault.what(), 1, 300));
    return std::nullopt;
  }
}

/// Prints the lines on which an edit helps, and the line that printed the wrong output.
void print_suspects(const Inquiry& inquiry, const KnownCases& cases,
                    const std::optional<KnownCase>& smaller, FindingPrinter& printer) {
  std::vector<Finding> suspects;
  if (inquiry.is_c() || inquiry.is_python()) {
    suspects = from_edits(inquiry, cases, smaller);
  } else if (!printer.has_named_a_line()) {
    printer.say(fmt::format("The judge cannot search for the wrong line in {}.",
                            inquiry.staged.language->name));
  }
  const bool has_a_fix = !suspects.empty() && suspects[0].score > 0.85;
  if (std::optional<Finding> printing = from_printing(inquiry)) {
    // Every wrong output is printed by some line, so this is weak evidence. But if no case passes,
    // the format of the output is often what is wrong.
    printing->score = is_failure(cases.all.back().before.verdict) ? 0.65 : 0.3;
    const auto same = std::ranges::find(suspects, printing->places, &Finding::places);
    if (same == suspects.end()) {
      suspects.push_back(*printing);
    } else {
      same->cause += " " + printing->cause;
      same->remark = std::string(trim(printing->remark + "\n" + same->remark));
      same->score = std::max(same->score, printing->score);
    }
  }
  std::ranges::stable_sort(suspects, std::greater(), &Finding::score);
  for (const Finding& finding : suspects) printer.print(finding);
  if (has_a_fix || inquiry.verdict != Verdict::kWA) return;
  inquiry.session.progress("comparing with the problem's known mistakes");
  if (const std::optional<Finding> alike = from_known_mistakes(inquiry)) printer.print(*alike);
}

/// Searches further than the first findings, and returns the command to run next.
std::string search_further(const Inquiry& inquiry, const RunFlags& flags,
                           const Submission& submission, FindingPrinter& printer,
                           Console& console) {
  const CaseResult& failure = inquiry.failure;
  if (std::string remedy = remedy_command(failure); failure.wants_files && !remedy.empty())
    return remedy;
  const std::string run = flags.command_for("run", submission) + flags.build_flags();
  // No small edit makes a slow algorithm fast. But on a short input, the cause may be a loop that
  // never ends.
  const bool may_be_a_slip =
      inquiry.data.input.size() <= kKiB && failure.exit_status.kind != ExitStatus::Kind::kIdle;
  if (!inquiry.ends() && !may_be_a_slip) return run + case_flag(failure.name);

  const KnownCases cases = known_cases_of(inquiry);
  const KnownCase& shortest = cases.all.at(0);
  const std::optional<KnownCase> smaller =
      inquiry.ends() ? smaller_input(inquiry, shortest) : std::nullopt;
  print_suspects(inquiry, cases, smaller, printer);
  if (!smaller) {
    printer.say(
        fmt::format("Now follow your program on paper with the input of case {}. It is the "
                    "shortest input that fails.",
                    printable_line(shortest.test->name)));
    return run + case_flag(shortest.test->name);
  }
  printer.say("Now follow your program on paper with this small input, which fails too.");
  console.print(case_details(smaller->before, console,
                             console.is_terminal() ? console.height() / 2 : SIZE_MAX));
  const std::string stress = words_for(Task::kFindFailingInput);
  return stress.empty() ? run
                        : flags.command_for(stress, submission) + (flags.local ? " --local" : "");
}

}  // namespace

void build_ahead(Session& session, const toolchain::StagedSource& staged) {
  if (session.pool().size() < 2 || !staged.compiler || !staged.language->like_gcc) return;
  session.pool().for_each(2, [&](size_t i) {
    try {
      session.toolchain().build(
          session.runner(), i == 0 ? staged : session.toolchain().stage(traced_sources(staged)[0]));
    } catch (const Error&) {
      // The step that needs this build meets the error again, and reports it.
    }
  });
}

void explain(Session& session, const Submission& submission, const Result& result,
             const RunFlags& flags, Console& console) {
  const CaseResult* const failure = deciding_case(result);
  const auto say = [&](const std::string& text) {
    console.print("\n" + wrapped(text, "", console));
  };
  if (!result.compiled) {
    return say(result.solution +
               " does not compile. Fix the first error first, because it often causes the others.");
  }
  if (!failure || !failure->fails()) return;
  const Verdict verdict = own_verdict(*failure);
  if (verdict == Verdict::kJE) {
    return say("JE means that something is wrong with the problem or this computer, and not with " +
               result.solution + ".");
  }

  const auto& [problem, staged] = submission;
  const std::optional<Program> program =
      session.toolchain().build(session.runner(), staged).program;
  if (!program) throw Error("{} no longer compiles", result.solution);
  Inquiry inquiry{
      session,      problem,  staged,  *program,
      result,       *failure, verdict, data_of(session, problem, problem.cases[failure->index]),
      flags.verbose};
  session.progress("looking for the cause");
  inquiry.wrong_output = wrong_output_of(inquiry);
  inquiry.trace = trace_of(inquiry);
  const std::vector<Finding> findings = first_findings(inquiry);

  say(fmt::format("Why {} fails on case {}", result.solution, printable_line(failure->name)));
  FindingPrinter printer(inquiry, console);
  for (const Finding& finding : findings) printer.print(finding);
  if (findings.empty()) {
    const bool is_clean =
        verdict == Verdict::kWA && inquiry.trace.build && inquiry.trace.run.succeeded();
    printer.say(
        is_clean ? "The run-time checks find no error, so look at the logic and the output format."
                 : "The judge finds no definite error.");
  }
  const std::string command = search_further(inquiry, flags, submission, printer, console);
  console.print(
      fmt::format("  {} {}\n", console.paint(Style::kDim, "next:"), printable_line(command)));
}

}  // namespace judge
