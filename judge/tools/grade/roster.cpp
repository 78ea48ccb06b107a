#include "tools/grade/roster.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

const Strings kWholeNames{"Student",           "Full name", "Student name",
                          "Roster identifier", "Name",      "Identifier"};
const Strings kFirstNames{"First Name", "FirstName", "Given name"};
const Strings kLastNames{"Last Name", "LastName", "Surname", "Family name"};
const Strings kIds{"ID", "Student ID", "Login", "Username", "GitHub username"};
const Strings kOtherIds{"Email",          "E-mail",      "Email address",
                        "E-mail address", "ID number",   "Student number",
                        "SIS Login ID",   "SIS User ID", "OrgDefinedId"};
const Strings kTeams{"Group", "Team", "Group name", "Team name", "Gruppe", "Groupe", "Grupo"};

System system_of(const std::vector<Strings>& rows, size_t at) {
  if (filled_cells(rows[at]) < 2) return System::kNone;
  const System exporter = exporter_of(rows[at]);
  return exporter == System::kNone && heads_a_worksheet(rows, at) ? System::kMoodle : exporter;
}

/// Whether the cell has a word that is usual in the heading of a list of students.
bool heads_a_list(const std::string& cell) {
  static const Strings kWords{"name",  "names",    "student",  "id",     "identifier", "login",
                              "email", "username", "mail",     "number", "surname",    "user",
                              "nom",   "nombre",   "nachname", "github"};
  return cell.size() <= kLongestCell && !contains(cell, '@') &&
         std::ranges::none_of(cell, is_digit) &&
         std::ranges::any_of(name_words(cell), [](auto& word) { return contains(kWords, word); });
}

bool is_student_heading(const std::string& cell) {
  return std::ranges::any_of(
      std::array{&kWholeNames, &kFirstNames, &kLastNames, &kIds, &kOtherIds},
      [&](const Strings* headings) { return !!column_named({cell}, *headings); });
}

/// Whether the row is surely a heading. One word such as "student" in a later cell is not enough,
/// since that cell may be a note on a student, or their role.
bool is_heading(const Strings& row, const Strings& columns) {
  const auto is_plain = [](const std::string& cell) {
    return is_student_heading(cell) && folded(cell) != "student";
  };
  return heads_a_list(row[0]) || std::ranges::count_if(row, heads_a_list) > 1 ||
         std::ranges::any_of(row, is_plain) || column_named(row, columns) ||
         column_named(row, {"Grade"});
}

/// Reads a list that is from no course system. Each of `columns` names a column that says who a
/// student is, or the column for the grades. A first row that is not surely a heading is kept as a
/// student, who gets no grade unless a hand-in matches.
void read_list(Roster& roster, const Strings& columns, const Notify& warn) {
  std::vector<Strings>& rows = roster.csv.rows;
  // A title above the heading fills only one cell.
  const auto wide =
      std::ranges::find_if(rows, [](const Strings& row) { return filled_cells(row) > 1; });
  if (wide != rows.begin() && wide != rows.end() && is_heading(*wide, columns) &&
      !is_student_heading(rows[0][0])) {
    warn(fmt::format("{}: the heading is \"{}\", so the rows above it are not read as students",
                     roster.file, excerpt(join(*wide, ", "), 1, 80)));
    rows.erase(rows.begin(), wide);
  }
  roster.has_heading = is_heading(rows[0], columns);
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
      throw Error("--column names two columns for the grades; name only one");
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

/// Throws unless the members can be told apart and given grades.
void index_members(Roster& roster, const Notify& warn) {
  if (roster.members.empty()) throw Error("{} lists no student", roster.file);
  if (roster.maximum && (*roster.maximum <= 0 || *roster.maximum > kLargestMaximum)) {
    throw Error("{}: the maximum grade must be above 0 and at most a million", roster.file);
  }
  std::set<size_t> rows;
  for (size_t index = 0; index < roster.members.size(); ++index) {
    const Member& member = roster.members[index];
    if (member.name.size() + member.id.size() + member.grade.size() > kLongestCell) {
      throw Error("{} has a name, id or grade that is longer than {} bytes", roster.file,
                  kLongestCell);
    }
    if (!member.id.empty() && !roster.by_id.emplace(member.id, index).second) {
      throw Error("{} has two rows with the id {}", roster.file, member.id);
    }
    rows.insert(member.row);
  }
  for (size_t row = 1; row < roster.csv.rows.size(); ++row) {
    const std::string_view first = trim(roster.csv.rows[row][0]);
    if (rows.contains(row) || first.empty() || first == "Points Possible") continue;
    warn(fmt::format("{}: the row \"{}\" has no id, so it is not read as a student", roster.file,
                     cut_at_character(first, 80)));
  }
}

}  // namespace

