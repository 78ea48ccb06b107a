// Lays a source's files out as the compiler will see them, and chooses the compiler and its flags.

#include <algorithm>
#include <climits>

#include "lib/source/java_names.hpp"
#include "lib/source/main_function.hpp"
#include "lib/support/printable.hpp"
#include "lib/toolchain/resources.hpp"
#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

/// Compilers tell the language by the file extension, and javac wants the public class's name.
fs::path staged_unit_name(StagedSource& staged, fs::path path, const std::string& text) {
  const Strings& extensions = staged.language->extensions;
  if (!contains(extensions, path.extension())) {
    path.replace_extension(lower_extension(path));
  }
  if (!staged.source.language.empty() && !staged.source.is_folder() && !extensions.empty()) {
    path.replace_extension(extensions.front());
  }
  if (path.extension() != ".java") return path;
  const JavaNames names = java_names(text, path.stem());
  if (names.main_class.size() > PATH_MAX) throw Error("the name of its main class is too long");
  if (staged.main_class.empty()) staged.main_class = names.main_class;
  return path.replace_filename(names.file_stem + ".java");
}

/// Puts the files in kSourceFolder, where they keep their places relative to each other.
void lay_out(StagedSource& staged, const MemoryFolder& folder) {
  // The paths of a folder in memory are relative, and may start with "../". They get a made-up
  // root.
  const auto rooted = [](const fs::path& path) { return ("/up/up/" / path).lexically_normal(); };
  std::map<fs::path, std::string> texts;
  for (const auto& [path, text] : folder.files) texts.emplace(rooted(path), text);
  for (const auto& [missing, real] : folder.forwards) {
    const fs::path relative = rooted(real).lexically_relative(rooted(missing).parent_path());
    texts.emplace(rooted(missing), fmt::format("#include \"{}\"\n", relative.native()));
  }

  fs::path origin = texts.begin()->first.parent_path();
  while (!is_within(texts.rbegin()->first, origin)) origin = origin.parent_path();
  for (const fs::path& library : staged.include_folders) {
    while (!is_within(library, origin)) origin = origin.parent_path();
  }
  if (!staged.source.in_memory) staged.origin = origin;
  const auto staged_path = [&](const fs::path& path) {
    return kSourceFolder / rooted(path).lexically_relative(origin);
  };
  for (fs::path& path : staged.include_folders) path = (staged_path(path) / "").lexically_normal();
  for (const fs::path& path : folder.include_folders) {
    append(staged.flags, {"-idirafter", staged_path(path)});
  }
  for (const fs::path& unit : folder.units) {
    std::string text = std::move(texts.extract(rooted(unit)).mapped());
    const fs::path name = staged_unit_name(staged, staged_path(unit), text);
    if (staged.files.emplace(name, std::move(text)).second) staged.units.push_back(name);
  }
  for (auto& [header, text] : texts) staged.files[staged_path(header)] = std::move(text);
  if (staged.main_class.empty()) staged.main_class = "Main";
}

/// Fills kSuppliedFolder. A Python solution keeps its own name, so that tracebacks show that. Its
/// driver imports a small module called `solution`, which runs it.
void add_supplied_files(StagedSource& staged, bool has_python_driver) {
  const Source& source = staged.source;
  const fs::path folder = kSuppliedFolder, module = folder / "solution.py";
  const auto names_kit = [](const auto& file) { return mentions(file.second, "testkit.h"); };
  if (staged.language->like_gcc) {
    if (std::ranges::any_of(staged.files, names_kit)) {
      staged.files[folder / "testkit.h"] = embedded::testkit_h;
    }
    for (const auto& [name, text] : source.extra_units) {
      staged.files[staged.units.emplace_back(folder / name)] = text;
    }
  } else if (!has_python_driver) {
    return;
  }
  for (const fs::path& header : source.driver_headers) {
    staged.files[folder / header.filename()] = read_original(staged, header);
  }
  if (!has_python_driver) return;
  staged.script = folder / source.driver.filename();
  if (staged.script == module) staged.script.replace_filename("driver.py");
  staged.files[staged.units.emplace_back(staged.script)] = read_original(staged, source.driver);
  staged.files[module] = embedded::solution_py;
  staged.files[folder / "solution.path"] = staged.units[0];
}

