// Reads what a debug build prints when a sanitizer or an assertion stops it.

#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

std::string_view after(std::string_view line, std::string_view marker) {
  const size_t at = line.find(marker);
  return at == std::string_view::npos ? std::string_view() : line.substr(at + marker.size());
}

std::string fault_named_by(std::string_view line) {
  if (const auto rest = after(line, "runtime error: "); !rest.empty()) return std::string(rest);
  if (const auto rest = after(line, "ERROR: AddressSanitizer: "); !rest.empty()) {
    return std::string(rest.substr(0, std::min(rest.find(" on "), rest.find(": "))));
  }
  if (const auto rest = after(line, "Assertion "); mentions(rest, " failed")) {
    const bool in_library = mentions(line, "/include/c++/");
    return (in_library ? "the library's assertion " : "assertion ") + std::string(rest);
  }
  if (const auto rest = after(line, "after throwing an instance of "); !rest.empty()) {
    return "uncaught exception " + std::string(rest);
  }
  return "";
}

/// Returns `FILE:LINE` if the line names a place in the user's code, or else an empty text.
std::string place_in(std::string_view line) {
  const std::string_view rest = after(line, kSourceFolder);
  size_t end = rest.find(':');
  if (end == std::string_view::npos || end + 1 == rest.size() || !is_digit(rest[end + 1]))
    return "";
  for (++end; end < rest.size() && is_digit(rest[end]);) ++end;
  return std::string(kSourceFolder).append(rest.substr(0, end));
}

}  // namespace

std::string Program::fault_in(std::string_view errors) const {
  std::string fault;
  for (const std::string& line : split(errors, '\n')) {
    if (fault.empty()) fault = fault_named_by(line);
    if (const std::string place = place_in(line); !fault.empty() && !place.empty()) {
      return readable_errors(place + ": " + fault);
    }
  }
  return readable_errors(fault);
}

Strings Program::locate(sandbox::Runner& runner, const Strings& addresses) const {
  const std::optional<Compiler> tool = find_compiler({.id = "addr2line", .tools = {"addr2line"}});
  if (!tool || addresses.empty()) return {};
  const std::string list = join(addresses, "\n") + "\n";
  StringSource input(list);
  std::string output;
  sandbox::Command lookup{.argv = {tool->path, "--addresses", "--functions", "--demangle",
                                   "--inlines", "--pretty-print", "-e", argv[0]},
                          .readable = readable,
                          .limits = Settings().compile_limits,
                          .input = sealed_copy(input),
                          .read_output = [&](ByteSource& printed) { output = read_all(printed); }};
  append(lookup.readable, tool->readable);
  runner.run(lookup);
  Strings places;
  for (const std::string& line : split(output, '\n')) {
    if (line.starts_with("0x")) places.emplace_back(after(line, ": "));
    if (line.starts_with(' ') && !places.empty()) places.back() += "\n" + line;
  }
  places.resize(addresses.size());
  return places;
}

std::string Program::with_source_lines(sandbox::Runner& runner, const std::string& errors) const {
  // A frame without a name reads `#1 0x4c5f  (PROGRAM+0x4c5f)`.
  const std::string before = "  (" + argv[0] + "+";
  Strings addresses;
  for (const std::string& line : split(errors, '\n')) {
    if (const auto address = between(line, before, ")"); !address.empty()) {
      add_once(addresses, address);
    }
  }
  const Strings places = locate(runner, addresses);
  std::string text = errors;
  for (size_t i = 0; i < places.size(); ++i) {
    text = replace_all(text, before + addresses[i] + ")", " in " + places[i]);
  }
  if (places.size() < addresses.size())
    text += "install addr2line (from binutils) to see the source lines\n";
  return text;
}

}  // namespace judge::toolchain
