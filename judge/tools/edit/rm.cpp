#include <unistd.h>

#include <set>

#include "harness/cli/command_line.hpp"
#include "harness/view/console.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"
#include "tools/edit/remove_rename.hpp"

namespace judge {
namespace {

bool user_agrees_to_remove(const Strings& names, const std::vector<fs::path>& files,
                           Console& console) {
  constexpr size_t kMostShown = 10;
  for (size_t i = 0; i < files.size() && i < kMostShown; ++i) {
    console.print("  " + printable_line(display_path(files[i])) + "\n");
  }
  if (files.size() > kMostShown) {
    console.print(fmt::format("  and {} more\n", files.size() - kMostShown));
  }
  return console.user_agrees(fmt::format("Remove {}? You cannot undo this.", list_some(names, 3)));
}

}  // namespace

int rm_command(CommandLine& line, Console& console) {
  line.examples({"judge rm arena case-1", "judge rm arena random-{1..20} --yes"});
  std::string typed;
  Strings names;
  bool yes = false;
  line.required("PROBLEM", typed, "The problem's full name");
  line.remaining("CASE", names, "The test cases to remove. Their files are deleted");
  line.flag("-y,--yes", yes, "Remove without asking");
  line.parse();
  if (names.empty()) throw Error("name the cases to remove; `judge rm` never removes a problem");
  std::set<std::string> seen;
  std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });

  const Workspace workspace = Workspace::require();
  const std::string problem = name_problem(workspace, typed, Prefix::kRefuse).name;
  if (!yes) {
    const std::vector<fs::path> files = files_of_cases(workspace, problem, names);
    if (!isatty(STDIN_FILENO)) {
      throw Error(
          "nothing was removed, because the judge cannot ask you without a terminal; add --yes");
    }
    if (!user_agrees_to_remove(names, files, console)) {
      console.notice("nothing was removed");
      return 1;
    }
  }
  remove_cases(workspace, problem, names);
  console.print(
      fmt::format("Removed {}: {}\n", count_of(names.size(), "case"), list_some(names, 5)));
  return 0;
}

}  // namespace judge
