#include "harness/commands/add/add_case.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/cli/cleaning.hpp"
#include "harness/core/generator_call.hpp"
#include "harness/core/job.hpp"
#include "harness/workspace/layouts.hpp"
#include "lib/edit/transaction.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// A new case, with the results of checking it.
struct CheckedCase {
  NewCase& test;
  Case future;  ///< The case as the manifest will describe it, but with its uncleaned data.
  std::string input_hash{};
  std::optional<std::string> complaint{};  ///< The validator's message, if the input is invalid.
  std::optional<std::string> why_advisory{};
  std::string warning{};
  bool got_empty_lines = false;

  std::string label() const {
    return test.generate ? test.generator + " " + join(*test.generate, " ") : test.name;
  }
};

/// The case that `test` will be once it is stored. A replaced case keeps its settings.
Case future_of(const Problem& problem, const NewCase& test) {
  const auto old = std::ranges::find(problem.cases, test.name, &Case::name);
  Case future = old == problem.cases.end() ? Case{test.name} : *old;
  future.sample = future.sample || test.sample;
  if (!test.group.empty()) future.group = test.group;
  future.input = {.text = test.input};
  future.answer = Data{.text = test.answer.value_or("")};
  future.generate = test.generate;
  future.generator = test.generator;
  future.hash.clear();
  return future;
}

/// Returns a warning if the reference does not get AC with the given answer.
std::string check_given_answer(Session& session, const Problem& problem, const Case& future,
                               const TestData& data, bool is_one_of_many) {
  try {
    const Program& reference = session.program(problem, {Role::kReference, problem.reference});
    const CaseResult result =
        measure(session, {.problem = problem, .program = reference, .data = data, .test = &future});
    if (result.verdict == Verdict::kAC) return "";
    return fmt::format(
        "the reference solution disagrees with your expected output{}: it gets {}: {}",
        is_one_of_many ? " for " + future.name : "", name_of(result.verdict), result.message);
  } catch (const Error& error) {  // A case is often added while the reference is still broken.
    return fmt::format("your expected output could not be checked: {}", error.what());
  }
}

void check_new_case(Session& session, const Problem& problem, CheckedCase& check,
                    bool is_one_of_many) {
  NewCase& test = check.test;
  if (!problem.raw_data) {
    test.input = clean_text(test.input, FinalNewline::kAsIs);
    if (test.answer) test.answer = clean_text(*test.answer, FinalNewline::kAsIs);
  }
  Data input{.text = test.input};
  if (test.generate) {
    input.text = generate(session, problem, problem.generator(test.generator), *test.generate);
    if (input.text.empty()) throw Error("{}", kSilentGenerator);
  }
  check.complaint = validate(session, problem, input, &check.future);
  if (check.complaint) {
    if (test.generate || problem.raw_data) return;
    const auto completed = with_missing_empty_lines(session, problem, test.input, check.future);
    if (!completed) return;
    input.text = test.input = *completed;
    check.complaint.reset();
    check.got_empty_lines = true;
  }
  check.input_hash = input_hash(problem, input);
  check.why_advisory = why_advisory(session, problem, input);
  test.advisory = check.why_advisory.has_value();
  if (test.generate || problem.reference.empty()) return;
  if (test.answer) {
    const TestData data{input, Data{.text = *test.answer}};
    check.warning = check_given_answer(session, problem, check.future, data, is_one_of_many);
  } else if (problem.needs_answers(&check.future)) {
    test.answer = answer_of(session, problem, problem.reference, input);
  }
}

/// Records the hash of a generated case. Call it only after the input has been validated, since
/// the reference may crash or hang on an invalid one.
void record_hash(Session& session, const Problem& problem, CheckedCase& check) {
  const TestData data = data_of(session, problem, check.future);
  if (input_hash(problem, data.input) != check.input_hash) {
    throw Error(
        "the generator printed different inputs for the same arguments; take its random seed from "
        "an argument, and not from the clock");
  }
  check.test.hash = data.hash;
}

