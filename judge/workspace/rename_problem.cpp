#include <algorithm>

#include "workspace/contests.hpp"
#include "workspace/json_text.hpp"
#include "workspace/manifest_edit.hpp"
#include "workspace/transaction.hpp"

namespace judge {
namespace {

/// A manifest may reach its problem's other folders by their names.
std::string with_paths_renamed(std::string manifest, const std::string& name,
                               const std::string& new_name) {
  for (const char* way : {"../", "../../problems/", "../../solutions/", "../../testdata/"}) {
    const auto start = [&](const std::string& folder) {
      const std::string quoted = json_string(way + folder + "/");
      return quoted.substr(0, quoted.size() - 1);
    };
    manifest = replace_all(manifest, start(name), start(new_name));
  }
  return manifest;
}

}  // namespace

void rename_problem(const Workspace& workspace, const std::string& name,
                    const std::string& new_name) {
  check_problem_name(new_name);
  Transaction change(workspace.root());
  const std::string manifest = workspace.stored_manifest(name);
  if (workspace.has_files_of(new_name)) {
    throw Error("the workspace already has files of \"{}\"; choose another name", new_name);
  }
  for (const std::string& other : workspace.problem_names()) {
    if (other == name || !fs::is_regular_file(workspace.manifest(other))) continue;
    const std::string text = workspace.stored_manifest(other);
    if (with_paths_renamed(text, name, new_name) == text) continue;
    throw Error("{} uses files of {}; give it copies first", other, name);
  }

  const auto from = workspace.folders(name), to = workspace.folders(new_name);
  const std::string renamed = with_paths_renamed(manifest, name, new_name);
  for (size_t i = 0; i < from.size(); ++i) {
    if (from[i] != workspace.problem_folder(name) || renamed == manifest) {
      if (is_present(from[i])) change.move(from[i], to[i]);
      continue;
    }
    // The manifest is written anew, so its folder moves piece by piece.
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
