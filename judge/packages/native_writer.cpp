// Gives each file of a package its place in a workspace.

#include "packages/package.hpp"
#include "workspace/manifest.hpp"

namespace judge {
namespace {

/// A path in `folder` that nothing has yet. Java needs the file's own name, so a second file of
/// that name goes into a folder.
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
    write_file(workspace_.manifest(problem_.name),
               manifest_text(problem_, workspace_, Defaults::kState));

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
  std::map<fs::path, fs::path> programs_;  ///< Where each has been put.
};

}  // namespace

void write_native_problem(const Package& package, const Workspace& workspace,
                          const Notify& progress) {
  NativeWriter(package, workspace).write(progress);
}

}  // namespace judge
