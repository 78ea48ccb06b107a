#include "harness/cli/target.hpp"

#include <algorithm>

#include "harness/advice/advice.hpp"
#include "harness/cli/cleaning.hpp"
#include "harness/cli/context.hpp"
#include "harness/workspace/bare_folder.hpp"
#include "harness/workspace/layouts.hpp"
#include "lib/source/declarations.hpp"
#include "lib/source/extensions.hpp"
#include "lib/support/invocation.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

Target target_in_tests(Session& session, const std::string& tests, const Strings& files) {
  const Notify warn = session.warner();
  const fs::path place = absolute_path(tests);
  Target target{.problem = {}, .places = {place}, .tests = open_case_folder(tests)};
  for (const std::string& file : files) target.named.push_back(find_solution({}, file));
  if (place.extension() == ".prob") {
    target.problem = read_prob_file(place, warn);
    target.problem.name = printable_line(target.problem.about.title);
  } else {
    target.problem = load_bare_folder(target.tests.path, warn, files.size() == 1 ? files[0] : "");
  }
  if (target.tests.unpacked) target.problem.name = printable_line(place.filename().native());
  target.problem.tests = tests;
  return target;
}

[[noreturn]] void ask_for_cases(const std::string& file, const std::string& flags) {
  const std::string in_workspace = Workspace::find()
                                       ? "\nIf it solves a problem of this workspace, type the "
                                         "problem's name before the file's name."
                                       : "";
  throw Error(
      "{} belongs to no problem, and has no test cases beside it.{}\nAdd a test case with: {}{}",
      file, in_workspace, judge_command("add", {file}),
      advice("\nOr run it on your own input with: ", Task::kRunByHand, {file}, flags));
}

Target target_of_file(Session& session, const std::string& typed, Cases cases,
                      const std::string& flags) {
  const fs::path file = find_solution({}, typed);
  Target target{.problem = {}, .named = {file}};
  std::optional<CasesBeside> found;
  // A file with a PROBLEM line is judged on that problem, whatever lies beside it.
  if (cases != Cases::kUnused && is_file(file) && problem_url_in(read_text(file)).empty()) {
    try {
      found = cases_beside(file, session.warner());
    } catch (const Error& error) {
      if (cases == Cases::kRequired) throw;
      session.warn(error.what());
    }
  }
  if (found) {
    session.tell(found->description);
    target.problem = std::move(found->problem);
    target.places = std::move(found->places);
  } else if (cases == Cases::kRequired) {
    ask_for_cases(typed, flags);
  }
  target.problem.name = printable_line(display_path(file));
  target.problem.solving.attempt = file;
  return target;
}

}  // namespace

std::vector<fs::path> Target::solutions(std::string_view command) const {
  if (!named.empty()) return named;
  if (!problem.usual_solution().empty()) return {problem.usual_solution()};
  throw Error("{} has no reference solution; say which file to use: {} FILE", problem.name,
              judge_command(command, {problem.name}));
}

Target load_target(Session& session, const std::string& problem, const Strings& files, Cases cases,
                   const std::string& tests, const std::string& flags) {
  Strings typed = files;
  std::erase(typed, "");
  if (!tests.empty()) {
    typed.insert(typed.begin(), problem);
    return target_in_tests(session, tests, typed);
  }
  if (typed.empty() && is_loose_file(problem)) {
    return target_of_file(session, problem, cases, flags);
  }
  const Workspace workspace = Workspace::require();
  const auto [name, solution] = name_problem(workspace, problem);
  Target target{load_problem(session, workspace, name)};
  if (!solution.empty()) target.named.push_back(solution);
  for (const std::string& file : typed) target.named.push_back(find_solution(target.problem, file));
  return target;
}

void warn_of_loose_cases(Session& session, const Target& target) {
  if (target.places.empty()) return;
  const Notify warn = session.warner();
  const fs::path& place = target.tests.unpacked ? target.tests.path : target.places[0];
  if (is_folder(place)) warn_of_foreign_files(place, target.problem, warn);
  tell_of_cleaning(target.problem, warn);
}

bool is_loose_file(const std::string& typed) {
  const std::optional<Workspace> workspace = Workspace::find();
  if (!workspace) return has_source_extension(typed) || (typed != "." && is_present(typed));
  return is_file(typed) &&
         std::ranges::none_of(workspace->problem_names(), [&](const std::string& name) {
           return name == typed ||
                  is_within(absolute_path(typed), workspace->solutions_folder(name));
         });
}

std::string command_on(std::string_view command, const Problem& problem, const std::string& file) {
  if (!problem.workspace.empty()) return judge_command(command, {problem.name, file});
  if (problem.tests.empty()) return judge_command(command, {file});
  return judge_command(fmt::format("{} --tests", command), {problem.tests, file});
}

std::string advice_to_keep(std::string_view lead, const Problem& problem,
                           const std::string& flags) {
  const std::string command = advice(lead, Task::kStoreFlags, {problem.name}, flags);
  return problem.workspace.empty() || command.empty() ? fmt::format("{}{}", lead, trim(flags))
                                                      : command;
}

fs::path find_solution(const Problem& problem, const std::string& typed) {
  fs::path path = absolute_path(typed);
  // Only a missing file is an error here. Any other fault of the file becomes its verdict.
  if (std::error_code ignored;
      fs::symlink_status(path, ignored).type() == fs::file_type::not_found) {
    Strings known;
    for (const Solution& solution : problem.claims.solutions) {
      known.push_back(solution.source.filename());
      if (known.back() == typed) return solution.source;
    }
    const toolchain::Settings settings = toolchain::load_settings();
    for (const fs::path& beside : list_folder(path.parent_path())) {
      if (settings.language_of(beside))
        known.push_back(fs::path(typed).replace_filename(beside.filename()));
    }
    throw Error("there is no file \"{}\"{}", printable_line(typed), suggestion(typed, known));
  }
  return path;
}

std::vector<fs::path> folders_of(const Target& target) {
  const Problem& problem = target.problem;
  if (problem.workspace.empty()) return {target.named.front().parent_path()};
  const Workspace workspace(problem.workspace);
  return {workspace.solutions_folder(problem.name), workspace.problem_folder(problem.name)};
}

fs::path find_by_stem(const Target& target, const std::string& stem, std::string_view flag) {
  const toolchain::Settings settings = toolchain::load_settings();
  Strings found;
  for (const fs::path& folder : folders_of(target)) {
    for (const fs::path& file : list_folder(folder)) {
      if (to_lower(file.stem().native()) == stem && settings.language_of(file)) {
        found.push_back(display_path(file));
      }
    }
  }
  if (found.size() > 1)
    throw Error("several files fit ({}); choose one with {} FILE", list_some(found), flag);
  return found.empty() ? fs::path() : absolute_path(found.front());
}

}  // namespace judge
