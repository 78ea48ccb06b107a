#include "cli/problem_flags.hpp"

#include "cli/cleaning.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"
#include "toolchain/toolchain.hpp"
#include "workspace/workspace.hpp"

namespace judge {
namespace {

fs::path flagged_file(std::string_view flag, const std::string& typed) {
  if (std::error_code absent; fs::exists(typed, absent)) return absolute_path(typed);
  throw Error("{}: there is no file \"{}\"", flag, printable_line(typed));
}

Checker tolerant_checker(const std::string& typed) {
  const std::optional<double> tolerance = parse_number(typed);
  if (!tolerance || *tolerance < 0 || *tolerance > kMaxTolerance) {
    throw Error("--tolerance takes a number from 0 to {}, such as 1e-6, not \"{}\"", kMaxTolerance,
                printable_line(typed));
  }
  return {.type = Checker::Type::kFloat, .absolute = *tolerance, .relative = *tolerance};
}

/// With the headers that it includes.
Driver driver_in(const fs::path& source) {
  const Notify quiet = [](const std::string&) {};
  const auto staged =
      toolchain::Toolchain(toolchain::load_settings(), quiet, quiet).stage({.path = source});
  if (!staged.fault.empty()) throw Error("--driver: {}", staged.fault);
  if (!staged.language->can_drive()) throw Error("--driver takes a file of C, C++ or Python");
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

}  // namespace

ProblemFlags::ProblemFlags(CommandLine& line) {
  line.option("--tolerance", "X", tolerance_, "Accept numbers within X, absolute or relative");
  line.option("--checker", "FILE", checker_, "Check outputs with this testlib checker");
  line.option("--interactor", "FILE", interactor_, "Talk to this testlib interactor");
  line.option("--driver", "FILE", driver_, "Take `main` from this file of C, C++ or Python");
  line.pair("--files", "IN OUT", files_, "The solution reads and writes these files");
  line.flag("--raw", raw_, kRawHelp);
  line.option("--language", "ID", language_, "The solution's language, such as pypy");
}

bool ProblemFlags::any() const {
  return !(tolerance_ + checker_ + interactor_ + driver_).empty() || !files_.empty() || raw_;
}

void ProblemFlags::apply(Problem& problem) const {
  if (!tolerance_.empty() && !checker_.empty()) throw Error("--tolerance contradicts --checker");
  if (!tolerance_.empty() || !checker_.empty()) {
    problem.checker = checker_.empty() ? tolerant_checker(tolerance_)
                                       : Checker{.type = Checker::Type::kTestlib,
                                                 .source = flagged_file("--checker", checker_)};
    for (Case& test : problem.cases) test.checker.reset();
  }
  if (!interactor_.empty()) {
    problem.interactor = Checker{.type = Checker::Type::kTestlib,
                                 .source = flagged_file("--interactor", interactor_)};
  }
  if (!driver_.empty()) problem.driver = driver_in(flagged_file("--driver", driver_));
  if (raw_) problem.raw_data = true;
  if (!files_.empty()) use_named_files(files_, problem);
  if (problem.interactor && !(problem.input_file + problem.output_file).empty()) {
    throw Error("an interactive problem uses stdin and stdout, not named files");
  }
  if (problem.passes > 1 && !problem.can_ask_for_passes()) {
    throw Error("{} has several passes, which only its own Kattis program can ask for",
                problem.name);
  }
}

std::string ProblemFlags::typed() const {
  std::string text;
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) text += fmt::format(" {} {}", flag, as_argument(value));
  };
  add("--tolerance", tolerance_);
  add("--checker", checker_);
  add("--interactor", interactor_);
  add("--driver", driver_);
  add("--language", language_);
  if (raw_) text += " --raw";
  if (files_.empty()) return text;
  return fmt::format("{} --files {} {}", text, shell_quote(files_[0]), shell_quote(files_[1]));
}

}  // namespace judge
