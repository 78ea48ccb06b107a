#include "workspace/contests.hpp"

#include <algorithm>

#include "support/json.hpp"
#include "support/printable.hpp"
#include "workspace/journal.hpp"
#include "workspace/manifest.hpp"

namespace judge {
namespace {

const Contest::Entry* entry_labelled(const Contest& contest, const std::string& label) {
  for (const Contest::Entry& entry : contest.entries) {
    if (!label.empty() && to_lower(entry.label) == to_lower(label)) return &entry;
  }
  return nullptr;
}

/// Takes the round that the entry belongs to out of the list, or else makes one.
Contest take_contest(std::vector<Contest>& contests, const std::string& name,
                     const Contest::Entry& entry) {
  auto found = contests.end();
  for (auto contest = contests.begin(); contest != contests.end(); ++contest) {
    if (contest->name != name) continue;
    const bool has_it =
        std::ranges::count(contest->entries, entry.problem, &Contest::Entry::problem) > 0;
    found = has_it || !entry_labelled(*contest, entry.label) ? contest : contests.end();
    if (has_it) break;
  }
  if (found == contests.end()) return {name};
  Contest taken = std::move(*found);
  contests.erase(found);
  return taken;
}

}  // namespace

fs::path contests_file(const Workspace& workspace) {
  return workspace.root() / "problems/contests.json";
}

std::vector<Contest> read_contests(const Workspace& workspace) {
  std::vector<Contest> contests;
  if (!fs::is_regular_file(contests_file(workspace))) return contests;
  const JsonValue json = JsonValue::load(contests_file(workspace), kMaxManifestSize);
  json.require_format(1);
  for (const JsonValue& object : json.at("contests").elements()) {
    Contest& contest = contests.emplace_back(Contest{object.at("name").string()});
    const JsonValue labels = object.at("problems");
    for (const std::string& problem : labels.keys()) {
      contest.entries.push_back({problem, labels.at(problem).string()});
    }
  }
  return contests;
}

std::string contests_text(const std::vector<Contest>& contests) {
  Json list = Json::array();
  for (const Contest& contest : contests) {
    if (contest.entries.empty()) continue;
    Json& object = list.emplace_back(Json{{"name", contest.name}});
    for (const auto& [problem, label] : contest.entries) object["problems"][problem] = label;
  }
  return Json{{"format", 1}, {"contests", list}}.dump(2) + "\n";
}

void enter_in_contest(const Workspace& workspace, const std::string& contest,
                      const Contest::Entry& entry) {
  const Fd lock = lock_workspace(workspace.root());
  std::vector<Contest> contests = read_contests(workspace);
  Contest latest = take_contest(contests, contest, entry);
  contests.push_back(std::move(latest));
  for (Contest& any : contests) {
    std::erase_if(any.entries, [&](const auto& old) { return old.problem == entry.problem; });
  }
  std::vector<Contest::Entry>& entries = contests.back().entries;
  entries.push_back(entry);
  std::ranges::stable_sort(entries, natural_less, &Contest::Entry::label);
  write_file(contests_file(workspace), contests_text(contests), Existing::kReplace);
}

std::string labelled_problem(const Workspace& workspace, const std::string& label) {
  const std::vector<Contest> contests = read_contests(workspace);
  for (auto contest = contests.rbegin(); contest != contests.rend(); ++contest) {
    const Contest::Entry* const entry = entry_labelled(*contest, label);
    if (!entry) continue;
    if (contest == contests.rbegin()) return entry->problem;
    Strings labels;
    for (const Contest::Entry& latest : contests.back().entries) {
      labels.push_back(latest.label.empty() ? latest.problem : latest.label);
    }
    throw Error("the latest contest, {}, has {}; an earlier one's {} is called {}",
                printable_line(contests.back().name), list_some(labels), entry->label,
                entry->problem);
  }
  return "";
}

}  // namespace judge
