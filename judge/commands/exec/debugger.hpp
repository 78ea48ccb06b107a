#pragma once

#include "core/problem.hpp"
#include "report/console.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

/// Opens a debug build in gdb, unconfined, with `input` where the problem wants it. Without an
/// input the program reads the terminal. Returns gdb's exit status.
int open_in_gdb(const Problem& problem, const toolchain::StagedSource& staged,
                const toolchain::Program& program, const std::optional<Data>& input,
                std::optional<std::int64_t> stop_at_byte, Console& console);

}  // namespace judge
