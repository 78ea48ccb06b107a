#include "harness/view/run_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/view/case_view.hpp"
#include "harness/view/compiler_view.hpp"
#include "harness/view/layout.hpp"
#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// In a file or a pipe, a run of up to this many cases gets a line for every case.
constexpr size_t kShortRun = 40;
constexpr size_t kPassesBeforeFolding = 3;
constexpr size_t kMostFailureLines = 40;

std::string group_lines(const Score& score, const Console& console) {
  std::string text;
  for (const GroupScore& group : score.groups) {
    const std::string points = format_points(group.earned) + "/" + format_points(group.points);
    text += fmt::format(
        "  {} in subtask {}{}\n",
        console.paint(group.earned >= group.points ? Style::kGreen : Style::kRed,
                      fmt::format("{:>9}", points)),
        printable_line(group.name),
        group.blocked_by.empty() ? "" : " (needs " + printable_line(group.blocked_by) + ")");
  }
  return text;
}

/// Counts the verdicts other than AC, as in ", 3 WA, 1 TLE", among the advisory cases or the
/// others.
std::string verdict_counts(const Result& result, bool advisory) {
  std::string text;
  for (size_t kind = 1; kind < verdict_names().size(); ++kind) {
    const auto count = std::ranges::count_if(result.cases, [&](const CaseResult& test) {
      return test.advisory == advisory && test.verdict == static_cast<Verdict>(kind);
    });
    if (count > 0)
      text += fmt::format(", {} {}{}", count, advisory ? "advisory " : "", verdict_names()[kind]);
  }
  return text;
}

/// Tells the author of an accepted solution which advisory cases it fails.
std::string advisory_line(const Result& result, const Console& console) {
  Strings names;
  bool timed_out = false;
  for (const CaseResult& test : result.cases) {
    if (!test.advisory || !is_failure(test.verdict)) continue;
    names.push_back(printable_line(test.name));
    timed_out |= test.verdict == Verdict::kTLE;
  }
  if (names.empty() || deciding_case(result)) return "";
  const bool was_cut_short = timed_out && count_cases(result, Verdict::kSkipped) > 0;
  return wrapped(fmt::format("{} failed ({}). {} not change the verdict.{}",
                             count_of(names.size(), "advisory case"), list_some(names, 2),
                             names.size() == 1 ? "It does" : "They do",
                             was_cut_short ? " No advisory case is run after a timeout." : ""),
                 "", console);
}

/// The very last line of a run: the verdict, `facts`, and the file that was judged. It takes one
/// row of the screen, so it leaves out the file's folders if they do not fit.
std::string last_line(const Result& result, const std::string& facts, const Console& console) {
  const Verdict verdict = verdict_of(result);
  const auto line_with = [&](const std::string& file) {
    return fmt::format("{}  {}; {}{}", console.paint(verdict, name_of(verdict)), facts, file,
                       result.is_model_solution ? " (the model solution)" : "");
  };
  const std::string line = line_with(result.solution);
  if (columns_of(line) <= line_room(console)) return line + "\n";
  return line_with(fs::path(result.solution).filename()) + "\n";
}

std::string summary_of(const Result& result, const Console& console) {
  const std::optional<Score> score = score_of(result);
  const std::string start =
      (score ? group_lines(*score, console) : "") + advisory_line(result, console);
  const std::string passed = fmt::format("{} of {} passed", count_cases(result, Verdict::kAC),
                                         count_of(result.cases.size(), "case"));
  std::string details = verdict_counts(result, false) + verdict_counts(result, true);
  if (score) {
    details +=
        fmt::format("; score {} of {}", format_points(score->earned), format_points(score->points));
  }
  details += fmt::format("; at most {} and {}", format_time(worst_time(result)),
                         format_size(worst_memory(result)));
  if (!console.is_terminal()) return start + last_line(result, passed + details, console);
  // On a screen, the details get a line of their own, without their first separator.
  return start + wrapped(details.substr(2), "    ", console) + last_line(result, passed, console);
}

}  // namespace

void RunView::begin(const Result& result) {
  shown_in_a_row_ = result.selected_count <= kShortRun ? kShortRun : kPassesBeforeFolding;
  if (console_.is_terminal()) shown_in_a_row_ = 0;
  const std::string factor = result.time_factor == 1
                                 ? ""
                                 : fmt::format(" for {} = {:g} x the limit",
                                               printable_line(result.language), result.time_factor);
  const std::string limits = fmt::format("({}{}, {})", format_time(result.limits.time), factor,
                                         format_size(result.limits.memory));
  const std::string file = result.solution == result.problem ? "" : result.solution + "  ";
  console_.print(fmt::format("{}  {}{}\n",
                             console_.paint(Style::kBold, printable_line(result.problem)), file,
                             console_.paint(Style::kDim, limits)));
  if (options_.in_full) {
    console_.print(quoted_compiler(result.compiler_output));
  } else if (!result.compiled) {
    console_.print(compile_errors_view(result.compiler_output, console_));
  } else {
    warnings_ = warnings_view(result.compiler_output, console_);
  }
}

