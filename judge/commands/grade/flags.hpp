#pragma once

#include <string>

#include "cli/cleaning.hpp"
#include "cli/context.hpp"

namespace judge {

struct GradeFlags {
  explicit GradeFlags(CommandLine& line) : session(line) {
    line.examples({"judge grade submissions.zip cards --out week3",
                   "judge grade submissions.zip cards pairs --out week3 --roster worksheet.csv"});
    line.required("SOURCE", source, "The zip or folder of hand-ins, as it was downloaded");
    line.remaining("PROBLEM", problems, "The problems that were set");
    line.option("--out", "DIR", out, "Write the grades, the page and the feedback here");
    line.option("--roster", "FILE", roster, "Fill in Moodle's worksheet or Canvas's grade export");
    line.option("--column", "TITLE", column, "The assignment to fill in, in Canvas's export");
    line.flag("--raw", raw, kRawHelp);
  }

  std::string source, out, roster, column;
  Strings problems;
  bool raw = false;
  SessionFlags session;
};

}  // namespace judge
