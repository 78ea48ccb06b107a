#pragma once

// The files that `new` and `set` put in a problem's folders.

#include <map>
#include <string>
#include <vector>

#include "workspace/workspace.hpp"

namespace judge {

/// Paths and contents.
using NewFiles = std::vector<std::pair<fs::path, std::string>>;

/// Plans copies of programs, each with its headers. A program that lies in the problem's folders
/// stays where it is, and no copy takes the place of a file.
class Copies {
 public:
  Copies(const Workspace& workspace, const std::string& problem)
      : problem_folder_(workspace.problem_folder(problem)),
        solutions_folder_(workspace.solutions_folder(problem)) {}

  /// Its checker, interactor, driver and usual generator. The problem then names the copies.
  void bring_programs(Problem& problem);

  /// Returns the copy's path. `role` is "attempt" or "reference".
  fs::path bring_solution(const fs::path& source, const std::string& role);

  const NewFiles& files() const { return files_; }

 private:
  /// Each file's new path, by its path before. They go to `folder` if there is room.
  std::map<fs::path, fs::path> bring(const fs::path& source, const std::string& role,
                                     const fs::path& folder);

  fs::path problem_folder_, solutions_folder_;
  NewFiles files_;
};

}  // namespace judge
