// `judge stress --slowest`: hill climbing towards the valid input that costs most.

#include <algorithm>
#include <cmath>

#include "lib/support/printable.hpp"
#include "tools/shared/cost/meter.hpp"
#include "tools/shared/search/generators.hpp"
#include "tools/stress/stress.hpp"

namespace judge {
namespace {

/// Inputs are tried in batches of a fixed size, so that the number of threads changes nothing.
constexpr size_t kBatch = 8;

/// Without `--runs`, the search ends after about 20 s of work, counted in steps or microseconds.
constexpr double kMostSteps = 6e9, kMostMicroseconds = 2e7, kStepsForByte = 30;

struct Attempt {
  TestData data;
  std::string origin;  ///< The generator call that it came from.
  size_t edits = 0;
  bool is_measured = false;  ///< Only a valid input that differs from its parent is measured.
  Cost cost{};

  const std::string& input() const { return data.input.text; }
};

class Climb {
 public:
  Climb(const Search& search, const Meter& meter, const StressFlags& flags)
      : search_(search),
        meter_(meter),
        random_(static_cast<std::uint64_t>(flags.seed.value_or(0))),
        most_runs_(static_cast<size_t>(flags.runs.value_or(kDefaultRuns))),
        most_work_(flags.runs             ? HUGE_VAL
                   : meter.counts_steps() ? kMostSteps
                                          : kMostMicroseconds) {}

  /// Tries seeds and shapes until this share of the runs or of the work is spent.
  void try_generated(const std::vector<GeneratorCall>& calls, std::uint64_t size, double share) {
    while (may_go_on(share)) {
      std::vector<Recipe> recipes;
      for (size_t i = 0; i < batch_size(); ++i) {
        recipes.push_back({calls[(runs_ + i) % calls.size()], random_() >> 33});  // It fits an int.
      }
      try_batch([&](size_t i) {
        const Recipe& recipe = recipes[i];
        auto [input, complaint] =
            generate_and_validate(search_.session, search_.problem, search_.generator,
                                  recipe.call.arguments(recipe.seed, size));
        if (complaint) {
          throw ProblemFault("`{}` printed an invalid input: {}", recipe.text(size), *complaint);
        }
        return Attempt{{std::move(input)}, recipe.text(size)};
      });
    }
  }

  void try_edits() {
    while (may_go_on(1)) {
      const Attempt parent = best_;
      const std::uint64_t seed = random_();
      try_batch([&](size_t i) {
        std::mt19937_64 random(seed + i);
        std::string input = edit_input(parent.input(), random);
        // A second edit can get past a local maximum.
        if (random() % 4 == 0) input = edit_input(input, random);
        return Attempt{{{.text = std::move(input)}}, parent.origin, parent.edits + 1};
      });
    }
  }

  Attempt& best() { return best_; }
  size_t runs() const { return runs_; }

  std::string cost_text() const {
    const Cost& cost = best_.cost;
    if (!cost.failure.empty()) return printable_line("the solution " + cost.failure);
    return meter_.counts_steps() ? with_commas(cost.steps) + " steps" : format_time(cost.cpu);
  }

 private:
  bool may_go_on(double share) const {
    return best_.cost.failure.empty() && work_ <= share * most_work_ &&
           static_cast<double>(runs_) < share * static_cast<double>(most_runs_);
  }

  size_t batch_size() const { return std::min(kBatch, most_runs_ - runs_); }

  bool is_allowed(const Attempt& attempt) const {
    const Case in_group{.name = "", .group = search_.group};
    const bool is_checked = attempt.edits == 0 && search_.group.empty();
    return (is_checked ||
            !validate(search_.session, search_.problem, attempt.data.input, &in_group)) &&
           !search_.passes_over(attempt.input());
  }

  template <typename Make>
  void try_batch(Make make) {
    const std::string best_input = best_.input();
    const auto measure_one = [&](size_t i) {
      Attempt attempt = make(i);
      const bool is_new = attempt.edits == 0 || attempt.input() != best_input;
      attempt.is_measured = is_new && is_allowed(attempt);
      if (attempt.is_measured) attempt.cost = meter_.run(attempt.input());
      return attempt;
    };
    search_.session.pool().map(batch_size(), measure_one, [&](size_t, Attempt attempt) {
      ++runs_;
      if (!attempt.is_measured) return true;
      const Cost& cost = attempt.cost;
      const auto bytes = static_cast<double>(attempt.input().size());
      work_ += cost.amount() + bytes * (cost.counted ? kStepsForByte : 0.1);
      // An equal step count is accepted, to cross a plateau. A time must be 5% higher, as it is
      // noisy.
      const double to_beat = best_.cost.amount() * (cost.counted ? 1 : 1.05);
      if (cost.amount() >= to_beat || !cost.failure.empty()) best_ = std::move(attempt);
      return best_.cost.failure.empty();
    });
    search_.session.progress(fmt::format("run {} of {}: {}", runs_, most_runs_, cost_text()));
  }

  const Search& search_;
  const Meter& meter_;
  std::mt19937_64 random_;
  size_t most_runs_, runs_ = 0;
  double most_work_, work_ = 0;
  Attempt best_;
};

}  // namespace

int seek_slowest(const Search& search, const toolchain::Source& source, const Program& program,
                 const StressFlags& flags, Console& console) {
  const Problem& problem = search.problem;
  const Duration limit = problem.limits_for(program.language->id).time;
  const Meter meter(search.session, problem, source, program, limit);
  Climb climb(search, meter, flags);
  const auto size = static_cast<std::uint64_t>(flags.max_size.value_or(kDefaultMaxSize));
  const bool tries_shapes = flags.generate.empty() && !flags.problem_flags.name_a_generator();
  climb.try_generated(tries_shapes ? usual_calls(problem) : std::vector{search.call}, size,
                      search.may_edit() ? 0.1 : 1);
  Attempt& best = climb.best();
  if (!best.is_measured) {
    throw Error(
        "no input of SIZE {} is valid in {}. Give a lower --max-size", size,
        search.group.empty() ? "a test case that is not advisory" : "the subtask " + search.group);
  }
  const size_t generated = climb.runs();
  console.print(fmt::format("Slowest of {}: {}, from {}\n", count_of(generated, "generated input"),
                            climb.cost_text(), best.origin));
  CaseResult result;
  keep_input(search, best.data, flags, console, [&] {
    if (search.may_edit()) {
      climb.try_edits();
    } else {
      console.print(fmt::format("No edits were tried, because {}\n", why_no_edits(problem)));
    }
    if (const size_t edits = climb.runs() - generated; edits > 0) {
      console.print(
          fmt::format("Slowest after {}: {}\n", count_of(edits, "edit"), climb.cost_text()));
    }
    const bool has_answer = !search.reference.empty() || !problem.needs_answers();
    if (has_answer) best.data = search.answered(best.input());
    result = measure(search.session, {problem, program, best.data});
    if (result.verdict == Verdict::kJE) throw ProblemFault("{}", result.message);
    console.print(fmt::format("{} on this input. Time: {} (limit {}). Memory: {}\n",
                              console.paint(result.verdict, name_of(result.verdict)),
                              format_time(result.cpu), format_time(limit),
                              format_size(result.memory)));
  });
  return is_failure(result.verdict) ? 1 : 0;
}

}  // namespace judge
