// Turns the command line into a problem, a solution and a search.

#include "lib/support/printable.hpp"
#include "tools/shared/search/generators.hpp"
#include "tools/stress/stress.hpp"

namespace judge {
namespace {

/// Throws an error that tells the user which files to write.
[[noreturn]] void ask_for_files(const Target& target, bool lacks_generator, bool lacks_reference) {
  const Problem& problem = target.problem;
  Strings lacks, flags;
  std::string files;
  if (lacks_generator) {
    lacks.emplace_back("generator");
    flags.emplace_back("--generator FILE");
    files += how_to_write_gen(target);
  }
  if (lacks_reference) {
    lacks.emplace_back(problem.solving.attempt.empty()
                           ? "reference solution"
                           : "reference solution.\nA reference solution must be right, and your "
                             "own solution may be wrong");
    flags.emplace_back("--against FILE");
    files += fmt::format("  {}\n    reads an input and prints the right output. It may be slow\n",
                         display_path(folders_of(target).front() / "brute.py"));
  }
  throw Error(
      "{} has no {}.\nWrite the following, in any language:\n{}To use other file names, give {}",
      problem.name, join(lacks, " and no "), files, join(flags, " and "));
}

/// Returns the solution that gives the expected outputs, or an empty path. The reference is
/// compared with itself only if there is no `brute.*`.
fs::path choose_reference(const Target& target, const StressFlags& flags, Console& console) {
  const Problem& problem = target.problem;
  if (!flags.against.empty()) return flagged_file(problem, "--against", flags.against);
  const fs::path solution = target.solutions("stress").back();
  const bool is_the_reference = problem.reference == solution && !flags.slowest;
  if (!problem.needs_answers() || (!problem.reference.empty() && !is_the_reference)) {
    return problem.reference;
  }
  fs::path brute = flags.slowest ? "" : find_by_stem(target, "brute", "--against");
  if (brute.empty() || brute == solution) return problem.reference;
  console.print(
      fmt::format("The expected outputs come from {}\n", printable_line(display_path(brute))));
  return brute;
}

}  // namespace

std::string StressFlags::command(std::string_view name) const {
  const Strings operands = file.empty() ? Strings{problem} : Strings{problem, file};
  const std::string folder = tests.empty() ? "" : " --tests " + as_argument(tests);
  return judge_command(name, operands) + folder + problem_flags.typed() + (local ? " --local" : "");
}

std::string StressFlags::replay() const {
  std::string text = command("stress");
  if (slowest) text += " --slowest";
  if (!against.empty()) text += " --against " + as_argument(against);
  if (!generate.empty()) text += " --generate " + shell_quote(generate);
  if (runs) text += fmt::format(" --runs {}", *runs);
  if (max_size) text += fmt::format(" --max-size {}", *max_size);
  if (!save.group.empty()) text += " --group " + shell_quote(save.group);
  return printable_line(text + fmt::format(" --seed {}", seed.value_or(0)));
}

Search search_for(Session& session, Target& target, const StressFlags& flags, Console& console) {
  const Problem& problem = target.problem;
  if ((flags.generate.empty() || problem.generators.empty()) && use_gen_file(target)) {
    console.print(fmt::format("The inputs come from {}\n",
                              printable_line(display_path(problem.generator()))));
  }
  Search search{.session = session,
                .problem = problem,
                .reference = choose_reference(target, flags, console),
                .group = flags.save.group,
                .is_strict = flags.generate.empty()};
  search.ends_when_slow = search.reference != problem.reference;
  for (const Case& replaced : problem.cases) {
    if (search.group.empty() && replaced.name == flags.save.name) search.group = replaced.group;
  }

  const bool needs_reference =
      problem.needs_answers() && (!flags.slowest || !flags.save.name.empty());
  const bool lacks_reference = needs_reference && search.reference.empty();
  if (!flags.generate.empty()) search.call = parse_varying_call(problem, flags.generate);
  search.generator = problem.generator(search.call.name);
  if (problem.generators.empty() || lacks_reference) {
    ask_for_files(target, problem.generators.empty(), lacks_reference);
  }
  if (search.generator.empty()) {
    throw Error("choose a generator of {} and its arguments, for example with --generate {}",
                problem.name, shell_quote(problem.generators.begin()->first + " {seed} {size}"));
  }
  if (!search.reference.empty() && search.reference == problem.solving.attempt) {
    session.warn(fmt::format(
        "the expected outputs come from {}, which is your own solution and may be wrong",
        display_path(problem.solving.attempt)));
  }
  if (needs_reference && !flags.slowest && search.reference == target.solutions("stress").back()) {
    session.warn(
        "this compares a solution with itself. Give a correct solution with --against FILE");
  }
  return search;
}

std::string why_no_edits(const Problem& problem) {
  return problem.validators.empty() ? "no validator can check an edited input"
                                    : "the validators do not check every rule";
}

}  // namespace judge
