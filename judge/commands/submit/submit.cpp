#include <array>

#include "cli/context.hpp"
#include "cli/problem_flags.hpp"
#include "cli/run_printer.hpp"
#include "commands/submit/bundle.hpp"
#include "commands/submit/client.hpp"
#include "commands/submit/site_check.hpp"
#include "report/compiler_view.hpp"
#include "sandbox/sandbox.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

struct SubmitFlags {
  explicit SubmitFlags(CommandLine& line) : session(line), problem_flags(line, {"--generator"}) {
    line.required("PROBLEM", problem, "The problem");
    line.optional("FILE", file, "The solution (default: your attempt, else the model solution)");
    line.flag("-y,--yes", yes, "Send without asking");
    line.flag("--force", force, "Go on even if the file fails its checks");
    line.flag("--no-client", no_client, "Only prepare the file, to hand in through a browser");
    line.parse();
  }

  SessionFlags session;
  ProblemFlags problem_flags;
  std::string problem, file;
  bool yes = false, force = false, no_client = false;
};

/// The text that is handed in, and the file that holds it.
struct HandIn {
  std::string text;
  fs::path file;
};

std::string folder_for_bundle(std::string_view text) { return hash_of(text).substr(0, 12); }

/// Removes those of a week ago. A file that someone has edited no longer fits its folder, and
/// stays.
void remove_old_bundles(const fs::path& shelf) {
  const auto week_ago = fs::file_time_type::clock::now() - std::chrono::weeks(1);
  for (const fs::path& folder : list_folder(shelf)) {
    std::error_code gone;
    if (fs::last_write_time(folder, gone) >= week_ago) continue;
    for (const fs::path& file : list_folder(folder)) {
      if (fs::is_regular_file(file, gone) &&
          folder.filename().native().starts_with(folder_for_bundle(read_file(file)))) {
        fs::remove(file, gone);
      }
    }
    fs::remove(folder, gone);
  }
}

/// Writes the bundle below the cache folder, under its name, and returns its path.
/// No other text ever gets that path.
fs::path keep_bundle(const Bundle& bundle, const fs::path& cache_folder) {
  if (cache_folder.empty())
    throw Error("set HOME or JUDGE_CACHE_DIR, for a place to write the file");
  const fs::path shelf = cache_folder / "bundles";
  const auto is_edited = [&](const std::string& folder) {
    const fs::path file = shelf / folder / bundle.name;
    return fs::exists(file) && read_file(file) != bundle.text;
  };
  fs::path file = shelf / free_name(folder_for_bundle(bundle.text), is_edited) / bundle.name;
  write_file(file, bundle.text, Existing::kReplace);
  remove_old_bundles(shelf);
  return file;
}

/// All that can be checked without a case. Returns the exit status.
int only_compile(Session& session, const Submission& submission, Console& console) {
  const auto& [problem, staged] = submission;
  console.progress("compiling " + staged.source.path.filename().native());
  const toolchain::Build build = session.toolchain().build(session.runner(), staged);
  if (!build.program) {
    console.print(compile_errors_view(build.messages, console) + console.paint(Verdict::kCE, "CE") +
                  "  it does not compile\n");
    return 1;
  }
  const bool lacks_interactor = problem.solving.is_interactive && !problem.interactor;
  console.notice(fmt::format("it compiles, but was not run: {} has no {}", problem.name,
                             lacks_interactor ? "interactor" : "cases"));
  return 0;
}

/// Returns the exit status, in which a case without an answer is no fault.
int run_cases(Session& session, const Submission& submission, const fs::path& solution,
              const ProblemFlags& flags, Console& console) {
  const Problem& problem = submission.problem;
  const std::string rerun =
      judge_command("run", {problem.name, display_path(solution)}) + flags.typed();
  const auto results =
      judge_all(session, {submission}, flags.limits(), RunPrinter(console, problem, rerun));
  const Verdict verdict = verdict_of(results[0]);
  const CaseResult* const failure = deciding_case(results[0]);
  if (verdict == Verdict::kWA && failure->difference && failure->hint.empty() &&
      problem.reference.empty()) {
    console.notice(fmt::format(
        "if several answers are right, write a checker that is called as `FILE INPUT OUTPUT "
        "ANSWER` and exits with 0 or 1, and store it with: {} --checker FILE",
        judge_command("set", {problem.name})));
  }
  if (verdict != Verdict::kUnchecked) return exit_status_of(results);
  Strings unchecked;
  for (const CaseResult& test : results[0].cases) {
    if (test.verdict == Verdict::kUnchecked) unchecked.push_back(test.name);
  }
  console.notice("its output was not checked where there is no answer: " + list_some(unchecked, 5));
  return 0;
}

