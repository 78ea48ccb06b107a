#include <algorithm>
#include <bit>
#include <cmath>

#include "lib/support/printable.hpp"
#include "tools/shared/cost/curve.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kUsualMaxSize = 1 << 24;
constexpr std::uint64_t kLargestSize = INT32_MAX;

/// Below this size, a generator or a validator may refuse a size for being too small.
constexpr std::uint64_t kSmallSize = 64;

/// Up to this size, no power of n takes long enough to show on a clock.
constexpr std::uint64_t kTinySize = 16;

/// A time that has risen by less than this share of the noise counts as level.
constexpr double kLevelShare = 0.5;

/// Work is counted in steps, so that the machine's load changes no decision. A step takes about 3
/// ns.
constexpr double kStepsInMicrosecond = 300;

/// The most steps for one input, and for all inputs of one size except the two most expensive.
constexpr double kWorkOfInput = 1.7e8, kBriefWorkOfInput = 1e7, kWorkOfSize = 5e6;

/// At the first size, the steps beyond this number count as set-up, such as building a sieve.
constexpr double kUsualStart = 1e4;

/// Some steps are slow, so no new size is started after this much CPU time either. The first figure
/// leaves out the time that each run spends on starting.
constexpr Duration kMostCpu = 9s, kMostCpuWithStarts = 45s;

/// How SIZE grows. It may quadruple while the time is too short to measure, and otherwise it at
/// most doubles. For a solution that takes exponential time, it grows by one or two.
enum class Stride { kQuadruple, kDouble, kAddOneOrTwo };

/// A recipe, and what it gave at the latest size.
struct Candidate {
  Recipe recipe;
  std::string input{};
  Cost cost{};
  double rise = 1;         ///< The cost, divided by the cost at the previous size.
  double lengthening = 1;  ///< The same ratio for the input's length.
};

std::string size_text(std::uint64_t size) {
  return "SIZE " + with_commas(static_cast<std::int64_t>(size));
}

class CurveMeasurement {
 public:
  CurveMeasurement(Session& session, const Problem& problem, const Meter& meter,
                   const CurvePlan& plan)
      : session_(session), problem_(problem), meter_(meter), plan_(plan) {
    for (const GeneratorCall& call : plan.calls) {
      const ProblemProgram generator{Role::kGenerator, problem.generator(call.name)};
      is_generator_slow_ |= !session.program(problem, generator).language->like_gcc;
    }
    // If the seed picks the input's shape, many seeds are needed to see every shape.
    const bool is_quick = meter.counts_steps() && !is_generator_slow_;
    for (const GeneratorCall& call : plan.calls) {
      const std::uint64_t seeds = candidates_.empty() ? (is_quick ? 16 : 4) : (is_quick ? 2 : 1);
      const std::uint64_t count = call.mentions("{seed}") ? seeds : 1;
      for (std::uint64_t seed = 1; seed <= count; ++seed) candidates_.push_back({{call, seed}});
    }
    curve_ = {.counted = meter.counts_steps(), .recipes = candidates_.size()};
  }

  Curve run() {
    const std::uint64_t max_size = plan_.max_size.value_or(kUsualMaxSize);
    for (std::uint64_t size = 1;;) {
      session_.progress("measuring " + size_text(size));
      const std::string reason = reason_to_stop(size, max_size);
      if (!reason.empty()) candidates_.resize(1);  // One shows whether the generator is capped.
      std::vector<GeneratedInput> inputs = inputs_at(size);
      if (!curve_.points.empty() && found_cap(inputs, size)) break;
      if (!reason.empty()) {
        curve_.notes.push_back(fmt::format("The measurement stopped at {}, {}.",
                                           size_text(curve_.points.back().size), reason));
        break;
      }
      if (const std::string fault = fault_in(inputs, size); !fault.empty()) {
        const bool may_go_on = size < std::min(kSmallSize, max_size);
        if (!may_go_on && curve_.points.empty()) throw ProblemFault("{}", fault);
        curve_.notes.push_back(fmt::format("{} was skipped: {}", size_text(size), fault));
        if (!may_go_on) break;
      } else if (const std::optional<Candidate> failed = add_point(std::move(inputs), size)) {
        curve_.notes.push_back(fmt::format("On `{}` the solution {}.", failed->recipe.text(size),
                                           failed->cost.failure));
        curve_.failed = !failed->cost.timed_out || !slow_down(size);
        if (curve_.failed) break;
        size = curve_.points.back().size;
      }
      size = size < max_size ? std::min(size_after(size), max_size) : size_after(size);
    }
    return curve_;
  }

