#pragma once

// The steps of `judge export`. It writes a Kattis package in the legacy format, which all versions
// of Kattis and DOMjudge read, unless the problem needs the newer one. A step throws if a verdict
// or a score would change, and adds a note for anything else that the package cannot hold.

#include "harness/core/job.hpp"
#include "harness/workspace/workspace.hpp"

namespace judge {

struct Exporting {
  Session& session;
  const Problem& problem;
  fs::path root;                     ///< The package's folder.
  std::vector<const Case*> cases{};  ///< All but the advisory ones.
  Strings notes{};
  Strings faults{};                      ///< Why the problem fails `judge verify`.
  std::map<fs::path, Result> results{};  ///< By the source of each solution that can run here.
  std::vector<size_t>
      deciding_order{};  ///< The cases' indices, in the order that Kattis runs them.
  /// The output validator's flags for `problem.yaml`. Absent if each folder states its own, because
  /// they differ or because the newer format has no such key.
  std::optional<Strings> common_flags{};
  bool needs_output_validator = false;  ///< Kattis's default validator would give other verdicts.
  bool checker_gives_scores = false;    ///< Only the newer format lets it do so for some outputs.

  fs::path home() const { return Workspace(problem.workspace).problem_folder(problem.name); }
  bool is_legacy() const { return problem.passes == 1 && !checker_gives_scores; }
  void note(const std::string& text) { add_once(notes, text); }
};

/// Sets `needs_output_validator` and `checker_gives_scores`. Throws if one output validator cannot
/// do the work of the problem's checkers.
void check_checkers(Exporting& exporting);

/// Sets `deciding_order` and `common_flags`.
void export_data(Exporting& exporting);

/// Sets `results`, which the next two steps need.
void judge_solutions(Exporting& exporting);

void export_output_validator(Exporting& exporting);

/// Returns how many it wrote.
size_t export_submissions(Exporting& exporting);

void export_input_validators(Exporting& exporting);

/// Writes the statement and its translations, and returns their languages.
Strings export_statements(Exporting& exporting);

/// Copies the statement without its comments, and the pictures that it shows, into `target`.
void copy_visible_statement(Exporting& exporting, const fs::path& target);

/// Takes the place of all those steps for `--samples`, and writes a workspace for students.
/// Returns a summary and the list of its files.
std::string export_samples(Exporting& exporting);

}  // namespace judge
