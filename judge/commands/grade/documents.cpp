// The files that are for the teacher alone.

#include "report/documents.hpp"

#include <nlohmann/json.hpp>

#include "commands/grade/gradebook.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

Json json_score(std::optional<double> score) { return score ? json_number(*score) : Json(); }

Json likeness_json(const std::vector<Likeness>& groups) {
  Json json = Json::array();
  for (const Likeness& group : groups) {
    Json& entry = json.emplace_back();
    entry["problem"] = group.problem;
    entry["description"] = group.description;
    entry["students"] = group.students;
    set_unless_empty(entry, "example", group.example);
  }
  return json;
}

Json student_json(const Gradebook& book, const Student& student, bool with_sources) {
  constexpr size_t kMostLines = 2000, kLongestLine = 400;
  Json json;
  json["name"] = student.name;
  json["id"] = student.id;
  json["label"] = student.label;
  json["hand_in"] = student.hand_in ? student.hand_in->name : "";
  json["late"] = student.late;
  json["total"] = json_score(book.total(student));
  json["feedback"] = student.feedback_file;
  json["notes"] = book.notes(student);
  if (book.cells.contains(&student) && book.cells.at(&student).was_own) {
    json["replaced_grade"] = student.member->grade;
  }
  for (size_t index = 0; index < book.problems.size(); ++index) {
    const Work* const work = student.work(index);
    Json& grade = json["grades"].emplace_back();
    grade["problem"] = book.problems[index].name;
    grade["score"] = json_score(book.score(student, index));
    grade["max_score"] = json_number(book.maxima[index]);
    grade["verdict"] = student.verdict(index);
    grade["files"] = work ? work->files : Strings{};
    if (!work || !with_sources) continue;
    for (const std::string& text : work->texts) {
      grade["sources"].push_back(excerpt(text, kMostLines, kLongestLine));
    }
  }
  return json;
}

/// The results, each named for its student, and the keys that describe the class.
std::string class_json(const Gradebook& book, Json keys, bool for_page) {
  std::vector<Result> results;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    for (const Student& student : book.students) {
      if (const Work* work = student.work(index)) {
        results.push_back(work->result);
        results.back().solution = student.label + (for_page ? "" : "/" + work->files[0]);
      }
    }
  }
  keys["max_total"] = json_number(book.maximum());
  for (const Student& student : book.students) {
    keys["students"].push_back(student_json(book, student, for_page));
  }
  keys["alike"] = likeness_json(book.alike);
  keys["identical"] = likeness_json(book.identical);
  std::string text = to_json(results);
  text.resize(text.rfind('}'));  // Reopens the object.
  return text + ",\n" + compact_json(keys).substr(1) + "\n";
}

}  // namespace

std::string grades_csv(const Gradebook& book) {
  // Without the byte-order mark, Excel takes UTF-8 for the system's code page.
  std::string text = "\xEF\xBB\xBFstudent,id,late,total";
  for (const Problem& problem : book.problems) {
    for (const char* ending : {"", " verdict", " file"}) {
      text += "," + csv_cell(printable_line(problem.name) + ending);
    }
  }
  for (const Student& student : book.students) {
    text += fmt::format("\r\n{},{},{},{}", csv_cell(student.name), csv_cell(student.id),
                        student.late ? "yes" : "", format_score(book.total(student)));
    for (size_t index = 0; index < book.problems.size(); ++index) {
      text += fmt::format(",{},{},{}", format_score(book.score(student, index)),
                          student.verdict(index), csv_cell(student.files(index)));
    }
  }
  return text + "\r\n";
}

std::string filled_roster(const Gradebook& book) {
  std::vector<std::optional<std::string>> grades;
  for (const Student& student : book.students) {
    if (student.member) grades.push_back(book.cells.at(&student).grade);
  }
  return book.roster->filled(grades);
}

std::string class_page(const Gradebook& book) {
  return page_of(class_json(book, {{"headline", book.headline()}}, true));
}

std::string class_results(const Gradebook& book, const Json& more) {
  return class_json(book, more, false);
}

}  // namespace judge::grade
