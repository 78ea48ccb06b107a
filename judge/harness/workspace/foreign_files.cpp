#include "harness/workspace/foreign_files.hpp"

#include <map>

#include "lib/source/extensions.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

std::optional<std::string> owner_of_settings(const std::string& name) {
  static const std::map<std::string, std::string> owners{
      {"task.yaml", "a CMS task"},
      {"info.toml", "a Library Checker problem"},
      {"problem.yaml", "a Kattis package"},
      {"testdata.yaml", "a Kattis package"},
      {"test_group.yaml", "a Kattis package"},
      {"domjudge-problem.ini", "a DOMjudge package"},
      {"problem.xml", "a Polygon package"},
      {"init.yml", "a DMOJ problem"},
      {"problem.conf", "a UOJ problem"}};
  if (const auto known = owners.find(name); known != owners.end()) return known->second;
  static const Strings stems{"config", "conf", "problem", "task", "data", "tester", "subtasks"};
  static const Strings extensions{".yaml", ".yml", ".json", ".toml", ".ini", ".cfg", ".xml"};
  const fs::path path = name;
  if (!contains(stems, path.stem().native()) || !contains(extensions, path.extension().native())) {
    return std::nullopt;
  }
  return "another judge";
}

/// The manifest key that a name such as `check` or `sum_checker` suggests, or an empty string.
std::string key_of_program(const std::string& name) {
  static const Strings drivers{"grader", "graders", "stub", "driver"};
  static const Strings checkers{"check", "chk", "spj", "cor", "correttore", "scorer", "compare"};
  const auto has = [&](std::string_view word) { return mentions(name, word); };
  if (has("interactor") || name == "interact" || name == "manager") return "interactor";
  if (contains(drivers, name)) return "driver";
  const bool is_checker = contains(checkers, name) || has("checker") || has("output_validator") ||
                          name.ends_with("chk") || name.starts_with("spj") || name.ends_with("spj");
  return is_checker ? "checker" : "";
}

}  // namespace

std::optional<ForeignFile> as_foreign_file(const fs::path& path) {
  const fs::path lower = to_lower(path.native());
  if (const auto owner = owner_of_settings(lower.filename())) {
    return ForeignFile{path, "the settings of " + *owner};
  }
  const bool may_be_built = contains(Strings{"", ".exe", ".jar"}, lower.extension().native());
  if (!has_source_extension(lower) && !may_be_built) return std::nullopt;
  std::string key = key_of_program(lower.stem());
  // A file without an extension in a folder called `check` is as likely to be a case.
  for (const fs::path& folder : lower.parent_path()) {
    if (key.empty() && lower.has_extension()) key = key_of_program(folder);
  }
  if (key.empty()) return std::nullopt;
  return ForeignFile{path, (key == "interactor" ? "an " : "a ") + key, key};
}

std::vector<ForeignFile> foreign_files(const fs::path& folder) {
  std::vector<ForeignFile> found;
  for (const std::string& file : files_below(folder)) {
    if (auto foreign = as_foreign_file(file)) found.push_back(std::move(*foreign));
  }
  if (std::error_code absent; fs::exists(folder / ".timelimit", absent)) {
    found.push_back({".timelimit", "a time limit"});
  }
  return found;
}

void warn_of_foreign_files(const fs::path& folder, const Problem& problem, const Notify& warn) {
  std::map<std::pair<std::string, std::string>, Strings> paths;
  for (const auto& [path, description, key] : foreign_files(folder)) {
    if (key == "checker" && (problem.interactor || !problem.checker.is_default())) continue;
    if (key == "interactor" && problem.interactor) continue;
    if (key == "driver" && problem.driver) continue;
    std::string remedy = "to use it, pass it with --" + key;
    if (!problem.workspace.empty()) remedy = "to use it, set \"" + key + "\" in problem.json";
    if (key.empty()) remedy = "the limits and the checker in it are ignored";
    paths[{description, remedy}].push_back(display_path(folder / path));
  }
  for (const auto& [what, files] : paths) {
    warn(fmt::format("not used: {}, which looks like {}; {}", printable_line(list_some(files, 3)),
                     what.first, what.second));
  }
}

}  // namespace judge
