// Runs the references and the hand-ins.

#include <fnmatch.h>

#include <algorithm>
#include <cmath>

#include "harness/commands/new/starter.hpp"
#include "harness/core/fingerprint.hpp"
#include "harness/core/scheduler.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/support/invocation.hpp"
#include "tools/grade/names.hpp"
#include "tools/grade/pairing.hpp"
#include "tools/grade/trial.hpp"

namespace judge::grade {
namespace {

/// The trimmed texts of the sources that `export --samples` gives to students.
std::set<std::string> handed_out_texts(Session& session,
                                       const std::vector<Assignment>& assignments) {
  toolchain::Settings settings = session.toolchain().settings();
  settings.template_file.clear();
  Strings texts;
  for (const Assignment& assignment : assignments) {
    const Problem& problem = assignment.problem;
    for (const toolchain::Language& language : settings.languages) {
      const toolchain::Language* const driver = assignment.driver.language;
      if (language.extensions.empty() || (driver && !driver->drives(language))) continue;
      texts.push_back(clean_text(starter_for(problem, settings, language.id, say_nothing).text));
    }
    if (problem.driver) texts.push_back(read_text(problem.driver->source));
    for (const auto& program : programs_for_judging(problem)) {
      if (program.role != Role::kChecker && program.role != Role::kInteractor) continue;
      for (const auto& file : session.staged(problem, program).files) texts.push_back(file.second);
    }
  }
  std::set<std::string> trimmed;
  for (const std::string& text : texts) trimmed.emplace(trim(text));
  return trimmed;
}

/// A glob matches the file's name, or the end of its path if the glob has a slash.
bool is_picked(const CodeFile& file, const Strings& globs) {
  for (const std::string& glob : globs) {
    for (const fs::path& path : {fs::path(file.path), without_copy_mark(file.name)}) {
      const std::string subject = "/" + (contains(glob, '/') ? path : path.filename()).native();
      if (fnmatch(("*/" + glob).c_str(), subject.c_str(), FNM_CASEFOLD) == 0) return true;
    }
  }
  return globs.empty();
}

/// Rates from 0 to 7 how likely it is that the program is meant for the problem.
int likelihood(const Trial& trial) {
  return 4 * trial.is_named + 2 * trial.main->reads_input + !trial.needs_points;
}

/// Lists every program of the hand-in, and marks those that may count for the problem.
std::vector<Trial> list_trials(const Code& code, const std::vector<Assignment>& assignments,
                               const Assignment& assignment, const Strings& picks) {
  std::vector<Trial> row;
  for (const CodeFile& file : code.files()) {
    if (!file.language || file.is_starter) continue;
    const auto can_start = [&](const Assignment& any) {
      return file.has_main || !file.is_helper || any.drives(file);
    };
    if (std::ranges::none_of(assignments, can_start)) continue;
    const Problem& problem = assignment.problem;
    const bool is_named = spells(file.path, problem.name) || spells(file.path, problem.about.title);
    const bool is_library = file.is_helper && !file.reads_input && !assignment.drives(file);
    row.push_back({.main = &file,
                   .is_named = is_named,
                   .needs_points = file.is_guess || is_library,
                   .is_candidate = can_start(assignment) && is_picked(file, picks)});
  }
  // Only the likeliest programs stay candidates if there are too many.
  size_t room = assignments.size() + kSparePrograms;
  for (int level = 7; level >= 0; --level) {
    for (Trial& trial : row) {
      if (!trial.is_candidate || likelihood(trial) != level) continue;
      trial.is_past_limit = room == 0;
      trial.is_candidate = room > 0;
      room -= trial.is_candidate;
    }
  }
  return row;
}

/// Returns the most that a program may earn on a problem on which it is not judged yet.
double best_possible_share(const Trials& trials, const std::vector<Assignment>& assignments,
                           size_t problem, size_t program) {
  const auto build_of = [&](size_t at) {
    const toolchain::Source& how = assignments[at].source;
    return std::tie(how.driver, how.flags, how.cpp_standard, how.c_standard, how.prefer_pypy);
  };
  for (size_t other = 0; other < assignments.size(); ++other) {
    const Trial& trial = trials.by_problem[other][program];
    const bool is_broken = trial.work && !trial.work->result.compiled && !trial.fault;
    if (is_broken && build_of(other) == build_of(problem)) return 0;
  }
  return 1;
}

/// Pairs programs with problems for the highest total, as if each program that is not judged yet
/// did its best. So once all the chosen ones are judged, no other pairing can do better.
void choose(Trials& trials, const std::vector<Assignment>& assignments,
            const std::vector<double>& maxima) {
  constexpr std::int64_t kPerPoint = 10'000, kRoomForTies = 1000;
  const size_t programs = trials.by_problem[0].size();
  // The columns after those of the programs stand for no program.
  std::vector values(maxima.size(), std::vector<std::int64_t>(programs + maxima.size()));
  for (size_t problem = 0; problem < maxima.size(); ++problem) {
    for (size_t program = 0; program < programs; ++program) {
      const Trial& trial = trials.by_problem[problem][program];
      const double points = maxima[problem] * (trial.work ? trial.work->share
                                                          : best_possible_share(trials, assignments,
                                                                                problem, program));
      const int tie_break = 1 + 8 * trial.work.has_value() + likelihood(trial);
      const bool is_out = !trial.is_candidate || (trial.work && !trial.counts());
      values[problem][program] =
          is_out ? -1 : std::llround(points * kPerPoint) * kRoomForTies + tie_break;
    }
  }
  trials.chosen.clear();
  for (const size_t program : best_pairing(values)) {
    trials.chosen.push_back(program < programs ? &trials.by_problem[trials.chosen.size()][program]
                                               : nullptr);
  }
}

/// The trials that are judged together, each with one build or two.
class Batch {
 public:
  explicit Batch(Session& session) : session_(session) {}

