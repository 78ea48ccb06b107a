#include "tools/explain/inquiry.hpp"

#include <algorithm>

#include "lib/support/printable.hpp"
#include "lib/support/traceback.hpp"

namespace judge {
namespace {

/// The number after `name` in `FILE:7`, or 0.
size_t line_after(const std::string& text, const std::string& name) {
  for (size_t at = 0; (at = text.find(name, at)) != std::string::npos; ++at) {
    if (at > 0 && !contains(std::string_view(" \t\"'("), text[at - 1])) continue;
    const size_t end = at + name.size();
    if (text[end] != ':') continue;
    if (const size_t line = std::strtoul(text.c_str() + end + 1, nullptr, 10)) return line;
  }
  return 0;
}

}  // namespace

std::vector<SourceLine> Inquiry::places_in(const std::string& text) const {
  std::vector<std::pair<std::string, fs::path>> spellings;
  for (const auto& [file, content] : staged.files) {
    if (!is_own_file(file)) continue;
    spellings.emplace_back(program.readable_errors(file.native()), file);
    if (file.extension() == ".java") spellings.emplace_back(file.filename(), file);
  }
  std::vector<SourceLine> places;
  for (const std::string& row : split(text, '\n')) {
    const std::string usual = python_place(row).value_or(row);
    for (const auto& [spelling, file] : spellings) {
      if (const size_t line = line_after(usual, spelling)) {
        places.push_back({file, line});
        break;
      }
    }
  }
  return places;
}

std::map<std::string, std::string> Inquiry::lines_of(const Program& build,
                                                     const std::vector<Strings>& rows) const {
  std::map<std::string, std::string> lines;
  for (const Strings& row : rows) {
    for (size_t i = kFirstFrame; i < row.size(); ++i) {
      lines[row[i]] = is_c() ? "" : build.readable_errors(row[i]);
    }
  }
  if (!is_c() || lines.empty()) return lines;
  Strings addresses;
  for (const auto& [address, text] : lines) addresses.push_back(address);
  const Strings places = build.locate(session.runner(), addresses);
  if (places.empty()) session.warn("finding the line needs addr2line, which is not installed");
  for (size_t i = 0; i < places.size(); ++i) lines[addresses[i]] = build.readable_errors(places[i]);
  return lines;
}

std::string Inquiry::text_at(const SourceLine& place) const {
  const Strings lines = split(staged.files.at(place.file), '\n');
  return place.line > lines.size() ? "" : printable(trim(lines[place.line - 1]));
}

bool is_own_file(const fs::path& staged_name) {
  return staged_name.native().starts_with(toolchain::kSourceFolder);
}

void load_python_probe(sandbox::Command& command, std::string_view probe) {
  command.environment.emplace_back("PYTHONPATH=.");
  command.files_in["sitecustomize.py"] = std::make_unique<StringSource>(probe);
}

std::vector<SourceLine> last_line_run(const Inquiry& inquiry) {
  const std::vector<SourceLine>& ran = inquiry.trace.ran;
  for (const SourceLine& place : ran) {
    // A compiler has all of a function's returns share some code, and gives it any of their lines.
    const std::string text = inquiry.text_at(place);
    const bool may_be_shared = inquiry.is_c() && place == ran.front() && text.starts_with("return");
    if (place == ran.back() || (text != "}" && !may_be_shared)) return {place};
  }
  return {};
}

std::vector<SourceLine> commonest(const std::vector<SourceLine>& places) {
  if (places.empty()) return {};
  const auto count = [&](const SourceLine& place) { return std::ranges::count(places, place); };
  return {std::ranges::max(places, {}, count)};
}

}  // namespace judge
