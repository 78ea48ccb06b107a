#include "tools/explain/effect.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tools/explain/edits.hpp"

namespace judge {
namespace {

/// The place in the expected output that the output is right up to.
std::pair<size_t, size_t> right_up_to(const CaseResult& result) {
  if (is_over_a_limit(result.verdict)) return {SIZE_MAX, SIZE_MAX};  // It may all be right.
  if (!result.difference) return {1, 1};
  return {result.difference->expected.line, result.difference->expected.column};
}

}  // namespace

KnownCases known_cases_of(const Inquiry& inquiry) {
  const Problem& problem = inquiry.problem;
  const Clock::time_point deadline = Clock::now() + 2s;
  const auto known_case = [&](size_t i) -> std::optional<KnownCase> {
    const auto judged = std::ranges::find(inquiry.result.cases, i, &CaseResult::index);
    const bool was_judged =
        judged != inquiry.result.cases.end() && judged->verdict != Verdict::kSkipped;
    if (problem.cases[i].advisory || (!was_judged && Clock::now() > deadline)) return std::nullopt;
    try {
      KnownCase known{&problem.cases[i], data_of(inquiry.session, problem, problem.cases[i]), {}};
      known.before =
          was_judged ? *judged
                     : run_variant(inquiry, {inquiry.program}, known, inquiry.result.limits.time);
      return known;
    } catch (const ProblemFault&) {
      return std::nullopt;  // `run` reports it as JE.
    }
  };
  KnownCases cases;
  inquiry.session.pool().map(
      problem.cases.size(), known_case, [&](size_t i, std::optional<KnownCase> known) {
        const bool is_usable = known && (i == inquiry.failure.index ||
                                         !contains(std::array{Verdict::kJE, Verdict::kUnchecked},
                                                   known->before.verdict));
        if (is_usable) cases.all.push_back(std::move(*known));
        if (!is_usable && !problem.cases[i].advisory) cases.has_every_case = false;
        return true;
      });
  std::ranges::stable_sort(cases.all, {}, [](const KnownCase& known) {
    return std::pair(!is_failure(known.before.verdict), known.data.input.size());
  });
  return cases;
}

bool is_improved(const CaseResult& before, const CaseResult& after) {
  return after.verdict == Verdict::kWA && right_up_to(after) > right_up_to(before);
}

double Effect::score() const {
  constexpr double kWeightOfImproved = 0.8;
  const double helped =
      static_cast<double>(fixed) + kWeightOfImproved * static_cast<double>(improved);
  if (fixed + improved == 0) return 0;
  return helped / std::sqrt(static_cast<double>(failing) * (helped + static_cast<double>(broken)));
}

CaseResult run_variant(const Inquiry& inquiry, const Variant& variant, const KnownCase& known,
                       Duration limit) {
  Job job{inquiry.problem, variant.program, known.data, known.test, inquiry.result.limits};
  job.limits.time = std::min(job.limits.time, limit);
  job.adjust = [&](sandbox::Command& command) { choose_edit(command, variant.edit); };
  return measure_once(inquiry.session, job);
}

Duration short_limit(const Inquiry& inquiry, const std::vector<KnownCase>& cases) {
  Duration slowest{};
  for (const KnownCase& known : cases) {
    if (!is_over_a_limit(known.before.verdict)) slowest = std::max(slowest, known.before.cpu);
  }
  // If no case ends, the time that an interpreter needs to start is not known.
  return slowest == 0us && inquiry.is_python() ? 100ms : 3 * slowest + 10ms;
}

Effect effect_of(const Inquiry& inquiry, const Variant& variant,
                 const std::vector<KnownCase>& cases, Duration limit, Clock::time_point deadline) {
  Effect effect;
  for (const KnownCase& known : cases) {
    const bool failed = is_failure(known.before.verdict);
    if (Clock::now() > deadline || (!failed && effect.score() == 0)) break;
    const CaseResult after = run_variant(inquiry, variant, known, limit);
    const bool fails = after.verdict != Verdict::kAC;
    ++effect.tried;
    if (failed) ++effect.failing;
    if (failed && !fails) ++effect.fixed;
    if (!failed && fails) ++effect.broken;
    if (failed && is_improved(known.before, after)) ++effect.improved;
    // Most edits that crash or never end do so on every case, and each of those runs is slow.
    if (fails && after.verdict != Verdict::kWA && effect.score() == 0) break;
  }
  return effect;
}

}  // namespace judge
