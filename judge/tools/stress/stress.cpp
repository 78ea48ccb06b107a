#include "tools/stress/stress.hpp"

#include <set>

#include "harness/cli/other_standard.hpp"
#include "harness/view/case_view.hpp"
#include "harness/view/compiler_view.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Whether the generator ignores its seed. Small sizes have few possible inputs, so this tries a
/// larger size.
bool repeats_itself(const Search& search, const Findings& outcome) {
  constexpr std::uint64_t kSeeds = 8, kLargeEnough = 30;
  if (outcome.different_inputs * 2 >= outcome.runs) return false;
  std::set<std::string> inputs;
  try {
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
      inputs.insert(hash_of(search.input_of({seed, std::max(outcome.largest_size, kLargeEnough)})));
    }
  } catch (const ProblemFault&) {
    return false;  // The generator may refuse a size above --max-size.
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
    console.print(fmt::format("{} on run {}, with the input from `{}`\n",
                              console.paint(verdict, name_of(verdict)), found->run,
                              search.describe(found->draw)));
    return std::move(found);
  }
  if (outcome.passed_over > 0) {
    console.print(fmt::format(
        "Skipped {} that only an advisory test case may have. To try those too, add --generate "
        "{}\n",
        count_of(outcome.passed_over, "input"), shell_quote(search.call.name + " {seed} {size}")));
  }
  if (repeats_itself(search, outcome)) {
    search.session.warn(fmt::format(
        "the generator repeats itself: {} in {} runs. It should use {} as its random seed",
        different, outcome.runs, search.call.mentions("{seed}") ? "SEED" : "{seed}"));
  }
  console.print(fmt::format("{} in {}, with {}\n", console.paint(Style::kGreen, "No failure"),
                            count_of(outcome.runs, "run"), different));
  if (outcome.largest_input > 0) {
    console.print(fmt::format("The largest input had {}, from {}\n",
                              format_size(outcome.largest_input),
                              search.describe(outcome.largest_draw)));
  }
  if (outcome.too_slow) {
    console.print(fmt::format("The search ended early, because {} is too slow for `{}`\n",
                              printable_line(search.reference.filename().native()),
                              search.describe(*outcome.too_slow)));
  }
  return std::nullopt;
}

void shrink_failure(const Search& search, const Program& program, Counterexample& found,
                    Duration time, Console& console) {
  if (!search.may_edit()) {
    console.print(
        fmt::format("Asking the generator for a smaller input. The judge does not edit the input,\n"
                    "because {}\n",
                    why_no_edits(search.problem)));
  }
  const std::string before = found.data.input.text;
  const bool had_time = search.minimize(program, found, time);
  const std::string& after = found.data.input.text;
  if (after.size() == before.size()) {
    console.print(after == before ? "Found no smaller input"
                                  : "Found a simpler input of the same size");
  } else {
    console.print(fmt::format("Shrunk from {} to {}", format_size(std::ssize(before)),
                              format_size(std::ssize(after))));
  }
  console.print(!had_time ? " before the time ran out. To allow more time, use --shrink-seconds\n"
                          : "\n");
}

/// Returns the exit status.
int seek_failure(const Search& search, const Program& program, const StressFlags& flags,
                 Console& console) {
  const Plan plan =
      growing_plan(static_cast<std::uint64_t>(flags.seed.value_or(0)),
                   static_cast<size_t>(flags.runs.value_or(kDefaultRuns)),
                   static_cast<std::uint64_t>(flags.max_size.value_or(kDefaultMaxSize)));
  std::optional<Counterexample> failure = find_failure(search, program, plan, console);
  if (!failure) return 0;
  Counterexample& found = *failure;
  keep_input(search, found.data, flags, console, [&] {
    if (search.input_of(found.draw) != found.data.input.text) {
      search.session.warn("the generator is not repeatable, so this search cannot be replayed");
    }
    const Duration time = flags.shrink_seconds ? *flags.shrink_seconds * 1s : kDefaultShrinkTime;
    if (!flags.no_shrink) shrink_failure(search, program, found, time, console);
    constexpr size_t kOtherRows = 8;  // For the lines before and after the case, and the prompt.
    const size_t rows = std::max(console.height(), 2 * kOtherRows) - kOtherRows;
    console.print(case_details(found.result, console, console.is_terminal() ? rows : SIZE_MAX));
  });
  return 1;
}

}  // namespace

int stress_command(CommandLine& line, Console& console) {
  StressFlags flags(line);
  line.parse();
  if (flags.slowest && (flags.no_shrink || flags.shrink_seconds)) {
    throw Error(
        "--slowest does not shrink its input, so leave out --no-shrink and --shrink-seconds");
  }
  if (!flags.seed) flags.seed = std::random_device()() % 1'000'000;
  Session session = flags.session.start(console);
  Target target = load_target(session, flags.problem, {flags.file}, Cases::kOptional, flags.tests);
  if (target.problem.workspace.empty() && !flags.save.name.empty()) {
    throw Error("--save needs a problem to add the test case to. Use: judge stress PROBLEM FILE");
  }
  flags.problem_flags.apply(target.problem);
  flags.problem_flags.apply_limits(target.problem);
  check_can_store(target.problem, flags.save);
  const fs::path solution = target.solutions("stress").back();
  const Search search = search_for(session, target, flags, console);

  console.progress("building " + solution.filename().native());
  toolchain::Source source = solution_source(target.problem, solution);
  if (flags.local) source.macros = toolchain::kLocalMacros;
  source.language = flags.problem_flags.language();
  const toolchain::Build build = session.build(source);
  if (!build.program) {
    console.print(console.paint(Verdict::kCE, "CE") + "\n" + quoted_compiler(build.messages));
    suggest_other_standard(session, session.toolchain().stage(source), console);
    return 1;
  }
  console.print("To repeat this search: " + flags.replay() + "\n");
  if (flags.slowest) return seek_slowest(search, source, *build.program, flags, console);
  return seek_failure(search, *build.program, flags, console);
}

}  // namespace judge
