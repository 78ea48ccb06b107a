#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "workspace/workspace.hpp"

namespace judge {

// These edits change only the text that they must, so the manifest keeps its order and layout. They
// hold the workspace's lock, so edits by several judges all survive. If one fails, or the judge is
// killed, all of it is made or none.

struct NewCase {
  std::string name;  ///< If empty, the first free one of `SERIES-1`, `SERIES-2`, ….
  std::string input;
  std::optional<std::string> answer{};  ///< An interactive problem's case may have none.
  bool sample = false;
  std::string note{};
  std::string group{};
  bool replace = false;  ///< Otherwise an existing case or file of that name is an error.
  bool advisory = false;
  std::string series = "case";

  /// As in Case. With `generate`, the case has no files.
  std::optional<Strings> generate{};
  std::string generator = kUsualGenerator;
  std::string hash{};
};

/// Throws if the case's name or group rules out storing it. `store_cases` checks this too; a caller
/// does so first, so that nobody types an input or waits for a search in vain.
void check_can_store(const Problem& problem, const NewCase& test);

/// Writes the cases' files, lists them in the manifest, and returns their names. With `raw_data`,
/// the manifest gets that key too.
Strings store_cases(const Workspace& workspace, const std::string& problem,
                    const std::vector<NewCase>& tests, bool raw_data = false);
std::string store_case(const Workspace& workspace, const std::string& problem, const NewCase& test);

/// Changes with all that a case's answer, or its pin, is made from or takes the place of.
std::string state_of(const Case& test);

/// A stored case's new answer, or a generated one's new `hash`.
struct NewAnswer {
  std::string text;
  std::string made_for;  ///< The case's `state_of`.
};

/// Sets them, by the case's name, in files or in the manifest. Throws if a case has changed.
void store_answers(const Workspace& workspace, const std::string& problem,
                   const std::map<std::string, NewAnswer>& answers);

// The rest also work on a problem that does not load because a case's files are gone.

/// The files that `remove_cases` would delete. Throws if a name is no case's.
std::vector<fs::path> files_of_cases(const Workspace& workspace, const std::string& problem,
                                     const Strings& names);

void remove_cases(const Workspace& workspace, const std::string& problem, const Strings& names);

/// If the files have the new name already, only the entry changes.
void rename_case(const Workspace& workspace, const std::string& problem, const std::string& name,
                 const std::string& new_name);

/// Renames its three folders, and follows that in its manifest's paths and in its contest.
void rename_problem(const Workspace& workspace, const std::string& name,
                    const std::string& new_name);

}  // namespace judge
