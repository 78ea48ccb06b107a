#include "cli/add_case.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cli/cleaning.hpp"
#include "core/job.hpp"
#include "search/generator_call.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

/// What came of checking a new case.
struct Checked {
  std::optional<std::string> complaint{};  ///< The validator's.
  std::string warning{};
  std::string input_hash{};
  std::optional<std::string> why_advisory{};
};

/// The case as the manifest will have it, less its data. A replaced one keeps its settings.
Case settings_of(const Problem& problem, const NewCase& test) {
  const auto old = std::ranges::find(problem.cases, test.name, &Case::name);
  Case future = old == problem.cases.end() ? Case{test.name} : *old;
  future.sample = future.sample || test.sample;
  if (!test.group.empty()) future.group = test.group;
  future.generate = test.generate;
  future.generator = test.generator;
  future.hash.clear();
  return future;
}

std::string label_of(const NewCase& test) {
  return test.generate ? test.generator + " " + join(*test.generate, " ") : test.name;
}

std::string doubt_of_answer(Session& session, const Problem& problem, const Case& future,
                            const TestData& data, bool is_one_of_many) {
  try {
    const Program& reference = session.program(problem, {Role::kReference, problem.reference});
    const CaseResult result =
        measure(session, {.problem = problem, .program = reference, .data = data, .test = &future});
    if (result.verdict == Verdict::kAC) return "";
    return fmt::format("the reference disagrees with the given answer{}: it gets {}: {}",
                       is_one_of_many ? " of " + future.name : "", name_of(result.verdict),
                       result.message);
  } catch (const Error& error) {  // A case is often added while the reference is still broken.
    return fmt::format("the given answer is unchecked: {}", error.what());
  }
}

Checked check_generated(Session& session, const Problem& problem, const NewCase& test) {
  const Case future = settings_of(problem, test);
  const auto [input, complaint] =
      generate_and_validate(session, problem, problem.generator(test.generator),
                            test.generate.value_or(Strings()), &future);
  if (input.text.empty()) throw Error("{}", kSilentGenerator);
  if (complaint) return {complaint};
  return {.input_hash = input_hash(problem, input),
          .why_advisory = why_advisory(session, problem, input)};
}

/// The reference may well crash or hang on an invalid input, so this comes after the checks.
void pin(Session& session, const Problem& problem, NewCase& test, const Checked& checked) {
  const TestData data = data_of(session, problem, settings_of(problem, test));
  if (input_hash(problem, data.input) != checked.input_hash) {
    throw Error(
        "the generator gives two inputs for these arguments; seed it from one of them, and not "
        "from the clock");
  }
  test.hash = data.hash;
}

Checked check_stored(Session& session, const Problem& problem, NewCase& test, bool is_one_of_many) {
  if (!problem.raw_data) {
    test.input = clean_text(test.input);
    if (test.answer) test.answer = clean_text(*test.answer, FinalNewline::kAsIs);
  }
  const Case future = settings_of(problem, test);
  const Data input{.text = test.input};
  Checked checked{validate(session, problem, input, &future), "", input_hash(problem, input)};
  if (checked.complaint) return checked;
  checked.why_advisory = why_advisory(session, problem, input);
  if (problem.reference.empty()) return checked;
  if (test.answer) {
    checked.warning = doubt_of_answer(session, problem, future, {input, Data{.text = *test.answer}},
                                      is_one_of_many);
  } else if (problem.needs_answers(&future)) {
    test.answer = answer_of(session, problem, problem.reference, input);
  }
  return checked;
}

/// Does `step` for each index, in parallel. An error names its case.
void for_each_case(Session& session, const std::vector<NewCase>& tests,
                   const std::function<void(size_t)>& step) {
  session.pool().for_each(tests.size(), [&](size_t index) {
    const NewCase& test = tests[index];
    if (tests.size() > 1) session.progress("checking " + printable_line(label_of(test)));
    try {
      step(index);
    } catch (const Error& error) {
      if (tests.size() == 1 && !test.generate) throw;
      throw Error("nothing was added, because of \"{}\": {}", label_of(test), error.what());
    }
  });
}

/// The cases as they were given, for `tell_of_cleaning`.
Problem as_given(const Problem& problem, const std::vector<NewCase>& tests) {
  Problem given{.name = problem.name, .raw_data = problem.raw_data};
  for (const NewCase& test : tests) {
    given.cases.push_back({.name = test.name,
                           .input = {.text = test.input},
                           .answer = Data{.text = test.answer.value_or("")}});
  }
  return given;
}

/// Returns whether there are any.
bool tell_of_invalid(const Problem& problem, const std::vector<NewCase>& tests,
                     const std::vector<Checked>& checks, Console& console) {
  constexpr size_t kMostShown = 5;
  size_t invalid = 0;
  for (size_t i = 0; i < tests.size(); ++i) {
    const std::optional<std::string>& complaint = checks[i].complaint;
    if (!complaint || ++invalid > kMostShown) continue;
    const std::string group = settings_of(problem, tests[i]).group;
    const std::string where = group.empty() ? "" : " in the group " + group;
    console.notice(
        tests.size() == 1
            ? fmt::format("the input is invalid{}, so nothing was added: {}", where, *complaint)
            : fmt::format("\"{}\" is invalid{}: {}", label_of(tests[i]), where, *complaint));
  }
  if (invalid > 0 && tests.size() > 1) {
    console.notice(fmt::format("nothing was added: {} of {} inputs {} invalid", invalid,
                               tests.size(), invalid == 1 ? "is" : "are"));
  }
  return invalid > 0;
}

