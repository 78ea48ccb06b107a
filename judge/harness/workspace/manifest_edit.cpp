#include "harness/workspace/manifest_edit.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/workspace/problem_edit.hpp"
#include "lib/support/error.hpp"

namespace judge {
namespace {

/// Gives each case its own name, or else the first free one of its series.
Strings choose_names(const Problem& problem, const std::vector<NewCase>& tests) {
  std::set<std::string> taken;
  for (const NewCase& test : tests) {
    if (!test.name.empty() && !taken.insert(test.name).second) {
      throw Error("two of the new cases are called \"{}\"", test.name);
    }
  }
  for (const Case& test : problem.cases) taken.insert(test.name);
  Strings names;
  std::map<std::string, size_t> last_numbers;
  for (const NewCase& test : tests) {
    std::string name = test.name;
    while (name.empty()) {
      const std::string next = fmt::format("{}-{}", test.series, ++last_numbers[test.series]);
      if (taken.insert(next).second) name = next;
    }
    check_case_name(name);
    names.push_back(std::move(name));
  }
  return names;
}

/// A replaced case keeps the settings in its old entry, such as its note, but not the old data.
Json updated_entry(Json entry, const NewCase& test) {
  for (const char* key : {"input", "output", "generator", "generate", "hash"}) entry.erase(key);
  if (test.sample) entry["sample"] = true;
  if (test.advisory) entry["advisory"] = true;
  set_unless_empty(entry, "group", test.group);
  if (test.generate) {
    if (test.generator != kUsualGenerator) entry["generator"] = test.generator;
    entry["generate"] = *test.generate;
    set_unless_empty(entry, "hash", test.hash);
  }
  set_unless_empty(entry, "note", test.note);
  return entry;
}

void write_case_files(Transaction& files, const std::string& stem, const NewCase& test) {
  if (test.replace) {
    for (const char* extension : {".out", ".ans", ".in"}) files.remove(stem + extension);
  }
  if (test.generate) return;
  files.create(stem + ".in", test.input);
  if (test.answer) files.create(stem + ".out", *test.answer);
}

}  // namespace

void check_can_store(const Problem& problem, const NewCase& test) {
  if (const Strings groups = names_of(problem.groups);
      !test.group.empty() && !contains(groups, test.group)) {
    throw Error("{} has no subtask \"{}\"{}", problem.name, test.group,
                suggestion(test.group, groups));
  }
  if (test.name.empty()) return;
  check_case_name(test.name);
  const std::vector<Case>& cases = problem.cases;
  if (!test.replace && std::ranges::find(cases, test.name, &Case::name) != cases.end()) {
    throw Error("{} already has a case \"{}\"; choose another name, or use --force", problem.name,
                test.name);
  }
}

Strings store_cases(const Workspace& workspace, const std::string& problem,
                    const std::vector<NewCase>& tests, bool raw_data) {
  ProblemEdit edit(workspace, problem);
  const Problem before = edit.problem();
  for (const NewCase& test : tests) check_can_store(before, test);
  Strings names = choose_names(before, tests), appended;
  check_unshared(before.cases, {names.begin(), names.end()}, /*inputs_too=*/true);
  for (size_t i = 0; i < tests.size(); ++i) {
    if (const ProblemEdit::Entry* listed = edit.entry(names[i])) {
      const Json old = Json::parse(edit.text.at(listed->span));
      const Json entry = updated_entry(old, tests[i]);
      if (entry != old) edit.text.replace(listed->span, one_line_json(entry));
    } else {
      appended.push_back(one_line_json(updated_entry({{"name", names[i]}}, tests[i])));
    }
    write_case_files(edit.files, edit.testdata / names[i], tests[i]);
  }
  if (edit.entries.size() + appended.size() > kMaxListedCases) {
    throw Error("{} would list more than {} cases, which is the limit", problem, kMaxListedCases);
  }
  edit.append_cases(appended);
  if (raw_data && !before.raw_data) edit.text.set(edit.text.root(), "raw_data", "true");
  edit.commit();
  return names;
}

void check_unshared(const std::vector<Case>& cases, const std::set<std::string>& replaced,
                    bool inputs_too) {
  std::set<fs::path> replaced_files;
  std::vector<fs::path> kept_files;
  for (const Case& test : cases) {
    for (const fs::path& file :
         {inputs_too ? test.input.file : "", test.answer ? test.answer->file : ""}) {
      if (file.empty()) continue;
      if (!replaced.contains(test.name)) {
        kept_files.push_back(file);
      } else if (!fs::is_symlink(file)) {
        replaced_files.insert(fs::weakly_canonical(file));
      }
    }
  }
  for (const fs::path& file : kept_files) {
    if (replaced_files.empty() || !replaced_files.contains(fs::weakly_canonical(file))) continue;
    throw Error(
        "this would also change {}, which is a link to the same file; first replace the link with "
        "a copy of the file",
        display_path(file));
  }
}

}  // namespace judge
