// Gives a problem's own checker and validators text that they should reject.

#include <algorithm>

#include "harness/core/checker.hpp"
#include "tools/verify/steps.hpp"

namespace judge {
namespace {

/// Wrong text that is made from a case's input or expected output.
struct Junk {
  const char* description;
  std::string (*make)(std::string_view right);
};

std::string without_last_word(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  while (!text.empty() && !is_space(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return std::string(text) + "\n";
}

std::string random_text(std::string_view /*right*/) {
  return "q7#Lz -~x0 {R\nW@ 3f.e)\" k|9\tB\n\n$u^ ]2N+ m;\\c=\n";
}

const std::vector<Junk> kJunk{{"that is empty", [](std::string_view) { return std::string(); }},
                              {"whose last word is missing", without_last_word},
                              {"of random text", random_text}};

/// What one program makes of junk for one case. It returns nothing if the case cannot serve.
using JunkTrial = std::function<std::optional<CheckResult>(const Case&, const Junk&)>;

/// Junk can happen to be right for one case, so it counts as accepted only if no case rejects it.
void warn_of_junk(const std::string& program, const std::string& text, const Problem& problem,
                  const JunkTrial& trial, VerifyView& view) {
  constexpr size_t kMostCases = 20;
  for (const Junk& junk : kJunk) {
    std::optional<CheckResult> last;
    size_t tried = 0;
    for (const Case& test : problem.cases) {
      const std::optional<CheckResult> result = trial(test, junk);
      if (result) last = result;
      if (result && (result->verdict != Verdict::kAC || ++tried == kMostCases)) break;
    }
    if (last && last->verdict == Verdict::kAC) {
      view.warned(fmt::format("the {} accepts an {} {}", program, text, junk.description));
    } else if (last && last->verdict == Verdict::kJE) {
      view.warned(fmt::format("an {} {} gets JE, but it should get WA: {}", text, junk.description,
                              last->message));
    }
  }
}

}  // namespace

void check_with_junk(Session& session, const Problem& problem, VerifyView& view) {
  session.progress(problem.name + ": checking the validator and the checker");
  // An empty case shows that empty input is allowed.
  const bool may_be_empty = std::ranges::any_of(problem.cases, [](const Case& test) {
    return !test.generate && trim(read_all(*test.input.open_raw(), kKiB)).empty();
  });
  const JunkTrial on_validators = [&](const Case& test, const Junk& junk) {
    const TestData data = data_of(session, problem, test);
    const Data input{.text = junk.make(read_all(*data.input.open(problem.raw_data)))};
    if (may_be_empty && trim(input.text).empty()) return std::optional<CheckResult>();
    bool is_rejected = true;
    try {
      is_rejected = validate(session, problem, input, &test).has_value();
    } catch (const ProblemFault&) {  // A validator that crashes has not accepted the input.
    }
    return std::optional(CheckResult{is_rejected ? Verdict::kWA : Verdict::kAC});
  };
  if (!problem.validators.empty() && !problem.claims.partial_validation) {
    warn_of_junk("validator", "input", problem, on_validators, view);
  }

  const JunkTrial on_checker = [&](const Case& test,
                                   const Junk& junk) -> std::optional<CheckResult> {
    const Checker& checker = problem.checker_of(test);
    if (!checker.is_program()) return std::nullopt;
    const TestData data = data_of(session, problem, test);
    const std::string expected = read_all(*data.answer.value_or(Data()).open(problem.raw_data));
    const std::string output = junk.make(expected);
    if (trim(output) == trim(expected)) return std::nullopt;
    // No solution runs, so the checker itself stands in as the job's program.
    const Job job{problem, session.program(problem, {Role::kChecker, checker.source}), data, &test};
    StringSource source(output);
    return OutputCheck(job, source).finish(session);
  };
  if (!problem.interactor && problem.passes == 1) {
    warn_of_junk("checker", "output", problem, on_checker, view);
  }
}

}  // namespace judge
