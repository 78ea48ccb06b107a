#include "harness/commands/submit/bundle.hpp"
#include "harness/cli/context.hpp"
#include "lib/edit/output_file.hpp"

namespace judge {
namespace {

/// Even `force` does not replace a file that the bundle was made from.
void save_bundle(const Bundle& bundle, const fs::path& target, bool force) {
  const std::string name = display_path(target);
  if (fs::is_directory(target))
    throw Error("{} is a folder. Give the name of a file to write", name);
  if (fs::is_regular_file(target)) {
    for (const fs::path& source : bundle.sources) {
      if (fs::equivalent(source, target))
        throw Error("{} is one of the files that go into this bundle. Choose another name", name);
    }
    if (!is_stream(target) && read_file(target) == bundle.text) return;
  }
  try {
    write_output(kBundleKind, target, bundle.text, force);
  } catch (const SystemError&) {
    throw;
  } catch (const Error& refusal) {
    throw Error("{}. To replace it anyway, add --force", refusal.what());
  }
}

}  // namespace

int bundle_command(CommandLine& line, Console& console) {
  line.examples({"judge bundle main.cpp", "judge bundle cards my.cpp -o hand-in.cpp"});
  std::string name, file, output;
  bool force = false;
  line.required("PROBLEM", name, "The problem's name, or a source file");
  line.optional("FILE", file,
                "The solution's file (default: your own solution, or else the model solution)");
  line.option("-o,--output", "OUT", output, "Write the result to the file OUT (default: print it)");
  line.flag("--force", force, "Replace OUT even if it may hold your own work");
  line.parse();

  Session session({}, toolchain::load_settings(), listeners_on(console));  // It runs nothing.
  const Bundle bundled =
      bundle_solution(session, load_target(session, name, {file}, Cases::kUnused));
  for (const std::string& warning : bundled.warnings) session.warn(warning);
  if (output.empty() || output == "-") {
    console.print(bundled.text);
  } else {
    save_bundle(bundled, output, force);
  }
  return 0;
}

}  // namespace judge
