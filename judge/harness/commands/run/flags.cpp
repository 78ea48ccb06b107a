#include "harness/commands/run/run.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

Shard parse_shard(const std::string& text) {
  const Strings parts = split(text, '/');
  const auto part = [&](size_t index) {
    const bool is_count = parts.size() == 2 && !parts[index].empty() && parts[index].size() < 7 &&
                          parts[index].find_first_not_of("0123456789") == std::string::npos;
    return is_count ? std::stoul(parts[index]) : 0;
  };
  if (part(0) == 0 || part(0) > part(1)) {
    throw Error("--shard takes K/N with K from 1 to N, such as 2/4, not \"{}\"",
                printable_line(text));
  }
  return {part(0), part(1)};
}

}  // namespace

RunFlags::RunFlags(CommandLine& line) : session(line), reports(line), overrides(line) {
  line.examples({"judge run arena", "judge run arena my.cpp --case sample-1", "judge run A.cpp",
                 "judge run --tests test/ main.py", "judge run test/*.test.cpp"});
  for (const ReportFormat& format : registry().report_formats) {
    if (format.example) line.examples({format.example});
  }
  std::string shard;
  line.optional("PROBLEM", problem,
                "The problem's name, or a source file (default: every problem)");
  line.remaining("FILE", files,
                 "The solutions to judge (default: your own solution, or else the model solution)");
  line.repeatable("--case", "NAME", options.case_globs,
                  "Run only this test case. In NAME, * matches any text");
  line.flag("--samples", options.samples_only, "Run only the sample test cases");
  line.flag("-v,--verbose", verbose, "Show every test case, and every failure in full");
  line.flag("--debug", debug, "Add run-time checks that find the line of a crash");
  for (const auto make : registry().run_extensions) {
    extensions.push_back(make(line));
    line.heading();
  }
  line.flag("--local", local, kLocalHelp);
  line.option("--tests", "DIR", tests, kTestsHelp);
  line.heading(kRareOptions);
  line.flag("--fail-fast", options.fail_fast, "Stop each solution at its first failed test case");
  line.option("--shard", "K/N", shard, "Split the work into N parts, and do only part K");
  line.parse();

  options.time = overrides.limits().time;
  options.memory = overrides.limits().memory;
  if (!shard.empty()) options.shard = parse_shard(shard);
  options.in_full = verbose;
  options.fingerprint = reports.saves_json();
  if (!tests.empty()) {
    if (problem.empty()) throw Error("--tests needs a solution: judge run --tests DIR FILE");
    files.insert(files.begin(), std::exchange(problem, ""));
  } else if (!problem.empty()) {
    resolve_problem();
  } else if (overrides.describe_one_problem()) {
    throw Error(
        "a flag such as --checker or --tolerance is for one problem, so it needs a PROBLEM, or "
        "--tests DIR");
  }
  for (const auto& extension : extensions) extension->prepare(*this);
  if (reports.prints_json() && !files.empty() && files.back().ends_with(".json")) {
    throw Error("--json prints to stdout, and takes no file; use --json-file {}",
                as_argument(files.back()));
  }
  reports.check_targets();
}

/// Gives `problem` its full name. A solution that stood for it becomes the first file.
void RunFlags::resolve_problem() {
  if (is_loose_file(problem)) {
    files.insert(files.begin(), std::exchange(problem, ""));
    return;
  }
  const Workspace workspace = Workspace::require();
  const NamedProblem named = name_problem(workspace, problem);
  if (!named.solution.empty()) {
    for (const std::string& file : files) {
      const fs::path path = absolute_path(file);
      if (is_within(path, workspace.root() / "solutions") &&
          !is_within(path, workspace.solutions_folder(named.name))) {
        throw Error("{} and {} solve different problems; judge one problem at a time", problem,
                    file);
      }
    }
    files.insert(files.begin(), problem);
  }
  problem = named.name;
}

std::string RunFlags::command_for(std::string_view command, const Submission& submission) const {
  const std::string rules = overrides.typed();
  if (files.empty()) return judge_command(command, {submission.problem.name}) + rules;
  // A solution that was typed by its bare name keeps that.
  const std::string name = submission.staged.source.path.filename();
  const std::string file =
      files == Strings{name} ? name : display_path(submission.staged.source.path);
  return command_on(command, submission.problem, file) + rules;
}

}  // namespace judge
