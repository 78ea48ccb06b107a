#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/advice/advice.hpp"
#include "harness/workspace/manifest_parts.hpp"
#include "lib/source/extensions.hpp"
#include "lib/support/invocation.hpp"

namespace judge {
namespace {

Verdict read_expected_verdict(const JsonValue& value) {
  const auto first = verdict_names().begin();
  return static_cast<Verdict>(value.one_of({first, first + static_cast<int>(Verdict::kJE)}));
}

Expectation read_expectation(const JsonValue& value) {
  Expectation expected;
  if (value.is_string()) {
    expected.some = {read_expected_verdict(value)};
  } else {
    value.allow_keys({"some", "allow", "score", "note"});
    const auto read_list = [&](const std::string& key, std::vector<Verdict>& verdicts) {
      const auto list = value.find(key);
      if (!list) return;
      for (const JsonValue& name : list->elements())
        verdicts.push_back(read_expected_verdict(name));
    };
    read_list("some", expected.some);
    read_list("allow", expected.allow);
  }
  std::erase(expected.allow, Verdict::kAC);
  if (expected.some == std::vector{Verdict::kAC} && expected.allow.empty()) expected.some.clear();
  return expected;
}

std::pair<double, double> read_score(const JsonValue& value) {
  constexpr double kMaxScore = 1e12;
  const std::vector<JsonValue> ends = value.is_list() ? value.elements() : std::vector(2, value);
  if (ends.size() != 2) value.fail("expected a number, or [lowest, highest]");
  const double least = ends[0].number(0, kMaxScore);
  return {least, ends[1].number(least, kMaxScore)};
}

Solution read_solution(fs::path source, const JsonValue& value) {
  Solution solution{std::move(source), read_expectation(value)};
  if (value.is_string()) return solution;
  value.read("note", solution.note);
  if (const auto score = value.find("score")) {
    solution.score = read_score(*score);
    // If only a score is given, the solution may lose the other points by any verdict.
    if (!value.find("some") && !value.find("allow")) {
      solution.expected.allow = {Verdict::kWA, Verdict::kTLE, Verdict::kMLE, Verdict::kOLE,
                                 Verdict::kRE};
    }
  }
  return solution;
}

/// The file of the key `attempt` or `reference`. If it is gone, the error says how to name another.
fs::path resolve_role(const JsonValue& value, const std::string& key, const PathResolver& paths,
                      const Problem& problem) {
  try {
    return paths.resolve(value);
  } catch (const Error& error) {
    Strings others;
    for (const fs::path& file : list_folder(paths.base)) {
      const bool is_namesake =
          to_lower(file.stem().native()) == to_lower(fs::path(value.string()).stem().native());
      if (is_namesake && has_source_extension(file)) others.push_back(display_path(file));
    }
    const std::string file = others.size() == 1 ? as_argument(others[0]) : "FILE";
    throw Error("{}{}", error.what(),
                advice("\nchoose the right file with: ", Task::kStoreFlags, {problem.name},
                       " --" + key + " " + file));
  }
}

fs::path read_reference(const JsonValue& manifest, const PathResolver& paths,
                        const Problem& problem) {
  const auto named = manifest.find("reference");
  if (named && !named->json().is_null()) return resolve_role(*named, "reference", paths, problem);
  fs::path usual = paths.base / "main.cpp";
  const bool is_ruled_out = named || usual == problem.solving.attempt;
  if (std::error_code absent; !is_ruled_out && fs::exists(usual, absent)) return usual;

  // A hash with a dash covers an input and an answer. One without covers only an input, since the
  // case was added when there was no reference.
  const auto awaits_answer = [](const Case& test) {
    return test.generate && (test.hash.empty() || contains(test.hash, '-'));
  };
  if (std::ranges::none_of(problem.cases, awaits_answer)) return {};
  manifest.fail(fmt::format(
      "generated cases {}{}",
      is_ruled_out
          ? R"(need a "reference" solution to make their expected outputs)"
          : "get their expected outputs from " + display_path(usual) + ", which is missing",
      advice("; choose a reference solution with: ", Task::kStoreFlags, {problem.name},
             " --reference FILE")));
}

bool is_solution_file(const fs::path& path, const Strings& extensions) {
  return contains(extensions, path.extension().native()) &&
         !path.filename().native().ends_with("_test.cpp") && is_file(path);
}

/// The problem's checkers, validators, generators and starter. They may lie beside the solutions.
std::set<fs::path> sources_of_problem_programs(const Problem& problem) {
  std::set<fs::path> sources{problem.checker.source, problem.solving.starter};
  if (problem.interactor) sources.insert(problem.interactor->source);
  if (problem.driver) sources.insert(problem.driver->source);
  for (const Validator& validator : problem.validators) sources.insert(validator.source);
  for (const auto& [name, source] : problem.generators) sources.insert(source);
  for (const Case& test : problem.cases) {
    if (test.checker) sources.insert(test.checker->source);
  }
  return sources;
}

}  // namespace

void read_solutions(const JsonValue& manifest, const fs::path& folder, const Strings& extensions,
                    Problem& problem) {
  const PathResolver paths{folder, problem.workspace};
  if (const auto attempt = manifest.find("attempt"))
    problem.solving.attempt = resolve_role(*attempt, "attempt", paths, problem);
  problem.reference = read_reference(manifest, paths, problem);
  if (const auto hand_in = manifest.find("hand_in"))
    problem.solving.hand_in = paths.resolve_file(*hand_in);

  std::map<fs::path, Solution> found;
  if (const auto listed = manifest.find("solutions")) {
    for (const std::string& name : listed->keys()) {
      const JsonValue value = listed->at(name);
      Solution solution = read_solution(paths.resolve(name, value), value);
      if (solution.source == problem.reference) {
        if (!read_expectation(value).is_accepted())
          value.fail("this file is the reference solution, so it must get AC");
        solution.expected = {};
      }
      if (!found.emplace(solution.source, solution).second)
        value.fail("this solution is listed twice");
    }
  }
  const std::set<fs::path> own = sources_of_problem_programs(problem);
  for (const fs::path& path : list_folder(folder)) {
    if (is_solution_file(path, extensions) && !own.contains(path))
      found.try_emplace(path, Solution{path});
  }
  if (!problem.reference.empty()) found.try_emplace(problem.reference, Solution{problem.reference});

  for (const auto& [source, solution] : found) problem.claims.solutions.push_back(solution);
  std::ranges::sort(problem.claims.solutions, [&](const Solution& left, const Solution& right) {
    if (right.source == problem.reference) return false;
    return left.source == problem.reference ||
           natural_less(left.source.native(), right.source.native());
  });
}

}  // namespace judge
