#pragma once

#include "harness/commands/run/run.hpp"

namespace judge {

/// Builds the solution, and at the same time the build with checks that `explain` will start with.
void build_ahead(Session& session, const toolchain::StagedSource& staged);

/// Looks for the cause of the result's first failure, and prints what it finds.
void explain(Session& session, const Submission& submission, const Result& result,
             const RunFlags& flags, Console& console);

}  // namespace judge
