#include "workspace/foreign_files.hpp"

#include <map>

#include "source/endings.hpp"

namespace judge {
namespace {

using ForeignKind = ForeignFile::Kind;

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

/// By a name such as `check`, `sum_checker` or `output_validators`.
std::optional<ForeignKind> kind_of_program(const std::string& name) {
  const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
  if (has("interactor") || name == "interact" || name == "manager") return ForeignKind::kInteractor;
  if (name == "grader" || name == "graders" || name == "stub" || name == "driver") {
    return ForeignKind::kDriver;
  }
  static const Strings checkers{"check", "chk", "spj", "cor", "correttore", "scorer", "compare"};
  if (contains(checkers, name) || has("checker") || has("output_validator") ||
      name.ends_with("chk") || name.starts_with("spj") || name.ends_with("spj")) {
    return ForeignKind::kChecker;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ForeignFile> as_foreign_file(const fs::path& path) {
  const fs::path lower = to_lower(path.native());
  if (const auto owner = owner_of_settings(lower.filename())) {
    return ForeignFile{path, ForeignKind::kSettings, "the settings of " + *owner};
  }
  const bool may_be_built = contains(Strings{"", ".exe", ".jar"}, lower.extension().native());
  if (!has_source_ending(lower) && !may_be_built) return std::nullopt;
  std::optional<ForeignKind> kind = kind_of_program(lower.stem());
  // A file without an extension in a folder called `check` is as likely to be a case.
  for (const fs::path& folder : lower.parent_path()) {
    if (!kind && lower.has_extension()) kind = kind_of_program(folder);
  }
  if (!kind) return std::nullopt;
  return ForeignFile{path, *kind,
                     kind == ForeignKind::kChecker      ? "a checker"
                     : kind == ForeignKind::kInteractor ? "an interactor"
                                                        : "a driver"};
}

std::vector<ForeignFile> foreign_files(const fs::path& folder) {
  std::vector<ForeignFile> found;
  for (const std::string& file : files_below(folder)) {
    if (auto foreign = as_foreign_file(file)) found.push_back(std::move(*foreign));
  }
  if (std::error_code absent; fs::exists(folder / ".timelimit", absent)) {
    found.push_back({".timelimit", ForeignKind::kSettings, "a time limit"});
  }
  return found;
}

}  // namespace judge
