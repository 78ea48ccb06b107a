#include "harness/core/job.hpp"

#include "harness/core/checker.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Every program gets a scratch folder of this size, since a new size needs a new mount.
constexpr Bytes kScratchSize = 64 * kMiB;

/// Passes a stream through, and keeps a copy of its first bytes.
class Tap : public ByteSource {
 public:
  Tap(ByteSource& source, std::string& start, size_t size)
      : source_(source), start_(start), size_(size) {}

  std::string_view next() override {
    const std::string_view chunk = source_.next();
    start_ += chunk.substr(0, size_ - start_.size());
    return chunk;
  }

 private:
  ByteSource& source_;
  std::string& start_;
  size_t size_;
};

std::pair<sandbox::RunResult, CheckResult> run_batch(Session& session, const Job& job,
                                                     sandbox::Command command,
                                                     const sandbox::OutputReader& read_output) {
  const Problem& problem = job.problem;
  if (problem.input_file.empty()) {
    if (!command.input) command.input = sealed_copy(*job.data.input.open(problem.raw_data));
  } else {
    command.files_in[problem.input_file] = job.data.input.open(problem.raw_data);
    // Rounding up keeps the scratch folder the same size for most cases.
    command.limits.scratch += (job.data.input.size() / kMiB + 1) * kMiB;
  }
  if (!problem.output_file.empty()) command.limits.scratch += command.limits.output;
  command.output_file = problem.output_file;

  bool has_output = false;
  command.read_output = [&](ByteSource& output) {
    has_output = true;
    read_output(output);
  };
  sandbox::RunResult run = session.runner().run(command);
  if (has_output) return {std::move(run), CheckResult{}};
  return {std::move(run), CheckResult{Verdict::kWA, 0,
                                      "the program did not write the file " + problem.output_file}};
}

std::pair<sandbox::RunResult, CheckResult> run_interactive(
    Session& session, const Job& job, const Checker& settings, const sandbox::Command& command,
    const sandbox::OutputReader& read_output) {
  const CheckerProgram interactor(session, job, settings, Role::kInteractor);
  CheckResult check;
  sandbox::Interaction talk =
      session.runner().interact(command, interactor.command(), [&](const sandbox::RunResult& run) {
        check = interactor.ruling(run);
        return check.rejects() || check.verdict == Verdict::kJE;
      });
  check.unprompted = talk.unprompted;
  check.transcript = std::move(talk.transcript);

  // In testlib's convention, the checker now reads the interactor's log. The default checker does
  // so only if there is both a log and an answer.
  const std::string& log = talk.interactor.files[kInteractionLog];
  if (settings.type == Checker::Type::kTestlib && check.verdict == Verdict::kAC &&
      talk.solution.succeeded() &&
      (!job.checker().is_default() || (job.data.answer && !log.empty()))) {
    StringSource output(log);
    read_output(output);
  }
  return {std::move(talk.solution), std::move(check)};
}

/// Judges the job without any retry. The solution may run `overtime` past the time limit, which
/// shows by how much it misses. If the checker asks for further passes, this returns the result of
/// the first pass that fails, or else of the last pass.
CaseResult judge_once(Session& session, const Job& job, Duration overtime, size_t pass = 1) {
  sandbox::Limits limits = solution_limits(job.limits);
  limits.cpu += overtime;
  std::optional<OutputCheck> output_check;
  std::string output_start;
  auto [run, check] = run_solution(session, job, limits, [&](ByteSource& output) {
    Tap tap(output, output_start, job.excerpt_size());
    output_check.emplace(job, tap);
    while (output_start.size() < job.excerpt_size() && !tap.next().empty()) {
    }
  });
  if (output_check && run.succeeded()) {
    std::string transcript = std::move(check.transcript);
    check = output_check->finish(session);
    check.transcript = std::move(transcript);
  }
  std::optional<std::string> next_input = std::move(check.next_input);
  Files feedback = std::move(check.feedback);
  CaseResult result = case_result(job, std::move(run), std::move(check), output_start);
  if (job.problem.passes > 1 && is_failure(result.verdict)) {
    result.message = fmt::format("pass {}: {}", pass, result.message);
  }
  if (!next_input || result.verdict != Verdict::kAC) return result;
  if (pass == job.problem.passes) {
    return problem_fault(
        result, fmt::format("the checker asked for pass {}", pass + 1),
        R"(the checker may not ask for more passes than "passes" in problem.json allows)");
  }

  const TestData data{{.text = std::move(*next_input), .final_newline = FinalNewline::kAdd},
                      job.data.answer};
  const Job next{job.problem, job.program, data,     job.test,
                 job.limits,  job.adjust,  feedback, job.in_full};
  CaseResult later = judge_once(session, next, overtime, pass + 1);
  later.cpu = std::max(later.cpu, result.cpu);
  later.wall = std::max(later.wall, result.wall);
  later.memory = std::max(later.memory, result.memory);
  return later;
}

