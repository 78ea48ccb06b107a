#include <algorithm>

#include "cli/context.hpp"
#include "commands/grade/choice.hpp"
#include "commands/grade/flags.hpp"
#include "commands/grade/gradebook.hpp"
#include "commands/grade/names.hpp"
#include "commands/grade/out_folder.hpp"
#include "core/scheduler.hpp"
#include "report/documents.hpp"
#include "support/printable.hpp"

namespace judge {
namespace grade {
namespace {

void check_flags(const GradeFlags& flags) {
  if (flags.problems.empty() || flags.out.empty()) {
    throw Error("grade needs {}: judge grade SOURCE PROBLEM… --out DIR",
                flags.problems.empty() ? "a problem" : "--out");
  }
  if (flags.roster.empty() && !flags.column.empty()) throw Error("--column needs --roster");
}

std::vector<Problem> load_graded_problems(Session& session, const GradeFlags& flags) {
  std::vector<Problem> problems;
  for (const std::string& name : flags.problems) {
    Problem problem = load_problem(session, name);
    if (contains(names_of(problems), problem.name)) throw Error("{} is named twice", problem.name);
    if (std::ranges::all_of(problem.cases, &Case::advisory) || maximum_of(problem) <= 0) {
      throw Error("{} has no case that earns points", problem.name);
    }
    if (flags.raw) problem.raw_data = true;
    tell_of_cleaning(problem, [&](const std::string& text) { session.warn(text); });
    problems.push_back(std::move(problem));
  }
  return problems;
}

/// Gives each hand-in its `works`.
void judge_hand_ins(Session& session, const std::vector<Problem>& problems,
                    std::vector<HandIn>& hand_ins) {
  const toolchain::Settings& settings = session.toolchain().settings();
  std::vector<Task> tasks;
  tasks.reserve(problems.size());
  for (const Problem& problem : problems) tasks.emplace_back(problem, settings);
  std::vector<Submission> submissions;
  std::vector<Work*> works;
  for (size_t done = 0; HandIn & hand_in : hand_ins) {
    session.progress(fmt::format("[{}/{}] reading {}", done++, hand_ins.size(), hand_in.name));
    Code code(open_archives(hand_in.entries, hand_in.notes), settings, hand_in.notes);
    const auto programs = choose_programs(code, tasks, hand_in.notes);
    if (constexpr size_t kMostNotes = 10; hand_in.notes.size() > kMostNotes + tasks.size()) {
      hand_in.notes.erase(hand_in.notes.begin() + kMostNotes,
                          hand_in.notes.end() - std::ssize(tasks));
      hand_in.notes[kMostNotes - 1] += "; more files were passed over";
    }
    hand_in.works.resize(tasks.size());
    for (size_t index = 0; index < tasks.size(); ++index) {
      const std::optional<Assembly>& program = programs[index];
      if (!program) continue;
      Work& work = *works.emplace_back(&hand_in.works[index]);
      for (const CodeFile* file : program->files) {
        work.files.push_back(readable_name(file->entry.path));
        work.texts.push_back(file->text);
      }
      submissions.push_back(
          {problems[index], session.toolchain().stage(source_of(*program, tasks[index].source))});
    }
  }
  for (size_t done = 0; Result & result : judge_all(session, submissions, {.fingerprint = true})) {
    works[done++]->result = std::move(result);
  }
}

/// Whether a program that runs on a sample, and its compiler, are kept from the secret data.
bool keeps_secrets(Session& session, const Problem& problem) {
  const sandbox::Layers layers = session.runner().layers();
  return (layers.namespaces || layers.landlock) && layers.seccomp &&
         !sandbox::is_system_path(fs::weakly_canonical(problem.workspace));
}

Strings file_names_for(const Gradebook& book) {
  Strings names{"grades.csv", "report.html", "results.json"};
  if (book.roster) names.emplace_back("roster.csv");
  for (const Student& student : book.students) names.push_back(student.feedback_file);
  return names;
}

std::map<std::string, std::string> files_for(Session& session, const Gradebook& book) {
  const bool quotes_programs = keeps_secrets(session, book.problems[0]);
  if (!quotes_programs) {
    session.warn("hand-ins could read the secret data here, so the feedback quotes no output");
  }
  std::map<std::string, std::string> files{{"grades.csv", grades_csv(book)},
                                           {"report.html", class_page(book)}};
  if (book.roster) files["roster.csv"] = filled_roster(book);
  for (const Student& student : book.students) {
    files[student.feedback_file] = feedback_for(session, book, student, quotes_programs);
  }
  return files;
}

int grade_class(const GradeFlags& flags, Console& console) {
  Session session = flags.session.start(console, toolchain::load_settings().without_local());
  const std::vector<Problem> problems = load_graded_problems(session, flags);
  const OutFolder out(flags.out);
  std::optional<Roster> roster;
  if (!flags.roster.empty()) {
    roster.emplace(flags.roster, flags.column, names_of(problems),
                   [&](const std::string& text) { session.warn(text); });
  }
  Strings passed_over;
  std::vector<HandIn> hand_ins =
      sort_by_student(list_download(flags.source, flags.out), names_of(problems), passed_over);
  if (!passed_over.empty()) console.notice("these are no hand-ins: " + list_some(passed_over));
  if (hand_ins.empty()) throw Error("{} holds no hand-in", flags.source);
  Gradebook book{problems, roster ? &*roster : nullptr};
  book.students = enrol(hand_ins, book.roster);
  out.require_replaceable(file_names_for(book));

  judge_hand_ins(session, problems, hand_ins);
  book.alike = find_alike(session, book);
  book.identical = find_identical(book);
  std::string summary = summary_of(book, console);
  if (const auto& earlier = out.earlier()) summary += changes_since(*earlier, book, console);
  out.write(files_for(session, book), [&](const Json& keys) { return class_results(book, keys); });

  summary +=
      printable_line(flags.out) + " has grades.csv, report.html, results.json and feedback/\n";
  if (roster) {
    summary += fmt::format("Upload {}; it has the grades under \"{}\", out of {}\n",
                           printable_line((fs::path(flags.out) / "roster.csv").native()),
                           printable_line(roster->column()), format_points(roster->maximum()));
  }
  console.print(summary);
  const auto has_grade = [&](const Student& student) { return book.total(student).has_value(); };
  if (std::ranges::all_of(book.students, has_grade)) return 0;
  throw Error("some students have no grade; see \"Have a look\" above");
}

}  // namespace
}  // namespace grade

int grade_command(CommandLine& line, Console& console) {
  GradeFlags flags(line);
  line.parse();
  grade::check_flags(flags);
  return grade::grade_class(flags, console);
}

}  // namespace judge
