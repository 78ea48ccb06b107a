#pragma once

// Runs a command and returns its result. This is the only code that starts, confines and measures
// programs, and it knows nothing of verdicts. launcher.hpp explains how it works.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/support/error.hpp"
#include "lib/support/files.hpp"
#include "lib/support/text.hpp"
#include "lib/support/units.hpp"

namespace judge::sandbox {

/// The most threads that a program may have at once. With `may_fork`, all its processes count.
constexpr int kMaxThreads = 256;
constexpr int kMaxScratchFiles = 4096;

struct Limits {
  Duration cpu{};
  Duration idle{};     ///< Asleep, blocked or stopped. Waiting for a core is not counted.
  Bytes memory = 0;    ///< Resident.
  Bytes output = 0;    ///< On stdout, or in the output file.
  Bytes scratch = 0;   ///< In the scratch folder.
  Bytes stack = 0;     ///< If it is 0, only `memory` limits the stack.
  Bytes reserved = 0;  ///< Address space that the program reserves but leaves unused.
};

/// The wall-clock time after which any run is stopped. Time spent waiting for the judge is not
/// counted.
constexpr Duration wall_bound(Duration cpu_limit) { return 10s + 10 * cpu_limit; }

using OutputReader = std::function<void(ByteSource&)>;

/// The streams that a watcher is told about. The last two belong to an interaction: what
/// the interactor has read from the solution, and what it has sent to the solution.
enum class Stream { kOutput, kErrors, kSent, kReceived };

/// A program to run. It starts in a scratch folder, the only place where it can write.
struct Command {
  Strings argv;                      ///< The first is an absolute path.
  Strings environment{};             ///< NAME=VALUE, besides the fixed PATH, HOME, TMPDIR, LC_ALL.
  std::vector<fs::path> readable{};  ///< What it may read besides the system's runtime.
  bool may_fork = false;
  Limits limits{};

  Fd input{};                      ///< Its stdin; an empty file if there is none.
  std::vector<Fd> extra_inputs{};  ///< These become its descriptors 3, 4 and so on.
  std::map<fs::path, std::unique_ptr<ByteSource>> files_in{};  ///< Put in the scratch folder.
  /// Keeps the files that the runner's last command left in the scratch folder.
  bool continues = false;

  /// Is called with stdout while the program runs. It need not read to the end.
  OutputReader read_output{};
  /// If this is set, `read_output` is called after the run with this file instead of stdout. It is
  /// not called if the program did not write the file.
  std::string output_file{};
  /// Files to collect from the scratch folder after the run. A name with a final slash is a folder,
  /// which is created before the run.
  Strings files_out{};

  /// Is called with each piece of output as it arrives.
  std::function<void(Stream, std::string_view)> watcher{};
  bool on_terminal = false;       ///< Its stdout is a pseudo-terminal, so it prints line by line.
  bool merges_errors = false;     ///< Its stderr is its stdout, which keeps the two in order.
  bool whole_transcript = false;  ///< Keeps much more of an interaction than its last lines.
};

/// The limit that a program exceeded, even if it ended before it could be stopped. kStarved means
/// that it reached `wall_bound` within its other limits, so it mostly waited for a core.
enum class Overrun { kNone, kCpu, kIdle, kMemory, kOutput, kThreads, kScratch, kStarved };

struct RunResult {
  Overrun overrun = Overrun::kNone;
  int exit_code = 0;
  int signal = 0;       ///< The signal that ended it, or 0.
  int start_error = 0;  ///< The `errno` with which the kernel refused the program's file, or 0.
  Duration cpu{};
  Duration wall{};
  Bytes memory = 0;
  Bytes largest_allocation = 0;   ///< The largest block of 256 MiB or more that it asked for, or 0.
  std::string inherited_limit{};  ///< Names a `ulimit` that may have made the run go wrong.
  std::string errors{};           ///< The start and the end of stderr.
  std::map<std::string, std::string> files{};  ///< The contents of those `files_out` that it wrote.

  /// Whether it started, kept within its limits, and was not ended by a signal.
  bool exited() const { return overrun == Overrun::kNone && signal == 0 && start_error == 0; }
  bool succeeded() const { return exited() && exit_code == 0; }
};

/// How a run ended, as words that follow the program's name: "exited with code 3".
std::string describe(const RunResult& run, const Limits& limits);

/// A command has too many arguments or files, or files with names that the system refuses.
class OversizedCommand : public Error {
 public:
  using Error::Error;
};

/// Two programs that talked through their stdin and stdout.
struct Interaction {
  RunResult solution{};
  RunResult interactor{};
  /// The interactor ended without asking for more than the solution had sent, so its ruling does
  /// not depend on how the solution ended.
  bool unprompted = true;
  std::string transcript{};  ///< The last lines. "> " marks the solution, and "< " the interactor.
};

/// The layers of confinement. Each stands alone, so a kernel may refuse any of them.
struct Layers {
  bool namespaces = true;
  bool landlock = true;
  bool seccomp = true;
};

/// Runs commands, for one thread at a time. Tests of the core bring a fake one.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual RunResult run(const Command& command) = 0;

  /// Runs two programs that talk to each other. Time is idle only while both wait, and the
  /// solution's idle limit applies. If the interactor ends first, `is_final` says whether to stop
  /// the solution.
  virtual Interaction interact(const Command& solution, const Command& interactor,
                               const std::function<bool(const RunResult&)>& is_final) = 0;

  virtual Layers layers() = 0;
};

enum class Policy { kBestEffort, kRequired, kOff };

/// Creates real runners. If the kernel refuses a layer, they warn once, or throw under kRequired.
std::vector<std::unique_ptr<Runner>> make_runners(size_t count, Policy policy, const Notify& warn);

/// Describes what a program could do because some layers are missing. It is empty if the other
/// layers cover everything.
std::string what_is_exposed(Layers layers);

/// The kernel's Landlock version, or 0 if it has none.
int landlock_version();

/// Whether it belongs to the system's runtime, which every confined program may read.
bool is_system_path(const fs::path& path);

/// `main` calls this first. If the process was started as a launcher, it serves as one and exits.
void serve_if_launcher(int argc, char** argv);

// The rest is for the user's own programs, which run unconfined. Never pass a name that comes from
// a workspace, since a workspace may be someone else's.

/// Finds a program as a shell would, but skips the links by which ccache poses as a compiler.
std::optional<fs::path> find_on_path(const std::string& name);

/// Runs a program on the judge's terminal, with `input` as its stdin if given. Returns its exit
/// status, or 128 plus the signal that ended it. It is ended if the judge is interrupted.
int run_attached(const Strings& argv, const std::optional<std::string>& input = std::nullopt);

/// Runs a program in `/` and returns its output, which must be short. Returns nothing if the
/// program fails. Throws if it has not ended after `timeout`.
std::optional<std::string> output_of(const Strings& argv, Duration timeout);

}  // namespace judge::sandbox
