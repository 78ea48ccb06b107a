#include "commands/grade/roster.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <utility>
#include "commands/grade/names.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

constexpr size_t kLongestName = 1000;

using Column = std::optional<size_t>;

/// The first column that has one of the headings, in their order.
Column column_named(const Strings& row, const Strings& headings) {
  for (const std::string& heading : headings) {
    for (size_t at = 0; at < row.size(); ++at) {
      if (row[at].size() <= kLongestName && name_key(row[at]) == name_key(heading)) return at;
    }
  }
  return std::nullopt;
}

std::string cell_in(const Strings& row, Column column) {
  return column ? std::string(trim(row[*column])) : "";
}

/// "7" for "Participant 7", in any language.
std::string participant_in(std::string_view cell) {
  cell = trim(cell);
  const size_t last = cell.find_last_not_of("0123456789");
  return last == std::string_view::npos ? "" : std::string(cell.substr(last + 1));
}

const Strings kWholeNames{"Student",           "Full name", "Student name",
                          "Roster identifier", "Name",      "Identifier"};
const Strings kFirstNames{"First Name", "FirstName", "Given name"};
const Strings kLastNames{"Last Name", "LastName", "Surname", "Family name"};
const Strings kIds{"ID", "Student ID", "Login", "Username", "GitHub username"};
const Strings kOtherIds{"Email",          "E-mail",      "Email address",
                        "E-mail address", "ID number",   "Student number",
                        "SIS Login ID",   "SIS User ID", "OrgDefinedId"};
const Strings kTeams{"Group", "Team", "Group name", "Team name", "Gruppe", "Groupe", "Grupo"};

Column status_column(const Strings& heading) {
  return column_named(heading, {"Status", "Statut", "Estado", "Estatus", "Stato", "Статус", "状态",
                                "狀態", "ステータス", "상태"});
}

/// A column of grades in an export that has many.
struct Assignment {
  std::string title;
  std::optional<double> maximum{};
};

std::optional<double> number_after(const std::string& text, std::string_view label) {
  const size_t at = text.find(label);
  const Strings words = split_words(at == std::string::npos ? "" : text.substr(at + label.size()));
  return words.empty() ? std::nullopt : number_in(words[0].substr(0, words[0].find('>')));
}

/// Canvas: "Lab 2 (1234)". Blackboard: "Lab 2 [Total Pts: 10 Score] |1234". Brightspace:
/// "Lab 2 Points Grade <Numeric MaxPoints:10 Weight:5>".
std::optional<Assignment> assignment_in(const std::string& heading, System system) {
  if (system == System::kCanvas) {
    const std::string text(trim(heading));
    const size_t at = text.rfind(" (");
    if (at == std::string::npos || !text.ends_with(')')) return std::nullopt;
    if (!is_number(text.substr(at + 2, text.size() - at - 3))) return std::nullopt;
    return Assignment{text.substr(0, at)};
  }
  const bool is_blackboard = system == System::kBlackboard;
  const size_t at = heading.find(is_blackboard ? " [Total Pts:" : " Points Grade");
  if (at == std::string::npos) return std::nullopt;
  return Assignment{heading.substr(0, at),
                    number_after(heading, is_blackboard ? "[Total Pts:" : "MaxPoints:")};
}

/// Moodle's headings are in the teacher's language, so its worksheet may be known only by a
/// maximum, and by one word before a number in the first cell of each row.
System system_of(const std::vector<Strings>& rows, size_t at) {
  const Strings& row = rows[at];
  if (filled_cells(row) < 2) return System::kNone;
  const auto is_export_of = [&](System system) {
    return std::ranges::any_of(row, [&](auto& cell) { return !!assignment_in(cell, system); });
  };
  if (is_export_of(System::kBlackboard)) return System::kBlackboard;
  if (is_export_of(System::kBrightspace)) return System::kBrightspace;
  if (column_named(row, {"ID"}) && column_named(row, {"Student", "LastName"}) &&
      (column_named(row, {"SIS Login ID", "SIS User ID"}) || is_export_of(System::kCanvas))) {
    return System::kCanvas;
  }
  if (column_named(row, {"Identifier"}) && column_named(row, {"Maximum grade", "Scale"})) {
    return System::kMoodle;
  }
  if (filled_cells(row) < 4 || at + 1 == rows.size()) return System::kNone;
  const std::string &first = rows[at + 1][0], number = participant_in(first);
  const std::string word(trim(first).substr(0, trim(first).size() - number.size()));
  // "s1234" is a student's number.
  const bool is_participant =
      !number.empty() && word.size() > 4 && rows.back()[0].starts_with(word);
  const auto is_maximum = [](const std::string& cell) { return number_in(cell) > 0; };
  return is_participant && std::ranges::any_of(rows[at + 1], is_maximum) ? System::kMoodle
                                                                         : System::kNone;
}

