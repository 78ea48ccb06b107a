#pragma once

// What the parts of `judge stress` share.

#include "commands/stress/flags.hpp"

namespace judge {

/// What is put under stress. A loose file gets a problem that has only what the flags say.
struct StressTarget {
  Problem problem;
  fs::path solution;
};

StressTarget target_of(Session& session, const StressFlags& flags);

/// With the generator and the reference that the flags ask for. Throws if there is no generator.
Search search_for(Session& session, const Problem& problem, const StressFlags& flags);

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
