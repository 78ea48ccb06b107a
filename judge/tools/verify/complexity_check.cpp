#include "lib/support/invocation.hpp"
#include "tools/shared/cost/curve.hpp"
#include "tools/verify/steps.hpp"

namespace judge {

void check_complexity(Session& session, const Problem& problem, VerifyView& view) {
  if (problem.claims.complexity.empty()) return;
  const std::string stated = "the complexity " + problem.claims.complexity;
  const CurvePlan plan{.calls = usual_calls(problem), .brief = true};
  if (plan.calls.empty()) {
    return view.warned(stated +
                       " was not checked, because the problem has no `generator SEED SIZE`");
  }
  const Meter meter(session, problem, solution_source(problem, problem.reference),
                    session.program(problem, {Role::kReference, problem.reference}),
                    patience_for(plan, problem.limits.time));
  Curve curve;
  try {
    curve = measure_curve(session, problem, meter, plan);
  } catch (const ProblemFault& fault) {
    return view.failed(fmt::format("{} cannot be checked: {}", stated, fault.what()));
  }
  const Series time = curve.time();
  const std::string measured = classify(time);
  const std::string manner = measured == kExponential ? "exponentially" : "as " + measured;
  const std::string see = "see: " + judge_command("growth", {problem.name});
  if (outgrows(time, problem.claims.complexity)) {
    view.failed(fmt::format("the reference's time grows {}faster than {}; {}",
                            measured == kUnclear ? "" : manner + ", ", stated, see));
  } else if (curve.failed) {
    view.warned(fmt::format("{} was not checked. {}", stated, curve.notes.back()));
  } else if (measured == kUnclear) {
    view.noted(fmt::format("{} could not be confirmed, because the measurement is unclear; {}",
                           stated, see));
  } else if (measured == problem.claims.complexity) {
    view.passed(fmt::format("the reference's time grows as {}, as stated", measured));
  } else {
    view.passed(
        fmt::format("the reference's time grows {}, which is not faster than {}", manner, stated));
  }
}

}  // namespace judge
