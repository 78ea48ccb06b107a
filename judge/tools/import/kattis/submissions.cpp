#include <fnmatch.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lib/edit/json_text.hpp"
#include "lib/support/error.hpp"
#include "tools/import/kattis/reader.hpp"
#include "tools/import/resources.hpp"

namespace judge {
namespace {

/// The verdicts that a folder in `submissions/` stands for, or nothing for an unknown folder.
std::optional<Expectation> expectation_of_folder(const std::string& folder, bool legacy) {
  using enum Verdict;
  using Verdicts = std::vector<Verdict>;
  if (folder == "accepted") return Expectation{};
  if (folder == "wrong_answer" || folder == "no_output") return Expectation{{kWA}};
  if (folder == "time_limit_exceeded")
    return Expectation{{kTLE}, legacy ? Verdicts{kWA} : Verdicts{}};
  if (folder == "run_time_error" || folder == "runtime_error") {
    return Expectation{{kMLE, kRE}, legacy ? Verdicts{kWA, kTLE, kOLE} : Verdicts{}};
  }
  if (folder == "rejected" || folder == "partially_accepted") return Expectation{case_failures()};
  if (folder == "brute_force") return Expectation{{kTLE, kMLE, kRE}};
  if (folder == "slow_accepted") return Expectation{{}, {kTLE}};
  if (folder == "output_limit") return Expectation{{kOLE}};
  if (folder == "compiler_error") return Expectation{{kCE}};
  return std::nullopt;
}

/// Parses Kattis's and DOMjudge's names of verdicts. Both use one name for MLE and RE.
std::vector<Verdict> verdicts_of_words(const Strings& words) {
  using enum Verdict;
  static const std::map<Verdict, std::string> other_names{
      {kAC, "CORRECT"},        {kWA, "WRONG-ANSWER NO-OUTPUT"}, {kTLE, "TIMELIMIT"},
      {kMLE, "RTE RUN-ERROR"}, {kOLE, "OUTPUT-LIMIT"},          {kRE, "RTE RUN-ERROR"},
      {kCE, "COMPILER-ERROR"}};
  std::vector<Verdict> verdicts;
  for (const auto& [verdict, names] : other_names) {
    const bool has_other = std::ranges::find_first_of(words, split_words(names)) != words.end();
    if (has_other || contains(words, name_of(verdict))) verdicts.push_back(verdict);
  }
  return verdicts;
}

std::optional<Expectation> expectation_in_source(std::string_view source) {
  constexpr std::string_view kResultsMark = "@EXPECTED_RESULTS@:";
  const size_t mark = source.find(kResultsMark);
  if (mark == std::string_view::npos) return std::nullopt;
  source.remove_prefix(mark + kResultsMark.size());
  std::vector<Verdict> verdicts =
      verdicts_of_words(split_words(replace_all(source.substr(0, source.find('\n')), ",", " ")));
  if (verdicts.empty()) return std::nullopt;
  const bool may_pass = std::erase(verdicts, Verdict::kAC) > 0;
  return may_pass ? Expectation{{}, verdicts} : Expectation{verdicts};
}

/// A glob of `submissions.yaml` may hold `*` and `{a,b}`, and covers what lies below a match.
bool covers(const std::string& glob, const std::string& path) {
  std::string pattern;
  int depth = 0;
  for (const char byte : glob) {
    if (byte == '{') {
      ++depth;
      pattern += "@(";
    } else if (byte == '}' && depth > 0) {
      --depth;
      pattern += ')';
    } else {
      pattern += byte == ',' && depth > 0 ? '|' : byte;
    }
  }
  return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

/// The name of the source's language as a folder of `include/`.
std::string kattis_language_of(const fs::path& source) {
  static const std::map<std::string, std::string> names{
      {".cc", "cpp"},     {".cxx", "cpp"},     {".c++", "cpp"}, {".C", "cpp"},
      {".py", "python3"}, {".py3", "python3"}, {".rs", "rust"}};
  const std::string extension = source.extension();
  return names.contains(extension) ? names.at(extension) : extension.substr(1);
}

class SubmissionReader {
 public:
  explicit SubmissionReader(KattisReading& reading) : reading_(reading) {}

  void read_all() {
    const Strings leftovers{".bin", ".exe", ".out", ".o", ".class", ".pyc", ".md", ".txt"};
    for (const fs::path& folder : list_folder(root_)) {
      if (!fs::is_directory(folder)) continue;
      for (const fs::path& entry : list_folder(folder)) {
        if (!contains(leftovers, entry.extension().native())) read(entry);
      }
    }
    if (!unknown_.empty()) {
      reading_.package.note("left out, because this judge does not run their language: " +
                            list_some(unknown_));
    }
  }

 private:
  void read(const fs::path& entry) {
    const std::string name = entry.lexically_relative(root_);
    const auto source = reading_.stage_program(entry);
    if (!source) return unknown_.push_back(name);
    Solution solution{*source, label_of(entry.parent_path().filename(), *source)};
    std::string entry_point;
    for (const std::string& glob : rules_.keys()) {
      if (!covers(glob, name)) continue;
      apply(rules_[glob], solution);
      entry_point = rules_[glob]["entrypoint"].text(entry_point);
    }
    solution.source = with_included_files(solution.source);
    if (!entry_point.empty()) solution.source = started_at(solution.source, entry_point, name);
    reading_.problem.claims.solutions.push_back(std::move(solution));
  }

  std::vector<fs::path> sources_in(const fs::path& program) const {
    std::vector<fs::path> files =
        fs::is_directory(program) ? list_folder(program) : std::vector{program};
    std::erase_if(files, [&](const auto& file) { return !reading_.folder.is_known_source(file); });
    return files;
  }

  Expectation label_of(const std::string& folder, const fs::path& program) const {
    const Strings standard{"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"};
    for (const fs::path& file :
         contains(standard, folder) ? std::vector<fs::path>() : sources_in(program)) {
      if (auto stated = expectation_in_source(reading_.folder.read(file))) return *stated;
    }
    const bool may_pass_every_case = folder == "partially_accepted" && reading_.checker_scores;
    const auto usual = expectation_of_folder(folder, reading_.legacy);
    return usual && !may_pass_every_case ? *usual : Expectation{{}, case_failures()};
  }

  void apply(const YamlValue& rule, Solution& solution) {
    Expectation& expected = solution.expected;
    if (const YamlValue required = rule["required"]) {
      append(expected.allow, expected.some);
      expected.some = verdicts_of_words(required.words());
      if (contains(expected.some, Verdict::kAC)) expected.some.clear();
    }
    if (const YamlValue permitted = rule["permitted"]) {
      expected.allow = verdicts_of_words(permitted.words());
      std::erase_if(expected.some, [&](Verdict one) { return !contains(expected.allow, one); });
    }
    std::erase_if(expected.allow,
                  [&](Verdict one) { return one == Verdict::kAC || contains(expected.some, one); });
    if (const Strings ends = rule["score"].words(); !ends.empty()) {
      const auto least = parse_number(ends.front()), most = parse_number(ends.back());
      if (!least || !most || *least < 0 || *most < *least) {
        throw Error("{}: expected a number, or [lowest, highest]", rule["score"].origin());
      }
      if (!reading_.problem.groups.empty()) solution.score = {*least, *most};
    }
    for (const std::string& key : rule.keys()) {
      if (key == "message" || key.starts_with("sample") || key.starts_with("secret")) {
        reading_.package.note("left out: the rules in submissions.yaml about messages and groups");
      }
    }
  }

  fs::path as_folder(const fs::path& program) {
    if (fs::is_directory(program)) return program;
    fs::path folder = reading_.folder.new_folder(program.stem());
    copy_tree(program, folder / program.filename());
    return folder;
  }

  /// A folder's program starts in its file `__main__`, so this adds one that calls the entry point:
  /// a file in Python, a class in Java.
  fs::path started_at(const fs::path& program, const std::string& entry, const std::string& name) {
    const std::string language = kattis_language_of(sources_in(program).front());
    if (language == "java") {
      fs::path folder = as_folder(program);
      write_file(folder / "__main__.java",
                 replace_all(embedded::entry_point_java, "\"ENTRY\"", c_literal(entry)),
                 Existing::kReplace);
      return folder;
    }
    if (language != "python3" || !fs::is_directory(program)) return program;
    const std::string base = fs::path(entry).filename();
    const fs::path file = first_present(program, {entry, base, base + ".py"});
    if (file.empty() || !is_within(absolute_path(file), program) || fs::is_directory(file)) {
      throw Error("submissions.yaml: {} has no entrypoint \"{}\"", name, entry);
    }
    if (file != program / "__main__.py") {
      write_file(program / "__main__.py",
                 replace_all(embedded::entry_point_py, "\"ENTRY\"",
                             one_line_json(file.lexically_relative(program).native())),
                 Existing::kReplace);
    }
    return program;
  }

  /// Kattis adds the files of `include/LANGUAGE` to each submission, so each copy gets them too.
  fs::path with_included_files(const fs::path& program) {
    const fs::path included =
        first_present(reading_.folder.root() / "include",
                      {kattis_language_of(sources_in(program).front()), "default"});
    if (included.empty()) return program;
    reading_.package.note(
        "include/ was copied into each solution; your own solution must be a folder with those "
        "files too");
    fs::path folder = as_folder(program);
    reading_.copy_program(included, folder);
    if (program.extension() == ".py" && first_present(folder, {"main.py", "__main__.py"}).empty()) {
      fs::copy_file(folder / program.filename(), folder / "main.py");
    }
    return folder;
  }

  KattisReading& reading_;
  fs::path root_ = reading_.folder.root() / "submissions";
  YamlValue rules_ = reading_.load_yaml(first_present(root_, {"submissions.yaml"}));
  Strings unknown_;
};

}  // namespace

void read_kattis_submissions(KattisReading& reading) { SubmissionReader(reading).read_all(); }

}  // namespace judge
