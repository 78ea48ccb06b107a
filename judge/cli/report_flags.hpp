#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "core/result.hpp"
#include "report/console.hpp"

namespace judge {

/// `--json`, `--json-file`, `--junit`, `--csv` and `--html`, which `run` and `report` share.
class ReportFlags {
 public:
  explicit ReportFlags(CommandLine& line);

  /// Then nothing else may go to stdout.
  bool prints_json() const { return json_; }

  /// Whether JSON, which carries the problems' fingerprints, is printed or saved.
  bool saves_json() const { return json_ || !files_.at("--json-file").empty(); }

  /// Throws now, before a long run, if a file could not be written, or is a file of the user's that
  /// is no earlier report of that kind.
  void check_targets() const;

  void write(const std::vector<Result>& results, Console& console) const;

 private:
  bool json_ = false;
  std::map<std::string, std::string> files_;  ///< By flag; empty if not asked for.
};

/// For a command whose `--html` is a page of its own: what `check_targets` and `write` do.
void check_page_target(const fs::path& file);
void save_page(const fs::path& file, std::string_view page);

}  // namespace judge
