#include <algorithm>
#include <functional>

#include "harness/cli/context.hpp"
#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/flags.hpp"
#include "tools/grade/gradebook.hpp"
#include "tools/grade/out_folder.hpp"

namespace judge {
namespace grade {
namespace {

void check_flags(const GradeFlags& flags) {
  if (flags.problems.empty() || flags.out.empty()) {
    throw Error("grade needs {}: judge grade SOURCE PROBLEM… --out DIR",
                flags.problems.empty() ? "a problem" : "--out");
  }
  if (flags.roster.empty() && !flags.columns.empty()) throw Error("--column needs --roster");
  if (flags.roster.empty() && flags.keep_edits) throw Error("--keep-edits needs --roster");
}

/// Splits "sum=40" into a name and a weight, unless a problem has that very name.
std::pair<std::string, std::optional<double>> name_and_weight(const std::string& argument) {
  const size_t at = argument.rfind('=');
  if (at == std::string::npos || contains(Workspace::require().problem_names(), argument)) {
    return {argument, std::nullopt};
  }
  const auto weight = parse_number(argument.substr(at + 1));
  if (!weight || *weight <= 0 || *weight > kLargestMaximum) {
    throw Error("{}: the points must be a number above 0 and at most a million", argument);
  }
  return {argument.substr(0, at), weight};
}

void load_graded_problems(Session& session, const GradeFlags& flags, Gradebook& book) {
  Strings weights;
  bool has_weight = false;
  for (const std::string& argument : flags.problems) {
    const auto [name, weight] = name_and_weight(argument);
    Problem problem = load_problem(session, name);
    if (contains(names_of(book.problems), problem.name))
      throw Error("{} is named twice", problem.name);
    if (std::ranges::all_of(problem.cases, &Case::advisory) || maximum_of(problem) <= 0) {
      throw Error("{} has no test case that earns points", problem.name);
    }
    for (const Case& test : problem.cases) {
      if (problem.groups.empty() || !test.group.empty() || test.sample || test.advisory) continue;
      throw Error(
          "the test case {} of {} is in no subtask, so a student who fails it would lose no "
          "points; give it a \"group\" in problem.json",
          test.name, problem.name);
    }
    if (std::ranges::none_of(problem.cases, &Case::sample)) {
      session.warn(problem.name + " has no sample, so the feedback shows no input or output" +
                   advice("; to make a test case a sample, run: ", Task::kStoreFlags,
                          {problem.name}, " --sample CASE"));
    }
    if (flags.raw) problem.raw_data = true;
    tell_of_cleaning(problem, session.warner());
    book.maxima.push_back(weight.value_or(maximum_of(problem)));
    has_weight |= weight.has_value();
    weights.push_back(problem.name + "=" + format_points(book.maxima.back()));
    book.problems.push_back(std::move(problem));
  }
  if (!has_weight && std::ranges::min(book.maxima) != std::ranges::max(book.maxima)) {
    session.warn("the problems have different points: " + join(weights, " ") +
                 "; to choose other points, write each problem as NAME=POINTS");
  }
}

void read_picks(const GradeFlags& flags, Gradebook& book) {
  book.picks.resize(book.problems.size());
  for (const std::string& pick : flags.picks) {
    const auto problem = std::ranges::find_if(
        book.problems, [&](const Problem& one) { return pick.starts_with(one.name + "="); });
    if (problem == book.problems.end() || pick.ends_with('=')) {
      throw Error("--pick takes a graded problem and a file name, as in {}=main.py, not \"{}\"",
                  book.problems[0].name, pick);
    }
    book.picks[static_cast<size_t>(problem - book.problems.begin())].push_back(
        pick.substr(problem->name.size() + 1));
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

OutFiles files_for(Session& session, const Gradebook& book, const OutFolder& out) {
  const bool quotes_programs = keeps_secrets(session, book.problems[0]);
  if (!quotes_programs) {
    session.warn(
        "on this machine a submission could read the secret test cases, so the feedback shows "
        "nothing that a program printed");
  }
  OutFiles files{{"grades.csv", grades_csv(book)}, {"report.html", class_page(book)}};
  if (book.roster) files["roster.csv"] = book.roster->csv_to_upload();
  for (const Student& student : book.students) {
    const bool keeps_feedback = student.is_kept && student.grades[0].score;
    const auto kept =
        keeps_feedback ? out.own_text(student.earlier->at("feedback").string()) : std::nullopt;
    files[student.feedback_file] =
        kept ? *kept : feedback_for(session, book, student, quotes_programs);
  }
  files.emplace("results.json", class_results(book, files));
  return files;
}

std::string upload_advice(const Gradebook& book, const std::string& out) {
  const Roster& roster = *book.roster;
  std::string text = fmt::format("Upload {}. The grades are in the column \"{}\", out of {}.\n",
                                 printable_line((fs::path(out) / "roster.csv").native()),
                                 printable_line(roster.column()),
                                 format_points(roster.maximum.value_or(book.maximum())));
  if (roster.system != System::kMoodle) return text;
  Strings emptied;
  bool has_changed = book.last && !changed_grades(book).empty();
  for (const Student& student : book.students) {
    if (!student.member) continue;
    const std::string& cell = roster.cell(*student.member, roster.grade_column);
    has_changed |=
        !student.member->grade.empty() && number_in(cell) != number_in(student.member->grade);
    if (cell.empty() &&
        (student.has_judges_grade || (student.earlier && student.earlier->at("total").is_number())))
      emptied.push_back(student.label);
  }
  if (has_changed) {
    text +=
        "Some grades changed. Moodle ignores the changes unless you select \"Allow updating "
        "records that have been "
        "modified more recently in Moodle than in the spreadsheet\"\n";
  }
  if (emptied.empty()) return text;
  return text + "Moodle ignores empty cells. In Moodle, remove the old grade of " +
         list_some(emptied, 40) + "\n";
}

int grade_class(const GradeFlags& flags, Console& console) {
  // Only the problem's own programs get the library, since a hand-in is built from memory.
  Session session =
      flags.session.start(console, toolchain::load_settings().without_local(/*keep_library=*/true));
  const Notify warn = session.warner();
  Gradebook book;
  load_graded_problems(session, flags, book);
  read_picks(flags, book);
  const Strings problems = names_of(book.problems);
  const OutFolder out(flags.out);
  book.last = out.earlier();
  IsStudent is_student;
  if (!flags.roster.empty()) {
    book.roster = std::make_unique<Roster>(flags.roster, flags.columns, problems, warn);
    if (book.roster->system == System::kCanvas) {
      is_student = std::bind_front(is_canvas_student, std::cref(*book.roster));
    }
  }
  ZipNames names(flags.names_encoding, warn);
  Strings passed_over;
  book.hand_ins = sort_by_student(list_download(flags.source, flags.out, names), problems,
                                  passed_over, is_student);
  if (!passed_over.empty())
    console.notice("these files are not graded, because they belong to no student: " +
                   list_some(passed_over));
  if (book.hand_ins.empty()) throw Error("{} has no submissions", flags.source);
  enrol(book, passed_over);
  out.require_replaceable(file_names_for(book));

  if (!flags.force) check_references(session, book.problems);
  judge_hand_ins(session, names, book);
  give_grades(book);
  book.alike = find_alike(session, book);
  book.identical = find_identical(book);
  const std::string checker_hint = checker_advice(session, book);
  fill_roster(book, flags.keep_edits);
  out.write(files_for(session, book, out));

  console.print(summary_of(book, console) + checker_hint + printable_line(flags.out) +
                " has grades.csv, report.html, results.json and feedback/\n" +
                (book.roster ? upload_advice(book, flags.out) : ""));
  const auto has_grade = [](const Student& student) { return student.total.has_value(); };
  if (std::ranges::all_of(book.students, has_grade)) return 0;
  throw Error("some students have no grade; see \"No grade yet\" above");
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
