// Builds a staged source, or takes its build from the cache.

#include "lib/toolchain/toolchain.hpp"

#include <algorithm>

#include "lib/support/printable.hpp"
#include "lib/toolchain/precompiled_header.hpp"
#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

/// A hash of all that the build depends on, except the system's files. The entry lists those.
std::string cache_key(const StagedSource& staged, sandbox::Layers layers) {
  Hasher key = compiler_key(staged, layers);
  key.add(staged.source.debug ? "debug" : "").add(staged.only_functions ? "only functions" : "");
  key.add(staged.source.is_short_lived ? "short-lived" : "");
  key.add(staged.source.hides_warnings ? "no warnings" : "");
  const Language& language = *staged.language;
  for (const Strings* words : {&language.compile, &language.run, &language.environment}) {
    key.add(join(*words, std::string(1, '\0')));
  }
  for (const fs::path& folder : staged.include_folders) key.add(folder.native());
  for (const auto& [name, text] : staged.files) key.add(name.native()).add(text);
  return key.add(staged.driver ? cache_key(*staged.driver, layers) : "").hex();
}

/// Runs the `compile` command of the language table.
bool compile_by_table(Compilation& compilation, const StagedSource& staged) {
  const Language& language = *staged.language;
  const bool is_script = mentions(join(language.run, " "), "{source");
  compilation.messages = python_encoding_error(staged);
  if (!compilation.messages.empty()) return false;
  if (is_script) compilation.outputs = staged.files;
  if (language.compile.empty() || (is_script && staged.source.is_short_lived)) return true;
  compilation.put(staged.files);
  return compilation.run(filled_in(language.compile, staged, "", "out"), language.environment);
}

/// The new flags come last, so they override the others.
StagedSource with_flags(StagedSource staged, const Strings& flags) {
  append(staged.flags, flags);
  if (staged.driver) {
    staged.driver = std::make_shared<StagedSource>(with_flags(*staged.driver, flags));
  }
  return staged;
}

bool problem_has_flag(const StagedSource& staged, std::string_view start) {
  const auto own = staged.source.flags.find(staged.language->id);
  return own != staged.source.flags.end() &&
         std::ranges::any_of(own->second, [&](auto& flag) { return flag.starts_with(start); });
}

}  // namespace

Toolchain::Toolchain(Settings settings, const Notify& warn, const Notify& announce)
    : settings_(std::move(settings)),
      cache_(settings_.cache_bound, warn),
      headers_(std::make_unique<PrecompiledHeaders>(cache_, settings_.compile_limits, announce)) {
  for (const fs::path& folder : settings_.library) {
    if (is_folder(folder)) continue;
    warn(fmt::format("warning: \"library\" in config.json names {}, which is not a folder",
                     printable_line(folder.native())));
  }
}

Toolchain::~Toolchain() = default;

const Compiler* Toolchain::compiler_of(const Language& language) {
  const auto& compiler = compilers_.get(
      language.id, [&] { return find_compiler(language, settings_.compile_limits.idle); });
  return compiler ? &*compiler : nullptr;
}

Build Toolchain::build(sandbox::Runner& runner, const StagedSource& staged) {
  Build build = build_once(runner, staged);
  if (build.program || !staged.fault.empty()) return build;
  if (error_places(build.messages).empty()) check_compiler(runner, staged);
  if (!staged.language->like_gcc) return build;

  const auto build_with = [&](const Strings& flags) {
    return build_once(runner, with_flags(staged, flags));
  };
  if (staged.source.debug) {
    // Some programs link only when they are optimised: C with a plain `inline` function, or C++
    // with a reference to a constant that is only declared. The sanitizer's checks of references
    // would keep that reference alive, so they are turned off.
    if (staged.language->id == "c") {
      if (Build other = build_with({"-fgnu89-inline"}); other.program) return other;
    }
    Build other = build_with({"-O2", "-fno-sanitize=null,alignment,object-size"});
    if (other.program) return other;
  } else if (problem_has_flag(staged, "-Werror") && !problem_has_flag(staged, "-O") &&
             build_with({"-O0"}).program) {
    build.messages +=
        "hint: the file compiles without -O2, which the judge adds. To turn -O2 off, add \"-O0\" "
        "to \"flags\" in problem.json\n";
  }
  build.messages.insert(0, forgotten_include(runner, staged, build.messages));
  return build;
}

