#include "lib/support/error.hpp"
#include "tools/export/portable_program.hpp"
#include "tools/export/resources.hpp"
#include "tools/shared/packages/resources.hpp"

namespace judge {
namespace {

/// Whether the source calls one of testlib's functions for points, or a run here has shown points.
bool gives_points(const Exporting& exporting, const PortableProgram& program) {
  for (const auto& [source, result] : exporting.results) {
    for (const CaseResult& test : result.cases) {
      if (test.gave_points || (test.credit > 0 && test.credit < 1)) return true;
    }
  }
  return mentions(program.main_text(), "quitp(") || mentions(program.main_text(), "_pc(");
}

void adapt_testlib(Exporting& exporting, const Checker& checker, PortableProgram& program) {
  if (!program.is_c_family() && !program.language().is_python()) {
    throw Error(
        "a testlib checker or interactor can be exported only if it is in C, C++ or Python");
  }
  if (!exporting.problem.groups.empty() && gives_points(exporting, program)) {
    throw Error("its testlib program gives points to a wrong answer, which Kattis cannot do");
  }
  const int is_interactor = exporting.problem.interactor ? 1 : 0;
  const double full_points = checker.full_points != 0 ? checker.full_points : 1;
  if (program.is_c_family()) {
    program.link_with("kattis_adapter",
                      fmt::format("#define IS_INTERACTOR {}\n#define FULL_POINTS {}\n{}",
                                  is_interactor, full_points, embedded::kattis_testlib_c));
  } else {
    program.wrap_python(fmt::format("{}\n\nsys.exit(ruling(\"VALIDATOR\", {}, {}))\n",
                                    embedded::kattis_testlib_py, is_interactor, full_points));
  }
}

}  // namespace

void check_checkers(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  if (problem.interactor && problem.needs_answers()) {
    throw Error("it has an interactor and a checker, and Kattis runs only one of them");
  }
  const Checker main = problem.interactor.value_or(problem.checker);
  for (const Case* test : exporting.cases) {
    const Checker checker = problem.interactor.value_or(problem.checker_of(*test));
    // A package has one output validator, and only its flags may vary.
    if (checker.source != main.source || (checker.is_program() && checker.type != main.type) ||
        (problem.interactor && problem.needs_answers(test))) {
      throw Error("the case {} has its own checker, but Kattis uses one checker for all cases",
                  test->name);
    }
    exporting.needs_output_validator |=
        checker.is_program() || checker.type == Checker::Type::kLines ||
        (checker.type == Checker::Type::kFloat && checker.exact_integers);
  }
  if (problem.groups.empty() || main.type != Checker::Type::kKattis) return;
  const PortableProgram program(exporting, main.source);
  if (mentions(program.main_text(), "score_multiplier")) {
    throw Error("its checker writes score_multiplier.txt, which Kattis's tools do not read");
  }
  exporting.checker_gives_scores =
      mentions(program.main_text(), "score.txt") || mentions(program.main_text(), "with_score");
}

void export_output_validator(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  const Checker checker = problem.interactor.value_or(problem.checker);
  const fs::path folder = exporting.root / "output_validators";
  if (!exporting.needs_output_validator) return;
  if (!checker.is_program()) {
    return write_file(folder / "compare/compare.cpp", embedded::compare_output_cpp);
  }
  PortableProgram program(exporting, checker.source);
  if (checker.type == Checker::Type::kTestlib) adapt_testlib(exporting, checker, program);
  program.add_build_script();
  program.write_into(folder);
  if (exporting.is_legacy()) return;
  // In the newer format, `output_validator/` is itself the program.
  const fs::path written = list_folder(folder).front();
  fs::rename(fs::is_directory(written) ? written : folder, exporting.root / "output_validator");
  fs::remove(folder);
}

void export_input_validators(Exporting& exporting) {
  if (exporting.problem.validators.empty()) {
    exporting.note("the problem has no validator, and Kattis requires one");
  }
  if (exporting.problem.claims.partial_validation) {
    exporting.note(
        "the validators check only some of the rules, but a package has no key for "
        "partial_validation");
  }
  for (const Validator& validator : exporting.problem.validators) {
    PortableProgram program(exporting, validator.source);
    if (program.is_c_family()) {
      program.link_with("kattis_adapter", embedded::kattis_validator_c);
    } else if (program.language().id == "python") {
      program.wrap_python(embedded::kattis_validator_py);
    } else {
      exporting.note(fmt::format("Kattis needs {} to exit with 42, not 0, on a valid input",
                                 validator.source.filename().native()));
    }
    program.write_into(exporting.root / "input_validators");
  }
}

}  // namespace judge
