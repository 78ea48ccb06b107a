#pragma once

// `problems/contests.json`: the rounds that `listen` received, the latest last.

#include <string>
#include <vector>

#include "workspace/workspace.hpp"

namespace judge {

struct Contest {
  struct Entry {
    std::string problem;
    std::string label;  ///< Such as "B2". Empty if the site gives none.
  };

  std::string name;
  std::vector<Entry> entries{};
};

fs::path contests_file(const Workspace& workspace);
std::vector<Contest> read_contests(const Workspace& workspace);
std::string contests_text(const std::vector<Contest>& contests);

/// Puts the problem in the round of this name, and makes that the latest. Where the label is taken
/// there, the site has given two rounds one name, and a new round begins.
void enter_in_contest(const Workspace& workspace, const std::string& contest,
                      const Contest::Entry& entry);

/// The problem with this label in the latest round, in either letter case; or empty. A label that
/// only earlier rounds have is an Error, since as a prefix it would name one of their problems.
std::string labelled_problem(const Workspace& workspace, const std::string& label);

}  // namespace judge
