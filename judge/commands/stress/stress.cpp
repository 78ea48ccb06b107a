#include "commands/stress/stress.hpp"

#include <set>

#include "cli/command_line.hpp"
#include "report/case_view.hpp"
#include "report/compiler_view.hpp"
#include "report/console.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

/// Small sizes have few inputs, so repeats among them say nothing against the generator.
bool repeats_itself(const Search& search, const Findings& outcome) {
  constexpr std::uint64_t kSeeds = 8, kRoomySize = 30;
  if (outcome.different_inputs * 2 >= outcome.runs) return false;
  std::set<std::string> inputs;
  try {
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
      inputs.insert(hash_of(search.input_of({seed, std::max(outcome.largest_size, kRoomySize)})));
    }
  } catch (const ProblemFault&) {
    return false;  // It need not serve a size past --max-size.
  }
  return inputs.size() * 2 < kSeeds;
}

std::optional<Counterexample> find_failure(const Search& search, const Program& program,
                                           const Plan& plan, Console& console) {
  Findings outcome = search.run({program}, plan);
  const std::string different = count_of(outcome.different_inputs, "different input");
  std::optional<Counterexample>& found = outcome.earliest.front();
  if (found) {
    const Verdict verdict = found->result.verdict;
    console.print(fmt::format("{} on run {}, from {}\n", console.paint(verdict, name_of(verdict)),
                              found->run, search.describe(found->draw)));
    return std::move(found);
  }
  if (outcome.passed_over > 0) {
    console.print(fmt::format(
        "Passed over {} that would be advisory; --generate {} tries those too\n",
        count_of(outcome.passed_over, "input"), shell_quote(search.call.name + " {seed} {size}")));
  }
  if (repeats_itself(search, outcome)) {
    search.session.warn(
        fmt::format("the generator repeats itself: {} in {} runs; it should draw on {}", different,
                    outcome.runs, search.call.mentions("{seed}") ? "SEED" : "{seed}"));
  }
  console.print(fmt::format("{} in {}, with {}{}\n", console.paint(Style::kGreen, "No failure"),
                            count_of(outcome.runs, "run"), different,
                            search.call.mentions("{size}")
                                ? fmt::format(" and sizes up to {}", outcome.largest_size)
                                : ""));
  if (outcome.too_slow) {
    console.print(fmt::format("It ended early: {} is too slow for `{}`\n",
                              printable_line(search.reference.filename().native()),
                              search.describe(*outcome.too_slow)));
  }
  return std::nullopt;
}

void shrink_failure(const Search& search, const Program& program, Counterexample& found,
                    Duration time, Console& console) {
  if (!search.may_edit()) {
    console.print(fmt::format(
        "Shrinking only by size: {}, an edit may break the rules\n",
        search.problem.validators.empty() ? "without a validator" : "as validation is partial"));
  }
  const std::string before = found.data.input.text;
  const bool had_time = search.minimize(program, found, time);
  const std::string& after = found.data.input.text;
  console.print(after == before
                    ? "Found no smaller input"
                    : fmt::format("Shrunk from {} to {}", format_size(std::ssize(before)),
                                  format_size(std::ssize(after))));
  console.print(!had_time ? " before the time was up; --shrink-seconds gives more\n" : "\n");
}

/// Returns the exit status.
int seek_failure(const Search& search, const Program& program, const StressFlags& flags,
                 Console& console) {
  std::optional<Counterexample> found = find_failure(search, program, flags.plan(), console);
  if (!found) return 0;
  try {
    if (search.input_of(found->draw) != found->data.input.text) {
      search.session.warn("the generator is not repeatable, so this search cannot be replayed");
    }
    const Duration time = flags.shrink_seconds ? *flags.shrink_seconds * 1s : kDefaultShrinkTime;
    if (!flags.no_shrink) shrink_failure(search, program, *found, time, console);
  } catch (...) {  // Neither Ctrl-C nor a broken validator may cost what was found.
    leave_in_file(found->data, flags, console);
    throw;
  }
  constexpr size_t kOtherRows = 8;  // What is said before and after, and the prompt.
  const size_t rows = std::max(console.height(), 2 * kOtherRows) - kOtherRows;
  console.print(case_details(found->result, console, console.is_terminal() ? rows : SIZE_MAX));
  keep_input(search, found->data, flags, console);
  return 1;
}

}  // namespace

int stress_command(CommandLine& line, Console& console) {
  StressFlags flags(line);
  line.parse();
  flags.settle();
  Session session = flags.session.start(console);
  Target target = target_of(session, flags);
  const fs::path solution = target.solutions("stress").back();
  const Search search = search_for(session, target, flags, console);

  console.progress("building " + solution.filename().native());
  toolchain::Source source = solution_source(target.problem, solution);
  source.language = flags.problem_flags.language();
  const toolchain::Build build = session.build(source);
  if (!build.program) {
    console.print(console.paint(Verdict::kCE, "CE") + "\n" + quoted_compiler(build.messages));
    return 1;
  }
  console.print("To replay: " + flags.replay() + "\n");
  if (flags.slowest) return seek_slowest(search, source, *build.program, flags, console);
  return seek_failure(search, *build.program, flags, console);
}

}  // namespace judge
