#pragma once

// The parts of `read_library_checker`.

#include <map>
#include <optional>
#include <string>

#include "commands/import/readers.hpp"

namespace judge {

/// Copies of some of a problem's sources with all that they include, in their places
/// relative to each other. Library Checker's build has `common/` on the include path; here, such a
/// header lies beside each file that names it.
class SourceTree {
 public:
  /// `common` is null if that folder was not found. `made` holds texts that stand in for files.
  SourceTree(const PackageFolder& folder, const PackageFolder* common,
             std::map<fs::path, std::string> made);

  /// Both take paths relative to the problem's folder.
  void add(const fs::path& file);
  void add_text(const fs::path& file, const std::string& text);

  /// Whether all files lie below this subfolder.
  bool lies_within(const fs::path& subfolder) const;

  void write_into(const fs::path& target) const;

 private:
  void add_included(const fs::path& file, const std::string& name);

  const PackageFolder& folder_;
  const PackageFolder* common_;
  std::map<fs::path, std::string> made_;
  std::map<fs::path, std::string> texts_;
};

/// `task.md` as plain Markdown in English. `values` says what stands for each `@{param.NAME}` and
/// `@{example.NAME}`, by the text between the braces.
std::string library_checker_statement(const std::string& title, const std::string& task,
                                      std::map<std::string, std::string> values);

}  // namespace judge