/// Runs `step` on each case in parallel. If it throws, the error names the case.
void for_each_case(Session& session, std::vector<CheckedCase>& checks,
                   const std::function<void(CheckedCase&)>& step) {
  session.pool().for_each(checks.size(), [&](size_t index) {
    CheckedCase& check = checks[index];
    if (checks.size() > 1) session.progress("checking " + printable_line(check.label()));
    try {
      step(check);
    } catch (const Error& error) {
      if (checks.size() == 1 && !check.test.generate) throw;
      throw Error("nothing was added, because of \"{}\": {}", check.label(), error.what());
    }
  });
}

/// Prints the validator's complaints, and returns whether there are any.
bool report_invalid_inputs(const std::vector<CheckedCase>& checks, Console& console) {
  constexpr size_t kMostShown = 5;
  size_t invalid = 0;
  for (const CheckedCase& check : checks) {
    if (!check.complaint || ++invalid > kMostShown) continue;
    const std::string where =
        check.future.group.empty() ? "" : " in the subtask " + check.future.group;
    console.notice(
        checks.size() == 1
            ? fmt::format("the input is invalid{}, so nothing was added: {}", where,
                          *check.complaint)
            : fmt::format("\"{}\" is invalid{}: {}", check.label(), where, *check.complaint));
  }
  if (invalid > 0 && checks.size() > 1) {
    console.notice(fmt::format("nothing was added: {} of {} inputs {} invalid", invalid,
                               checks.size(), invalid == 1 ? "is" : "are"));
  }
  return invalid > 0;
}

/// Maps the hash of each existing input to its case's name, leaving out the `replaced` cases.
std::map<std::string, std::string> known_inputs(Session& session, const Problem& problem,
                                                const Strings& replaced) {
  const Strings hashes = session.pool().map(problem.cases.size(), [&](size_t index) {
    try {
      return input_hash(problem, data_of(session, problem, problem.cases[index]).input);
    } catch (const Error&) {  // A broken case must not stop another from being added.
      return std::string();
    }
  });
  std::map<std::string, std::string> names;
  for (size_t i = 0; i < hashes.size(); ++i) {
    if (!contains(replaced, problem.cases[i].name)) names.emplace(hashes[i], problem.cases[i].name);
  }
  return names;
}

void warn_of_doubts(Session& session, const Problem& problem,
                    const std::vector<CheckedCase>& checks,
                    std::map<std::string, std::string> known) {
  std::set<std::string> said{""};
  Strings duplicates, completed, ungrouped, unanswered, advisory;
  for (const CheckedCase& check : checks) {
    const NewCase& test = check.test;
    if (said.insert(check.warning).second) session.warn(check.warning);
    if (const auto [duplicate, is_new] = known.emplace(check.input_hash, test.name); !is_new) {
      duplicates.push_back(duplicate->second +
                           (checks.size() > 1 ? " (for " + test.name + ")" : ""));
    }
    if (check.got_empty_lines) completed.push_back(test.name);
    if (const auto& why = check.why_advisory) advisory.push_back(test.name + " (" + *why + ")");
    if (check.future.group.empty() && !check.future.sample) ungrouped.push_back(test.name);
    const bool has_answer = test.generate ? !problem.reference.empty() : test.answer.has_value();
    if (!has_answer && problem.needs_answers(&check.future)) unanswered.push_back(test.name);
  }
  if (!completed.empty()) {
    session.tell("the validator requires an empty last line, so one was added to " +
                 list_some(completed, 3));
  }
  if (!advisory.empty()) {
    session.warn("added as an advisory test case, which does not change the verdict: " +
                 list_some(advisory, 3));
  }
  if (!duplicates.empty())
    session.warn("the same input is already in the test case " + list_some(duplicates, 5));
  if (!unanswered.empty()) {
    session.warn(
        fmt::format("there is no expected output for {}, and no reference solution to make it",
                    list_some(unanswered, 5)));
  }
  if (problem.groups.empty() || ungrouped.empty()) return;
  session.warn(
      fmt::format("{} {} in no subtask, so a solution that fails there loses no points; the "
                  "subtasks for --group are {}",
                  list_some(ungrouped, 3), ungrouped.size() == 1 ? "is" : "are",
                  list_some(names_of(problem.groups), 5)));
}

