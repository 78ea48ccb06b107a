// Less than full marks needs evidence: every file of the hand-in must be accounted for, and every
// failure must be the program's own.

#include <algorithm>

#include "lib/support/printable.hpp"
#include "tools/grade/names.hpp"
#include "tools/grade/trial.hpp"

namespace judge::grade {
namespace {

const std::string kOrEnter = ". Then grade again, or enter the grade yourself";

/// Returns the line in which a compiler or runtime says that it lacks a package or a file, if any.
std::string missing_package_in(const std::string& messages) {
  static const Strings kSigns{"ModuleNotFoundError: ", "attempted relative import",
                              "error: package ",       "fatal error: ",
                              "error[E0432]",          "error[E0463]",
                              "FileNotFoundE"};
  // A test suite that lacks its framework is not the student's solution.
  static const Strings kTestFrameworks{"'pytest'", "junit",     "gtest",
                                       "catch2",   "catch.hpp", "doctest.h"};
  for (const std::string& line : split(messages, '\n')) {
    const auto is_there = [&](const std::string& word) { return mentions(line, word); };
    if (!std::ranges::any_of(kSigns, is_there) || mentions(line, "too many errors")) continue;
    return std::ranges::any_of(kTestFrameworks, is_there) ? "" : excerpt(trim(line), 1, 200);
  }
  return "";
}

/// Whether the hand-in shows what the file is, so that it cannot hold a better solution.
bool is_accounted_for(const CodeFile& file, const Trials& trials, const Gradebook& book) {
  bool is_accounted = file.is_document || file.is_starter;
  for (size_t problem = 0; problem < book.problems.size(); ++problem) {
    const Trial* const chosen = trials.chosen[problem];
    const auto has_it = [&](const Trial& trial) {
      return trial.counts() && trial.files.contains(&file);
    };
    if (std::ranges::any_of(trials.by_problem[problem], has_it)) return true;
    const auto& driver = book.problems[problem].driver;
    if (driver && std::ranges::count(driver->headers, file.name.filename(), &fs::path::filename))
      return true;
    // "sum.pdf" may be the only copy of a program that is missing.
    if (!chosen &&
        name_words(file.name.stem().native()) == name_words(book.problems[problem].name)) {
      is_accounted = file.is_starter;
    }
  }
  return is_accounted;
}

/// Returns a doubt about the files that are not accounted for, if there are any.
std::optional<Doubt> doubt_of_files(const Trials& trials, const Gradebook& book) {
  const auto is_broken = [](const Trial* trial) { return trial && !trial->work->result.compiled; };
  Strings names;
  for (const CodeFile& file : trials.code.files()) {
    if (is_build_file(file.name) && (mentions(file.text, " -D") || mentions(file.text, "=-D") ||
                                     std::ranges::any_of(trials.chosen, is_broken))) {
      return Doubt{"the program may need " + file.path + ", which the judge does not use",
                   "add the compiler flags that it needs to \"flags\" in problem.json" + kOrEnter};
    }
    if (!is_accounted_for(file, trials, book)) names.push_back(file.path);
  }
  if (names.empty()) return std::nullopt;
  for (const std::vector<Trial>& row : trials.by_problem) {
    if (std::ranges::none_of(row, &Trial::is_past_limit)) continue;
    return Doubt{
        fmt::format("the submission has {} programs, which is too many to judge", row.size()),
        "choose the file to grade with --pick PROBLEM=GLOB"};
  }
  for (size_t problem = 0; problem < book.problems.size(); ++problem) {
    const Strings& picks = book.picks[problem];
    if (picks.empty() || std::ranges::any_of(trials.by_problem[problem], &Trial::is_candidate))
      continue;
    return Doubt{fmt::format("--pick asks for {}, but the submission has {}", join(picks, " or "),
                             list_some(names, 4)),
                 "rename the student's program, or add a --pick with its name" + kOrEnter};
  }
  return Doubt{
      list_some(names, 4) + " may be part of the solution, but was not judged",
      "remove or rename what was not judged, or choose the file to grade with --pick" + kOrEnter};
}

/// Returns a doubt if the hand-in has files, but not a single program.
std::optional<Doubt> doubt_of_no_program(const Trials& trials) {
  if (!trials.by_problem[0].empty() || !trials.hand_in.has_files) return std::nullopt;
  Strings names;
  for (const CodeFile& file : trials.code.files()) {
    names.push_back(file.path +
                    (file.is_starter ? " (empty, or an unchanged file from your handout)" : ""));
  }
  if (names.empty()) names.emplace_back("hidden and generated files");
  return Doubt{"the judge found no program that it can run in " + list_some(names, 4),
               "save the student's code as a source file in the submission" + kOrEnter};
}

/// Returns the files and folders at the top of the hand-in that hold its programs, if it has the
/// shape of a section: either no program lies outside a folder, or there are very many programs.
std::set<std::string> section_members(const Trials& trials) {
  const std::vector<Trial>& programs = trials.by_problem[0];
  const auto reads_input = [](const Trial& trial) { return trial.main->reads_input; };
  const bool has_many =
      std::ranges::count_if(programs, reads_input) > 4 * std::ssize(trials.by_problem);
  std::set<std::string> members;
  for (const Trial& trial : programs) {
    std::string path = trial.main->path;
    while (fs::path(first_part(path)).stem() == trials.hand_in.name && contains(path, '/')) {
      path.erase(0, path.find('/') + 1);
    }
    if (!contains(path, '/') && !has_many) return {};
    members.insert(first_part(path));
  }
  return members;
}

}  // namespace

std::optional<Doubt> fault_in(const Result& result, const Assembly& assembly, double share) {
  if (const CaseResult* test = unjudged_case(result)) {
    return Doubt{fmt::format("gets {} on test case {}: {}", name_of(test->verdict), test->name,
                             test->message),
                 "this is not the student's mistake. Fix the cause, and grade again"};
  }
  if (share >= 1) return std::nullopt;
  std::string missing = result.compiled ? "" : missing_package_in(result.compiler_output);
  for (const CaseResult& test : result.cases) {
    if (!test.fails()) continue;
    if (test.passes_with_final_newline) {
      return Doubt{
          "fails test case " + test.name + " only because its input has no final newline",
          "add a newline at the end of that input. If the input must have none, grade with --raw"};
    }
    if (missing.empty() && test.verdict == Verdict::kRE) missing = missing_package_in(test.errors);
  }
  if (!missing.empty()) {
    return Doubt{"needs something that is not on this machine: " + missing,
                 "install it, or add it to the submission" + kOrEnter};
  }
  for (const CodeFile* file : assembly.files) {
    if (!file->has_other_encoding) continue;
    return Doubt{"may fail because the encoding of " + file->path + " is not UTF-8",
                 "save that file as UTF-8" + kOrEnter};
  }
  if (share > 0 || assembly.data.empty() || !result.compiled) return std::nullopt;
  return Doubt{"passes no test case, perhaps because it cannot find its data file " +
                   (*assembly.data.begin())->path,
               "check the path in the program" + kOrEnter};
}

std::vector<Doubt> missing_evidence(const Trials& trials, const Gradebook& book) {
  const HandIn& hand_in = trials.hand_in;
  std::vector<Doubt> doubts;
  // A program that earns points for another problem evidently runs on this machine.
  std::set<const CodeFile*> working;
  for (const Trial* trial : trials.chosen) {
    if (trial && trial->work->share > 0) working.insert(trial->main);
  }
  bool is_full = true, is_picked = true, has_zero = false;
  for (size_t problem = 0; problem < book.problems.size(); ++problem) {
    const Trial* const chosen = trials.chosen[problem];
    if (chosen && chosen->work->share >= 1 && !chosen->fault) continue;
    is_full = false;
    is_picked &= chosen && !book.picks[problem].empty();
    has_zero |= !chosen || chosen->work->share == 0;
    for (const Trial& trial : trials.by_problem[problem]) {
      if (!trial.fault || (&trial != chosen && working.contains(trial.main))) continue;
      if (trial.main->is_guess && &trial != chosen) continue;  // It is listed as not judged.
      doubts.push_back({fmt::format("{}: {} {}", book.problems[problem].name, trial.main->path,
                                    trial.fault->reason),
                        trial.fault->remedy});
      break;
    }
  }
  if (is_full) return doubts;
  if (!hand_in.unread.empty()) {
    doubts.push_back(
        {list_some(hand_in.unread, 3),
         "unpack the download, and put the right files in this student's folder" + kOrEnter});
  } else if (doubts.empty() && !is_picked) {
    std::optional<Doubt> doubt = doubt_of_no_program(trials);
    if (!doubt) doubt = doubt_of_files(trials, book);
    if (doubt) doubts.push_back(*doubt);
  }
  const bool lacks_program = contains(trials.chosen, nullptr);
  if (hand_in.has_earlier_attempt && (lacks_program || (has_zero && hand_in.lacks_earlier_file))) {
    doubts.push_back({"the latest attempt may need a file from an earlier attempt",
                      "copy the missing files into the latest attempt" + kOrEnter});
  }
  return doubts;
}

// In a download of sections, most hand-ins have that shape. Their members are named after people,
// so the names differ from hand-in to hand-in, which names such as "src" and "tests" do not.
void doubt_sections(std::vector<Trials>& all, const Gradebook& book) {
  std::multiset<std::string> all_members;
  size_t shaped = 0;
  for (const Trials& trials : all) {
    const std::set<std::string> members = section_members(trials);
    shaped += !members.empty() && trials.hand_in.system == System::kNone;
    all_members.insert(members.begin(), members.end());
  }
  if (book.roster || 2 * shaped <= all.size()) return;
  const auto own_members = [&](const Trials& trials) {
    Strings own;
    for (const std::string& member : section_members(trials)) {
      if (all_members.count(member) == 1) own.push_back(member);
    }
    return own;
  };
  const auto holds_several = [&](const Trials& trials) {
    return own_members(trials).size() > 1 && trials.by_problem[0].size() > book.problems.size();
  };
  if (std::ranges::none_of(all, holds_several)) return;
  // Once one folder is a section, another of the same shape is one too, even with a single student.
  for (Trials& trials : all) {
    const Strings own = own_members(trials);
    if (own.empty()) continue;
    trials.hand_in.doubts.push_back(
        {"this folder seems to hold the work of several students: " + list_some(own, 4),
         "grade this folder by itself. If it belongs to one student, grade with --roster"});
  }
}

}  // namespace judge::grade
