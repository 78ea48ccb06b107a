#include "harness/core/scheduler.hpp"

#include <atomic>
#include <deque>

#include "harness/core/fingerprint.hpp"
#include "harness/core/job.hpp"

namespace judge {
namespace {

class Scheduler {
 public:
  Scheduler(Session& session, const std::vector<Submission>& submissions, const RunOptions& options,
            RunObserver& observer)
      : session_(session), options_(options), observer_(observer) {
    for (size_t i = 0; i < submissions.size(); ++i) {
      const Problem& problem = submissions[i].problem;
      Entry& entry = entries_.emplace_back(submissions[i], blank_result(submissions, i, options));
      case_count_ += entry.result.cases.size();
      if (!options.fingerprint) continue;
      entry.fingerprint = &fingerprints_.try_emplace(&problem, session, problem).first->second;
      entry.result.problem_fingerprint = entry.fingerprint->text();
    }
  }

  std::vector<Result> run() {
    const std::vector<Step> steps = plan();
    session_.pool().map(
        steps.size(), [&](size_t i) { return perform(steps[i]); },
        [&](size_t i, std::optional<CaseResult> result) {
          if (steps[i].kind == Step::kJudge) record(steps[i], std::move(result));
          return true;
        });
    session_.progress("");
    finish_entries_before(entries_.size());
    return std::move(results_);
  }

 private:
  /// A right solution may hang on advisory cases. To bound the wait, they run one at a time, and
  /// the rest are skipped after the first TLE.
  struct AdvisoryCases {
    std::mutex mutex;
    std::deque<size_t> waiting;                          ///< Their positions, in order.
    std::map<size_t, std::optional<CaseResult>> judged;  ///< By position.
  };

  /// A submission on its way through the run.
  struct Entry {
    Entry(const Submission& entered, Result blank) : submission(entered), result(std::move(blank)) {
      for (size_t position = 0; position < result.cases.size(); ++position) {
        if (result.cases[position].advisory) advisory.waiting.push_back(position);
      }
    }

    const Submission& submission;
    Result result;
    const Fingerprint* fingerprint = nullptr;
    std::mutex building;
    std::optional<toolchain::Build> build;
    std::optional<std::string> build_fault;  ///< Why this machine cannot build the solution.
    std::atomic<size_t> failed_position = SIZE_MAX;  ///< The position of some failed case.
    bool has_reported_failure = false;
    AdvisoryCases advisory;
  };

  struct Step {
    enum Kind { kBuildSolution, kBuildProblemPrograms, kJudge } kind;
    size_t entry;
    size_t position = 0;  ///< Among the entry's cases.
  };

  /// Lists the steps in order. Each build starts a little before its cases, so that no thread has
  /// to wait for another thread's compiler.
  std::vector<Step> plan() const {
    std::vector<Step> steps;
    const Problem* prepared = nullptr;
    size_t built = 0;
    for (size_t entry = 0; entry < entries_.size(); ++entry) {
      const Problem& problem = entries_[entry].submission.problem;
      const size_t case_count = entries_[entry].result.cases.size();
      const bool prepares = case_count > 0 && std::exchange(prepared, &problem) != &problem &&
                            !programs_for_judging(problem).empty();
      for (; built < std::min(entry + session_.pool().size(), entries_.size()); ++built) {
        // A single solution is built by its first case, which saves starting a thread.
        if (!entries_[built].result.cases.empty() && (entries_.size() > 1 || prepares)) {
          steps.push_back({Step::kBuildSolution, built});
        }
      }
      if (prepares) steps.push_back({Step::kBuildProblemPrograms, entry});
      for (size_t i = 0; i < case_count; ++i) steps.push_back({Step::kJudge, entry, i});
    }
    return steps;
  }

  /// Runs on any thread. It returns a result only if the step judged a case.
  std::optional<CaseResult> perform(const Step& step) {
    Entry& entry = entries_[step.entry];
    if (step.kind == Step::kJudge) {
      const bool is_advisory = entry.result.cases[step.position].advisory;
      return is_advisory ? judge_advisory(entry, step.position) : judge_case(entry, step.position);
    }
    try {
      if (step.kind == Step::kBuildSolution) build(entry);
      if (step.kind == Step::kBuildProblemPrograms) build_problem_programs(entry);
    } catch (const ProblemFault&) {
      // Ignore the error here. Each affected case throws it again and gets JE.
    }
    return std::nullopt;
  }

  const toolchain::Build& build(Entry& entry) {
    const toolchain::StagedSource& staged = entry.submission.staged;
    const std::lock_guard lock(entry.building);
    if (entry.build) return *entry.build;
    if (entry.build_fault) throw ProblemFault("{}", *entry.build_fault);
    show_progress("compiling " + staged.source.path.filename().native());
    try {
      return entry.build.emplace(session_.toolchain().build(session_.runner(), staged));
    } catch (const Error& error) {
      // With one solution, a missing or broken compiler ends the command. With several, it gives
      // JE.
      if (entries_.size() == 1) throw;
      entry.build_fault = staged.missing_compiler().value_or(error.what());
      throw ProblemFault("{}", *entry.build_fault);
    }
  }

