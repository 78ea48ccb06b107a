#include <algorithm>
#include <utility>

#include "harness/cli/context.hpp"
#include "harness/workspace/manifest_edit.hpp"
#include "lib/support/error.hpp"
#include "lib/support/invocation.hpp"
#include "tools/verify/steps.hpp"

namespace judge {
namespace {

/// With `--repin`, stores the generated cases' hashes. Otherwise reports wrong or missing ones.
void update_or_report_pins(const Problem& problem, const DataReport& data, bool repin,
                           bool is_sound, VerifyView& view) {
  if (data.pins.empty()) return;
  if (repin && is_sound) {
    store_answers(Workspace(problem.workspace), problem.name, data.pins);
    return view.passed("stored the hash of " + count_of(data.pins.size(), "generated case"));
  }
  for (const std::string& broken : data.broken_pins) view.failed(broken);
  if (repin) {
    view.warned("no hash was stored; first fix the test cases or the reference solution");
  } else if (const size_t unpinned = data.pins.size() - data.broken_pins.size(); unpinned > 0) {
    view.warned(fmt::format("there is no hash for {}; add it with: {} --repin",
                            count_of(unpinned, "generated case"),
                            judge_command("verify", {problem.name})));
  }
}

void check_problem(Session& session, const Problem& stated, const VerifyFlags& flags,
                   VerifyView& view) {
  const DataReport data = check_data(session, stated);
  view.show(data);
  if (data.unanswered.size() == stated.cases.size()) return;
  if (data.faults.empty()) check_with_junk(session, stated, view);

  // Advisory cases count for the verdicts of the author's solutions, but not for their points.
  Problem problem = stated;
  for (Case& test : problem.cases) {
    if (std::exchange(test.advisory, false)) test.group.clear();
  }
  const auto is_mere_attempt = [&](const Solution& one) { return stated.is_mere_attempt(one); };
  if (std::erase_if(problem.claims.solutions, is_mere_attempt) > 0) {
    view.noted(problem.solving.attempt.filename().native() +
               " is the attempt, which may be wrong, so it is not checked");
  }
  const std::vector<SolutionCheck> checks =
      check_solutions(session, problem, data.unanswered, flags.quick,
                      [&](const SolutionCheck& check) { view.show(check); });
  if (checks.empty()) {
    view.warned("the problem has no solution, so the expected outputs were not checked");
  }
  check_time_limit(session, problem, checks, flags, view);

  const auto reference = std::ranges::find_if(checks, [&](const SolutionCheck& check) {
    return check.solution.source == problem.reference;
  });
  const bool sound = data.faults.empty() && reference != checks.end() && !reference->missing_tool &&
                     reference->has_its_verdict();
  if (sound) check_complexity(session, stated, view);
  update_or_report_pins(problem, data, flags.repin, sound, view);
  if (flags.mutants && sound) {
    verify_mutants(session, problem, reference->result, flags.hunt, view);
  } else if (flags.mutants) {
    view.warned("no mutants were tried; first fix the test cases or the reference solution");
  }
}

int verify_problem(Session& session, const Workspace& workspace, const std::string& name,
                   const VerifyFlags& flags, Console& console) {
  Problem problem = load_problem(session, workspace, name);
  if (flags.mutants) check_can_mutate(session, problem, flags.hunt);
  VerifyView view(problem, console);
  if (flags.refresh) {
    if (!refresh_answers(session, problem, flags.case_globs, view)) return view.conclude();
    problem = workspace.load(problem.name, session.toolchain().settings().extensions());
  }
  check_problem(session, problem, flags, view);
  return view.conclude();
}

}  // namespace

int verify_command(CommandLine& line, Console& console) {
  VerifyFlags flags(line);
  line.parse();
  flags.check();

  const Workspace workspace = Workspace::require();
  const Strings names = flags.problem.empty() ? workspace.problem_names() : Strings{flags.problem};
  if (names.empty()) throw Error("there is no problem yet; start one with `judge new PROBLEM`");
  Session session = flags.session.start(console);
  int status = 0;
  for (const std::string& name : names) {
    try {
      status = std::max(status, verify_problem(session, workspace, name, flags, console));
    } catch (const Error& error) {  // One broken problem must not hide what is wrong with the next.
      console.notice(error.what());
      status = 2;
    }
  }
  return status;
}

}  // namespace judge
