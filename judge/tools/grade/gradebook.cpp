#include "tools/grade/gradebook.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

/// Returns a file name that Windows and macOS accept too, and that no command takes for a flag.
std::string file_stem_for(const Student& student) {
  constexpr size_t kLongestName = 120;
  std::string stem(cut_at_character(student.name, kLongestName));
  if (!student.id.empty()) stem += "_" + student.id.substr(0, kLongestName / 2);
  std::ranges::replace_if(
      stem, [](char byte) { return contains(std::string_view("/\\:*?\"<>|"), byte); }, '_');
  return stem.empty() || stem[0] == '.' || stem[0] == '-' ? "_" + stem : stem;
}

/// Makes the text unique by adding a number. `taken` has the earlier results, without letter case.
std::string numbered(const std::string& text, std::set<std::string>& taken) {
  const auto is_taken = [&](const std::string& name) { return taken.contains(folded(name)); };
  std::string unique = free_name(text, is_taken, "{} ({})");
  taken.insert(folded(unique));
  return unique;
}

/// Returns why a member with no hand-in may still have handed in, if there is a reason.
std::optional<Doubt> doubt_of_zero(const Student& student) {
  const Member& member = *student.member;
  const Evidence& known = student.evidence;
  const std::string enter = "enter the grade yourself";
  if (known.is_submitted) {
    return Doubt{
        fmt::format("the roster says \"{}\", but the download has no file from this student",
                    member.status_text),
        "download all submissions, and grade again"};
  }
  if (member.status == Member::Status::kExtended) {
    return Doubt{"this student has a later deadline (an extension)",
                 "grade again later, or " + enter};
  }
  if (known.teammates) {
    return Doubt{described(*known.teammates) + " may be the submission of this student's team",
                 "if so, give its folder the name of the team"};
  }
  if (known.may_be_heading) {
    return Doubt{
        "this row of the roster may be a heading, and not a student",
        "make the first row of the roster its only heading, with a word such as Name or Login"};
  }
  if (known.is_unnamed)
    return Doubt{"this student's row in the roster has no name or login to match a submission with",
                 "add the name or login to that row"};
  if (!known.unplaced.empty()) {
    return Doubt{
        "no submission has this student's name, but their work may be in " + known.unplaced,
        "put that work in a folder with the student's name, or " + enter};
  }
  if (member.grade.empty() || number_in(member.grade) == 0) return std::nullopt;
  return Doubt{
      fmt::format(
          "the download has no file from this student, and their grade in the roster is \"{}\"",
          member.grade),
      "leave that grade as it is, or " + enter};
}

/// Returns why it is not certain that a member's hand-in is theirs and counts, if there is a
/// reason.
std::optional<Doubt> doubt_of_owner(const Student& student) {
  const Evidence& known = student.evidence;
  if (!known.unsure.empty()) {
    return Doubt{described(*known.unsure[0]) + " may belong to this student or to another student",
                 "check that the roster is for this assignment. If it is, rename the folder to the "
                 "student's login or e-mail address, or use --column to say which column has the "
                 "names of the folders"};
  }
  if (known.sure.size() > 1) {
    return Doubt{fmt::format("this student has two submissions, {} and {}",
                             described(*known.sure[0]), described(*known.sure[1])),
                 "remove one, or put both in one folder"};
  }
  if (student.member->status == Member::Status::kDraft) {
    return Doubt{fmt::format("the roster says \"{}\"", student.member->status_text),
                 "decide whether a draft counts, and enter the grade yourself"};
  }
  return student.hand_in && student.hand_in->has_files ? std::nullopt : doubt_of_zero(student);
}

void record_work(const Work& work, Grade& grade) {
  grade.work = &work;
  grade.files = work.files;
  const CaseResult* const unjudged = unjudged_case(work.result);
  grade.verdict = name_of(unjudged ? unjudged->verdict : verdict_of(work.result));
  if (!unjudged) grade.judged_score = work.share * grade.maximum;
}

