#include "tools/verify/data_checks.hpp"

#include <algorithm>

#include "harness/cli/cleaning.hpp"
#include "harness/commands/add/add_case.hpp"
#include "harness/core/generator_call.hpp"
#include "lib/support/error.hpp"
#include "lib/support/invocation.hpp"
#include "tools/shared/search/generators.hpp"
#include "tools/verify/statement_samples.hpp"

namespace judge {
namespace {

struct Inspection {
  TestData data{};
  std::string input_hash{};
  std::optional<std::string> fault{};
  std::string bounds{};
  std::optional<std::string> why_advisory{};
};

Inspection inspect(Session& session, const Problem& problem, const Case& test) {
  Inspection seen;
  std::string why_unanswered = "it has no expected output";
  try {
    seen.data = data_of(session, problem, test);
  } catch (const ProblemFault& error) {
    // The generator or the reference failed. This call throws again if it was the generator.
    seen.data.input.text = generate(session, problem, problem.generator(test.generator),
                                    test.generate.value_or(Strings()));
    why_unanswered = error.what();
  }
  seen.input_hash = input_hash(problem, seen.data.input);
  if (test.generate && seen.data.input.size() == 0) {
    seen.fault = fmt::format("case {}: {}", test.name, kSilentGenerator);
  } else if (const auto complaint =
                 validate(session, problem, seen.data.input, &test, &seen.bounds)) {
    seen.fault = fmt::format("case {}: invalid input: {}", test.name, *complaint);
  } else if (!seen.data.answer && problem.needs_answers(&test)) {
    seen.fault = fmt::format("case {}: {}", test.name, why_unanswered);
  } else if (!test.advisory) {
    seen.why_advisory = why_advisory(session, problem, seen.data.input);
  }
  return seen;
}

/// Groups often share a case on purpose, so only cases of one group count as duplicates.
Strings duplicate_inputs(const Problem& problem, const std::vector<Inspection>& seen) {
  Strings warnings;
  std::map<std::string, std::string> first_with;
  for (size_t i = 0; i < seen.size(); ++i) {
    const Case& test = problem.cases[i];
    const auto [first, is_new] = first_with.try_emplace(seen[i].input_hash + test.group, test.name);
    if (!is_new) {
      warnings.push_back(
          fmt::format("cases {} and {} have the same input", first->second, test.name));
    }
  }
  return warnings;
}

void check_groups(const Problem& problem, DataReport& report) {
  if (problem.groups.empty()) return;
  for (const Group& group : problem.groups) {
    if (problem.size_of(group) > 0) continue;
    report.warnings.push_back(fmt::format(
        "the subtask {} has no test case that counts, so nobody can get its points", group.name));
  }
  Strings outside;
  for (const Case& test : problem.cases) {
    if (test.group.empty() && !test.sample && !test.advisory) outside.push_back(test.name);
  }
  if (outside.empty()) return;
  report.warnings.push_back(fmt::format("{} in no subtask (a solution loses no points there): {}",
                                        count_of(outside.size(), "case"), list_some(outside, 8)));
}

Strings statement_faults(const Problem& problem, const std::vector<Inspection>& seen) {
  if (problem.about.statement.extension() != ".md") return {};
  std::vector<StatementSample> samples;
  for (size_t i = 0; i < seen.size(); ++i) {
    if (!problem.cases[i].sample) continue;
    const TestData& data = seen[i].data;
    samples.push_back(
        {problem.cases[i].name, read_all(*data.input.open(false, FinalNewline::kAdd))});
    if (data.answer && problem.needs_answers(&problem.cases[i])) {
      samples.back().answer = read_all(*data.answer->open(false, FinalNewline::kAdd));
    }
  }
  return sample_differences(read_text(problem.about.statement),
                            display_path(problem.about.statement), samples);
}

/// A call of a generator, with the hash of the input that it gave.
struct PastCall {
  std::string generator;
  Strings arguments;
  std::string input_hash;
};

/// Tries the default generator when no case calls it. Only it is known to take SEED and SIZE.
void probe_generator(Session& session, const Problem& problem, std::vector<PastCall>& calls,
                     DataReport& report) {
  for (const Strings& arguments : {Strings{"1", "10"}, Strings{"2", "100"}}) {
    const auto [input, complaint] =
        generate_and_validate(session, problem, problem.generator(), arguments);
    calls.push_back({kUsualGenerator, arguments, input_hash(problem, input)});
    if (complaint) {
      report.faults.push_back(
          fmt::format("generator {}: invalid input: {}", join(arguments, " "), *complaint));
    }
  }
}

void check_repeatable(Session& session, const Problem& problem, const std::vector<PastCall>& calls,
                      DataReport& report) {
  const Strings again = session.pool().map(calls.size(), [&](size_t i) {
    const fs::path generator = problem.generator(calls[i].generator);
    return input_hash(problem, {.text = generate(session, problem, generator, calls[i].arguments)});
  });
  std::set<std::string> reported;
  for (size_t i = 0; i < calls.size(); ++i) {
    const auto& [generator, arguments, hash] = calls[i];
    if (again[i] == hash || !reported.insert(generator).second) continue;
    report.faults.push_back(
        fmt::format("the generator {} gave two different inputs for the same arguments \"{}\"; "
                    "take its random seed only from its arguments",
                    display_path(problem.generator(generator)), join(arguments, " ")));
  }
}

void check_generators(Session& session, const Problem& problem, const std::vector<Inspection>& seen,
                      DataReport& report) {
  std::vector<PastCall> calls;
  for (size_t i = 0; i < seen.size(); ++i) {
    const Case& test = problem.cases[i];
    if (test.generate) calls.push_back({test.generator, *test.generate, seen[i].input_hash});
  }
  // A generator may be seeded by the clock. Matching pins rule that out; otherwise let time pass.
  bool all_pinned = report.pins.empty();
  for (const auto& [name, source] : problem.generators) {
    if (std::ranges::count(calls, name, &PastCall::generator) > 0) continue;
    session.program(problem, {Role::kGenerator, source});
    if (name != kUsualGenerator) continue;
    probe_generator(session, problem, calls, report);
    all_pinned = false;
  }
  if (!all_pinned) wait_for_next_second();
  check_repeatable(session, problem, calls, report);
}

}  // namespace

DataReport check_data(Session& session, const Problem& problem) {
  if (problem.cases.empty()) {
    throw Error("{} has no cases; add one with: {}", problem.name,
                judge_command("add", {problem.name}));
  }
  const size_t count = problem.cases.size();
  const std::vector<Inspection> seen = session.pool().map(count, [&](size_t i) {
    session.progress(fmt::format("{}: checking case {} of {}", problem.name, i + 1, count));
    return inspect(session, problem, problem.cases[i]);
  });

  DataReport report{.warnings = duplicate_inputs(problem, seen)};
  tell_of_cleaning(
      problem, [&](const std::string& text) { report.warnings.push_back(text); }, kRawDataKey);
  Strings bounds;
  for (size_t i = 0; i < seen.size(); ++i) {
    const Case& test = problem.cases[i];
    const TestData& data = seen[i].data;
    bounds.push_back(seen[i].bounds);
    if (const auto& fault = seen[i].fault) report.faults.push_back(*fault);
    if (const auto& why = seen[i].why_advisory) {
      report.warnings.push_back(fmt::format("case {} should be \"advisory\": {}", test.name, *why));
    }
    if (!data.answer && problem.needs_answers(&test)) report.unanswered.insert(test.name);
    if (data.hash.empty() || data.hash == test.hash) continue;
    report.pins[test.name] = {data.hash, state_of(test)};
    if (const auto broken = broken_pin(test, data)) {
      report.broken_pins.push_back(fmt::format("case {}: {}", test.name, *broken));
    }
  }
  append(report.faults, statement_faults(problem, seen));
  check_groups(problem, report);
  if (report.faults.empty()) report.unreached_bounds = unreached_bounds(problem, bounds);
  session.progress(problem.name + ": checking the generators");
  check_generators(session, problem, seen, report);
  return report;
}

}  // namespace judge
