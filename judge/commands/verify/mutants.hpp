#pragma once

#include "commands/verify/flags.hpp"
#include "commands/verify/verify_view.hpp"

namespace judge {

/// Throws unless the reference is one file of C, C++ or Java that can be built here, and the flags
/// fit the problem.
void check_can_mutate(Session& session, const Problem& problem, const MutantFlags& flags);

/// The part of `verify` that `--mutants` adds. `reference` is that program's own result.
void verify_mutants(Session& session, const Problem& problem, const Result& reference,
                    const MutantFlags& flags, VerifyView& view);

}  // namespace judge