/// Judges the job, and runs it again alone if other programs may have caused its TLE.
CaseResult judge_fairly(Session& session, const Job& job) {
  const bool may_run_again = session.pool().is_crowded() && !(job.test && job.test->advisory);
  const Duration limit = job.limits.time, overtime = may_run_again ? limit / 2 : 0us;
  CaseResult result = judge_once(session, job, overtime);
  const bool was_starved =
      overtime > 0us && result.verdict == Verdict::kJE && result.wall >= sandbox::wall_bound(limit);
  if (was_starved || (result.cpu > limit && result.cpu <= limit + overtime)) {
    session.pool().run_alone([&] { result = judge_once(session, job, 0us); });
  }
  return result;
}

bool lacks_final_newline(ByteSource& text) {
  char last = '\n';
  for (auto chunk = text.next(); !chunk.empty(); chunk = text.next()) last = chunk.back();
  return last != '\n';
}

/// Whether the stored input lacks a final newline, and the program passes once it has one.
bool passes_with_final_newline(Session& session, const Job& job) {
  if (job.problem.raw_data || !lacks_final_newline(*job.data.input.open(/*raw=*/false)))
    return false;
  TestData data = job.data;
  data.input.final_newline = FinalNewline::kAdd;
  const Job again{job.problem, job.program, data, job.test, job.limits, job.adjust};
  return judge_fairly(session, again).verdict == Verdict::kAC;
}

}  // namespace

CaseResult measure_once(Session& session, const Job& job) { return judge_once(session, job, 0us); }

CaseResult measure(Session& session, const Job& job) {
  CaseResult result = judge_fairly(session, job);
  if (!is_failure(result.verdict) || result.verdict == Verdict::kJE) return result;
  result.passes_with_final_newline = passes_with_final_newline(session, job);
  if (!result.passes_with_final_newline) return result;
  const fs::path& file = job.data.input.file;
  result.hint = printable_line(fmt::format(
      "the input has no newline at its end, and the program passes when one is added. End {} with "
      "a newline, or change the program so that it also reads a last line without one",
      file.empty() ? "this case's input" : display_path(file)));
  result.remedy.reset();
  return result;
}

std::pair<sandbox::RunResult, CheckResult> run_solution(Session& session, const Job& job,
                                                        sandbox::Limits limits,
                                                        const sandbox::OutputReader& read_output) {
  sandbox::Command command = job.program.command({}, limits);
  command.whole_transcript = job.in_full;
  if (job.adjust) job.adjust(command);
  const auto& interactor = job.problem.interactor;
  auto [run, check] = interactor ? run_interactive(session, job, *interactor, command, read_output)
                                 : run_batch(session, job, std::move(command), read_output);
  if (job.program.debug) run.errors = job.program.with_source_lines(session.runner(), run.errors);
  return {std::move(run), std::move(check)};
}

sandbox::Limits solution_limits(const Limits& limits) {
  return {.cpu = limits.time,
          .idle = limits.time + 500ms,
          .memory = limits.memory,
          .output = limits.output,
          .scratch = kScratchSize,
          .stack = limits.stack};
}

sandbox::Limits problem_program_limits(const Limits& limits) {
  return {.cpu = 10s + 2 * limits.time,
          .idle = 3s,
          .memory = std::max(2 * kGiB, limits.memory),
          .output = kGiB,
          .scratch = kScratchSize};
}

}  // namespace judge
