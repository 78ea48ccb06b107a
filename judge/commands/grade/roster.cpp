#include "commands/grade/roster.hpp"

#include <csv.h>

#include <algorithm>
#include <array>

#include "commands/grade/names.hpp"
#include "support/clean_text.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

size_t filled_cells(const Strings& row) {
  return static_cast<size_t>(
      std::ranges::count_if(row, [](const std::string& cell) { return !trim(cell).empty(); }));
}

/// The rows that are not empty; none if a quote is left open.
std::vector<Strings> parse_csv(std::string_view text, unsigned char separator) {
  using Rows = std::vector<Strings>;
  Rows rows(1);
  const auto on_cell = [](void* cell, size_t size, void* data) {
    static_cast<Rows*>(data)->back().emplace_back(size > 0 ? static_cast<char*>(cell) : "", size);
  };
  const auto on_row = [](int /*ending*/, void* data) { static_cast<Rows*>(data)->emplace_back(); };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  // Tabs may separate, and a cell must go back as it came.
  csv_set_space_func(&parser, [](unsigned char /*byte*/) { return 0; });
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &rows);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, on_cell, on_row, &rows) != 0) rows.clear();
  csv_free(&parser);
  std::erase_if(rows, [](const Strings& row) { return filled_cells(row) == 0; });
  return rows;
}

/// The column with this heading, or the row's size.
size_t column_named(const Strings& row, std::string_view heading) {
  return static_cast<size_t>(std::ranges::find(row, name_key(heading), name_key) - row.begin());
}

bool has_column(const Strings& row, std::string_view heading) {
  return column_named(row, heading) < row.size();
}

/// Either decimal sign; neither system writes thousands apart.
std::optional<double> number_in(const std::string& cell) {
  return parse_number(replace_all(trim(cell), ",", "."));
}

/// "7" for "Participant 7", in any language.
std::string participant_in(std::string_view cell) {
  cell = trim(cell);
  const size_t last = cell.find_last_not_of("0123456789");
  return last == std::string_view::npos ? "" : std::string(cell.substr(last + 1));
}

/// Drops any title above the heading. Moodle's headings are in the teacher's language, so its
/// worksheet may be known only by the participant in the next row.
std::optional<Layout> find_heading(std::vector<Strings>& rows) {
  constexpr size_t kFewestColumns = 4;
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (filled_cells(*row) < kFewestColumns) continue;
    const bool is_canvas =
        has_column(*row, "ID") && (has_column(*row, "Student") || has_column(*row, "LastName"));
    const bool is_moodle = has_column(*row, "Identifier") ||
                           (row + 1 != rows.end() && !participant_in(row[1][0]).empty());
    if (!is_canvas && !is_moodle) continue;
    rows.erase(rows.begin(), row);
    return is_canvas ? Layout::kCanvas : Layout::kMoodle;
  }
  return std::nullopt;
}

/// "Lab 2" for Canvas's "Lab 2 (1234)"; empty for a column that is no assignment's.
std::string assignment_in(std::string_view heading) {
  heading = trim(heading);
  const size_t at = heading.rfind(" (");
  const bool has_id = at != std::string_view::npos && heading.ends_with(')') &&
                      is_number(heading.substr(at + 2, heading.size() - at - 3));
  return std::string(has_id ? heading.substr(0, at) : "");
}

}  // namespace

