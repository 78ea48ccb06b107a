#include "tools/shared/cost/meter.hpp"

#include <sstream>

#include "lib/support/printable.hpp"
#include "tools/shared/cost/resources.hpp"

namespace judge {
namespace {

constexpr const char* kCountFile = "judge-steps";

/// The counter slows a program down by at most about this much.
constexpr int kCountingSlowdown = 5;

toolchain::Source with_counter(toolchain::Source source, const toolchain::Compiler& compiler) {
  source.extra_units["step_counter.c"] = embedded::step_counter_c;
  std::string wraps = "-Wl";
  for (const std::string& name :
       split_words("memcpy memmove memset memchr memcmp bcmp strcmp strncmp strlen strcpy stpcpy "
                   "strncpy strcat strncat strchr strrchr strstr __rawmemchr malloc calloc realloc "
                   "free _exit _Exit")) {
    wraps += ",--wrap=" + name;
  }
  // Fortified code calls those functions by other names. The link must be static, since --wrap does
  // not reach the calls that a shared library makes, such as the malloc behind `new`.
  source.extra_flags = {"-fsanitize-coverage=trace-pc", "-U_FORTIFY_SOURCE", "-w", "-static",
                        wraps};
  if (compiler.is_clang()) source.extra_flags.emplace_back("-fno-sanitize-link-runtime");
  return source;
}

}  // namespace

Meter::Meter(Session& session, const Problem& problem, toolchain::Source source, Program program,
             Duration timeout)
    : session_(session), problem_(problem), program_(std::move(program)), timeout_(timeout) {
  if (!program_.language->like_gcc) return;
  const std::string name = display_path(source.path);
  session.progress("building " + name + " with a step counter");
  toolchain::Build build = session.build(
      with_counter(std::move(source), *session.toolchain().compiler_of(*program_.language)));
  counting_ = std::move(build.program);
  if (!counting_) {
    session.warn(
        fmt::format("{} does not build with a step counter, so only its CPU time is measured\n{}",
                    name, excerpt(build.messages, 5, 200)));
  }
}

Cost Meter::time(const std::string& input) const {
  Cost best = run_once(input, false);
  // If steps are counted, the time is only shown, so it need not be as accurate.
  const Duration enough = counts_steps() ? 60ms : 600ms;
  for (int runs = 1; runs < 3 && best.failure.empty() && best.cpu * runs < enough; ++runs) {
    if (const Cost again = run_once(input, false); again.cpu < best.cpu) best = again;
  }
  return best;
}

Cost Meter::run_once(const std::string& input, bool counts) const {
  const TestData data{{.text = input}};
  Job job{problem_, counting_ && counts ? *counting_ : program_, data};
  job.limits.time = timeout_;
  if (counts) {
    job.limits.time *= kCountingSlowdown;
    job.limits.memory *= 2;  // The counting build has larger stack frames.
    job.adjust = [](sandbox::Command& command) { command.files_out.emplace_back(kCountFile); };
  } else if (program_.language->id == "java") {
    // The JVM's optimising compiler speeds up long runs, which would distort the curve.
    job.adjust = [](sandbox::Command& command) {
      command.environment.emplace_back("JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1");
    };
  }
  const sandbox::Limits limits = solution_limits(job.limits);
  auto [result, check] = run_solution(session_, job, limits, [](ByteSource&) {});
  if (check.verdict == Verdict::kJE) throw ProblemFault("{}", check.message);

  const bool was_limited = !result.succeeded() && !result.inherited_limit.empty();
  if (was_limited || result.overrun == sandbox::Overrun::kStarved) {
    throw Error("nothing could be measured, because the solution {}", describe(result, limits));
  }

  Cost cost{.counted = counts,
            .cpu = result.cpu,
            .resident = result.memory,
            .timed_out = result.overrun == sandbox::Overrun::kCpu};
  if (check.verdict != Verdict::kAC && (result.succeeded() || check.unprompted)) {
    cost.failure = fmt::format("got {}: {}", name_of(check.verdict), check.message);
  } else if (cost.timed_out) {
    cost.failure = "was stopped after " + format_time(limits.cpu);
  } else if (!result.succeeded()) {
    cost.failure = describe(result, limits);
  } else if (counts && !(std::istringstream(result.files[kCountFile]) >> cost.steps >> cost.held)) {
    cost.failure = "ended before its steps could be saved";
  }
  return cost;
}

std::string with_commas(std::int64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace judge
