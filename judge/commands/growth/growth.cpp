#include "cli/context.hpp"
#include "cli/report_flags.hpp"
#include "commands/growth/flags.hpp"
#include "commands/growth/views.hpp"
#include "report/compiler_view.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

std::vector<GeneratorCall> calls_for(const Problem& problem, const Strings& typed) {
  std::vector<GeneratorCall> calls;
  for (const std::string& text : typed) {
    calls.push_back(parse_generate(problem, text));
    if (!calls.back().mentions("{size}")) {
      throw Error("--generate needs {{size}} among its arguments, as in '{} {{seed}} {{size}}'",
                  printable_line(calls.back().name));
    }
  }
  if (calls.empty()) calls = usual_calls(problem);
  if (!calls.empty()) return calls;
  if (problem.generators.empty()) {
    throw Error(
        "{} has no generator; add one to its manifest, to be called as `generator SEED SIZE`",
        problem.name);
  }
  throw Error(
      "say how to call one of the generators of {}, as in --generate '{} {{seed}} {{size}}'",
      problem.name, problem.generators.begin()->first);
}

std::vector<fs::path> files_to_measure(const Problem& problem, const std::string& named,
                                       const Strings& typed) {
  std::vector<fs::path> files;
  const fs::path solution = name_problem(Workspace(problem.workspace), named).solution;
  if (!solution.empty()) files.push_back(solution);
  for (const std::string& file : typed) files.push_back(find_solution(problem, file));
  if (!files.empty()) return files;
  if (fs::exists(problem.usual_solution())) return {problem.usual_solution()};
  throw Error("{0} has no reference; name a solution: judge growth {0} FILE", problem.name);
}

Growth growth_of(Session& session, const Problem& problem, const toolchain::Source& source,
                 const CurvePlan& plan) {
  Growth growth{display_path(source.path)};
  session.progress("building " + growth.solution);
  const toolchain::Build build = session.build(source);
  if (!build.program) {
    growth.curve.notes = {"It does not compile."};
    session.warn(fmt::format("{} does not compile\n{}", growth.solution,
                             quoted_compiler(excerpt(build.messages, 10, 200))));
    return growth;
  }
  growth.time_limit = problem.limits_for(build.program->language->id).time;
  const Meter meter(session, problem, source, *build.program,
                    patience_for(plan, growth.time_limit));
  growth.curve = measure_curve(session, problem, meter, plan);
  return growth;
}

}  // namespace

int growth_command(CommandLine& line, Console& console) {
  GrowthFlags flags(line);
  line.parse();
  if (!flags.html.empty()) check_page_target(flags.html);

  Session session = flags.session.start(console);
  const Problem problem = load_problem(session, flags.problem);
  CurvePlan plan{calls_for(problem, flags.generate)};
  if (flags.max_size) plan.max_size = static_cast<std::uint64_t>(*flags.max_size);

  std::vector<Growth> growths;
  int status = 0;
  for (const auto& source :
       solution_sources(problem, files_to_measure(problem, flags.problem, flags.files))) {
    const Growth& growth = growths.emplace_back(growth_of(session, problem, source, plan));
    if (growth.curve.points.empty() || is_too_steep(problem, growth.curve)) status = 1;
    if (!flags.json) console.print(growth_text(problem, growth, console) + "\n");
  }
  console.print(flags.json ? growth_json(problem, growths) : fmt::format("{}\n", kGrowthCaveat));
  if (!flags.html.empty()) save_page(flags.html, growth_page(problem, growths));
  return status;
}

}  // namespace judge
