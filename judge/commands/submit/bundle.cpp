#include "commands/submit/bundle.hpp"

#include "cli/context.hpp"

namespace judge {
namespace {

fs::path default_hand_in(const Problem& problem, const std::string& typed_problem) {
  if (fs::path named = name_problem(Workspace::require(), typed_problem).solution; !named.empty())
    return named;
  if (!problem.solving.attempt.empty()) return problem.solving.attempt;
  const fs::path& file =
      problem.solving.hand_in.empty() ? problem.reference : problem.solving.hand_in;
  if (!fs::exists(file)) throw Error("{} has no reference solution; name a file", problem.name);
  return file;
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

Bundle bundle_solution(Session& session, const Problem& problem, const std::string& typed_problem,
                       const std::string& typed_file) {
  const fs::path file = typed_file.empty() ? default_hand_in(problem, typed_problem)
                                           : find_solution(problem, typed_file);
  Bundle bundled = bundle(session.toolchain().stage(solution_source(problem, file)));
  for (const std::string& warning : bundled.warnings) session.warn(warning);
  return bundled;
}

int bundle_command(CommandLine& line, Console& console) {
  line.examples({"judge bundle cards my.cpp -o hand-in.cpp"});
  std::string name, file, output;
  bool force = false;
  line.required("PROBLEM", name, "The problem");
  line.optional("FILE", file, "The solution (default: your attempt, else the model solution)");
  line.option("-o,--output", "OUT", output, "Write the bundle here, not to stdout");
  line.flag("--force", force, "Replace OUT even if it is no earlier bundle");
  line.parse();

  Session session({}, toolchain::load_settings(), listeners_on(console));  // It runs nothing.
  const Bundle bundled = bundle_solution(session, load_problem(session, name), name, file);
  if (output.empty() || output == "-") {
    console.print(bundled.text);
  } else {
    save_bundle(bundled, output, force ? Existing::kReplace : Existing::kRefuse);
  }
  return 0;
}

}  // namespace judge
