#include "harness/cli/context.hpp"
#include "harness/view/table.hpp"
#include "harness/workspace/contests.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Says where the case's input comes from: a generator, a file or the manifest itself.
std::string input_source_of(const Case& test) {
  if (test.generate) return printable_line(test.generator + " " + join(*test.generate, " "));
  const Data& input = test.input;
  return fmt::format("{}, {}{}", input.file.empty() ? "inline" : "file", format_size(input.size()),
                     test.answer ? "" : ", no expected output");
}

std::vector<Strings> case_rows(const Problem& problem) {
  std::vector<Strings> rows{{"case", "sample", "subtask", "input", "note"}};
  for (const Case& test : problem.cases) {
    rows.push_back({printable_line(test.name), test.sample ? "yes" : "", printable_line(test.group),
                    input_source_of(test), excerpt(printable_line(test.note), 1, 70)});
  }
  return rows;
}

std::vector<Contest> grouped_problems(const Workspace& workspace) {
  if (contest_source.group_problems) return contest_source.group_problems(workspace);
  Contest all;
  for (const std::string& name : workspace.problem_names()) all.entries.push_back({name, ""});
  return all.entries.empty() ? std::vector<Contest>() : std::vector{all};
}

/// A problem whose manifest has an error is listed too, and the error is printed after the tables.
int list_problems(const Workspace& workspace, const Strings& extensions, Console& console) {
  Strings tables, errors;
  for (const Contest& contest : grouped_problems(workspace)) {
    std::vector<Strings> rows{{"", "problem", "cases", "solutions", "time", "memory", "title"}};
    for (const auto& [name, label] : contest.entries) {
      Strings& row = rows.emplace_back(Strings{printable_line(label), printable_line(name)});
      try {
        const Problem problem = workspace.load(name, extensions);
        append(row,
               {std::to_string(problem.cases.size()),
                std::to_string(problem.claims.solutions.size()), format_time(problem.limits.time),
                format_size(problem.limits.memory), printable_line(problem.about.title)});
      } catch (const std::runtime_error& error) {
        append(row, {"", "", "", "", "(error: see below)"});
        errors.emplace_back(error.what());
      }
    }
    tables.push_back(
        (contest.name.empty() ? "" : console.paint(Style::kBold, contest.name) + "\n") +
        columns(rows, "llrrrrl", console));
  }
  console.print(tables.empty() ? "no problems yet; `judge new NAME` creates one\n"
                               : join(tables, "\n"));
  for (const std::string& error : errors) console.notice(error);
  return errors.empty() ? 0 : 2;
}

}  // namespace

int list_command(CommandLine& line, Console& console) {
  line.examples({"judge list", "judge list arena"});
  std::string name;
  bool names_only = false;
  line.optional("PROBLEM", name, "List this problem's test cases");
  line.flag("--names", names_only, "Print only the names, one on each line");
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
    console.print(problem.cases.empty() ? "no test cases yet\n"
                                        : columns(case_rows(problem), "lllll", console));
  }
  return 0;
}

}  // namespace judge
