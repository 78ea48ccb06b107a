// A program with undefined behaviour can pass here and fail on the site. This file runs the cases
// on a second build, in which such behaviour shows.

#include "harness/commands/submit/candidate.hpp"
#include "harness/core/scheduler.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr const char* kFillVariablesFlag = "-ftrivial-auto-var-init=pattern";

/// GCC 11 lacks that flag, so there the stack is filled once, before `main` starts.
toolchain::Source with_filled_stack(toolchain::Source source) {
  std::erase(source.extra_flags, kFillVariablesFlag);
  source.extra_units["fill_stack.c"] = R"(
      __attribute__((constructor)) static void fill_stack(void) {
        volatile long words[1 << 19];
        for (int i = 0; i < 1 << 19; ++i) words[i] = -0x0101010101010102;
      })";
  return source;
}

/// What the sanitizers printed during one run. Each member is empty, or is `FILE:LINE: fault`.
struct SanitizerFindings {
  std::string mild;   ///< Undefined behaviour after which the program went on, such as an overflow.
  std::string fatal;  ///< A bad access or a crash.
};

SanitizerFindings findings_in(const Program& program, std::string_view errors) {
  SanitizerFindings findings;
  for (size_t at = 0; (at = errors.find("runtime error: ")) != std::string_view::npos;) {
    const size_t line_end = std::min(errors.find('\n', at), errors.size());
    if (mentions(errors.substr(at, line_end - at), "out of bounds")) break;
    if (findings.mild.empty()) findings.mild = excerpt(program.fault_in(errors), 1, 300);
    errors.remove_prefix(line_end);
  }
  // The sanitizers need more stack and heap than the plain build, so running out proves nothing.
  for (const char* shortage : {"stack-overflow", "out of memory", "requested allocation size"}) {
    if (mentions(errors, shortage)) return findings;
  }
  findings.fatal = excerpt(program.fault_in(errors), 1, 300);
  return findings;
}

std::pair<CaseResult, SanitizerFindings> run_with_checks(Candidate& candidate,
                                                         const Program& program,
                                                         const CaseResult& first_run) {
  std::string errors;
  const auto collect_errors = [&](sandbox::Stream stream, std::string_view text) {
    if (stream == sandbox::Stream::kErrors) errors += text;
    if (std::ssize(errors) > 2 * kMiB)
      errors.erase(kMiB / 2, kMiB);  // Keeps the start and the end.
  };
  CaseResult run = candidate.rerun(program, first_run, [&](Job& job) {
    job.limits = limits_in_force(job.limits, /*debug=*/true, {.time = candidate.time_left});
    job.adjust = [&](sandbox::Command& command) {
      command.watcher = collect_errors;
      for (std::string& variable : command.environment) {
        // Fill all that is allocated, and allow `delete` for `delete[]`, which does no harm.
        if (!variable.starts_with("ASAN_OPTIONS=")) continue;
        variable +=
            ":max_malloc_fill_size=268435456:alloc_dealloc_mismatch=0"
            ":new_delete_type_mismatch=0";
      }
    };
  });
  run.errors.clear();
  return {std::move(run),
          findings_in(program, program.with_source_lines(candidate.session.runner(), errors))};
}

bool went_wrong(const CaseResult& run) {
  return run.verdict == Verdict::kWA || run.verdict == Verdict::kRE || run.verdict == Verdict::kOLE;
}

/// Whether the case also goes wrong when filling unset memory is the only change to the plain
/// build.
bool depends_on_unset_memory(Candidate& candidate, const CaseResult& first_run) {
  toolchain::Source source = candidate.staged.source;
  source.extra_flags = {"-w", kFillVariablesFlag};
  std::optional<Program> program = candidate.build_as(source).program;
  if (!program) program = candidate.build_as(with_filled_stack(source)).program;
  return program && went_wrong(candidate.rerun(*program, first_run, [](Job& job) {
           job.limits.stack = 0;
           job.adjust = [](sandbox::Command& command) {
             command.environment.emplace_back(
                 "GLIBC_TUNABLES=glibc.malloc.perturb=65:glibc.malloc.tcache_count=0");
           };
         }));
}

/// The cause of a failure that only the build with checks has. Empty if it may not be a fault.
std::string cause_of(Candidate& candidate, const CaseResult& first_run, const CaseResult& run,
                     const SanitizerFindings& findings) {
  if (depends_on_unset_memory(candidate, first_run)) {
    return "the program uses a variable or an array that was never given a value";
  }
  if (!findings.mild.empty()) return findings.mild;
  // A program that watches the clock may rightly give up sooner in this slower build.
  if (run.verdict != Verdict::kWA ||
      candidate.uses_any({"clock", "clock_gettime", "gettimeofday", "now", "time", "__rdtsc"})) {
    return "";
  }
  return "the program's output changes when it is compiled with other options";
}

}  // namespace

toolchain::Build build_with_checks(const Candidate& candidate) {
  toolchain::Source source = candidate.staged.source;
  source.debug = true;
  // The checks that are turned off find what either does no harm or crashes anyway.
  source.extra_flags = {"-w",
                        "-g1",
                        "-fsanitize-recover=undefined",
                        "-fno-sanitize-recover=bounds",
                        "-fno-sanitize=alignment,null,nonnull-attribute,object-size",
                        "-fno-sanitize=pointer-overflow,vla-bound,vptr",
                        kFillVariablesFlag};
  toolchain::Build build;
  try {
    build = candidate.build_as(source);
  } catch (const Error&) {  // The compiler has no sanitizers. `check_for_luck` warns of that.
  }
  if (build.program || !mentions(build.messages, kFillVariablesFlag)) return build;
  return candidate.build_as(with_filled_stack(source));
}

Luck check_for_luck(Candidate& candidate, const toolchain::Build& checked) {
  Luck luck;
  if (!checked.program) {
    candidate.session.warn(
        "the memory checks did not run, because the file does not compile with sanitizers");
    return luck;
  }
  std::string remark;
  for (const CaseResult& first_run : candidate.cases_by_cost()) {
    if (first_run.cpu >= candidate.time_left) break;
    auto [run, findings] = run_with_checks(candidate, *checked.program, first_run);
    if (went_wrong(run)) {
      const bool is_fatal = run.verdict == Verdict::kRE && !findings.fatal.empty();
      run.message = is_fatal ? findings.fatal : cause_of(candidate, first_run, run, findings);
      run.hint = "this test case passed only by luck, so it may fail on the site";
      if (!run.message.empty()) return {std::move(run), luck.cases_checked};
    }
    if (!is_failure(run.verdict)) ++luck.cases_checked;
    if (!remark.empty()) continue;
    if (!findings.mild.empty()) {
      remark = fmt::format(
          "{} on test case {}. The output is right here, but it may be wrong on the site",
          findings.mild, run.name);
    } else if (run.verdict == Verdict::kWA) {
      remark = fmt::format(
          "the program gets WA on test case {} when it runs more slowly, so its output may depend "
          "on the clock",
          run.name);
    }
  }
  if (!remark.empty()) candidate.session.warn(remark);
  return luck;
}

}  // namespace judge
