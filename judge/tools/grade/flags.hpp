#pragma once

#include <string>

#include "harness/cli/cleaning.hpp"
#include "harness/cli/context.hpp"

namespace judge {

struct GradeFlags {
  explicit GradeFlags(CommandLine& line) : session(line) {
    line.examples({"judge grade submissions.zip cards --out week3",
                   "judge grade all.zip cards=40 pairs=60 --out week3 --roster worksheet.csv"});
    line.required("SOURCE", source, "The zip or folder with the students' submissions");
    line.remaining("PROBLEM", problems, "The problems to grade; NAME=40 is worth 40 points");
    line.option("--out", "DIR", out, "Write the grades and the feedback into this folder");
    line.option("--roster", "FILE", roster, "Put the grades into a copy of this class list");
    line.repeatable("--column", "TITLE", columns,
                    "The roster's column for the grades, or for names");
    line.flag("--keep-edits", keep_edits, "Keep the grades that you entered in the roster");
    line.repeatable("--pick", "PROBLEM=GLOB", picks,
                    "Judge only files with this name: sum=main.py");
    line.option("--names-encoding", "NAME", names_encoding,
                "The encoding of file names in a zip, such as BIG5");
    line.flag("--force", force, "Grade even if the reference solution fails");
    line.flag("--raw", raw, kRawHelp);
  }

  std::string source, out, roster, names_encoding;
  Strings problems, columns, picks;
  bool keep_edits = false, force = false, raw = false;
  SessionFlags session;
};

}  // namespace judge
