#include "harness/commands/submit/bundle.hpp"

#include "harness/cli/context.hpp"
#include "lib/source/declarations.hpp"

namespace judge {
namespace {

fs::path file_to_hand_in(const Target& target) {
  const Solving& solving = target.problem.solving;
  const bool takes_hand_in = target.named.empty() && solving.attempt.empty();
  return takes_hand_in && !solving.hand_in.empty() ? solving.hand_in
                                                   : target.solutions("submit").back();
}

/// Throws if the source imports a module of the user's own, which the site would not have.
void refuse_python_helpers(const toolchain::StagedSource& staged) {
  const fs::path& file = staged.source.path;
  for (const std::string& module : python_imports_in(staged.files.at(staged.units[0]))) {
    for (const std::string& name : {module + ".py", module + "/__init__.py"}) {
      if (name == file.filename() || staged.source.is_supplied(name)) continue;
      if (module.empty() || !fs::is_regular_file(file.parent_path() / name)) continue;
      throw Error(
          "{} imports {}, but a site takes only one file. Paste the code that you need from that "
          "module into {}",
          display_path(file), name, file.filename().native());
    }
  }
}

}  // namespace

Bundle bundle_solution(Session& session, const Target& target, const std::string& language) {
  toolchain::Source source = solution_source(target.problem, file_to_hand_in(target));
  source.language = language;
  const toolchain::StagedSource staged = session.toolchain().stage(source);
  Bundle bundled = bundle(staged);
  if (staged.language->is_python()) refuse_python_helpers(staged);
  return bundled;
}

}  // namespace judge
