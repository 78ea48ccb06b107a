#include <map>

#include "harness/commands/new/starter.hpp"
#include "harness/sites/sites.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/temp_folder.hpp"
#include "tools/listen/flags.hpp"
#include "tools/listen/listener.hpp"
#include "tools/shared/contests/write_contests.hpp"
#include "tools/shared/packages/install.hpp"

namespace judge {
namespace {

/// How long to wait for a contest's next problem. The extension never sends a lost one again.
constexpr Duration kTimeoutWithinContest = 10s;

bool holds_same_problem(const Workspace& workspace, const std::string& name,
                        const Problem& problem) {
  try {
    const Problem known = workspace.load(name, {});
    return known.about.url == problem.about.url && known.about.title == problem.about.title;
  } catch (const Error&) {
    return false;
  }
}

/// Adds the problems that arrive to the workspace.
struct Receiver {
  Starter starter_of(const Problem& problem) const {
    return starter_for(problem, settings, language, say_nothing);
  }

  /// Writes the problem and a starting solution. The problem's name must be free.
  void install(Package& package) const {
    Problem& problem = package.problem;
    const TempFolder scratch;
    Starter starter = starter_of(problem);
    if (const std::string& name = problem.solving.java_class;
        !name.empty() && starter.name == "Main.java") {
      starter = {name + ".java", replace_all(starter.text, "class Main ", "class " + name + " ")};
    }
    problem.prefer_pypy = language == "pypy";
    problem.solving.attempt = scratch.path() / starter.name;
    write_file(problem.solving.attempt, starter.text);
    if (!mentions(starter.text, "freopen") || !settings.template_file.empty()) {
      if (!problem.input_file.empty()) package.note("a solution must read " + problem.input_file);
      if (!problem.output_file.empty())
        package.note("a solution must write " + problem.output_file);
    }
    install_package(package, workspace, say_nothing);
    print_arrival(package, workspace, console);
    print_notes(package.notes, console);
  }

  /// Returns whether the workspace now has the problem. If it had it already, nothing is changed.
  bool take(Delivery& delivery) const {
    Package& package = delivery.package;
    Problem& problem = package.problem;
    try {
      problem.name = free_name(problem.name, [&](const std::string& name) {
        return workspace.has_files_of(name) && !holds_same_problem(workspace, name, problem);
      });
      if (workspace.has_files_of(problem.name)) {
        console.print(fmt::format("{} is already here, so it was not changed\n", problem.name));
      } else {
        install(package);
      }
      if (package.label.empty() && delivery.batch_size == 1) return true;  // Not in a contest.
      enter_in_contest(workspace, problem.about.note, {problem.name, package.label});
      if (package.label.empty() || problem.solving.is_interactive) return true;
      console.print(fmt::format("  judge it with: {}\n", judge_command("run", {package.label})));
      return true;
    } catch (const std::runtime_error& error) {
      console.notice(fmt::format("cannot add {}: {}", problem.name, error.what()));
      return false;
    }
  }

  Workspace workspace;
  toolchain::Settings settings;
  std::string language;
  Console& console;
};

}  // namespace

int listen_command(CommandLine& line, Console& console) {
  ListenFlags flags(line);
  line.parse();

  const Receiver receiver{Workspace::find_or_start(), toolchain::load_settings(), flags.language,
                          console};
  // Report bad settings now, and not when a problem has arrived and would be lost.
  receiver.starter_of({});
  site_of("", receiver.settings.json);
  Listener listener(flags.port, [&](const std::string& reason) {
    console.notice(excerpt("refused a request: " + reason, 1, 300));
  });
  console.notice(
      fmt::format("listening on localhost:{}; press Ctrl-C to stop.\nOpen a problem in your "
                  "browser, and click Competitive Companion's plus button",
                  listener.port()));
  std::map<std::string, size_t> awaited;  // How many problems of each batch are still to come.
  bool failed = false;
  do {
    const auto timeout = awaited.empty() ? std::nullopt : std::optional(kTimeoutWithinContest);
    if (auto delivery = listener.next(timeout)) {
      if (!receiver.take(*delivery)) failed = true;
      const auto batch = awaited.try_emplace(delivery->batch, delivery->batch_size).first;
      if (--batch->second == 0) awaited.erase(batch);
      continue;
    }
    for (const auto& [batch, count] : std::exchange(awaited, {})) {
      console.notice(fmt::format("{} of a contest did not arrive. Click the plus button again",
                                 count_of(count, "problem")));
    }
    failed = true;
  } while (!flags.once || !awaited.empty());
  return failed ? 1 : 0;
}

}  // namespace judge
