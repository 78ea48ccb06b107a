// Writes what a student may read. A program can copy a secret input into its output, its stderr,
// its exit code, its time, its memory or a checker's message. So `secret_line` is given no
// CaseResult, and the reasons for having no grade, which may quote stderr, are left out.

#include "harness/core/test_data.hpp"
#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/gradebook.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

constexpr size_t kLongestQuote = 64 * kKiB;

constexpr std::string_view kFeedbackFooter = R"(
Only the sample test cases show their input and output. The others are secret.

What the verdicts mean:
  AC   Accepted: your output is right.
  WA   Wrong answer: your output is not right.
  TLE  Time limit exceeded: your program is too slow, or it never ends.
  MLE  Memory limit exceeded: your program uses too much memory.
  OLE  Output limit exceeded: your program prints too much.
  RE   Run-time error: your program crashed, or its exit code was not 0.
  CE   Compile error: your program does not compile.
  JE or UNCHECKED: the judge could not check your program. Ask your teacher.
)";

std::string quote(std::string_view title, std::string_view text) {
  return text.empty() ? "" : fmt::format("    {}:\n{}", title, indented(text, "      "));
}

std::string secret_line(const Case& test, Verdict verdict) {
  return printable_line(fmt::format("  {:<3}  {}{}{}", name_of(verdict), test.name,
                                    test.advisory ? " (does not count)" : "",
                                    test.note.empty() ? "" : ": " + test.note)) +
         "\n";
}

std::string text_of(const Data& data, const Problem& problem) {
  const std::string start = read_all(*data.open(problem.raw_data), kLongestQuote + 1);
  return printable(cut_at_character(start, kLongestQuote)) +
         (start.size() > kLongestQuote ? "…" : "");
}

std::string what_it_did(const CaseResult& result) {
  std::string text = quote("your output", result.output);
  if (result.difference) {
    const Passage& passage = result.difference->actual;
    Strings lines = passage.before;
    lines.push_back(passage.ended ? "(your output ends here)" : passage.text);
    append(lines, passage.after);
    text +=
        quote(fmt::format("your output, around line {}", passage.line), join(lines, "\n") + "\n");
  }
  return text +
         quote("end of the interaction (> your program sent, < your program received)",
               result.transcript) +
         quote("your error output (stderr)", result.errors) + quote("reason", result.message) +
         quote("hint", result.hint);
}

std::string case_feedback(Session& session, const Problem& problem, const CaseResult& result,
                          bool quotes_programs) {
  const Case& test = problem.cases[result.index];
  std::string text = secret_line(test, result.verdict);
  // The message of a JE may quote the problem's own programs.
  if (!test.sample || result.verdict == Verdict::kJE) return text;
  const TestData data = data_of(session, problem, test);
  text += quote("input", text_of(data.input, problem));
  if (data.answer) text += quote("expected output", text_of(*data.answer, problem));
  return quotes_programs ? text + what_it_did(result) : text;
}

std::string work_feedback(Session& session, const Problem& problem, const Result& result,
                          bool quotes_programs) {
  std::string text;
  if (quotes_programs && !result.compiler_output.empty()) {
    text += "\nThe compiler said:\n" + indented(result.compiler_output, "  ");
  }
  if (!result.compiled) return text;
  if (const auto score = score_of(result)) {
    text += "\nSubtasks:\n";
    for (const GroupScore& group : score->groups) {
      text += printable_line(fmt::format(
                  "  {}: {} of {}{}", group.name, format_points(group.earned),
                  format_points(group.points),
                  group.blocked_by.empty()
                      ? ""
                      : ", because you must first pass the subtask " + group.blocked_by)) +
              "\n";
    }
  }
  text += "\nTest cases:\n";
  for (const CaseResult& test : result.cases) {
    text += case_feedback(session, problem, test, quotes_programs);
  }
  return text;
}

std::string out_of(std::optional<double> score, double maximum) {
  return score ? format_points(*score) + " of " + format_points(maximum) : "not graded yet";
}

}  // namespace

std::string feedback_for(Session& session, const Gradebook& book, const Student& student,
                         bool quotes_programs) {
  std::string text = fmt::format("Feedback for {}\nTotal: {}\n", student.name,
                                 out_of(student.total, book.maximum()));
  for (const std::string& note : student.hand_in ? student.hand_in->unread : Strings{}) {
    text += "Note: " + readable_name(note) + "\n";
  }
  for (const Grade& grade : student.grades) {
    text += fmt::format("\n== {}: {}, {}\n", printable_line(grade.problem.name), grade.verdict,
                        out_of(grade.score, grade.maximum));
    if (grade.work) {
      text += "Graded files: " + join(grade.files, ", ") + "\n";
      if (const Strings& others = grade.work->also_judged; !others.empty()) {
        text += "Your other programs that were tried: " + list_some(others) + "\n";
      }
      text += work_feedback(session, grade.problem, grade.work->result, quotes_programs);
    } else if (grade.files.empty()) {
      text += "No code was found for this problem.\n";
    }
  }
  return text + std::string(kFeedbackFooter);
}

}  // namespace judge::grade
