#include "harness/workspace/workspace.hpp"

#include <algorithm>

#include "harness/workspace/contests.hpp"
#include "harness/workspace/manifest.hpp"
#include "lib/edit/journal.hpp"
#include "lib/support/error.hpp"
#include "lib/support/invocation.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/temp_folder.hpp"

namespace judge {

std::optional<Workspace> Workspace::find() {
  const fs::path start = fs::current_path();
  for (fs::path folder = start;; folder = folder.parent_path()) {
    // Check the current folder too: the killed edit may have been about to create `problems/`.
    if (folder == start || is_folder(folder / "problems")) {
      if (Journal::exists_in(folder)) lock_and_recover(folder);
      remove_abandoned_drafts(folder);
    }
    if (is_folder(folder / "problems")) return Workspace(folder);
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

Workspace Workspace::require() {
  if (auto found = find()) return std::move(*found);
  throw Error(
      "no workspace: there is no problems/ folder in or above {}\n  To use a workspace in another "
      "folder, add: -C DIR\n  To start a workspace here, run: judge new PROBLEM\n  To judge a file "
      "on a folder of test cases, run: judge run --tests DIR FILE",
      fs::current_path().native());
}

Workspace Workspace::find_or_start() { return find().value_or(Workspace(fs::current_path())); }

std::array<fs::path, 3> Workspace::folders(const std::string& name) const {
  return {testdata_folder(name), solutions_folder(name), problem_folder(name)};
}

bool Workspace::has_files_of(const std::string& name) const {
  return std::ranges::any_of(folders(name), is_present);
}

Strings Workspace::problem_names() const {
  Strings names;
  for (const fs::path& folder : list_folder(root_ / "problems")) {
    const std::string name = folder.filename();
    if (std::error_code absent; fs::exists(manifest(name), absent)) names.push_back(name);
  }
  return names;
}

std::string Workspace::stored_manifest(const std::string& name) const {
  check_problem_name(name);
  if (!is_folder(problem_folder(name))) {
    const std::string nearest = suggestion(name, problem_names());
    throw Error("no problem is called \"{}\"{}", name,
                nearest.empty() ? "; list the problems with: " + judge_command("list") : nearest);
  }
  const fs::path file = manifest(name);
  if (std::error_code absent; fs::is_other(file, absent)) {  // Reading a pipe would never end.
    throw Error("{} is not a file", display_path(file));
  }
  return read_file(file, kMaxManifestSize);
}

Problem Workspace::load(const std::string& name, const Strings& extensions) const {
  const Fd lock = lock_and_recover(root_);
  const JsonValue json = parse_manifest(stored_manifest(name), manifest(name));
  return read_manifest(json, *this, name, extensions);
}

NamedProblem name_problem(const Workspace& workspace, const std::string& typed, Prefix prefix) {
  if (typed.empty() || (!file_name_fault(typed) && is_folder(workspace.problem_folder(typed)))) {
    return {typed};
  }
  if (const auto labelled_problem = contest_source.labelled_problem) {
    if (std::string name = labelled_problem(workspace, typed); !name.empty()) return {name};
  }
  const fs::path path = absolute_path(typed);
  const bool names_file = is_file(path);
  Strings starting;
  for (const std::string& name : workspace.problem_names()) {
    if (names_file && is_within(path, workspace.solutions_folder(name))) return {name, path};
    for (const fs::path& folder : workspace.folders(name)) {
      if (typed == "." ? is_within(path, folder) : path == folder) return {name};
    }
    if (prefix == Prefix::kTake && name.starts_with(typed)) starting.push_back(name);
  }
  if (typed == ".")
    throw Error(
        "\".\" works only inside a problem's folder, such as solutions/NAME/; type the problem's "
        "name instead");
  if (starting.size() > 1)
    throw Error("\"{}\" could mean {}", printable_line(typed), list_some(starting));
  if (starting.empty() && names_file) {
    throw Error(
        "{0} is not in a folder solutions/NAME/, so type the problem's name before it: PROBLEM {0}",
        printable_line(typed));
  }
  return {starting.empty() ? typed : starting[0]};
}

std::optional<std::string> file_name_fault(std::string_view name) {
  constexpr size_t kLongestName = 240;  // Leaves room for an extension within the system's 255.
  if (name.empty()) return "it is empty";
  if (name.size() > kLongestName) return fmt::format("it is longer than {} bytes", kLongestName);
  if (contains(name, '/')) return "it contains a slash";
  if (name.starts_with('.')) return "it starts with a dot";
  if (is_clutter(name)) return "it looks like the name of a backup file";
  if (printable_line(name) != name) return "it contains a control or invisible character";
  return std::nullopt;
}

std::optional<std::string> relative_path_fault(std::string_view path) {
  constexpr size_t kLongestPath = 1000;
  if (!contains(path, '/')) return file_name_fault(path);
  if (path.size() > kLongestPath) return fmt::format("it is longer than {} bytes", kLongestPath);
  if (path.starts_with('/') || path.ends_with('/')) return "it starts or ends with a slash";
  for (const std::string& part : split(path, '/')) {
    if (part == "..") return "\"..\" would point outside the folder";
    if (const auto fault = file_name_fault(part)) return "a part of " + *fault;
  }
  return std::nullopt;
}

void check_problem_name(std::string_view name) {
  if (const auto fault = file_name_fault(name)) {
    throw Error("\"{}\" is not a valid problem name: {}", printable_line(excerpt(name, 2, 60)),
                *fault);
  }
}

void check_case_name(std::string_view name) {
  if (const auto fault = relative_path_fault(name)) {
    throw Error("\"{}\" is not a valid case name: {}", printable_line(excerpt(name, 2, 60)),
                *fault);
  }
}

const Case& find_case(const Problem& problem, std::string_view name) {
  const auto found = std::ranges::find(problem.cases, name, &Case::name);
  if (found != problem.cases.end()) return *found;
  throw Error("{} has no case \"{}\"{}", problem.name, printable_line(name),
              suggestion(name, names_of(problem.cases)));
}

}  // namespace judge