 private:
  std::vector<GeneratedInput> inputs_at(std::uint64_t size) {
    auto inputs = session_.pool().map(candidates_.size(), [&](size_t i) {
      return input_from(session_, problem_, candidates_[i].recipe, std::min(size, kLargestSize));
    });
    for (const GeneratedInput& input : inputs) cpu_ += input.cpu;
    return inputs;
  }

  std::string fault_in(const std::vector<GeneratedInput>& inputs, std::uint64_t size) {
    const Strings faults = session_.pool().map(inputs.size(), [&](size_t i) -> std::string {
      if (!inputs[i].fault.empty()) return inputs[i].fault;
      const auto complaint = validate(session_, problem_, {.text = inputs[i].text});
      if (!complaint) return "";
      return fmt::format("the validator rejects `{}`: {}", candidates_[i].recipe.text(size),
                         excerpt(*complaint, 1, 200));
    });
    const auto first = std::ranges::find_if_not(faults, &std::string::empty);
    return first == faults.end() ? "" : *first;
  }

  bool are_unchanged(const std::vector<GeneratedInput>& inputs) const {
    return std::ranges::equal(inputs, candidates_, {}, &GeneratedInput::text, &Candidate::input);
  }

  /// Some generators also seed their random numbers with SIZE. So long inputs count as not growing
  /// if their length is about the same.
  bool are_no_larger(const std::vector<GeneratedInput>& inputs) const {
    double length = 0, latest_length = 0;
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (!inputs[i].fault.empty()) return false;
      length += static_cast<double>(inputs[i].text.size());
      latest_length += static_cast<double>(candidates_[i].input.size());
    }
    const bool has_grown = candidates_.front().input.size() > 100 + 4 * first_length_;
    return are_unchanged(inputs) || (has_grown && std::abs(length / latest_length - 1) < 0.02);
  }

  /// If the generator has stopped growing, gives the last point the size that it really had.
  bool found_cap(const std::vector<GeneratedInput>& inputs, std::uint64_t size) {
    // A generator may also round SIZE, or raise a small one.
    if (!are_no_larger(inputs) || !are_no_larger(inputs_at(std::max(8 * size, 8 * kSmallSize)))) {
      return false;
    }
    std::vector<CurvePoint>& points = curve_.points;
    std::vector<std::uint64_t> round_sizes;
    std::uint64_t unit = 1;
    const std::uint64_t below = points.size() > 1 ? points[points.size() - 2].size : 0;
    while (100 * unit <= below) unit *= 10;
    for (std::uint64_t round = (below / unit + 1) * unit; round < points.back().size;
         round += unit) {
      round_sizes.push_back(round);
    }
    const auto cap = std::ranges::partition_point(round_sizes, [&](std::uint64_t round) {
      return !(are_unchanged(inputs) ? are_unchanged(inputs_at(round))
                                     : are_no_larger(inputs_at(round)));
    });
    if (cap != round_sizes.end()) points.back().size = *cap;
    curve_.notes.push_back(points.size() == 1 ? "The generator's inputs do not grow with SIZE."
                                              : "The generator's inputs stop growing at " +
                                                    size_text(points.back().size) + ".");
    return curve_.capped = true;
  }

  /// The part of a cost that may grow.
  double beyond_set_up(const Cost& cost) const { return std::max(0.0, cost.amount() - set_up_); }

  void spend(Duration cpu, Duration start) {
    cpu_ += cpu;
    starts_ += std::min(cpu, start);
  }

  double work_of(const Candidate& candidate) const {
    const double steps = beyond_set_up(candidate.cost) * (curve_.counted ? 1 : kStepsInMicrosecond);
    return steps + static_cast<double>(candidate.input.size()) * (is_generator_slow_ ? 100 : 10);
  }

  std::string reason_to_stop(std::uint64_t size, std::uint64_t max_size) const {
    if (curve_.points.empty()) return "";
    if (size > max_size) return plan_.max_size ? "as --max-size says" : "which is large enough";
    if (plan_.max_size) {
      const Duration limit = problem_.limits_for(meter_.program().language->id).time;
      return curve_.points.back().cost.cpu > limit ? "where the time limit is exceeded" : "";
    }
    const Candidate& worst = candidates_.front();
    const double expected =
        work_of(worst) *
        (stride_ == Stride::kAddOneOrTwo ? 4 : std::max(worst.rise, worst.lengthening));
    // Timing needs longer runs than counting steps does.
    const Duration rise = curve_.points.back().cost.cpu - curve_.points.front().cost.cpu;
    const bool is_enough = curve_.counted
                               ? expected > (plan_.brief ? kBriefWorkOfInput : kWorkOfInput)
                               : rise > 1s || worst.input.size() > 32 * kMiB;
    const bool took_long = cpu_ - starts_ > kMostCpu || cpu_ > kMostCpuWithStarts;
    return is_enough || took_long ? "to save time. Use --max-size to continue" : "";
  }

  /// Returns the candidate on whose input the solution failed, if it did.
  std::optional<Candidate> add_point(std::vector<GeneratedInput> inputs, std::uint64_t size) {
    std::vector<Candidate> next;
    const auto measure_one = [&](size_t i) {
      const Candidate& before = candidates_[i];
      Candidate now{before.recipe, std::move(inputs[i].text)};
      now.cost = meter_.run(now.input);
      if (curve_.points.empty()) return now;
      now.rise = (beyond_set_up(now.cost) + 1) / (beyond_set_up(before.cost) + 1);
      now.lengthening =
          static_cast<double>(now.input.size() + 1) / static_cast<double>(before.input.size() + 1);
      return now;
    };
    Bytes held = 0, resident = 0;
    session_.pool().map(inputs.size(), measure_one, [&](size_t, Candidate now) {
      if (curve_.points.empty()) start_ = now.cost.cpu;
      spend(now.cost.cpu, start_);
      held = std::max(held, now.cost.held);
      resident = std::max(resident, now.cost.resident);
      return next.emplace_back(std::move(now)).cost.failure.empty();
    });
    if (!next.back().cost.failure.empty()) return next.back();

    std::ranges::stable_sort(next, std::greater(),
                             [](const Candidate& each) { return each.cost.amount(); });
    Candidate worst = next.front();
    if (!plan_.brief || !curve_.counted) worst.cost = meter_.time(worst.input);
    if (!worst.cost.failure.empty()) return worst;
    spend(2 * worst.cost.cpu, 2 * start_);
    worst.cost.counted = curve_.counted;
    worst.cost.steps = next.front().cost.steps;
    worst.cost.held = held;
    if (!curve_.counted) {
      worst.cost.cpu = std::min(worst.cost.cpu, next.front().cost.cpu);
      worst.cost.resident = resident;
    }
    if (curve_.points.empty()) {
      first_length_ = worst.input.size();
      if (curve_.counted) set_up_ = std::max(0.0, next.back().cost.amount() - kUsualStart);
    }
    curve_.points.push_back({size, worst.cost, worst.recipe, worst.lengthening});
    candidates_ = std::move(next);
    drop_the_cheapest();
    return std::nullopt;
  }

  /// Large inputs are costly, so it keeps only the most expensive recipe and those likely to pass
  /// it.
  void drop_the_cheapest() {
    constexpr Duration kQuickStart = 150ms;
    if (!curve_.counted && is_in_the_noise(kLevelShare) && start_ < kQuickStart) return;
    std::ranges::stable_sort(candidates_.begin() + 1, candidates_.end(), std::greater(),
                             [](const Candidate& each) { return each.cost.amount() * each.rise; });
    const double work = set_up_ + work_of(candidates_.front());
    const auto kept = static_cast<size_t>(2 + kWorkOfSize / (1 + work));
    if (kept < candidates_.size()) candidates_.resize(kept);
  }

  bool is_in_the_noise(double share) const {
    const Series time = curve_.time();
    return time.points.back().cost - time.points.front().cost < share * time.noise;
  }

  /// Takes a smaller stride after a timeout at this size. Returns false if there is none left.
  bool slow_down(std::uint64_t size) {
    if (curve_.points.empty() || stride_ == Stride::kAddOneOrTwo) return false;
    if (size > kSmallSize && size <= 2 * curve_.points.back().size) return false;
    stride_ = size > kSmallSize ? Stride::kDouble : Stride::kAddOneOrTwo;
    return true;
  }

  bool looks_exponential(std::uint64_t size) const {
    constexpr double kSteepestPower = 24;  // A doubling multiplies n^4 by 16; lower terms add some.
    constexpr std::uint64_t kFirstDoubling = 4;  // The size before this one is 1.
    if (size <= kFirstDoubling) return false;
    if (curve_.counted) return size <= kSmallSize && candidates_.front().rise > kSteepestPower;
    return size <= kTinySize && !is_in_the_noise(1);
  }

  /// A steep curve goes from the noise to the timeout in few doublings, so it needs sizes in
  /// between.
  bool needs_half_steps(std::uint64_t size) const {
    constexpr double kFirstRise = 0.25;  // As a share of the noise.
    constexpr std::uint64_t kHidesLinearTime =
        65536;  // Linear time is too short to see up to here.
    constexpr double kAboveNLogN = 1.4;
    return !is_in_the_noise(kFirstRise) &&
           (size <= kHidesLinearTime || exponent_of(curve_.time()).value_or(1) > kAboveNLogN);
  }

  std::uint64_t size_after(std::uint64_t size) {
    if (curve_.points.empty()) return 2 * size;
    if (looks_exponential(size)) stride_ = Stride::kAddOneOrTwo;
    if (stride_ == Stride::kAddOneOrTwo) return size + (size < kTinySize ? 1 : 2);
    if (curve_.counted) return size == 1 ? 4 : 2 * size;
    // Quadratic time first shows on a clock here, and quadrupling could step over all of its range.
    const bool may_show_soon = size >= 256 && size <= 2048;
    const bool shows_nothing = is_in_the_noise(size <= kTinySize ? 1 : kLevelShare);
    if (stride_ == Stride::kQuadruple && !may_show_soon && shows_nothing) {
      return std::max(kTinySize, 4 * std::bit_floor(size));
    }
    return needs_half_steps(size) && std::has_single_bit(size) ? size + size / 2
                                                               : 2 * std::bit_floor(size);
  }

  Session& session_;
  const Problem& problem_;
  const Meter& meter_;
  const CurvePlan& plan_;
  std::vector<Candidate> candidates_;  ///< The most expensive comes first.
  Curve curve_;
  Duration cpu_{}, starts_{};  ///< All CPU time so far, and the part spent on starting programs.
  Duration start_{};           ///< The CPU time of one run at the first size.
  double set_up_ = 0;          ///< In steps.
  size_t first_length_ = 0;
  bool is_generator_slow_ = false;
  Stride stride_ = Stride::kQuadruple;
};

}  // namespace

Duration patience_for(const CurvePlan& plan, Duration time_limit) {
  return plan.max_size ? std::max<Duration>(4s, 4 * time_limit) : 4s;
}

Curve measure_curve(Session& session, const Problem& problem, const Meter& meter,
                    const CurvePlan& plan) {
  return CurveMeasurement(session, problem, meter, plan).run();
}

}  // namespace judge
