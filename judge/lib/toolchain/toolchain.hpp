#pragma once

// Turns a source into a program, in two steps. Staging reads every file that the compiler may see.
// The build, its cache key and the list of files to watch then all come from that one copy.

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/sandbox/sandbox.hpp"
#include "lib/support/memo.hpp"
#include "lib/toolchain/cache.hpp"
#include "lib/toolchain/settings.hpp"

namespace judge::toolchain {

/// All of a program's files, held in memory.
struct MemoryFolder {
  std::map<fs::path, std::string> files{};
  std::vector<fs::path> units{};            ///< The files to compile; the main one is first.
  std::map<fs::path, fs::path> forwards{};  ///< Maps a missing header to the real one.
  std::set<fs::path> include_folders{};     ///< They are searched after the system's.
};

/// Macros to define (true) or to undefine (false), whatever the flags say. Java gets them as system
/// properties, and other languages ignore them.
using Macros = std::map<std::string, bool>;

/// What `--local` asks for.
inline const Macros kLocalMacros{{"LOCAL", true}, {"ONLINE_JUDGE", false}};

/// What to build, and how.
struct Source {
  fs::path path;                      ///< A file, or a folder that holds one program.
  std::optional<std::string> text{};  ///< If it is set, it is built instead of the file's content.
  std::shared_ptr<const MemoryFolder> in_memory{};  ///< If it is set, no file is read from disk.
  bool alone = false;  ///< Build it as a site does, without the user's own headers.
  bool debug = false;  ///< Build it with sanitizers and the library's assertions.
  /// Link it dynamically to save space, and check no script's syntax.
  bool is_short_lived = false;
  bool hides_warnings = false;  ///< For C and C++. Even under -Werror, no warning is then an error.
  fs::path driver{};  ///< Supplies `main` to C or C++ that has none, or imports a Python solution.
  std::vector<fs::path> driver_headers{};
  std::map<std::string, Strings> flags{};  ///< The problem's flags, by language id.
  std::string cpp_standard{};              ///< Such as "c++17"; empty for the default.
  std::string c_standard{};                ///< Such as "c11"; empty for the default.
  Macros macros{};
  bool prefer_pypy = false;
  std::string language{};  ///< A language id. If it is empty, the file extension decides.
  Strings extra_flags{};   ///< The last flags for C and C++. The driver gets them too.
  std::map<fs::path, std::string> extra_units{};  ///< The names and texts of C files to link in.
  /// Canonical paths of folders whose files a source may use only if it lies in the same folder.
  std::shared_ptr<const std::set<fs::path>> closed_folders{};

  bool is_folder() const;

  /// Whether an include of this name gets one of the driver's headers.
  bool is_supplied(const fs::path& name) const;
};

/// The source itself if it is a folder, or else its parent. If it is a link, that is not followed.
fs::path home_of(const fs::path& source);

/// A language's compiler or interpreter, as installed on this machine.
struct Compiler {
  fs::path path;
  fs::path real_path;              ///< The same, with links resolved.
  std::vector<fs::path> readable;  ///< The files that it needs, besides the system's runtime.

  bool is_clang() const { return mentions(real_path.native(), "clang"); }
};

/// Where the compiler finds the program's own files, and the files that the judge supplies.
inline constexpr std::string_view kSourceFolder = "judge-src/";
inline constexpr std::string_view kSuppliedFolder = "judge-include/";

/// A copy of everything that a compiler may read of one program, and how to compile it.
struct StagedSource {
  Source source;
  std::string fault{};                 ///< Why the source cannot be read; empty if it can.
  const Language* language = nullptr;  ///< Null if the judge does not know its language.
  const Compiler* compiler = nullptr;  ///< Null if the language is not installed.
  Strings flags{};
  std::map<fs::path, std::string> files{};  ///< The keys are paths as the compiler sees them.
  std::vector<fs::path> units{};            ///< The files to compile; the main one is first.
  std::vector<fs::path> include_folders{};  ///< The staged folders of the user's library.
  std::string main_class{};                 ///< For Java.
  fs::path script{};                  ///< A Python driver, which is run instead of the main unit.
  fs::path origin{};                  ///< The user's folder that kSourceFolder is a copy of.
  std::vector<fs::path> originals{};  ///< The user's files that were read or looked for.
  Strings refused_includes{};         ///< Files that exist, but that the source may not include.
  std::shared_ptr<const StagedSource> driver{};  ///< A driver in C or C++.
  bool only_functions = false;  ///< It is built `alone`, and a `main` would clash with the driver.

