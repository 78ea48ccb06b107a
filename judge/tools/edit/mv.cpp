#include "harness/cli/command_line.hpp"
#include "harness/view/console.hpp"
#include "lib/support/error.hpp"
#include "tools/edit/remove_rename.hpp"

namespace judge {
namespace {

bool has_case(const Workspace& workspace, const std::string& problem, const std::string& name) {
  try {
    return contains(names_of(workspace.load(problem, {}).cases), name);
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

int mv_command(CommandLine& line, Console& console) {
  line.examples({"judge mv arena case-1 two-healers", "judge mv 1900-a chips"});
  std::string typed, name, new_name;
  line.required("PROBLEM", typed, "The problem's full name");
  line.required("CASE", name, "The case to rename. Without NEW: the problem's new name");
  line.optional("NEW", new_name, "The case's new name");
  line.parse();

  const Workspace workspace = Workspace::require();
  const std::string problem = name_problem(workspace, typed, Prefix::kRefuse).name;
  if (!new_name.empty()) {
    rename_case(workspace, problem, name, new_name);
    console.print(fmt::format("Renamed case {} to {}\n", name, new_name));
  } else if (has_case(workspace, problem, name)) {
    throw Error("{} is a case of {}; to rename the case, type its new name after it", name,
                problem);
  } else {
    rename_problem(workspace, problem, name);
    console.print(fmt::format("Renamed problem {} to {}\n", problem, name));
  }
  return 0;
}

}  // namespace judge
