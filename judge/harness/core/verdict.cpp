// How a run and its check become a verdict.

#include <csignal>

#include "harness/core/job.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

using sandbox::Overrun;

Verdict verdict_for(Overrun overrun) {
  switch (overrun) {
    case Overrun::kCpu:
    case Overrun::kIdle: return Verdict::kTLE;
    case Overrun::kMemory: return Verdict::kMLE;
    case Overrun::kOutput:
    case Overrun::kScratch: return Verdict::kOLE;
    case Overrun::kStarved: return Verdict::kJE;
    case Overrun::kThreads:
    case Overrun::kNone: break;
  }
  return Verdict::kRE;
}

std::string usual_cause(const Job& job, const sandbox::RunResult& run) {
  if (run.overrun == Overrun::kIdle) {
    return job.problem.interactor ? "your program and the interactor waited for each other; flush "
                                    "the output after each query"
                                  : "the program slept, or waited for something that never came";
  }
  const bool lacks_pypy = job.problem.prefer_pypy && job.program.language->id == "python";
  if (run.overrun == Overrun::kCpu && lacks_pypy) {
    return "this problem is meant for PyPy (pypy3), but the slower CPython ran the solution";
  }
  if (run.overrun == Overrun::kStarved) return "close other programs, and judge it again";
  if (run.overrun != Overrun::kNone) return "";
  if (auto hint = job.program.allocation_hint(run, job.limits.memory); !hint.empty()) return hint;
  if (run.exited()) return toolchain::exit_hint(run.errors);
  if (const Bytes stack = job.limits.stack;
      stack > 0 && run.signal == SIGSEGV && run.memory >= stack) {
    return fmt::format(
        "the program may have filled its stack of {}, with deep recursion or a large local array",
        format_size(stack));
  }
  switch (run.signal) {
    case SIGSEGV:
    case SIGBUS:
      return "the program crashed. Look for an index outside an array, or an invalid pointer";
    case SIGABRT:
      return "the program crashed. Look for an assert that fails, an exception that is not caught, "
             "or a wrong use of memory";
    case SIGFPE: return "the program crashed. Look for a division by zero, with / or %";
    case SIGILL:
    case SIGTRAP:
      return "the program crashed. Look for a function that ends without returning its value";
    case SIGSYS:
      return "the program made a system call for another kind of CPU, such as a 32-bit one";
    default: return "";
  }
}

/// Combines the run and the check into one verdict. The check decides if the solution ended
/// normally, if the checker itself is broken, or if an interactor had already rejected the
/// solution. Otherwise the solution's crash or exceeded limit decides.
CheckResult decide(const Job& job, sandbox::RunResult& run, const CheckResult& check) {
  const bool is_broken = check.verdict == Verdict::kJE;
  if (is_broken && !check.unprompted && !run.succeeded()) {
    const CheckResult own = decide(job, run, {});
    return {Verdict::kJE, 0,
            fmt::format("first the solution failed ({}): {}; then {}", name_of(own.verdict),
                        own.message, check.message),
            own.hint};
  }
  if (is_broken || (check.rejects() && check.unprompted)) return check;
  if (job.program.ran_out_of_heap(run)) {
    run.overrun = Overrun::kMemory;
    run.inherited_limit.clear();
  }
  if (run.succeeded() && check.verdict == Verdict::kAC) run.inherited_limit.clear();
  if (!run.inherited_limit.empty()) {
    return {Verdict::kJE, 0,
            run.succeeded()
                ? "the output is wrong, but the program may have had too little memory under " +
                      run.inherited_limit
                : "the program " + describe(run, {}),
            "run the judge in a shell without that limit"};
  }
  if (run.overrun != Overrun::kMemory && run.cpu > job.limits.time) run.overrun = Overrun::kCpu;
  if (run.succeeded()) return check;

  const Verdict verdict = verdict_for(run.overrun);
  const bool is_traced = verdict == Verdict::kRE && job.program.debug;
  if (const std::string fault = is_traced ? job.program.fault_in(run.errors) : ""; !fault.empty()) {
    return {verdict, 0, excerpt(fault, 1, 400)};
  }
  return {verdict, 0, "the program " + describe(run, solution_limits(job.limits)),
          usual_cause(job, run)};
}

ExitStatus exit_status_of_run(const sandbox::RunResult& run) {
  using enum ExitStatus::Kind;
  if (run.succeeded()) return {};
  const ExitStatus::Kind kind = run.overrun == Overrun::kIdle   ? kIdle
                                : run.overrun != Overrun::kNone ? kOtherLimit
                                : run.signal != 0               ? kSignal
                                                                : kExitCode;
  return {kind, verdict_for(run.overrun), run.exit_code};
}

