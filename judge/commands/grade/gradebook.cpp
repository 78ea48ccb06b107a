#include "commands/grade/gradebook.hpp"

#include <algorithm>
#include <set>

#include "commands/grade/names.hpp"
#include "report/documents.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

const CaseResult* unjudged_case(const Result& result) {
  const auto found = std::ranges::find_if(result.cases, [](const CaseResult& test) {
    return !test.advisory && (test.verdict == Verdict::kJE || test.verdict == Verdict::kUnchecked);
  });
  return found == result.cases.end() ? nullptr : &*found;
}

/// One that Windows and macOS can hold too, and that no command takes for a flag.
std::string file_stem_for(const Student& student) {
  constexpr size_t kLongestName = 120;
  std::string stem(cut_at_character(student.name, kLongestName));
  if (!student.id.empty()) stem += "_" + student.id.substr(0, kLongestName / 2);
  std::ranges::replace_if(
      stem, [](char byte) { return contains(std::string_view("/\\:*?\"<>|"), byte); }, '_');
  return stem.empty() || stem[0] == '.' || stem[0] == '-' ? "_" + stem : stem;
}

/// `text`, with a number if an earlier one would pass for it.
std::string made_unique(const std::string& text, std::set<std::string>& taken) {
  const auto is_taken = [&](const std::string& name) { return !taken.insert(folded(name)).second; };
  return free_name(text, is_taken, "{} ({})");
}

}  // namespace

const Work* Student::work(size_t problem) const {
  return hand_in && !hand_in->works[problem].files.empty() ? &hand_in->works[problem] : nullptr;
}

std::string Student::verdict(size_t problem) const {
  if (!work(problem)) return "MISSING";
  const Result& result = work(problem)->result;
  const CaseResult* const unjudged = unjudged_case(result);
  return std::string(name_of(unjudged ? unjudged->verdict : verdict_of(result)));
}

std::optional<double> Student::score(size_t problem) const {
  if (!work(problem)) return 0;
  const Result& result = work(problem)->result;
  if (unjudged_case(result)) return std::nullopt;
  if (const auto points = score_of(result)) return points->earned;
  double passed = 0, counted = 0;
  for (const CaseResult& test : result.cases) {
    counted += !test.advisory;
    passed += !test.advisory && test.verdict == Verdict::kAC;
  }
  return 100 * passed / counted;
}

std::string Student::files(size_t problem) const {
  return work(problem) ? join(work(problem)->files, ", ") : "";
}

double Gradebook::maximum() const {
  double sum = 0;
  for (const Problem& problem : problems) sum += maximum_of(problem);
  return sum;
}

std::optional<double> Gradebook::total(const Student& student) const {
  double sum = 0;
  for (size_t problem = 0; problem < problems.size(); ++problem) {
    const auto score = student.score(problem);
    if (!score) return std::nullopt;
    sum += *score;
  }
  return sum;
}

Strings Gradebook::notes(const Student& student) const {
  Strings lines = student.hand_in ? student.hand_in->notes : Strings{};
  if (roster && !student.member) lines.emplace_back("matches nobody on the roster");
  if (student.member && keeps_grade(student)) {
    lines.push_back(fmt::format("roster.csv keeps the grade \"{}\"", student.member->grade));
  }
  for (size_t problem = 0; problem < problems.size(); ++problem) {
    const Work* const work = student.work(problem);
    if (const CaseResult* test = work ? unjudged_case(work->result) : nullptr) {
      lines.push_back(fmt::format("{}: no grade, since case {} is {}: {}", problems[problem].name,
                                  test->name, name_of(test->verdict), test->message));
    }
  }
  for (std::string& line : lines) line = readable_name(line);
  return lines;
}

bool keeps_grade(const Student& student) {
  const std::string& grade = student.member->grade;
  return student.hand_in ? grade == "EX" || grade == "N/A" : !grade.empty();
}

double maximum_of(const Problem& problem) {
  double points = problem.groups.empty() ? 100 : 0;
  for (const Group& group : problem.groups) points += group.points;
  return points;
}

std::string format_score(std::optional<double> score) { return score ? format_points(*score) : ""; }

std::vector<Student> enrol(const std::vector<HandIn>& hand_ins, const Roster* roster) {
  std::vector<Student> students;
  const auto matched = roster ? roster->match(hand_ins) : std::vector<const HandIn*>();
  for (size_t i = 0; roster && i < matched.size(); ++i) {
    const Roster::Member& member = roster->members()[i];
    const HandIn* const hand_in = matched[i];
    // A roster that is not UTF-8 spoils names that the download has right.
    std::string name = readable_name(member.name);
    if (hand_in && (name.empty() || name.find("\\x") != std::string::npos)) {
      name = hand_in->name;
    }
    students.push_back(
        {name, member.id, hand_in && (hand_in->late || member.late), hand_in, &member});
  }
  for (const HandIn& hand_in : hand_ins) {
    if (!contains(matched, &hand_in)) {
      students.push_back({hand_in.name, hand_in.id, hand_in.late, &hand_in});
    }
  }
  std::set<std::string> labels, stems;
  for (Student& student : students) {
    const bool has_namesake = std::ranges::count(students, student.name, &Student::name) > 1;
    student.label = made_unique(
        has_namesake && !student.id.empty() ? student.name + " #" + student.id : student.name,
        labels);
    student.feedback_file = "feedback/" + made_unique(file_stem_for(student), stems) + ".txt";
  }
  return students;
}

}  // namespace judge::grade
