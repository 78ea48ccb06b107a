#pragma once

#include "commands/submit/bundler.hpp"
#include "core/session.hpp"

namespace judge {

/// The bundle as the site will build it. `file` holds its text.
toolchain::StagedSource stage_for_site(Session& session, const Problem& problem,
                                       const Bundle& bundle, const fs::path& file,
                                       const std::string& language);

/// Why the site would refuse it, even if it passes every case here. Warns of each header that the
/// site must have.
Strings objections_to(Session& session, const Problem& problem,
                      const toolchain::StagedSource& staged);

}  // namespace judge
