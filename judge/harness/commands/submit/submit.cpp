#include "harness/cli/context.hpp"
#include "harness/commands/submit/bundle.hpp"
#include "harness/commands/submit/client.hpp"
#include "harness/commands/submit/site_check.hpp"
#include "lib/sandbox/sandbox.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

std::string folder_for_bundle(std::string_view text) { return hash_of(text).substr(0, 12); }

/// Removes the bundles that are over a week old. A folder is named by the hash of its bundle, so a
/// file that the user has edited no longer matches its folder's name, and is kept.
void remove_old_bundles(const fs::path& bundles) {
  const auto week_ago = fs::file_time_type::clock::now() - std::chrono::weeks(1);
  for (const fs::path& folder : list_folder(bundles)) {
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

/// Saves the bundle in the cache, and returns its path. A file with other content is never
/// replaced.
fs::path save_in_cache(const Bundle& bundle, const fs::path& cache_folder) {
  if (cache_folder.empty())
    throw Error("there is no folder to save the file in. Set HOME or JUDGE_CACHE_DIR");
  const fs::path bundles = cache_folder / "bundles";
  const auto is_edited = [&](const std::string& folder) {
    const fs::path file = bundles / folder / bundle.name;
    return fs::exists(file) && read_file(file) != bundle.text;
  };
  fs::path file = bundles / free_name(folder_for_bundle(bundle.text), is_edited) / bundle.name;
  write_file(file, bundle.text, Existing::kReplace);
  remove_old_bundles(bundles);
  return file;
}

/// Shows the problem's title and URL, so that the user notices if it is the wrong problem.
void show_destination(const Problem& problem, const fs::path& solution, Console& console) {
  const Description& about = problem.about;
  const std::string file = printable_line(display_path(solution));
  const std::string title = printable_line(problem.title_or_name());
  // Without a title, the problem of a file outside any workspace is named after that file.
  if (title != file)
    console.print(file + " is for the problem " + console.paint(Style::kBold, title) + "\n");
  if (!about.url.empty()) console.print(fmt::format("  {}\n", printable_line(about.url)));
}

void say_if_model_solution(const Problem& problem, const fs::path& file, Console& console) {
  const auto is = [&](const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(file, other, missing);
  };
  if (is(problem.solving.attempt) || (!is(problem.reference) && !is(problem.solving.hand_in)))
    return;
  console.notice(fmt::format(
      "{} is the problem's model solution. To submit your own, add your file's name to the command",
      printable_line(display_path(file))));
}

bool user_agrees_to(const Strings& command, Console& console) {
  Strings words;
  for (const std::string& word : command) words.push_back(shell_quote(word));
  console.print("  " + printable_line(join(words, " ")) + "\n");
  return console.user_agrees("Send it with this command?");
}

int send_with(const Strings& command, const Problem& problem, Console& console) {
  const std::string client = printable_line(fs::path(command[0]).filename().native());
  if (const int status = sandbox::run_attached(command); status != 0) {
    // Kattis's client also fails on a wrong answer, so the file may well have arrived.
    console.notice(
        fmt::format("{} ended with exit status {}. See its messages above. To submit in a browser "
                    "instead, add --no-client",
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
  SessionFlags session_flags(line);
  ProblemFlags problem_flags(line, {"--generator"});
  std::string name, solution, tests;
  bool yes = false, force = false, quick = false, no_client = false;
  line.required("PROBLEM", name, "The problem, or a source file with test cases beside it");
  line.optional("FILE", solution,
                "The solution's file (default: your own solution, or else the model solution)");
  line.option("--tests", "DIR", tests, kTestsHelp);
  line.flag("-y,--yes", yes, "Send without asking");
  line.flag("--force", force, "Submit even if the solution fails a check");
  line.flag("--quick", quick,
            "Run the test cases, but skip the extra checks, such as memory checks");
  line.flag("--no-client", no_client, "Do not send the file. Prepare it for pasting in a browser");
  line.parse();

  Session session =
      session_flags.start(console, toolchain::load_settings().without_local(/*keep_library=*/true));
  Target target = load_target(session, name, {solution}, Cases::kRequired, tests);
  problem_flags.apply(target.problem);
  warn_of_loose_cases(session, target);
  const Problem& problem = target.problem;
  const auto& settings = session.toolchain().settings().json;
  const auto client = no_client ? std::nullopt : client_for(settings, problem.about.url);

  const Bundle bundled = bundle_solution(session, target, problem_flags.language());
  const fs::path file = save_in_cache(bundled, session.toolchain().cache().folder());

  const int status =
      check_for_site(session, problem, bundled, file, {problem_flags, quick, force}, console);
  if (status != 0) {
    console.notice(force
                       ? "the solution failed a check. The judge continues because you gave --force"
                       : "nothing was submitted. To submit anyway, add --force");
    if (!force) return status;
  }
  say_if_model_solution(problem, bundled.sources.front(), console);
  show_destination(problem, bundled.sources.front(), console);
  if (!client) {
    console.print(fmt::format(
        "Submit this file on the site{}:\n  {}\n",
        copy_to_clipboard(bundled.text) ? " (its text is on the clipboard, ready to paste)" : "",
        printable_line(file.native())));
    return 0;
  }
  const Strings command = client_command(*client, file, problem.about.url, bundled.language);
  if (!yes && !user_agrees_to(command, console)) {
    console.notice("nothing was submitted. To submit without this question, add --yes");
    return 1;
  }
  if (read_file(file) != bundled.text) {
    throw Error("{} changed after it was judged, so nothing was sent", display_path(file));
  }
  return send_with(command, problem, console);
}

}  // namespace judge
