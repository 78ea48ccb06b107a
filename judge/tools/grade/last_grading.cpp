// Compares with the last grading: who keeps a grade, what changed, and which grades in the roster
// are the teacher's own.

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "lib/support/printable.hpp"
#include "tools/grade/gradebook.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

std::optional<double> saved_number(const JsonValue& object, const std::string& key) {
  const auto value = object.find(key);
  return value && value->is_number() ? std::optional(value->json().get<double>()) : std::nullopt;
}

std::string saved_text(const JsonValue& object, const std::string& key) {
  std::string text;
  object.read(key, text);
  return text;
}

/// A roster's grades have two decimals.
bool is_same_grade(std::optional<double> a, std::optional<double> b) {
  return a && b && std::abs(*a - *b) < 0.0051;
}

/// Gives each student their `earlier` entry, and returns the entries that are left over.
std::vector<JsonValue> pair_up(std::vector<Student>& students, std::vector<JsonValue> saved) {
  // The surest key is tried first. A roster may have given a hand-in a name and an id since the
  // last grading, or taken them away.
  using Keys = std::array<std::string, 3>;
  const auto keys_of = [](const std::string& name, const std::string& id,
                          const std::string& hand_in) {
    return Keys{name + "\n" + id, id, hand_in};
  };
  for (size_t key = 0; key < Keys().size(); ++key) {
    std::multimap<std::string, Student*> unpaired;
    for (Student& student : students) {
      const Keys keys = keys_of(student.name, student.id, student.hand_in_name());
      if (!student.earlier && !keys[key].empty()) unpaired.emplace(keys[key], &student);
    }
    for (const JsonValue& entry : std::exchange(saved, {})) {
      const std::string wanted = keys_of(saved_text(entry, "name"), saved_text(entry, "id"),
                                         saved_text(entry, "hand_in"))[key];
      if (unpaired.contains(wanted)) {
        unpaired.extract(unpaired.lower_bound(wanted)).mapped()->earlier = entry;
      } else {
        saved.push_back(entry);
      }
    }
  }
  return saved;
}

/// Returns the student's entries of the last grading by problem.
std::map<std::string, JsonValue> earlier_grades(const Student& student) {
  std::map<std::string, JsonValue> grades;
  for (const JsonValue& grade : student.earlier->at("grades").elements()) {
    grades.emplace(saved_text(grade, "problem"), grade);
  }
  return grades;
}

bool has_same_weight(const JsonValue& saved, const Grade& now) {
  return saved_number(saved, "max_score").value_or(maximum_of(now.problem)) == now.maximum;
}

Strings reasons_for_change(const Gradebook& book, const Student& student) {
  if (!student.total) return {"see \"No grade yet\""};
  if (student.is_kept) return {"this grade comes from the roster"};
  auto grades = earlier_grades(student);
  Strings reasons;
  for (const Grade& now : student.grades) {
    const std::string& problem = now.problem.name;
    const auto say_if = [&](bool holds, std::string_view how) {
      if (holds) reasons.push_back(fmt::format(fmt::runtime(how), problem));
    };
    const auto grade = grades.extract(problem);
    say_if(!grade, "{} was added");
    if (!grade || format_score(saved_number(grade.mapped(), "score")) == format_score(now.score))
      continue;
    const auto before = earlier_result(book, student, problem);
    say_if(now.work && !before, "the code for {} is new");
    say_if(!now.work && before, "the code for {} is gone");
    if (!now.work || !before) continue;
    const size_t known = reasons.size();
    say_if(saved_text(*before, "solution_hash") != now.work->result.solution_hash,
           "the code for {} changed");
    say_if(saved_text(*before, "problem_fingerprint") != now.work->result.problem_fingerprint,
           "the problem {} changed");
    say_if(!has_same_weight(grade.mapped(), now), "the points of {} changed");
    say_if(reasons.size() == known && saved_number(grade.mapped(), "score"),
           "the same code got different verdicts on the same test cases of {}");
  }
  for (const auto& [problem, grade] : grades)
    reasons.push_back(problem + " was not graded this time");
  if (reasons.empty()) reasons.emplace_back("the reason for giving no grade is gone");
  return reasons;
}

/// Writes the student's grade into the roster. Returns a remark for the teacher, or an empty
/// string.
std::string fill_cell(Roster& roster, const Student& student, double maximum, bool keep_edits) {
  const std::string& old = student.member->grade;
  std::string keeps = fmt::format("roster.csv keeps the grade \"{}\"", old);
  if (!student.total) {
    if (!student.has_judges_grade) return old.empty() ? "" : keeps;
    roster.set_grade(*student.member, "");
    return fmt::format("the judge's earlier grade, {}, was removed from roster.csv", old);
  }
  if (!student.hand_in && !old.empty() && !student.has_judges_grade && number_in(old) != 0)
    return keeps;
  const double points = *student.total / maximum * roster.maximum.value_or(maximum);
  const std::string grade = fmt::format("{:.2f}", points);
  if (old == "EX" || old == "N/A") return keeps;  // Canvas marks an excused student so.
  const bool is_edit =
      !old.empty() && !is_same_grade(number_in(old), points) && !student.has_judges_grade;
  if (is_edit && (keep_edits || student.is_kept)) return keeps + "; the judge gives " + grade;
  roster.set_grade(*student.member, grade);
  if (!is_edit) return "";
  return fmt::format(
      "roster.csv has {} instead of \"{}\"; to keep grades that you entered, use --keep-edits",
      grade, old);
}

}  // namespace

std::string Student::hand_in_name() const {
  return hand_in ? hand_in->name : earlier ? saved_text(*earlier, "hand_in") : "";
}

