#include <set>

#include "cli/cleaning.hpp"
#include "cli/context.hpp"
#include "cli/problem_flags.hpp"
#include "cli/report_flags.hpp"
#include "cli/run_printer.hpp"
#include "commands/run/explain/explain.hpp"
#include "commands/run/file_watch.hpp"
#include "core/fingerprint.hpp"
#include "report/table.hpp"
#include "support/interrupt.hpp"
#include "support/printable.hpp"
#include "workspace/bare_folder.hpp"

namespace judge {
namespace {

Shard parse_shard(const std::string& text) {
  const Strings parts = split(text, '/');
  const auto part = [&](size_t index) {
    const bool is_count = parts.size() == 2 && !parts[index].empty() && parts[index].size() < 7 &&
                          parts[index].find_first_not_of("0123456789") == std::string::npos;
    return is_count ? std::stoul(parts[index]) : 0;
  };
  if (part(0) == 0 || part(0) > part(1)) {
    throw Error("--shard takes K/N with K from 1 to N, such as 2/4, not \"{}\"",
                printable_line(text));
  }
  return {part(0), part(1)};
}

struct RunFlags {
  explicit RunFlags(CommandLine& line) : overrides(line), session(line), reports(line) {
    std::optional<std::int64_t> time_ms, memory_mib;
    std::string shard;
    line.optional("PROBLEM", problem,
                  "A name, a prefix, `.` or one of its solutions (default: every problem)");
    line.remaining("FILE", files, "The solutions (default: the reference)");
    line.option("--tests", "DIR", tests, "Take the cases from a bare folder, in place of PROBLEM");
    line.repeatable("--case", "GLOB", options.case_globs, "Run only the cases of these names");
    line.flag("--samples", options.samples_only, "Run only the sample cases");
    line.flag("--fail-fast", options.fail_fast, "Stop each solution at its first failure");
    line.number("--time-ms", time_ms, 1, kMaxTimeMs, "Override the CPU time limit");
    line.number("--memory-mib", memory_mib, 1, kMaxSizeMib, "Override the memory limit");
    line.flag("--explain", explain, "Look for the cause of the first failure");
    line.flag("--debug", debug, "Build with sanitizers, to find the line of a crash");
    line.flag("--watch", watch, "Judge again whenever a file is saved");
    line.flag("-v,--verbose", verbose, "Show every case, and every failure in full");
    line.option("--shard", "K/N", shard, "Do only the K-th of N parts of the work");
    line.parse();

    invocation = line.invocation();
    if (time_ms) options.time = *time_ms * 1ms;
    if (memory_mib) options.memory = *memory_mib * kMiB;
    if (!shard.empty()) options.shard = parse_shard(shard);
    options.in_full = verbose;
    options.fingerprint = reports.saves_json();
    if (!tests.empty()) {
      if (problem.empty()) throw Error("--tests needs a solution: judge run --tests DIR FILE");
      files.insert(files.begin(), std::exchange(problem, ""));
    } else if (!problem.empty()) {
      resolve_problem();
    } else if (overrides.any()) {
      throw Error("a flag that describes a problem needs a PROBLEM, or --tests DIR");
    }
    if (watch && reports.prints_json()) {
      throw Error("--watch never ends, so it cannot print one JSON document; use --json-file");
    }
    if (explain && reports.prints_json()) {
      throw Error("--explain prints text, and --json allows none; use --json-file");
    }
    reports.check_targets();
  }

  /// Gives `problem` its full name. A solution that stood for it becomes the first file.
  void resolve_problem() {
    if (std::error_code absent; is_loose_file(problem) && fs::is_regular_file(problem, absent)) {
      throw Error(
          "{1} belongs to no problem, so there are no cases to judge it on; name the "
          "problem first, or just try it: {0} exec {1}{2}",
          invocation, as_argument(problem), overrides.typed());
    }
    const Workspace workspace = Workspace::require();
    const NamedProblem named = name_problem(workspace, problem);
    if (!named.solution.empty()) {
      for (const std::string& file : files) {
        const fs::path path = absolute_path(file);
        if (is_within(path, workspace.root() / "solutions") &&
            !is_within(path, workspace.solutions_folder(named.name))) {
          throw Error("{} and {} solve different problems; judge one problem at a time", problem,
                      file);
        }
      }
      files.insert(files.begin(), problem);
    }
    problem = named.name;
  }

  /// Another command for the same problem and solution.
  std::string command_for(const char* name, const Problem& judged, size_t file) const {
    const std::string solution =
        files.empty() ? display_path(judged.usual_solution()) : files[file];
    const bool is_implied = files.empty() && name != std::string_view("stress");
    return fmt::format("{} {} {}{}{}", invocation, name,
                       tests.empty() ? as_argument(judged.name) : "--tests " + as_argument(tests),
                       is_implied ? "" : " " + as_argument(solution), overrides.typed());
  }

  /// The same, under the same limits.
  std::string rerun_command(const Problem& judged, size_t file = 0,
                            const char* name = "run") const {
    std::string command = command_for(name, judged, file);
    if (options.time) command += fmt::format(" --time-ms {}", *options.time / 1ms);
    if (options.memory) command += fmt::format(" --memory-mib {}", *options.memory / kMiB);
    return debug ? command + " --debug" : command;
  }

