#include "harness/cli/registry.hpp"

namespace judge {

CommandFunction bundle_command;

void register_bundle(Registry& registry) {
  registry.commands.push_back({"bundle", bundle_command, Section::kSolving,
                               "Join a solution and your own headers into one file"});
}

}  // namespace judge