  void add(Trials& trials, Trial& trial, const Assignment& assignment) {
    try {
      const Assembly plain = trials.code.assemble(*trial.main, assignment);
      const Assembly full = trials.code.with_extras(plain, assignment);
      add_build(trial, plain, assignment);
      if (full.folder.files.size() > plain.folder.files.size()) add_build(trial, full, assignment);
    } catch (const Error& error) {
      throw_if_interrupted();
      trial.is_candidate = false;
      add_once(trials.hand_in.unread, error.what());
    }
  }

  /// Gives each trial the best of its builds.
  void judge() {
    const auto add_data = [&](const Submission& submission, sandbox::Command& command) {
      const auto at = static_cast<size_t>(&submission - submissions_.data());
      for (const auto& [name, text] : builds_[at].second.working_files) {
        command.files_in[name] = std::make_unique<StringSource>(text);
      }
    };
    const RunOptions options{.fingerprint = true, .adjust = add_data};
    std::vector<Result> results = judge_all(session_, submissions_, options);
    for (size_t at = 0; at < results.size(); ++at) {
      const auto& [trial, assembly] = builds_[at];
      Result& result = results[at];
      const double share = share_of(result);
      const auto fault = fault_in(result, assembly, share);
      trial->files.insert(assembly.files.begin(), assembly.files.end());
      trial->files.insert(assembly.data.begin(), assembly.data.end());
      const auto rank = std::tuple(share, result.compiled, !fault);
      const std::optional<Work>& best = trial->work;
      if (best && rank <= std::tuple(best->share, best->result.compiled, !trial->fault)) continue;
      trial->fault = fault;
      Work& work = trial->work.emplace(Work{
          .source = submissions_[at].staged.source, .result = std::move(result), .share = share});
      for (const CodeFile* file : assembly.files) {
        work.files.push_back(readable_name(file->path));
        work.texts.push_back(file->text);
      }
    }
  }

 private:
  void add_build(Trial& trial, Assembly assembly, const Assignment& assignment) {
    toolchain::Source source = assignment.source;
    source.path = trial.main->name;
    source.in_memory = std::make_shared<toolchain::MemoryFolder>(std::move(assembly.folder));
    submissions_.push_back({assignment.problem, session_.toolchain().stage(source)});
    builds_.emplace_back(&trial, std::move(assembly));
  }