Roster::Roster(const fs::path& file, const std::string& column, const Strings& problems,
               const Notify& warn)
    : file_(file) {
  const std::string bytes = read_file(file, 64 * kMiB), text = clean_text(bytes);
  const auto check_size = [&](size_t cells) {
    constexpr size_t kMaxCells = 4'000'000;
    if (cells > kMaxCells) throw Error("{} has more than {} cells, the limit", file_, kMaxCells);
  };
  check_size(static_cast<size_t>(std::ranges::count_if(
      text, [](char byte) { return contains(std::string_view(",;\t\n"), byte); })));
  has_byte_order_mark_ = bytes.starts_with(kByteOrderMark);
  for (const unsigned char separator : std::array<unsigned char, 3>{',', ';', '\t'}) {
    std::vector<Strings> rows = parse_csv(text, separator);
    const auto layout = find_heading(rows);
    if (!layout || (!rows_.empty() && rows[0].size() <= rows_[0].size())) continue;
    layout_ = *layout;
    rows_ = std::move(rows);
  }
  if (rows_.empty()) {
    throw Error("{} is neither Moodle's grading worksheet nor Canvas's grade export, as whole CSV",
                file_);
  }
  check_size(rows_.size() * rows_[0].size());
  for (Strings& row : rows_) row.resize(std::max(row.size(), rows_[0].size()));
  if (layout_ == Layout::kCanvas) {
    read_canvas(column, problems);
  } else if (column.empty()) {
    read_moodle();
  } else {
    throw Error("--column is for Canvas, but {} is Moodle's worksheet", file_);
  }
  if (members_.empty()) throw Error("{} lists no student", file_);
  if (!is_utf8(text)) {
    warn(file_ + " is not UTF-8, so some names may look wrong; save it as \"CSV UTF-8\"");
  }
  for (size_t row = 1; row < rows_.size(); ++row) {
    const std::string_view first = trim(rows_[row][0]);
    if (std::ranges::count(members_, row, &Member::row) > 0 || first.empty()) continue;
    if (first != "Points Possible") warn(fmt::format("{}: the row \"{}\" has no id", file_, first));
  }
}

// The grade stands before its maximum, which is the last column with one number throughout.
void Roster::read_moodle() {
  const Strings& heading = rows_[0];
  const auto column_or = [&](const char* name, size_t usual) {
    return has_column(heading, name) ? column_named(heading, name) : usual;
  };
  const size_t id = column_or("Identifier", 0), name = column_or("Full name", 1);
  std::vector<size_t> students;
  for (size_t row = 1; row < rows_.size(); ++row) {
    if (!participant_in(rows_[row][id]).empty()) students.push_back(row);
  }
  if (students.empty()) return;
  const auto is_constant = [&](size_t at) {
    const auto first = number_in(rows_[students[0]][at]);
    return first > 0 && std::ranges::all_of(students, [&](size_t row) {
             return number_in(rows_[row][at]) == first;
           });
  };
  size_t most = heading.size() - 1;
  while (most > 2 && !is_constant(most)) --most;
  most = column_or("Maximum grade", most);
  if (most < 2 || !is_constant(most) || has_column(heading, "Scale")) {
    throw Error("{} needs one maximum grade in all rows; a scale cannot be filled in", file_);
  }
  grade_column_ = column_or("Grade", most - 1);
  maximum_ = number_in(rows_[students[0]][most]).value_or(0);
  for (const size_t row : students) {
    const Strings& cells = rows_[row];
    // With anonymous marking, the status follows the identifier.
    const size_t status = column_or("Status", id);
    add_member(row, cells[status == name ? id : name], participant_in(cells[id]), grade_column_);
    members_.back().late = contains(name_words(cells[status]), "late");
  }
}

void Roster::read_canvas(const std::string& column, const Strings& problems) {
  const Strings& heading = rows_[0];
  Strings all, named;
  for (const std::string& cell : heading) {
    const std::string title = assignment_in(cell);
    if (title.empty()) continue;
    all.push_back(cell);
    const auto is_mentioned = [&](const std::string& problem) { return mentions(title, problem); };
    if (column.empty() ? std::ranges::any_of(problems, is_mentioned)
                       : title == column || cell == column) {
      named.push_back(cell);
    }
  }
  if (all.empty()) throw Error("{} has no assignment, such as \"Lab 2 (1234)\"", file_);
  if (all.size() == 1 && column.empty()) named = all;
  if (named.size() != 1) {
    throw Error("say with --column which assignment of {} gets the grades: {}", file_,
                list_some(all, 40));
  }
  grade_column_ = column_named(heading, named[0]);

  const size_t id = column_named(heading, "ID"), name = column_named(heading, "Student");
  const size_t last = column_named(heading, "LastName"), first = column_named(heading, "FirstName");
  for (size_t row = 1; row < rows_.size(); ++row) {
    const Strings& cells = rows_[row];
    const std::string number(trim(cells[id]));
    if (has_column(cells, "Points Possible"))
      maximum_ = number_in(cells[grade_column_]).value_or(0);
    if (number.empty()) continue;
    const std::string student =
        name < heading.size() ? cells[name]
                              : cells[last] + (first < heading.size() ? ", " + cells[first] : "");
    if (!is_number(number)) {
      throw Error("{}: the ID of \"{}\" is \"{}\", which is no whole number; export it again",
                  file_, student, number);
    }
    add_member(row, student, number, column_named(heading, "Section"));
  }
  if (maximum_ <= 0) throw Error("{} gives no Points Possible for {}", file_, named[0]);
}

