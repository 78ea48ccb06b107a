#include "harness/cli/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "harness/view/console.hpp"
#include "lib/sandbox/sandbox.hpp"
#include "lib/support/error.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Makes the judge work the same whatever state it was started in.
void settle_process() {
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; ++fd) {
    // Otherwise the next file that is opened would get this number.
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  for (const auto resource : {RLIMIT_NOFILE, RLIMIT_FSIZE}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(resource, &limit);
  }
  catch_fatal_signals();
}

std::string overview(std::vector<CommandRow> commands) {
  constexpr std::array kHeadings{"The three main jobs",
                                 "Other commands",
                                 "Optional tools for solving a problem",
                                 "Optional tools for setting a problem",
                                 "Optional tools for grading a class",
                                 "Other optional tools"};
  std::string text =
      "A local judge for programming problems\n"
      "Usage: judge [-C DIR] COMMAND [ARGUMENTS]\n";
  std::ranges::stable_sort(commands, {}, &CommandRow::section);
  std::optional<Section> section;
  for (const CommandRow& command : commands) {
    if (std::exchange(section, command.section) != command.section) {
      text += fmt::format("\n{}:\n", kHeadings.at(static_cast<size_t>(command.section)));
    }
    text += fmt::format("  {:<8} {}\n", command.name, command.summary);
  }
  return text +
         "\nExamples:\n  judge run arena\n  judge run --help\n  judge --version\n\n"
         "The exit status is 0 for success, and 1 if a solution or a check failed.\n"
         "It is 2 for a wrong command, or for an error in the judge or in the problem.\n";
}

/// Takes the command's name out of the arguments; only `-C` may stand before it.
std::string take_command_name(Strings& arguments) {
  size_t at = 0;
  while (at < arguments.size() && arguments[at].starts_with("-C"))
    at += arguments[at] == "-C" ? 2U : 1U;
  if (at >= arguments.size()) return "";
  std::string name = arguments[at];
  arguments.erase(arguments.begin() + static_cast<long>(at));
  if (name != "help" || at == arguments.size()) return name;
  return std::exchange(arguments[at], "--help");
}

int dispatch(Strings arguments, CommandFunction* own_command, Console& console) {
  const std::vector<CommandRow>& commands = registry().commands;
  const std::string name = take_command_name(arguments);
  if (name.empty()) throw Error("type a command after `judge`\n{}", overview(commands));
  if (name == "help" || name == "--help" || name == "-h" || name == "--version") {
    console.print(name == "--version" ? "judge " JUDGE_VERSION "\n" : overview(commands));
    return 0;
  }
  Strings known{"--help", "--version"};
  for (const CommandRow& command : commands) {
    known.emplace_back(command.name);
    if (name != command.name) continue;
    CommandLine line(name, command.summary, std::move(arguments));
    return (own_command ? own_command : command.function)(line, console);
  }
  const std::string nearest = suggestion(name, known);
  throw Error("unknown command \"{}\"{}", printable_line(name),
              nearest.empty() ? "; `judge --help` lists the commands" : nearest);
}

}  // namespace

int run_program(int argc, char** argv, void (*add_tools)(Registry&), CommandFunction* own_command) {
  sandbox::serve_if_launcher(argc, argv);
  int status = 2;
  {
    Console console;
    try {
      settle_process();
      register_harness(registry());
      add_tools(registry());
      status = dispatch(Strings(argv + std::min(argc, 1), argv + argc), own_command, console);
    } catch (const HelpShown&) {
      status = 0;
    } catch (const Interrupted&) {
      // The signal itself ends the process, below.
    } catch (const std::exception& error) {
      console.notice(error.what());
    }
  }
  end_by_caught_signal();
  return status;
}

}  // namespace judge
