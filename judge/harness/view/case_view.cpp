#include "harness/view/case_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/view/layout.hpp"
#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr std::string_view kMargin = "      ";

std::string section(const Console& console, std::string_view title, std::string_view body) {
  return fmt::format("    {}\n{}", console.paint(Style::kDim, title), body);
}

/// The part of `text` that starts at the column `first`, padded or cut to `width` columns. "…"
/// marks each cut.
std::string window(std::string_view text, size_t first, size_t width) {
  std::string shown(text);
  if (first > 0) {
    std::string_view hidden = cut_at_column(text, first + 1);
    if (width_of(hidden) == first) hidden = cut_at_column(text, first + 2);  // A wide character.
    shown.replace(0, hidden.size(), padded("…", width_of(hidden) - first));
  }
  if (width_of(shown) > width) shown = std::string(cut_at_column(shown, width - 1)) + "…";
  return padded(shown, width);
}

/// The five rows of one side of a difference: two lines before it, the line itself, a caret under
/// the place, and one line after it.
Strings passage_rows(const Passage& passage, size_t width, Style style, const Console& console) {
  constexpr size_t kGutter = 2;
  const size_t digits = std::to_string(passage.line + 1).size(),
               room = std::max<size_t>(width - digits - kGutter, 2);
  const auto row = [&](size_t line, const std::string& cell) {
    return console.paint(Style::kDim, fmt::format("{:>{}}│ ", line, digits)) + cell;
  };
  const std::string text = passage.ended ? "(no such line)" : passage.text;
  const size_t column = column_of(text, passage.caret);
  const size_t first = column + room / 4 > room ? column - room / 2 : 0;
  Strings rows(2 - std::min<size_t>(passage.before.size(), 2));
  for (size_t i = 0; i < passage.before.size(); ++i) {
    rows.push_back(
        row(passage.line - passage.before.size() + i, window(passage.before[i], 0, room)));
  }
  rows.push_back(row(
      passage.line, console.paint(passage.ended ? Style::kDim : style, window(text, first, room))));
  const std::string caret = std::string(digits + kGutter + column - first, ' ') + "^";
  rows.push_back(passage.ended ? "" : console.paint(style, window(caret, 0, width)));
  rows.push_back(passage.after.empty() ? ""
                                       : row(passage.line + 1, window(passage.after[0], 0, room)));
  return rows;
}

size_t natural_width(const Passage& passage) {
  size_t width = width_of(passage.text) + 1;
  for (const Strings* lines : {&passage.before, &passage.after}) {
    for (const std::string& line : *lines) width = std::max(width, width_of(line));
  }
  return width + std::to_string(passage.line + 1).size() + 10;
}

