// `judge stress --slowest`: hill climbing towards the valid input that costs most.

#include <algorithm>
#include <cmath>

#include "commands/stress/edit_input.hpp"
#include "commands/stress/stress.hpp"
#include "cost/meter.hpp"
#include "cost/recipe.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

/// Inputs are tried in batches of a fixed size, so that the number of threads changes nothing.
constexpr size_t kBatch = 8;

/// Without `--runs`, it ends after about 20 s of work, which is reckoned in steps or microseconds.
constexpr double kMostSteps = 6e9, kMostMicroseconds = 2e7, kStepsForByte = 30;

struct Attempt {
  std::string input;
  std::string origin;  ///< The generator's call.
  size_t edits = 0;
  std::optional<Cost> cost{};  ///< Absent if the input is invalid.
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
        return Attempt{std::move(input.text), recipe.text(size)};
      });
    }
  }

  void try_edits() {
    while (may_go_on(1)) {
      const Attempt parent = best_;
      const std::uint64_t seed = random_();
      try_batch([&](size_t i) {
        std::mt19937_64 random(seed + i);
        Attempt attempt{edit_input(parent.input, random), parent.origin, parent.edits + 1};
        // A second edit lets it cross a place where no single one helps.
        if (random() % 4 == 0) attempt.input = edit_input(attempt.input, random);
        return attempt;
      });
    }
  }

  const Attempt& best() const { return best_; }
  size_t runs() const { return runs_; }

  std::string cost_text() const {
    if (!best_cost_.failure.empty()) return "the solution " + best_cost_.failure;
    return meter_.counts_steps() ? with_commas(best_cost_.steps) + " steps"
                                 : format_time(best_cost_.cpu);
  }

 private:
  bool may_go_on(double share) const {
    return best_cost_.failure.empty() && work_ <= share * most_work_ &&
           static_cast<double>(runs_) < share * static_cast<double>(most_runs_);
  }

  size_t batch_size() const { return std::min(kBatch, most_runs_ - runs_); }

  bool is_allowed(const Attempt& attempt) const {
    const Case in_group{.name = "", .group = search_.group};
    const bool is_checked = attempt.edits == 0 && search_.group.empty();
    return (is_checked ||
            !validate(search_.session, search_.problem, {.text = attempt.input}, &in_group)) &&
           !search_.passes_over(attempt.input);
  }

  template <typename Make>
  void try_batch(Make make) {
    const std::string best_input = best_.input;
    const auto measure_one = [&](size_t i) {
      Attempt attempt = make(i);
      const bool is_new = attempt.edits == 0 || attempt.input != best_input;
      if (is_new && is_allowed(attempt)) attempt.cost = meter_.run(attempt.input);
      return attempt;
    };
    search_.session.pool().map(batch_size(), measure_one, [&](size_t, Attempt attempt) {
      ++runs_;
      if (!attempt.cost) return true;
      const Cost cost = *attempt.cost;
      const double amount = meter_.amount(cost);
      work_ += amount + static_cast<double>(attempt.input.size()) *
                            (meter_.counts_steps() ? kStepsForByte : 0.1);
      // An equal count moves on too, to cross a plateau. A time must win by more than its noise.
      const double to_beat = meter_.amount(best_cost_) * (meter_.counts_steps() ? 1 : 1.05);
      if (amount >= to_beat || !cost.failure.empty()) {
        best_ = std::move(attempt);
        best_cost_ = cost;
      }
      return cost.failure.empty();
    });
    search_.session.progress(fmt::format("run {} of {}: {}", runs_, most_runs_, cost_text()));
  }

  const Search& search_;
  const Meter& meter_;
  std::mt19937_64 random_;
  size_t most_runs_, runs_ = 0;
  double most_work_, work_ = 0;
  Attempt best_;
  Cost best_cost_;
};

/// Besides the search's own call, the shapes that the problem's cases name.
std::vector<GeneratorCall> calls_to_try(const Search& search, const StressFlags& flags) {
  if (!flags.generate.empty() || flags.problem_flags.name_a_generator()) return {search.call};
  return usual_calls(search.problem);
}

}  // namespace

int seek_slowest(const Search& search, const toolchain::Source& source, const Program& program,
                 const StressFlags& flags, Console& console) {
  const Problem& problem = search.problem;
  const Duration limit = problem.limits_for(program.language->id).time;
  const Meter meter(search.session, problem, source, program, limit);
  Climb climb(search, meter, flags);
  const auto size = static_cast<std::uint64_t>(flags.max_size.value_or(kDefaultMaxSize));
  climb.try_generated(calls_to_try(search, flags), size, search.may_edit() ? 0.1 : 1);
  if (!climb.best().cost) {
    throw Error("no input of SIZE {} is valid in {}; lower --max-size", size,
                search.group.empty() ? "a case that is not advisory" : "the group " + search.group);
  }
  console.print(fmt::format("Slowest of {}: {}, from {}\n",
                            count_of(climb.runs(), "generated input"),
                            printable_line(climb.cost_text()), climb.best().origin));
  try {
    const size_t generated = climb.runs();
    if (search.may_edit()) {
      climb.try_edits();
    } else {
      console.print(fmt::format(
          "No edits were tried: {}, an edit may break the rules\n",
          problem.validators.empty() ? "without a validator" : "as validation is partial"));
    }
    if (climb.runs() > generated) {
      console.print(fmt::format("Slowest after {}: {}\n",
                                count_of(climb.runs() - generated, "edit"),
                                printable_line(climb.cost_text())));
    }
    const bool has_answer = !search.reference.empty() || !problem.needs_answers();
    const std::string& input = climb.best().input;
    const TestData data = has_answer ? search.answered(input) : TestData{{.text = input}};
    const CaseResult result = measure(search.session, {problem, program, data});
    if (result.verdict == Verdict::kJE) throw ProblemFault("{}", result.message);
    console.print(fmt::format(
        "{} on it, in {} of {} and {}\n", console.paint(result.verdict, name_of(result.verdict)),
        format_time(result.cpu), format_time(limit), format_size(result.memory)));
    keep_input(search, data, flags, console);
    return is_failure(result.verdict) ? 1 : 0;
  } catch (...) {  // Neither Ctrl-C nor a reference that fails may cost what was found.
    leave_in_file({{.text = climb.best().input}}, flags, console);
    throw;
  }
}

}  // namespace judge
