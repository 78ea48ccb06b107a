#include "commands/exec/debugger.hpp"
#include "support/temp_folder.hpp"

#include <sys/resource.h>

#include <csignal>

namespace judge {

int open_in_gdb(const Problem& problem, const toolchain::StagedSource& staged,
                const toolchain::Program& program, const std::optional<Data>& input,
                Console& console) {
  const std::optional<fs::path> gdb = sandbox::find_on_path("gdb");
  if (!gdb) throw Error("--gdb needs gdb, which is not installed");

  // The build names its sources by these relative paths, which gdb looks for in its folder.
  const TempFolder folder;
  for (const toolchain::StagedSource* part : {staged.driver.get(), &staged}) {
    if (!part) continue;
    for (const auto& [name, text] : part->files)
      write_file(folder.path() / name, text, Existing::kReplace);
  }
  // A sanitizer must abort for gdb to stop at the fault, and cannot look for leaks under it.
  Strings commands{"set environment ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:print_legend=0",
                   "set environment UBSAN_OPTIONS=abort_on_error=1"};
  if (input) {
    const std::string name = problem.input_file.empty() ? "input" : problem.input_file;
    write_file(folder.path() / name, *input->open(problem.raw_data));
    if (problem.input_file.empty()) commands.emplace_back("set args < input");
  }
  Strings argv{*gdb, "-quiet", "-cd", folder.path()};
  for (const std::string& command : commands) argv.insert(argv.end(), {"-ex", command});
  argv.push_back(program.argv[0]);

  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(static_cast<rlim_t>(problem.limits.memory), stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
  std::signal(SIGINT, SIG_IGN);  // Ctrl-C is for gdb.
  console.notice("under gdb the program runs unconfined, and without limits");
  console.notice("type `run`; when it stops, `bt`, `frame N` and `print x` look around");
  return sandbox::run_attached(argv);
}

}  // namespace judge
