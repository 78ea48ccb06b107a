#pragma once

#include <map>
#include <set>

#include "core/problem.hpp"
#include "workspace/file_roles.hpp"

namespace judge {

/// Sorts files into cases by their names, and keeps account of those that belong to none.
class Pairing {
 public:
  /// The files are relative to the folder. Throws if two have the same part in one case.
  Pairing(fs::path folder, const Strings& files);

  /// Makes a case of a file that is in none, unless it is plainly something else.
  void take_as_input(const fs::path& file);

  /// In natural order. Throws if an answer's input is missing from a series, or there is no input.
  std::vector<Case> cases() const;

  /// In natural order.
  Strings unused() const;

 private:
  std::string shown(const std::string& file) const;
  void use(const std::string& key, FileRole role, const std::string& file);

  /// Inputs such as `01.txt` show what they are only by their answer.
  void adopt_plain_inputs();

  /// Pairs what is left over, wherever one input and one answer leave no choice.
  void pair_loosely();

  fs::path folder_;
  std::map<std::string, std::map<FileRole, std::string>> pairs_;  ///< Each has an input.
  std::set<std::string> unused_;
  std::set<std::string> lone_answers_;  ///< Among the unused.
};

}  // namespace judge
