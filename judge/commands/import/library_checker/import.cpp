#include <algorithm>
#include <nlohmann/json.hpp>

#include "commands/import/library_checker/parts.hpp"
#include "commands/import/toml.hpp"
#include "source/endings.hpp"
#include "support/error.hpp"
#include "workspace/manifest.hpp"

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

/// There is no memory limit where the labels are made, so running out of memory is a crash there.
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
      expected.allow.insert(expected.allow.end(), verdicts[i].begin(), verdicts[i].end());
    }
  }
  return expected;
}

JsonValue load_info(const PackageFolder& folder) {
  const std::string name = "info.toml";
  return JsonValue::parse(json_of_toml(folder.read(folder.root() / name), name), name);
}

/// The headers that all problems share lie two folders up.
std::optional<PackageFolder> find_common(const PackageFolder& folder) {
  if (fs::is_directory(folder.root() / "common")) {
    folder.check(folder.root() / "common");
    return folder.neighbour("common");
  }
  return folder.neighbour("../../common");
}

class LibraryCheckerReader {
 public:
  explicit LibraryCheckerReader(PackageFolder& folder)
      : folder_(folder), info_(load_info(folder)), common_(find_common(folder)) {}

  Package read() && {
    package_.programs_tree = folder_.new_folder("programs");
    SourceTree programs = new_tree();
    read_tests(programs);
    read_own_programs(programs);
    programs.write_into(package_.programs_tree);
    read_solutions();
    read_hashes();
    describe();
    return std::move(package_);
  }

 private:
  Problem& problem() { return package_.problem; }

  std::vector<JsonValue> entries(const std::string& key) const {
    const auto list = info_.find(key);
    return list ? list->elements() : std::vector<JsonValue>();
  }

  std::map<std::string, JsonValue> parameters() const {
    std::map<std::string, JsonValue> all;
    if (const auto table = info_.find("params")) {
      for (const std::string& name : table->keys()) all.emplace(name, table->at(name));
    }
    return all;
  }

  SourceTree new_tree() const {
    std::string header;
    for (const auto& [name, value] : parameters()) {
      header += fmt::format("#define {} {}{}\n", name,
                            value.json().is_number_integer() ? "(long long)" : "",
                            value.is_number() ? value.json().dump() : c_literal(value.string()));
    }
    return {folder_, common_ ? &*common_ : nullptr, {{"params.h", header}}};
  }

  fs::path add_program(SourceTree& programs, const fs::path& file) const {
    programs.add(file.lexically_normal());
    return package_.programs_tree / file.lexically_normal();
  }

  void read_tests(SourceTree& programs) {
    for (const JsonValue& entry : entries("tests")) {
      const fs::path file = entry.at("name").string();
      const std::string stem = file.stem();
      const bool stored = file.extension() == ".in";
      if (!stored && file.extension() != ".cpp") entry.at("name").fail("expected a .cpp or .in");
      if (!stored) problem().generators[stem] = add_program(programs, "gen" / file);
      const auto room = static_cast<std::int64_t>(kMaxListedCases - problem().cases.size());
      const std::int64_t count = entry.at("number").integer(0, room);
      for (std::int64_t index = 0; index < count; ++index) {
        Case test{.name = fmt::format("{}_{:02}", stem, index), .sample = stem == "example"};
        test.generator = stored ? kStoredGenerator : stem;
        test.generate = Strings{stored ? test.name : std::to_string(index)};
        if (stored) stored_[test.name] = folder_.read(folder_.root() / "gen" / (test.name + ".in"));
        problem().cases.push_back(std::move(test));
      }
    }
    if (problem().cases.empty()) throw Error("info.toml lists no tests");
    if (stored_.empty()) return;
    const fs::path printer = fmt::format("gen/{}.c", kStoredGenerator);
    programs.add_text(printer, stored_inputs_program(stored_));
    if (!problem().generators.emplace(kStoredGenerator, package_.programs_tree / printer).second) {
      throw Error("gen/{}.cpp has a name that the judge needs; rename it", kStoredGenerator);
    }
  }

