#include <fmt/format.h>

#include <map>

#include "cli/cleaning.hpp"
#include "cli/command_line.hpp"
#include "cli/problem_flags.hpp"
#include "cli/starter.hpp"
#include "report/console.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"
#include "support/resource.hpp"
#include "toolchain/toolchain.hpp"
#include "workspace/json_text.hpp"
#include "workspace/manifest.hpp"
#include "workspace/transaction.hpp"
#include "workspace/workspace.hpp"

namespace judge {
namespace {

/// Paths and contents. The manifest comes last, since it is what makes a folder a problem.
using NewFiles = std::vector<std::pair<fs::path, std::string>>;

/// A small, complete problem for the user to change.
NewFiles toy_problem(const Workspace& workspace, const std::string& name) {
  const fs::path problem = workspace.problem_folder(name);
  const fs::path testdata = workspace.testdata_folder(name);
  NewFiles files;
  for (const fs::path& path :
       {workspace.solutions_folder(name) / "main.cpp", testdata / "sample-1.in",
        testdata / "sample-1.out", problem / "statement.md", problem / "validator.cpp",
        problem / "generator.cpp", workspace.manifest(name)}) {
    const std::string_view text = resource("commands/cases/resources/" + path.filename().native());
    files.emplace_back(path, path.extension() == ".json"
                                 ? replace_all(text, "\"{name}\"", json_string(name))
                                 : replace_all(text, "{name}", name));
  }
  return files;
}

/// A problem that has only what the flags say, and a solution to start from.
class BareProblem {
 public:
  BareProblem(const Workspace& workspace, const std::string& name, const ProblemFlags& flags)
      : workspace_(workspace), problem_{.name = name} {
    flags.apply(problem_);
    problem_.about.title = name;
    if (Checker& checker = problem_.checker; checker.is_program()) {
      checker.source = copy_program(checker.source, "checker").at(checker.source);
    }
    if (auto& interactor = problem_.interactor) {
      interactor->source = copy_program(interactor->source, "interactor").at(interactor->source);
    }
  }

  void add_attempt(const std::string& language, const Notify& notice) {
    problem_.prefer_pypy = language == "pypy";
    Starter starter =
        starter_for(problem_, settings_, problem_.prefer_pypy ? "python" : language, notice);
    problem_.solving.attempt = workspace_.solutions_folder(problem_.name) / starter.name;
    files_.emplace(files_.begin(), problem_.solving.attempt, std::move(starter.text));
    if (problem_.driver) copy_driver(*problem_.driver);  // The starter reads it where it was.
  }

  void add_sample(const fs::path& input, const fs::path& answer, const Notify& notice) {
    Case sample{.name = "sample-1",
                .sample = true,
                .input = {.text = read_file(input)},
                .answer = Data{.text = read_file(answer)}};
    const bool raw = problem_.raw_data;
    tell_of_cleaning({.name = problem_.name, .raw_data = raw, .cases = {sample}}, notice);
    const fs::path folder = workspace_.testdata_folder(problem_.name);
    files_.emplace_back(folder / "sample-1.in", read_all(*sample.input.open(raw)));
    files_.emplace_back(folder / "sample-1.out",
                        read_all(*sample.answer->open(raw, FinalNewline::kAsIs)));
    problem_.cases.push_back({.name = "sample-1", .sample = true});
  }

  /// The attempt is the first.
  NewFiles files() const {
    NewFiles all = files_;
    all.emplace_back(workspace_.manifest(problem_.name),
                     manifest_text(problem_, workspace_, Defaults::kOmit));
    return all;
  }

 private:
  /// Copies a program and its headers into a folder named for its role. Returns each one's new path
  /// by its path before.
  std::map<fs::path, fs::path> copy_program(const fs::path& source, const std::string& role) {
    const Notify quiet = [](const std::string&) {};
    const auto staged = toolchain::Toolchain(settings_, quiet, quiet).stage({.path = source});
    if (!staged.fault.empty()) throw Error("--{}: {}", role, staged.fault);
    const fs::path folder = workspace_.problem_folder(problem_.name) / role;
    const auto place_of = [&](const fs::path& path) {
      return absolute_path(folder / path.lexically_relative(staged.origin));
    };
    std::map<fs::path, fs::path> places;
    for (const fs::path& file : staged.originals) {
      if (!fs::is_regular_file(file) || !is_within(file, staged.origin)) continue;
      if (places.emplace(file, place_of(file)).second)
        files_.emplace_back(place_of(file), read_file(file));
    }
    places.emplace(source, is_within(source, staged.origin) ? place_of(source) : folder);
    return places;
  }

  void copy_driver(Driver& driver) {
    const auto places = copy_program(driver.source, "driver");
    Driver copy{places.at(driver.source)};
    for (const auto& [file, place] : places) {
      if (contains(driver.headers, file)) copy.headers.push_back(place);
    }
    driver = copy;
  }

  const Workspace& workspace_;
  toolchain::Settings settings_ = toolchain::load_settings();
  Problem problem_;
  NewFiles files_;
};

/// Writes all or nothing, and refuses if any of the problem's three folders holds something.
void create_problem(const Workspace& workspace, const std::string& name, const NewFiles& files) {
  Transaction change(workspace.root());
  for (const fs::path& folder : {workspace.problem_folder(name), workspace.solutions_folder(name),
                                 workspace.testdata_folder(name)}) {
    if (!list_folder(folder).empty()) {
      throw Error("{} already exists; choose another name", display_path(folder));
    }
  }
  for (const auto& [path, text] : files) change.create(path, text);
  change.commit();
}

}  // namespace

int new_command(CommandLine& line, Console& console) {
  line.examples({"judge new total", "judge new hw4 --driver main.c --sample in.txt out.txt"});
  std::string name;
  bool bare = false;
  Strings sample;
  line.required("PROBLEM", name, "The new problem's name");
  line.flag("--bare", bare, "Only a manifest and your template; each flag below implies it");
  line.pair("--sample", "IN OUT", sample, "Copy these files as the first case");
  const ProblemFlags flags(line);
  line.parse();
  check_problem_name(name);
  bare = bare || !sample.empty() || flags.any() || !flags.language().empty();

  const Workspace workspace = Workspace::find_or_start();
  NewFiles files;
  if (bare) {
    BareProblem problem(workspace, name, flags);
    const Notify notice = [&](const std::string& text) { console.notice(text); };
    problem.add_attempt(flags.language(), notice);
    if (!sample.empty()) problem.add_sample(sample[0], sample[1], notice);
    files = problem.files();
  } else {
    files = toy_problem(workspace, name);
  }
  create_problem(workspace, name, files);

  std::string text =
      fmt::format("Started {}, with these files{}:\n", name, bare ? "" : " to change");
  for (const auto& [path, content] : files)
    text += "  " + printable_line(display_path(path)) + "\n";
  const auto next = [&](std::string_view purpose, std::string_view command) {
    text +=
        fmt::format("{} with: {} {} {}\n", purpose, line.invocation(), command, shell_quote(name));
  };
  if (bare && sample.empty()) next("Add a case", "add");
  if (bare) next("Write " + display_path(files.front().first) + ", and judge it", "run");
  if (!bare) next("Check it", "verify");
  console.print(printable(text));
  return 0;
}

}  // namespace judge
