#include <algorithm>

#include "tools/verify/steps.hpp"

namespace judge {
namespace {

// A limit should be at least twice the time of a right solution, and ideally three times. A
// solution that must be too slow should need at least 1.5 times the limit.
constexpr double kLeastRightMargin = 2, kUsualRightMargin = 3, kLeastSlowMargin = 1.5;

Duration times(Duration time, double factor) { return std::chrono::round<Duration>(time * factor); }
double ratio_of(Duration time, Duration unit) { return to_ms(time) / to_ms(std::max(unit, 1us)); }

/// Whether the solution ran, and had no failure other than TLE.
bool fails_only_by_time(const SolutionCheck& check) {
  const auto other_failure = [](const CaseResult& test) {
    return is_failure(test.verdict) && test.verdict != Verdict::kTLE;
  };
  return !check.missing_tool && check.result.compiled &&
         std::ranges::none_of(check.result.cases, other_failure);
}

bool must_be_too_slow(const SolutionCheck& check) {
  return contains(check.solution.expected.some, Verdict::kTLE) && fails_only_by_time(check);
}

/// The time that a solution needs on its slowest case.
struct Timing {
  std::string name;
  Duration time{};
  bool is_over = false;  ///< It was stopped at `time`, so its real time is longer.
};

/// Runs the solution again on the cases that it did not pass, with `cap` as the time limit.
Timing time_needed(Session& session, const Problem& problem, const SolutionCheck& check,
                   Duration cap) {
  const Result& result = check.result;
  Timing timing{solution_name(problem, check.solution.source)};
  session.progress("timing " + timing.name);
  const std::optional<Program> program =
      session.build(solution_source(problem, check.solution.source)).program;
  Limits relaxed = result.limits;
  relaxed.time = times(cap, result.time_factor);
  // Start at the end. The largest cases usually come last, and one timeout decides.
  for (auto seen = result.cases.rbegin(); seen != result.cases.rend(); ++seen) {
    CaseResult run = *seen;
    if (program && run.verdict != Verdict::kAC) {
      const Case& test = problem.cases[run.index];
      run = measure(session, {problem, *program, data_of(session, problem, test), &test, relaxed});
    }
    if (run.verdict != Verdict::kAC) return {timing.name, cap, true};
    timing.time = std::max(timing.time, times(run.cpu, 1 / result.time_factor));
  }
  return timing;
}

/// Times the solutions that `wanted` selects, and sorts them from the fastest to the slowest.
std::vector<Timing> timings_of(Session& session, const Problem& problem,
                               const std::vector<SolutionCheck>& checks, Duration cap,
                               const std::function<bool(const SolutionCheck&)>& wanted) {
  std::vector<const SolutionCheck*> chosen;
  for (const SolutionCheck& check : checks) {
    if (wanted(check)) chosen.push_back(&check);
  }
  std::vector<Timing> timings = session.pool().map(
      chosen.size(), [&](size_t i) { return time_needed(session, problem, *chosen[i], cap); });
  std::ranges::stable_sort(timings, {}, &Timing::time);
  return timings;
}

/// A solution with a `score` must be in time on the cases that earn it.
Timing time_for_its_score(const Problem& problem, const SolutionCheck& check) {
  Timing timing{solution_name(problem, check.solution.source)};
  for (const GroupScore& group : check.score().value_or(Score{}).groups) {
    for (const CaseResult& test : check.result.cases) {
      if (test.group != group.name || group.earned == 0 || test.credit == 0) continue;
      timing.time = std::max(timing.time, times(test.cpu, 1 / check.result.time_factor));
    }
  }
  return timing;
}

/// Rounds up to 1 or 2 significant digits, and to at least 100 ms.
Duration rounded_up(Duration time, int digits) {
  Duration step = 1ms;
  while (time > step * (digits == 1 ? 10 : 100)) step *= 10;
  return std::max<Duration>((time + step - 1us) / step * step, 100ms);
}

void warn_of_a_tight_limit(const Problem& problem, const std::vector<SolutionCheck>& checks,
                           VerifyView& view) {
  const auto share_used = [](const SolutionCheck& check) {
    const bool is_right = check.solution.expected.is_accepted() && check.is_met();
    return is_right ? ratio_of(worst_time(check.result), check.result.limits.time) : 0;
  };
  const auto slowest = std::ranges::max_element(checks, {}, share_used);
  if (slowest == checks.end() || share_used(*slowest) * kLeastRightMargin <= 1) return;
  view.warned(fmt::format("the time limit of {} may be too short: the correct solution {} takes {}",
                          format_time(slowest->result.limits.time),
                          solution_name(problem, slowest->solution.source),
                          format_time(worst_time(slowest->result))));
}

void warn_of_a_loose_limit(Session& session, const Problem& problem,
                           const std::vector<SolutionCheck>& checks, VerifyView& view) {
  const Duration limit = problem.limits.time;
  const auto is_too_slow = [](const SolutionCheck& check) {
    return must_be_too_slow(check) && check.is_met() &&
           count_cases(check.result, Verdict::kTLE) > 0;
  };
  for (const Timing& slow :
       timings_of(session, problem, checks, times(limit, kLeastSlowMargin), is_too_slow)) {
    if (slow.is_over) continue;
    view.warned(
        fmt::format("the time limit of {} may be too long: {} must get TLE, but it needs only {}",
                    format_time(limit), slow.name, format_time(slow.time)));
  }
}

void suggest_limit(Session& session, const Problem& problem,
                   const std::vector<SolutionCheck>& checks, VerifyView& view) {
  const Duration cap = std::max<Duration>(10 * problem.limits.time, 10s);
  std::vector<Timing> right = timings_of(session, problem, checks, cap, [](const auto& check) {
    return check.solution.expected.is_accepted() && fails_only_by_time(check);
  });
  if (right.empty())
    return view.warned("cannot suggest a time limit, because no solution is correct");
  for (const SolutionCheck& check : checks) {
    if (check.solution.score && check.is_met()) right.push_back(time_for_its_score(problem, check));
  }
  const Timing slowest = std::ranges::max(right, {}, &Timing::time);
  if (slowest.is_over) {
    return view.warned(fmt::format("cannot suggest a time limit, because {} does not pass in {}",
                                   slowest.name, format_time(cap)));
  }

  Duration limit = rounded_up(times(slowest.time, kUsualRightMargin), 1);
  const std::vector<Timing> slow =
      timings_of(session, problem, checks, 3 * limit, must_be_too_slow);
  const auto separates = [&] {
    return slow.empty() || slow[0].time >= times(limit, kLeastSlowMargin);
  };
  if (!separates()) limit = rounded_up(times(slowest.time, kLeastRightMargin), 2);
  const auto margin = [&](const char* role, const Timing& timing) {
    return fmt::format("\n{}: {}, {}{}, {:.0f}% of that limit", role, timing.name,
                       timing.is_over ? "over " : "", format_time(timing.time),
                       100 * ratio_of(timing.time, limit));
  };
  const std::string margins = margin("slowest correct solution", slowest) +
                              (slow.empty() ? "\nno solution is expected to get TLE"
                                            : margin("fastest TLE solution", slow[0]));
  if (separates()) {
    view.noted(fmt::format("suggested limit: \"time_ms\": {}{}", limit / 1ms, margins));
  } else {
    view.warned(
        fmt::format("no time limit safely separates the correct solutions from the TLE solutions; "
                    "add larger test cases. The shortest safe limit is {}{}",
                    format_time(limit), margins));
  }
}

/// Suggests `--quick` if it would have saved a long wait.
void suggest_quick(const std::vector<SolutionCheck>& checks, size_t jobs, VerifyView& view) {
  constexpr Duration kLongWait = 5s;
  size_t timeouts = 0;
  Duration spared{};
  for (const SolutionCheck& check : checks) {
    size_t own = 0;
    for (const CaseResult& test : check.result.cases) {
      if (test.verdict == Verdict::kTLE && ++own > jobs) spared += test.wall;
    }
    timeouts += own;
  }
  if (spared < kLongWait * jobs) return;
  view.noted(
      fmt::format("{} runs waited for the time limit; --quick saves time, because it stops each "
                  "wrong solution when it fails",
                  timeouts));
}

}  // namespace

void check_time_limit(Session& session, const Problem& problem,
                      const std::vector<SolutionCheck>& checks, const VerifyFlags& flags,
                      VerifyView& view) {
  if (!flags.quick) warn_of_a_loose_limit(session, problem, checks, view);
  warn_of_a_tight_limit(problem, checks, view);
  if (flags.suggest_limit) return suggest_limit(session, problem, checks, view);
  if (!flags.quick) suggest_quick(checks, session.pool().size(), view);
}

}  // namespace judge
