#include "harness/advice/advice.hpp"
#include "harness/cli/registry.hpp"

namespace judge {

CommandFunction doctor_command;

void register_doctor(Registry& registry) {
  registry.commands.push_back({"doctor", doctor_command, Section::kAnyone,
                               "Check this machine's sandbox, compilers and cache"});
  offer(Task::kCheckMachine, "doctor");
}

}  // namespace judge