/// If the compiler fails even on an empty program, the fault is this machine's and not the
/// source's. The cache is not asked, since the compiler may have worked earlier.
void Toolchain::check_compiler(sandbox::Runner& runner, const StagedSource& staged) {
  const Language& language = *staged.language;
  if (language.empty_program.empty()) return;
  const StagedSource empty = stage({.path = "/empty" + staged.units[0].extension().native(),
                                    .text = language.empty_program,
                                    .debug = staged.source.debug,
                                    .cpp_standard = staged.source.cpp_standard,
                                    .c_standard = staged.source.c_standard,
                                    .language = language.id});
  const Build build = compile(runner, empty, cache_key(empty, runner.layers()));
  if (build.program) return;
  throw Error("{} cannot build even an empty program here\n{}", staged.compiler->path.native(),
              excerpt(with_user_paths(build.messages, ""), 6, 300));
}

/// An error message that names a header of the driver, if including it fixes the first error.
std::string Toolchain::forgotten_include(sandbox::Runner& runner, const StagedSource& staged,
                                         const std::string& messages) {
  const Strings errors = error_places(messages);
  for (const fs::path& header : staged.source.driver_headers) {
    const std::string name = header.filename();
    const auto names_it = [&](const auto& file) {
      return file.first.native().starts_with(kSourceFolder) && mentions(file.second, name);
    };
    if (errors.empty() || std::ranges::any_of(staged.files, names_it)) continue;
    StagedSource fixed = staged;
    append(fixed.flags, {"-include", std::string(kSuppliedFolder) + name});
    const std::string after = build_once(runner, fixed).messages;
    if (contains(error_places(after), errors[0]) || mentions(after, "redefinition")) continue;
    const std::string error = fmt::format(
        "{}:1: error: add the line #include \"{}\" at the top. That header declares names that "
        "your file uses",
        staged.units[0].native(), name);
    return with_user_paths(printable_line(error), staged.origin) + "\n";
  }
  return "";
}

Build Toolchain::build_once(sandbox::Runner& runner, const StagedSource& staged) {
  if (!staged.fault.empty()) return {.messages = staged.fault + "\n"};
  const std::string name = display_path(staged.source.path);
  if (const auto missing = staged.missing_compiler()) {
    throw Error("cannot build {}: {}", name, *missing);
  }
  const std::string key = cache_key(staged, runner.layers());
  try {
    const Cache::Entry entry = cache_.find(key);
    Build build =
        entry ? Build{program_of(staged, entry), entry->note()} : compile(runner, staged, key);
    build.messages += build_hints(staged, build.messages);
    if (const fs::path& unit = staged.units[0]; !staged.source.is_folder()) {
      // Staging may have renamed the file, as it does for Java's public class.
      const fs::path named = unit.parent_path() / staged.source.path.filename();
      build.messages =
          replace_all(build.messages, unit.native() + ":", printable_line(named.native()) + ":");
    }
    build.messages = with_user_paths(build.messages, staged.origin);
    return build;
  } catch (const sandbox::OversizedCommand& error) {
    return {.messages = excerpt(fmt::format("cannot build {}: {}", name, error.what()), 1, 900)};
  }
}

Build Toolchain::compile(sandbox::Runner& runner, const StagedSource& staged,
                         const std::string& key) {
  // A solution with its own `main` needs no driver, so the driver's errors are shown only if the
  // solution then fails to build.
  Cache::Entry driver;
  std::string driver_errors;
  if (staged.driver) {
    const std::string driver_key = hash_of("driver " + cache_key(*staged.driver, runner.layers()));
    Compilation compilation(runner, settings_.compile_limits, *staged.driver->compiler);
    driver = cache_.find(driver_key);
    if (!driver && compile_driver(compilation, *staged.driver)) {
      driver = compilation.store(cache_, driver_key);
    }
    if (!driver) driver_errors = with_user_paths(compilation.messages, staged.driver->origin);
  }

  const Cache::Entry header = headers_->offer(runner, staged);
  Compilation compilation(runner, settings_.compile_limits, *staged.compiler);
  if (staged.language->like_gcc ? compile_like_gcc(compilation, staged, header, driver)
                                : compile_by_table(compilation, staged)) {
    return {program_of(staged, compilation.store(cache_, key)), compilation.messages};
  }
  return {.messages = driver_errors + compilation.messages};
}

bool Toolchain::warm(sandbox::Runner& runner) {
  const StagedSource staged = stage({.path = "/main.cpp", .text = "#include <bits/stdc++.h>\n"});
  if (const auto missing = staged.missing_compiler()) throw Error("{}", *missing);
  return headers_->make(runner, staged) != nullptr;
}

}  // namespace judge::toolchain
