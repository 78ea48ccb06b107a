#include "tools/grade/flags.hpp"
#include "tools/shared/own_program.hpp"

namespace judge {

void register_grade(Registry& registry) {
  registry.commands.push_back({"grade", in_own_program<GradeFlags>, Section::kGrading,
                               "Grade the submissions of a class, and write feedback"});
}

}  // namespace judge