/// In a list that is not Moodle's: "Jane Doe", "Doe, Jane", or else the first cell that is filled.
std::string name_in(const Strings& row, Column whole, Column first, Column last, System system) {
  if (first && last && !whole) {
    return system == System::kCanvas ? cell_in(row, last) + ", " + cell_in(row, first)
                                     : cell_in(row, first) + " " + cell_in(row, last);
  }
  if (!cell_in(row, whole).empty()) return cell_in(row, whole);
  return *std::ranges::find_if(row, [](auto& cell) { return !trim(cell).empty(); });
}

void add_members(Roster& roster, Column id) {
  const Strings& heading = roster.heading();
  const Column whole = column_named(heading, kWholeNames);
  const Column first = column_named(heading, kFirstNames);
  const Column last = column_named(heading, kLastNames);
  for (size_t row = 1; row < roster.csv.rows.size(); ++row) {
    const Strings& cells = roster.csv.rows[row];
    Member member{row, name_in(cells, whole, first, last, roster.system), cell_in(cells, id)};
    if (member.id.starts_with('#')) member.id.erase(0, 1);  // Brightspace's mark of an id.
    if (roster.system == System::kNone || !member.id.empty()) roster.members.push_back(member);
  }
}

/// The grade stands before its maximum, which is one number throughout.
void find_moodles_grade(Roster& roster, const std::string& column) {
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
    throw Error("say with --column which column of {} gets the grades: {}", roster.file,
                list_some(possible, 40));
  }
  if (!grade) grade = column_named(heading, possible);
  const size_t most = column_named(heading, {"Maximum grade"}).value_or(grade.value_or(0) + 1);
  if (!grade || !is_maximum(most) || column_named(heading, {"Scale"})) {
    throw Error("{} needs one maximum grade in all rows; a scale cannot be filled in", roster.file);
  }
  roster.grade_column = *grade;
  roster.maximum = number_in(roster.cell(roster.members[0], most));
}

void read_moodle(Roster& roster, const std::string& column) {
  const Strings& heading = roster.heading();
  const size_t id = column_named(heading, {"Identifier"}).value_or(0);
  for (size_t row = 1; row < roster.csv.rows.size(); ++row) {
    const std::string number = participant_in(roster.csv.rows[row][id]);
    if (!number.empty()) roster.members.push_back({.row = row, .id = number});
  }
  if (roster.members.empty()) return;
  find_moodles_grade(roster, column);
  for (size_t at = 0; at < roster.grade_column; ++at) roster.who_columns.push_back(at);

  const bool is_english = column_named(heading, {"Identifier"}).has_value();
  Column status = status_column(heading), name = column_named(heading, {"Full name"});
  if (!status && !is_english) status = roster.grade_column - 1;
  if (!name && status != 1 && roster.grade_column > 1) name = 1;
  for (Member& member : roster.members) {
    const Strings& cells = roster.csv.rows[member.row];
    const std::string text = cell_in(cells, status).substr(0, kLongestName);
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
      if (is_nothing && mentions(text, "extension")) member.status = Member::Status::kExtended;
    }
  }
}

size_t choose_assignment(const Roster& roster, const std::string& column, const Strings& problems) {
  Strings all;
  std::vector<size_t> named;
  size_t last = 0;
  for (size_t at = 0; at < roster.heading().size(); ++at) {
    const std::string& cell = roster.heading()[at];
    const auto assignment = assignment_in(cell, roster.system);
    if (!assignment || (roster.system != System::kCanvas && !assignment->maximum)) continue;
    all.push_back(roster.system == System::kCanvas ? cell : assignment->title);
    last = at;
    const auto is_mentioned = [&](auto& problem) { return mentions(assignment->title, problem); };
    if (column.empty() ? std::ranges::any_of(problems, is_mentioned)
                       : assignment->title == column || cell == column) {
      named.push_back(at);
    }
  }
  if (all.empty()) throw Error("{} has no assignment with a number of points", roster.file);
  if (all.size() == 1 && column.empty()) return last;
  if (named.size() == 1) return named[0];
  throw Error("say with --column which assignment of {} gets the grades: {}", roster.file,
              list_some(all, 40));
}