/// Copies the start of the input into the result. It cuts at a line end if it can, so that the
/// excerpt can be pasted.
void quote_input(const Job& job, CaseResult& result) {
  const size_t size = job.excerpt_size();
  const std::string start = read_all(*job.data.input.open(job.problem.raw_data), size + 1);
  std::string_view shown = start;
  if (start.size() > size) {
    const size_t line_end = start.rfind('\n', size - 1);
    const bool ends_soon = line_end != std::string::npos && line_end > size / 2;
    shown = cut_at_character(start, ends_soon ? line_end + 1 : size);
    result.input_size = job.data.input.size();
  }
  result.input = printable(shown);
}

std::string quoted_errors(const Job& job, std::string_view raw, Verdict verdict) {
  std::string errors = job.program.readable_errors(raw);
  const size_t kept = job.program.debug || job.in_full ? 32'768 : is_failure(verdict) ? 4096 : 512;
  if (errors.size() <= kept) return errors;
  const size_t tail = cut_at_character(errors, errors.size() - kept / 2).size();
  return fmt::format("{}\n…\n{}", cut_at_character(errors, kept / 2), errors.substr(tail));
}

/// Adds the problem flags that might make the failure go away. `files` are the files that the
/// solution seems to open.
void hint_at_flags(const Job& job, const Strings& files, CaseResult& result) {
  const Problem& problem = job.problem;
  std::string flags = result.difference ? result.difference->flags : "";
  result.wants_files = !files.empty() && is_failure(result.verdict) && !problem.interactor &&
                       (problem.input_file + problem.output_file).empty();
  if (result.wants_files) {
    flags =
        files.size() < 2 ? "" : "--files " + shell_quote(files[0]) + " " + shell_quote(files[1]);
    result.hint =
        printable_line(fmt::format("the program uses the file name \"{}\", but the judge gives the "
                                   "input on stdin; if the problem uses files, add {}",
                                   files[0], flags.empty() ? "--files IN OUT" : flags));
  }
  if (flags.empty() || problem.workspace.empty()) return;
  result.remedy = Remedy{Task::kStoreFlags, problem.name, " " + printable_line(flags)};
}

}  // namespace

CaseResult case_result(const Job& job, sandbox::RunResult run, CheckResult check,
                       const std::string& output_start) {
  CheckResult decided = decide(job, run, check);
  CaseResult result = job.test ? skipped(*job.test) : CaseResult{};
  result.verdict = decided.verdict;
  result.credit = decided.credit;
  result.gave_points = decided.gave_points;
  // The exit status says nothing about the solution if a broken interactor, a busy machine or a
  // limit of the user's shell ended the run.
  const bool was_cut_short =
      (check.verdict == Verdict::kJE && check.unprompted) || run.overrun == Overrun::kStarved;
  if (!was_cut_short && run.inherited_limit.empty()) result.exit_status = exit_status_of_run(run);
  result.cpu = run.cpu;
  result.wall = run.wall;
  result.memory = run.memory;
  result.message = std::move(decided.message);
  result.hint = std::move(decided.hint);
  result.errors = quoted_errors(job, run.errors, decided.verdict);
  result.difference = std::move(decided.difference);
  if (result.verdict != Verdict::kAC || job.in_full)
    result.transcript = std::move(check.transcript);
  if (result.verdict == Verdict::kAC) return result;

  hint_at_flags(job, job.program.files_used(!output_start.empty(), run.errors), result);
  if (job.test) result.note = printable_line(job.test->note);
  quote_input(job, result);
  if (result.difference && !job.in_full) return result;
  if (!job.problem.interactor) result.output = printable(output_start);
  if (result.verdict == Verdict::kWA && job.data.answer) {
    result.answer = printable(read_all(
        *job.data.answer->open(job.problem.raw_data, FinalNewline::kAdd), job.excerpt_size()));
  }
  return result;
}

CaseResult problem_fault(CaseResult result, std::string_view reason, const std::string& hint) {
  const size_t line_end = std::min(reason.find('\n'), reason.size());
  result.verdict = Verdict::kJE;
  result.message = printable_line(reason.substr(0, line_end));
  result.hint = hint;
  result.errors = printable(trim(reason.substr(line_end)));
  return result;
}

}  // namespace judge
