#include <set>

#include "cli/cleaning.hpp"
#include "cli/context.hpp"
#include "cli/problem_flags.hpp"
#include "cli/report_flags.hpp"
#include "cli/run_printer.hpp"
#include "commands/run/explain/explain.hpp"
#include "commands/run/file_watch.hpp"
#include "commands/run/flags.hpp"
#include "commands/run/library.hpp"
#include "core/fingerprint.hpp"
#include "report/table.hpp"
#include "support/interrupt.hpp"
#include "support/printable.hpp"
#include "workspace/bare_folder.hpp"

namespace judge {
namespace {

/// Is told of the files and folders that a run depends on.
using Watcher = std::function<void(const fs::path&)>;

Target bare_target(Session& session, const RunFlags& flags) {
  const Notify warn = [&](const std::string& text) { session.warn(text); };
  Target bare{load_bare_folder(absolute_path(flags.tests), warn)};
  flags.overrides.apply(bare.problem);
  warn_of_foreign_files(absolute_path(flags.tests), bare.problem, warn);
  tell_of_cleaning(bare.problem, warn);
  for (const std::string& file : flags.files)
    bare.named.push_back(find_solution(bare.problem, file));
  return bare;
}

/// Among several problems, one that does not load adds to `faults`, and the others go on.
std::vector<Target> load_targets(Session& session, const RunFlags& flags, const Watcher& watch,
                                 Strings& faults) {
  if (!flags.tests.empty()) {
    if (watch) watch(flags.tests);
    return {bare_target(session, flags)};
  }
  if (flags.problem.empty() && !flags.files.empty()) {
    return targets_by_url(session, flags.files, faults);
  }
  const Workspace workspace = Workspace::require();
  const Strings names = flags.problem.empty() ? workspace.problem_names() : Strings{flags.problem};
  if (names.empty()) throw Error("this workspace has no problems; `judge new NAME` starts one");
  std::vector<Target> targets;
  for (const std::string& name : names) {
    if (watch) {
      watch(workspace.manifest(name));
      watch(workspace.problem_folder(name));
      watch(workspace.testdata_folder(name));
    }
    try {
      targets.push_back(load_target(session, name, flags.files));
    } catch (const Error& error) {
      faults.emplace_back(error.what());
    }
  }
  return targets;
}

/// The driver itself, or the file that `new` copied it from.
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
  if (problem.solving.is_interactive && !problem.interactor && problem.cases.empty()) {
    throw Error(
        "{} is interactive, and has no interactor\nplay the other side yourself with: {}\n"
        "or write an interactor, and store it with: {} --interactor FILE",
        problem.name, judge_command("exec", {problem.name}), judge_command("set", {problem.name}));
  }
  const std::vector<fs::path> files = target.solutions("run");
  std::vector<Submission> submissions;
  for (toolchain::Source& source : solution_sources(problem, files)) {
    if (is_the_driver(problem, source.path)) {
      const fs::path& attempt = problem.solving.attempt;
      session.warn(fmt::format("{} is the driver, which calls your functions{}",
                               display_path(source.path),
                               attempt.empty() ? "" : "; yours go in " + display_path(attempt)));
    }
    source.debug = flags.debug;
    source.language = flags.overrides.language();
    submissions.push_back({problem, session.toolchain().stage(source)});
  }
  blank_result(submissions, 0, flags.options);
  return submissions;
}

void watch_source(const toolchain::StagedSource& staged, const Watcher& watch) {
  for (const fs::path& file : staged.originals) watch(file);
  if (staged.driver) watch_source(*staged.driver, watch);
}

std::vector<Result> judge_and_print(Session& session, const std::vector<Submission>& submissions,
                                    const RunFlags& flags, Console& console) {
  const Problem& first = submissions[0].problem;
  if (flags.reports.prints_json()) return judge_all(session, submissions, flags.options);
  if (submissions.size() == 1) {
    const std::string rerun = flags.explain ? "" : flags.rerun_command(submissions[0]);
    return judge_all(session, submissions, flags.options,
                     RunPrinter(console, first, rerun, flags.verbose));
  }
  std::vector<Result> results = flags.verbose ? judge_all(session, submissions, flags.options,
                                                          RunPrinter(console, first, {}, true))
                                              : judge_all(session, submissions, flags.options);
  console.print(results_table(results, console));
  return results;
}

struct Outcome {
  std::vector<Result> results;
  int status;
};

Outcome run_once(const RunFlags& flags, Console& console, const Watcher& watch) {
  Session session = flags.session.start(console);
  Strings faults;
  std::vector<Target> targets = load_targets(session, flags, watch, faults);
  std::vector<Submission> submissions;
  for (Target& target : targets) {
    try {
      for (Submission& submission : submissions_to(session, target, flags)) {
        if (watch) watch_source(submission.staged, watch);
        submissions.push_back(std::move(submission));
      }
    } catch (const Error& error) {
      if (!contains(faults, error.what())) faults.emplace_back(error.what());
    }
    if (!watch) continue;
    for (const OwnProgram& own : programs_for_judging(target.problem)) {
      watch_source(session.staged(target.problem, own), watch);
    }
  }
  if (submissions.empty()) throw Error("{}", join(faults, "\n"));
  // Among many hand-ins, a stray document is one CE; alone, it is a slip of the user's.
  if (submissions.size() == 1 && !submissions[0].staged.language) {
    throw Error("{}", submissions[0].staged.fault);
  }
  if (flags.debug) console.notice("debug build: sanitizers are on, and the limits are relaxed");
  std::vector<Result> results = judge_and_print(session, submissions, flags, console);
  flags.reports.write(results, console);
  for (size_t i = 0; flags.explain && i < results.size(); ++i) {
    explain(session, submissions[i], results[i], flags.next_commands(submissions[i]), flags.verbose,
            console);
  }
  for (const std::string& fault : faults) console.notice(fault);
  const int status = faults.empty() ? exit_status_of(results) : 2;
  return {std::move(results), status};
}

/// Ends only by a signal, or by an error in the first round.
[[noreturn]] void run_on_every_save(RunFlags& flags, Console& console) {
  std::set<fs::path> watched;
  for (bool is_first = true;; is_first = false) {
    try {
      FileWatch watch(cancel_work);
      // A round that fails early, as on a half-typed manifest, still waits for the same files.
      for (const fs::path& path : watched) watch.add(path);
      try {
        const auto [results, status] = run_once(flags, console, [&](const fs::path& path) {
          if (watched.insert(path).second) watch.add(path);
        });
        const CaseResult* const failure = deciding_case(results[0]);
        if (results[0].compiled) flags.options.first_case = failure ? failure->name : "";
      } catch (const std::exception& error) {
        if (is_first) throw;
        console.notice(error.what());
      }
      console.print(console.paint(Style::kDim, "watching for changes; Ctrl-C ends") + "\n");
      wait_for({});
    } catch (const Interrupted&) {
      resume_work();
    }
    wait_for({}, 50ms);  // A save is often several steps.
    console.print(console.is_terminal() ? "\x1b[H\x1b[2J" : "\n");
  }
}

}  // namespace

int run_command(CommandLine& line, Console& console) {
  RunFlags flags(line);
  if (flags.watch) run_on_every_save(flags, console);
  return run_once(flags, console, nullptr).status;
}

}  // namespace judge