/// An export with a column for each assignment.
void read_export(Roster& roster, const std::string& column, const Strings& problems) {
  const Strings& heading = roster.heading();
  roster.grade_column = choose_assignment(roster, column, problems);
  roster.maximum = assignment_in(roster.column(), roster.system).value_or(Assignment{}).maximum;
  for (size_t at = 0; !assignment_in(heading[at], roster.system); ++at) {
    if (heading[at].find_first_of("|<") != std::string::npos) break;  // Grades of another kind.
    roster.who_columns.push_back(at);
    if (roster.system == System::kCanvas && heading[at] == "Section") break;
  }
  add_members(roster, column_named(heading, {"ID", "Username", "OrgDefinedId"}));
  if (roster.system != System::kCanvas) return;
  for (const Strings& row : roster.csv.rows) {
    if (column_named(row, {"Points Possible"}))
      roster.maximum = number_in(row[roster.grade_column]);
  }
  for (const Member& member : roster.members) {
    if (is_number(member.id)) continue;
    throw Error("{}: the ID of \"{}\" is \"{}\", which is no whole number; export it again",
                roster.file, member.name, member.id);
  }
  if (!roster.maximum)
    throw Error("{} gives no Points Possible for {}", roster.file, roster.column());
}

bool heads_a_list(const std::string& cell) {
  static const Strings kWords{"name",  "names",    "student",  "id",     "identifier", "login",
                              "email", "username", "mail",     "number", "surname",    "user",
                              "nom",   "nombre",   "nachname", "github"};
  return cell.size() <= kLongestName && !contains(cell, '@') &&
         std::ranges::none_of(cell, is_digit) &&
         std::ranges::any_of(name_words(cell), [](auto& word) { return contains(kWords, word); });
}

/// Each of `columns` names one that says who a student is, or the one for the grades.
void read_list(Roster& roster, const Strings& columns) {
  std::vector<Strings>& rows = roster.csv.rows;
  const auto has_id = [](const Strings& row) {
    return join(row, "").find_first_of("@0123456789") != std::string::npos;
  };
  // Titles above the heading fill one cell.
  const auto is_wide = [](const Strings& row) { return filled_cells(row) > 1; };
  const auto wide = std::ranges::find_if(rows, is_wide);
  if (wide != rows.end() && std::ranges::any_of(*wide, heads_a_list))
    rows.erase(rows.begin(), wide);
  roster.has_heading = std::ranges::any_of(rows[0], heads_a_list) ||
                       column_named(rows[0], columns) || column_named(rows[0], {"Grade"}) ||
                       (!has_id(rows[0]) && has_id(rows.back()));
  if (!roster.has_heading) rows.insert(rows.begin(), Strings(rows[0].size()));

  std::string title = "Grade";
  for (const std::string& column : columns) {
    const Column named = column_named(rows[0], {column});
    const auto is_no_grade = [&](const Strings& row) {
      return !cell_in(row, named).empty() && number_in(cell_in(row, named)).value_or(1e9) > 1000;
    };
    if (named &&
        (heads_a_list(column) || column_named({column}, kTeams) ||
         2 * std::count_if(rows.begin() + 1, rows.end(), is_no_grade) >= std::ssize(rows))) {
      roster.who_columns.push_back(*named);
    } else if (std::exchange(title, column) != "Grade") {
      throw Error("--column names two columns for the grades");
    }
  }
  const bool is_told = !roster.who_columns.empty();
  roster.grade_column = column_named(rows[0], {title}).value_or(rows[0].size());
  if (roster.grade_column == rows[0].size()) {
    for (Strings& row : rows) row.emplace_back();
    rows[0].back() = title;
  }
  for (size_t at = 0; at < rows[0].size(); ++at) {
    if (!is_told && at != roster.grade_column) roster.who_columns.push_back(at);
  }
  add_members(roster, column_named(rows[0], kIds));
}

