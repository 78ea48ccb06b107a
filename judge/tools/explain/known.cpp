#include "lib/support/printable.hpp"
#include "tools/explain/inquiry.hpp"
#include "tools/shared/results/alike.hpp"

namespace judge {

// One case rules most of the listed solutions out. The others must agree on every case, even those
// that the user did not ask for.
std::optional<Finding> from_known_mistakes(const Inquiry& inquiry) {
  Session& session = inquiry.session;
  const Problem& problem = inquiry.problem;
  std::vector<Submission> known;
  Strings notes;
  for (const Solution& solution : problem.claims.solutions) {
    if (solution.note.empty() || solution.expected.some.empty()) continue;
    toolchain::StagedSource staged =
        session.toolchain().stage(solution_source(problem, solution.source));
    if (staged.missing_compiler()) continue;
    known.push_back({problem, std::move(staged)});
    notes.push_back(solution.note);
  }
  if (known.empty()) return std::nullopt;

  const RunOptions this_case{
      .wants_case = [&](const Case& test) { return test.name == inquiry.failure.name; }};
  const RunOptions all_cases{.wants_case = [](const Case& test) { return !test.advisory; }};
  // A run with -v keeps longer excerpts, so the solution is judged again as the others are.
  const Result failing = judge_all(session, {{problem, inquiry.staged}}, this_case)[0];
  const std::vector<Result> on_this_case = judge_all(session, known, this_case);
  std::optional<Result> own;
  for (size_t i = 0; i < known.size(); ++i) {
    if (!fails_alike(failing, on_this_case[i])) continue;
    if (!own) own = judge_all(session, {{problem, inquiry.staged}}, all_cases)[0];
    if (!fails_alike(*own, judge_all(session, {known[i]}, all_cases)[0])) continue;
    return Finding{printable_line(fmt::format(
                       "Your program fails in the same way as {}, which has this mistake: {}",
                       known[i].staged.source.path.filename().native(), notes[i])),
                   {},
                   "Both programs fail the same cases, with the same wrong outputs."};
  }
  return std::nullopt;
}

}  // namespace judge
