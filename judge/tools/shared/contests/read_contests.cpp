#include "tools/shared/contests/read_contests.hpp"

#include <algorithm>

#include "harness/workspace/manifest.hpp"
#include "lib/support/error.hpp"
#include "lib/support/json.hpp"
#include "lib/support/printable.hpp"

namespace judge {

const Contest::Entry* entry_labelled(const Contest& contest, const std::string& label) {
  for (const Contest::Entry& entry : contest.entries) {
    if (!label.empty() && to_lower(entry.label) == to_lower(label)) return &entry;
  }
  return nullptr;
}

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
    throw Error(
        "the latest contest, {}, has only {}; for problem {} of an earlier contest, type {}",
        printable_line(contests.back().name), list_some(labels), entry->label, entry->problem);
  }
  return "";
}

std::vector<Contest> problems_by_contest(const Workspace& workspace) {
  Strings others = workspace.problem_names();
  std::vector<Contest> contests = read_contests(workspace);
  for (Contest& contest : contests) {
    std::erase_if(contest.entries,
                  [&](const auto& entry) { return !std::erase(others, entry.problem); });
    contest.name = printable_line(contest.name.empty() ? "A contest" : contest.name);
  }
  if (!contests.empty()) contests.back().name += " (latest contest: you can type its labels)";
  contests.emplace(contests.begin());
  for (const std::string& name : others) contests.front().entries.push_back({name, ""});
  std::erase_if(contests, [](const Contest& contest) { return contest.entries.empty(); });
  return contests;
}

}  // namespace judge