/// The cases that will stay, by the hash of their input.
std::map<std::string, std::string> known_inputs(Session& session, const Problem& problem,
                                                const Strings& replaced) {
  const Strings hashes = session.pool().map(problem.cases.size(), [&](size_t index) {
    try {
      return input_hash(problem, data_of(session, problem, problem.cases[index]).input);
    } catch (const Error&) {  // That another case is broken is for `verify` to say.
      return std::string();
    }
  });
  std::map<std::string, std::string> names;
  for (size_t i = 0; i < hashes.size(); ++i) {
    if (!contains(replaced, problem.cases[i].name)) names.emplace(hashes[i], problem.cases[i].name);
  }
  return names;
}

void warn_of_doubts(Session& session, const Problem& problem, const std::vector<NewCase>& tests,
                    const std::vector<Checked>& checks, std::map<std::string, std::string> known) {
  std::set<std::string> said{""};
  Strings twins, ungrouped, unanswered, advisory;
  for (size_t i = 0; i < tests.size(); ++i) {
    const NewCase& test = tests[i];
    if (said.insert(checks[i].warning).second) session.warn(checks[i].warning);
    if (const auto [twin, is_new] = known.emplace(checks[i].input_hash, test.name); !is_new) {
      twins.push_back(twin->second + (tests.size() > 1 ? " (for " + test.name + ")" : ""));
    }
    if (const auto& why = checks[i].why_advisory)
      advisory.push_back(fmt::format("{} ({})", test.name, *why));
    const Case future = settings_of(problem, test);
    if (future.group.empty() && !future.sample) ungrouped.push_back(test.name);
    const bool has_answer = test.generate ? !problem.reference.empty() : test.answer.has_value();
    if (!has_answer && problem.needs_answers(&future)) {
      unanswered.push_back(test.name);
    }
  }
  if (!advisory.empty())
    session.warn("added as advisory, to decide no verdict: " + list_some(advisory, 3));
  if (!twins.empty()) session.warn("the same input is already the case " + list_some(twins, 5));
  if (!unanswered.empty()) {
    session.warn(fmt::format("there is no answer for {}, and no reference to give one",
                             list_some(unanswered, 5)));
  }
  warn_if_ungrouped(session, problem, ungrouped);
}

std::string account_of_added(const std::vector<NewCase>& tests, const fs::path& folder) {
  const NewCase& first = tests.front();
  if (first.generate || tests.size() > 1) {
    return fmt::format("Added {}: {}\n",
                       count_of(tests.size(), first.generate ? "generated case" : "case"),
                       list_some(names_of(tests), 5));
  }
  return fmt::format("Added case {} as {}.in{}\n", first.name, display_path(folder / first.name),
                     first.answer ? " and .out" : "");
}

}  // namespace

std::vector<NewCase> add_cases(Session& session, const Problem& problem, std::vector<NewCase> tests,
                               Console& console) {
  Problem given = as_given(problem, tests);
  std::vector<Checked> checks(tests.size());
  for_each_case(session, tests, [&](size_t i) {
    checks[i] = tests[i].generate ? check_generated(session, problem, tests[i])
                                  : check_stored(session, problem, tests[i], tests.size() > 1);
  });
  if (tests.empty() || tell_of_invalid(problem, tests, checks, console)) return {};
  if (tests.front().generate) {
    wait_for_next_second();
    for_each_case(session, tests, [&](size_t i) { pin(session, problem, tests[i], checks[i]); });
  }
  for (size_t i = 0; i < tests.size(); ++i) tests[i].advisory = checks[i].why_advisory.has_value();
  auto known = known_inputs(session, problem, names_of(tests));

  const Workspace workspace(problem.workspace);
  const Strings names = store_cases(workspace, problem.name, tests, problem.raw_data);
  for (size_t i = 0; i < tests.size(); ++i) tests[i].name = given.cases[i].name = names[i];
  tell_of_cleaning(given, [&](const std::string& text) { session.warn(text); });
  warn_of_doubts(session, problem, tests, checks, std::move(known));
  console.print(printable(account_of_added(tests, workspace.testdata_folder(problem.name))));
  return tests;
}

std::optional<NewCase> add_case(Session& session, const Problem& problem, NewCase test,
                                Console& console) {
  std::vector<NewCase> added = add_cases(session, problem, {std::move(test)}, console);
  return added.empty() ? std::nullopt : std::optional(std::move(added.front()));
}

void warn_if_ungrouped(Session& session, const Problem& problem, const Strings& case_names) {
  if (problem.groups.empty() || case_names.empty()) return;
  session.warn(fmt::format("{} {} in no group, so failing there costs no points; the groups are {}",
                           list_some(case_names, 3), case_names.size() == 1 ? "is" : "are",
                           list_some(names_of(problem.groups), 5)));
}

std::string input_hash(const Problem& problem, const Data& input) {
  return Hasher().add(*input.open(problem.raw_data)).hex();
}

std::string titled_excerpt(std::string_view title, std::string_view text,
                           const std::string& margin) {
  constexpr size_t kLines = 20, kWidth = 200;
  return fmt::format("{}{}:{}\n{}", margin, title, text.empty() ? " (empty)" : "",
                     indented(excerpt(text, kLines, kWidth), margin + "  "));
}

}  // namespace judge
