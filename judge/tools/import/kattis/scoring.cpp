#include <algorithm>
#include <numeric>

#include "lib/support/error.hpp"
#include "tools/import/kattis/reader.hpp"

namespace judge {
namespace {

/// Lists the group and all groups below it.
std::vector<const KattisGroup*> with_subgroups(const KattisGroup& group) {
  std::vector<const KattisGroup*> all{&group};
  for (const KattisGroup& child : group.children) append(all, with_subgroups(child));
  return all;
}

/// Turns Kattis's tree of groups into a flat list that gives the same scores.
class KattisScoring {
 public:
  explicit KattisScoring(KattisReading& reading) : reading_(reading) {}

  /// The name of a folder whose scoring the groups do not match, or an empty string.
  const std::string& unsupported() const { return unsupported_; }

  void add_legacy(const KattisGroup& group) {
    std::string rule = "sum";
    for (const std::string& flag : group.inherited({"grader_flags"}).words()) {
      if (contains(Strings{"sum", "avg", "min", "max"}, flag)) rule = flag;
    }
    if (rule == "max" || group.inherited({"reject_score"}).number(0) != 0) give_up(group);
    const bool whole = rule != "sum";
    if (whole && !group.children.empty() && rule != "min") give_up(group);

    const auto folders = whole ? with_subgroups(group) : std::vector{&group};
    std::vector<double> case_points;
    for (const KattisGroup* member : folders) {
      case_points.insert(case_points.end(), member->cases.size(),
                         member->inherited({"accept_score"}).number(1));
    }
    if (!case_points.empty()) {
      const double total = std::accumulate(case_points.begin(), case_points.end(), 0.0);
      const double points = rule == "sum"   ? total
                            : rule == "min" ? std::ranges::min(case_points)
                                            : total / static_cast<double>(case_points.size());
      add(group, folders, reading_.checker_scores ? scored_points(group, rule, points) : points,
          rule == "min" ? Group::Score::kMin : Group::Score::kSum);
    }
    if (whole) return;
    const bool ignores_sample = contains(group.settings["grader_flags"].words(), "ignore_sample");
    for (const KattisGroup& child : group.children) {
      if (group.parent || !ignores_sample || child.folder.filename() != "sample") add_legacy(child);
    }
  }

  void add_modern(const KattisGroup& data) {
    for (const KattisGroup& top : data.children) {
      const bool has_groups = std::ranges::any_of(top.children, &KattisGroup::has_settings_file);
      if (top.folder.filename() == "sample") {
        add(top, with_subgroups(top), 0, Group::Score::kMin);
      } else if (!has_groups) {
        add_modern_group(top, "100", "sum");
      } else {
        if (modern_setting(top, "score_aggregation", "aggregation").text("sum") != "sum")
          give_up(top);
        for (const KattisGroup& group : top.children) {
          add_modern_group(group, "unbounded", "pass-fail");
        }
      }
    }
  }

 private:
  /// Drafts of 2025-09 kept these settings under `scoring`.
  static YamlValue modern_setting(const KattisGroup& group, const std::string& key,
                                  const std::string& draft_key) {
    return group.settings[key] ? group.settings[key] : group.settings["scoring"][draft_key];
  }

  /// Where the checker gives the points, only `range` tells how many there are to get.
  double scored_points(const KattisGroup& group, const std::string& rule, double fallback) {
    const Strings range = group.inherited({"range"}).words();
    const auto top = range.size() == 2 ? parse_number(range[1]) : std::nullopt;
    if (!top || rule == "avg") give_up(group);
    return top.value_or(fallback);
  }

  void add_modern_group(const KattisGroup& group, const std::string& usual_points,
                        const std::string& usual_rule) {
    const auto points =
        parse_number(modern_setting(group, "max_score", "score").text(usual_points));
    if (!points) give_up(group);
    const bool sums =
        modern_setting(group, "score_aggregation", "aggregation").text(usual_rule) == "sum";
    add(group, with_subgroups(group), points.value_or(1),
        sums ? Group::Score::kSum : Group::Score::kMin);
    const YamlValue required = group.parent->settings["require_pass"];
    for (const YamlValue& list : {required, group.settings["require_pass"]}) {
      for (const std::string& other : list.words()) require(other, list);
    }
  }

  void require(const std::string& path, const YamlValue& list) {
    const std::string name = path.starts_with("secret/") ? path.substr(path.find('/') + 1) : path;
    const auto last = problem_.groups.end() - 1;
    if (std::ranges::find(problem_.groups.begin(), last, name, &Group::name) == last) {
      throw Error("{}: no earlier group is called \"{}\"", list.origin(), path);
    }
    last->required.push_back(name);
  }

  void add(const KattisGroup& group, const std::vector<const KattisGroup*>& folders, double points,
           Group::Score score) {
    const fs::path data = reading_.folder.root() / "data";
    std::string name = group.folder.lexically_relative(group.parent ? data : data.parent_path());
    const std::string inner = name.substr(name.find('/') + 1);
    if (name.starts_with("secret/") && inner != "sample" && inner != "secret") name = inner;
    problem_.groups.push_back({name, std::max(points, 0.0), score});
    for (const KattisGroup* member : folders) {
      for (const size_t index : member->cases) problem_.cases[index].group = name;
    }
  }

  void give_up(const KattisGroup& group) { unsupported_ = reading_.folder.name_of(group.folder); }

  std::string unsupported_;
  KattisReading& reading_;
  Problem& problem_ = reading_.problem;
};

}  // namespace

void read_kattis_scoring(KattisReading& reading, const KattisGroup& data) {
  const std::vector<const KattisGroup*> groups = with_subgroups(data);
  for (const KattisGroup* group : groups) {
    if (group->settings["grading"].text() != "custom") continue;
    if (!reading.scoring)
      throw Error("a custom grader decides its verdicts, and this judge cannot run that grader");
    return reading.package.note("left out: the custom grader, so the problem has no points");
  }
  if (!reading.scoring) return;
  if (reading.config["grading"]["objective"].text() == "min") {
    reading.package.note("a lower score is better in this problem");
  }
  const bool legacy_keys = std::ranges::any_of(groups, [](const KattisGroup* group) {
    return group->settings["accept_score"] || group->settings["grader_flags"];
  });
  KattisScoring scoring(reading);
  reading.legacy || legacy_keys ? scoring.add_legacy(data) : scoring.add_modern(data);
  if (scoring.unsupported().empty()) return;
  reading.problem.groups.clear();  // No score is better than a wrong one.
  for (Case& test : reading.problem.cases) test.group.clear();
  reading.package.note(
      "left out: all points, because this judge does not support the scoring rule of " +
      scoring.unsupported());
}

}  // namespace judge
