#include "harness/advice/advice.hpp"
#include "tools/shared/own_program.hpp"
#include "tools/stress/flags.hpp"

namespace judge {

void register_stress(Registry& registry) {
  registry.commands.push_back({"stress", in_own_program<StressFlags>, Section::kSolving,
                               "Find a small input on which a solution fails"});
  offer(Task::kFindFailingInput, "stress");
}

}  // namespace judge
