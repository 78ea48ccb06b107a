#pragma once

#include <optional>
#include <string>

#include "cli/command_line.hpp"
#include "core/problem.hpp"

namespace judge {

/// Flags that override a manifest, or stand in for one.
class ProblemFlags {
 public:
  explicit ProblemFlags(CommandLine& line);

  /// Whether any describes the problem; `--language` describes the solution.
  bool any() const;

  /// Throws if a flag names no file, or the flags do not go together.
  void apply(Problem& problem) const;

  /// The id for `toolchain::Source::language`, or empty.
  const std::string& language() const { return language_; }

  /// As they were typed, each after a space, for a command that is shown to the user.
  std::string typed() const;

 private:
  std::string tolerance_, checker_, interactor_, driver_, language_;
  Strings files_;
  bool raw_ = false;
};

}  // namespace judge
