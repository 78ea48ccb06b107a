#pragma once

#include <vector>

#include "commands/grade/hand_ins.hpp"
#include "core/session.hpp"

namespace judge::grade {

/// Throws if a problem's reference fails its cases, since then an answer may be wrong.
void check_references(Session& session, const std::vector<Problem>& problems);

/// Gives each hand-in its `works`.
void judge_hand_ins(Session& session, const std::vector<Problem>& problems, ZipNames& names,
                    std::vector<HandIn>& hand_ins);

}  // namespace judge::grade