void give_grade(const Gradebook& book, Student& student) {
  const HandIn* const hand_in = student.hand_in;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    Grade& grade = student.grades.emplace_back(Grade{book.problems[index], book.maxima[index]});
    if (hand_in && hand_in->works[index]) record_work(*hand_in->works[index], grade);
    if (grade.judged_score)
      student.judged_total = student.judged_total.value_or(0) + *grade.judged_score;
  }
  if (hand_in) student.doubts = hand_in->doubts;
  if (hand_in ? !hand_in->has_files
              : student.evidence.sure.empty() && student.evidence.unsure.empty()) {
    keep_earlier_grade(book, student);
  }
  if (student.is_kept) return;
  if (const auto doubt = student.member ? doubt_of_owner(student) : std::nullopt)
    student.doubts.push_back(*doubt);
  for (Doubt& doubt : student.doubts) doubt.reason = readable_name(doubt.reason);
  if (book.roster && !student.member)
    student.remarks.emplace_back(
        "this submission matches nobody in the roster, so its grade is not in roster.csv");
  if (student.doubts.empty()) student.total = student.judged_total.value_or(0);
  for (Grade& grade : student.grades) {
    const bool is_full = grade.judged_score >= grade.maximum;
    if (student.total || is_full) grade.score = grade.judged_score.value_or(0);
  }
  if (!hand_in || !student.total || hand_in->unread.empty()) return;
  student.remarks.push_back(readable_name(list_some(hand_in->unread, 3)));
}

}  // namespace

double Gradebook::maximum() const { return std::accumulate(maxima.begin(), maxima.end(), 0.0); }

std::string Gradebook::headline() const {
  double sum = 0;
  size_t graded = 0, missing = 0;
  for (const Student& student : students) {
    if (!student.total) continue;
    missing += std::ranges::all_of(student.grades, &Strings::empty, &Grade::files);
    sum += *student.total;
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

double share_of(const Result& result) {
  if (const auto score = score_of(result)) return score->earned / score->points;
  double passed = 0, counted = 0;
  for (const CaseResult& test : result.cases) {
    counted += !test.advisory;
    passed += !test.advisory && test.verdict == Verdict::kAC;
  }
  return passed / counted;
}

const CaseResult* unjudged_case(const Result& result) {
  const auto found = std::ranges::find_if(result.cases, [](const CaseResult& test) {
    return !test.advisory && (test.verdict == Verdict::kJE || test.verdict == Verdict::kUnchecked);
  });
  return found == result.cases.end() ? nullptr : &*found;
}

std::string format_score(std::optional<double> score, const char* absent) {
  return score ? format_points(*score) : absent;
}

void enrol(Gradebook& book, const Strings& loose_files) {
  std::vector<Student>& students = book.students;
  std::set<const HandIn*> matched;
  for (Evidence& known :
       book.roster ? match(*book.roster, book.hand_ins, loose_files) : std::vector<Evidence>()) {
    const Member& member = book.roster->members[students.size()];
    const bool has_one = known.sure.size() == 1 && known.unsure.empty();
    const HandIn* const hand_in = has_one ? known.sure[0] : nullptr;
    std::string name = readable_name(member.name);
    // A roster that is not UTF-8 spoils names that the download has right.
    if (hand_in && (name.empty() || !is_utf8(member.name))) name = hand_in->name;
    if (name.empty()) name = readable_name(book.roster->cell(member, 0));
    students.push_back({name, member.id, hand_in && (hand_in->late || member.late), hand_in,
                        &member, std::move(known)});
    matched.insert(hand_in);
  }
  for (const HandIn& hand_in : book.hand_ins) {
    if (!matched.contains(&hand_in)) {
      students.push_back({hand_in.name, hand_in.id, hand_in.late, &hand_in});
    }
  }
  if (book.last) recall_students(book);
  std::map<std::string, size_t> namesakes;
  std::set<std::string> labels, stems;
  for (const Student& student : students) ++namesakes[student.name];
  for (Student& student : students) {
    const bool shows_id = namesakes[student.name] > 1 && !student.id.empty();
    student.label = numbered(shows_id ? student.name + " #" + student.id : student.name, labels);
    student.feedback_file = "feedback/" + numbered(file_stem_for(student), stems) + ".txt";
  }
}

void give_grades(Gradebook& book) {
  for (Student& student : book.students) give_grade(book, student);
}

}  // namespace judge::grade
