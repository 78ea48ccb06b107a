#include "harness/commands/run/run.hpp"

#include "harness/cli/other_standard.hpp"
#include "harness/cli/run_printer.hpp"
#include "harness/core/fingerprint.hpp"
#include "harness/view/table.hpp"

namespace judge {
namespace {

void note_dependency(const RunFlags& flags, const fs::path& path) {
  if (flags.on_dependency) flags.on_dependency(path);
}

/// Loads each problem to judge. One that does not load adds a message to `faults`, and the others
/// are still judged.
std::vector<Target> load_targets(Session& session, const RunFlags& flags, Strings& faults) {
  std::vector<Target> targets;
  const auto load = [&](const std::string& problem, const Strings& files) {
    try {
      targets.push_back(load_target(session, problem, files, Cases::kRequired, flags.tests,
                                    flags.overrides.typed() + flags.build_flags()));
      for (const fs::path& place : targets.back().places) note_dependency(flags, place);
    } catch (const Error& error) {
      faults.emplace_back(error.what());
    }
  };
  if (!flags.tests.empty()) {
    load(flags.files[0], {flags.files.begin() + 1, flags.files.end()});
    return targets;
  }
  if (flags.problem.empty() && !flags.files.empty()) {
    const auto names_a_url = [](const std::string& file) { return !url_named_by(file).empty(); };
    if (std::ranges::any_of(flags.files, names_a_url))
      return targets_by_url(session, flags.files, faults);
    for (const std::string& file : flags.files) load(file, {});
    return targets;
  }
  const Workspace workspace = Workspace::require();
  const Strings names = flags.problem.empty() ? workspace.problem_names() : Strings{flags.problem};
  if (names.empty()) throw Error("this workspace has no problems; `judge new NAME` creates one");
  for (const std::string& name : names) {
    note_dependency(flags, workspace.manifest(name));
    note_dependency(flags, workspace.problem_folder(name));
    note_dependency(flags, workspace.testdata_folder(name));
    load(name, flags.files);
  }
  return targets;
}

/// Whether the file has the same content as the problem's driver.
bool is_the_driver(const Problem& problem, const fs::path& file) {
  std::error_code unusable;
  return problem.driver && fs::is_regular_file(file, unusable) &&
         fs::file_size(file) == fs::file_size(problem.driver->source, unusable) &&
         read_file(file) == read_file(problem.driver->source);
}

/// Throws if there is nothing to judge, or nothing to judge it on.
std::vector<Submission> submissions_to(Session& session, Target& target, const RunFlags& flags) {
  Problem& problem = target.problem;
  flags.overrides.apply(problem);
  warn_of_loose_cases(session, target);
  if (problem.solving.is_interactive && !problem.interactor && problem.cases.empty()) {
    throw Error(
        "{} is interactive, but has no interactor (the program that talks with your solution){}{}",
        problem.name,
        advice("\ntype the replies yourself with: ", Task::kRunByHand, {problem.name}),
        advice_to_keep("\nor write an interactor, and use it with: ", problem,
                       " --interactor FILE"));
  }
  const std::vector<fs::path> files = target.solutions("run");
  std::vector<Submission> submissions;
  for (toolchain::Source& source : solution_sources(problem, files)) {
    if (is_the_driver(problem, source.path)) {
      const fs::path& attempt = problem.solving.attempt;
      session.warn(
          fmt::format("{} is the driver, which calls your functions{}", display_path(source.path),
                      attempt.empty() ? "" : "; write your functions in " + display_path(attempt)));
    }
    source.debug = flags.debug;
    if (flags.local) source.macros = toolchain::kLocalMacros;
    source.language = flags.overrides.language();
    submissions.push_back({problem, session.toolchain().stage(source)});
  }
  blank_result(submissions, 0, flags.options);
  return submissions;
}

void note_sources(const toolchain::StagedSource& staged, const RunFlags& flags) {
  for (const fs::path& file : staged.originals) note_dependency(flags, file);
  if (staged.driver) note_sources(*staged.driver, flags);
}

std::vector<Result> judge_and_print(Session& session, const std::vector<Submission>& submissions,
                                    const RunFlags& flags, Console& console) {
  if (flags.reports.prints_json()) return judge_all(session, submissions, flags.options);
  const bool is_alone = submissions.size() == 1;
  const std::string rerun = is_alone && flags.shows_next_step
                                ? flags.command_for("run", submissions[0]) + flags.build_flags()
                                : "";
  RunPrinter printer(console, submissions[0].problem, rerun, flags.verbose);
  std::vector<Result> results =
      is_alone || flags.verbose ? judge_all(session, submissions, flags.options, std::move(printer))
                                : judge_all(session, submissions, flags.options);
  if (!is_alone) console.print(results_table(results, console));
  return results;
}

/// Judges everything once, and returns the exit status. If it is called again, the case that failed
/// this time runs first.
int run_once(RunFlags& flags, Console& console) {
  Session session = flags.session.start(console);
  Strings faults;
  std::vector<Target> targets = load_targets(session, flags, faults);
  std::vector<Submission> submissions;
  for (Target& target : targets) {
    try {
      for (Submission& submission : submissions_to(session, target, flags)) {
        note_sources(submission.staged, flags);
        submissions.push_back(std::move(submission));
      }
    } catch (const Error& error) {
      add_once(faults, error.what());
    }
    if (!flags.on_dependency) continue;
    for (const ProblemProgram& which : programs_for_judging(target.problem)) {
      note_sources(session.staged(target.problem, which), flags);
    }
  }
  if (submissions.empty()) throw Error("{}", join(faults, "\n"));
  // A file in no known language gets CE among many solutions. Alone, it is probably a typing
  // mistake.
  if (submissions.size() == 1 && !submissions[0].staged.language) {
    throw Error("{}", submissions[0].staged.fault);
  }
  if (flags.debug)
    console.notice(
        "debug build: run-time checks are on, and the time and memory limits are higher");
  for (const auto& extension : flags.extensions) extension->before_judging(session, submissions);
  const std::vector<Result> results = judge_and_print(session, submissions, flags, console);
  flags.reports.write(results, console);
  if (results.size() == 1 && !results[0].compiled && !flags.reports.prints_json()) {
    suggest_other_standard(session, submissions[0].staged, console);
  }
  for (size_t i = 0; i < results.size(); ++i) {
    for (const auto& extension : flags.extensions) {
      extension->after_judging(session, submissions[i], results[i], flags, console);
    }
  }
  for (const std::string& fault : faults) console.notice(fault);
  const CaseResult* const failure = deciding_case(results[0]);
  if (results[0].compiled) flags.options.first_case = failure ? failure->name : "";
  return faults.empty() ? exit_status_of(results) : 2;
}

}  // namespace

int run_command(CommandLine& line, Console& console) {
  RunFlags flags(line);
  std::function<int()> run = [&] { return run_once(flags, console); };
  for (const auto& extension : flags.extensions) {
    run = [&, inner = run] { return extension->wrap(inner, flags, console); };
  }
  return run();
}

}  // namespace judge
