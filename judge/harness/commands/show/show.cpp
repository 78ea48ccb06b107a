#include "harness/cli/context.hpp"
#include "harness/commands/show/markdown.hpp"
#include "harness/core/test_data.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

void show_statement(const Problem& problem, Console& console) {
  const Description& about = problem.about;
  if (about.statement.empty()) {
    console.print(printable_line(problem.title_or_name()) +
                  "\nThis problem has no statement.md.\n");
  } else {
    const std::string text = printable(read_text(about.statement));
    const bool is_rendered = console.is_terminal() && about.statement.extension() == ".md";
    console.print(is_rendered ? render_markdown(text, console) : indented(text, ""));
  }
  const std::string footer =
      fmt::format("{}, {}, {}{}{}", format_time(problem.limits.time),
                  format_size(problem.limits.memory), count_of(problem.cases.size(), "case"),
                  about.url.empty() ? "" : ", ", printable_line(about.url));
  console.print("\n" + console.paint(Style::kDim, footer) + "\n");
}

/// Prints exactly the bytes that a program gets. Only for a terminal are they made printable.
void show_whole(ByteSource& data, Console& console) {
  if (console.is_terminal()) return console.print(printable(read_all(data)));
  for (auto chunk = data.next(); !chunk.empty(); chunk = data.next()) console.print(chunk);
}

void show_start(const std::string& title, std::string_view flag, ByteSource& data,
                Console& console) {
  const std::string start = read_all(data, 64 * kKiB), shown = excerpt(start, 40, 400);
  const std::string heading = shown == printable(start)
                                  ? title
                                  : fmt::format("{} (shortened; {} prints all of it)", title, flag);
  console.print(console.paint(Style::kDim, heading) + "\n" + indented(shown, ""));
}

}  // namespace

int show_command(CommandLine& line, Console& console) {
  line.examples({"judge show arena", "judge show arena sample-1 --input > input.txt"});
  std::string name, case_name;
  bool input_only = false, output_only = false;
  line.required("PROBLEM", name, "The problem's name");
  line.optional("CASE", case_name, "Show this test case instead of the statement");
  line.flag("--input", input_only, "Print only the test case's input, in full");
  line.flag("--output", output_only, "Print only the expected output, in full");
  const SessionFlags flags(line);
  line.parse();
  if ((input_only || output_only) && case_name.empty())
    throw Error("--input and --output need a CASE, the name of a test case");
  if (input_only && output_only) throw Error("give --input or --output, not both");

  Session session = flags.start(console);
  const Problem problem = load_problem(session, name);
  if (case_name.empty()) {
    show_statement(problem, console);
    return 0;
  }
  const Case& test = find_case(problem, case_name);
  const TestData data = data_of(session, problem, test);
  if (output_only && !data.answer)
    throw Error("the test case {} has no expected output", test.name);
  if (input_only || output_only) {
    show_whole(*(input_only ? data.input : *data.answer).open(problem.raw_data), console);
    return 0;
  }
  console.print(indented(printable(test.note), ""));
  show_start("input", "--input", *data.input.open(problem.raw_data), console);
  if (data.answer)
    show_start("expected output", "--output", *data.answer->open(problem.raw_data), console);
  return 0;
}

}  // namespace judge