void recall_students(Gradebook& book) {
  for (const JsonValue& result : book.last->at("results").elements()) {
    book.last_results.emplace(
        std::pair(saved_text(result, "problem"), saved_text(result, "solution")), result);
  }
  book.gone = pair_up(book.students, book.last->at("students").elements());
  // If the download lacks a student who has a grade, it adds to the class, as one of late work
  // does. Otherwise the teacher has only removed hand-ins that could not be graded.
  const auto has_grade = [](const JsonValue& entry) {
    return saved_number(entry, "total").has_value();
  };
  if (!book.roster && std::ranges::any_of(book.gone, has_grade)) {
    for (const JsonValue& entry : std::exchange(book.gone, {})) {
      Student& student = book.students.emplace_back();
      student.name = readable_name(saved_text(entry, "name"));
      student.id = readable_name(saved_text(entry, "id"));
      student.earlier = entry;
    }
  }
  const double maximum = saved_number(*book.last, "max_total").value_or(book.maximum());
  for (Student& student : book.students) {
    if (!student.member || !student.earlier) continue;
    const auto total = saved_number(*student.earlier, "total"),
               grade = number_in(student.member->grade);
    // A total without a hand-in is either 0 or was the teacher's own. The grade that the last
    // grading replaced counts too, so that grading twice from one worksheet gives the same result
    // twice.
    const bool was_judged =
        total && (total == 0 || !saved_text(*student.earlier, "hand_in").empty());
    student.has_judges_grade =
        (was_judged &&
         is_same_grade(grade, *total / maximum * book.roster->maximum.value_or(maximum))) ||
        is_same_grade(grade, number_in(saved_text(*student.earlier, "replaced_grade")));
  }
}

void keep_earlier_grade(const Gradebook& book, Student& student) {
  const auto total = student.earlier ? saved_number(*student.earlier, "total") : std::nullopt;
  const auto grades =
      student.earlier ? earlier_grades(student) : std::map<std::string, JsonValue>();
  const auto is_unchanged = [&](const Grade& now) {
    return grades.contains(now.problem.name) && has_same_weight(grades.at(now.problem.name), now);
  };
  const std::string cell = student.member && !student.has_judges_grade ? student.member->grade : "";
  // Someone whose folder is empty may have handed in nothing the last time too.
  const bool had_hand_in = student.hand_in ? total > 0 : !student.hand_in_name().empty();
  if (total && (had_hand_in || (!student.member && !student.hand_in)) &&
      grades.size() == student.grades.size() && std::ranges::all_of(student.grades, is_unchanged)) {
    student.total = total;
    student.earlier->read("late", student.late);
    student.remarks.emplace_back(
        "this student is not in this download, and keeps the earlier grade");
    for (Grade& grade : student.grades) {
      const JsonValue& saved = grades.at(grade.problem.name);
      grade.score = saved_number(saved, "score");
      grade.verdict = printable_line(saved_text(saved, "verdict"));
      for (const std::string& file : saved.at("files").strings())
        grade.files.push_back(readable_name(file));
    }
  } else if (const auto entered = number_in(cell); entered > 0 && !is_ambiguous_number(cell)) {
    student.total = *entered * book.maximum() / book.roster->maximum.value_or(book.maximum());
  } else if (had_hand_in && !total && student.earlier->find("no_grade")) {
    student.judged_total = saved_number(*student.earlier, "judged_total");
    for (const JsonValue& doubt : student.earlier->at("no_grade").elements()) {
      student.doubts.push_back(
          {saved_text(doubt, "reason"), printable_line(saved_text(doubt, "remedy"))});
    }
  } else if (had_hand_in || total > 0) {
    student.doubts.push_back(
        {"this download has no file from this student, and there is no earlier grade for the same "
         "problems and points",
         "grade a download that has this student's submission, or enter the grade yourself"});
  }
  student.is_kept = student.total.has_value();
}

std::optional<JsonValue> earlier_result(const Gradebook& book, const Student& student,
                                        const std::string& problem) {
  if (!student.earlier) return std::nullopt;
  const auto grades = earlier_grades(student);
  const Strings files =
      grades.contains(problem) ? grades.at(problem).at("files").strings() : Strings{};
  if (files.empty()) return std::nullopt;
  const std::string solution = saved_text(*student.earlier, "label") + "/" + files[0];
  const auto found = book.last_results.find({problem, solution});
  return found == book.last_results.end() ? std::nullopt : std::optional(found->second);
}

Strings changed_grades(const Gradebook& book) {
  const auto earlier_total = [](const JsonValue& saved) {
    return format_score(saved_number(saved, "total"), "no grade");
  };
  Strings lines;
  for (const Student& student : book.students) {
    const std::string now = format_score(student.total, "no grade");
    const std::string then =
        student.earlier ? earlier_total(*student.earlier) : "not listed before";
    if (now == then) continue;
    lines.push_back(fmt::format("{}: {} -> {}", student.label, then, now));
    if (student.earlier)
      lines.push_back("  " + printable_line(join(reasons_for_change(book, student), "; ")));
  }
  for (const JsonValue& saved : book.gone) {
    lines.push_back(fmt::format("{}: {} -> no longer listed",
                                printable_line(saved_text(saved, "label")), earlier_total(saved)));
  }
  return lines;
}

void fill_roster(Gradebook& book, bool keep_edits) {
  for (Student& student : book.students) {
    if (!student.member) continue;
    const std::string remark = fill_cell(*book.roster, student, book.maximum(), keep_edits);
    if (!remark.empty()) student.remarks.push_back(readable_name(remark));
  }
}

}  // namespace judge::grade
