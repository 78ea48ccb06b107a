// What a run covers: its cases, its shard and its limits.

#include <fnmatch.h>

#include <algorithm>

#include "harness/core/scheduler.hpp"
#include "lib/support/invocation.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/text.hpp"

namespace judge {
namespace {

/// The indexes of the cases, in the order in which to run them.
std::vector<size_t> select_cases(const Problem& problem, const RunOptions& options) {
  if (problem.cases.empty()) {
    throw Error(
        "{} has no test cases{}", problem.name,
        problem.workspace.empty() ? "" : "; add one with: " + judge_command("add", {problem.name}));
  }
  for (const std::string& glob : options.case_globs) {
    if (std::ranges::none_of(problem.cases, [&](auto& test) { return matches(glob, test); })) {
      const Strings names = names_of(problem.cases);
      const std::string nearest = suggestion(glob, names);
      throw Error("no test case of {} matches \"{}\"{}", problem.name, glob,
                  nearest.empty() ? "; its test cases are " + list_some(names, 5) : nearest);
    }
  }
  std::vector<size_t> selected;
  for (size_t index = 0; index < problem.cases.size(); ++index) {
    const Case& test = problem.cases[index];
    const auto names_it = [&](const std::string& glob) { return matches(glob, test); };
    if (!options.case_globs.empty() && std::ranges::none_of(options.case_globs, names_it)) continue;
    if (options.samples_only && !test.sample) continue;
    if (options.wants_case && !options.wants_case(test)) continue;
    selected.insert(test.name == options.first_case ? selected.begin() : selected.end(), index);
  }
  if (selected.empty())
    throw Error("--samples selects no test case of {}; try without --samples", problem.name);
  return selected;
}

/// A hash of which cases are selected. It does not depend on their order.
std::string hash_of_selection(std::vector<size_t> selected) {
  std::ranges::sort(selected);
  Hasher hash;
  for (const size_t index : selected) hash.add(std::to_string(index));
  return hash.hex();
}

/// With many solutions, each goes to one shard and is compiled once. With few, their cases are
/// divided among the shards.
bool is_in_shard(Shard shard, size_t solution, size_t solution_count, size_t position) {
  const bool whole = solution_count >= 4 * shard.count;
  return (solution + (whole ? 0 : position)) % shard.count + 1 == shard.number;
}

std::string solution_label(const Problem& problem, const fs::path& source) {
  const bool is_inside = !problem.workspace.empty() && is_within(source, problem.workspace);
  return printable_line(is_inside ? source.lexically_relative(problem.workspace).native()
                                  : display_path(source));
}

}  // namespace

Limits limits_in_force(Limits limits, bool debug, const RunOptions& options) {
  if (debug) {
    limits.time *= 10;
    limits.memory = 4 * limits.memory + 512 * kMiB;
    limits.stack = 0;  // The sanitizers make each stack frame several times larger.
  }
  return {options.time.value_or(limits.time), options.memory.value_or(limits.memory), limits.output,
          limits.stack};
}

bool matches(const std::string& glob, const Case& test) {
  return glob == test.name || fnmatch(glob.c_str(), test.name.c_str(), 0) == 0;
}

Result blank_result(const std::vector<Submission>& submissions, size_t which,
                    const RunOptions& options) {
  const auto& [problem, staged] = submissions[which];
  const std::vector<size_t> selected = select_cases(problem, options);
  const std::string language = staged.language ? staged.language->id : "";
  Result blank{
      .problem = problem.name,
      .solution = solution_label(problem, staged.source.path),
      .limits = limits_in_force(problem.limits_for(language), staged.source.debug, options),
      .time_factor = options.time ? 1 : problem.time_factor(language),
      .shard = options.shard,
      .selected_count = selected.size(),
      .selection_hash = hash_of_selection(selected)};
  blank.is_model_solution = problem.is_model_solution(staged.source.path);
  if (Hasher hash; staged.fault.empty()) {
    blank.language = staged.language->name;
    blank.solution_hash = staged.add_to(hash).hex();
  }
  for (const Group& group : problem.groups) blank.groups.push_back({group, problem.size_of(group)});
  // An advisory case decides the verdict if the user asked for that very case.
  const bool asks_for_advisory_only =
      !options.case_globs.empty() &&
      std::ranges::all_of(selected,
                          [&cases = problem.cases](size_t index) { return cases[index].advisory; });
  blank.cases.reserve(selected.size());
  for (size_t position = 0; position < selected.size(); ++position) {
    if (!is_in_shard(options.shard, which, submissions.size(), position)) continue;
    const Case& test = problem.cases[selected[position]];
    CaseResult& result = blank.cases.emplace_back(skipped(test, selected[position]));
    if (test.advisory && (asks_for_advisory_only || contains(options.case_globs, test.name))) {
      result.advisory = false;
      result.group.clear();  // It still earns no points.
    }
  }
  return blank;
}

}  // namespace judge
