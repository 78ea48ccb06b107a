#include "harness/cli/problem_flags.hpp"

#include <algorithm>
#include "harness/cli/cleaning.hpp"
#include "harness/workspace/workspace.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"
#include "lib/toolchain/toolchain.hpp"

namespace judge {
namespace {

/// A `numbers` checker keeps its type, and any other becomes a `float` checker.
Checker with_tolerance(const Checker& checker, const std::string& typed) {
  const std::optional<double> tolerance = parse_number(typed);
  if (!tolerance || *tolerance < 0 || *tolerance > kMaxTolerance) {
    throw Error("--tolerance takes a number from 0 to {}, such as 1e-6, not \"{}\"", kMaxTolerance,
                printable_line(typed));
  }
  return {.type = checker.type == Checker::Type::kNumbers ? checker.type : Checker::Type::kFloat,
          .ignore_case = checker.ignore_case,
          .absolute = *tolerance,
          .relative = *tolerance};
}

/// The driver in this source file, with the headers that it includes.
Driver driver_in(const fs::path& source) {
  toolchain::Toolchain tools(toolchain::load_settings());  // It owns the languages.
  const toolchain::StagedSource staged = tools.stage({.path = source});
  if (!staged.fault.empty()) throw Error("--driver: {}", staged.fault);
  if (!staged.language->can_drive())
    throw Error("--driver takes a source file in C, C++ or Python");
  Driver driver{source};
  for (const fs::path& file : staged.originals) {
    if (file != source && fs::is_regular_file(file)) driver.headers.push_back(file);
  }
  return driver;
}

void use_named_files(const Strings& names, Problem& problem) {
  for (const std::string& name : names) {
    if (const auto fault = file_name_fault(name)) {
      throw Error("--files takes plain file names, not \"{}\": {}", printable_line(name), *fault);
    }
  }
  if (names[0] == names[1]) throw Error("--files takes two different names");
  problem.input_file = names[0];
  problem.output_file = names[1];
}

/// The existing cases keep the generator that made them.
void use_generator(const fs::path& file, Problem& problem) {
  const std::string former = "former-" + kUsualGenerator;
  for (Case& test : problem.cases) {
    if (!test.generate || test.generator != kUsualGenerator) continue;
    problem.generators.emplace(test.generator = former, problem.generator());
  }
  problem.generators[kUsualGenerator] = file;
}

/// The checker for `--compare`. Only `numbers` keeps a tolerance that the `current` checker has.
Checker built_in_checker(const Checker& current, const std::string& typed) {
  using enum Checker::Type;
  if (typed == "numbers") {
    return {.type = kNumbers,
            .absolute = current.absolute,
            .relative = current.relative,
            .exact_integers = current.exact_integers};
  }
  for (const auto type : {kLines, kTokens, kExact, kContains}) {
    if (typed == name_of(type)) return {.type = type};
  }
  throw Error("--compare takes lines, tokens, exact, numbers or contains, not \"{}\"",
              printable_line(typed));
}

bool is_cpp_standard(const std::string& name) { return mentions(name, "++"); }

void use_standard(const std::string& name, Problem& problem) {
  const std::string language = is_cpp_standard(name) ? "cpp" : "c";
  if (!contains(standard_names(language), name)) {
    throw Error("--std takes a standard of C++ ({}) or of C ({}), not \"{}\"",
                join(standard_names("cpp"), " "), join(standard_names("c"), " "),
                printable_line(name));
  }
  for (const auto& [id, flags] : problem.flags) {
    for (const std::string& flag : flags) {
      if (id != language || !flag.starts_with("-std=")) continue;
      throw Error(
          "--std would have no effect, because \"flags\" in problem.json has {}; remove it from "
          "there",
          printable_line(flag));
    }
  }
  (language == "c" ? problem.c_standard : problem.cpp_standard) = name;
}

}  // namespace

fs::path flagged_file(const Problem& problem, std::string_view flag, const std::string& typed) {
  std::vector<fs::path> places{typed};
  if (const Workspace workspace(problem.workspace); !problem.workspace.empty()) {
    places.push_back(workspace.solutions_folder(problem.name) / typed);
    places.push_back(workspace.problem_folder(problem.name) / typed);
  }
  for (const fs::path& place : places) {
    if (std::error_code absent; fs::exists(place, absent)) return absolute_path(place);
  }
  throw Error("{}: there is no file \"{}\"", flag, printable_line(typed));
}

ProblemFlags::ProblemFlags(CommandLine& line, const Strings& idle) {
  const auto listed = [&](const char* flag) {
    line.heading(contains(idle, flag) ? "" : kProblemOptions);
    return flag;
  };
  line.number(listed("--time-ms"), time_ms_, 1, kMaxTimeMs, "The time limit, in milliseconds");
  line.number(listed("--memory-mib"), memory_mib_, 1, kMaxSizeMib, "The memory limit, in MiB");
  line.option(listed("--language"), "ID", language_, "The solution's language, such as c or pypy");
  line.option(listed("--std"), "NAME", standard_, "The C++ or C standard, such as c++17 or c11");
  line.option(listed("--tolerance"), "X", tolerance_,
              "Accept numbers with an absolute or relative error of at most X, such as 1e-6");
  line.option(listed("--compare"), "HOW", compare_,
              "How to compare outputs: lines, tokens, exact, numbers or contains");
  line.flag(listed("--ignore-case"), ignore_case_, "Accept \"yes\" where \"YES\" is expected");
  line.option(listed("--checker"), "FILE", checker_, "Check outputs with this testlib checker");
  line.option(listed("--interactor"), "FILE", interactor_,
              "Let the solution talk with this testlib interactor");
  line.option(listed("--driver"), "FILE", driver_,
              "The program that calls the solution's functions, in C, C++ or Python");
  line.option(listed("--generator"), "FILE", generator_,
              "The program that prints random inputs. Its arguments are SEED and SIZE");
  line.pair(listed("--files"), "IN OUT", files_,
            "The solution reads the file IN and writes the file OUT");
  line.flag(listed("--raw"), raw_, kRawHelp);
  line.heading();
}

Strings ProblemFlags::keys() const {
  Strings keys;
  if (!(tolerance_ + compare_ + checker_).empty() || ignore_case_) keys.emplace_back("/checker");
  if (!interactor_.empty()) keys.emplace_back("/interactor");
  if (!driver_.empty()) keys.emplace_back("/driver");
  if (!generator_.empty()) keys.emplace_back("/generator");
  if (!files_.empty()) append(keys, {"/input_file", "/output_file"});
  if (raw_) keys.emplace_back("/raw_data");
  if (!standard_.empty()) {
    keys.emplace_back(is_cpp_standard(standard_) ? "/cpp_standard" : "/c_standard");
  }
  if (time_ms_) keys.emplace_back("/limits/time_ms");
  if (memory_mib_) keys.emplace_back("/limits/memory_mib");
  return keys;
}

bool ProblemFlags::describe_one_problem() const {
  return std::ranges::any_of(keys(), [](const std::string& key) {
    return !key.starts_with("/limits") && !key.ends_with("_standard");
  });
}

void ProblemFlags::apply_checker(Problem& problem) const {
  Strings chosen;
  Checker& checker = problem.checker;
  if (!compare_.empty()) {
    chosen.push_back("--compare " + compare_);
    checker = built_in_checker(checker, compare_);
  }
  if (!tolerance_.empty()) {
    if (compare_ != "numbers") chosen.emplace_back("--tolerance");
    checker = with_tolerance(checker, tolerance_);
  }
  if (!checker_.empty()) {
    chosen.emplace_back("--checker");
    checker = {.type = Checker::Type::kTestlib,
               .source = flagged_file(problem, "--checker", checker_)};
  }
  if (chosen.size() > 1) throw Error("{} and {} cannot be used together", chosen[0], chosen[1]);
  if (ignore_case_ && checker.is_program()) {
    throw Error(
        "--ignore-case works only with the built-in checker, but this problem uses the checker {}",
        display_path(checker.source));
  }
  checker.ignore_case |= ignore_case_;
  for (Case& test : problem.cases) {
    if (!chosen.empty()) test.checker.reset();
    if (test.checker && !test.checker->is_program()) test.checker->ignore_case |= ignore_case_;
  }
}

void ProblemFlags::apply(Problem& problem) const {
  apply_checker(problem);
  if (!interactor_.empty()) {
    problem.interactor = Checker{.type = Checker::Type::kTestlib,
                                 .source = flagged_file(problem, "--interactor", interactor_)};
  }
  if (!driver_.empty()) problem.driver = driver_in(flagged_file(problem, "--driver", driver_));
  if (!generator_.empty()) use_generator(flagged_file(problem, "--generator", generator_), problem);
  if (!standard_.empty()) use_standard(standard_, problem);
  if (raw_) problem.raw_data = true;
  if (!files_.empty()) use_named_files(files_, problem);
  if (problem.interactor && !(problem.input_file + problem.output_file).empty()) {
    throw Error(
        "an interactive problem must use stdin and stdout, so it cannot have an input file or an "
        "output file");
  }
  if (problem.passes > 1 && !problem.can_ask_for_passes()) {
    throw Error(
        "{} runs a solution several times on each test case, so it needs its own Kattis checker or "
        "interactor",
        problem.name);
  }
}

RunOptions ProblemFlags::limits() const {
  RunOptions options;
  if (time_ms_) options.time = *time_ms_ * 1ms;
  if (memory_mib_) options.memory = *memory_mib_ * kMiB;
  return options;
}

void ProblemFlags::apply_limits(Problem& problem) const {
  problem.limits = limits_in_force(problem.limits, /*debug=*/false, limits());
  if (time_ms_) problem.time_factors.clear();
}

std::string ProblemFlags::typed() const {
  std::string text;
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) text += fmt::format(" {} {}", flag, as_argument(value));
  };
  add("--tolerance", tolerance_);
  add("--compare", compare_);
  if (ignore_case_) text += " --ignore-case";
  add("--checker", checker_);
  add("--interactor", interactor_);
  add("--driver", driver_);
  add("--generator", generator_);
  add("--language", language_);
  add("--std", standard_);
  if (raw_) text += " --raw";
  if (!files_.empty()) text += " --files " + shell_quote(files_[0]) + " " + shell_quote(files_[1]);
  if (time_ms_) text += fmt::format(" --time-ms {}", *time_ms_);
  if (memory_mib_) text += fmt::format(" --memory-mib {}", *memory_mib_);
  return printable_line(text);
}

}  // namespace judge
