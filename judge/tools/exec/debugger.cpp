#include <sys/resource.h>

#include <csignal>

#include "lib/support/temp_folder.hpp"
#include "tools/exec/exec.hpp"
#include "tools/exec/resources.hpp"
#include "tools/shared/trace/traced_source.hpp"

namespace judge {

int open_in_gdb(const Problem& problem, const toolchain::StagedSource& staged,
                const Program& program, const std::optional<TestData>& data,
                std::optional<std::int64_t> stop_at_byte, Console& console) {
  const std::optional<fs::path> gdb = sandbox::find_on_path("gdb");
  if (!gdb) throw Error("--gdb needs gdb, which is not installed");

  // The build names its sources by these relative paths, which gdb looks for in its folder.
  const TempFolder folder;
  for (const toolchain::StagedSource* part : {staged.driver.get(), &staged}) {
    if (!part) continue;
    for (const auto& [name, text] : part->files)
      write_file(folder.path() / name, text, Existing::kReplace);
  }
  // gdb stops at a fault only if the sanitizer aborts. Leak detection does not work under gdb.
  Strings commands{"set environment ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:print_legend=0",
                   "set environment UBSAN_OPTIONS=abort_on_error=1"};
  if (data) {
    const std::string name = problem.input_file.empty() ? "input" : problem.input_file;
    write_file(folder.path() / name, *data->input.open(problem.raw_data));
    if (problem.input_file.empty()) commands.emplace_back("set args < input");
  }
  // Otherwise `break 7` would mean a line of the driver.
  commands.push_back(fmt::format("list '{}':1,1", staged.units[0].native()));
  if (stop_at_byte) {
    commands.push_back(fmt::format("set environment {}={}", kWatchedByte, *stop_at_byte));
    commands.emplace_back("run");
  }
  const fs::path script = folder.path() / "own_frame.gdb";
  write_file(script, embedded::own_frame_gdb);
  Strings argv{*gdb, "-quiet", "-cd", folder.path(), "-x", script};
  for (const std::string& command : commands) append(argv, {"-ex", command});
  argv.push_back(program.argv[0]);

  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  const Bytes size = problem.limits.stack > 0 ? problem.limits.stack : problem.limits.memory;
  stack.rlim_cur = std::min(static_cast<rlim_t>(size), stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
  std::signal(SIGINT, SIG_IGN);  // Ctrl-C is for gdb.
  console.notice("in gdb, the program runs without the sandbox and without limits");
  console.notice(stop_at_byte
                     ? "the program stops with the signal SIGXFSZ where it prints that byte"
                     : "type `run` to start the program");
  console.notice("when it stops, `print x` shows the variable x, and `bt` lists the calls");
  return sandbox::run_attached(argv);
}

}  // namespace judge