void check_members(const Roster& roster, const Notify& warn) {
  if (roster.members.empty()) throw Error("{} lists no student", roster.file);
  if (roster.maximum && (*roster.maximum <= 0 || *roster.maximum > kLargestMaximum)) {
    throw Error("{}: the maximum grade must be above 0 and at most a million", roster.file);
  }
  std::set<std::string> ids;
  std::set<size_t> rows;
  for (const Member& member : roster.members) {
    if (member.name.size() + member.id.size() + member.grade.size() > kLongestName) {
      throw Error("{} has a name, id or grade of over {} bytes", roster.file, kLongestName);
    }
    if (!member.id.empty() && !ids.insert(member.id).second) {
      throw Error("{} has two rows with the id {}", roster.file, member.id);
    }
    rows.insert(member.row);
  }
  for (size_t row = 1; row < roster.csv.rows.size(); ++row) {
    const std::string_view first = trim(roster.csv.rows[row][0]);
    if (rows.contains(row) || first.empty() || first == "Points Possible") continue;
    warn(fmt::format("{}: the row \"{}\" has no id", roster.file, cut_at_character(first, 80)));
  }
}

}  // namespace

std::optional<double> number_in(std::string_view cell) {
  return parse_number(replace_all(trim(cell.substr(0, kLongestName)), ",", "."));
}

Roster::Roster(const fs::path& path, const Strings& columns, const Strings& problems,
               const Notify& warn)
    : file(path), csv(read_csv(path)) {
  constexpr size_t kMostTitleRows = 50;
  for (size_t at = 0; at < std::min(csv.rows.size(), kMostTitleRows); ++at) {
    system = system_of(csv.rows, at);
    if (system != System::kNone)
      csv.rows.erase(csv.rows.begin(), csv.rows.begin() + static_cast<long>(at));
    if (system != System::kNone || std::ranges::count_if(csv.rows[at], heads_a_list) > 1) break;
  }
  if (system != System::kNone && columns.size() > 1)
    throw Error("{} needs only one --column", file);
  const std::string column = columns.empty() ? "" : columns[0];
  if (system == System::kMoodle) {
    read_moodle(*this, column);
  } else if (system == System::kNone) {
    read_list(*this, columns);
  } else {
    read_export(*this, column, problems);
  }
  team_column = column_named(heading(), kTeams);
  for (Member& member : members) {
    member.grade = trim(cell(member, grade_column));
    // Blackboard's words for an attempt without a grade.
    if (member.grade == "Needs Grading") member.status = Member::Status::kSubmitted;
    if (member.grade == "In Progress") member.status = Member::Status::kDraft;
    if (member.grade == "Needs Grading" || member.grade == "In Progress") {
      member.status_text = std::exchange(member.grade, "");
    }
  }
  check_members(*this, warn);
  if (!is_utf8(csv_text(csv))) {
    warn(file + " is not UTF-8, so some names may not match; save it as \"CSV UTF-8\"");
  }
}

bool Roster::names_students(size_t column) const {
  return std::ranges::any_of(
      std::array{&kWholeNames, &kFirstNames, &kLastNames, &kIds, &kOtherIds},
      [&](const Strings* headings) { return !!column_named({heading()[column]}, *headings); });
}

// An export's other assignments are left out, since their old cells would undo newer grades.
std::string Roster::filled(const std::vector<std::optional<std::string>>& grades) const {
  Csv whole = csv, kept{{}, csv.has_byte_order_mark};
  for (size_t i = 0; i < members.size(); ++i) {
    if (const auto& grade = grades[i]) {
      whole.rows[members[i].row][grade_column] = *grade;
    }
  }
  if (!has_heading) whole.rows.erase(whole.rows.begin());
  if (system == System::kNone || system == System::kMoodle) return csv_text(whole);
  std::vector<size_t> columns = who_columns;
  columns.push_back(grade_column);
  if (const Column end = column_named(heading(), {"End-of-Line Indicator"}))
    columns.push_back(*end);
  for (const Strings& row : whole.rows) {
    Strings cells;
    for (const size_t at : columns) cells.push_back(row[at]);
    if (filled_cells(cells) > 0) kept.rows.push_back(std::move(cells));
  }
  return csv_text(kept);
}

}  // namespace judge::grade
