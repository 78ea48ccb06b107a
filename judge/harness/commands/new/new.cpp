#include <nlohmann/json.hpp>

#include "harness/advice/advice.hpp"
#include "harness/cli/cleaning.hpp"
#include "harness/cli/problem_flags.hpp"
#include "harness/commands/add/inspection.hpp"
#include "harness/commands/new/new_files.hpp"
#include "harness/commands/new/resources.hpp"
#include "harness/commands/new/starter.hpp"
#include "harness/view/console.hpp"
#include "harness/workspace/manifest.hpp"
#include "lib/edit/transaction.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// A small, complete problem for the user to change. The manifest is written last, because a
/// folder counts as a problem as soon as it has one.
NewFiles example_problem(const Workspace& workspace, const std::string& name) {
  const fs::path problem = workspace.problem_folder(name);
  const fs::path testdata = workspace.testdata_folder(name);
  NewFiles files(workspace, name);
  files.add(workspace.solutions_folder(name) / "main.cpp", std::string(embedded::main_cpp));
  files.add(testdata / "sample-1.in", std::string(embedded::sample_1_in));
  files.add(testdata / "sample-1.out", std::string(embedded::sample_1_out));
  files.add(problem / "statement.md", replace_all(embedded::statement_md, "{name}", name));
  files.add(problem / "validator.cpp", replace_all(embedded::validator_cpp, "{name}", name));
  files.add(problem / "generator.cpp", replace_all(embedded::generator_cpp, "{name}", name));
  files.add(workspace.manifest(name),
            replace_all(embedded::problem_json, "\"{name}\"", compact_json(name)));
  return files;
}

/// A problem with only the settings that the flags give. The first file is the user's attempt.
NewFiles bare_problem(const Workspace& workspace, const std::string& name,
                      const ProblemFlags& flags, const Strings& sample, const Notify& notice) {
  Problem problem{.name = name, .prefer_pypy = flags.language() == "pypy", .about = {name}};
  flags.apply(problem);
  flags.apply_limits(problem);
  const Starter starter =
      starter_for(problem, toolchain::load_settings(), flags.language(), notice);
  problem.solving.attempt = workspace.solutions_folder(name) / starter.name;
  NewFiles files(workspace, name);
  files.add(problem.solving.attempt, starter.text);
  files.copy_programs(problem);
  if (!sample.empty()) {
    Inspection inspection(problem.raw_data);
    const Data input{.text = inspection.read(sample[0])},
        answer{.text = inspection.read(sample[1])};
    inspection.warn_of_doubts(notice);
    problem.cases.push_back({.name = "sample-1", .sample = true, .input = input, .answer = answer});
    tell_of_cleaning(problem, notice);
    const fs::path folder = workspace.testdata_folder(name);
    files.add(folder / "sample-1.in", read_all(*input.open(problem.raw_data)));
    files.add(folder / "sample-1.out",
              read_all(*answer.open(problem.raw_data, FinalNewline::kAsIs)));
  }
  files.add(workspace.manifest(name), manifest_text(manifest_json(problem, workspace)));
  return files;
}

/// Someone who types `new` for a problem that exists probably wants to start solving it.
std::string advice_to_solve(const Workspace& workspace, const std::string& name,
                            std::string language) {
  if (!is_file(workspace.manifest(name))) return "";
  try {
    const toolchain::Settings settings = toolchain::load_settings();
    const Starter starter = starter_for(workspace.load(name, {}), settings, "", say_nothing);
    if (language.empty()) language = settings.language_of(starter.name)->id;
  } catch (const Error&) {
    return "";  // The command would fail too.
  }
  return advice(", or start your own solution to it with:\n  ", Task::kStoreFlags, {name},
                " --language " + language);
}

/// Writes all or nothing, and refuses if any of the problem's three folders holds something.
void create_problem(const Workspace& workspace, const std::string& name, const NewFiles& files,
                    const std::string& alternative) {
  Transaction change(workspace.root());
  for (const fs::path& folder : workspace.folders(name)) {
    if (!list_folder(folder).empty()) {
      const bool is_problem = is_file(workspace.manifest(name));
      throw Error("{} already exists; choose another name{}",
                  is_problem ? "the problem " + name : display_path(folder), alternative);
    }
  }
  for (const auto& [path, text] : files.all()) change.create(path, text);
  change.commit();
}

}  // namespace

int new_command(CommandLine& line, Console& console) {
  line.examples({"judge new total", "judge new hw4 --driver main.c --sample in.txt out.txt"});
  std::string name;
  bool bare = false;
  Strings sample;
  line.required("PROBLEM", name, "The new problem's name");
  line.flag(
      "--bare", bare,
      "Create an empty problem instead of an example. --sample and the problem flags do this too");
  line.pair("--sample", "IN OUT", sample,
            "Copy this input and this expected output as the first test case");
  const ProblemFlags flags(line);
  line.parse();
  check_problem_name(name);
  bare = bare || !sample.empty() || !flags.keys().empty() || !flags.language().empty();

  const Workspace workspace = Workspace::find_or_start();
  const Notify notice = [&](const std::string& text) { console.notice(text); };
  const NewFiles files = bare ? bare_problem(workspace, name, flags, sample, notice)
                              : example_problem(workspace, name);
  create_problem(workspace, name, files, advice_to_solve(workspace, name, flags.language()));

  std::string text =
      fmt::format("Created the problem {}, with these files{}:\n", name, bare ? "" : " to change");
  for (const auto& [path, content] : files.all())
    text += "  " + printable_line(display_path(path)) + "\n";
  const auto next = [&](std::string_view purpose, std::string_view command) {
    text += fmt::format("{} with: {}\n", purpose, judge_command(command, {name}));
  };
  if (bare && sample.empty()) next("Add a test case", "add");
  if (bare) next("Write " + display_path(files.all().front().first) + ", and judge it", "run");
  if (!bare) text += advice("Check it with: ", Task::kCheckProblem, {name}, "\n");
  console.print(printable(text));
  return 0;
}

}  // namespace judge
