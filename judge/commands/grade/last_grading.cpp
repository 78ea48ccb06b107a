#include "commands/grade/last_grading.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "report/documents.hpp"
#include "support/printable.hpp"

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

/// What may tell a student from one grading to the next, the surest first: a roster may have given
/// a hand-in a name and an id since, or taken them away.
using Keys = std::array<std::string, 3>;

Keys keys_of(const std::string& name, const std::string& id, const std::string& hand_in) {
  return {name + "\n" + id, id, hand_in};
}

/// A roster's grades have two decimals.
bool is_same_grade(std::optional<double> a, std::optional<double> b) {
  return a && b && std::abs(*a - *b) < 0.0051;
}

std::string total_in_words(std::optional<double> total) {
  return total ? format_points(*total) : "no grade";
}

}  // namespace

LastGrading::LastGrading(const std::optional<JsonValue>& results, const Gradebook& book)
    : book_(book) {
  if (!results) return;
  maximum_ = saved_number(*results, "max_total");
  for (const JsonValue& result : results->at("results").elements()) {
    results_.emplace(std::pair(saved_text(result, "problem"), saved_text(result, "solution")),
                     result);
  }
  gone_ = results->at("students").elements();
  for (size_t key = 0; key < Keys().size(); ++key) {
    std::multimap<std::string, const Student*> unpaired;
    for (const Student& student : book.students) {
      const Keys keys =
          keys_of(student.name, student.id, student.hand_in ? student.hand_in->name : "");
      if (!saved_.contains(&student) && !keys[key].empty()) unpaired.emplace(keys[key], &student);
    }
    for (const JsonValue& saved : std::exchange(gone_, {})) {
      const std::string wanted = keys_of(saved_text(saved, "name"), saved_text(saved, "id"),
                                         saved_text(saved, "hand_in"))[key];
      if (unpaired.contains(wanted)) {
        saved_.emplace(unpaired.extract(unpaired.lower_bound(wanted)).mapped(), saved);
      } else {
        gone_.push_back(saved);
      }
    }
  }
}

Strings LastGrading::reasons_for(const Student& student, const JsonValue& saved) const {
  if (!book_.total(student)) return {"see \"Have a look\""};
  std::map<std::string, JsonValue> grades;
  for (const JsonValue& grade : saved.at("grades").elements()) {
    grades.emplace(saved_text(grade, "problem"), grade);
  }
  Strings reasons;
  for (size_t index = 0; index < book_.problems.size(); ++index) {
    const std::string& problem = book_.problems[index].name;
    const auto say = [&](std::string_view how) {
      reasons.push_back(fmt::format(fmt::runtime(how), problem));
    };
    const auto grade = grades.extract(problem);
    if (!grade) {
      say("{} was added");
      continue;
    }
    if (saved_number(grade.mapped(), "score") == book_.score(student, index)) continue;
    const Strings files = grade.mapped().at("files").strings();
    const auto before = results_.find(
        {problem, saved_text(saved, "label") + "/" + (files.empty() ? "" : files[0])});
    const Work* const work = student.work(index);
    if (before == results_.end() || !work) {
      if (work || !files.empty()) say(work ? "the code for {} is new" : "the code for {} is gone");
      continue;
    }
    const size_t known = reasons.size();
    if (saved_text(before->second, "solution_hash") != work->result.solution_hash) {
      say("the code for {} changed");
    }
    if (saved_text(before->second, "problem_fingerprint") != work->result.problem_fingerprint) {
      say("the problem {} changed");
    }
    if (saved_number(grade.mapped(), "max_score").value_or(maximum_of(book_.problems[index])) !=
        book_.maxima[index]) {
      say("the weight of {} changed");
    }
    if (reasons.size() == known) say("the same code got other verdicts on the same cases of {}");
  }
  for (const auto& [problem, grade] : grades) reasons.push_back(problem + " was left out");
  if (reasons.empty()) reasons.emplace_back("the doubt is settled");
  return reasons;
}

std::optional<Strings> LastGrading::changes() const {
  if (!maximum_) return std::nullopt;
  Strings lines;
  for (const Student& student : book_.students) {
    const std::string now = total_in_words(book_.total(student));
    if (!saved_.contains(&student)) {
      lines.push_back(fmt::format("{}: new -> {}", student.label, now));
      continue;
    }
    const JsonValue& saved = saved_.at(&student);
    const std::string then = total_in_words(saved_number(saved, "total"));
    if (now == then) continue;
    lines.push_back(fmt::format("{}: {} -> {}\n  {}", student.label, then, now,
                                printable_line(join(reasons_for(student, saved), "; "))));
  }
  for (const JsonValue& saved : gone_) {
    lines.push_back(fmt::format("{}: {} -> gone", printable_line(saved_text(saved, "label")),
                                total_in_words(saved_number(saved, "total"))));
  }
  return lines;
}

// The grade that the last grading replaced counts too, so that grading twice from one worksheet
// gives the same twice.
bool LastGrading::wrote_grade_of(const Student& student) const {
  if (!maximum_ || !saved_.contains(&student)) return false;
  const JsonValue& saved = saved_.at(&student);
  const auto grade = number_in(student.member->grade), total = saved_number(saved, "total");
  const double scale = book_.roster->maximum.value_or(*maximum_) / *maximum_;
  return (total && is_same_grade(grade, *total * scale)) ||
         is_same_grade(grade, number_in(saved_text(saved, "replaced_grade")));
}

RosterCell LastGrading::roster_cell(const Student& student, bool keep_edits) const {
  const std::string& old = student.member->grade;
  const bool is_own = wrote_grade_of(student);
  const std::string keeps = fmt::format("roster.csv keeps the grade \"{}\"", old);
  const auto total = book_.total(student);
  if (!total) {
    if (!is_own) return {.note = old.empty() ? "" : keeps};
    return {"", fmt::format("the judge's earlier grade, {}, no longer holds", old), true};
  }
  const double maximum = book_.maximum();
  const double points = *total / maximum * book_.roster->maximum.value_or(maximum);
  const std::string grade = fmt::format("{:.2f}", points);
  if (old.empty() || is_same_grade(number_in(old), points)) return {grade, "", is_own};
  // Canvas marks an excused student so.
  if (!student.hand_in || old == "EX" || old == "N/A") return {.note = keeps, .was_own = is_own};
  if (is_own) return {grade, "", true};
  if (keep_edits) return {.note = keeps + "; the judge gives " + grade};
  return {grade, fmt::format("roster.csv has {} in place of \"{}\"; --keep-edits keeps such grades",
                             grade, old)};
}

}  // namespace judge::grade
