#include "packages/install.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/interrupt.hpp"
#include "support/invocation.hpp"
#include "support/printable.hpp"
#include "support/temp_folder.hpp"
#include "workspace/transaction.hpp"

namespace judge {

void check_name_is_free(const Workspace& workspace, const std::string& name) {
  check_problem_name(name);
  if (workspace.has_files_of(name)) {
    throw Error("the workspace already has files of \"{}\"; choose another name with --name", name);
  }
}

void install_package(const Package& package, const Workspace& workspace, const Notify& progress) {
  const std::string& name = package.problem.name;
  check_name_is_free(workspace, name);
  const TempFolder draft_folder(workspace.root());
  const Workspace draft(draft_folder.path() / "workspace");  // Each holds a lock of its own.
  write_native_problem(package, draft, progress);
  draft.load(name, {});  // What does not load must not get in.

  throw_if_interrupted();
  Transaction moves(workspace.root());
  const auto from = draft.folders(name), to = workspace.folders(name);
  for (size_t i = 0; i < from.size(); ++i) {
    if (fs::exists(from[i])) moves.move_in(from[i], to[i]);
  }
  moves.commit();
}

void print_arrival(const Package& package, const Workspace& workspace, Console& console) {
  const Problem& problem = package.problem;
  Strings parts{count_of(problem.cases.size(), "case")};
  if (!problem.groups.empty()) parts.push_back(count_of(problem.groups.size(), "group"));
  if (problem.solving.attempt.empty())
    parts.push_back(count_of(problem.claims.solutions.size(), "solution"));
  parts.push_back(format_time(problem.limits.time));
  parts.push_back(format_size(problem.limits.memory));
  console.print(fmt::format("{} {} from a {}: {}\n  in {}\n",
                            console.paint(Style::kGreen, "imported"), problem.name,
                            printable_line(package.format), join(parts, ", "),
                            printable_line(display_path(workspace.problem_folder(problem.name)))));
  if (!problem.solving.attempt.empty()) {
    const fs::path file =
        workspace.solutions_folder(problem.name) / problem.solving.attempt.filename();
    console.print(fmt::format("  write your solution in {}\n", printable_line(display_path(file))));
  }
  for (const auto& [text, command, flags] : package.advice) {
    print_notes({text + ":"}, console);
    console.print(fmt::format("    {}{}\n", judge_command(command, {problem.name}), flags));
  }
}

void print_notes(const Strings& notes, Console& console) {
  for (const std::string& note : notes) {
    console.print(
        fmt::format("  {} {}\n", console.paint(Style::kYellow, "note:"), printable_line(note)));
  }
}

}  // namespace judge