void RunView::add(const CaseResult& test) {
  if (test.verdict == Verdict::kSkipped) return;
  const bool passed = test.verdict == Verdict::kAC;
  const bool shows_stderr = console_.is_terminal() && !test.errors.empty() && !has_shown_stderr_;
  if (passed && test.credit == 1 && ++streak_ > shown_in_a_row_ && !options_.unfolded &&
      !shows_stderr) {
    ++folded_count_;
    folded_ = {.name = test.name,
               .verdict = Verdict::kAC,
               .credit = 1,
               .cpu = std::max(folded_.cpu, test.cpu),
               .memory = std::max(folded_.memory, test.memory)};
    return;
  }
  const bool is_new_kind = !passed && !test.advisory && detailed_.insert(test.verdict).second;
  if (!passed && ++failures_ > kMostFailureLines && !is_new_kind && !options_.unfolded) {
    return;  // There are too many failures to list, and the summary counts them.
  }
  // On a terminal all passing cases share one line, which comes after the failures.
  if ((!passed || test.credit != 1) && !console_.is_terminal()) end_streak();

  const bool is_first_failure = test.fails() && !std::exchange(has_failed_, true);
  const bool holds_back = is_first_failure && console_.is_terminal() && !options_.in_full;
  if (holds_back) held_back_ = test;
  const bool has_details = !passed && (is_new_kind || options_.unfolded);
  std::string text = case_line(test, options_.name_width, console_);
  const bool has_reason = holds_back
                              ? !options_.unfolded
                              : !has_details && (!passed || test.credit != 1 || options_.unfolded);
  if (has_reason && !test.message.empty()) {
    const size_t used = columns_of(text) + 2,
                 line = console_.is_terminal() ? console_.width() : 400;
    if (used + 8 < line) text += "  " + short_message(test, line - used);
  }
  text += '\n';
  if (has_details && !holds_back) text += details_of(test);
  if (passed && options_.in_full) {
    text += full_details({.name = test.name,
                          .verdict = test.verdict,
                          .errors = test.errors,
                          .transcript = test.transcript},
                         console_);
  } else if (passed && !test.errors.empty() && !std::exchange(has_shown_stderr_, true)) {
    text += console_.paint(Style::kDim, indented(excerpt(test.errors, 4, 200), "       stderr: "));
  }
  last_shown_ = test.name;
  console_.print(text);
}

std::string RunView::details_of(const CaseResult& test, size_t rows) {
  std::string after = test.fails() ? std::exchange(warnings_, "") : "";
  if (options_.next_step) after += options_.next_step(test);
  if (options_.in_full) return full_details(test, console_) + after;
  return case_details(test, console_, rows - std::min(rows, rows_of(after, console_))) + after;
}

void RunView::end_streak() {
  if (folded_count_ > 1) {
    const bool are_all = console_.is_terminal() && !has_shown_stderr_;
    folded_.name =
        are_all ? count_of(folded_count_, "case") : fmt::format("… {} more", folded_count_);
  }
  if (folded_count_ > 0) {
    console_.print(case_line(folded_, options_.name_width, console_) + "\n");
    last_shown_ = folded_.name;
  }
  streak_ = folded_count_ = 0;
  folded_ = {};
}

void RunView::end(const Result& result) {
  end_streak();
  if (result.cases.empty() || !result.compiled) {
    const char* const fact =
        result.cases.empty() ? "this shard has no test cases" : "it does not compile";
    return console_.print(last_line(result, fact, console_));
  }
  const std::string summary = summary_of(result, console_);
  if (held_back_) {
    if (held_back_->name != last_shown_) {
      console_.print(fmt::format("\n  first failure: {} on {}\n",
                                 console_.paint(held_back_->verdict, name_of(held_back_->verdict)),
                                 printable_line(held_back_->name)));
    }
    // The heading takes a row, and so does the shell's prompt.
    const size_t others = rows_of(summary, console_) + 2;
    console_.print(
        details_of(*held_back_, console_.height() - std::min(others, console_.height())));
  }
  console_.print(summary);
}

}  // namespace judge