Column column_named(const Strings& row, const Strings& headings) {
  for (const std::string& heading : headings) {
    for (size_t at = 0; at < row.size(); ++at) {
      if (row[at].size() <= kLongestCell && name_key(row[at]) == name_key(heading)) return at;
    }
  }
  return std::nullopt;
}

std::string cell_in(const Strings& row, Column column) {
  return column ? std::string(trim(row[*column])) : "";
}

void add_members(Roster& roster, Column id) {
  const Strings& heading = roster.heading();
  const Column whole = column_named(heading, kWholeNames);
  const Column first = column_named(heading, kFirstNames);
  const Column last = column_named(heading, kLastNames);
  for (size_t row = 1; row < roster.csv.rows.size(); ++row) {
    const Strings& cells = roster.csv.rows[row];
    Member member{row, cell_in(cells, whole), cell_in(cells, id)};
    if (first && last && !whole) {
      member.name = roster.system == System::kCanvas
                        ? cell_in(cells, last) + ", " + cell_in(cells, first)
                        : cell_in(cells, first) + " " + cell_in(cells, last);
    } else if (member.name.empty()) {
      member.name = *std::ranges::find_if(cells, [](auto& cell) { return !trim(cell).empty(); });
    }
    if (member.id.starts_with('#')) member.id.erase(0, 1);  // Brightspace's mark of an id.
    if (roster.system == System::kNone || !member.id.empty()) roster.members.push_back(member);
  }
}

std::optional<double> number_in(std::string_view cell) {
  std::string text(trim(cell.substr(0, kLongestCell)));
  for (const char* gap : {" ", "\u00a0", "\u202f", "'"}) text = replace_all(text, gap, "");
  if (contains(text, ',') && contains(text, '.')) {
    text = replace_all(text, text.substr(text.find_first_of(",."), 1), "");
  }
  return parse_number(replace_all(text, ",", "."));
}

bool is_ambiguous_number(std::string_view cell) {
  cell = trim(cell);
  const size_t sign = cell.find_first_of(",.");
  return sign <= 3 && cell.size() == sign + 4 && cell[0] != '0' && is_number(cell.substr(sign + 1));
}

std::optional<double> maximum_in(std::string_view cell, const Roster& roster) {
  if (!is_ambiguous_number(cell)) return number_in(cell);
  throw Error(
      "{}: in the maximum grade \"{}\", the point or comma may mark decimals or thousands; write "
      "the number like 1000 or like 1.00",
      roster.file, trim(cell));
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
    read_worksheet(*this, column);
  } else if (system == System::kNone) {
    read_list(*this, columns, warn);
  } else {
    read_export(*this, column, problems);
  }
  team_column = column_named(heading(), kTeams);
  for (Member& member : members) {
    member.grade = trim(cell(member, grade_column));
    // Blackboard writes this for a new attempt. Any number after it is an earlier attempt's grade.
    const bool is_draft = member.grade.starts_with("In Progress");
    if (!is_draft && !member.grade.starts_with("Needs Grading")) continue;
    member.status = is_draft ? Member::Status::kDraft : Member::Status::kSubmitted;
    member.status_text = std::exchange(member.grade, "");
  }
  index_members(*this, warn);
  if (!is_utf8(csv_text(csv))) {
    warn(file + " is not UTF-8, so some names may not match; save it as \"CSV UTF-8\"");
  }
}

bool Roster::names_students(size_t column) const { return is_student_heading(heading()[column]); }

bool Roster::reads_as_heading(const Member& member, size_t column) const {
  const std::string text = cell_in(csv.rows[member.row], column);
  return heads_a_list(text) || (!text.empty() && text == cell_in(heading(), column));
}

// An export's other assignments are left out, since their old cells would undo newer grades.
std::string Roster::csv_to_upload() const {
  Csv whole = csv, kept{{}, csv.has_byte_order_mark};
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
