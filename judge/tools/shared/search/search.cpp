#include "tools/shared/search/search.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <map>
#include <mutex>
#include <random>
#include <set>

#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// What one run of a search found.
struct Trial {
  Draw draw;
  std::string input_hash;
  Bytes input_size = 0;
  std::map<size_t, Counterexample> failures{};  ///< By the program's index.
  bool is_passed_over = false;
  bool is_too_slow = false;  ///< The reference ran out of time.
};

void require_valid(const Search& search, const std::string& input) {
  if (const auto complaint = validate(search.session, search.problem, {.text = input})) {
    throw ProblemFault("the generator {} printed an invalid input: {}",
                       display_path(search.generator), *complaint);
  }
}

/// The validator runs only after a failure, which saves a quarter of the processes.
std::map<size_t, Counterexample> failures_on(const Search& search, const std::string& input,
                                             const std::vector<Program>& programs,
                                             const std::vector<std::atomic<bool>>& has_failed) {
  std::map<size_t, Counterexample> failures;
  try {
    const TestData data = search.answered(input);
    for (size_t i = 0; i < programs.size(); ++i) {
      if (has_failed[i]) continue;
      if (auto failure = search.failure_on(programs[i], data)) failures[i] = {data, *failure};
    }
  } catch (const ProblemFault&) {
    require_valid(search, input);  // The reference is not to blame for an invalid input.
    throw;
  }
  if (!failures.empty()) require_valid(search, input);
  return failures;
}

}  // namespace

Plan growing_plan(std::uint64_t seed, size_t runs, std::uint64_t max_size) {
  constexpr size_t kRunsPerDoubling = 100;
  const auto most_digits = static_cast<size_t>(std::bit_width(max_size));
  const auto draw = [=](size_t run) -> Draw {
    std::array<std::uint32_t, 3> random{};
    // Unlike the distributions, seed_seq gives the same values with every library.
    std::seed_seq{seed, seed >> 32, std::uint64_t{run}}.generate(random.begin(), random.end());
    const size_t doublings = std::max(run / kRunsPerDoubling, 2 * run * (most_digits - 1) / runs);
    const size_t digits = std::min(2 + doublings, most_digits);
    const std::uint64_t least = std::uint64_t{1} << (random[0] % digits);
    const std::uint64_t size = run + 1 == runs ? max_size : least + random[1] % least;
    return {random[2] >> 1, std::min(size, max_size)};  // The seed fits an int.
  };
  return {runs, draw};
}

GeneratorCall parse_varying_call(const Problem& problem, const std::string& text) {
  GeneratorCall call = parse_generate(problem, text);
  if (call.mentions("{seed}") || call.mentions("{size}")) return call;
  throw Error("every run would get the same input. Use --generate {}",
              printable_line(shell_quote(call.name + " {seed} {size}")));
}

Findings Search::run(const std::vector<Program>& programs, const Plan& plan) const {
  session.progress("building the generator and the reference");
  std::vector<ProblemProgram> needed{{Role::kGenerator, generator}};
  if (problem.needs_answers()) needed.push_back({Role::kReference, reference});
  session.pool().for_each(needed.size(), [&](size_t i) { session.program(problem, needed[i]); });

  Findings findings{.earliest = std::vector<std::optional<Counterexample>>(programs.size())};
  std::vector<std::atomic<bool>> has_failed(programs.size());
  std::mutex mutex;
  std::set<std::string> tried;  // The inputs of the runs that are counted in `findings`.
  const auto try_input = [&](size_t run) {
    const Draw draw = plan.draw(run);
    const std::string where = fmt::format("run {} of {}, {}", run + 1, plan.runs, describe(draw));
    session.progress(where);
    try {
      const std::string input = input_of(draw);
      Trial trial{draw, hash_of(input), std::ssize(input)};
      if (const std::lock_guard lock(mutex); tried.contains(trial.input_hash)) return trial;
      trial.is_passed_over = passes_over(input);
      if (!trial.is_passed_over) trial.failures = failures_on(*this, input, programs, has_failed);
      return trial;
    } catch (const ProblemFault& error) {
      if (ends_when_slow && run > 0 && dynamic_cast<const SlowReference*>(&error)) {
        return Trial{.draw = draw, .input_hash = "", .is_too_slow = true};
      }
      throw ProblemFault("{}: {}", where, error.what());
    }
  };
  session.pool().map(plan.runs, try_input, [&](size_t run, Trial trial) {
    if (trial.is_too_slow) {
      findings.too_slow = trial.draw;
      return false;
    }
    const std::lock_guard lock(mutex);
    const bool is_new = tried.insert(std::move(trial.input_hash)).second;
    if (is_new && trial.is_passed_over) ++findings.passed_over;
    if (is_new && !trial.is_passed_over && trial.input_size > findings.largest_input) {
      findings.largest_input = trial.input_size;
      findings.largest_draw = trial.draw;
    }
    findings.runs = run + 1;
    findings.largest_size = std::max(findings.largest_size, trial.draw.size);
    for (auto& [i, example] : trial.failures) {
      example.draw = trial.draw;
      example.run = run + 1;
      if (!has_failed[i].exchange(true)) findings.earliest[i] = std::move(example);
    }
    return contains(has_failed, false);
  });
  findings.different_inputs = tried.size();
  return findings;
}

bool Search::passes_over(const std::string& input) const {
  if (!is_strict || !why_advisory(session, problem, {.text = input})) return false;
  require_valid(*this, input);
  return true;
}

std::string Search::input_of(Draw draw) const {
  return generate(session, problem, generator, call.arguments(draw.seed, draw.size));
}

std::string Search::describe(Draw draw) const {
  return printable_line(call.name + " " + join(call.arguments(draw.seed, draw.size), " "));
}

TestData Search::answered(std::string input) const {
  TestData data{.input = {.text = std::move(input)}};
  if (problem.needs_answers()) {
    data.answer = Data{.text = answer_of(session, problem, reference, data.input)};
  }
  return data;
}

std::optional<CaseResult> Search::failure_on(const Program& program, const TestData& data) const {
  CaseResult result = measure(session, {problem, program, data});
  if (result.verdict == Verdict::kJE) throw ProblemFault("{}", result.message);
  if (!is_failure(result.verdict)) return std::nullopt;

  // If a checker or an interactor decides, it may reject the reference too, so that is tried.
  const bool program_decides = problem.interactor || problem.checker.is_program();
  if (!program_decides || result.verdict != Verdict::kWA || reference.empty()) return result;
  const Program& right = session.program(problem, {Role::kReference, reference});
  if (right.identity != program.identity) {
    const CaseResult control = measure(session, {problem, right, data});
    if (is_failure(control.verdict) && control.verdict != Verdict::kTLE) {
      throw ProblemFault("the reference {} gets {}: {}", display_path(reference),
                         name_of(control.verdict), control.message);
    }
  }
  return result;
}

}  // namespace judge
