#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "harness/advice/advice.hpp"
#include "harness/core/problem.hpp"
#include "harness/workspace/workspace.hpp"
#include "lib/support/files.hpp"
#include "lib/support/json.hpp"

namespace judge {

constexpr Bytes kMaxSettingsSize = 16 * kMiB;

/// The time limit is the slowest accepted case times `multiplier`, rounded up to a whole `step`.
struct TimeRule {
  double multiplier = 5;
  Duration step = 1s;
};

/// A fact about the problem. If a tool does the task, `lead` and that tool's command follow it.
struct Advice {
  std::string fact, lead;
  Task task;
  std::string flags{};
};

/// A problem as another judge's files describe it. Its paths still point into those files.
struct Package {
  std::string format;  ///< Such as "Polygon package".
  Problem problem{};
  std::optional<TimeRule> time_rule{};  ///< Present if the package states no time limit.
  std::map<fs::path, fs::path>
      extras{};         ///< Other files to copy, by their paths below `problems/NAME/`.
  std::string label{};  ///< The problem's label in its contest, such as "B2".
  std::vector<Advice> advice{};
  Strings notes{};  ///< What was left out, or assumed.

  /// Folders that are copied whole to `problems/NAME/` and `solutions/NAME/`, because their sources
  /// include each other by path. If they are empty, each program is copied by itself.
  fs::path programs_tree{};
  fs::path solutions_tree{};

  /// Adds a note, unless it is there already.
  void note(const std::string& text);
};

/// Copies a file, or a folder's files, following links. `to` must not exist.
void copy_tree(const fs::path& from, const fs::path& to);

/// A problem name of lower-case letters, digits and dashes: "G. Castle Defense" gives
/// "g-castle-defense", and a title with none of those gives "problem".
std::string slug_of(std::string_view title);

/// `name` with a dash or an underscore for each byte that Kattis does not allow in a file name.
std::string kattis_name_of(std::string_view name);

/// `text` as a string literal of C or C++.
std::string c_literal(std::string_view text);

/// `seconds` as a time limit. Throws, naming `origin`, if it is out of range.
Duration time_limit_of(double seconds, std::string_view origin);

/// `count` times `unit` as a limit in whole MiB. Throws, naming `origin`, if it is out of range.
Bytes size_limit_of(double count, Bytes unit, std::string_view origin);

/// Every way in which a solution can fail a case.
std::vector<Verdict> case_failures();

/// One message of the browser extension.
Package read_companion(const JsonValue& message);

}  // namespace judge
