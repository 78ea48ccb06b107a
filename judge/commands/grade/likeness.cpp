// Who fails alike, and whose sources are the same.

#include <algorithm>
#include <map>
#include <set>

#include "commands/grade/gradebook.hpp"
#include "core/scheduler.hpp"
#include "report/alike.hpp"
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

/// Crashes and overruns leave no output to compare, so there the same verdicts must do.
bool belong_together(const Result& a, const Result& b) {
  if (fails_alike(a, a) || fails_alike(b, b)) return fails_alike(a, b);
  return std::ranges::equal(a.cases, b.cases, [](const CaseResult& one, const CaseResult& other) {
    return one.advisory || one.verdict == other.verdict;
  });
}

std::vector<Students> failure_groups(const Gradebook& book, size_t problem) {
  std::vector<Students> groups;
  for (const Student& student : book.students) {
    const Work* const work = student.work(problem);
    if (!work || !student.score(problem) || !deciding_case(work->result)) continue;
    const auto group = std::ranges::find_if(groups, [&](const Students& others) {
      return belong_together(others[0]->work(problem)->result, work->result);
    });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&student);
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
  return "fail alike, on " + list_some(failures, 3);
}

}  // namespace

std::vector<Likeness> find_alike(Session& session, const Gradebook& book) {
  std::vector<Likeness> found;
  for (size_t index = 0; index < book.problems.size(); ++index) {
    const std::vector<Students> groups = failure_groups(book, index);
    if (groups.empty()) continue;
    const auto mistakes = known_mistakes(session, book.problems[index]);
    for (const Students& group : groups) {
      const Result& result = group[0]->work(index)->result;
      Strings like;
      for (const auto& [known, name] : mistakes) {
        if (fails_alike(known, result)) like.push_back(name);
      }
      if (like.empty() && group.size() == 1) continue;
      const std::string how =
          like.empty() ? shared_failures(result)
                       : fmt::format("{} just like {}", group.size() == 1 ? "fails" : "fail",
                                     join(like, "; or like "));
      found.push_back({book.problems[index].name,
                       printable_line(fmt::format("{} {}", group.size(), how)), labels_of(group)});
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
      const Work* const work = student.work(index);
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
