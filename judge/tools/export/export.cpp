#include <nlohmann/json.hpp>

#include "harness/cli/cleaning.hpp"
#include "harness/core/fingerprint.hpp"
#include "lib/edit/json_text.hpp"
#include "lib/support/error.hpp"
#include "lib/support/hash.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/support/invocation.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/temp_folder.hpp"
#include "tools/export/flags.hpp"
#include "tools/export/steps.hpp"
#include "tools/shared/archive/zip.hpp"
#include "tools/shared/packages/install.hpp"

namespace judge {
namespace {

std::string legacy_type_keys(const Exporting& exporting) {
  const Problem& problem = exporting.problem;
  std::string yaml;
  if (!problem.groups.empty()) yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
  if (!exporting.needs_output_validator) return yaml;
  return yaml + (problem.interactor ? "validation: custom interactive\n" : "validation: custom\n");
}

/// problemtools knows the newer format only by the name of its draft.
std::string newer_type_keys(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  Strings types;
  if (!problem.groups.empty()) types.emplace_back("scoring");
  if (problem.interactor) types.emplace_back("interactive");
  if (problem.passes > 1) types.emplace_back("multi-pass");
  if (types.size() > 1) {
    exporting.note(
        "DOMjudge 9.0 cannot read a list of types; for DOMjudge, change problem.yaml to \"type: " +
        join(types, " ") + '"');
  }
  const std::string id = hash_of(problem.name + "\n" + problem.about.title);
  return fmt::format("problem_format_version: 2023-07-draft\nuuid: {}-{}-{}-{}-{}\ntype: {}\n",
                     id.substr(0, 8), id.substr(8, 4), id.substr(12, 4), id.substr(16, 4),
                     id.substr(20), types.size() > 1 ? "[" + join(types, ", ") + "]" : types[0]);
}

/// What the format has no key for, such as an unlisted licence, is kept in a comment.
std::string credit_keys(const Exporting& exporting) {
  auto credits = exporting.problem.about.credits;
  const std::string& url = exporting.problem.about.url;
  if (!url.empty()) credits.try_emplace("source_url", url);
  if (credits.contains("source_url")) credits.try_emplace("source", credits["source_url"]);
  const Strings licences{"unknown",  "public domain", "cc0",       "cc by",
                         "cc by-sa", "educational",   "permission"};
  std::string yaml;
  for (const auto& [key, value] : credits) {
    const std::string text = one_line_json(value);
    if (!exporting.is_legacy() && key == "author") {
      yaml += "credits:\n  authors: " + one_line_json(split(replace_all(value, ", ", "\n"), '\n')) +
              "\n";
    } else if (!exporting.is_legacy() && (key == "source" || key == "source_url") &&
               credits.contains("source_url")) {
      yaml += (key == "source" ? "source:\n  name: " : "  url: ") + text + "\n";
    } else {
      const bool has_key =
          contains(Strings{"author", "source", "source_url", "rights_owner"}, key) ||
          (key == "license" && contains(licences, value));
      yaml += fmt::format("{}{}: {}\n", has_key ? "" : "# ", printable_line(key), text);
    }
  }
  return yaml;
}

void export_settings(Exporting& exporting, const Strings& languages) {
  const Problem& problem = exporting.problem;
  Json names;
  for (const std::string& language : languages) names[language] = exporting.problem.title_or_name();
  if (exporting.is_legacy() || languages == Strings{"en"})
    names = exporting.problem.title_or_name();
  std::string yaml = "name: " + one_line_json(names) + "\n";  // JSON is YAML too.
  yaml += credit_keys(exporting);
  yaml += exporting.is_legacy() ? legacy_type_keys(exporting) : newer_type_keys(exporting);
  const std::optional<Strings>& flags = exporting.common_flags;
  if (!flags) {
    exporting.note(
        "the checker's flags are in testdata.yaml, which DOMjudge 9.0 does not read; enter them in "
        "DOMjudge yourself");
  } else if (!flags->empty()) {
    yaml += "validator_flags: " + one_line_json(join(*flags, " ")) + "\n";
  }
  if (!problem.groups.empty()) {
    exporting.note("the subtasks' points are in testdata.yaml, which DOMjudge 9.0 does not read");
  }
  yaml += fmt::format("limits:\n  memory: {}\n  output: {}\n  code: {}\n",
                      problem.limits.memory / kMiB, problem.limits.output / kMiB,
                      problem.solving.source_limit.value_or(kUsualSourceLimit) / kKiB);
  const double seconds = to_ms(problem.limits.time) / 1000;
  if (!exporting.is_legacy()) yaml += fmt::format("  time_limit: {}\n", seconds);
  if (problem.passes > 1) yaml += fmt::format("  validation_passes: {}\n", problem.passes);
  write_file(exporting.root / "problem.yaml", yaml);
  // DOMjudge 9.0 takes the time limit only from one of these.
  write_file(exporting.root / ".timelimit", fmt::format("{}\n", seconds));
  write_file(exporting.root / "domjudge-problem.ini", fmt::format("timelimit = {}\n", seconds));
}

void note_what_kattis_lacks(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  if (!problem.flags.empty() || !(problem.cpp_standard + problem.c_standard).empty()) {
    exporting.note(
        "left out, because the server has its own: the compiler flags and the language standard");
  }
  if (!problem.time_factors.empty()) {
    exporting.note("a package cannot hold time_factors; set them for the languages on the server");
  }
  tell_of_cleaning(
      problem, [&](const std::string& text) { exporting.note(text); }, kRawDataKey);
  if (!problem.solving.starter.empty()) exporting.note("left out: the starter file");
  if (!problem.claims.complexity.empty()) exporting.note("left out: the key \"complexity\"");
  if (!problem.generators.empty()) {
    exporting.note("left out: the generators (the test cases that they make are included)");
  }
  Strings advisory;
  for (const Case& test : problem.cases) {
    if (test.advisory) advisory.push_back(test.name);
  }
  if (!advisory.empty()) {
    exporting.note("left out, because they would change verdicts: the advisory cases " +
                   list_some(advisory));
  }
}

/// Returns a summary of the package.
std::string export_kattis(Exporting& exporting) {
  const Problem& problem = exporting.problem;
  for (const Case& test : problem.cases) {
    if (!test.advisory) exporting.cases.push_back(&test);
  }
  if (exporting.cases.empty()) throw Error("it has no test cases, or only advisory ones");
  if (!problem.input_file.empty() || !problem.output_file.empty()) {
    throw Error("it has an input_file or an output_file, but Kattis has only stdin and stdout");
  }
  if (problem.limits.stack > 0 && problem.limits.stack < problem.limits.memory) {
    throw Error(
        "Kattis has no stack limit, so a deep recursion would pass; remove limits.stack_mib");
  }
  check_checkers(exporting);
  export_data(exporting);
  judge_solutions(exporting);
  export_output_validator(exporting);
  export_input_validators(exporting);
  const size_t solutions = export_submissions(exporting);
  export_settings(exporting, export_statements(exporting));
  note_what_kattis_lacks(exporting);
  return count_of(exporting.cases.size(), "case") + ", " + count_of(solutions, "solution");
}

/// Lets `write` fill a temporary folder, and moves that into place. Returns the result of `write`.
std::string export_to(const fs::path& destination, Exporting& exporting,
                      std::string (*write)(Exporting&)) {
  const Problem& problem = exporting.problem;
  if (is_present(destination) &&
      !(fs::is_directory(fs::symlink_status(destination)) && fs::is_empty(destination))) {
    throw Error("{} already exists; remove it, or choose another name", display_path(destination));
  }
  fs::path nearest = destination.parent_path();
  while (!fs::exists(nearest)) nearest = nearest.parent_path();
  const TempFolder draft(nearest);
  exporting.root = draft.path() / "package";
  Strings before;
  for (const Case& test : problem.cases) before.push_back(stamps_of(test));
  std::string content = write(exporting);
  for (size_t i = 0; i < problem.cases.size(); ++i) {
    if (before[i] == stamps_of(problem.cases[i])) continue;
    throw Error("the case {} changed during this command; run it again", problem.cases[i].name);
  }

  fs::path finished = exporting.root;
  if (destination.extension() == ".zip" || destination.extension() == ".kpp") {
    finished = draft.path() / "package.zip";
    exporting.session.progress("packing " + destination.filename().native());
    pack_zip(exporting.root, finished);
  }
  throw_if_interrupted();
  fs::create_directories(destination.parent_path());
  rmdir(destination.c_str());  // This removes only an empty folder.
  if (!rename_if_absent(finished, destination)) {
    throw Error("{} already exists; remove it, or choose another name", display_path(destination));
  }
  return content;
}

}  // namespace

int export_command(CommandLine& line, Console& console) {
  ExportFlags flags(line);
  line.parse();

  Session session =
      flags.session.start(console, toolchain::load_settings().without_local(/*keep_library=*/true));
  Problem problem = load_problem(session, flags.problem);
  if (flags.samples) std::erase_if(problem.cases, [](const Case& test) { return !test.sample; });
  Exporting exporting{session, problem, {}};
  std::string content;
  try {
    content = export_to(absolute_path(flags.destination), exporting,
                        flags.samples ? export_samples : export_kattis);
  } catch (const std::runtime_error& error) {
    throw Error("cannot export {}: {}", problem.name, error.what());
  }
  console.print(fmt::format("{} {} as the {} {}: {}\n", console.paint(Style::kGreen, "exported"),
                            problem.name, flags.samples ? "students' package" : "Kattis package",
                            printable_line(flags.destination), content));
  print_notes(exporting.notes, console);
  if (!exporting.faults.empty()) {
    session.warn(fmt::format("the problem fails `{}`: {}", judge_command("verify", {problem.name}),
                             list_some(exporting.faults, 5)));
  }
  return 0;
}

}  // namespace judge
