#pragma once

#include "cli/target.hpp"
#include "commands/submit/bundler.hpp"
#include "core/session.hpp"

namespace judge {

/// The bundle of the target's last named file; or else of its problem's attempt, hand-in or
/// reference. `language` is an id, or empty.
Bundle bundle_solution(Session& session, const Target& target, const std::string& language = "");

}  // namespace judge
