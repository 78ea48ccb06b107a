#include "harness/commands/submit/site_check.hpp"

#include "harness/cli/run_printer.hpp"
#include "harness/cli/target.hpp"
#include "harness/commands/submit/candidate.hpp"
#include "harness/view/case_view.hpp"
#include "harness/view/compiler_view.hpp"
#include "lib/source/includes.hpp"
#include "lib/source/main_function.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// The folders in which the compiler finds headers that only this machine has.
std::vector<fs::path> local_include_folders(const Strings& flags) {
  std::vector<fs::path> folders{"/usr/local/include"};
  for (const std::string& flag : flags) {
    const size_t slash = flag.find('/');
    if (slash != std::string::npos &&
        contains(Strings{"", "-I", "-isystem", "-iquote", "-idirafter"}, flag.substr(0, slash))) {
      folders.emplace_back(flag.substr(slash));
    }
  }
  return folders;
}

/// The headers that the build took from those folders, by their spelling in the source. An include
/// in a branch that was not compiled, such as `#ifdef LOCAL`, does not count.
std::map<std::string, fs::path> local_includes(const Candidate& candidate) {
  std::map<std::string, fs::path> found;
  for (const Include& include : includes_in(*candidate.staged.source.text)) {
    for (const fs::path& folder : local_include_folders(candidate.staged.flags)) {
      if (!is_file(folder / include.name())) continue;
      for (const fs::path& used : candidate.build.program->files->dependencies()) {
        if (std::error_code gone; fs::equivalent(used, folder / include.name(), gone)) {
          found.emplace(include.spelling, used);
        }
      }
    }
  }
  return found;
}

/// Whether the site takes a program with its own `main` although the problem has a driver. It does
/// if the model solution is such a program.
bool takes_whole_programs(Session& session, const Problem& problem) {
  const fs::path& model =
      problem.solving.hand_in.empty() ? problem.reference : problem.solving.hand_in;
  if (!problem.driver || model.empty()) return false;
  const toolchain::StagedSource staged = session.toolchain().stage(solution_source(problem, model));
  if (!staged.fault.empty() || !staged.script.empty()) return false;
  if (!staged.driver) return true;  // It is in a language that the driver does not serve.
  if (!find_main(staged.files.at(staged.units[0]))) return false;
  // That `main` may be inside an `#if`, so only a build can tell.
  toolchain::Source alone = staged.source;
  alone.driver.clear();
  return session.build(alone).program.has_value();
}

/// Stages the bundle as its site will build it. The site's rules fill in what the manifest leaves
/// out.
Candidate candidate_for(Session& session, const Problem& problem, const Bundle& bundle,
                        const fs::path& file, const ProblemFlags& flags) {
  Candidate candidate{session, problem,
                      site_of(problem.about.url, session.toolchain().settings().json)};
  toolchain::Source source = solution_source(problem, bundle.sources.front());
  // Once headers are copied in, the compiler's line numbers are those of the bundle.
  if (bundle.sources.size() > 1) source.path = file;
  source.text = bundle.text;
  source.alone = true;
  source.language = flags.language();
  toolchain::StagedSource& staged = candidate.staged = session.toolchain().stage(source);
  if (!staged.fault.empty()) throw Error("{}", staged.fault);
  staged.only_functions = staged.only_functions && !takes_whole_programs(session, problem);

  const SiteRules& rules = candidate.site.confirmed;
  staged = candidate.restaged(rules.apply_to(staged));
  const std::string& language = staged.language->id;
  if (problem.limits.stack == 0 && rules.stack.contains(language)) {
    candidate.problem.limits.stack = rules.stack.at(language);
  }
  candidate.result.limits =
      limits_in_force(candidate.problem.limits_for(language), /*debug=*/false, flags.limits());
  return candidate;
}

void show_assumed_site(const Candidate& candidate, Console& console) {
  if (candidate.problem.about.url.empty()) return;
  const std::string& name = candidate.site.name;
  std::string build = describe_build(candidate.staged.source, candidate.staged.language->id);
  if (const Bytes stack = candidate.problem.limits.stack; stack > 0) {
    build += fmt::format("{}a stack of {}", build.empty() ? "" : " and ", format_size(stack));
  }
  const std::string line =
      name.empty() ? "The judge does not know this site's rules, so it uses the usual ones"
                   : "Checking the file for " + name + (build.empty() ? "" : ", with " + build);
  console.print(printable_line(line) + "\n");
}

