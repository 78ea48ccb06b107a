#include "commands/grade/gradebook.hpp"

#include <algorithm>
#include <numeric>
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

/// Gives each text a number if an earlier one would pass for it.
class UniqueNames {
 public:
  std::string operator()(const std::string& text) {
    std::string name = text;
    for (size_t& count = counts_[folded(text)]; !taken_.insert(folded(name)).second;) {
      name = fmt::format("{} ({})", text, ++count + 1);
    }
    return name;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, size_t> counts_;
};

/// A Makefile may be what the program lacked.
bool may_need_build_file(const Work& work) {
  if (work.build_file.empty()) return false;
  return !work.result.compiled || (work.build_file_has_macros && deciding_case(work.result));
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

std::optional<double> Student::points(size_t problem) const {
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

double Gradebook::maximum() const { return std::accumulate(maxima.begin(), maxima.end(), 0.0); }

std::string Gradebook::doubt(const Student& student) const {
  if (!student.doubt.empty() || !student.hand_in) return student.doubt;
  const HandIn& hand_in = *student.hand_in;
  if (!hand_in.doubt.empty()) return hand_in.doubt;
  size_t programs = 0;
  bool has_full_marks = true;
  for (size_t problem = 0; problem < problems.size(); ++problem) {
    programs += student.work(problem) != nullptr;
    has_full_marks &= student.points(problem) >= maximum_of(problems[problem]);
  }
  const std::string remedy = "; unpack the download, put the right files in, and grade the folder";
  if (!hand_in.is_read_whole && !has_full_marks) return "some of it could not be read" + remedy;
  if (hand_in.has_text && programs == 0)
    return "the work may be text typed in the browser" + remedy;
  if (hand_in.has_earlier_attempt && programs < problems.size()) {
    return "the latest attempt lacks a program that an earlier one may have" + remedy;
  }
  return "";
}

std::optional<double> Gradebook::score(const Student& student, size_t problem) const {
  const auto points = student.points(problem);
  if (!points || (!student.work(problem) && !doubt(student).empty())) return std::nullopt;
  const double own_maximum = maximum_of(problems[problem]);
  return maxima[problem] == own_maximum ? *points : *points * maxima[problem] / own_maximum;
}

std::optional<double> Gradebook::total(const Student& student) const {
  if (!doubt(student).empty()) return std::nullopt;
  double sum = 0;
  for (size_t problem = 0; problem < problems.size(); ++problem) {
    const auto earned = score(student, problem);
    if (!earned) return std::nullopt;
    sum += *earned;
  }
  return sum;
}

Strings Gradebook::notes(const Student& student) const {
  Strings lines = student.hand_in ? student.hand_in->notes : Strings{};
  if (const std::string why = doubt(student); !why.empty()) lines.push_back("no grade: " + why);
  if (roster && !student.member) lines.emplace_back("matches nobody on the roster");
  if (cells.contains(&student) && !cells.at(&student).note.empty()) {
    lines.push_back(cells.at(&student).note);
  }
  for (size_t problem = 0; problem < problems.size(); ++problem) {
    const Work* const work = student.work(problem);
    if (!work) continue;
    const std::string& name = problems[problem].name;
    if (const CaseResult* test = unjudged_case(work->result)) {
      lines.push_back(fmt::format("{}: no grade, since case {} is {}: {}", name, test->name,
                                  name_of(test->verdict), test->message));
    } else if (may_need_build_file(*work)) {
      lines.push_back(fmt::format("{}: {} was not used; the problem's \"flags\" hold for everyone",
                                  name, work->build_file));
    }
  }
  for (std::string& line : lines) line = readable_name(line);
  return lines;
}

std::string Gradebook::headline() const {
  double sum = 0;
  size_t graded = 0, missing = 0;
  for (const Student& student : students) {
    const auto earned = total(student);
    if (!earned) continue;
    bool has_code = false;
    for (size_t index = 0; index < problems.size(); ++index) has_code |= !!student.work(index);
    missing += !has_code;
    sum += *earned;
    ++graded;
  }
  std::string text =
      fmt::format("{}, {} with no code", count_of(students.size(), "student"), missing);
  if (graded < students.size()) text += fmt::format(", {} with no grade", students.size() - graded);
  if (graded == 0) return text;
  return fmt::format("{}; the mean is {} of {}", text,
                     format_points(sum / static_cast<double>(graded)), format_points(maximum()));
}

double maximum_of(const Problem& problem) {
  double points = problem.groups.empty() ? 100 : 0;
  for (const Group& group : problem.groups) points += group.points;
  return points;
}

std::string format_score(std::optional<double> score) { return score ? format_points(*score) : ""; }

std::vector<Student> enrol(const std::vector<HandIn>& hand_ins, const Roster* roster,
                           const std::vector<Match>& matches) {
  std::vector<Student> students;
  std::set<const HandIn*> matched;
  for (size_t i = 0; roster && i < matches.size(); ++i) {
    const Member& member = roster->members[i];
    const HandIn* const hand_in = matches[i].hand_in;
    std::string name = readable_name(member.name);
    // A roster that is not UTF-8 spoils names that the download has right.
    if (hand_in && (name.empty() || !is_utf8(member.name))) name = hand_in->name;
    if (name.empty()) name = readable_name(roster->cell(member, 0));
    students.push_back({name, member.id, hand_in && (hand_in->late || member.late), hand_in,
                        &member, matches[i].doubt});
    matched.insert(hand_in);
  }
  for (const HandIn& hand_in : hand_ins) {
    if (!matched.contains(&hand_in)) {
      students.push_back({hand_in.name, hand_in.id, hand_in.late, &hand_in});
    }
  }
  std::map<std::string, size_t> namesakes;
  for (const Student& student : students) ++namesakes[student.name];
  UniqueNames unique_label, unique_stem;
  for (Student& student : students) {
    const bool shows_id = namesakes[student.name] > 1 && !student.id.empty();
    student.label = unique_label(shows_id ? student.name + " #" + student.id : student.name);
    student.feedback_file = "feedback/" + unique_stem(file_stem_for(student)) + ".txt";
  }
  return students;
}

}  // namespace judge::grade
