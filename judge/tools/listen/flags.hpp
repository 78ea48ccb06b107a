#pragma once

#include <cstdint>
#include <optional>

#include "harness/cli/command_line.hpp"

namespace judge {

struct ListenFlags {
  explicit ListenFlags(CommandLine& line) {
    line.examples({"judge listen", "judge listen --once --language python"});
    line.number("--port", port, 0, 65535,
                "The port to listen on (default: a free port that the extension uses)");
    line.flag("--once", once, "Stop after one problem or one contest has arrived");
    line.option("--language", "ID", language,
                "Create each solution file in this language, such as cpp or python");
  }

  std::optional<std::int64_t> port;
  std::string language;
  bool once = false;
};

}  // namespace judge