/// `language` differs from `written_in` only when PyPy runs Python.
Strings flags_for(const Source& source, const Language& language, const Language& written_in) {
  Strings flags = language.flags;
  append(flags, language.local_flags);
  const std::string& standard = language.id == "c" ? source.c_standard : source.cpp_standard;
  if ((language.id == "c" || language.id == "cpp") && !standard.empty()) {
    // Older compilers know the newest standards only by their draft names; newer ones know both.
    const std::string draft = replace_all(replace_all(standard, "++23", "++2b"), "++26", "++2c");
    flags.push_back("-std=" + replace_all(draft, "23", "2x"));
  }
  auto own = source.flags.find(language.id);
  if (own == source.flags.end()) own = source.flags.find(written_in.id);
  if (own != source.flags.end()) append(flags, own->second);
  if (source.debug) append(flags, language.debug_flags);
  if (!language.like_gcc) return flags;

  // Programs from problem packages include their own headers as <name> too.
  if (source.is_folder()) append(flags, {"-idirafter", std::string(kSourceFolder)});
  for (const auto& [name, is_defined] : source.macros) {
    flags.push_back("-U" + name);
    if (is_defined) flags.push_back("-D" + name);
  }
  append(flags, source.extra_flags);
  return flags;
}

StagedSource stage_driver(Toolchain& toolchain, const Source& solution) {
  StagedSource driver = toolchain.stage({.path = solution.driver,
                                         .debug = solution.debug,
                                         .driver_headers = solution.driver_headers,
                                         .flags = solution.flags,
                                         .cpp_standard = solution.cpp_standard,
                                         .c_standard = solution.c_standard,
                                         .macros = solution.macros,
                                         .extra_flags = solution.extra_flags});
  if (solution.debug && driver.fault.empty()) {
    // The driver and the solution may both be called main.c, so stack traces get the full path.
    const std::string path = replace_all(printable_line(solution.driver.native()), "\\", "\\\\");
    driver.files.at(driver.units[0])
        .insert(0, "#line 1 \"" + replace_all(path, "\"", "\\\"") + "\"\n");
  }
  return driver;
}

}  // namespace

StagedSource Toolchain::stage(const Source& source) {
  if (!source.language.empty() && !settings_.language_with_id(source.language)) {
    Strings ids;
    for (const Language& language : settings_.languages) ids.push_back(language.id);
    throw Error("no language has the id \"{}\". The ids are {}", printable_line(source.language),
                join(ids, ", "));
  }
  const Language* const driver_language = settings_.language_of(source.driver);
  if (!source.driver.empty() && !(driver_language && driver_language->can_drive())) {
    throw Error("the driver {} cannot be used: a driver must be a C, C++ or Python file",
                display_path(source.driver));
  }
  StagedSource staged{.source = source, .originals = {source.path}};
  const auto is_driven = [&] {
    return driver_language && driver_language->drives(*staged.language);
  };
  try {
    lay_out(staged, read_source(staged, settings_));
    add_supplied_files(staged, is_driven() && staged.language->is_python());
  } catch (const std::runtime_error& error) {
    staged.fault = excerpt(error.what(), 1, 600);
    return staged;
  }
  const Language& written_in = *staged.language;
  const Language* const pypy = settings_.language_with_id("pypy");
  if (written_in.id == "python" && source.prefer_pypy && source.language.empty() &&
      compiler_of(*pypy)) {
    staged.language = pypy;
  }
  staged.compiler = compiler_of(*staged.language);
  const Strings flags = flags_for(source, *staged.language, written_in);
  staged.flags.insert(staged.flags.begin(), flags.begin(), flags.end());
  if (driver_language && source.alone) {
    staged.only_functions =
        std::ranges::none_of(stage({.path = source.driver, .alone = true}).files,
                             [](const auto& file) { return has_weak_main(file.second); });
  }
  if (is_driven() && staged.language->like_gcc) {
    staged.driver = std::make_shared<StagedSource>(stage_driver(*this, source));
    staged.fault = staged.driver->fault;
  }
  return staged;
}

std::optional<std::string> StagedSource::missing_compiler() const {
  if (!fault.empty()) return std::nullopt;
  if (compiler) return driver ? driver->missing_compiler() : std::nullopt;
  return fmt::format("{} needs {}, which is not installed", language->name, language->tools[0]);
}

fs::path StagedSource::included_by(const fs::path& file, std::string_view spelling) const {
  if (spelling.size() < 3 || (spelling[0] != '"' && spelling[0] != '<')) return {};
  const std::string_view name = spelling.substr(1, spelling.size() - 2);
  if (source.is_supplied(name)) return {};
  std::vector<fs::path> folders = include_folders;
  if (spelling[0] == '"') folders.insert(folders.begin(), file.parent_path());
  for (const fs::path& folder : folders) {
    if (fs::path path = (folder / name).lexically_normal(); files.contains(path)) return path;
  }
  return {};
}

Hasher& StagedSource::add_to(Hasher& hash) const {
  for (const auto& [name, text] : files) {
    if (name.native().starts_with(kSourceFolder)) hash.add(text);
  }
  return hash;
}

}  // namespace judge::toolchain