std::string difference_view(const Difference& difference, bool with_context,
                            const Console& console) {
  Passage expected = difference.expected, actual = difference.actual;
  if (!with_context) expected.before = expected.after = actual.before = actual.after = {};
  const size_t most = (std::max<size_t>(console.width(), 44) - kMargin.size() - 3) / 2;
  const size_t width =
      std::min(std::max<size_t>({natural_width(expected), natural_width(actual), 28}), most);
  const Strings left = passage_rows(expected, width, Style::kGreen, console);
  const Strings right = passage_rows(actual, width, Style::kRed, console);
  std::string body = fmt::format("{}{:<{}}  got\n", kMargin, "expected", width);
  for (size_t i = 0; i < left.size(); ++i) {
    if (left[i].empty() && right[i].empty()) continue;
    std::string line = fmt::format("{}{}  {}", kMargin,
                                   left[i].empty() ? std::string(width, ' ') : left[i], right[i]);
    body += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return section(console,
                 fmt::format("first difference at line {}, column {}", actual.line, actual.column),
                 body);
}

/// How much is shown of each text.
struct Cut {
  size_t lines;
  size_t width;
};

constexpr Cut kUsualCut{12, 300}, kNoCut{SIZE_MAX / 4, SIZE_MAX};

/// The first `head` and the last `tail` lines; "…" marks each cut.
std::string ends_of(const std::string& text, size_t head, size_t tail, size_t width) {
  Strings lines = split(text, '\n');
  if (lines.size() > head + tail + 1) {
    lines.erase(lines.begin() + static_cast<long>(head) + 1, lines.end() - static_cast<long>(tail));
    lines[head] = "…";
  }
  for (std::string& line : lines) line = clipped(printable(line), width);
  return join(lines, "\n") + "\n";
}

/// Shows the input without a margin, so that it can be pasted.
std::string input_view(const CaseResult& test, Cut cut, const Console& console) {
  if (test.input.empty()) return section(console, "input (empty)", "");
  const std::string shown = ends_of(test.input, cut.lines, 0, cut.width);
  if (shown == indented(test.input, "") && test.input_size == 0) {
    return section(console, "input", shown);
  }
  const Bytes size = test.input_size > 0 ? test.input_size : std::ssize(test.input);
  return section(console, fmt::format("input (the start of {})", format_size(size)), shown);
}

/// The position of `got "…"` in a message such as `expected "…", got "…"`, or npos.
size_t second_half_of(const CaseResult& test) {
  if (!test.difference || test.difference->got.empty()) return std::string::npos;
  return test.message.size() - test.difference->got.size();
}

std::string message_view(const CaseResult& test, const Console& console) {
  constexpr std::string_view kIndent = "    ";
  const size_t half = second_half_of(test);
  const bool fits = kIndent.size() + width_of(test.message) <= line_room(console);
  std::string text = fits || half == std::string::npos
                         ? wrapped(test.message, kIndent, console)
                         : wrapped(test.message.substr(0, half - 1), kIndent, console) +
                               wrapped(test.message.substr(half), kIndent, console);
  text = console.paint(Style::kBold, text);
  if (test.hint.empty()) return text;
  const std::string_view label = "hint:";
  text += wrapped(fmt::format("{} {}", label, test.hint), kIndent, console)
              .replace(kIndent.size(), label.size(), console.paint(Style::kYellow, label));
  const std::string command = remedy_command(test);
  if (command.empty()) return text;
  return fmt::format("{}{}{} {}\n", text, kIndent,
                     console.paint(Style::kDim, "to make this change:"), command);
}

std::string details_within(const CaseResult& test, Cut cut, const Console& console) {
  std::string text = message_view(test, console);
  if (!test.note.empty()) {
    text += wrapped("about this case: " + clipped(test.note, cut.width), "    ", console);
  }
  const auto quote = [&](std::string_view title, const std::string& body, size_t head,
                         size_t tail) {
    if (body.empty()) return;
    text += section(console, title, indented(ends_of(body, head, tail, cut.width), kMargin));
  };
  const bool has_input = test.verdict != Verdict::kJE && test.verdict != Verdict::kAC;
  if (has_input || !test.input.empty()) text += input_view(test, cut, console);
  if (test.difference) text += difference_view(*test.difference, cut.lines > 2, console);
  quote("output", test.output, cut.lines, 0);
  quote("expected output", test.answer, cut.lines, 0);
  const bool is_whole = cut.lines == kNoCut.lines && !test.transcript.starts_with("…");
  quote(fmt::format("{}the interaction (> sent, < received)", is_whole ? "" : "end of "),
        test.transcript, 0, std::max<size_t>(cut.lines, 2));
  // The end of stderr usually has the reason, but a sanitizer's report has it at the start.
  if (mentions(test.errors, "    #0 ")) {
    quote("stderr", test.errors, cut.lines < kUsualCut.lines ? cut.lines : kNoCut.lines, 0);
  } else {
    quote("stderr", test.errors, cut.lines / 3, cut.lines - cut.lines / 3);
  }
  return text;
}

}  // namespace

std::string remedy_command(const CaseResult& test) {
  const std::optional<Remedy>& remedy = test.remedy;
  return remedy ? advice("", remedy->task, {remedy->problem}, remedy->flags) : "";
}

std::string case_line(const CaseResult& test, size_t name_width, const Console& console) {
  const std::string verdict = padded(name_of(test.verdict), 3);
  const size_t overhang = std::min(verdict.size() - 3, name_width);
  const std::string measures =
      fmt::format("{:>8} {:>10}", format_time(test.cpu), format_size(test.memory));
  const bool is_excused = test.advisory && is_failure(test.verdict);
  std::string line = fmt::format(
      "  {}  {} {}",
      is_excused ? console.paint(Style::kYellow, verdict) : console.paint(test.verdict, verdict),
      padded(printable_line(test.name), name_width - overhang),
      console.paint(Style::kDim, measures));
  if (test.advisory) line += "  advisory";
  if (test.credit > 0 && test.credit != 1)
    line += fmt::format("  {}% credit", format_points(100 * test.credit));
  return line;
}

std::string short_message(const CaseResult& test, size_t room) {
  const size_t half = second_half_of(test);
  const bool is_too_long = width_of(test.message) > room;
  return clipped(
      is_too_long && half != std::string::npos ? test.message.substr(half) : test.message, room);
}

std::string case_details(const CaseResult& test, const Console& console, size_t rows) {
  std::string text = details_within(test, kUsualCut, console);
  const size_t width = std::max<size_t>(console.width(), 20) - kMargin.size();
  for (size_t lines = kUsualCut.lines - 1; lines > 0 && rows_of(text, console) > rows; --lines) {
    text = details_within(test, {lines, width}, console);
  }
  return text;
}

std::string full_details(const CaseResult& test, const Console& console) {
  return details_within(test, kNoCut, console);
}

}  // namespace judge