  Session& session_;
  std::vector<Submission> submissions_;
  std::vector<std::pair<Trial*, Assembly>> builds_;
};

/// Returns the highest share that any program has earned on the problem, or -1 if none is judged.
double best_share(const std::vector<Trial>& row) {
  double best = -1;
  for (const Trial& trial : row) best = std::max(best, trial.work ? trial.work->share : -1);
  return best;
}

/// Judges some of the chosen programs that are not judged yet, and returns whether there were any.
/// It takes those for a student's worst problems, since their results often settle the rest.
bool judge_round(Session& session, std::vector<Trials>& all,
                 const std::vector<Assignment>& assignments, const Gradebook& book) {
  Batch batch(session);
  bool has_work = false;
  for (Trials& trials : all) {
    choose(trials, assignments, book.maxima);
    std::map<double, std::vector<size_t>> open_problems;  // By the best share so far.
    for (size_t problem = 0; problem < assignments.size(); ++problem) {
      const Trial* const trial = trials.chosen[problem];
      if (trial && !trial->work)
        open_problems[best_share(trials.by_problem[problem])].push_back(problem);
    }
    if (open_problems.empty()) continue;
    has_work = true;
    for (const size_t problem : open_problems.begin()->second) {
      batch.add(trials, *trials.chosen[problem], assignments[problem]);
    }
  }
  batch.judge();
  return has_work;
}

}  // namespace

void check_references(Session& session, const std::vector<Problem>& problems) {
  std::vector<Submission> references;
  for (const Problem& problem : problems) {
    if (problem.reference.empty()) {
      session.warn(problem.name +
                   " has no reference solution, so its expected outputs were not checked");
      continue;
    }
    references.push_back(
        {problem, session.toolchain().stage(solution_source(problem, problem.reference))});
  }
  for (const Result& result : judge_all(session, references, {})) {
    if (!is_failure(verdict_of(result))) continue;
    const CaseResult* const test = deciding_case(result);
    throw Error(
        "the reference solution of {} {}\nRun \"{}\" to see why. To grade anyway, add --force",
        result.problem,
        test ? fmt::format("gets {} on test case {}: {}", name_of(test->verdict), test->name,
                           test->message)
             : "does not compile",
        judge_command("run", {result.problem}));
  }
}

void judge_hand_ins(Session& session, ZipNames& names, Gradebook& book) {
  const toolchain::Settings& settings = session.toolchain().settings();
  std::vector<Assignment> assignments;
  assignments.reserve(book.problems.size());
  for (const Problem& problem : book.problems) assignments.emplace_back(problem, settings);
  const std::set<std::string> handed_out = handed_out_texts(session, assignments);
  std::vector<Trials> all;
  all.reserve(book.hand_ins.size());
  for (HandIn& hand_in : book.hand_ins) {
    session.progress(
        fmt::format("[{}/{}] reading {}", all.size(), book.hand_ins.size(), hand_in.name));
    const std::vector<Entry> files = open_archives(hand_in.entries, names, hand_in.unread);
    Trials& trials =
        all.emplace_back(Trials{hand_in, Code(files, settings, handed_out, hand_in.unread)});
    for (size_t at = 0; at < assignments.size(); ++at) {
      trials.by_problem.push_back(
          list_trials(trials.code, assignments, assignments[at], book.picks[at]));
    }
  }
  while (judge_round(session, all, assignments, book)) {
  }
  doubt_sections(all, book);
  for (Trials& trials : all) {
    append(trials.hand_in.doubts, missing_evidence(trials, book));
    for (size_t at = 0; at < assignments.size(); ++at) {
      std::optional<Work>& work = trials.hand_in.works.emplace_back(
          trials.chosen[at] ? std::move(trials.chosen[at]->work) : std::nullopt);
      for (const Trial& trial : trials.by_problem[at]) {
        if (work && trial.work && &trial != trials.chosen[at])
          work->also_judged.push_back(readable_name(trial.main->path));
      }
    }
  }
}

}  // namespace judge::grade