/// The builds that only the checks for luck and the warnings need.
struct FurtherBuilds {
  std::optional<toolchain::Build> with_checks{};
  std::optional<toolchain::Build> by_possible_rules{};
};

/// Makes the candidate's own build, and beside it the others unless `quick` is set.
FurtherBuilds build_side_by_side(Candidate& candidate, bool quick) {
  Session& session = candidate.session;
  FurtherBuilds builds;
  std::vector<std::function<void()>> tasks{
      [&] { candidate.build = session.toolchain().build(session.runner(), candidate.staged); }};
  if (!quick && candidate.staged.language->like_gcc && !candidate.problem.cases.empty()) {
    tasks.emplace_back([&] { builds.with_checks = build_with_checks(candidate); });
  }
  const auto other = quick ? std::nullopt : source_by_possible_rules(candidate);
  if (other) tasks.emplace_back([&] { builds.by_possible_rules = candidate.build_as(*other); });
  session.progress("compiling " + candidate.staged.source.path.filename().native());
  session.pool().for_each(tasks.size(), [&](size_t i) { tasks[i](); });
  session.progress("");
  return builds;
}

/// Whether it is a whole program, although the site takes only functions for its own `main`.
bool is_unwanted_whole_program(const Candidate& candidate) {
  toolchain::StagedSource staged = candidate.staged;
  if (!staged.only_functions || !staged.script.empty()) return false;
  if (!staged.driver) return true;  // It is in a language that the driver does not serve.
  if (candidate.build.program || !find_main(*staged.source.text)) return false;
  staged.only_functions = false;
  return candidate.session.toolchain()
      .build(candidate.session.runner(), staged)
      .program.has_value();
}

std::string site_name(const Candidate& candidate) {
  return candidate.site.name.empty() ? "the site" : candidate.site.name;
}

std::string whole_program_objection(const Candidate& candidate) {
  const Problem& problem = candidate.problem;
  const toolchain::Language* const of_driver =
      candidate.session.toolchain().settings().language_of(problem.driver->source);
  const std::string how_to_start =
      problem.workspace.empty()
          ? ""
          : advice(".\nTo get a file to write those functions in: ", Task::kStoreFlags,
                   {problem.name}, " --language " + of_driver->id);
  return fmt::format("{} takes only the functions that its main calls, not a whole program{}",
                     site_name(candidate), how_to_start);
}

/// Why the site would refuse the file, even if it passes every case here. Also warns of each header
/// that the site must have.
Strings objections_to(const Candidate& candidate) {
  const Solving& solving = candidate.problem.solving;
  const SiteRules& rules = candidate.site.confirmed;
  Strings objections;
  // A limit that is not confirmed gives only a warning, but it does take the place of the default.
  const Bytes size = std::ssize(*candidate.staged.source.text);
  const Bytes limit = solving.source_limit.value_or(rules.source_limit.value_or(
      std::max(kUsualSourceLimit, candidate.site.possible.source_limit.value_or(0))));
  if (size > limit) {
    objections.push_back(
        fmt::format("the file has {} bytes, which is over the size limit of {}. If the site allows "
                    "more, set limits.source_kib in problem.json",
                    size, format_size(limit)));
  }
  const std::string class_fault = candidate.java_class_fault(
      solving.java_class.empty() ? rules.java_class : solving.java_class);
  if (!class_fault.empty())
    objections.push_back("for " + site_name(candidate) + ", " + class_fault);
  if (!candidate.staged.language->like_gcc || !candidate.build.program) return objections;
  for (const auto& [spelling, header] : local_includes(candidate)) {
    const std::string fact = printable_line(
        spelling + " is not in the file to submit. It comes from " + header.native());
    if (spelling.starts_with('<')) {
      candidate.session.warn(fact + ", so the site must have that header too");
    } else {
      objections.push_back(fact +
                           ". To have it copied in, add its folder to \"library\" in config.json");
    }
  }
  return objections;
}

/// Whether the code tests ONLINE_JUDGE, and the site does not define it.
bool misses_online_judge(const Candidate& candidate) {
  const toolchain::Macros& macros = candidate.staged.source.macros;
  return macros.contains("ONLINE_JUDGE") && !macros.at("ONLINE_JUDGE");
}

