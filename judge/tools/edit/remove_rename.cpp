#include "tools/edit/remove_rename.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/workspace/problem_edit.hpp"
#include "lib/support/error.hpp"
#include "tools/shared/contests/write_contests.hpp"

namespace judge {
namespace {

std::vector<fs::path> files_of_case(const ProblemEdit& edit, const std::string& name) {
  std::vector<fs::path> files;
  for (const char* extension : {".in", ".out", ".ans"}) {
    const fs::path file = edit.testdata / (name + extension);
    if (is_present(file)) files.push_back(file);
  }
  return files;
}

void require_case(const ProblemEdit& edit, const std::string& name) {
  check_case_name(name);
  if (edit.entry(name) || !files_of_case(edit, name).empty()) return;
  Strings known = names_of(edit.entries);
  for (const std::string& file : files_below(edit.testdata)) {
    if (file.ends_with(".in")) known.push_back(file.substr(0, file.size() - 3));
  }
  throw Error("{} has no case \"{}\"{}", edit.name, name, suggestion(name, known));
}

/// Removes the case's subfolders at the end of the edit, if they are empty then.
void prune_folders_of(ProblemEdit& edit, const std::string& name) {
  fs::path folder = edit.testdata;
  for (const fs::path& part : fs::path(name).parent_path()) edit.files.prune(folder /= part);
}

fs::path in_real_folder(const fs::path& file) {
  return fs::weakly_canonical(file.parent_path()) / file.filename();
}

/// Throws if the edit would break a symbolic link between cases. `leaving` maps each file that is
/// moved to its new path, and each file that is removed to an empty path.
void check_links(const fs::path& testdata, const std::map<fs::path, fs::path>& leaving) {
  std::set<fs::path> gone;
  for (const auto& [file, to] : leaving) gone.insert(in_real_folder(file));
  for (const std::string& name : files_below(testdata)) {
    const fs::path link = testdata / name;
    const fs::path place = leaving.contains(link) ? leaving.at(link) : link;
    std::error_code broken;
    if (place.empty() || !fs::is_symlink(link) || !fs::exists(link, broken)) continue;
    fs::path end = in_real_folder(place.parent_path() / fs::read_symlink(link));
    const bool leads_there = fs::equivalent(link, end, broken);
    while (leads_there && !gone.contains(end) && fs::is_symlink(end)) {
      end = in_real_folder(end.parent_path() / fs::read_symlink(end));
    }
    if (leads_there && !gone.contains(end)) continue;
    throw Error("this would break the link {}; first replace the link with a copy of the file",
                display_path(place));
  }
}

/// Takes the entries of these cases out of the manifest's list.
void remove_entries(ProblemEdit& edit, const Strings& names) {
  const auto& entries = edit.entries;
  const auto stays = [&](const ProblemEdit::Entry& entry) { return !contains(names, entry.name); };
  if (std::ranges::all_of(entries, stays)) return;
  const auto first_kept = std::ranges::find_if(entries, stays);
  if (first_kept == entries.end()) return edit.text.set(edit.text.root(), "cases", "[]");
  // Entries before the first kept one go with the comma after them, and the rest with the one
  // before.
  edit.text.replace({entries.front().span.begin, first_kept->span.begin}, "");
  for (auto entry = first_kept; entry != entries.end(); ++entry) {
    if (!stays(*entry)) edit.text.replace({std::prev(entry)->span.end, entry->span.end}, "");
  }
}

/// Renames the problem in the manifest's paths, such as `../../solutions/NAME/main.cpp`.
std::string with_paths_renamed(std::string manifest, const std::string& name,
                               const std::string& new_name) {
  for (const char* way : {"../", "../../problems/", "../../solutions/", "../../testdata/"}) {
    const auto start = [&](const std::string& folder) {
      const std::string quoted = compact_json(way + folder + "/");
      return quoted.substr(0, quoted.size() - 1);
    };
    manifest = replace_all(manifest, start(name), start(new_name));
  }
  return manifest;
}

}  // namespace

std::vector<fs::path> files_of_cases(const Workspace& workspace, const std::string& problem,
                                     const Strings& names) {
  const ProblemEdit edit(workspace, problem);
  std::vector<fs::path> files;
  for (const std::string& name : names) {
    require_case(edit, name);
    append(files, files_of_case(edit, name));
  }
  return files;
}

void remove_cases(const Workspace& workspace, const std::string& problem, const Strings& names) {
  ProblemEdit edit(workspace, problem);
  for (const std::string& name : names) require_case(edit, name);
  std::map<fs::path, fs::path> leaving;
  for (const std::string& name : names) {
    prune_folders_of(edit, name);
    for (const fs::path& file : files_of_case(edit, name)) leaving.try_emplace(file);
  }
  check_links(edit.testdata, leaving);
  for (const auto& [file, nowhere] : leaving) edit.files.remove(file);
  remove_entries(edit, names);
  edit.commit();
}

void rename_case(const Workspace& workspace, const std::string& problem, const std::string& name,
                 const std::string& new_name) {
  ProblemEdit edit(workspace, problem);
  require_case(edit, name);
  check_case_name(new_name);
  const ProblemEdit::Entry* entry = edit.entry(name);
  const std::vector<fs::path> files = files_of_case(edit, name);
  const bool has_data = !files.empty() || edit.text.member(entry->span, "input") ||
                        edit.text.member(entry->span, "generate");
  if (edit.entry(new_name) || (has_data && !files_of_case(edit, new_name).empty())) {
    throw Error("{} already has a case \"{}\"; choose another name", problem, new_name);
  }
  prune_folders_of(edit, name);
  std::map<fs::path, fs::path> leaving;
  for (const fs::path& file : files)
    leaving[file] = edit.testdata / (new_name + file.extension().native());
  for (const auto& [file, to] : leaving) edit.files.move(file, to);
  check_links(edit.testdata, leaving);
  if (entry) edit.text.set(entry->span, "name", compact_json(new_name));
  edit.commit();
}

void rename_problem(const Workspace& workspace, const std::string& name,
                    const std::string& new_name) {
  check_problem_name(new_name);
  Transaction change(workspace.root());
  const std::string manifest = workspace.stored_manifest(name);
  if (workspace.has_files_of(new_name)) {
    throw Error("a problem called \"{}\" already has files here; choose another name", new_name);
  }
  for (const std::string& other : workspace.problem_names()) {
    if (other == name || !fs::is_regular_file(workspace.manifest(other))) continue;
    const std::string text = workspace.stored_manifest(other);
    if (with_paths_renamed(text, name, new_name) == text) continue;
    throw Error("the problem {0} uses files of {1}; first give {0} its own copies of them", other,
                name);
  }

  const auto from = workspace.folders(name), to = workspace.folders(new_name);
  const std::string renamed = with_paths_renamed(manifest, name, new_name);
  for (size_t i = 0; i < from.size(); ++i) {
    if (from[i] != workspace.problem_folder(name) || renamed == manifest) {
      if (is_present(from[i])) change.move(from[i], to[i]);
      continue;
    }
    // The manifest is rewritten, so the other files of its folder are moved one by one.
    change.prune(from[i]);
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(from[i]), {})) {
      if (entry != workspace.manifest(name)) change.move(entry, to[i] / entry.filename());
    }
    change.remove(workspace.manifest(name));
    change.create(workspace.manifest(new_name), renamed);
  }

  std::vector<Contest> contests = read_contests(workspace);
  bool is_in_contest = false;
  for (Contest& contest : contests) {
    std::erase_if(contest.entries, [&](const auto& stale) { return stale.problem == new_name; });
    for (Contest::Entry& entry : contest.entries) {
      if (entry.problem != name) continue;
      entry.problem = new_name;
      is_in_contest = true;
    }
  }
  if (!is_in_contest) return change.commit();
  change.commit_with(contests_file(workspace), contests_text(contests));
}

}  // namespace judge
