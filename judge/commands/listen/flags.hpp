#pragma once

#include <cstdint>
#include <optional>

#include "cli/command_line.hpp"

namespace judge {

struct ListenFlags {
  explicit ListenFlags(CommandLine& line) {
    line.examples({"judge listen"});
    line.number("--port", port, 0, 65535, "default: a free one of the extension's own");
    line.flag("--once", once, "end after one problem, or one contest");
  }

  std::optional<std::int64_t> port;
  bool once = false;
};

}  // namespace judge
