#pragma once

// What the parts of `judge stress` share.

#include "cli/target.hpp"
#include "commands/stress/flags.hpp"

namespace judge {

/// What is put under stress: the last of its solutions. The problem has what the flags say.
Target target_of(Session& session, const StressFlags& flags);

/// With the generator and the reference of the flags, else of the problem, else a `gen.*` and a
/// `brute.*`, of which it tells. Throws if one is needed and missing.
Search search_for(Session& session, Target& target, const StressFlags& flags, Console& console);

/// Adds the data as a case if the flags ask for that. Otherwise, or if it cannot be added, leaves
/// it in a new temporary folder. Says where it is.
void keep_input(const Search& search, const TestData& data, const StressFlags& flags,
                Console& console);

/// Writes the input, and any answer, into a new temporary folder that stays. Says where.
void leave_in_file(const TestData& data, const StressFlags& flags, Console& console);

/// `--slowest`. `program` is the build of `source`. Returns the exit status.
int seek_slowest(const Search& search, const toolchain::Source& source, const Program& program,
                 const StressFlags& flags, Console& console);

}  // namespace judge
