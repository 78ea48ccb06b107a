#include "tools/growth/flags.hpp"
#include "tools/shared/own_program.hpp"

namespace judge {

void register_growth(Registry& registry) {
  registry.commands.push_back({"growth", in_own_program<GrowthFlags>, Section::kSolving,
                               "Measure a solution's time and memory complexity"});
}

}  // namespace judge
