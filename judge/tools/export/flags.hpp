#pragma once

#include <string>

#include "harness/cli/context.hpp"

namespace judge {

struct ExportFlags {
  explicit ExportFlags(CommandLine& line) : session(line) {
    line.examples({"judge export arena arena.zip", "judge export arena handout --samples"});
    line.required("PROBLEM", problem, "The problem to export");
    line.required("DEST", destination, "A new folder, or a new file that ends in .zip or .kpp");
    line.flag("--samples", samples, "Write a handout for students, with no secret files");
  }

  std::string problem, destination;
  bool samples = false;
  SessionFlags session;
};

}  // namespace judge
