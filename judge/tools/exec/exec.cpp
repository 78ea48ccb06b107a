#include "tools/exec/exec.hpp"

#include <fcntl.h>

#include "harness/cli/cleaning.hpp"
#include "harness/cli/context.hpp"
#include "harness/cli/other_standard.hpp"
#include "harness/cli/problem_flags.hpp"
#include "harness/cli/target.hpp"
#include "harness/core/scheduler.hpp"
#include "harness/view/compiler_view.hpp"
#include "lib/edit/output_file.hpp"
#include "lib/source/main_function.hpp"
#include "lib/support/interrupt.hpp"
#include "tools/shared/trace/traced_source.hpp"

namespace judge {
namespace {

struct ExecFlags {
  explicit ExecFlags(CommandLine& line)
      : session(line),
        overrides(line, {"--tolerance", "--compare", "--ignore-case", "--checker", "--generator"}) {
    line.examples({"judge exec my.c", "judge exec arena my.cpp --case sample-3",
                   "judge exec arena my.cpp --input crash.txt --gdb"});
    line.required("PROBLEM", problem, "The problem's name, or a source file");
    line.optional("FILE", file,
                  "The solution's file (default: your own solution, or else the model solution)");
    line.option("--input", "FILE", input, "Read the input from this file (default: stdin)");
    line.option("--tests", "DIR", tests, kTestsHelp);
    line.option("--case", "CASE", case_name, "Use the input of this test case");
    line.flag("--debug", debug, "Compile with extra checks, to find the line of a crash");
    line.flag("--local", local, kLocalHelp);
    line.flag("--gdb", gdb, "Open the program in the debugger gdb, without the sandbox");
    line.number("--stop-at-byte", stop_at_byte, 1, kGiB,
                "With --gdb: stop where the program prints byte N of its output");
    line.option(
        "--binary", "OUT", binary,
        "Save the compiled program as OUT. It also runs if you give --input, --case or --gdb");
    line.parse();

    if (!input.empty() && !case_name.empty())
      throw Error("give either --input or --case, but not both");
    if (stop_at_byte && !gdb) throw Error("--stop-at-byte needs --gdb");
  }

  bool names_input() const { return !input.empty() || !case_name.empty(); }

