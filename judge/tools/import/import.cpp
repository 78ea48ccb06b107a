#include <algorithm>
#include <cmath>

#include "harness/core/scheduler.hpp"
#include "lib/support/error.hpp"
#include "lib/support/temp_folder.hpp"
#include "tools/import/flags.hpp"
#include "tools/import/readers.hpp"
#include "tools/shared/packages/install.hpp"

namespace judge {
namespace {

constexpr Duration kTimeWhileMeasuring = 60s;
constexpr Duration kFallbackTime = 10s;  // As in DOMjudge.

/// Whether the solution is meant for PyPy, but CPython must run it because PyPy is not installed.
bool lacks_pypy(Session& session, const Problem& problem, const fs::path& source) {
  const auto* language = session.toolchain().stage(solution_source(problem, source)).language;
  return problem.prefer_pypy && language && language->id == "python";
}

/// Sorted by the language table, which starts with C++.
std::vector<fs::path> accepted_sources(Session& session, const Problem& problem) {
  std::vector<fs::path> sources;
  for (const Solution& solution : problem.claims.solutions) {
    if (solution.expected.is_accepted()) sources.push_back(solution.source);
  }
  std::ranges::stable_sort(sources, {}, [&](const fs::path& source) {
    return session.toolchain().stage({.path = source}).language;
  });
  return sources;
}

Duration time_by_rule(Duration slowest, const TimeRule& rule) {
  const double steps = std::ceil(to_ms(slowest) * rule.multiplier / to_ms(rule.step));
  const double milliseconds = std::max(steps, 1.0) * to_ms(rule.step);
  return std::chrono::milliseconds(std::llround(std::min<double>(milliseconds, kMaxTimeMs)));
}

/// Times the accepted solutions to set the limit. The first one that passes becomes the reference.
void derive_time_limit(Session& session, Package& package, const TimeRule& rule,
                       const std::vector<fs::path>& accepted) {
  std::vector<Submission> submissions;
  for (const fs::path& path : accepted) {
    auto staged = session.toolchain().stage(solution_source(package.problem, path));
    if (!staged.missing_compiler()) submissions.push_back({package.problem, std::move(staged)});
  }
  const RunOptions options{.fail_fast = true, .time = kTimeWhileMeasuring};
  const std::vector<Result> results = judge_all(session, submissions, options);

  std::optional<Duration> slowest;
  for (size_t i = 0; i < results.size(); ++i) {
    const fs::path& path = submissions[i].staged.source.path;
    if (const Verdict verdict = verdict_of(results[i]); verdict != Verdict::kAC) {
      package.note(fmt::format("the package says that {} is accepted, but it gets {} here",
                               path.filename().native(), name_of(verdict)));
      continue;
    }
    if (!slowest) package.problem.reference = path;
    slowest = std::max(slowest.value_or(0us), worst_time(results[i]));
  }
  Duration& limit = package.problem.limits.time;
  limit = slowest ? time_by_rule(*slowest, rule) : kFallbackTime;
  package.note(fmt::format(
      "the package states no time limit, so {} is used: {}", format_time(limit),
      slowest ? fmt::format("{} times the longest run of an accepted solution ({}), rounded up",
                            rule.multiplier, format_time(*slowest))
              : "a guess, because no accepted solution could be timed"));
}

/// Makes one accepted solution the reference, unless the package names one. If the package states
/// no time limit, runs its accepted solutions and derives one.
void choose_reference_and_time(Session& session, Package& package) {
  fs::path& reference = package.problem.reference;
  auto accepted = accepted_sources(session, package.problem);
  if (reference.empty() && !accepted.empty()) reference = accepted.front();
  const auto is_slowed = [&](const auto& path) {
    return lacks_pypy(session, package.problem, path);
  };
  if (std::ranges::any_of(accepted, is_slowed)) {
    package.note(
        "its Python solutions are meant for PyPy, and may get TLE until pypy3 is installed");
    // Their times under CPython would give a limit that lets slow solutions pass.
    if (!std::ranges::all_of(accepted, is_slowed)) std::erase_if(accepted, is_slowed);
  }
  if (package.time_rule) derive_time_limit(session, package, *package.time_rule, accepted);
  if (reference.empty())
    package.note("the package has no accepted solution, so the problem has no reference solution");
}

/// Only the name and the notes of the result can be used, since its files are temporary.
Package import_one(Session& session, const Workspace& workspace, const std::string& source,
                   const ImportFlags& flags, Console& console) {
  const TempFolder scratch;
  const Notify progress = [&](const std::string& text) { console.progress(text); };
  Package package = read_package(
      source,
      {scratch.path(), session.toolchain().settings().extensions(), flags.pairs_only, progress});
  if (!flags.name.empty()) package.problem.name = flags.name;
  check_name_is_free(workspace, package.problem.name);
  if (flags.time_ms) {
    package.problem.limits.time = std::chrono::milliseconds(*flags.time_ms);
    package.time_rule.reset();
  }
  if (flags.raw) package.problem.raw_data = true;
  tell_of_cleaning(package.problem, [&](const std::string& text) { package.note(text); });
  choose_reference_and_time(session, package);
  install_package(package, workspace, progress);
  print_arrival(package, workspace, console);
  return package;
}

/// Serves `add --from` and `--tests`, which read the folder afterwards.
void unpack_cases(const fs::path& zip, const fs::path& folder) {
  try {
    unpack_zip(zip, folder, say_nothing);
    // Each link stays inside by its own text, but a chain of links could still lead out.
    const fs::path top = fs::canonical(folder);
    for (const fs::path& entry : fs::recursive_directory_iterator(top)) {
      if (is_within(fs::weakly_canonical(entry), top)) continue;
      throw Error("the link {} points outside the archive", entry.lexically_relative(top).native());
    }
  } catch (const std::runtime_error& error) {
    throw Error("cannot read {}: {}", display_path(zip), error.what());
  }
}

}  // namespace

int import_command(CommandLine& line, Console& console) {
  ImportFlags flags(line);
  line.parse();
  const size_t count = flags.sources.size();
  if (count == 0) throw Error("SOURCE is required; see `judge import --help`");
  if (!flags.unpack_into.empty()) {
    unpack_cases(flags.sources[0], flags.unpack_into);
    return 0;
  }
  if (count > 1 && !flags.name.empty()) throw Error("--name is for one SOURCE, not {}", count);
  const Workspace workspace = Workspace::find_or_start();
  Session session = flags.session.start(console);
  if (count == 1) {
    print_notes(import_one(session, workspace, flags.sources[0], flags, console).notes, console);
    return 0;
  }

  Strings faults;
  std::map<std::string, Strings> problems_by_note;
  for (const std::string& source : flags.sources) {
    try {
      const Package package = import_one(session, workspace, source, flags, console);
      for (const auto& note : package.notes) problems_by_note[note].push_back(package.problem.name);
    } catch (const std::runtime_error& error) {
      faults.emplace_back(error.what());
    }
  }
  console.print(
      fmt::format("{} of {} imported\n", count - faults.size(), count_of(count, "source")));
  for (const auto& [note, names] : problems_by_note) {
    print_notes({fmt::format("{} ({})", note, list_some(names, 3))}, console);
  }
  for (const std::string& fault : faults) console.notice(fault);
  return faults.empty() ? 0 : 2;
}

}  // namespace judge
