// Who fails alike, and whose sources are the same.

#include <algorithm>
#include <map>
#include <set>

#include "commands/grade/gradebook.hpp"
#include "core/scheduler.hpp"
#include "report/alike.hpp"
#include "report/compile_error.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

using Students = std::vector<const Student*>;

Strings labels_of(const Students& students) {
  Strings labels;
  for (const Student* student : students) labels.push_back(student->label);
  return labels;
}

void put_largest_first(std::vector<Likeness>& groups) {
  std::ranges::stable_sort(groups, std::greater(),
                           [](const Likeness& group) { return group.students.size(); });
}

/// What students must share to be in one group. Empty for one who joins none.
using Trait = std::string (*)(const Result&);

/// Every verdict, and each wrong answer as `fails_alike` compares it.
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
  return result.compiled ? text : "";
}

// The other traits are words that follow "4 fail".

std::string first_wrong_place(const Result& result) {
  const CaseResult* const test = deciding_case(result);
  if (!test || !test->difference) return "";
  const Passage& place = test->difference->expected;
  return fmt::format("first on {}, at line {}, column {} of the answer", test->name, place.line,
                     place.column);
}

std::string first_wrong_line(const Result& result) {
  const CaseResult* const test = deciding_case(result);
  if (!test || !test->difference) return "";
  return fmt::format("first on {}, in line {} of the answer", test->name,
                     test->difference->expected.line);
}

std::string kind_of_failure(const Result& result) {
  const CaseResult* const test = deciding_case(result);
  if (!test) return "to compile";
  if (test->verdict != Verdict::kWA) return fmt::format("with {}", name_of(test->verdict));
  return test->hint.empty() ? "" : "with the hint: " + test->hint;
}

std::string first_failing_case(const Result& result) {
  const CaseResult* const test = deciding_case(result);
  return test ? fmt::format("first on {}, each in another way", test->name) : "";
}

/// Those who failed, in the order of the class.
Students failing_students(const Gradebook& book, size_t problem) {
  Students students;
  for (const Student& student : book.students) {
    const Work* const work = student.grades[problem].work;
    if (work && student.grades[problem].score && is_failure(verdict_of(work->result))) {
      students.push_back(&student);
    }
  }
  return students;
}

/// In the order of their first members.
std::vector<Students> groups_by(Trait trait, const Students& students, size_t problem) {
  std::vector<Students> groups;
  std::map<std::string, size_t> places;
  for (const Student* student : students) {
    const std::string key = trait(student->grades[problem].work->result);
    if (key.empty()) continue;
    if (places.emplace(key, groups.size()).second) groups.emplace_back();
    groups[places[key]].push_back(student);
  }
  return groups;
}

/// The result of each known solution that may answer wrongly, and its name with its note.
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
  return "alike, on " + list_some(failures, 3);
}

std::string example_from(const Result& result) {
  const CaseResult* const test = deciding_case(result);
  return test ? test->name + ": " + test->message : first_compile_error(result.compiler_output);
}

}  // namespace

// Each student is in the narrowest group that has someone else, or a known mistake.
std::vector<Likeness> find_alike(Session& session, const Gradebook& book) {
  std::vector<Likeness> found;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    Students left = failing_students(book, index);
    if (left.empty()) continue;
    const auto mistakes = known_mistakes(session, book.problems[index]);
    for (const Trait trait : {every_failure, first_wrong_place, first_wrong_line, kind_of_failure,
                              first_failing_case}) {
      std::set<const Student*> placed;
      for (const Students& group : groups_by(trait, left, index)) {
        const Result& result = group[0]->grades[index].work->result;
        Strings like;
        for (const auto& [known, name] : mistakes) {
          if (trait == every_failure && fails_alike(known, result)) like.push_back(name);
        }
        if (like.empty() && group.size() == 1) continue;
        const std::string how = !like.empty()            ? "just like " + join(like, "; or like ")
                                : trait == every_failure ? shared_failures(result)
                                                         : trait(result);
        found.push_back({book.problems[index].name,
                         printable_line(fmt::format("{} {} {}", group.size(),
                                                    group.size() == 1 ? "fails" : "fail", how)),
                         labels_of(group), printable_line(example_from(result))});
        placed.insert(group.begin(), group.end());
      }
      std::erase_if(left, [&](const Student* student) { return placed.contains(student); });
    }
  }
  put_largest_first(found);
  return found;
}

std::vector<Likeness> find_identical(const Gradebook& book) {
  std::vector<Likeness> found;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    std::map<std::multiset<std::string_view>, Students> by_texts;
    for (const Student& student : book.students) {
      const Work* const work = student.grades[index].work;
      if (!work) continue;
      std::multiset<std::string_view> texts;
      for (const std::string& text : work->texts) texts.insert(trim(text));
      by_texts[texts].push_back(&student);
    }
    for (const auto& [texts, group] : by_texts) {
      const bool is_one_team =
          std::ranges::count(group, group[0]->hand_in, &Student::hand_in) == std::ssize(group);
      if (is_one_team) continue;
      found.push_back({book.problems[index].name,
                       fmt::format("{} have identical sources", group.size()), labels_of(group)});
    }
  }
  put_largest_first(found);
  return found;
}

}  // namespace judge::grade
