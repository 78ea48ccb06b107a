#pragma once

#include <string>

#include "cli/context.hpp"

namespace judge {

struct ExportFlags {
  explicit ExportFlags(CommandLine& line) : session(line) {
    line.examples({"judge export arena arena.zip"});
    line.required("PROBLEM", problem, "the problem to export");
    line.required("DEST", destination, "a new folder, or a new file that ends in .zip or .kpp");
  }

  std::string problem, destination;
  SessionFlags session;
};

}  // namespace judge
