#include "packages/kattis_conventions.hpp"

#include <algorithm>

#include "packages/package.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

constexpr std::string_view kResultsMark = "@EXPECTED_RESULTS@:";

/// Indexed by Verdict.
const Strings& domjudge_words() {
  static const Strings words{"CORRECT",      "WRONG-ANSWER", "TIMELIMIT",     "RUN-ERROR",
                             "OUTPUT-LIMIT", "RUN-ERROR",    "COMPILER-ERROR"};
  return words;
}

}  // namespace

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

std::vector<Verdict> verdicts_of_words(const Strings& words) {
  std::vector<Verdict> verdicts;
  for (size_t i = 0; i < domjudge_words().size(); ++i) {
    const auto verdict = static_cast<Verdict>(i);
    if (contains(words, domjudge_words()[i]) || contains(words, name_of(verdict)) ||
        (domjudge_words()[i] == "RUN-ERROR" && contains(words, "RTE")) ||
        (verdict == Verdict::kWA && contains(words, "NO-OUTPUT"))) {
      verdicts.push_back(verdict);
    }
  }
  return verdicts;
}

std::optional<Expectation> expectation_in_source(std::string_view source) {
  const size_t mark = source.find(kResultsMark);
  if (mark == std::string_view::npos) return std::nullopt;
  source.remove_prefix(mark + kResultsMark.size());
  std::vector<Verdict> verdicts =
      verdicts_of_words(split_words(replace_all(source.substr(0, source.find('\n')), ",", " ")));
  if (verdicts.empty()) return std::nullopt;
  const bool may_pass = std::erase(verdicts, Verdict::kAC) > 0;
  return may_pass ? Expectation{{}, verdicts} : Expectation{verdicts};
}

std::string folder_of_verdicts(const std::vector<Verdict>& failures) {
  using enum Verdict;
  // Each of the legacy folders allows the verdicts that come after its own.
  static const std::vector<std::pair<Verdict, std::string>> folders{
      {kCE, "compiler_error"}, {kRE, "run_time_error"},       {kMLE, "run_time_error"},
      {kOLE, "output_limit"},  {kTLE, "time_limit_exceeded"}, {kWA, "wrong_answer"}};
  for (const auto& [verdict, folder] : folders) {
    if (contains(failures, verdict)) return folder;
  }
  return "accepted";
}

Checker checker_of_kattis_flags(const Strings& flags, std::string_view origin) {
  Checker checker{.type = Checker::Type::kTokens, .ignore_case = true};
  bool exact_spaces = false;
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      checker.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      exact_spaces = true;
    } else if (absolute || relative) {
      const auto tolerance = ++i < flags.size() ? parse_number(flags[i]) : std::nullopt;
      if (!tolerance || *tolerance < 0) throw Error("{}: {} needs a number", origin, flag);
      checker.type = Checker::Type::kFloat;
      checker.exact_integers = false;
      if (absolute) checker.absolute = *tolerance;
      if (relative) checker.relative = *tolerance;
    } else {
      throw Error("{}: the default output validator has no flag \"{}\"", origin, flag);
    }
  }
  if (checker.type == Checker::Type::kFloat) {
    checker.exact_spaces = exact_spaces;
  } else if (exact_spaces) {
    checker.type = Checker::Type::kExact;
  }
  return checker;
}

Strings kattis_flags_of(const Checker& checker) {
  Strings flags;
  if (!checker.ignore_case) flags.emplace_back("case_sensitive");
  if (checker.type == Checker::Type::kExact || checker.exact_spaces) {
    flags.emplace_back("space_change_sensitive");
  }
  if (checker.type == Checker::Type::kFloat) {
    flags.insert(flags.end(), {"float_absolute_tolerance", fmt::format("{}", checker.absolute),
                               "float_relative_tolerance", fmt::format("{}", checker.relative)});
  }
  return flags;
}

}  // namespace judge
