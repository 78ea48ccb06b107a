// Writes the files that are only for the teacher.

#include <nlohmann/json.hpp>

#include "harness/view/json.hpp"
#include "lib/support/clean_text.hpp"
#include "lib/support/hash.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/gradebook.hpp"
#include "tools/shared/documents/csv_cell.hpp"
#include "tools/shared/documents/page.hpp"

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

Json student_json(const Student& student, bool with_sources) {
  constexpr size_t kMostLines = 2000, kLongestLine = 400;
  Json json;
  json["name"] = student.name;
  json["id"] = student.id;
  json["label"] = student.label;
  json["hand_in"] = student.hand_in_name();
  json["late"] = student.late;
  json["total"] = json_score(student.total);
  json["judged_total"] = json_score(student.judged_total);
  json["feedback"] = student.feedback_file;
  json["notes"] = json["remarks"] = student.remarks;
  json["no_grade"] = Json::array();
  for (const auto& [reason, remedy] : student.doubts) {
    json["no_grade"].push_back({{"reason", reason}, {"remedy", remedy}});
    json["notes"].push_back(fmt::format("no grade: {}; {}", reason, remedy));
  }
  if (student.is_kept) json["kept"] = true;
  if (student.has_judges_grade) json["replaced_grade"] = student.member->grade;
  for (const Grade& grade : student.grades) {
    Json& entry = json["grades"].emplace_back();
    entry["problem"] = grade.problem.name;
    entry["score"] = json_score(grade.score);
    entry["judged_score"] = json_score(grade.judged_score);
    entry["max_score"] = json_number(grade.maximum);
    entry["own_max_score"] = json_number(maximum_of(grade.problem));
    entry["verdict"] = grade.verdict;
    entry["files"] = grade.files;
    if (grade.work && !grade.work->also_judged.empty())
      entry["also_judged"] = grade.work->also_judged;
    if (!grade.work || !with_sources) continue;
    for (const std::string& text : grade.work->texts) {
      entry["sources"].push_back(excerpt(text, kMostLines, kLongestLine));
    }
  }
  return json;
}

/// Returns the results, each named after its student, followed by `keys` and those of the class.
std::string class_json(const Gradebook& book, Json keys, bool for_page) {
  std::vector<Result> results;
  Strings kept_results;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    for (const Student& student : book.students) {
      const Grade& grade = student.grades[index];
      if (grade.files.empty()) continue;
      const std::string name = student.label + (for_page ? "" : "/" + grade.files[0]);
      if (grade.work) {
        results.emplace_back(grade.work->result).solution = name;
      } else if (const auto earlier = earlier_result(book, student, grade.problem.name)) {
        Json result = earlier->json();
        result["solution"] = name;
        kept_results.push_back(compact_json(result));
      }
    }
  }
  keys["max_total"] = json_number(book.maximum());
  for (const Student& student : book.students) {
    keys["students"].push_back(student_json(student, for_page));
  }
  keys["alike"] = likeness_json(book.alike);
  keys["identical"] = likeness_json(book.identical);
  std::string text = to_json(results);
  text.resize(text.rfind(']'));  // This reopens the list of results.
  if (!results.empty() && !kept_results.empty()) text += ",";
  return text + join(kept_results, ",\n") + "],\n" + compact_json(keys).substr(1) + "\n";
}

}  // namespace

std::string grades_csv(const Gradebook& book) {
  // Without the byte-order mark, Excel takes UTF-8 for the system's code page.
  std::string text = std::string(kUtf8Mark) + "student,id,late,total";
  for (const Problem& problem : book.problems) {
    for (const char* suffix : {"", " verdict", " file"}) {
      text += "," + csv_cell(printable_line(problem.name) + suffix);
    }
  }
  for (const Student& student : book.students) {
    text += fmt::format("\r\n{},{},{},{}", csv_cell(student.name), csv_cell(student.id),
                        student.late ? "yes" : "", format_score(student.total));
    for (const Grade& grade : student.grades) {
      text += fmt::format(",{},{},{}", format_score(grade.score), csv_cell(grade.verdict),
                          csv_cell(join(grade.files, ", ")));
    }
  }
  return text + "\r\n";
}

std::string class_page(const Gradebook& book) {
  return page_of(class_json(book, {{"headline", book.headline()}}, true));
}

std::string class_results(const Gradebook& book, const OutFiles& written) {
  Json keys;
  for (const auto& [name, text] : written) {
    keys["written"].push_back({{"file", name}, {"hash", hash_of(text)}});
  }
  return class_json(book, keys, false);
}

}  // namespace judge::grade
