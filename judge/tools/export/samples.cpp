// The handout for students. It starts empty and gets only what is named here, so a new manifest key
// or a new kind of file stays secret by default.

#include <algorithm>

#include "harness/advice/advice.hpp"
#include "harness/commands/new/starter.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/temp_folder.hpp"
#include "tools/export/steps.hpp"
#include "tools/shared/packages/install.hpp"

namespace judge {
namespace {

Problem public_settings(const Problem& problem) {
  return {.name = problem.name,
          .limits = problem.limits,
          .time_factors = problem.time_factors,
          .passes = problem.passes,
          .raw_data = problem.raw_data,
          .input_file = problem.input_file,
          .output_file = problem.output_file,
          .checker = problem.checker,
          .interactor = problem.interactor,
          .driver = problem.driver,
          .flags = problem.flags,
          .cpp_standard = problem.cpp_standard,
          .c_standard = problem.c_standard,
          .prefer_pypy = problem.prefer_pypy,
          .about = {.title = problem.about.title,
                    .url = problem.about.url,
                    .language = problem.about.language,
                    .credits = problem.about.credits},
          .solving = {.source_limit = problem.solving.source_limit,
                      .java_class = problem.solving.java_class,
                      .is_interactive = problem.solving.is_interactive}};
}

/// Whether the program compiles to the same code without this file, as it does when the `#include`
/// stands in a branch that is switched off.
bool is_unused_header(Session& session, const toolchain::StagedSource& whole,
                      const fs::path& file) {
  const fs::path place = toolchain::kSourceFolder / file.lexically_relative(whole.origin);
  if (!whole.compiler || !whole.language->like_gcc || contains(whole.units, place)) return false;
  toolchain::StagedSource reduced = whole;
  if (reduced.files.erase(place) == 0) return false;
  const auto without = session.toolchain().build(session.runner(), reduced).program;
  if (!without) return false;
  const auto with = session.toolchain().build(session.runner(), whole).program;
  return with && with->identity == without->identity;
}

/// Every source in a program's folder is copied, so the folder must hold nothing else.
void refuse_shared_folder(const Exporting& exporting, const fs::path& program) {
  std::vector<fs::path> secrets{exporting.home() / "problem.json"};
  for (const auto& [name, source] : exporting.problem.generators) secrets.push_back(source);
  for (const Validator& validator : exporting.problem.validators) {
    secrets.push_back(validator.source);
  }
  for (const fs::path& secret : secrets) {
    if (secret == program || !is_within(fs::canonical(secret), fs::canonical(program))) continue;
    throw Error(
        "students need the folder {}, but it also contains {}, which is secret; move the program "
        "to its own folder",
        display_path(program), secret.filename().native());
  }
}

/// Copies a program with the headers that it needs into `tree`, and returns the path of the copy.
fs::path copy_program(Exporting& exporting, const toolchain::Source& source, const fs::path& tree) {
  const fs::path home = exporting.home();
  refuse_shared_folder(exporting, source.path);
  const toolchain::StagedSource staged = exporting.session.toolchain().stage(source);
  if (!staged.fault.empty()) throw Error("{}", staged.fault);
  std::vector<fs::path> files = staged.originals;
  append(files, source.driver_headers);
  for (const fs::path& file : files) {
    const fs::path copy = tree / file.lexically_normal().lexically_relative(home);
    if (!is_file(file) || is_unused_header(exporting.session, staged, file.lexically_normal())) {
      continue;
    }
    if (!is_within(absolute_path(file), home) ||
        !is_within(fs::canonical(file), fs::canonical(home))) {
      throw Error("{} needs {}, which is outside the problem's folder and may be secret",
                  display_path(source.path), display_path(file));
    }
    if (!fs::exists(copy)) copy_tree(file, copy);
  }
  return tree / source.path.lexically_relative(home);
}

void copy_programs(Exporting& exporting, Problem& shown, const fs::path& tree) {
  const auto copy_checker = [&](Checker& checker) {
    if (!checker.is_program()) return;
    checker.source = copy_program(exporting, {.path = checker.source}, tree);
    exporting.note(
        "students can read the checker or interactor; make sure that it contains no secret");
  };
  copy_checker(shown.checker);
  if (shown.interactor) copy_checker(*shown.interactor);
  for (Case& test : shown.cases) {
    if (test.checker) copy_checker(*test.checker);
  }
  if (!shown.driver) return;
  toolchain::Source driver = solution_source(exporting.problem, shown.driver->source);
  driver.driver.clear();
  driver.extra_flags = {"-Wl,--unresolved-symbols=ignore-all"};  // It links without a solution.
  shown.driver->source = copy_program(exporting, driver, tree);
  for (fs::path& header : shown.driver->headers) {
    header = tree / header.lexically_relative(exporting.home());
  }
}

/// One line for each file, hidden ones included.
std::string list_files(const fs::path& folder) {
  Strings lines;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_directory()) continue;
    lines.push_back("\n  " + printable_line(entry.path().lexically_relative(folder).native()));
  }
  std::ranges::sort(lines, natural_less);
  return join(lines, "");
}

}  // namespace

std::string export_samples(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  Package package{.format = "", .problem = public_settings(problem)};
  Problem& shown = package.problem;
  std::vector<TestData> samples;  // These keep generated files in the cache.
  for (const Case& test : problem.cases) {
    if (!test.sample) continue;
    const TestData& data = samples.emplace_back(data_of(exporting.session, problem, test));
    shown.cases.push_back({.name = test.name,
                           .sample = true,
                           .input = data.input,
                           .answer = data.answer,
                           .checker = test.checker,
                           .advisory = test.advisory});
  }
  if (samples.empty()) {
    throw Error("it has no sample{}", advice("; mark a case as one with: ", Task::kStoreFlags,
                                             {problem.name}, " --sample CASE"));
  }

  const TempFolder draft;
  package.programs_tree = draft.path() / "programs";
  fs::create_directories(package.programs_tree);
  copy_programs(exporting, shown, package.programs_tree);
  copy_visible_statement(exporting, package.programs_tree);

  // Without a `starter` or a driver, students get an empty program in the reference's language.
  // The teacher's own template may hold secrets.
  toolchain::Settings settings = exporting.session.toolchain().settings();
  settings.template_file.clear();
  const toolchain::Language* language = settings.language_of(problem.reference);
  const bool follows_reference = language && !problem.driver && problem.solving.starter.empty();
  const Starter starter = starter_for(problem, settings, follows_reference ? language->id : "", {});
  shown.solving.attempt = draft.path() / starter.name;
  write_file(shown.solving.attempt, starter.text);
  write_native_problem(package, Workspace(exporting.root), say_nothing);
  return count_of(samples.size(), "sample") + ", and " + starter.name + " to start from" +
         list_files(exporting.root);
}

}  // namespace judge
