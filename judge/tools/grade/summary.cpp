// Writes what the teacher reads in the terminal.

#include "harness/view/table.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/gradebook.hpp"

namespace judge::grade {
namespace {

std::string headed(const std::string& heading, const std::string& lines, const Console& console) {
  if (lines.empty()) return "";
  return "\n" + console.paint(Style::kBold, heading) + "\n" + indented(lines, "  ");
}

std::string student_table(const Gradebook& book, const Console& console) {
  constexpr size_t kWidestName = 32;
  std::vector<Strings> rows{{"student", "late", "total"}};
  for (const Problem& problem : book.problems) rows[0].push_back(printable_line(problem.name));
  rows[0].emplace_back("file");
  for (const Student& student : book.students) {
    const std::string name(cut_at_column(student.label, kWidestName));
    Strings row{name == student.label ? name : name + "…", student.late ? "yes" : "",
                format_score(student.total)};
    Strings files;
    for (const Grade& grade : student.grades) {
      row.push_back(grade.verdict);
      if (!grade.files.empty()) files.push_back(grade.files[0]);
    }
    row.push_back(join(files, ", "));
    rows.push_back(std::move(row));
  }
  return columns(rows, "llr" + std::string(book.problems.size(), 'v') + "l", console);
}

std::string group_lines(const std::vector<Likeness>& groups, const Gradebook& book) {
  std::string lines;
  for (const Likeness& group : groups) {
    if (book.problems.size() > 1) lines += printable_line(group.problem) + ": ";
    lines += group.description + "\n";
    if (!group.example.empty()) lines += "  for example, " + group.example + "\n";
    lines += "  " + join(group.students, "; ") + "\n";
  }
  return lines;
}

}  // namespace

std::string summary_of(const Gradebook& book, const Console& console) {
  std::string doubts, remarks;
  for (const Student& student : book.students) {
    for (const std::string& remark : student.remarks)
      remarks += student.label + ": " + remark + "\n";
    for (const auto& [reason, remedy] : student.doubts) {
      doubts += fmt::format("{}: {}\n  what to do: {}\n", student.label, reason, remedy);
    }
    if (student.total || !student.judged_total) continue;
    doubts += fmt::format("  score so far: {} of {}\n", format_score(student.judged_total),
                          format_score(book.maximum()));
  }
  std::string text = student_table(book, console) +
                     headed("Identical sources", group_lines(book.identical, book), console) +
                     headed("What the class got wrong", group_lines(book.alike, book), console) +
                     headed("Remarks", remarks, console) + headed("No grade yet", doubts, console) +
                     "\n" + book.headline() + "\n";
  if (!book.last) return text;
  const Strings changes = changed_grades(book);
  if (changes.empty()) return text + "No grade changed.\n";
  return text + headed("Changed grades", join(changes, "\n") + "\n", console) + "\n";
}

}  // namespace judge::grade
