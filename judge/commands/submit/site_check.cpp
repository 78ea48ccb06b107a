#include "commands/submit/site_check.hpp"

#include "source/includes.hpp"
#include "source/main_function.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

/// Where the compiler finds headers here that no compiler comes with.
std::vector<fs::path> local_include_folders(const Strings& flags) {
  std::vector<fs::path> folders{"/usr/local/include"};
  for (const std::string& flag : flags) {
    const size_t slash = flag.find('/');
    if (slash != std::string::npos &&
        contains(Strings{"", "-I", "-isystem", "-iquote", "-idirafter"}, flag.substr(0, slash))) {
      folders.emplace_back(flag.substr(slash));
    }
  }
  return folders;
}

/// The includes, as they are spelt, that the build takes from such folders. One in a branch that is
/// not compiled, as under `#ifdef LOCAL`, does not count.
std::map<std::string, fs::path> local_includes(Session& session,
                                               const toolchain::StagedSource& staged) {
  std::map<std::string, fs::path> found;
  for (const Include& include : includes_in(*staged.source.text)) {
    const std::string name = include.name();
    for (const fs::path& folder : local_include_folders(staged.flags)) {
      if (std::error_code unusable; !fs::is_regular_file(folder / name, unusable)) continue;
      const auto program = session.toolchain().build(session.runner(), staged).program;
      if (!program) return {};
      for (const fs::path& used : program->files->dependencies()) {
        if (std::error_code gone; fs::equivalent(used, folder / name, gone)) {
          found.emplace(include.spelling, used);
        }
      }
    }
  }
  return found;
}

/// The site's own driver must give way to whatever it takes as the model solution.
bool takes_whole_programs(Session& session, const Problem& problem) {
  const fs::path& model =
      problem.solving.hand_in.empty() ? problem.reference : problem.solving.hand_in;
  if (!problem.driver || model.empty()) return false;
  const toolchain::StagedSource staged = session.toolchain().stage(solution_source(problem, model));
  if (!staged.fault.empty() || !staged.script.empty()) return false;
  if (!staged.driver) return true;  // It is in a language that the driver does not serve.
  if (!find_main(staged.files.at(staged.units[0]))) return false;
  // That `main` may stand under an `#if`, so only a build can tell.
  toolchain::Source alone = staged.source;
  alone.driver.clear();
  return session.build(alone).program.has_value();
}

}  // namespace

toolchain::StagedSource stage_for_site(Session& session, const Problem& problem,
                                       const Bundle& bundle, const fs::path& file,
                                       const std::string& language) {
  toolchain::Source source = solution_source(problem, bundle.sources.front());
  // Once headers are put in, the compiler's line numbers are those of the bundle.
  if (is_bundle(bundle.text)) source.path = file;
  source.text = bundle.text;
  source.alone = true;
  source.language = language;
  toolchain::StagedSource staged = session.toolchain().stage(source);
  if (staged.only_functions && takes_whole_programs(session, problem))
    staged.only_functions = false;
  return staged;
}

Strings objections_to(Session& session, const Problem& problem,
                      const toolchain::StagedSource& staged) {
  Strings objections;
  if (const size_t size = staged.source.text->size();
      std::cmp_greater(size, problem.solving.source_limit)) {
    objections.push_back(
        fmt::format("the file has {} bytes, over the size limit of {} (limits.source_kib)", size,
                    format_size(problem.solving.source_limit)));
  }
  if (!staged.fault.empty()) return objections;
  if (staged.only_functions && !staged.driver && staged.script.empty()) {
    objections.push_back(fmt::format("the site takes only functions, for its driver {}",
                                     printable_line(staged.source.driver.filename().native())));
  }
  if (!staged.language->like_gcc) return objections;
  for (const auto& [spelling, header] : local_includes(session, staged)) {
    const std::string fact =
        printable_line(spelling + " is not in the file, but in " + header.native());
    if (spelling.starts_with('<')) {
      session.warn(fact + "; the site must have it too");
    } else {
      objections.push_back(fact + "; name its folder as \"library\" in config.json to bundle it");
    }
  }
  return objections;
}

}  // namespace judge
