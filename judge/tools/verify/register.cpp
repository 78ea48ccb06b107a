#include "harness/advice/advice.hpp"
#include "tools/shared/own_program.hpp"
#include "tools/verify/flags.hpp"

namespace judge {

void register_verify(Registry& registry) {
  registry.commands.push_back({"verify", in_own_program<VerifyFlags>, Section::kSetting,
                               "Check a problem's test cases and solutions"});
  offer(Task::kCheckProblem, "verify");
  offer(Task::kRepin, "verify --repin");
}

}  // namespace judge
