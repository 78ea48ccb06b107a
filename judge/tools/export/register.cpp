#include "tools/export/flags.hpp"
#include "tools/shared/own_program.hpp"

namespace judge {

void register_export(Registry& registry) {
  registry.commands.push_back({"export", in_own_program<ExportFlags>, Section::kSetting,
                               "Save a problem as a Kattis package, or for students"});
}

}  // namespace judge