std::string added_message(const std::vector<NewCase>& tests, const Problem& problem) {
  const NewCase& first = tests.front();
  if (first.generate || tests.size() > 1 || problem.workspace.empty()) {
    return fmt::format("Added {}: {}\n",
                       count_of(tests.size(), first.generate ? "generated case" : "case"),
                       list_some(names_of(tests), 5));
  }
  const fs::path folder = Workspace(problem.workspace).testdata_folder(problem.name);
  return fmt::format("Added case {} as {}.in{}\n", first.name, display_path(folder / first.name),
                     first.answer ? " and .out" : "");
}

/// Stores the cases of a source file that is in no workspace, and returns their inputs' paths.
Strings store_beside(const fs::path& source, const std::vector<NewCase>& tests) {
  const std::vector<NewPair> pairs = next_pairs_beside(source, tests.size());
  Transaction change(source.parent_path());
  Strings paths;
  for (size_t i = 0; i < tests.size(); ++i) {
    change.create(pairs[i].input, tests[i].input);
    if (tests[i].answer) change.create(pairs[i].answer, *tests[i].answer);
    paths.push_back(display_path(pairs[i].input));
  }
  change.commit();
  return paths;
}

}  // namespace

std::vector<NewCase> add_cases(Session& session, const Problem& problem, std::vector<NewCase> tests,
                               Console& console) {
  std::vector<CheckedCase> checks;
  checks.reserve(tests.size());
  for (NewCase& test : tests) checks.push_back({test, future_of(problem, test)});
  for_each_case(session, checks, [&](CheckedCase& check) {
    check_new_case(session, problem, check, tests.size() > 1);
  });
  if (tests.empty() || report_invalid_inputs(checks, console)) return {};
  if (tests.front().generate) {
    wait_for_next_second();
    for_each_case(session, checks,
                  [&](CheckedCase& check) { record_hash(session, problem, check); });
  }
  auto known = known_inputs(session, problem, names_of(tests));

  const Workspace workspace(problem.workspace);
  const Strings names = problem.workspace.empty()
                            ? store_beside(problem.solving.attempt, tests)
                            : store_cases(workspace, problem.name, tests, problem.raw_data);
  Problem given{.name = problem.name, .raw_data = problem.raw_data};
  for (size_t i = 0; i < tests.size(); ++i) {
    tests[i].name = checks[i].future.name = names[i];
    given.cases.push_back(checks[i].future);
  }
  tell_of_cleaning(given, session.warner());
  warn_of_doubts(session, problem, checks, std::move(known));
  console.print(printable(added_message(tests, problem)));
  return tests;
}

std::optional<NewCase> add_case(Session& session, const Problem& problem, NewCase test,
                                Console& console) {
  std::vector<NewCase> added = add_cases(session, problem, {std::move(test)}, console);
  return added.empty() ? std::nullopt : std::optional(std::move(added.front()));
}

std::optional<std::string> with_missing_empty_lines(Session& session, const Problem& problem,
                                                    std::string input, const Case& settings) {
  if (!input.ends_with('\n')) input += '\n';
  for (int lines = 1; lines <= 2; ++lines) {
    input += '\n';
    if (!validate(session, problem, {.text = input}, &settings)) return input;
  }
  return std::nullopt;
}

std::string input_hash(const Problem& problem, const Data& input) {
  return Hasher().add(*input.open(problem.raw_data, FinalNewline::kAdd)).hex();
}

std::string titled_excerpt(std::string_view title, std::string_view text,
                           const std::string& margin) {
  constexpr size_t kLines = 20, kWidth = 200;
  return fmt::format("{}{}:{}\n{}", margin, title, text.empty() ? " (empty)" : "",
                     indented(excerpt(text, kLines, kWidth), margin + "  "));
}

}  // namespace judge
