#pragma once

// A program is a table of commands. `judge` knows them all, and has the everyday ones. Each of the
// others is a program `judge-NAME`, which only those who use it need to build.

#include <vector>

#include "cli/command_line.hpp"

namespace judge {

class Console;

/// Returns the exit status.
using CommandFunction = int(CommandLine& line, Console& console);

struct CommandRow {
  const char* name;
  CommandFunction* function;
  const char* heading = "";  ///< In the help: who uses it.
  const char* summary = "";
};

/// All of `main`: picks the command, and turns errors and signals into the exit status.
int run_program(int argc, char** argv, const std::vector<CommandRow>& commands);

/// Becomes the command's own program. In a source folder, it has that built first if need be.
[[noreturn]] void hand_over(const CommandLine& line);

/// The function of a command that has its own program. Help and wrong usage need no such program.
template <typename Flags>
int in_own_program(CommandLine& line, Console& /*console*/) {
  Flags flags(line);
  line.check();
  hand_over(line);
}

}  // namespace judge
