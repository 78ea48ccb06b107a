// Judges the tests of a code library. Each such file names its problem by a URL.

#include <map>

#include "harness/commands/run/run.hpp"
#include "harness/workspace/manifest.hpp"
#include "lib/source/declarations.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr std::string_view kLibraryChecker = "judge.yosupo.jp/problem/";

/// The URL without its scheme, its fragment and any final slash.
std::string plain_url(std::string url) {
  if (const size_t scheme = url.find("://"); scheme != std::string::npos) url.erase(0, scheme + 3);
  url.erase(std::min(url.find('#'), url.size()));
  while (url.ends_with('/')) url.pop_back();
  return url;
}

/// It reads only the key `url`, so a problem with another mistake in its manifest is still found,
/// and reports that mistake when it is loaded.
std::map<std::string, Strings> problems_by_url(const Workspace& workspace, Session& session) {
  std::map<std::string, Strings> problems;
  for (const std::string& name : workspace.problem_names()) {
    try {
      std::string url;
      parse_manifest(workspace.stored_manifest(name), workspace.manifest(name)).read("url", url);
      if (!url.empty()) problems[plain_url(url)].push_back(name);
    } catch (const Error& error) {
      session.warn(error.what());
    }
  }
  return problems;
}

/// The commands that bring in these problems of Library Checker, each on a line.
std::string how_to_import(const Workspace& workspace, const Strings& names) {
  const fs::path usual = "library-checker-problems";
  fs::path checkout;
  for (const fs::path& folder : {workspace.root().parent_path(), workspace.root(), fs::path(".")}) {
    if (fs::is_directory(folder / usual)) checkout = fs::proximate(folder / usual);
  }
  std::string text, together;
  if (checkout.empty()) text = "\n  git clone https://github.com/yosupo06/" + usual.native();
  for (const std::string& name : names) {
    const std::string source = fmt::format(
        " {}/*/{}", as_argument(checkout.empty() ? usual : checkout), shell_quote(name));
    if (!workspace.has_files_of(name)) {
      together += source;
      continue;
    }
    const auto is_taken = [&](const std::string& other) { return workspace.has_files_of(other); };
    text += fmt::format("\n  {}{} --name {}", advice("", Task::kImportPackage), source,
                        shell_quote(free_name(name, is_taken)));
  }
  return together.empty() ? text : text + "\n  " + advice("", Task::kImportPackage) + together;
}

}  // namespace

std::string url_named_by(const std::string& file) {
  return is_file(file) ? plain_url(problem_url_in(read_text(file))) : "";
}

std::vector<Target> targets_by_url(Session& session, const Strings& files, Strings& faults) {
  const Workspace workspace = Workspace::find_or_start();
  std::map<std::string, Strings> problems = problems_by_url(workspace, session);
  std::vector<Target> targets;
  std::map<std::string, size_t> positions;
  Strings unjudged, importable;
  bool lacks_other_site = false;
  for (const std::string& file : files) {
    try {
      const fs::path path = find_solution({}, file);
      const std::string url = url_named_by(file);
      if (url.empty()) throw Error("this file has no PROBLEM line with the URL of its problem");
      const Strings& names = problems[url];
      if (names.size() > 1) throw Error("{} have the same url", list_some(names));
      if (names.empty()) {
        const bool can_import = url.starts_with(kLibraryChecker);
        const std::string name = can_import ? url.substr(kLibraryChecker.size()) : "";
        if (can_import) add_once(importable, name);
        lacks_other_site |= !can_import;
        throw Error("no problem here has the url {}", url);
      }
      if (!positions.contains(url)) {
        targets.push_back({load_problem(session, workspace, names[0])});
        positions[url] = targets.size() - 1;
      }
      targets[positions[url]].named.push_back(path);
    } catch (const Error& error) {
      unjudged.push_back(fmt::format("\n  {}: {}", printable_line(file), error.what()));
    }
  }
  if (unjudged.empty()) return targets;
  std::string fault =
      fmt::format("{} not judged:{}", count_of(unjudged.size(), "file"), join(unjudged, ""));
  if (!importable.empty() && !words_for(Task::kImportPackage).empty()) {
    fault += "\nImport Library Checker's problems with:" + how_to_import(workspace, importable);
  }
  if (lacks_other_site) {
    fault += advice("\nGet another site's samples from the browser with:\n  ",
                    Task::kReceiveFromBrowser);
  }
  faults.push_back(fault);
  return targets;
}

}  // namespace judge