  void read_own_programs(SourceTree& programs) {
    std::string checker = "checker.cpp", verifier = "verifier.cpp";
    info_.read("checker", checker);
    info_.read("verifier", verifier);
    problem().checker = {.type = Checker::Type::kTestlib, .source = add_program(programs, checker)};
    problem().validators.push_back({add_program(programs, verifier)});
    if (!fs::exists(folder_.root() / "grader/grader.cpp")) return;
    Driver& driver = problem().driver.emplace(Driver{add_program(programs, "grader/grader.cpp")});
    for (const fs::path& file : list_folder(folder_.root() / "grader")) {
      if (!has_header_ending(file)) continue;
      driver.headers.push_back(add_program(programs, "grader" / file.filename()));
    }
  }

  /// A solution may not read the problem's folder, so the solutions get headers of their own.
  void read_solutions() {
    const fs::path copy = folder_.new_folder("solutions");
    std::map<fs::path, Expectation> listed{{"sol/correct.cpp", {}}};
    for (const JsonValue& entry : entries("solutions")) {
      listed.try_emplace("sol/" + entry.at("name").string(), expectation_of_entry(entry));
    }
    SourceTree solutions = new_tree();
    for (const auto& [file, expected] : listed) {
      solutions.add(file);
      problem().claims.solutions.push_back({copy / file, expected});
    }
    solutions.write_into(copy);
    package_.solutions_tree = solutions.lies_within("sol") ? copy / "sol" : copy;
    problem().reference = copy / "sol/correct.cpp";
    for (const fs::path& file : list_folder(folder_.root() / "sol")) {
      if (folder_.is_known_source(file) && !listed.contains("sol" / file.filename())) {
        package_.note("left out, as info.toml does not list it: " + folder_.name_of(file));
      }
    }
  }

  void read_hashes() {
    const fs::path file = folder_.root() / "hash.json";
    if (!fs::exists(file)) return package_.note("it has no hash.json, so its cases are not pinned");
    const JsonValue hashes = JsonValue::parse(folder_.read(file), "hash.json");
    const auto hash_of_file = [&](const std::string& name) {
      const JsonValue value = hashes.at(name);
      std::string hash = value.string();
      if (hash.size() != 64 || hash.find_first_not_of("0123456789abcdef") != std::string::npos) {
        value.fail("expected a SHA-256 in hexadecimal");
      }
      return hash;
    };
    for (Case& test : problem().cases) {
      test.hash = hash_of_file(test.name + ".in");
      test.hash += "-" + hash_of_file(test.name + ".out");
    }
  }

  void describe() {
    info_.read("title", problem().about.title);
    problem().about.url = "https://judge.yosupo.jp/problem/" + folder_.root().filename().native();
    const JsonValue seconds = info_.at("timelimit");
    problem().limits = {time_limit_of(seconds.number(0, 1e9), "info.toml"), kGiB, 256 * kMiB};
    package_.note("info.toml states no memory limit, so 1024 MiB is assumed");
    package_.note("the first run makes the cases and checks their hashes");

    const fs::path task = folder_.root() / "task.md";
    if (!fs::exists(task)) return;
    std::map<std::string, std::string> values;
    for (const auto& [name, value] : parameters()) {
      values["param." + name] = value.is_number() ? value.json().dump() : value.string();
    }
    for (const auto& [name, input] : stored_) {
      values["example." + name] =
          fmt::format("The input of the case `{}`:\n\n```\n{}\n```", name, trim(input));
    }
    problem().about.statement = folder_.new_folder("statement") / "statement.md";
    write_file(problem().about.statement,
               library_checker_statement(problem().about.title, folder_.read(task), values));
  }

  PackageFolder& folder_;
  JsonValue info_;
  std::optional<PackageFolder> common_;
  std::map<std::string, std::string> stored_;  ///< The inputs that are kept as files, by case.
  Package package_{.format = "Library Checker problem"};
};

}  // namespace

Package read_library_checker(PackageFolder& folder) { return LibraryCheckerReader(folder).read(); }

}  // namespace judge
