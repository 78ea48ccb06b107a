#pragma once

#include <functional>
#include <string>

#include "core/scheduler.hpp"
#include "report/console.hpp"

namespace judge {

/// Commands for the same solution that an explanation may end with. Those that cannot work for it
/// are empty.
struct NextCommands {
  std::string run, stress;
  std::function<std::string(const Case&)> exec;  ///< With that case's input.
};

/// Looks for the cause of the result's first failure, and prints what it finds.
void explain(Session& session, const Submission& submission, const Result& result,
             const NextCommands& next, bool shows_edit, Console& console);

}  // namespace judge