  /// If its compiler is not installed, a sentence that says so.
  std::optional<std::string> missing_compiler() const;

  /// The key in `files` that `"name"` or `<name>` refers to in `file`; empty if there is none.
  fs::path included_by(const fs::path& file, std::string_view spelling) const;

  /// Adds the content of the program's own files, but not their paths.
  Hasher& add_to(Hasher& hash) const;
};

/// A built program. Its files stay on disk as long as any copy of this object lives.
struct Program {
  Strings argv;  ///< `command` fills in any `{memory_mib}` and `{stack_mib}` in it.
  Strings environment{};
  std::vector<fs::path> readable{};
  const Language* language = nullptr;
  bool debug = false;
  std::string identity{};  ///< A hash that changes whenever the program's behaviour may change.
  fs::path origin{};       ///< As in StagedSource.
  Cache::Entry files{};
  Strings data_files{};        ///< File names in its code, such as "sum.in".
  bool reopens_stdin = false;  ///< It always replaces stdin with one of those files.
  Bytes static_size = 0;       ///< For C and C++, the size in memory of its code and its globals.

  /// A runtime such as Java's gets the memory limit for its heap, and its allowance on top.
  sandbox::Command command(const Strings& arguments, sandbox::Limits limits) const;

  /// Whether such a runtime ended the run because its heap was full.
  bool ran_out_of_heap(const sandbox::RunResult& run) const;

  /// Makes its stderr printable, and puts the user's own paths in it.
  std::string readable_errors(std::string_view errors) const;

  /// The fault in a debug build's stderr, as `main.cpp:7: heap-buffer-overflow`, or empty.
  std::string fault_in(std::string_view errors) const;

  /// If it seems to have failed because it uses files instead of stdin and stdout, returns the name
  /// of its input file. The name of its output file follows if both are certain.
  Strings files_used(bool has_printed, std::string_view errors) const;

  /// For each hexadecimal address in a debug build, `function at FILE:LINE`, with a further line
  /// for each function that it was inlined into. It is empty if addr2line is not installed.
  Strings locate(sandbox::Runner& runner, const Strings& addresses) const;

  /// Adds source lines to a sanitizer's stack trace. GCC's sanitizers find those themselves, but
  /// Clang's would need to start another program, which a solution may not do.
  std::string with_source_lines(sandbox::Runner& runner, const std::string& errors) const;

  /// If the run failed because the system refused a huge allocation, names its size and the limit.
  std::string allocation_hint(const sandbox::RunResult& run, Bytes memory_limit) const;
};

/// Advice on a non-zero exit code. It is empty if the program's stderr already explains it.
std::string exit_hint(std::string_view errors);

struct Build {
  std::optional<Program> program{};  ///< Absent after a compile error.
  std::string messages{};  ///< Errors, warnings and hints; printable, with the user's own paths.
};

class PrecompiledHeaders;

/// Any number of threads may use it at once.
class Toolchain {
 public:
  /// `announce` gets a message when a slow step starts, and an empty text when it ends.
  explicit Toolchain(Settings settings, const Notify& warn = say_nothing,
                     const Notify& announce = say_nothing);
  ~Toolchain();

  const Settings& settings() const { return settings_; }
  Cache& cache() { return cache_; }

  /// Null if the language is not installed. Throws if a version manager does not answer in time.
  const Compiler* compiler_of(const Language& language);

  /// What is wrong with the source becomes the result's `fault`. An unusable driver is an Error.
  StagedSource stage(const Source& source);

  /// A source that cannot be read or compiled gives a Build without a program. A fault of this
  /// machine, such as a compiler that is missing or does not work, is an Error.
  Build build(sandbox::Runner& runner, const StagedSource& staged);

  /// Precompiles <bits/stdc++.h> for the default flags; returns whether that worked.
  bool warm(sandbox::Runner& runner);

 private:
  Build build_once(sandbox::Runner& runner, const StagedSource& staged);
  Build compile(sandbox::Runner& runner, const StagedSource& staged, const std::string& key);
  void check_compiler(sandbox::Runner& runner, const StagedSource& staged);
  std::string forgotten_include(sandbox::Runner& runner, const StagedSource& staged,
                                const std::string& messages);

  Settings settings_;
  Cache cache_;
  std::unique_ptr<PrecompiledHeaders> headers_;
  Memo<std::string, std::optional<Compiler>> compilers_;
};

}  // namespace judge::toolchain