  /// It leaves out the reference, which is often the solution that another thread is building.
  void build_problem_programs(const Entry& entry) {
    const Problem& problem = entry.submission.problem;
    for (const ProblemProgram& which : programs_for_judging(problem)) {
      if (which.role != Role::kReference && !session_.staged(problem, which).missing_compiler()) {
        session_.program(problem, which);
      }
    }
  }

  /// The first thread to get here also runs the earlier advisory cases that are still waiting. So
  /// the same cases are skipped with any number of jobs.
  std::optional<CaseResult> judge_advisory(Entry& entry, size_t position) {
    auto& [mutex, waiting, judged] = entry.advisory;
    const std::lock_guard lock(mutex);
    while (!waiting.empty() && waiting.front() <= position) {
      const auto& result = judged[waiting.front()] = judge_case(entry, waiting.front());
      waiting.pop_front();
      if (result && result->verdict == Verdict::kTLE) waiting.clear();
    }
    return std::move(judged[position]);
  }

  std::optional<CaseResult> judge_case(Entry& entry, size_t position) {
    try {
      return run_case(entry, position);
    } catch (const ProblemFault& fault) {
      return problem_fault(entry.result.cases[position], fault.what());
    }
  }

  std::optional<CaseResult> run_case(Entry& entry, size_t position) {
    const std::optional<Program>& program = build(entry).program;
    if (!program || (options_.fail_fast && position > entry.failed_position)) return std::nullopt;
    const CaseResult& blank = entry.result.cases[position];
    const Problem& problem = entry.submission.problem;
    const Case& test = problem.cases[blank.index];
    show_progress(test.name);

    const TestData data = data_of(session_, problem, test);
    if (const auto reason = options_.ignore_pins ? std::nullopt : broken_pin(test, data)) {
      CaseResult fault =
          problem_fault(blank, *reason, "if you wanted this change, store the new hash");
      fault.remedy = Remedy{Task::kRepin, problem.name};
      return fault;
    }
    Job job{problem, *program, data, &test, entry.result.limits};
    job.in_full = options_.in_full;
    if (options_.adjust) job.adjust = std::bind_front(options_.adjust, std::cref(entry.submission));
    CaseResult result = measure(session_, job);
    if (entry.fingerprint && !entry.fingerprint->holds_for(blank.index)) {
      return problem_fault(blank, "the test case's files changed during the run", "judge it again");
    }
    result.index = blank.index;
    result.group = blank.group;
    result.advisory = blank.advisory;
    if (result.fails() && position < entry.failed_position) entry.failed_position = position;
    return result;
  }

  /// Stores and reports one case's result. It is called in the order of the plan.
  void record(const Step& step, std::optional<CaseResult> judged) {
    finish_entries_before(step.entry);
    Entry& entry = entries_[step.entry];
    Result& result = entry.result;
    if (const std::lock_guard lock(entry.building); step.position == 0 && entry.build) {
      result.compiled = entry.build->program.has_value();
      result.compiler_output = entry.build->messages;
    }
    // Another thread may have run a case after the first failure; the report must not show that.
    CaseResult& test = result.cases[step.position];
    if (judged && !(options_.fail_fast && entry.has_reported_failure)) test = std::move(*judged);
    if (test.fails()) {
      entry.has_reported_failure = true;
      if (step.position < entry.failed_position) entry.failed_position = step.position;
    }
    ++cases_done_;
    observer_.on_case(result, test);
    if (step.position + 1 == result.cases.size()) finish_entries_before(step.entry + 1);
  }

  void finish_entries_before(size_t end) {
    while (results_.size() < end) {
      Entry& entry = entries_[results_.size()];
      entry.build.reset();  // The cache may now evict the program.
      observer_.on_finished(results_.emplace_back(std::move(entry.result)));
    }
  }

  void show_progress(const std::string& activity) const {
    session_.progress(fmt::format("[{}/{}] {}", cases_done_.load(), case_count_, activity));
  }

  Session& session_;
  const RunOptions& options_;
  RunObserver& observer_;
  std::map<const Problem*, Fingerprint> fingerprints_;
  std::deque<Entry> entries_;
  std::vector<Result> results_;  ///< The results of the finished entries.
  size_t case_count_ = 0;
  std::atomic<size_t> cases_done_ = 0;
};

}  // namespace

std::vector<Result> judge_all(Session& session, const std::vector<Submission>& submissions,
                              const RunOptions& options, RunObserver&& observer) {
  return Scheduler(session, submissions, options, observer).run();
}

}  // namespace judge
