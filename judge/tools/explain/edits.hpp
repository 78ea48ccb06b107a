#pragma once

// The small edits of a solution, and the programs that run them.

#include <deque>

#include "tools/explain/effect.hpp"
#include "tools/explain/repair.hpp"
#include "tools/shared/edits/mutation.hpp"

namespace judge {

/// One of the solution's own files.
struct EditedFile {
  fs::path name;
  std::string_view text;
  CodeTokens code;
  Structure structure{};
};

struct Edit {
  const EditedFile* file;
  Repair repair;
  const Clause* clause;  ///< The clause that holds all of the edit, or null.
  size_t order;          ///< Edits with a low number are tried first.

  SourceLine place() const { return {file->name, file->code.tokens()[repair.first].line}; }
  Mutation mutation() const;
};

/// Lists the edits to try, the likeliest first. They point into `files`, which this function fills.
std::vector<Edit> edits_to_try(const Inquiry& inquiry, std::deque<EditedFile>& files);

/// Builds the solution with one edit. Unless it `is_quick`, this is the build that is judged.
toolchain::Build build_alone(const Inquiry& inquiry, const Edit& edit, bool is_quick);

/// One program that holds many edits. Each run of it executes only one of them.
struct SwitchedBuild {
  std::optional<Program> program{};  ///< Absent if it does not compile.
  std::vector<const Edit*> edits{};  ///< Those that compile. The first has the number 1.
};

/// Each edit must have a clause. This takes little longer than to build one edit alone.
SwitchedBuild build_behind_a_switch(const Inquiry& inquiry, std::vector<const Edit*> edits);

/// The promise of an edit that has not been screened. It is less than that of one that helps.
constexpr double kUnknownPromise = 0.5;

/// How much each edit of Python promises to help on the failing cases. It is 0 if it does not help.
std::vector<double> screen(const Inquiry& inquiry, const std::vector<const Edit*>& edits,
                           const std::vector<KnownCase>& cases);

/// Makes a switched build run the edit with this number. With 0, it runs the solution unchanged.
void choose_edit(sandbox::Command& command, size_t number);

}  // namespace judge
