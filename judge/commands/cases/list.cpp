#include "cli/context.hpp"
#include "report/table.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

std::string origin_of(const Case& test) {
  if (test.generate) return printable_line(test.generator + " " + join(*test.generate, " "));
  const Data& input = test.input;
  return fmt::format("{}, {}{}", input.file.empty() ? "inline" : "file", format_size(input.size()),
                     test.answer ? "" : ", no answer");
}

std::vector<Strings> case_rows(const Problem& problem) {
  std::vector<Strings> rows{{"case", "sample", "group", "input", "note"}};
  for (const Case& test : problem.cases) {
    rows.push_back({printable_line(test.name), test.sample ? "yes" : "", printable_line(test.group),
                    origin_of(test), excerpt(printable_line(test.note), 1, 70)});
  }
  return rows;
}

/// One bad manifest does not hide the other problems.
int list_problems(const Workspace& workspace, const Strings& extensions, Console& console) {
  std::vector<Strings> rows{{"problem", "cases", "solutions", "time", "memory", "title"}};
  int status = 0;
  for (const std::string& name : workspace.problem_names()) {
    try {
      const Problem problem = workspace.load(name, extensions);
      rows.push_back({printable_line(name), std::to_string(problem.cases.size()),
                      std::to_string(problem.claims.solutions.size()),
                      format_time(problem.limits.time), format_size(problem.limits.memory),
                      printable_line(problem.about.title)});
    } catch (const Error& error) {
      console.notice(error.what());
      status = 2;
    }
  }
  if (rows.size() > 1) console.print(columns(rows, "lrrrrl", console));
  if (rows.size() == 1 && status == 0)
    console.print("no problems yet; `judge new NAME` starts one\n");
  return status;
}

}  // namespace

int list_command(CommandLine& line, Console& console) {
  line.examples({"judge list", "judge list arena"});
  std::string name;
  bool names_only = false;
  line.optional("PROBLEM", name, "List this problem's cases");
  line.flag("--names", names_only, "Print only the names, one to a line");
  line.parse();

  const Workspace workspace = Workspace::require();
  const Strings extensions = toolchain::load_settings().extensions();
  if (name.empty() && !names_only) return list_problems(workspace, extensions, console);
  if (name.empty()) {
    console.print(indented(printable(join(workspace.problem_names(), "\n")), ""));
    return 0;
  }
  const Problem problem = workspace.load(name_problem(workspace, name).name, extensions);
  if (names_only) {
    for (const Case& test : problem.cases) console.print(printable_line(test.name) + "\n");
  } else {
    console.print(problem.cases.empty() ? "no cases yet\n"
                                        : columns(case_rows(problem), "lllll", console));
  }
  return 0;
}

}  // namespace judge
