// From the command line to a problem, a solution and a search.

#include <random>

#include "commands/stress/stress.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

StressTarget named_target(Session& session, const StressFlags& flags) {
  if (flags.file.empty() && is_loose_file(flags.problem)) {
    if (!flags.save.name.empty()) {
      throw Error("--save needs a problem to add the case to: judge stress PROBLEM FILE");
    }
    const Problem loose{.name = printable_line(flags.problem)};
    return {loose, find_solution(loose, flags.problem)};
  }
  const Workspace workspace = Workspace::require();
  const auto [name, file] = name_problem(workspace, flags.problem);
  const Problem problem = load_problem(session, workspace, name);
  if (!flags.file.empty()) return {problem, find_solution(problem, flags.file)};
  if (!file.empty()) return {problem, file};
  if (!problem.usual_solution().empty()) return {problem, problem.usual_solution()};
  throw Error("name a solution: judge stress {} FILE", problem.name);
}

/// `--generator` stands in for the usual one, and `--generate` may call it by either name.
void choose_generator(Search& search, const StressFlags& flags) {
  Problem offered{.name = search.problem.name, .generators = search.problem.generators};
  if (!flags.generator.empty()) {
    const fs::path file = absolute_path(flags.generator);
    offered.generators = {{kUsualGenerator, file}, {flags.generator, file}};
  }
  if (!flags.generate.empty()) search.call = parse_varying_call(offered, flags.generate);
  search.generator = offered.generator(search.call.name);
  if (!search.generator.empty()) return;
  if (!offered.generators.empty()) {
    throw Error("say which generator of {} to call, and how, as in --generate {}", offered.name,
                shell_quote(offered.generators.begin()->first + " {seed} {size}"));
  }
  throw Error(
      "{} has no generator; name one with --generator FILE, which is called as "
      "`generator SEED SIZE` and prints one input",
      offered.name);
}

}  // namespace

void StressFlags::settle(const CommandLine& line) {
  if (slowest && (no_shrink || shrink_seconds)) throw Error("--slowest does not shrink its input");
  invocation = line.invocation();
  if (!seed) seed = std::random_device()() % 1'000'000;
}

Plan StressFlags::plan() const {
  return growing_plan(static_cast<std::uint64_t>(seed.value_or(0)),
                      static_cast<size_t>(runs.value_or(kDefaultRuns)),
                      static_cast<std::uint64_t>(max_size.value_or(kDefaultMaxSize)));
}

std::string StressFlags::command(std::string_view name) const {
  std::string text = fmt::format("{} {} {}", invocation, name, as_argument(problem));
  if (!file.empty()) text += " " + as_argument(file);
  if (time_ms) text += fmt::format(" --time-ms {}", *time_ms);
  if (memory_mib) text += fmt::format(" --memory-mib {}", *memory_mib);
  return printable_line(text + problem_flags.typed());
}

std::string StressFlags::replay() const {
  std::string text = command("stress");
  if (slowest) text += " --slowest";
  if (!against.empty()) text += " --against " + as_argument(against);
  if (!generator.empty()) text += " --generator " + as_argument(generator);
  if (!generate.empty()) text += " --generate " + shell_quote(generate);
  if (runs) text += fmt::format(" --runs {}", *runs);
  if (max_size) text += fmt::format(" --max-size {}", *max_size);
  if (!save.group.empty()) text += " --group " + shell_quote(save.group);
  return printable_line(text + fmt::format(" --seed {}", seed.value_or(0)));
}

StressTarget target_of(Session& session, const StressFlags& flags) {
  StressTarget target = named_target(session, flags);
  Problem& problem = target.problem;
  flags.problem_flags.apply(problem);
  if (flags.time_ms) {
    problem.limits.time = *flags.time_ms * 1ms;
    problem.time_factors.clear();
  }
  if (flags.memory_mib) problem.limits.memory = *flags.memory_mib * kMiB;
  check_can_store(problem, flags.save);
  return target;
}

Search search_for(Session& session, const Problem& problem, const StressFlags& flags) {
  Search search{.session = session, .problem = problem, .group = flags.save.group};
  for (const Case& replaced : problem.cases) {
    if (search.group.empty() && replaced.name == flags.save.name) search.group = replaced.group;
  }
  search.is_strict = flags.generate.empty();
  choose_generator(search, flags);
  if (!flags.against.empty()) search.reference = find_solution(problem, flags.against);
  if (!search.reference.empty() && search.reference == problem.solving.attempt) {
    session.warn(fmt::format("the answers come from {}, which is only an attempt",
                             display_path(problem.solving.attempt)));
  }
  return search;
}

}  // namespace judge
