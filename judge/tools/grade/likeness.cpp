// Finds what the class has in common: the same failures, and the same sources.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "harness/core/scheduler.hpp"
#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/gradebook.hpp"
#include "tools/shared/results/alike.hpp"

namespace judge::grade {
namespace {

void put_largest_first(std::vector<Likeness>& groups) {
  std::ranges::stable_sort(groups, std::greater(),
                           [](const Likeness& group) { return group.students.size(); });
}

/// Returns a key made of every verdict and of the first wrong line of each wrong answer.
std::string every_failure(const Result& result) {
  std::string text;
  for (const CaseResult& test : result.cases) {
    if (test.advisory) continue;
    text += name_of(test.verdict);
    if (test.verdict != Verdict::kWA) continue;
    const Passage got = test.difference ? test.difference->actual : Passage{};
    text += test.difference
                ? fmt::format("\n{} {} {}\n", got.line, got.column, got.text)
                : fmt::format("\n{}\n{}\n{}\n", test.message, test.output, test.transcript);
  }
  return text;
}

/// What students must share to be in one group, from the narrowest trait to the widest. An empty
/// trait is shared with nobody. Each trait but the first is worded to follow "4 students fail".
using Traits = std::array<std::string, 5>;

Traits traits_of(const Result& result) {
  const CaseResult* const test = deciding_case(result);
  if (!test) return {"", "", "", "to compile", ""};
  const std::string first = "first on test case " + test->name;
  std::string place, line, kind;
  if (test->difference) {
    const Passage& at = test->difference->expected;
    place =
        fmt::format("{}, at line {}, column {} of the expected output", first, at.line, at.column);
    line = fmt::format("{}, in line {} of the expected output", first, at.line);
  }
  if (!test->hint.empty()) kind = "with the hint: " + test->hint;
  if (test->verdict != Verdict::kWA) kind = fmt::format("with {}", name_of(test->verdict));
  return {every_failure(result), place, line, kind, first + ", each in a different way"};
}

struct Failure {
  std::string label;
  const Result& result;
  Traits traits = traits_of(result);
};

std::vector<Failure> failures_on(const Gradebook& book, size_t problem) {
  std::vector<Failure> failures;
  for (const Student& student : book.students) {
    const Grade& grade = student.grades[problem];
    if (grade.work && grade.score && is_failure(verdict_of(grade.work->result))) {
      failures.push_back({student.label, grade.work->result});
    }
  }
  return failures;
}

/// Judges each known solution that may get WA. Returns its result, and its name with its note.
std::vector<std::pair<Result, std::string>> known_mistakes(Session& session,
                                                           const Problem& problem) {
  std::vector<Submission> submissions;
  Strings names;
  for (const Solution& solution : problem.claims.solutions) {
    const auto& [some, allow] = solution.expected;
    if (!contains(some, Verdict::kWA) && !contains(allow, Verdict::kWA) && !solution.score)
      continue;
    auto staged = session.toolchain().stage(solution_source(problem, solution.source));
    if (staged.missing_compiler()) continue;
    submissions.push_back({problem, std::move(staged)});
    names.push_back(solution.source.filename().native() +
                    (solution.note.empty() ? "" : ": " + solution.note));
  }
  std::vector<std::pair<Result, std::string>> mistakes;
  for (Result& result : judge_all(session, submissions, {})) {
    mistakes.emplace_back(std::move(result), names[mistakes.size()]);
  }
  return mistakes;
}

std::string shared_failures(const Result& result) {
  Strings failures;
  for (const CaseResult& test : result.cases) {
    if (test.fails()) failures.push_back(fmt::format("{} ({})", test.name, name_of(test.verdict)));
  }
  return (failures.size() == 1 ? "in the same way, on test case "
                               : "in the same way, on test cases ") +
         list_some(failures, 3);
}

/// `how` follows "4 students fail", and `example` is the result of the first of them.
Likeness failing_group(const Strings& labels, const std::string& how, const Result& example) {
  const CaseResult* const test = deciding_case(example);
  const char* const verb = labels.size() == 1 ? "fails" : "fail";
  return {example.problem,
          printable_line(fmt::format("{} {} {}", count_of(labels.size(), "student"), verb, how)),
          labels,
          printable_line((test ? "test case " + test->name + ": " : "") + reason_of(example))};
}

}  // namespace

// Each student is in the narrowest group that has someone else, or a known mistake.
std::vector<Likeness> find_alike(Session& session, const Gradebook& book) {
  std::vector<Likeness> found;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    std::vector<Failure> left = failures_on(book, index);
    if (left.empty()) continue;
    const auto mistakes = known_mistakes(session, book.problems[index]);
    for (size_t level = 0; level < Traits().size(); ++level) {
      std::map<std::string, Strings> groups;
      for (const Failure& one : left) groups[one.traits[level]].push_back(one.label);
      for (const Failure& one : std::exchange(left, {})) {
        const std::string& trait = one.traits[level];
        const Strings& group = groups[trait];
        if (!trait.empty() && one.label != group[0]) continue;  // The first member adds the group.
        Strings like;
        for (const auto& [known, name] : mistakes) {
          if (level == 0 && fails_alike(known, one.result)) like.push_back(name);
        }
        if (!like.empty()) {
          found.push_back(
              failing_group(group, "just like " + join(like, "; or like "), one.result));
        } else if (!trait.empty() && group.size() > 1) {
          found.push_back(
              failing_group(group, level == 0 ? shared_failures(one.result) : trait, one.result));
        } else {
          left.push_back(one);
        }
      }
    }
  }
  put_largest_first(found);
  return found;
}

std::vector<Likeness> find_identical(const Gradebook& book) {
  struct Copies {
    Strings labels;
    std::set<const Work*> works;  ///< The members of a team share one.
  };
  std::vector<Likeness> found;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    std::map<std::multiset<std::string_view>, Copies> by_texts;
    for (const Student& student : book.students) {
      const Work* const work = student.grades[index].work;
      if (!work) continue;
      std::multiset<std::string_view> texts;
      for (const std::string& text : work->texts) texts.insert(trim(text));
      Copies& copies = by_texts[texts];
      copies.labels.push_back(student.label);
      copies.works.insert(work);
    }
    for (const auto& [texts, copies] : by_texts) {
      if (copies.works.size() == 1) continue;
      found.push_back({book.problems[index].name,
                       fmt::format("{} students submitted the same code", copies.labels.size()),
                       copies.labels});
    }
  }
  put_largest_first(found);
  return found;
}

}  // namespace judge::grade
