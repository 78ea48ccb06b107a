#include "tools/shared/packages/install.hpp"

#include "lib/edit/transaction.hpp"
#include "lib/support/error.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/temp_folder.hpp"
#include "tools/shared/packages/package_manifest.hpp"

namespace judge {
namespace {

/// Returns an unused path in `folder` for the source. A Java file cannot be renamed, so a second
/// one with the same name goes into a subfolder.
fs::path free_place(const fs::path& folder, const fs::path& source) {
  const auto place_of = [&](const std::string& stem) {
    const bool needs_folder = source.extension() == ".java" && stem != source.stem();
    return needs_folder ? folder / stem / source.filename()
                        : folder / (stem + source.extension().native());
  };
  return place_of(free_name(source.stem(),
                            [&](const std::string& stem) { return fs::exists(place_of(stem)); }));
}

void write_data(const Data& data, const fs::path& path) {
  if (data.file.empty()) return write_file(path, data.text);
  copy_tree(data.file, path);
}

/// Copies a package's files to their places in a workspace.
class NativeWriter {
 public:
  NativeWriter(const Package& package, const Workspace& workspace)
      : package_(package),
        problem_(package.problem),
        workspace_(workspace),
        folder_(workspace.problem_folder(problem_.name)) {}

  void write(const Notify& progress) {
    place_programs();
    for (size_t done = 0; Case & test : problem_.cases) {
      check_case_name(test.name);
      progress(fmt::format("[{}/{}] copying {}", ++done, problem_.cases.size(), test.name));
      place_case(test);
    }
    place_solutions();
    write_file(workspace_.manifest(problem_.name), package_manifest(problem_, workspace_));

    if (const fs::path& statement = problem_.about.statement; !statement.empty()) {
      copy_tree(statement, (folder_ / "statement").replace_extension(statement.extension()));
    }
    for (const auto& [place, file] : package_.extras) {
      if (!fs::exists(folder_ / place)) copy_tree(file, folder_ / place);
    }
  }

 private:
  /// Copies the program, if there is one, and makes `source` the copy's path.
  void place_program(fs::path& source, const fs::path& subfolder) {
    if (source.empty()) return;
    fs::path& place = programs_[source];
    if (!package_.programs_tree.empty()) {
      place = folder_ / source.lexically_relative(package_.programs_tree);
    } else if (place.empty()) {
      place = free_place(folder_ / subfolder, source);
      copy_tree(source, place);
    }
    source = place;
  }

  void place_programs() {
    if (!package_.programs_tree.empty()) copy_tree(package_.programs_tree, folder_);
    place_program(problem_.checker.source, "checker");
    if (problem_.interactor) place_program(problem_.interactor->source, "interactor");
    for (Validator& validator : problem_.validators) place_program(validator.source, "validators");
    if (problem_.validators.empty()) problem_.claims.partial_validation = false;
    for (auto& [name, source] : problem_.generators) place_program(source, "generators");
    if (!problem_.driver) return;
    place_program(problem_.driver->source, "driver");
    for (fs::path& header : problem_.driver->headers) place_program(header, "driver");
  }

  void place_case(Case& test) {
    if (test.checker) place_program(test.checker->source, "checker");
    if (test.generate) return;
    const std::string stem = workspace_.testdata_folder(problem_.name) / test.name;
    write_data(test.input, stem + ".in");
    if (test.answer) write_data(*test.answer, stem + ".out");
  }

  fs::path place_solution(const fs::path& source, const fs::path& folder) const {
    const fs::path& tree = package_.solutions_tree;
    if (!tree.empty()) return folder / source.lexically_relative(tree);
    // A main.cpp would be taken for the reference, by the judge or by a reader.
    const bool misleads =
        source != package_.problem.usual_solution() && source.filename() == "main.cpp";
    fs::path place = free_place(folder, misleads ? "other.cpp" : source);
    copy_tree(source, place);
    return place;
  }

  void place_solutions() {
    const fs::path folder = workspace_.solutions_folder(problem_.name);
    if (!package_.solutions_tree.empty()) copy_tree(package_.solutions_tree, folder);
    fs::path& attempt = problem_.solving.attempt;
    if (!attempt.empty()) attempt = place_solution(attempt, folder);
    problem_.reference.clear();
    for (Solution& solution : problem_.claims.solutions) {
      const bool is_reference = solution.source == package_.problem.reference;
      solution.source = place_solution(solution.source, folder);
      if (is_reference) problem_.reference = solution.source;
    }
  }

  const Package& package_;
  Problem problem_;  ///< Its paths move from the package to the workspace.
  const Workspace& workspace_;
  fs::path folder_;
  std::map<fs::path, fs::path> programs_;  ///< Maps each program to its copy.
};

}  // namespace

void write_native_problem(const Package& package, const Workspace& workspace,
                          const Notify& progress) {
  NativeWriter(package, workspace).write(progress);
}

void check_name_is_free(const Workspace& workspace, const std::string& name) {
  check_problem_name(name);
  if (workspace.has_files_of(name)) {
    throw Error("a problem called \"{}\" already has files here; choose another name with --name",
                name);
  }
}

void install_package(const Package& package, const Workspace& workspace, const Notify& progress) {
  const std::string& name = package.problem.name;
  check_name_is_free(workspace, name);
  const TempFolder draft_folder(workspace.root());
  const Workspace draft(draft_folder.path() / "workspace");  // It needs a lock of its own.
  write_native_problem(package, draft, progress);
  draft.load(name, {});  // This throws if the new manifest is invalid.

  throw_if_interrupted();
  Transaction moves(workspace.root());
  const auto from = draft.folders(name), to = workspace.folders(name);
  for (size_t i = 0; i < from.size(); ++i) {
    if (fs::exists(from[i])) moves.move_in(from[i], to[i]);
  }
  moves.commit();
}

void print_arrival(const Package& package, const Workspace& workspace, Console& console) {
  const Problem& problem = package.problem;
  Strings parts{count_of(problem.cases.size(), "case")};
  if (!problem.groups.empty()) parts.push_back(count_of(problem.groups.size(), "subtask"));
  if (problem.solving.attempt.empty())
    parts.push_back(count_of(problem.claims.solutions.size(), "solution"));
  parts.push_back(format_time(problem.limits.time));
  parts.push_back(format_size(problem.limits.memory));
  console.print(fmt::format("{} {} from a {}: {}\n  in {}\n",
                            console.paint(Style::kGreen, "imported"), problem.name,
                            printable_line(package.format), join(parts, ", "),
                            printable_line(display_path(workspace.problem_folder(problem.name)))));
  if (!problem.solving.attempt.empty()) {
    const fs::path file =
        workspace.solutions_folder(problem.name) / problem.solving.attempt.filename();
    console.print(fmt::format("  write your solution in {}\n", printable_line(display_path(file))));
  }
  for (const auto& [fact, lead, task, flags] : package.advice) {
    const std::string command = advice("    ", task, {problem.name}, flags + "\n");
    print_notes({command.empty() ? fact : fmt::format("{}; {}:", fact, lead)}, console);
    console.print(command);
  }
}

void print_notes(const Strings& notes, Console& console) {
  for (const std::string& note : notes) {
    console.print(
        fmt::format("  {} {}\n", console.paint(Style::kYellow, "note:"), printable_line(note)));
  }
}

}  // namespace judge
