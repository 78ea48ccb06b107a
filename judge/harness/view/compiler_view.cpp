#include "harness/view/compiler_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/view/layout.hpp"
#include "lib/support/files.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/traceback.hpp"

namespace judge {
namespace {

constexpr size_t kLongestMessage = 400;

/// The judge's own advice, among the compiler's lines.
bool is_advice(const std::string& line) { return line.starts_with("hint: "); }

std::string advice_in(const Strings& lines, std::string_view margin, const Console& console) {
  std::string text;
  for (const std::string& line : lines) {
    if (is_advice(line)) text += wrapped(clipped(line, kLongestMessage), margin, console);
  }
  return text;
}

bool starts_with_place(const std::string& line) {
  const size_t colon = line.find(':');
  return colon != std::string::npos && is_digit(line[colon + 1]) && is_file(line.substr(0, colon));
}

/// Rewrites the places that Python and Rust print into the usual form, `path:line:`.
std::string with_usual_place(const std::string& line) {
  constexpr std::string_view kRust = "--> ";
  const std::string_view text = trim(line);
  if (text.starts_with(kRust)) return std::string(text.substr(kRust.size())) + ": here";
  const std::optional<std::string> place = python_place(line);
  return place ? *place + ": the error is on this line" : line;
}

/// Drops the linker's lines, which name only object files. A hint gives the same facts.
void drop_undefined_references(Strings& lines) {
  const auto drop = [&](std::string_view words) {
    return std::erase_if(lines, [&](auto& line) { return mentions(line, words); });
  };
  if (drop("undefined reference") == 0) return;
  for (const char* words : {": in function `", "ld returned 1", "linker command failed"})
    drop(words);
}

}  // namespace

std::string quoted_compiler(const std::string& messages) {
  std::string text;
  for (const std::string& line : split(messages, '\n')) {
    const std::string usual = with_usual_place(line);
    text += (starts_with_place(usual) ? usual : "| " + line) + "\n";
  }
  return text;
}

std::string compile_errors_view(const std::string& messages, const Console& console) {
  // kOtherRows leaves room for the lines above and below the messages.
  constexpr size_t kRowsInFiles = 40, kOtherRows = 8;
  Strings lines = split(messages, '\n');
  const std::string advice = advice_in(lines, "", console);
  std::erase_if(lines, is_advice);
  drop_undefined_references(lines);
  const size_t rows = console.is_terminal() ? console.height() : kRowsInFiles + kOtherRows;
  const auto fits = [&](const std::string& text) {
    return rows_of(text + advice, console) + kOtherRows <= rows;
  };
  auto line = std::ranges::find_if(lines, [](const std::string& text) {
    return mentions(text, "error: ") && !text.starts_with("collect2");
  });
  if (line == lines.end() || fits(quoted_compiler(join(lines, "\n")))) line = lines.begin();
  std::string text;
  for (; line != lines.end(); ++line) {
    const std::string next = quoted_compiler(clipped(*line, kLongestMessage) + "\n");
    if (!text.empty() && !fits(text + next)) return text + "… (-v shows all)\n" + advice;
    text += next;
  }
  return text + advice;
}

std::string warnings_view(const std::string& messages, const Console& console) {
  constexpr std::string_view kMark = "warning: ", kWarningMargin = "      ";
  const size_t most = console.is_terminal() && console.height() < 40 ? 2 : 8;
  const Strings lines = split(messages, '\n');
  std::string text;
  size_t count = 0;
  for (const std::string& line : lines) {
    const size_t at = line.find(kMark);
    const bool quotes_source = line.starts_with(' ');
    if (at == std::string::npos || quotes_source || ++count > most) continue;
    text += wrapped(clipped(std::string(line).erase(at, kMark.size()), kLongestMessage / 2),
                    kWarningMargin, console);
  }
  std::string advice = advice_in(lines, "    ", console);
  if (count == 0) return advice;
  const std::string title =
      count > most ? fmt::format("{} of the compiler's {} warnings (-v shows all)", most, count)
                   : "warnings from the compiler";
  return fmt::format("    {}\n{}{}", console.paint(Style::kYellow, title), text, advice);
}

}  // namespace judge
