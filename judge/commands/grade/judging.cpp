#include "commands/grade/judging.hpp"

#include "commands/grade/choice.hpp"
#include "commands/grade/names.hpp"
#include "core/scheduler.hpp"
#include "support/interrupt.hpp"
#include "support/invocation.hpp"

namespace judge::grade {
namespace {

/// A Work with nothing but what a Makefile or the like, if there is one, says of it.
Work work_with_build_file(const std::vector<Entry>& files) {
  for (const Entry& file : files) {
    const std::string name = to_lower(fs::path(file.path).filename().native());
    if (!contains(Strings{"makefile", "gnumakefile", "cmakelists.txt"}, name)) continue;
    Work work{.build_file = file.path};
    try {
      work.build_file_has_macros = file.size < kMiB && file.read().find("-D") != std::string::npos;
    } catch (const Error&) {
      work.build_file_has_macros = true;  // For all that can be known.
    }
    return work;
  }
  return {};
}

/// A file such as "sum.txt" or "sum.ipynb" may hold the program that was not found.
std::string doubt_of_missing(const Code& code, const Problem& problem) {
  for (const CodeFile& file : code.files()) {
    const bool is_blank = file.is_read ? trim(file.text).empty() : file.entry.size == 0;
    if (is_blank || name_words(file.name.stem().native()) != name_words(problem.name)) continue;
    return fmt::format(
        "{} was not taken for a program; if it is one, save it as a source in their "
        "folder, and otherwise remove it",
        file.entry.path);
  }
  return "";
}

/// The source for each task, if the hand-in has one.
std::vector<std::optional<toolchain::Source>> read_hand_in(HandIn& hand_in,
                                                           const std::vector<Task>& tasks,
                                                           const toolchain::Settings& settings,
                                                           ZipNames& names) {
  Strings unread, choices;
  const std::vector<Entry> files = open_archives(hand_in.entries, names, unread);
  Code code(files, settings, unread);
  std::vector<std::optional<Assembly>> programs;
  try {
    programs = choose_programs(code, tasks, choices);
  } catch (const Error& error) {
    throw_if_interrupted();
    unread.insert(unread.begin(), error.what());
  }
  hand_in.is_read_whole = unread.empty();
  if (constexpr size_t kMostNotes = 10; unread.size() > kMostNotes) {
    unread.resize(kMostNotes);
    unread.back() += "; more files were passed over";
  }
  hand_in.notes = std::move(unread);
  hand_in.notes.insert(hand_in.notes.end(), choices.begin(), choices.end());

  hand_in.works.assign(tasks.size(), work_with_build_file(files));
  std::vector<std::optional<toolchain::Source>> sources(tasks.size());
  for (size_t index = 0; index < programs.size(); ++index) {
    const std::optional<Assembly>& program = programs[index];
    if (!program) {
      if (hand_in.doubt.empty()) hand_in.doubt = doubt_of_missing(code, tasks[index].problem);
      continue;
    }
    for (const CodeFile* file : program->files) {
      hand_in.works[index].files.push_back(readable_name(file->entry.path));
      hand_in.works[index].texts.push_back(file->text);
    }
    sources[index] = source_of(*program, tasks[index].source);
  }
  return sources;
}

}  // namespace

void check_references(Session& session, const std::vector<Problem>& problems) {
  std::vector<Submission> references;
  for (const Problem& problem : problems) {
    if (problem.reference.empty()) {
      session.warn(problem.name + " has no reference solution, so nothing checked its answers");
      continue;
    }
    references.push_back(
        {problem, session.toolchain().stage(solution_source(problem, problem.reference))});
  }
  for (const Result& result : judge_all(session, references, {})) {
    if (!is_failure(verdict_of(result))) continue;
    const CaseResult* const test = deciding_case(result);
    throw Error("the reference of {} {}\nSee \"{}\", or grade as it is with --force",
                result.problem,
                test ? fmt::format("gets {} on case {}: {}", name_of(test->verdict), test->name,
                                   test->message)
                     : "does not compile",
                judge_command("run", {result.problem}));
  }
}

void judge_hand_ins(Session& session, const std::vector<Problem>& problems, ZipNames& names,
                    std::vector<HandIn>& hand_ins) {
  const toolchain::Settings& settings = session.toolchain().settings();
  std::vector<Task> tasks;
  tasks.reserve(problems.size());
  for (const Problem& problem : problems) tasks.emplace_back(problem, settings);
  std::vector<Submission> submissions;
  std::vector<Work*> works;
  for (size_t done = 0; HandIn & hand_in : hand_ins) {
    session.progress(fmt::format("[{}/{}] reading {}", done++, hand_ins.size(), hand_in.name));
    const auto sources = read_hand_in(hand_in, tasks, settings, names);
    for (size_t index = 0; index < tasks.size(); ++index) {
      const std::optional<toolchain::Source>& source = sources[index];
      if (!source) continue;
      works.push_back(&hand_in.works[index]);
      submissions.push_back({problems[index], session.toolchain().stage(*source)});
    }
  }
  for (size_t done = 0; Result & result : judge_all(session, submissions, {.fingerprint = true})) {
    works[done++]->result = std::move(result);
  }
}

}  // namespace judge::grade
