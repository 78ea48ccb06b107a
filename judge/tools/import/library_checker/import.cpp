#include <toml++/toml.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "harness/workspace/manifest.hpp"
#include "lib/source/extensions.hpp"
#include "lib/support/error.hpp"
#include "tools/import/library_checker/source_tree.hpp"

namespace judge {
namespace {

/// The generator that prints the inputs which are kept as files. Their answers are not kept, so
/// they too must be generated cases.
constexpr const char* kStoredGenerator = "stored-inputs";

std::string stored_inputs_program(const std::map<std::string, std::string>& inputs) {
  std::string program =
      "// Prints the input that its argument names.\n#include <stdio.h>\n#include <string.h>\n\n"
      "int main(int argc, char** argv) {\n  if (argc < 2) return 1;\n";
  for (const auto& [name, text] : inputs) {
    program += fmt::format("  if (strcmp(argv[1], {}) == 0) return fputs(\"\"", c_literal(name));
    for (size_t start = 0, end = 0; start < text.size(); start = end) {
      end = std::min(text.find('\n', start), text.size() - 1) + 1;
      program += "\n    " + c_literal(text.substr(start, end - start));
    }
    program += ", stdout) < 0;\n";
  }
  return program + "  return 1;\n}\n";
}

/// Library Checker tests its solutions without a memory limit, so its RE may be MLE here.
Expectation expectation_of_entry(const JsonValue& entry) {
  using enum Verdict;
  const Strings labels{"WA", "TLE", "RE"};
  const std::vector<std::vector<Verdict>> verdicts{{kWA}, {kTLE}, {kMLE, kRE}};
  const auto label = entry.find("expect");
  Expectation expected;
  for (size_t i = 0; i < labels.size(); ++i) {
    bool allowed = false;
    entry.read("allow_" + to_lower(labels[i]), allowed);
    if (label && label->one_of(labels) == i) {
      expected.some = verdicts[i];
    } else if (allowed) {
      append(expected.allow, verdicts[i]);
    }
  }
  return expected;
}

/// Reads `info.toml` as JSON. Its keys are sorted, and dates become strings.
JsonValue load_info(const PackageFolder& folder) {
  const std::string text = folder.read(folder.root() / "info.toml");
  // The parser bounds the nesting of brackets, but not that of dotted keys.
  constexpr int kMaxDots = 2000;
  if (std::ranges::count(text, '.') > kMaxDots) {
    throw Error("info.toml has more than {} dots, which is the limit", kMaxDots);
  }
  if (std::ssize(text) > kMiB) throw Error("info.toml is larger than the limit of 1 MiB");
  try {
    const toml::table table = toml::parse(text);
    std::ostringstream json;
    json << toml::json_formatter(table, toml::format_flags::quote_dates_and_times);
    return JsonValue::parse(json.str(), "info.toml");
  } catch (const toml::parse_error& error) {
    throw Error("info.toml: line {}: {}", error.source().begin.line, error.description());
  }
}

/// `task.md` as plain Markdown in the `wanted` language. `values` replace each `@{KEY}`.
std::string plain_task(const std::string& task, const std::string& wanted,
                       const std::map<std::string, std::string>& values) {
  std::string text;
  bool shown = true;
  for (std::string line : split(task, '\n')) {
    if (const std::string_view mark = trim(line); mark.starts_with("@{lang.")) {
      shown = mark == "@{lang.end}" || mark == "@{lang." + wanted + "}";
      continue;
    }
    if (!shown || (trim(line).empty() && (text.empty() || text.ends_with("\n\n")))) continue;
    for (const auto& [key, value] : values) line = replace_all(line, "@{" + key + "}", value);
    text += line + "\n";
  }
  return text;
}

class LibraryCheckerReader {
 public:
  explicit LibraryCheckerReader(PackageFolder& folder)
      : folder_(folder), info_(load_info(folder)) {}

  Package read() && {
    const std::string params = read_parameters();
    SourceTree programs(folder_, params);
    package_.programs_tree = programs.root();
    read_tests(programs);
    read_own_programs(programs);
    read_solutions({folder_, params});
    read_hashes();
    describe();
    return std::move(package_);
  }

 private:
  std::vector<JsonValue> entries(const std::string& key) const {
    const auto list = info_.find(key);
    return list ? list->elements() : std::vector<JsonValue>();
  }

  /// Returns the text of `params.h`.
  std::string read_parameters() {
    const auto table = info_.find("params");
    std::string header;
    for (const std::string& name : table ? table->keys() : Strings()) {
      const JsonValue value = table->at(name);
      const std::string text = value.is_number() ? value.json().dump() : value.string();
      values_["param." + name] = text;
      header += fmt::format("#define {} {}{}\n", name,
                            value.json().is_number_integer() ? "(long long)" : "",
                            value.is_number() ? text : c_literal(text));
    }
    return header;
  }

