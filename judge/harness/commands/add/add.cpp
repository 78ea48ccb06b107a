#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "harness/advice/advice.hpp"
#include "harness/cli/context.hpp"
#include "harness/cli/keyboard.hpp"
#include "harness/cli/target.hpp"
#include "harness/commands/add/add_case.hpp"
#include "harness/commands/add/inspection.hpp"
#include "harness/core/generator_call.hpp"
#include "harness/core/test_data.hpp"
#include "harness/workspace/bare_folder.hpp"
#include "harness/workspace/layouts.hpp"
#include "lib/support/error.hpp"

namespace judge {
namespace {

/// `part` is "input" or "expected output", for the prompt on a terminal.
std::string read_stdin(std::string_view part, Console& console) {
  if (isatty(STDIN_FILENO)) {
    Keyboard keyboard;
    console.notice(fmt::format("paste the {}, then press Ctrl-D", part));
    return keyboard.read_to_end();
  }
  FileSource typed(Fd(checked(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "read stdin")), "stdin");
  return read_all(typed);
}

/// Pasting often adds invisible white space, which a strict validator refuses.
std::string without_stray_space(std::string_view pasted) {
  Strings lines = split(clean_text(pasted), '\n');
  for (std::string& line : lines) line = std::string(trim(line));
  return std::string(trim(join(lines, "\n"))) + "\n";
}

std::string read_new_input(const std::string& path, Session& session, const Problem& problem,
                           const Case& settings, Inspection& inspection, Console& console) {
  const std::string source = path.empty() ? "-" : path;
  std::string input = source == "-" ? inspection.check("the input", read_stdin("input", console))
                                    : inspection.read(source);
  if (path.empty() && input.empty()) {
    throw Error("the input is empty; if you want a test case with no input, use --input /dev/null");
  }
  // Text that is typed or pasted has no file that could say how it ends.
  const bool is_file_content = source != "-" || is_file(path_of_fd(STDIN_FILENO));
  if (!is_file_content && !problem.raw_data) input = clean_text(input);
  const auto is_valid = [&](const std::string& text) {
    return !validate(session, problem, {.text = text}, &settings);
  };
  if (source != "-" || !isatty(STDIN_FILENO) || is_valid(input)) return input;
  std::string tidy = without_stray_space(input);
  if (!is_valid(tidy) && !with_missing_empty_lines(session, problem, tidy, settings)) return input;
  console.notice("removed extra spaces or empty lines, because the validator does not allow them");
  return tidy;
}

/// Reads a case that is typed, piped or named by `--input`.
NewCase read_one_case(NewCase test, const std::string& input, std::string output, Session& session,
                      const Problem& problem, Console& console) {
  const bool asks_for_answer =
      output.empty() && problem.reference.empty() && problem.needs_answers();
  if (asks_for_answer && !isatty(STDIN_FILENO)) {
    const fs::path attempt = problem.solving.attempt.filename();
    throw Error(
        "{} has no reference solution that could give the expected output{}; use --output FILE",
        problem.name,
        attempt.empty() ? ""
                        : " (" + attempt.native() + " is your own solution, which may be wrong)");
  }
  if (asks_for_answer) output = "-";
  if (output == "-" && (input.empty() || input == "-") && !isatty(STDIN_FILENO)) {
    throw Error("the input and the expected output cannot both come from stdin; give --input FILE");
  }
  Inspection inspection(problem.raw_data);
  if (!output.empty() && output != "-") test.answer = inspection.read(output);
  test.input = read_new_input(input, session, problem, {.name = test.name, .group = test.group},
                              inspection, console);
  if (output == "-")
    test.answer = inspection.check("the expected output", read_stdin("expected output", console));
  inspection.warn_of_doubts(session.warner());
  if (asks_for_answer && test.answer == "") test.answer.reset();
  return test;
}

/// Reads the cases that `--from` names. `common` holds the flags that apply to every case, and its
/// name becomes a prefix of each case's name.
std::vector<NewCase> cases_from(Strings paths, const NewCase& common, Session& session,
                                const Problem& problem) {
  const Notify warn = session.warner();
  std::vector<CaseFolder> folders;
  for (std::string& path : paths) {
    const CaseFolder& folder = folders.emplace_back(open_case_folder(path));
    if (folder.unpacked) path = folder.path;
    if (is_folder(path)) warn_of_foreign_files(folder.path, problem, warn);
  }
  Inspection inspection(problem.raw_data);
  std::vector<NewCase> tests;
  std::map<std::string, fs::path> origins;
  for (const Case& found : cases_at(paths, warn)) {
    const auto [earlier, is_new] = origins.emplace(found.name, found.input.file);
    if (!is_new && earlier->second == found.input.file) continue;
    if (!is_new) {
      throw Error(
          "{} and {} would both become the test case \"{}\"; add them one at a time, each with a "
          "different NAME: judge add PROBLEM NAME --from PATH",
          display_path(earlier->second), display_path(found.input.file), found.name);
    }
    NewCase& test = tests.emplace_back(common);
    test.name = common.name.empty() ? found.name : common.name + "-" + found.name;
    if (problem.workspace.empty()) test.name.clear();  // It gets the next free number.
    if (!test.replace && std::ranges::count(problem.cases, test.name, &Case::name) > 0) {
      throw Error(
          "{} already has a test case \"{}\"; use --force to replace it, or give a NAME to put "
          "before the new names: judge add PROBLEM NAME --from PATH",
          problem.name, test.name);
    }
    check_can_store(problem, test);
    test.sample = common.sample || found.sample;
    test.input = inspection.read(found.input.file);
    if (found.answer) test.answer = inspection.read(found.answer->file);
  }
  if (tests.empty()) {
    throw Error(
        "found no test cases; give --from some input files, or a folder with files such as 1.in");
  }
  inspection.warn_of_doubts(warn);
  return tests;
}

std::vector<NewCase> generated_cases(const std::string& text, std::optional<std::int64_t> count,
                                     const NewCase& common, const Problem& problem) {
  if (problem.generators.empty()) {
    const fs::path file = find_by_stem({problem}, "gen", "--generator");
    const std::string flag =
        " --generator " + (file.empty() ? "FILE" : as_argument(display_path(file)));
    throw Error("a generated test case needs a generator that is stored in the problem{}",
                advice(": ", Task::kStoreFlags, {problem.name}, flag));
  }
  const GeneratorCall call = parse_generate(problem, text);
  if (call.mentions("{size}"))
    throw Error("write a number in place of {{size}}; a stored test case has one fixed size");
  if (count > 1 && !call.mentions("{seed}")) {
    throw Error(
        "--count needs {{seed}} among the arguments, or all the test cases would be the same");
  }
  std::vector<NewCase> tests;
  for (std::int64_t seed = 1; seed <= count.value_or(1); ++seed) {
    NewCase& test = tests.emplace_back(common);
    if (count && !test.name.empty()) test.name += fmt::format("-{}", seed);
    if (call.name != kUsualGenerator && !relative_path_fault(call.name)) test.series = call.name;
    test.generator = call.name;
    test.generate = call.arguments(static_cast<std::uint64_t>(seed), 0);
    check_can_store(problem, test);
  }
  return tests;
}

}  // namespace

int add_command(CommandLine& line, Console& console) {
  line.examples({"judge add arena", "judge add arena two-healers --input in.txt --output out.txt",
                 "judge add arena --from old-tests/",
                 "judge add arena big --generate 'generator {seed} 100' --count 10"});
  std::string name, input, output, generate;
  Strings from;
  std::optional<std::int64_t> count;
  NewCase test;
  bool raw = false;
  line.required("PROBLEM", name, "The problem's name, or a source file");
  line.optional("CASE", test.name, "A name for the test case (default: case-1, case-2 and so on)");
  line.option("--input", "FILE", input, "Read the input from FILE (default: you type or paste it)");
  line.option("--output", "FILE", output,
              "Read the expected output from FILE, or from stdin if FILE is - (default: run the "
              "model solution)");
  line.flag("--sample", test.sample, "Mark the test case as a sample");
  line.option("--note", "TEXT", test.note, "Store a note that says what the test case checks");
  line.option("--group", "GROUP", test.group, "Put the test case in this subtask");
  line.flag("--force", test.replace, "Replace the test case that has the same name");
  line.heading("Adding many test cases");
  line.several("--from", "PATH", from, "Add the test cases in these files, folders or zip files");
  line.option("--generate", "TEXT", generate,
              "Make the input with a generator. TEXT is the generator's name and its arguments");
  line.number("--count", count, 1, 10'000,
              "With --generate: add N test cases, and replace {seed} with 1 to N");
  line.heading(kRareOptions);
  line.flag(
      "--raw", raw,
      "Do not convert the encoding or the line ends of this problem's test files, now or later");
  const SessionFlags flags(line);
  line.parse();
  const bool is_bulk = !from.empty() || !generate.empty();
  if ((is_bulk && !(input + output).empty()) || (!from.empty() && !generate.empty())) {
    throw Error(
        "use only one way to give test cases: --input with --output, or --from, or --generate");
  }
  if (count && generate.empty()) throw Error("--count needs --generate");

  Session session = flags.start(console);
  if (is_loose_file(name)) {
    if (!(test.name + test.note + test.group + generate).empty() || test.sample || test.replace) {
      throw Error(
          "CASE, --note, --group, --sample, --force and --generate need a problem, and do not work "
          "for test cases beside a source file; `judge new NAME` creates a problem");
    }
    next_pairs_beside(find_solution({}, name), 0);  // It refuses before the user types anything.
  }
  Problem problem = load_target(session, name, {}, Cases::kOptional).problem;
  if (raw) problem.raw_data = true;
  if (is_bulk) {
    check_can_store(problem, {.name = "", .input = "", .group = test.group});
    std::vector<NewCase> tests = from.empty() ? generated_cases(generate, count, test, problem)
                                              : cases_from(from, test, session, problem);
    return add_cases(session, problem, std::move(tests), console).empty() ? 1 : 0;
  }
  check_can_store(problem, test);
  const std::optional<NewCase> added = add_case(
      session, problem, read_one_case(test, input, output, session, problem, console), console);
  if (added && added->answer)
    console.print(titled_excerpt("expected output", *added->answer, "  "));
  return added ? 0 : 1;
}

}  // namespace judge
