#pragma once

// A library's tests: files that each name their problem by its URL.

#include <string>
#include <vector>

#include "cli/target.hpp"

namespace judge {

bool names_its_problem(const std::string& file);

/// A target for each problem that the files name. `faults` gets a message on the other files.
std::vector<Target> targets_by_url(Session& session, const Strings& files, Strings& faults);

}  // namespace judge
