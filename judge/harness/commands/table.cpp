// The commands of the harness. Each lives in a folder beside this file.

#include "harness/cli/registry.hpp"
#include "harness/view/json.hpp"

namespace judge {

CommandFunction run_command, add_command, submit_command, new_command, list_command, show_command;

void register_harness(Registry& registry) {
  using enum Section;
  registry.commands = {
      {"run", run_command, kMain, "Run a solution on the test cases, and show the verdict"},
      {"add", add_command, kMain, "Add a test case to a problem"},
      {"submit", submit_command, kMain, "Check a solution one last time, and submit it"},
      {"new", new_command, kHarness, "Create a problem"},
      {"list", list_command, kHarness, "List the problems, or the test cases of one problem"},
      {"show", show_command, kHarness, "Show a problem's statement, or one test case"},
  };
  registry.report_formats = {{kJsonFileFlag, "Save the results as JSON", to_json, Seal::kJsonKey}};
}

}  // namespace judge
