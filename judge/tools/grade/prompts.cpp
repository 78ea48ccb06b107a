// Finds out whether the class fails because its programs print prompts. A prompt fails every case,
// so only the programs that earned nothing are judged again.

#include <algorithm>

#include "harness/core/scheduler.hpp"
#include "harness/core/test_data.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/gradebook.hpp"

namespace judge::grade {
namespace {

/// Whether each expected output has a digit. Otherwise any output would pass as "numbers".
bool expects_numbers(Session& session, const Problem& problem) {
  return std::ranges::all_of(problem.cases, [&](const Case& test) {
    const TestData data = data_of(session, problem, test);
    return data.answer && std::ranges::any_of(read_all(*data.answer->open(false), kKiB), is_digit);
  });
}

std::string advice_for_problem(Session& session, const Gradebook& book, size_t index) {
  Problem lenient = book.problems[index];
  if (lenient.checker.is_program() || lenient.interactor) return "";
  std::vector<Submission> zeros;
  size_t wrong_answers = 0;
  for (const Student& student : book.students) {
    const Work* const work = student.grades[index].work;
    const size_t count = work ? count_cases(work->result, Verdict::kWA) : 0;
    wrong_answers += count;
    if (count > 0 && work->share == 0)
      zeros.push_back({lenient, session.toolchain().stage(work->source)});
  }
  for (const Checker::Type type : {Checker::Type::kNumbers, Checker::Type::kContains}) {
    if (zeros.empty() || (type == Checker::Type::kNumbers && !expects_numbers(session, lenient)))
      continue;
    lenient.checker.type = type;
    size_t passed = 0, helped = 0;
    for (const Result& result : judge_all(session, zeros, {})) {
      if (share_of(result) == 0) continue;
      passed += count_cases(result, Verdict::kAC);
      ++helped;
    }
    if (2 * passed <= wrong_answers && (helped < 2 || 2 * helped <= zeros.size())) continue;
    const std::string flag = " --compare " + name_of(type);
    return fmt::format(
               "{}: some programs seem to print prompts, such as \"Enter a number:\".\nWith{}, {} "
               "with 0 points would earn some.\nAt least {} of the class's {} WA verdicts on test "
               "cases would become AC.\n",
               printable_line(lenient.name), flag, count_of(helped, "program"), passed,
               wrong_answers) +
           advice("To allow prompts, run this and grade again: ", Task::kStoreFlags, {lenient.name},
                  flag + "\n");
  }
  return "";
}

}  // namespace

std::string checker_advice(Session& session, const Gradebook& book) {
  std::string text;
  for (size_t index = 0; index < book.problems.size(); ++index)
    text += advice_for_problem(session, book, index);
  return text;
}

}  // namespace judge::grade
