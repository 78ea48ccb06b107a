#include "harness/cli/context.hpp"

#include <sched.h>
#include <sys/resource.h>

#include "harness/advice/advice.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

std::int64_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// Warns if the shell has set a hard limit on the stack, as `ulimit -s N` does. Only root can raise
/// such a limit.
void warn_of_a_small_stack(Console& console) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  const rlimit wanted{stack.rlim_cur, RLIM_INFINITY};
  if (stack.rlim_max < static_cast<rlim_t>(Limits{}.memory) &&
      setrlimit(RLIMIT_STACK, &wanted) != 0) {
    console.notice(fmt::format(
        "warning: a solution gets only {} of stack, because of this shell's hard limit (ulimit -s)",
        format_size(static_cast<Bytes>(stack.rlim_max))));
  }
}

}  // namespace

Session::Listeners listeners_on(Console& console) {
  return {.warn = [&console](const std::string& text) { console.notice(text); },
          .progress = [&console](const std::string& text) { console.progress(text); },
          .announce = [&console](const std::string& text) { console.pin_progress(text); }};
}

SessionFlags::SessionFlags(CommandLine& line) {
  line.heading(kRareOptions);
  line.number("-j,--jobs", jobs_, 1, 1024,
              "Run N programs at the same time (default: one for each CPU core)");
  line.flag("--no-sandbox", no_sandbox_,
            "Run programs without the sandbox, so they can use your files and the network");
  line.flag("--require-sandbox", require_sandbox_,
            "Stop if a part of the sandbox does not work on this computer");
  line.heading();
}

Session SessionFlags::start(Console& console, toolchain::Settings settings) const {
  if (no_sandbox_ && require_sandbox_)
    throw Error("--no-sandbox and --require-sandbox cannot be used together");
  warn_of_a_small_stack(console);
  const auto policy = no_sandbox_        ? sandbox::Policy::kOff
                      : require_sandbox_ ? sandbox::Policy::kRequired
                                         : sandbox::Policy::kBestEffort;
  const Session::Listeners listeners = listeners_on(console);
  const auto jobs = static_cast<size_t>(jobs_.value_or(usable_cores()));
  const Notify warn_of_layers = [&console](const std::string& text) {
    console.notice(text + advice(" (see `", Task::kCheckMachine, {}, "`)"));
  };
  return {make_runners(jobs, policy, warn_of_layers), std::move(settings), listeners};
}

Problem load_problem(Session& session, const Workspace& workspace, const std::string& name) {
  const toolchain::Settings& settings = session.toolchain().settings();
  Problem problem = workspace.load(name_problem(workspace, name).name, settings.extensions());
  const auto check_language = [&](const std::string& id, const char* what) {
    if (settings.language_with_id(id)) return;
    Strings known;
    for (const toolchain::Language& language : settings.languages) known.push_back(language.id);
    // This is not an error, since the problem's author may have added a language in their settings.
    session.warn(fmt::format("{} has {} for \"{}\", but the judge knows no such language{}",
                             problem.name, what, excerpt(id, 1, 60), suggestion(id, known)));
  };
  for (const auto& [id, flags] : problem.flags) check_language(id, "flags");
  for (const auto& [id, factor] : problem.time_factors) check_language(id, "a time factor");
  return problem;
}

Problem load_problem(Session& session, const std::string& name) {
  return load_problem(session, Workspace::require(), name);
}

}  // namespace judge
