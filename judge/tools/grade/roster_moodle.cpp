// Moodle's grading worksheet.

#include <algorithm>

#include "lib/support/error.hpp"
#include "tools/grade/names.hpp"
#include "tools/grade/roster.hpp"

namespace judge::grade {
namespace {

/// Returns "7" for "Participant 7", in any language.
std::string participant_in(std::string_view cell) {
  cell = trim(cell);
  const size_t last = cell.find_last_not_of("0123456789");
  return last == std::string_view::npos ? "" : std::string(cell.substr(last + 1));
}

Column status_column(const Strings& heading) {
  return column_named(heading, {"Status", "Statut", "Estado", "Estatus", "Stato", "Статус", "状态",
                                "狀態", "ステータス", "상태"});
}

/// In any language, the column of the grade stands just before that of its maximum, which has the
/// same number in every row.
void find_grade_column(Roster& roster, const std::string& column) {
  const Strings& heading = roster.heading();
  const auto is_maximum = [&](size_t at) {
    if (at >= heading.size()) return false;
    const auto first = number_in(roster.cell(roster.members[0], at));
    return first > 0 && std::ranges::all_of(roster.members, [&](const Member& member) {
             return number_in(roster.cell(member, at)) == first;
           });
  };
  Column grade = column_named(heading, {column.empty() ? "Grade" : column});
  if (!grade && !column.empty()) throw Error("{} has no column \"{}\"", roster.file, column);
  Strings possible;
  for (size_t at = 1; !grade && at < heading.size(); ++at) {
    const auto is_grade = [&](const Member& member) {
      const std::string& cell = roster.cell(member, at);
      return trim(cell).empty() || number_in(cell);
    };
    if (is_maximum(at + 1) && std::ranges::all_of(roster.members, is_grade)) {
      possible.push_back(heading[at]);
    }
  }
  if (possible.size() > 1) {
    throw Error("use --column to say which column of {} gets the grades: {}", roster.file,
                list_some(possible, 40));
  }
  if (!grade) grade = column_named(heading, possible);
  const size_t most = column_named(heading, {"Maximum grade"}).value_or(grade.value_or(0) + 1);
  if (!grade || !is_maximum(most) || column_named(heading, {"Scale"})) {
    throw Error(
        "{} must have the same maximum grade in all rows; the judge can fill in points, but not a "
        "Moodle scale",
        roster.file);
  }
  roster.grade_column = *grade;
  roster.maximum = maximum_in(roster.cell(roster.members[0], most), roster);
}

}  // namespace

// Moodle's headings are in the teacher's language. Unless that is English, a worksheet is known by
// having a maximum grade, and rows that all start with the same word and then a number.
bool heads_a_worksheet(const std::vector<Strings>& rows, size_t at) {
  const Strings& row = rows[at];
  if (column_named(row, {"Identifier"}) && column_named(row, {"Maximum grade", "Scale"})) {
    return true;
  }
  if (filled_cells(row) < 4 || at + 1 == rows.size()) return false;
  const std::string &first = rows[at + 1][0], number = participant_in(first);
  const std::string word(trim(first).substr(0, trim(first).size() - number.size()));
  // The word must be long, since "s1234" is a student's number.
  const bool is_participant =
      !number.empty() && word.size() > 4 && rows.back()[0].starts_with(word);
  const auto is_maximum = [](const std::string& cell) { return number_in(cell) > 0; };
  return is_participant && std::ranges::any_of(rows[at + 1], is_maximum);
}

void read_worksheet(Roster& roster, const std::string& column) {
  const Strings& heading = roster.heading();
  const size_t id = column_named(heading, {"Identifier"}).value_or(0);
  for (size_t row = 1; row < roster.csv.rows.size(); ++row) {
    const std::string number = participant_in(roster.csv.rows[row][id]);
    if (!number.empty()) roster.members.push_back({.row = row, .id = number});
  }
  if (roster.members.empty()) return;
  find_grade_column(roster, column);
  const Column team = column_named(heading, {"Group"});
  for (size_t at = 0; at < heading.size(); ++at) {
    if (at < roster.grade_column || at == team || roster.names_students(at)) {
      roster.who_columns.push_back(at);
    }
  }

  const bool is_english = column_named(heading, {"Identifier"}).has_value();
  Column status = status_column(heading), name = column_named(heading, {"Full name"});
  if (!status && !is_english) status = roster.grade_column - 1;
  if (!name && status != 1 && roster.grade_column > 1) name = 1;
  for (Member& member : roster.members) {
    const Strings& cells = roster.csv.rows[member.row];
    const std::string text = cell_in(cells, status).substr(0, kLongestCell);
    member.name = cell_in(cells, name);
    member.late = contains(name_words(text), "late");
    member.status_text = text.substr(0, text.find(" - "));
    const std::string& said = member.status_text;
    // "Draft (not submitted)" keeps its parentheses in translation.
    if (said.starts_with("Draft") || said.ends_with(')') || said.ends_with("）")) {
      member.status = Member::Status::kDraft;
    } else if (is_english && !said.empty()) {
      const bool is_nothing = said.starts_with("No ");
      member.status = is_nothing ? Member::Status::kNothing : Member::Status::kSubmitted;
      if (is_nothing && spells(text, "extension")) member.status = Member::Status::kExtended;
    }
  }
}

}  // namespace judge::grade
