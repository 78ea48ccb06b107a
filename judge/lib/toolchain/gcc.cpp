#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

constexpr const char* kDriverArchive = "driver.a";

/// Returns the object files, or none after a compile error. The source's own flags come between
/// `flags` and `last_flags`. `header` is a precompiled header for the main unit, or null.
Strings compile_objects(Compilation& compilation, const StagedSource& staged, const Strings& flags,
                        const Strings& last_flags, const Cache::Entry& header) {
  use_system_headers(compilation);
  Strings objects;
  for (const fs::path& unit : staged.units) {
    Strings argv = gcc_command(staged, last_flags);
    argv.insert(argv.begin() + 1, flags.begin(), flags.end());
    append(argv, {"-iquote", "."});  // For `#include __FILE__`, which names the staged path.
    append(argv, {"-I", std::string(kSuppliedFolder)});
    for (const fs::path& folder : staged.include_folders) append(argv, {"-I", folder});
    if (header && objects.empty()) {
      compilation.allow_reading({header->files()});
      compilation.depend_on(header->dependencies());
      append(argv, {"-isystem", header->files()});
    }
    if (unit.native().starts_with(kSuppliedFolder)) {  // It is one of the `extra_units`.
      argv = {staged.compiler->path, "-x", "c", "-O2"};
    }
    append(argv, {"-pipe", "-MD", "-MF", "rules.d", "-c", unit, "-o",
                  objects.emplace_back(fmt::format("{}.o", objects.size()))});
    if (!compilation.run(argv)) return {};
  }
  return objects;
}

/// A program that is not a debug build is linked statically if possible, since it then starts
/// sooner. Only the system's own compiler does that. Another, such as conda's, may have a C++
/// library that was built for an older glibc, and threads do not work when that is linked
/// statically.
bool link_program(Compilation& compilation, const Strings& plain, const StagedSource& staged) {
  if (!staged.source.debug && sandbox::is_system_path(staged.compiler->real_path)) {
    Strings quick = plain;
    append(quick, {"-s", "-fno-use-linker-plugin"});
    if (!staged.source.is_short_lived) quick.emplace_back("-static");
    // lld and gold take half the default linker's time. Threads slow lld down on a small program.
    if (fs::exists("/usr/bin/ld.lld")) {
      append(quick, {"-fuse-ld=lld", "-Wl,--threads=1"});
    } else if (fs::exists("/usr/bin/ld.gold")) {
      quick.emplace_back("-fuse-ld=gold");
    }
    std::string messages = compilation.messages;
    const bool linked = compilation.run(quick);
    compilation.messages = std::move(messages);  // Only the plain link's messages are shown.
    if (linked) return true;
  }
  return compilation.run(plain);
}

/// The driver is a static library, so the linker uses it only if the program lacks `main`.
Strings link_command(Compilation& compilation, const StagedSource& staged, Strings inputs,
                     const Cache::Entry& driver) {
  Strings argv = gcc_command(staged, {"-o", fs::path(kOutputFolder) / "program", "-pthread", "-lm",
                                      "-Wl,--dependency-file=rules.d"});
  if (driver) {
    if (staged.only_functions) inputs.emplace_back("-Wl,--whole-archive");
    append(inputs, {kDriverArchive, "-Wl,--no-whole-archive"});
  }
  if (driver && staged.driver->language->id == "cpp" && staged.language->id != "cpp") {
    argv[0] = staged.driver->compiler->path;
    append(argv, staged.driver->flags);
    compilation.allow_reading(staged.driver->compiler->readable);
  }
  argv.insert(argv.begin() + 1, inputs.begin(), inputs.end());  // They must precede any -l flag.
  return argv;
}

}  // namespace

void use_system_headers(Compilation& compilation) {
  const std::vector<fs::path> folders{"/usr/include", "/usr/local/include"};
  compilation.allow_reading(folders);
  compilation.depend_on(folders);  // A new header may hide another, or satisfy __has_include.
}

Strings gcc_command(const StagedSource& staged, const Strings& rest) {
  Strings argv{staged.compiler->path};
  append(argv, staged.flags);
  append(argv, rest);
  return argv;
}

bool compile_driver(Compilation& compilation, const StagedSource& driver) {
  const std::optional<Compiler> archiver = find_compiler({.id = "ar", .tools = {"ar"}});
  if (!archiver)
    throw Error("a driver needs the program ar, which is not installed. Install binutils");
  const Strings flags = driver.language->id == "c" ? Strings{"-fcommon"} : Strings{};
  compilation.put(driver.files);
  const Strings objects = compile_objects(compilation, driver, flags, {"-fno-lto"}, nullptr);
  Strings argv{archiver->path, "rcs", fs::path(kOutputFolder) / kDriverArchive};
  append(argv, objects);
  compilation.allow_reading(archiver->readable);
  return !objects.empty() && compilation.run(argv);
}

bool compile_like_gcc(Compilation& compilation, const StagedSource& staged,
                      const Cache::Entry& header, const Cache::Entry& driver) {
  const auto build_with = [&](const Strings& flags) {
    const Strings objects = compile_objects(compilation, staged, flags, {}, header);
    return !objects.empty() &&
           link_program(compilation, link_command(compilation, staged, objects, driver), staged);
  };
  compilation.put(staged.files);
  if (driver) {
    compilation.put(kDriverArchive, driver->files() / kDriverArchive);
    compilation.depend_on(driver->dependencies());
  }
  Strings flags = warning_flags(staged);
  if (build_with(flags)) return true;

  // A driver's header may define a global, so that several C files define it. GCC allowed that
  // before version 10. -fcommon is only the second try, since the sanitizers do not check such
  // globals.
  if (!driver || staged.language->id != "c" ||
      !mentions(compilation.messages, "multiple definition of")) {
    return false;
  }
  compilation.messages.clear();
  flags.emplace_back("-fcommon");
  return build_with(flags);
}

}  // namespace judge::toolchain
