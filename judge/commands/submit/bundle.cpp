#include "commands/submit/bundle.hpp"

#include "cli/context.hpp"
#include "source/declarations.hpp"

namespace judge {
namespace {

fs::path file_to_hand_in(const Target& target) {
  const Solving& solving = target.problem.solving;
  const bool takes_hand_in = target.named.empty() && solving.attempt.empty();
  return takes_hand_in && !solving.hand_in.empty() ? solving.hand_in
                                                   : target.solutions("submit").back();
}

/// The site would find no such module.
void refuse_python_helpers(const toolchain::StagedSource& staged) {
  const fs::path& file = staged.source.path;
  for (const std::string& module : python_imports_in(staged.files.at(staged.units[0]))) {
    for (const std::string& name : {module + ".py", module + "/__init__.py"}) {
      if (name == file.filename() || staged.source.is_supplied(name)) continue;
      if (module.empty() || !fs::is_regular_file(file.parent_path() / name)) continue;
      throw Error(
          "{} imports {}, but a site takes one file, and only C and C++ can be bundled; paste what "
          "you need of it into {}",
          display_path(file), name, file.filename().native());
    }
  }
}

/// It replaces an earlier bundle, any other file only if `existing` says so, and never a file that
/// the bundle was made from.
void save_bundle(const Bundle& bundle, const fs::path& target, Existing existing) {
  const std::string name = display_path(target);
  if (fs::is_directory(target)) throw Error("{} is a folder; name a file to write", name);
  if (fs::is_regular_file(target)) {
    for (const fs::path& source : bundle.sources) {
      if (fs::equivalent(source, target)) throw Error("{} is a source of this bundle", name);
    }
    if (existing == Existing::kRefuse) {
      const std::string old = read_file(target);
      if (!old.empty() && old != bundle.text && !is_bundle(old)) {
        throw Error("{} already exists; --force replaces it", name);
      }
    }
  }
  write_file(target, bundle.text, Existing::kReplace);
}

}  // namespace

Bundle bundle_solution(Session& session, const Target& target, const std::string& language) {
  toolchain::Source source = solution_source(target.problem, file_to_hand_in(target));
  source.language = language;
  const toolchain::StagedSource staged = session.toolchain().stage(source);
  Bundle bundled = bundle(staged);
  if (staged.language->is_python()) refuse_python_helpers(staged);
  for (const std::string& warning : bundled.warnings) session.warn(warning);
  return bundled;
}

int bundle_command(CommandLine& line, Console& console) {
  line.examples({"judge bundle main.cpp", "judge bundle cards my.cpp -o hand-in.cpp"});
  std::string name, file, output;
  bool force = false;
  line.required("PROBLEM", name, "The problem; or just a FILE");
  line.optional("FILE", file, "The solution (default: your attempt, else the model solution)");
  line.option("-o,--output", "OUT", output, "Write the bundle here, not to stdout");
  line.flag("--force", force, "Replace OUT even if it is no earlier bundle");
  line.parse();

  Session session({}, toolchain::load_settings(), listeners_on(console));  // It runs nothing.
  const Bundle bundled = bundle_solution(session, load_target_or_file(session, name, {file}));
  if (output.empty() || output == "-") {
    console.print(bundled.text);
  } else {
    save_bundle(bundled, output, force ? Existing::kReplace : Existing::kRefuse);
  }
  return 0;
}

}  // namespace judge
