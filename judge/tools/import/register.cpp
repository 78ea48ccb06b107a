#include "harness/advice/advice.hpp"
#include "lib/sandbox/sandbox.hpp"
#include "lib/support/error.hpp"
#include "tools/import/flags.hpp"
#include "tools/shared/own_program.hpp"

namespace judge {
namespace {

/// `judge` is linked without libzip, so it has this tool's own program unpack a zip of cases.
void unpack_with_own_program(const fs::path& zip, const fs::path& folder) {
  const fs::path program = own_program("import", "reading a zip");
  if (sandbox::run_attached({program, "import", "--unpack-into", folder, zip}) != 0) {
    throw Error("no case was read from {}", display_path(zip));
  }
}

}  // namespace

void register_import(Registry& registry) {
  registry.commands.push_back({"import", in_own_program<ImportFlags>, Section::kSetting,
                               "Import a Kattis, Polygon, Library Checker or CMS problem"});
  registry.unpack_zip = unpack_with_own_program;
  offer(Task::kImportPackage, "import");
}

}  // namespace judge
