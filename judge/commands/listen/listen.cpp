#include <fmt/format.h>

#include <map>

#include "cli/command_line.hpp"
#include "cli/starter.hpp"
#include "commands/listen/flags.hpp"
#include "commands/listen/listener.hpp"
#include "packages/install.hpp"
#include "report/console.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"
#include "support/temp_folder.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {
namespace {

/// A contest has no end marker, and the extension does not send a lost problem again.
constexpr Duration kPatienceWithinContest = 10s;

bool holds_same_problem(const Workspace& workspace, const std::string& name,
                        const Problem& problem) {
  try {
    const Problem known = workspace.load(name, {});
    return known.about.url == problem.about.url && known.about.title == problem.about.title;
  } catch (const Error&) {
    return false;
  }
}

Starter starter_of(const Problem& problem, const toolchain::Settings& settings) {
  return starter_for(problem, settings, "", [](const std::string&) {});
}

/// Adds the problem with a starting solution, under a free name. Returns false, and changes
/// nothing, if the workspace has it already. Either way the package's name is that in the
/// workspace.
bool install_delivery(Package& package, const Workspace& workspace,
                      const toolchain::Settings& settings) {
  Problem& problem = package.problem;
  problem.name = free_name(problem.name, [&](const std::string& name) {
    return is_name_taken(workspace, name) && !holds_same_problem(workspace, name, problem);
  });
  if (is_name_taken(workspace, problem.name)) return false;
  const TempFolder scratch;
  const Starter starter = starter_of(problem, settings);
  problem.solving.attempt = scratch.path() / starter.name;
  write_file(problem.solving.attempt, starter.text);
  if (!settings.template_file.empty()) {  // Only the built-in program opens the files itself.
    if (!problem.input_file.empty()) package.note("a solution must read " + problem.input_file);
    if (!problem.output_file.empty()) package.note("a solution must write " + problem.output_file);
  }
  install_package(package, workspace, [](const std::string&) {});
  return true;
}

/// Returns whether the workspace now has the problem.
bool take_delivery(Package& package, const Workspace& workspace,
                   const toolchain::Settings& settings, Console& console) {
  try {
    if (install_delivery(package, workspace, settings)) {
      print_arrival(package, workspace, console);
    } else {
      console.print(fmt::format("{} is here already, and stays as it is\n", package.problem.name));
    }
    return true;
  } catch (const std::runtime_error& error) {
    console.notice(fmt::format("cannot add {}: {}", package.problem.name, error.what()));
    return false;
  }
}

std::optional<Delivery> next_delivery(Listener& listener, std::optional<Duration> patience,
                                      Console& console) {
  for (;;) {
    try {
      return listener.next(patience);
    } catch (const Error& refusal) {
      console.notice(excerpt(refusal.what(), 1, 300));
    }
  }
}

}  // namespace

int listen_command(CommandLine& line, Console& console) {
  ListenFlags flags(line);
  line.parse();

  const Workspace workspace = Workspace::find_or_start();
  const toolchain::Settings settings = toolchain::load_settings();
  starter_of({}, settings);  // A bad template must show now, as no problem is sent a second time.
  Listener listener(flags.port ? std::optional(static_cast<int>(*flags.port)) : std::nullopt);
  console.notice(
      fmt::format("listening on localhost:{}; click Competitive Companion's plus in the "
                  "browser, or Ctrl-C to end",
                  listener.port()));
  std::map<std::string, size_t> awaited;  // How many problems of each batch are still to come.
  bool failed = false;
  do {
    const auto patience = awaited.empty() ? std::nullopt : std::optional(kPatienceWithinContest);
    if (auto delivery = next_delivery(listener, patience, console)) {
      if (!take_delivery(delivery->package, workspace, settings, console)) failed = true;
      const auto batch = awaited.try_emplace(delivery->batch, delivery->batch_size).first;
      if (--batch->second == 0) awaited.erase(batch);
      continue;
    }
    for (const auto& [batch, count] : std::exchange(awaited, {})) {
      console.notice(fmt::format("{} of a contest did not arrive", count_of(count, "problem")));
    }
    failed = true;
  } while (!flags.once || !awaited.empty());
  return failed ? 1 : 0;
}

}  // namespace judge
