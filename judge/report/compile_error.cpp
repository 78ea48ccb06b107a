#include <algorithm>

#include "report/documents.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

/// As GCC, Clang, the assembler, javac and rustc write one. A warning's text may hold any words.
bool states_an_error(const std::string& line) {
  const std::string text = ": " + to_lower(line);
  const size_t error =
      std::min({text.find(": error: "), text.find(": fatal error: "), text.find(": error[")});
  return error < std::min(text.find(": warning: "), text.find(": note: ")) &&
         !line.starts_with("collect2") && !mentions(text, "linker command failed");
}

/// Without the linker's places, which are in object files.
std::string linker_error_in(const std::string& line) {
  const size_t at =
      std::min({line.find(": undefined reference to "), line.find(": multiple definition of "),
                line.find(": cannot find -l")});
  return at == std::string::npos ? "" : line.substr(at + 2, line.find("; ", at) - at - 2);
}

}  // namespace

std::string first_compile_error(std::string_view messages) {
  Strings lines = split(messages, '\n');
  std::erase_if(lines,
                [](const std::string& line) { return line.empty() || line.starts_with("hint: "); });
  std::string place;  // Python gives it some lines before the error.
  for (const std::string& line : lines) {
    constexpr std::string_view kFile = "  File \"";
    if (line.starts_with(kFile))
      place = replace_all(line.substr(kFile.size()), "\", line ", ":") + ": ";
    if (line.starts_with(' ')) continue;  // It quotes the source.
    if (states_an_error(line)) return line;
    if (std::string error = linker_error_in(line); !error.empty()) return error;
  }
  return lines.empty() ? "does not compile" : place + lines.back();
}

}  // namespace judge
