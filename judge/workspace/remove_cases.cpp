// Removing and renaming cases. Both go by names alone, so they can mend a problem that does not
// load.

#include <algorithm>
#include <map>
#include <set>

#include "support/error.hpp"
#include "support/printable.hpp"
#include "workspace/manifest_edit.hpp"
#include "workspace/problem_edit.hpp"

namespace judge {
namespace {

/// The cases of a problem that is being edited.
class NamedCases {
 public:
  NamedCases(const Workspace& workspace, const std::string& problem)
      : edit(workspace, problem), problem_(problem), folder_(workspace.testdata_folder(problem)) {}

  fs::path path_of(const std::string& name, const std::string& extension) const {
    return folder_ / (name + extension);
  }

  std::vector<fs::path> files_of(const std::string& name) const {
    std::vector<fs::path> files;
    for (const char* extension : {".in", ".out", ".ans"}) {
      const fs::path file = path_of(name, extension);
      if (is_present(file)) files.push_back(file);
    }
    return files;
  }

  void require(const std::string& name) const {
    check_case_name(name);
    if (edit.entry(name) || !files_of(name).empty()) return;
    Strings known = names_of(edit.entries());
    for (const std::string& file : files_below(folder_)) {
      if (file.ends_with(".in")) known.push_back(file.substr(0, file.size() - 3));
    }
    throw Error("{} has no case \"{}\"{}", problem_, name, suggestion(name, known));
  }

  /// Has the subfolders of a case go with their last file.
  void prune_folders_of(const std::string& name) {
    fs::path folder = folder_;
    for (const fs::path& part : fs::path(name).parent_path()) edit.files().prune(folder /= part);
  }

  /// Cases may share files by links, which lead nowhere once either end has moved. `leaving` has
  /// the new path of each file that goes, which is empty if it is removed.
  void check_links(const std::map<fs::path, fs::path>& leaving) const {
    std::set<fs::path> gone;
    for (const auto& [file, to] : leaving) gone.insert(in_real_folder(file));
    for (const std::string& name : files_below(folder_)) {
      const fs::path link = folder_ / name;
      const fs::path place = leaving.contains(link) ? leaving.at(link) : link;
      std::error_code broken;
      if (place.empty() || !fs::is_symlink(link) || !fs::exists(link, broken)) continue;
      fs::path end = in_real_folder(place.parent_path() / fs::read_symlink(link));
      const bool leads_there = fs::equivalent(link, end, broken);
      while (leads_there && !gone.contains(end) && fs::is_symlink(end)) {
        end = in_real_folder(end.parent_path() / fs::read_symlink(end));
      }
      if (leads_there && !gone.contains(end)) continue;
      throw Error("that would break the link {}; put a copy of the file in its place first",
                  display_path(place));
    }
  }

  ProblemEdit edit;

 private:
  static fs::path in_real_folder(const fs::path& file) {
    return fs::weakly_canonical(file.parent_path()) / file.filename();
  }

  std::string problem_;
  fs::path folder_;
};

}  // namespace

std::vector<fs::path> files_of_cases(const Workspace& workspace, const std::string& problem,
                                     const Strings& names) {
  const NamedCases cases(workspace, problem);
  std::vector<fs::path> files;
  for (const std::string& name : names) {
    cases.require(name);
    std::ranges::copy(cases.files_of(name), std::back_inserter(files));
  }
  return files;
}

void remove_cases(const Workspace& workspace, const std::string& problem, const Strings& names) {
  NamedCases cases(workspace, problem);
  for (const std::string& name : names) cases.require(name);
  std::map<fs::path, fs::path> leaving;
  for (const std::string& name : names) {
    cases.prune_folders_of(name);
    for (const fs::path& file : cases.files_of(name)) leaving.try_emplace(file);
  }
  cases.check_links(leaving);
  for (const auto& [file, nowhere] : leaving) cases.edit.files().remove(file);
  std::vector<bool> doomed;
  for (const auto& entry : cases.edit.entries()) doomed.push_back(contains(names, entry.name));
  const std::string& text = cases.edit.text();
  const auto list = member_span(text, root_span(text), "cases");
  cases.edit.commit(list ? remove_items(text, *list, doomed) : std::vector<Splice>());
}

void rename_case(const Workspace& workspace, const std::string& problem, const std::string& name,
                 const std::string& new_name) {
  NamedCases cases(workspace, problem);
  cases.require(name);
  check_case_name(new_name);
  const std::string& text = cases.edit.text();
  const ProblemEdit::Entry* entry = cases.edit.entry(name);
  const std::vector<fs::path> files = cases.files_of(name);
  const bool has_data = !files.empty() || member_span(text, entry->span, "input") ||
                        member_span(text, entry->span, "generate");
  if (cases.edit.entry(new_name) || (has_data && !cases.files_of(new_name).empty())) {
    throw Error("{} already has a case \"{}\"; choose another name", problem, new_name);
  }
  cases.prune_folders_of(name);
  std::map<fs::path, fs::path> leaving;
  for (const fs::path& file : files) leaving[file] = cases.path_of(new_name, file.extension());
  for (const auto& [file, to] : leaving) cases.edit.files().move(file, to);
  cases.check_links(leaving);
  std::vector<Splice> splices;
  if (entry) splices.push_back(set_member(text, entry->span, "name", json_string(new_name)));
  cases.edit.commit(std::move(splices));
}

}  // namespace judge