  std::string problem, file, tests, input, case_name, binary;
  std::optional<std::int64_t> stop_at_byte;
  bool debug = false, local = false, gdb = false;
  SessionFlags session;
  ProblemFlags overrides;
};

Target target_to_exec(Session& session, const ExecFlags& flags) {
  const std::string& typed = flags.problem;
  if ((!flags.tests.empty() || is_loose_file(typed)) && is_file(typed) && is_file(flags.file)) {
    const bool first_drives = find_main(read_text(typed)).has_value();
    throw Error(
        "exec takes one file. If one file calls functions of the other, use: {} --driver {}",
        judge_command("exec", {first_drives ? flags.file : typed}),
        as_argument(first_drives ? typed : flags.file));
  }
  return load_target(session, typed, {flags.file}, Cases::kOptional, flags.tests);
}

/// Reads the file of `--input`, or all of stdin. Returns nothing if the program reads stdin itself.
std::optional<TestData> given_input(const Problem& problem, const ExecFlags& flags,
                                    std::optional<Keyboard>& keyboard, Console& console) {
  if (!flags.input.empty()) return TestData{{.text = read_file(flags.input)}};
  const bool is_typed = isatty(STDIN_FILENO) != 0;
  if (is_typed && !(flags.gdb && problem.input_file.empty())) {
    console.notice(problem.interactor || problem.solving.is_interactive
                       ? "you are the interactor: type the lines that the program should read"
                       : "type the input, and press Ctrl-D to end it");
  }
  const bool is_stream = flags.gdb ? is_typed : !fs::is_regular_file(path_of_fd(STDIN_FILENO));
  if (is_stream && problem.input_file.empty()) return std::nullopt;
  if (keyboard) return TestData{{.text = keyboard->read_to_end()}};
  std::string text, buffer(64 * kKiB, '\0');
  while (wait_readable(STDIN_FILENO)) {
    const std::string_view chunk = read_some(STDIN_FILENO, buffer, "stdin");
    if (chunk.empty()) break;
    text += chunk;
    if (std::ssize(text) > kGiB) throw Error("stdin holds more than {}", format_size(kGiB));
  }
  return TestData{{.text = std::move(text)}};
}

void require_machine_code(const Program& program, std::string_view flag) {
  if (program.argv.size() == 1 && is_within(program.argv[0], program.files->files())) return;
  throw Error("{} needs a language that compiles to machine code, and {} does not", flag,
              program.language->name);
}

void save_binary(const Program& program, const fs::path& file) {
  require_machine_code(program, "--binary");
  if (is_stream(file))
    throw Error("--binary needs a file name, but {} is not a regular file", file.native());
  write_output("--binary", file,
               with_seal("--binary", read_file(program.argv[0]), Seal::kCComment));
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
}

}  // namespace

int exec_command(CommandLine& line, Console& console) {
  const ExecFlags flags(line);
  Session session = flags.session.start(console);
  Target target = target_to_exec(session, flags);
  const fs::path path = target.solutions("exec").back();
  Problem& problem = target.problem;
  flags.overrides.apply(problem);
  if (flags.gdb && problem.interactor && flags.names_input()) {
    throw Error(
        "with --gdb you type the interactor's lines yourself, so leave out --case and --input");
  }
  const Case* const test = flags.case_name.empty() ? nullptr : &find_case(problem, flags.case_name);

  // The keyboard is read from now on, since a user may paste the input during the build.
  std::optional<Keyboard> keyboard;
  if (isatty(STDIN_FILENO) != 0 && !flags.names_input() && !flags.gdb && flags.binary.empty()) {
    keyboard.emplace();
  }
  toolchain::Source source = solution_source(problem, path);
  source.debug = flags.debug || flags.gdb;
  if (flags.local) source.macros = toolchain::kLocalMacros;
  source.language = flags.overrides.language();
  if (flags.stop_at_byte) source = traced_source(source);
  const toolchain::StagedSource staged = session.toolchain().stage(source);
  if (!staged.language) throw Error("{}", staged.fault);
  console.progress("compiling " + path.filename().native());
  const toolchain::Build build = session.toolchain().build(session.runner(), staged);
  console.progress("");
  if (!build.program) {
    console.notice(display_path(path) + " does not compile:\n" + quoted_compiler(build.messages));
    suggest_other_standard(session, staged, console);
    return 1;
  }
  const Program& program = *build.program;
  if (flags.gdb) require_machine_code(program, "--gdb");
  if (!flags.binary.empty()) {
    save_binary(program, flags.binary);
    const bool runs = flags.names_input() || flags.gdb;
    console.notice(
        fmt::format("saved the program as {}{}", flags.binary, runs ? "" : ", and did not run it"));
    if (!runs) return 0;
  }

  const std::optional<TestData> stored =
      test ? data_of(session, problem, *test) : given_input(problem, flags, keyboard, console);
  if (stored && !test) {
    const Case given{.name = flags.input.empty() ? "stdin" : flags.input, .input = stored->input};
    tell_of_cleaning({.name = problem.name, .raw_data = problem.raw_data, .cases = {given}},
                     [&](const std::string& text) { console.notice(text); });
  }
  if (flags.gdb) {
    if (!flags.names_input() && isatty(STDIN_FILENO) == 0) {
      const Fd terminal(checked(open("/dev/tty", O_RDWR | O_CLOEXEC), "open the terminal for gdb"));
      dup2(terminal.get(), STDIN_FILENO);
    }
    return open_in_gdb(problem, staged, program, stored, flags.stop_at_byte, console) == 0 ? 0 : 1;
  }
  if (!flags.names_input()) problem.interactor.reset();  // Stdin replaces the interactor.
  const TestData nothing{};
  const Limits limits = limits_in_force(problem.limits_for(program.language->id), source.debug,
                                        flags.overrides.limits());
  const Job job{problem, program, stored ? *stored : nothing, test, limits};
  const auto run = [&](int input) {
    return run_and_show(session, job, input, build.messages, console);
  };
  if (stored) return run(-1);
  return keyboard ? with_typed_input(*keyboard, run) : run(STDIN_FILENO);
}

}  // namespace judge