/// Returns the exit status. With `--force`, one failed check does not stop the next.
int check_hand_in(Session& session, const Problem& problem, const Bundle& bundle,
                  const fs::path& file, const SubmitFlags& flags, Console& console) {
  const Submission submission{
      problem, stage_for_site(session, problem, bundle, file, flags.problem_flags.language())};
  const Strings objections = objections_to(session, problem, submission.staged);
  for (const std::string& objection : objections) console.notice(objection);
  if (!objections.empty() && !flags.force) return 1;
  const int status = problem.cases.empty() ? only_compile(session, submission, console)
                                           : run_cases(session, submission, bundle.sources.front(),
                                                       flags.problem_flags, console);
  return std::max(status, objections.empty() ? 0 : 1);
}

/// So that nobody sends a file to another round's problem.
void show_destination(const Problem& problem, const fs::path& solution, Console& console) {
  const Description& about = problem.about;
  console.print(
      fmt::format("{} is for {}\n", printable_line(display_path(solution)),
                  console.paint(Style::kBold,
                                printable_line(about.title.empty() ? problem.name : about.title))));
  if (!about.url.empty()) console.print(fmt::format("  {}\n", printable_line(about.url)));
}

void say_if_model_solution(const Problem& problem, const fs::path& file, Console& console) {
  const auto is = [&](const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(file, other, missing);
  };
  if (is(problem.solving.attempt) || (!is(problem.reference) && !is(problem.solving.hand_in)))
    return;
  console.notice(fmt::format("{} is the problem's model solution; name a FILE to hand in your own",
                             printable_line(display_path(file))));
}

void offer_for_browser(const HandIn& hand_in, Console& console) {
  const bool copied = copy_to_clipboard(hand_in.text);
  console.print(fmt::format("Hand in this file{}:\n  {}\n", copied ? ", now on the clipboard" : "",
                            printable_line(hand_in.file.native())));
}

/// Reads byte by byte, since the rest of stdin is the client's.
bool user_agrees_to(const Strings& command, Console& console) {
  Strings words;
  for (const std::string& word : command) words.push_back(shell_quote(word));
  console.print(
      fmt::format("  {}\nSend it with this command? [y/N] ", printable_line(join(words, " "))));
  std::string reply;
  for (std::array<char, 1> byte{}; reply.size() < 80 && !reply.ends_with('\n');) {
    wait_readable(STDIN_FILENO);
    if (read_some(STDIN_FILENO, byte, "the reply").empty()) break;
    reply += byte[0];
  }
  if (!reply.ends_with('\n') || !isatty(STDIN_FILENO)) console.print("\n");
  return contains(Strings{"y", "yes"}, to_lower(trim(reply)));
}

int send_with(const Strings& command, const Problem& problem, const HandIn& hand_in,
              Console& console) {
  if (read_file(hand_in.file) != hand_in.text) {
    throw Error("{} changed after it was judged; nothing was sent", display_path(hand_in.file));
  }
  const std::string client = printable_line(fs::path(command[0]).filename().native());
  if (const int status = sandbox::run_attached(command); status != 0) {
    // Kattis's client also fails on a wrong answer, so the file may well have arrived.
    console.notice(
        fmt::format("{} ended with status {}; see its own words above. "
                    "`--no-client` prepares the file for a browser",
                    client, status));
    return 1;
  }
  const std::string page =
      problem.about.url.empty() ? "" : ": " + printable_line(problem.about.url);
  console.print(fmt::format(
      "Sent to {}, which ended without an error. The site gives the verdict{}\n", client, page));
  return 0;
}

}  // namespace

int submit_command(CommandLine& line, Console& console) {
  line.examples({"judge submit arena", "judge submit cards my.cpp --yes"});
  const SubmitFlags flags(line);
  Session session =
      flags.session.start(console, toolchain::load_settings().without_local(/*keep_library=*/true));
  Target target = load_target(session, flags.problem, {flags.file});
  flags.problem_flags.apply(target.problem);
  const Problem& problem = target.problem;
  const auto& settings = session.toolchain().settings().json;
  const auto client = flags.no_client ? std::nullopt : client_for(settings, problem.about.url);

  const Bundle bundled = bundle_solution(session, target, flags.problem_flags.language());
  const HandIn hand_in{bundled.text, keep_bundle(bundled, session.toolchain().cache().folder())};

  const int status = check_hand_in(session, problem, bundled, hand_in.file, flags, console);
  if (status != 0) {
    console.notice(flags.force ? "the file fails its checks; going on, as --force asks"
                               : "nothing was handed in; --force hands it in all the same");
    if (!flags.force) return status;
  }
  say_if_model_solution(problem, bundled.sources.front(), console);
  show_destination(problem, bundled.sources.front(), console);
  if (!client) {
    offer_for_browser(hand_in, console);
    return 0;
  }
  const Strings command = client_command(*client, hand_in.file, problem.about.url);
  if (!flags.yes && !user_agrees_to(command, console)) {
    console.notice("nothing was handed in; --yes skips the question");
    return 1;
  }
  return send_with(command, problem, hand_in, console);
}

}  // namespace judge
