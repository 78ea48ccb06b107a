// The grade exports of Canvas, Blackboard and Brightspace.

#include <algorithm>

#include "lib/support/error.hpp"
#include "tools/grade/names.hpp"
#include "tools/grade/roster.hpp"

namespace judge::grade {
namespace {

/// A column of grades in an export that has many.
struct GradeColumn {
  std::string title;
  std::string maximum{};
};

/// Returns the text between `label` and the next word or bracket.
std::string number_after(const std::string& text, std::string_view label) {
  const size_t at = text.find(label);
  const std::string rest = at == std::string::npos ? "" : text.substr(at + label.size());
  const auto end = std::ranges::find_if(
      rest, [](char byte) { return is_letter(byte) || byte == '>' || byte == ']'; });
  return std::string(trim(std::string(rest.begin(), end)));
}

/// Canvas: "Lab 2 (1234)". Blackboard: "Lab 2 [Total Pts: 10 Score] |1234". Brightspace:
/// "Lab 2 Points Grade <Numeric MaxPoints:10 Weight:5>".
std::optional<GradeColumn> assignment_in(const std::string& heading, System system) {
  if (system == System::kCanvas) {
    const std::string text(trim(heading));
    const size_t at = text.rfind(" (");
    if (at == std::string::npos || !text.ends_with(')')) return std::nullopt;
    if (!is_number(text.substr(at + 2, text.size() - at - 3))) return std::nullopt;
    return GradeColumn{text.substr(0, at)};
  }
  const bool is_blackboard = system == System::kBlackboard;
  const size_t at = heading.find(is_blackboard ? " [Total Pts:" : " Points Grade");
  if (at == std::string::npos) return std::nullopt;
  return GradeColumn{heading.substr(0, at),
                     number_after(heading, is_blackboard ? "[Total Pts:" : "MaxPoints:")};
}

size_t choose_assignment(const Roster& roster, const std::string& column, const Strings& problems) {
  Strings all;
  std::vector<size_t> named;
  size_t last = 0;
  for (size_t at = 0; at < roster.heading().size(); ++at) {
    const std::string& cell = roster.heading()[at];
    const auto assignment = assignment_in(cell, roster.system);
    if (!assignment || (roster.system != System::kCanvas && assignment->maximum.empty())) continue;
    all.push_back(roster.system == System::kCanvas ? cell : assignment->title);
    last = at;
    const auto is_mentioned = [&](auto& problem) { return spells(assignment->title, problem); };
    if (column.empty() ? std::ranges::any_of(problems, is_mentioned)
                       : assignment->title == column || cell == column) {
      named.push_back(at);
    }
  }
  if (all.empty()) throw Error("{} has no assignment with a number of points", roster.file);
  if (all.size() == 1 && column.empty()) return last;
  if (named.size() == 1) return named[0];
  throw Error("use --column to say which assignment of {} gets the grades: {}", roster.file,
              list_some(all, 40));
}

}  // namespace

System exporter_of(const Strings& heading) {
  const auto is_export_of = [&](System system) {
    return std::ranges::any_of(heading, [&](auto& cell) { return !!assignment_in(cell, system); });
  };
  if (is_export_of(System::kBlackboard)) return System::kBlackboard;
  if (is_export_of(System::kBrightspace)) return System::kBrightspace;
  if (column_named(heading, {"ID"}) && column_named(heading, {"Student", "LastName"}) &&
      (column_named(heading, {"SIS Login ID", "SIS User ID"}) || is_export_of(System::kCanvas))) {
    return System::kCanvas;
  }
  return System::kNone;
}

void read_export(Roster& roster, const std::string& column, const Strings& problems) {
  const Strings& heading = roster.heading();
  roster.grade_column = choose_assignment(roster, column, problems);
  std::string maximum =
      assignment_in(roster.column(), roster.system).value_or(GradeColumn{}).maximum;
  // Blackboard's heading is in English, where a comma before three digits marks thousands.
  if (roster.system == System::kBlackboard && is_ambiguous_number(maximum))
    std::erase(maximum, ',');
  for (const Strings& row : roster.csv.rows) {
    if (roster.system == System::kCanvas && column_named(row, {"Points Possible"}))
      maximum = row[roster.grade_column];
  }
  roster.maximum = maximum_in(maximum, roster);
  if (!roster.maximum)
    throw Error("{} gives no Points Possible for {}", roster.file, roster.column());
  for (size_t at = 0; !assignment_in(heading[at], roster.system); ++at) {
    if (heading[at].find_first_of("|<") != std::string::npos)
      break;  // It has another kind of grade.
    roster.who_columns.push_back(at);
    if (roster.system == System::kCanvas && heading[at] == "Section") break;
  }
  add_members(roster, column_named(heading, {"ID", "Username", "OrgDefinedId"}));
  if (roster.system != System::kCanvas) return;
  for (const Member& member : roster.members) {
    if (is_number(member.id)) continue;
    throw Error(
        "{}: the ID of \"{}\" is \"{}\", which is not a whole number; export the roster again",
        roster.file, member.name, member.id);
  }
}

}  // namespace judge::grade
