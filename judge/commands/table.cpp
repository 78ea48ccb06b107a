// The table of commands. Each lives in a folder beside this file.

#include "cli/program.hpp"
#include "commands/export/flags.hpp"
#include "commands/grade/flags.hpp"
#include "commands/growth/flags.hpp"
#include "commands/import/flags.hpp"
#include "commands/listen/flags.hpp"
#include "commands/stress/flags.hpp"
#include "commands/verify/flags.hpp"

namespace judge {

CommandFunction run_command, exec_command, add_command, rm_command, mv_command, list_command,
    show_command, new_command, set_command, report_command, bundle_command, submit_command,
    doctor_command;

std::vector<CommandRow> all_commands() {
  constexpr const char* kSolving = "Solving a problem";
  constexpr const char* kSetting = "Setting a problem";
  constexpr const char* kGrading = "Grading a class";
  constexpr const char* kAnyone = "For anyone";

  // In the order of the help.
  return {
      {"run", run_command, kSolving, "Judge solutions against a problem's cases"},
      {"exec", exec_command, kSolving, "Run a solution on any input, and show what it prints"},
      {"add", add_command, kSolving, "Add cases: typed, from files, or from a generator"},
      {"submit", submit_command, kSolving, "Judge a solution's bundle, then hand it in"},
      {"new", new_command, kSolving, "Start a problem, and a workspace if there is none"},
      {"set", set_command, kSolving, "Store problem flags, such as a tolerance, in a problem"},
      {"listen", in_own_program<ListenFlags>, kSolving,
       "Receive problems from the Competitive Companion extension"},
      {"stress", in_own_program<StressFlags>, kSolving,
       "Find an input on which a solution fails, and shrink it"},
      {"growth", in_own_program<GrowthFlags>, kSolving,
       "Measure how a solution's time and memory grow with SIZE"},
      {"bundle", bundle_command, kSolving, "Make one file of a solution and its own headers"},
      {"verify", in_own_program<VerifyFlags>, kSetting,
       "Check a problem: its inputs, answers and verdicts"},
      {"rm", rm_command, kSetting, "Remove cases, with their files"},
      {"mv", mv_command, kSetting, "Rename a case or a problem, with its files"},
      {"import", in_own_program<ImportFlags>, kSetting,
       "Bring in a Kattis, Polygon, Library Checker or CMS problem"},
      {"export", in_own_program<ExportFlags>, kSetting,
       "Write a problem as a Kattis package, or for students"},
      {"grade", in_own_program<GradeFlags>, kGrading,
       "Grade a class, from the download to the grade book"},
      {"report", report_command, kGrading,
       "Merge saved results; render a table, a page, CSV or JUnit"},
      {"list", list_command, kAnyone, "List the problems, or one problem's cases"},
      {"show", show_command, kAnyone, "Show a problem's statement, or one of its cases"},
      {"doctor", doctor_command, kAnyone, "Show this machine's confinement, compilers and cache"},
  };
}

}  // namespace judge
