#pragma once

#include <optional>
#include <vector>

#include "commands/grade/code.hpp"
#include "core/problem.hpp"

namespace judge::grade {

/// A problem, with what choosing needs to know of it.
struct Task {
  Task(const Problem& graded, const toolchain::Settings& settings);

  const Problem& problem;
  toolchain::Source source;  ///< How to build a solution.
  const toolchain::Language* driver_language = nullptr;
  std::set<std::string> driver_uses;
};

/// The program to judge for each task, if there is one. The choice rests on names, times and text,
/// never on a verdict. Wherever it could have been another, `notes` gets a line.
std::vector<std::optional<Assembly>> choose_programs(Code& code, const std::vector<Task>& tasks,
                                                     Strings& notes);

}  // namespace judge::grade
