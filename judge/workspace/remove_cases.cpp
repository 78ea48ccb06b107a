// Removing and renaming cases. Both go by names alone, so they can mend a problem that does not
// load.

#include <algorithm>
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
      : edit(workspace, problem),
        problem_(problem),
        folder_(workspace.testdata_folder(problem)),
        broken_before_(broken_links()) {}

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

  /// Cases may share files by links, which lead nowhere once either end has moved.
  void commit(std::vector<Splice> splices) {
    for (const std::string& link : broken_links()) {
      if (broken_before_.contains(link)) continue;
      throw Error("that would break the link {}; put a copy of the file in its place first",
                  display_path(folder_ / link));
    }
    edit.commit(std::move(splices));
  }

  ProblemEdit edit;

 private:
  std::set<std::string> broken_links() const {
    std::set<std::string> links;
    for (const std::string& file : files_below(folder_)) {
      if (std::error_code absent; !fs::exists(folder_ / file, absent)) links.insert(file);
    }
    return links;
  }

  std::string problem_;
  fs::path folder_;
  std::set<std::string> broken_before_;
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
  for (const std::string& name : names) {
    cases.prune_folders_of(name);
    for (const fs::path& file : cases.files_of(name)) cases.edit.files().remove(file);
  }
  std::vector<bool> doomed;
  for (const auto& entry : cases.edit.entries()) doomed.push_back(contains(names, entry.name));
  const std::string& text = cases.edit.text();
  const auto list = member_span(text, root_span(text), "cases");
  cases.commit(list ? remove_items(text, *list, doomed) : std::vector<Splice>());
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
  for (const fs::path& file : files) {
    cases.edit.files().move(file, cases.path_of(new_name, file.extension()));
  }
  std::vector<Splice> splices;
  if (entry) splices.push_back(set_member(text, entry->span, "name", json_string(new_name)));
  cases.commit(std::move(splices));
}

}  // namespace judge