  void read_tests(SourceTree& programs) {
    for (const JsonValue& entry : entries("tests")) {
      const fs::path file = entry.at("name").string();
      const std::string stem = file.stem();
      const bool stored = file.extension() == ".in";
      if (!stored && file.extension() != ".cpp") entry.at("name").fail("expected a .cpp or .in");
      if (!stored) problem_.generators[stem] = programs.add(("gen" / file).lexically_normal());
      const auto room = static_cast<std::int64_t>(kMaxListedCases - problem_.cases.size());
      const std::int64_t count = entry.at("number").integer(0, room);
      for (std::int64_t index = 0; index < count; ++index) {
        Case test{.name = fmt::format("{}_{:02}", stem, index), .sample = stem == "example"};
        test.generator = stored ? kStoredGenerator : stem;
        test.generate = Strings{stored ? test.name : std::to_string(index)};
        if (stored) stored_[test.name] = folder_.read(folder_.root() / "gen" / (test.name + ".in"));
        problem_.cases.push_back(std::move(test));
      }
    }
    if (problem_.cases.empty()) throw Error("info.toml lists no tests");
    if (stored_.empty()) return;
    const fs::path printer = programs.add_text(fmt::format("gen/{}.c", kStoredGenerator),
                                               stored_inputs_program(stored_));
    if (!problem_.generators.emplace(kStoredGenerator, printer).second) {
      throw Error("gen/{}.cpp has a name that the judge needs; rename it", kStoredGenerator);
    }
  }

  void read_own_programs(SourceTree& programs) {
    const auto program = [&](const std::string& role) {
      std::string name = role + ".cpp";
      info_.read(role, name);
      return programs.add(fs::path(name).lexically_normal());
    };
    problem_.checker = {.type = Checker::Type::kTestlib, .source = program("checker")};
    problem_.validators.push_back({program("verifier")});
    if (!fs::exists(folder_.root() / "grader/grader.cpp")) return;
    Driver& driver = problem_.driver.emplace(Driver{programs.add("grader/grader.cpp")});
    for (const fs::path& file : list_folder(folder_.root() / "grader")) {
      if (has_header_extension(file)) driver.headers.push_back(programs.add(folder_.name_of(file)));
    }
  }

  /// A solution may not read the problem's folder, so the solutions get headers of their own.
  void read_solutions(SourceTree solutions) {
    std::map<fs::path, Expectation> listed{{"sol/correct.cpp", {}}};
    for (const JsonValue& entry : entries("solutions")) {
      listed.try_emplace("sol/" + entry.at("name").string(), expectation_of_entry(entry));
    }
    for (const auto& [file, expected] : listed) {
      problem_.claims.solutions.push_back({solutions.add(file), expected});
    }
    const fs::path& copy = solutions.root();
    package_.solutions_tree = list_folder(copy).size() == 1 ? copy / "sol" : copy;
    problem_.reference = copy / "sol/correct.cpp";
    for (const fs::path& file : list_folder(folder_.root() / "sol")) {
      if (folder_.is_known_source(file) && !listed.contains("sol" / file.filename())) {
        package_.note("left out, because info.toml does not list it: " + folder_.name_of(file));
      }
    }
  }

  void read_hashes() {
    const fs::path file = folder_.root() / "hash.json";
    if (!fs::exists(file))
      return package_.note(
          "the problem has no hash.json, so its test cases have no hashes to check");
    const JsonValue hashes = JsonValue::parse(folder_.read(file), "hash.json");
    const auto hash_of_file = [&](const std::string& name) {
      const JsonValue value = hashes.at(name);
      std::string hash = value.string();
      if (hash.size() != 64 || hash.find_first_not_of("0123456789abcdef") != std::string::npos) {
        value.fail("expected a SHA-256 in hexadecimal");
      }
      return hash;
    };
    for (Case& test : problem_.cases) {
      test.hash = hash_of_file(test.name + ".in");
      test.hash += "-" + hash_of_file(test.name + ".out");
    }
  }

  void describe() {
    info_.read("title", problem_.about.title);
    problem_.about.url = "https://judge.yosupo.jp/problem/" + folder_.root().filename().native();
    problem_.about.credits = {{"source", "Library Checker"}, {"license", "Apache-2.0"}};
    const JsonValue seconds = info_.at("timelimit");
    problem_.limits = {time_limit_of(seconds.number(0, 1e9), "info.toml"), kGiB, 256 * kMiB};
    package_.note("info.toml states no memory limit, so 1024 MiB is assumed");
    package_.note("the first run generates the test cases and checks their hashes");

    const fs::path task = folder_.root() / "task.md";
    if (!fs::exists(task)) return;
    for (const auto& [name, input] : stored_) {
      values_["example." + name] =
          fmt::format("The input of the case `{}`:\n\n```\n{}\n```", name, trim(input));
    }
    const std::string text = folder_.read(task);
    const std::string language =
        mentions(text, "@{lang.ja}") && !mentions(text, "@{lang.en}") ? "ja" : "en";
    problem_.about.language = language;
    problem_.about.statement = folder_.new_folder("statement") / "statement.md";
    write_file(problem_.about.statement,
               "# " + problem_.about.title + "\n\n" + plain_task(text, language, values_));
  }

  PackageFolder& folder_;
  JsonValue info_;
  std::map<std::string, std::string> values_{{"keyword.statement", "Problem"},
                                             {"keyword.constraints", "Constraints"},
                                             {"keyword.input", "Input"},
                                             {"keyword.output", "Output"},
                                             {"keyword.sample", "Samples"}};
  std::map<std::string, std::string> stored_;  ///< The inputs that are kept as files, by case.
  Package package_{.format = "Library Checker problem"};
  Problem& problem_ = package_.problem;
};

}  // namespace

Package read_library_checker(PackageFolder& folder) { return LibraryCheckerReader(folder).read(); }

}  // namespace judge