/// The `run` command that builds the solution as nearly as it can like the site.
std::string command_to_rerun(const Candidate& candidate, const fs::path& solution,
                             const ProblemFlags& flags) {
  const Problem& problem = candidate.problem;
  const toolchain::Source& source = candidate.staged.source;
  std::string command = command_on("run", problem, display_path(solution)) + flags.typed();
  if (source.cpp_standard != problem.cpp_standard) command += " --std " + source.cpp_standard;
  if (source.c_standard != problem.c_standard) command += " --std " + source.c_standard;
  return command + (misses_online_judge(candidate) ? " --local" : "");
}

/// Returns the exit status. A case that has no expected output does not count as failed.
int run_cases(Candidate& candidate, const fs::path& solution, const ProblemFlags& flags,
              Console& console) {
  const Problem& problem = candidate.problem;
  if (problem.cases.empty()) {
    const bool lacks_interactor = problem.solving.is_interactive && !problem.interactor;
    console.notice(fmt::format("the solution compiles, but it was not run, because {} has no {}",
                               problem.name, lacks_interactor ? "interactor" : "test cases"));
    return 0;
  }
  const Result& result = candidate.result =
      judge_all(candidate.session, {{problem, candidate.staged}}, flags.limits(),
                RunPrinter(console, problem, command_to_rerun(candidate, solution, flags)))[0];
  const Verdict verdict = verdict_of(result);
  const CaseResult* const failure = deciding_case(result);
  if (is_failure(verdict) && misses_online_judge(candidate)) {
    console.notice(
        site_name(candidate) +
        " does not define ONLINE_JUDGE, so code under `#ifndef ONLINE_JUDGE` runs there too");
  } else if (verdict == Verdict::kWA && failure->difference && failure->hint.empty() &&
             problem.reference.empty()) {
    console.notice(fmt::format(
        "if the problem has only one right output, your solution has a bug.\n"
        "If it has several, write a checker program. A checker gets three file names:\n"
        "the input, your output and the expected output. It must exit with 0 to accept\n"
        "your output, or with 1 to reject it{}",
        advice_to_keep(".\nTo use it: ", problem, " --checker FILE")));
  }
  if (verdict != Verdict::kUnchecked) return exit_status_of({result});
  Strings unchecked;
  for (const CaseResult& test : result.cases) {
    if (test.verdict == Verdict::kUnchecked) unchecked.push_back(test.name);
  }
  console.notice("these test cases have no expected output, so they were not checked: " +
                 list_some(unchecked, 5));
  return 0;
}

/// Returns the exit status.
int report_luck(Candidate& candidate, const toolchain::Build& with_checks, Console& console) {
  const auto [fault, cases_checked] = check_for_luck(candidate, with_checks);
  if (fault) {
    console.print(fmt::format("{}  on test case {}, when it is run with memory checks\n{}",
                              console.paint(fault->verdict, name_of(fault->verdict)),
                              printable_line(fault->name), case_details(*fault, console)));
  } else {
    console.print(fmt::format("Memory checks ran on {} of {}, and found no error\n", cases_checked,
                              count_of(candidate.cases_by_cost().size(), "test case")));
  }
  return fault ? 1 : 0;
}

}  // namespace

int check_for_site(Session& session, const Problem& problem, const Bundle& bundle,
                   const fs::path& file, const CheckOptions& options, Console& console) {
  Candidate candidate = candidate_for(session, problem, bundle, file, options.flags);
  show_assumed_site(candidate, console);
  const FurtherBuilds builds = build_side_by_side(candidate, options.quick);
  if (is_unwanted_whole_program(candidate)) {
    console.notice(whole_program_objection(candidate));
    return 1;
  }
  const Strings objections = objections_to(candidate);
  for (const std::string& objection : objections) console.notice(objection);
  if (!candidate.build.program) {
    // If the bundle does compile, the includes that these name are in branches that are off.
    for (const std::string& warning : bundle.warnings) session.warn(warning);
    console.print(compile_errors_view(candidate.build.messages, console) +
                  console.paint(Verdict::kCE, "CE") + "  the solution does not compile\n");
    return 1;
  }
  if (!objections.empty() && !options.go_on) return 1;

  int status = run_cases(candidate, bundle.sources.front(), options.flags, console);
  if (status == 0 && !options.quick) {
    warn_of_risks(candidate, builds.by_possible_rules);
    if (builds.with_checks) status = report_luck(candidate, *builds.with_checks, console);
  }
  return std::max(status, objections.empty() ? 0 : 1);
}

}  // namespace judge
