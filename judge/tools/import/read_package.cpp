#include <algorithm>
#include <set>

#include "harness/workspace/bare_folder.hpp"
#include "harness/workspace/foreign_files.hpp"
#include "lib/support/error.hpp"
#include "lib/support/invocation.hpp"
#include "tools/import/readers.hpp"

namespace judge {
namespace {

struct Format {
  Strings marker_files;  ///< A folder that holds one of these is such a package.
  Package (*read)(PackageFolder&);
  Strings data_folders;  ///< Where its cases are, if they are stored.
};

/// Returns null if the folder is not a package.
const Format* format_of(const fs::path& folder) {
  static const std::vector<Format> formats{
      {{"problem.xml"}, read_polygon, {"tests"}},
      {{"problem.yaml", "domjudge-problem.ini", "data/secret", "data/sample"},
       read_kattis,
       {"data/sample", "data/secret"}},
      {{"info.toml"}, read_library_checker, {"in", "out"}},
      {{"task.yaml"}, read_cms, {"input", "output"}}};
  for (const Format& format : formats) {
    for (const std::string& mark : format.marker_files) {
      if (std::error_code absent; fs::exists(folder / mark, absent)) return &format;
    }
  }
  return nullptr;
}

/// Archives often wrap their content in one folder.
fs::path unwrapped(fs::path folder) {
  for (;;) {
    const std::vector<fs::path> entries = list_folder(folder);
    if (entries.size() != 1 || format_of(folder) ||
        !fs::is_directory(fs::symlink_status(entries[0]))) {
      return folder;
    }
    folder = entries[0];
  }
}

/// Throws if there are packages one level down, as in a contest, or two, as in Library Checker.
void refuse_collection(const PackageFolder& folder, bool is_unpacked) {
  Strings packages;
  std::set<std::string> patterns;
  for (const fs::path& entry : list_folder(folder.root())) {
    if (!fs::is_directory(entry)) continue;
    for (const fs::path& inner : format_of(entry) ? std::vector{entry} : list_folder(entry)) {
      const Format* const format = format_of(inner);
      if (!format) continue;
      packages.push_back(folder.name_of(inner));
      const bool has_settings = fs::exists(inner / format->marker_files[0]);
      const std::string pattern = inner == entry ? "/*/" : "/*/*/";
      patterns.insert(has_settings ? as_argument(display_path(folder.root())) + pattern +
                                         format->marker_files[0]
                                   : as_argument(display_path(inner)));
    }
  }
  if (packages.empty()) return;
  throw Error("it contains the packages {}; {}", list_some(packages, 5),
              is_unpacked ? "unpack it, and import the packages that you want"
                          : "import the packages that you want, or import all with: " +
                                judge_command("import") + " " +
                                join({patterns.begin(), patterns.end()}, " "));
}

/// A package may be named by its settings file, so that a shell's pattern can pick out packages.
fs::path package_of(const fs::path& source) {
  const fs::path folder = absolute_path(source).parent_path();
  const Format* const format = format_of(folder);
  return format && contains(format->marker_files, source.filename()) ? folder : source;
}

/// Makes a folder of links to the package's stored cases, without its other files.
fs::path data_view(PackageFolder& folder, const Format& format) {
  fs::path view = folder.new_folder("cases");
  for (const fs::path name : format.data_folders) {
    if (!fs::is_directory(folder.root() / name)) continue;
    folder.check(folder.root() / name);
    fs::create_directory_symlink(folder.root() / name, view / name.filename());
  }
  return view;
}

/// Cases are named by their path from `top`.
Package read_pairs(const PackageFolder& folder, const fs::path& top) {
  Package package{.format = "folder of cases", .problem = {}};
  package.problem = load_bare_folder(top, [&](const std::string& text) { package.note(text); });
  if (package.problem.cases.empty()) throw Error("it has no pairs of files such as 1.in and 1.out");
  for (const char* name : {"statement.md", "README.md", "statement.txt", "statement.tex"}) {
    if (package.problem.about.statement.empty() && fs::exists(folder.root() / name)) {
      package.problem.about.statement = folder.root() / name;
    }
  }
  package.problem.name.clear();
  return package;
}

bool has_pairs(PackageFolder& folder, const Format& format) {
  try {
    read_pairs(folder, data_view(folder, format));
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

/// Refuses a folder with a checker or another judge's settings, unless `pairs_only` is set.
void account_for_foreign_files(Package& package, const fs::path& root, bool pairs_only) {
  Strings found;
  for (const ForeignFile& file : foreign_files(root)) {
    found.push_back(fmt::format("{} ({})", file.path.native(), file.description));
  }
  if (found.empty()) return;
  if (pairs_only) return package.note("left out: " + list_some(found, 5));
  throw Error(
      "these files seem to affect the verdicts, but they cannot be imported: {}\nto import only "
      "the inputs and expected outputs, add --pairs-only",
      list_some(found, 5));
}

Package read_folder(PackageFolder& folder, const fs::path& top, const ReadOptions& options) {
  const bool pairs_only = options.pairs_only;
  const Format* const format = format_of(folder.root());
  if (!format) refuse_collection(folder, is_within(top, fs::canonical(options.scratch)));
  if (!format || pairs_only) {
    Package package = read_pairs(folder, format ? data_view(folder, *format) : top);
    account_for_foreign_files(package, folder.root(), pairs_only);
    package.note(
        pairs_only ? "only the test cases were imported, so the default limits and checker are used"
                   : "a folder of test cases has no limits, so the default limits are used");
    return package;
  }
  try {
    return format->read(folder);
  } catch (const std::runtime_error& error) {
    if (!has_pairs(folder, *format)) throw;
    throw Error("{}\nto import only the inputs and expected outputs, add --pairs-only",
                error.what());
  }
}

/// Throws if a reader has named a file outside the package, or if the files are too large.
void check_files(const Package& package, const PackageFolder& folder) {
  Bytes total = 0;
  const auto check = [&](const fs::path& path) {
    if (!path.empty()) total += folder.check(path);
    if (total > kMaxPackageSize) {
      throw Error("its files exceed the limit of {}", format_size(kMaxPackageSize));
    }
  };
  const Problem& problem = package.problem;
  check(problem.about.statement);
  check(problem.checker.source);
  if (problem.interactor) check(problem.interactor->source);
  for (const Validator& validator : problem.validators) check(validator.source);
  for (const Solution& solution : problem.claims.solutions) check(solution.source);
  for (const auto& [place, file] : package.extras) check(file);
  for (const Case& test : problem.cases) {
    check(test.input.file);
    if (test.answer) check(test.answer->file);
  }
}

Package read_any(const fs::path& source, const ReadOptions& options) {
  fs::path top = source;
  const bool is_archive = !fs::is_directory(source);
  if (is_archive) {
    if (FileSource content(source); source.extension() != ".zip" && read_all(content, 2) != "PK") {
      throw Error(
          "this kind of file is not known. You can import:\n  a folder or zip with a Kattis, "
          "DOMjudge, Polygon, Library Checker or CMS problem\n  a folder or zip with pairs of "
          "files such as 1.in and 1.out\n  a .json file of Competitive Companion, or a .prob file "
          "of cph");
    }
    top = options.scratch / "unpacked";
    fs::create_directory(top);
    unpack_zip(source, top, options.progress);
  }
  top = fs::canonical(top);
  options.progress("reading " + source.native());
  PackageFolder folder(unwrapped(top), options.scratch, options.extensions);
  Package package = read_folder(folder, is_archive ? folder.root() : top, options);
  check_files(package, folder);
  std::string& name = package.problem.name;
  if (name.empty() && folder.root() != top && format_of(folder.root())) {
    name = folder.root().filename();
  }
  if (name.empty()) name = is_archive ? source.stem() : absolute_path(source).filename();
  if (file_name_fault(name)) name = slug_of(name);
  return package;
}

}  // namespace

Package read_package(const fs::path& source, const ReadOptions& options) {
  try {
    if (std::error_code absent; !fs::exists(source, absent)) throw Error("no such file or folder");
    const std::string extension = lower_extension(source);
    if ((extension != ".json" && extension != ".prob") || fs::is_directory(source)) {
      return read_any(package_of(source), options);
    }
    return read_companion(JsonValue::load(source, kMaxSettingsSize));
  } catch (const std::runtime_error& error) {
    throw Error("cannot import {}: {}", source.native(), error.what());
  }
}

}  // namespace judge
