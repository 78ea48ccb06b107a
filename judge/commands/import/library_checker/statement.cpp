#include "commands/import/library_checker/parts.hpp"

namespace judge {

std::string library_checker_statement(const std::string& title, const std::string& task,
                                      std::map<std::string, std::string> values) {
  values.insert({{"keyword.statement", "Problem"},
                 {"keyword.constraints", "Constraints"},
                 {"keyword.input", "Input"},
                 {"keyword.output", "Output"},
                 {"keyword.sample", "Samples"}});
  const std::string wanted = task.find("@{lang.en}") == std::string::npos ? "ja" : "en";
  std::string text = "# " + title + "\n\n";
  bool shown = true;
  for (std::string line : split(task, '\n')) {
    if (const std::string_view mark = trim(line); mark.starts_with("@{lang.")) {
      shown = mark == "@{lang.end}" || mark == "@{lang." + wanted + "}";
      continue;
    }
    if (!shown || (trim(line).empty() && text.ends_with("\n\n"))) continue;
    for (const auto& [key, value] : values) line = replace_all(line, "@{" + key + "}", value);
    text += line + "\n";
  }
  return text;
}

}  // namespace judge
