#include <nlohmann/json.hpp>

#include "harness/workspace/manifest.hpp"
#include "lib/edit/json_text.hpp"

namespace judge {

std::string path_from(const fs::path& folder, const fs::path& path) {
  return path.empty() ? path : path.lexically_relative(folder);
}

Json json_of_checker(const Checker& checker, const fs::path& folder) {
  Json object{{"type", name_of(checker.type)}};
  set_unless_empty(object, "source", path_from(folder, checker.source));
  if (!checker.args.empty()) object["args"] = checker.args;
  if (checker.full_points != 1) object["full_points"] = json_number(checker.full_points);
  if (checker.absolute != 0) object["absolute"] = checker.absolute;
  if (checker.relative != 0) object["relative"] = checker.relative;
  if (!checker.exact_integers) object["exact_integers"] = false;
  if (checker.exact_spaces) object["exact_spaces"] = true;
  if (checker.ignore_case) object["ignore_case"] = true;
  return object;
}

Json manifest_json(const Problem& problem, const Workspace& workspace) {
  const fs::path folder = workspace.problem_folder(problem.name);
  Json manifest{{"format", 1}};
  set_unless_empty(manifest, "title", problem.about.title);
  if (problem.raw_data) manifest["raw_data"] = true;
  if (problem.prefer_pypy) manifest["prefer_pypy"] = true;
  manifest["limits"] = {{"time_ms", problem.limits.time / 1ms},
                        {"memory_mib", problem.limits.memory / kMiB}};
  set_unless_empty(manifest, "input_file", problem.input_file);
  set_unless_empty(manifest, "output_file", problem.output_file);
  set_unless_empty(manifest, "cpp_standard", problem.cpp_standard);
  set_unless_empty(manifest, "c_standard", problem.c_standard);
  if (!problem.flags.empty()) manifest["flags"] = problem.flags;
  if (!problem.checker.is_default()) manifest["checker"] = json_of_checker(problem.checker, folder);
  if (problem.interactor) manifest["interactor"] = json_of_checker(*problem.interactor, folder);
  if (!problem.generator().empty()) {
    manifest["generator"]["source"] = path_from(folder, problem.generator());
  }
  if (problem.driver) {
    manifest["driver"]["source"] = path_from(folder, problem.driver->source);
    for (const fs::path& header : problem.driver->headers) {
      manifest["driver"]["headers"].push_back(path_from(folder, header));
    }
  }
  for (const Case& test : problem.cases) {
    Json& entry = manifest["cases"].emplace_back(Json{{"name", test.name}});
    if (test.sample) entry["sample"] = true;
  }
  const fs::path solutions = workspace.solutions_folder(problem.name);
  set_unless_empty(manifest, "attempt", path_from(solutions, problem.solving.attempt));
  set_unless_empty(manifest, "reference", path_from(solutions, problem.reference));
  return manifest;
}

std::string manifest_text(const Json& manifest) {
  Strings members;
  for (const auto& [key, value] : manifest.items()) {
    std::string text = one_line_json(value);
    if ((value.is_array() || key == "solutions" || key == "generators") && !value.empty()) {
      const std::string lines = join(one_line_items(value), ",\n    ");
      text = fmt::format("{}\n    {}\n  {}", text.front(), lines, text.back());
    }
    members.push_back(fmt::format("\"{}\": {}", key, text));
  }
  return "{\n  " + join(members, ",\n  ") + "\n}\n";
}

}  // namespace judge
