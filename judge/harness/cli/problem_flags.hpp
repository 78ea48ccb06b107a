#pragma once

#include <optional>
#include <string>

#include "harness/cli/command_line.hpp"
#include "harness/core/scheduler.hpp"

namespace judge {

inline constexpr const char* kLocalHelp = "Define the macro LOCAL instead of ONLINE_JUDGE";

/// The flags that override a manifest, or stand in for one.
class ProblemFlags {
 public:
  /// A command takes them all, so that no hint is refused; its help leaves out those in `idle`.
  explicit ProblemFlags(CommandLine& line, const Strings& idle = {});

  /// Where a manifest keeps what they say, as JSON pointers. `--language` has no such place.
  Strings keys() const;

  /// Whether any of them makes sense for one problem only.
  bool describe_one_problem() const;

  /// Applies all but the limits. Throws if a flag names no file, or the flags do not go together.
  void apply(Problem& problem) const;

  /// The limits, for a command that judges: neither a time factor nor `--debug` relaxes them.
  RunOptions limits() const;

  /// The same, for a command that has no RunOptions.
  void apply_limits(Problem& problem) const;

  /// The id for `toolchain::Source::language`, or empty.
  const std::string& language() const { return language_; }

  /// Whether they say nothing of the checker but `--ignore-case`.
  bool only_ignore_case() const {
    return ignore_case_ && (tolerance_ + compare_ + checker_).empty();
  }

  bool name_a_generator() const { return !generator_.empty(); }

  /// As they were typed, each after a space, for a command that is shown to the user.
  std::string typed() const;

 private:
  void apply_checker(Problem& problem) const;

  std::string tolerance_, compare_, checker_, interactor_, driver_, generator_, language_;
  Strings files_;
  std::string standard_;
  std::optional<std::int64_t> time_ms_, memory_mib_;
  bool ignore_case_ = false, raw_ = false;
};

/// The file that a flag's FILE means: that path, or else that name in the problem's `solutions/` or
/// `problems/` folder.
fs::path flagged_file(const Problem& problem, std::string_view flag, const std::string& typed);

}  // namespace judge
