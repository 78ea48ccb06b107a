#include "harness/cli/registry.hpp"
#include "tools/report/formats.hpp"

namespace judge {

CommandFunction report_command;

void register_report(Registry& registry) {
  registry.commands.push_back({"report", report_command, Section::kGrading,
                               "Show saved results as a table, a web page, CSV or JUnit XML"});
  append(
      registry.report_formats,
      {{"--junit", "Save the results as JUnit XML, for a CI system", to_junit, Seal::kXmlComment},
       {"--csv", "Save the results as CSV, for a spreadsheet", to_csv, Seal::kNone,
        "judge run arena submissions/*.cpp --csv grades.csv"},
       {"--html", "Save the results as a web page", to_html, Seal::kXmlComment}});
}

}  // namespace judge
