#include "harness/advice/advice.hpp"
#include "harness/cli/registry.hpp"

namespace judge {

CommandFunction set_command, rm_command, mv_command;

void register_edit(Registry& registry) {
  registry.commands.push_back({"set", set_command, Section::kSolving,
                               "Change a problem's settings, such as its time limit"});
  registry.commands.push_back(
      {"rm", rm_command, Section::kSetting, "Remove test cases and their files"});
  registry.commands.push_back(
      {"mv", mv_command, Section::kSetting, "Rename a test case or a problem"});
  offer(Task::kStoreFlags, "set");
  offer(Task::kRemoveCases, "rm");
  offer(Task::kRenameCase, "mv");
}

}  // namespace judge
