#include <algorithm>

#include "harness/workspace/manifest_edit.hpp"
#include "lib/support/printable.hpp"
#include "tools/verify/steps.hpp"

namespace judge {
namespace {

/// The reference's answer to one case, if it differs from the stored one.
struct FreshAnswer {
  std::optional<NewAnswer> answer{};
  std::string change{};  ///< Describes the first changed line.
  std::string fault{};   ///< Why the reference failed, if it did.
};

std::vector<const Case*> cases_to_refresh(const Problem& problem, const Strings& globs) {
  const auto is_stored = [&](const Case& test) {
    return !test.generate && problem.needs_answers(&test);
  };
  for (const std::string& glob : globs) {
    const auto fits = [&](const Case& test) { return is_stored(test) && matches(glob, test); };
    if (std::ranges::any_of(problem.cases, fits)) continue;
    throw Error("no case of {} with a stored expected output matches \"{}\"", problem.name, glob);
  }
  std::vector<const Case*> cases;
  for (const Case& test : problem.cases) {
    const auto names_it = [&](const std::string& glob) { return matches(glob, test); };
    if (is_stored(test) && (globs.empty() || std::ranges::any_of(globs, names_it))) {
      cases.push_back(&test);
    }
  }
  return cases;
}

std::string first_changed_line(const std::string& before, const std::string& after) {
  const Strings old_lines = split(before, '\n'), new_lines = split(after, '\n');
  const auto [was, is] = std::ranges::mismatch(old_lines, new_lines);
  const auto shown = [](const Strings& lines, Strings::const_iterator line) {
    return line == lines.end() ? "nothing" : '"' + excerpt(*line, 1, 20) + '"';
  };
  return fmt::format("line {} from {} to {}", was - old_lines.begin() + 1, shown(old_lines, was),
                     shown(new_lines, is));
}

FreshAnswer fresh_answer(Session& session, const Problem& problem, Case test) {
  // The files are read once, since another command may replace them meanwhile.
  test.input = {.text = read_all(*test.input.open_raw())};
  if (test.answer) test.answer = {.text = read_all(*test.answer->open_raw())};
  // An invalid input has no right answer. The checks that follow report it.
  if (validate(session, problem, test.input, &test)) return {};
  Data fresh;
  try {
    fresh.text = answer_of(session, problem, problem.reference, test.input);
  } catch (const ProblemFault& error) {
    return {.fault = error.what()};
  }
  const std::string after = read_all(*fresh.open(problem.raw_data, FinalNewline::kAsIs));
  if (!test.answer) return {NewAnswer{after, state_of(test)}};
  const std::string before = read_all(*test.answer->open(problem.raw_data, FinalNewline::kAdd));
  if (before == read_all(*fresh.open(problem.raw_data, FinalNewline::kAdd))) return {};
  return {NewAnswer{after, state_of(test)}, first_changed_line(before, after)};
}

}  // namespace

bool refresh_answers(Session& session, const Problem& problem, const Strings& globs,
                     VerifyView& view) {
  if (problem.reference.empty()) {
    throw Error("--refresh needs a reference solution to make the expected outputs, but {} has {}",
                problem.name,
                problem.solving.attempt.empty() ? "none" : "only an attempt, which may be wrong");
  }
  const std::vector<const Case*> cases = cases_to_refresh(problem, globs);
  std::map<std::string, NewAnswer> answers;
  Strings changes, kept_samples;
  std::string fault;
  const auto compute = [&](size_t i) {
    session.progress(fmt::format("{}: running the reference on case {} of {}", problem.name, i + 1,
                                 cases.size()));
    return fresh_answer(session, problem, *cases[i]);
  };
  session.pool().map(cases.size(), compute, [&](size_t i, FreshAnswer fresh) {
    const Case& test = *cases[i];
    if (!fresh.fault.empty()) fault = fmt::format("case {}: {}", test.name, fresh.fault);
    if (fresh.answer && test.sample && test.answer && globs.empty()) {
      kept_samples.push_back(test.name);
    } else if (fresh.answer) {
      answers[test.name] = std::move(*fresh.answer);
      changes.push_back(test.name + (test.answer ? ": changed " + fresh.change : ": created"));
    }
    return fault.empty();
  });
  if (!fault.empty()) {
    view.failed("no expected output was changed, because the reference solution failed\n" + fault);
    return false;
  }
  if (!answers.empty()) store_answers(Workspace(problem.workspace), problem.name, answers);
  view.passed(fmt::format("refreshed {}\n{}", count_of(answers.size(), "expected output"),
                          join(changes, "\n")));
  for (const std::string& name : kept_samples) {
    view.noted(fmt::format(
        "{} is a sample, so its expected output was not changed; to change it, add --case {}", name,
        shell_quote(name)));
  }
  return true;
}

}  // namespace judge