void Roster::add_member(size_t row, const std::string& name, const std::string& id,
                        size_t aliases_end) {
  if (std::ranges::count(members_, id, &Member::id) > 0) {
    throw Error("{} has two rows with the id {}", file_, id);
  }
  Member member{row, name, id, false, std::string(trim(rows_[row][grade_column_]))};
  for (size_t at = 1; at < aliases_end; ++at) {
    const std::string& cell = rows_[row][at];
    member.aliases.push_back(name_key(cell));
    member.aliases.push_back(name_key(cell.substr(0, cell.find('@'))));
  }
  members_.push_back(std::move(member));
}

std::vector<size_t> Roster::members_for(const HandIn& hand_in,
                                        const std::string& shared_start) const {
  const std::string key = name_key(hand_in.name),
                    short_key = name_key(hand_in.name.substr(shared_start.size()));
  std::vector<size_t> by_id, by_name, team;
  for (size_t i = 0; i < members_.size(); ++i) {
    const Member& member = members_[i];
    const std::string own = name_key(member.name);
    if (member.id == hand_in.id && hand_in.layout == layout_) {
      if (key == own) return {i};
      by_id.push_back(i);
    }
    if (key != own && contains(member.aliases, key) && !key.empty()) team.push_back(i);
    for (const std::string& name : {key, short_key}) {
      const bool is_called_so = !name.empty() && (name == own || contains(member.aliases, name));
      if (is_called_so && !contains(by_name, i)) by_name.push_back(i);
    }
  }
  if (by_name.size() != 1) by_name.clear();
  if (hand_in.layout != layout_) return by_name;
  // A team's id is no participant's, though it may equal one.
  return layout_ == Layout::kMoodle && !team.empty() ? team : by_id;
}

std::vector<const HandIn*> Roster::match(const std::vector<HandIn>& hand_ins) const {
  // GitHub Classroom names each folder ASSIGNMENT-LOGIN.
  std::string start = hand_ins[0].name;
  for (const HandIn& hand_in : hand_ins) {
    start.erase(std::ranges::mismatch(start, hand_in.name).in1, start.end());
  }
  start.resize(start.rfind('-') + 1);

  std::vector<const HandIn*> matched(members_.size());
  for (const HandIn& hand_in : hand_ins) {
    for (const size_t member : members_for(hand_in, start)) {
      // Of two for one member, the system's own counts.
      if (!matched[member] || hand_in.layout == layout_) matched[member] = &hand_in;
    }
  }
  if (std::ranges::count(matched, nullptr) == std::ssize(matched)) {
    throw Error("no hand-in is by anyone in {}; is it this assignment's?", file_);
  }
  return matched;
}

// Commas and a decimal point, which both systems take in any language.
std::string Roster::filled(const std::vector<std::optional<double>>& shares) const {
  std::vector<Strings> rows = rows_;
  for (size_t i = 0; i < members_.size(); ++i) {
    if (const auto& share = shares[i]) {
      rows[members_[i].row][grade_column_] =
          fmt::format("{:.2f}", std::min(*share, 1.0) * maximum_);
    }
  }
  std::string text(has_byte_order_mark_ ? kByteOrderMark : "");
  for (Strings& row : rows) {
    for (std::string& cell : row) {
      if (cell.find_first_of(",;\"\n") == std::string::npos) continue;
      cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
    }
    text += join(row, ",") + "\r\n";
  }
  return text;
}

}  // namespace judge::grade
