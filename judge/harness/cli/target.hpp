#pragma once

// Turns the words `PROBLEM [FILE…]` of a command into a problem and its solutions.

#include <string>
#include <vector>

#include "harness/cli/case_folder.hpp"
#include "harness/core/session.hpp"

namespace judge {

struct Target {
  Problem problem;
  std::vector<fs::path> named{};   ///< The solutions that were typed, as PROBLEM or as FILE.
  std::vector<fs::path> places{};  ///< Outside a workspace: where the cases were read from.
  CaseFolder tests{};              ///< The folder that `--tests` gave.

  /// The named solutions, or else the attempt or the reference. If there is none, the Error says
  /// how to name one to `command`.
  std::vector<fs::path> solutions(std::string_view command) const;
};

/// What a command needs of the cases that may lie beside a file.
enum class Cases { kUnused, kOptional, kRequired };

inline constexpr const char* kTestsHelp =
    "Use the test cases in this folder or zip file. Then leave out PROBLEM";

/// `problem` names a problem of the workspace, or else it is a file that belongs to no problem.
/// If `tests` is given, that is the problem, and `problem` is the first file. An empty string among
/// `files` is ignored.
/// `flags` are added to a command that an error message suggests.
Target load_target(Session& session, const std::string& problem, const Strings& files,
                   Cases cases = Cases::kRequired, const std::string& tests = "",
                   const std::string& flags = "");

/// For a problem that is in no workspace, warns of files that are cleaned, and of files that look
/// important but are not used. Call it once the problem flags have been applied.
void warn_of_loose_cases(Session& session, const Target& target);

/// Whether `typed` is the name of a source file that belongs to no problem.
bool is_loose_file(const std::string& typed);

/// `judge COMMAND` on this problem and this solution, as the user must type it.
std::string command_on(std::string_view command, const Problem& problem, const std::string& file);

/// Returns `lead`, and then how to give the problem these flags: by a command that stores them, or
/// else by typing them each time. `flags` starts with a space.
std::string advice_to_keep(std::string_view lead, const Problem& problem, const std::string& flags);

/// The file that the user means by `typed`: that path, or else that name in `solutions/PROBLEM/`.
fs::path find_solution(const Problem& problem, const std::string& typed);

/// Where the user keeps this target's programs: in the problem's folders, or beside the solution.
std::vector<fs::path> folders_of(const Target& target);

/// The source `STEM.*` in those folders, or an empty path. If there are several, the Error asks the
/// user to choose one with `flag`.
fs::path find_by_stem(const Target& target, const std::string& stem, std::string_view flag);

}  // namespace judge