  NextCommands next_commands(const Problem& judged, size_t file) const {
    const auto exec = [this, &judged, file](const Case& test) {
      if (tests.empty()) return rerun_command(judged, file, "exec") + case_flag(test.name);
      return fmt::format("{} exec {}{} --input {}", invocation, as_argument(files[file]),
                         overrides.typed(), as_argument(display_path(test.input.file)));
    };
    return {rerun_command(judged, file), tests.empty() ? command_for("stress", judged, file) : "",
            exec};
  }

  std::string problem;  ///< Empty for all problems, or for a bare folder.
  std::string tests, invocation;
  Strings files;
  RunOptions options;
  bool explain = false, debug = false, watch = false, verbose = false;
  ProblemFlags overrides;
  SessionFlags session;
  ReportFlags reports;
};

/// Is told of the files and folders that a run depends on.
using Watcher = std::function<void(const fs::path&)>;

std::vector<Problem> load_problems(Session& session, const RunFlags& flags, const Watcher& watch) {
  if (!flags.tests.empty()) {
    if (watch) watch(flags.tests);
    const Notify warn = [&](const std::string& text) { session.warn(text); };
    Problem bare = load_bare_folder(absolute_path(flags.tests), warn);
    flags.overrides.apply(bare);
    warn_of_foreign_files(absolute_path(flags.tests), bare, warn);
    tell_of_cleaning(bare, warn);
    return {std::move(bare)};
  }
  const Workspace workspace = Workspace::require();
  std::vector<Problem> problems;
  for (const std::string& name :
       flags.problem.empty() ? workspace.problem_names() : Strings{flags.problem}) {
    if (watch) {
      watch(workspace.manifest(name));
      watch(workspace.problem_folder(name));
      watch(workspace.testdata_folder(name));
    }
    problems.push_back(load_problem(session, workspace, name));
  }
  if (problems.empty()) throw Error("this workspace has no problems; `judge new NAME` starts one");
  return problems;
}

/// The driver itself, or the file that `new` copied it from.
bool is_the_driver(const Problem& problem, const fs::path& file) {
  std::error_code unusable;
  return problem.driver && fs::is_regular_file(file, unusable) &&
         fs::file_size(file) == fs::file_size(problem.driver->source, unusable) &&
         read_file(file) == read_file(problem.driver->source);
}

std::vector<fs::path> solutions_to(Session& session, const Problem& problem,
                                   const RunFlags& flags) {
  std::vector<fs::path> files;
  for (const std::string& typed : flags.files) files.push_back(find_solution(problem, typed));
  for (const fs::path& file : files) {
    if (!is_the_driver(problem, file)) continue;
    session.warn(fmt::format("{} is the driver, which calls your functions{}", display_path(file),
                             problem.solving.attempt.empty()
                                 ? ""
                                 : "; yours go in " + display_path(problem.solving.attempt)));
  }
  if (!files.empty()) return files;
  if (fs::exists(problem.usual_solution())) return {problem.usual_solution()};
  throw Error("{} has no reference{}; name a solution: judge run {} FILE", problem.name,
              problem.reference.empty() ? "" : " " + display_path(problem.reference), problem.name);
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
    const std::string rerun = flags.explain ? "" : flags.rerun_command(first);
    return judge_all(session, submissions, flags.options,
                     RunPrinter(console, first, rerun, flags.verbose));
  }
  std::vector<Result> results = flags.verbose ? judge_all(session, submissions, flags.options,
                                                          RunPrinter(console, first, {}, true))
                                              : judge_all(session, submissions, flags.options);
  console.print(results_table(results, console));
  return results;
}

std::vector<Result> run_once(const RunFlags& flags, Console& console, const Watcher& watch) {
  Session session = flags.session.start(console);
  std::vector<Problem> problems = load_problems(session, flags, watch);
  std::vector<Submission> submissions;
  for (Problem& problem : problems) {
    flags.overrides.apply(problem);
    for (toolchain::Source& source :
         solution_sources(problem, solutions_to(session, problem, flags))) {
      source.debug = flags.debug;
      source.language = flags.overrides.language();
      submissions.push_back({problem, session.toolchain().stage(source)});
      if (watch) watch_source(submissions.back().staged, watch);
    }
    if (!watch) continue;
    for (const OwnProgram& own : programs_for_judging(problem)) {
      watch_source(session.staged(problem, own), watch);
    }
  }
  // Among many hand-ins, a stray document is one CE; alone, it is a slip of the user's.
  if (submissions.size() == 1 && !submissions[0].staged.language) {
    throw Error("{}", submissions[0].staged.fault);
  }
  if (flags.debug) console.notice("debug build: sanitizers are on, and the limits are relaxed");
  std::vector<Result> results = judge_and_print(session, submissions, flags, console);
  flags.reports.write(results, console);
  for (size_t i = 0; flags.explain && i < results.size(); ++i) {
    explain(session, submissions[i], results[i], flags.next_commands(submissions[i].problem, i),
            flags.verbose, console);
  }
  return results;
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
        const auto results = run_once(flags, console, [&](const fs::path& path) {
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
  line.examples({"judge run arena", "judge run arena my.cpp --watch",
                 "judge run arena handins/*.cpp --csv grades.csv",
                 "judge run --tests test/ main.py"});
  RunFlags flags(line);
  if (flags.watch) run_on_every_save(flags, console);
  return exit_status_of(run_once(flags, console, nullptr));
}

}  // namespace judge
