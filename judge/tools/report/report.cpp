#include <fmt/format.h>

#include "harness/cli/command_line.hpp"
#include "harness/cli/report_flags.hpp"
#include "harness/view/console.hpp"
#include "harness/view/table.hpp"
#include "lib/support/error.hpp"
#include "lib/support/files.hpp"
#include "tools/report/formats.hpp"
#include "tools/report/merge.hpp"

namespace judge {

int report_command(CommandLine& line, Console& console) {
  line.examples(
      {"judge report class.json --html class.html", "judge report shard-*.json --csv grades.csv"});
  Strings files;
  line.remaining("RESULTS.json", files, "One or more files that `judge run --json-file` saved");
  ReportFlags reports(line);
  line.parse();
  if (files.empty()) throw Error("name the files that `judge run --json-file FILE` saved");
  reports.check_targets();

  std::vector<SavedRun> runs;
  for (const std::string& file : files) {
    runs.push_back({file, read_results(JsonValue::load(file, kGiB))});
  }
  const std::vector<Result> results = merge_runs(std::move(runs));
  for (const std::string& problem : unevenly_judged(results)) {
    console.notice(fmt::format(
        "warning: the solutions of {} were not all judged on the same test cases and limits",
        problem));
  }
  if (!reports.prints_json()) console.print(results_table(results, console));
  reports.write(results, console);
  return exit_status_of(results);
}

}  // namespace judge
