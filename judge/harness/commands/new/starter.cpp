#include "harness/commands/new/starter.hpp"

#include "lib/source/main_function.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

const toolchain::Language& language_of_flag(const toolchain::Settings& settings,
                                            const std::string& id) {
  const toolchain::Language* language = settings.language_with_id(id);
  if (language && !language->extensions.empty()) return *language;
  Strings known;
  for (const toolchain::Language& other : settings.languages) {
    if (!other.extensions.empty()) known.push_back(other.id);
  }
  throw Error("--language takes one of {}, not \"{}\"", join(known, ", "), printable_line(id));
}

std::string starter_name(const std::string& extension) {
  return (extension == ".java" ? "Main" : "main") + extension;
}

std::string empty_file_for_driver(const Driver& driver, const toolchain::Language& language) {
  if (language.is_python()) {
    return "# The judge imports this file as `solution`. Write the functions that it calls here.\n";
  }
  std::string text = "// The judge supplies main. Write the functions that it calls here.\n";
  const std::string source = read_text(driver.source);
  for (const fs::path& header : driver.headers) {
    const std::string name = header.filename();
    if (mentions(source, name + '"')) text += "#include \"" + name + "\"\n";
  }
  return text;
}

/// If the problem has an input file or an output file, the program in C or C++ opens them.
std::string empty_program(const std::string& language, const Problem& problem) {
  std::string opening;
  const auto reopen = [&](const std::string& file, const char* mode, const char* stream) {
    if (file.empty()) return;
    const std::string escaped = replace_all(replace_all(file, "\\", "\\\\"), "\"", "\\\"");
    opening += fmt::format("  freopen(\"{}\", \"{}\", {});\n", escaped, mode, stream);
  };
  reopen(problem.input_file, "r", "stdin");
  reopen(problem.output_file, "w", "stdout");
  if (language == "cpp") {
    return "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n" + opening +
           "  ios::sync_with_stdio(false);\n  cin.tie(nullptr);\n}\n";
  }
  if (language == "c") return "#include <stdio.h>\n\nint main(void) {\n" + opening + "}\n";
  if (language == "java") {
    return "public class Main {\n  public static void main(String[] args) {\n  }\n}\n";
  }
  return language == "rust" ? "fn main() {\n}\n" : "";
}

/// The problem's `starter`, if it is in the wanted language. Functions in C also serve for C++.
std::optional<Starter> from_problem(const Problem& problem, const toolchain::Settings& settings,
                                    const std::string& wanted) {
  const fs::path& file = problem.solving.starter;
  if (file.empty()) return std::nullopt;
  const toolchain::Language* language = settings.language_of(file);
  if (!language)
    throw Error("the judge does not know the language of the starter file {}", display_path(file));
  if (wanted.empty() || wanted == language->id) {
    return Starter{starter_name(file.extension()), read_file(file)};
  }
  if (!problem.driver || language->id != "c" || wanted != "cpp") return std::nullopt;
  return Starter{starter_name(".cpp"), read_file(file)};
}

std::optional<Starter> from_template(const Problem& problem, const toolchain::Settings& settings,
                                     const std::string& wanted, const Notify& notice) {
  const fs::path& file = settings.template_file;
  if (file.empty()) return std::nullopt;
  const toolchain::Language* language = settings.language_of(file);
  if (!is_file(file) || !language) {
    throw Error("{}: template: {} is {}", toolchain::settings_file().native(), file.native(),
                is_file(file) ? "not in a language that the judge knows" : "not a file");
  }
  if (!wanted.empty() && wanted != language->id) return std::nullopt;
  std::string text = read_file(file);
  if (problem.driver && (!language->like_gcc || find_main(clean_text(text)))) {
    notice(
        "your template is not used, because it is a whole program and this problem has a driver");
    return std::nullopt;
  }
  return Starter{starter_name(file.extension()), std::move(text)};
}

}  // namespace

Starter starter_for(const Problem& problem, const toolchain::Settings& settings,
                    std::string language, const Notify& notice) {
  if (language == "pypy") language = "python";
  if (const auto starter = from_problem(problem, settings, language)) return *starter;
  const toolchain::Language* driver_language =
      problem.driver ? settings.language_of(problem.driver->source) : nullptr;
  const std::string id = !language.empty() ? language
                         : driver_language ? driver_language->id
                                           : "cpp";
  const toolchain::Language& chosen = language_of_flag(settings, id);
  if (driver_language && !driver_language->drives(chosen)) {
    throw Error("this driver needs a solution in {}",
                driver_language->like_gcc ? "C or C++" : "Python");
  }
  const bool has_python_driver = driver_language && driver_language->is_python();
  std::optional<Starter> starter =
      from_template(problem, settings, has_python_driver ? id : language, notice);
  if (starter) return *starter;
  return {starter_name(chosen.extensions.front()),
          problem.driver ? empty_file_for_driver(*problem.driver, chosen)
                         : empty_program(chosen.id, problem)};
}

}  // namespace judge
