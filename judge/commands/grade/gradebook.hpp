#pragma once

// The class and its grades, and all that is written of them.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "commands/grade/matching.hpp"
#include "core/session.hpp"
#include "report/console.hpp"
#include "support/json.hpp"

namespace judge::grade {

struct Student {
  std::string name;
  std::string id;
  bool late = false;
  const HandIn* hand_in = nullptr;
  const Member* member = nullptr;
  std::string doubt{};          ///< Why it is not sure which hand-in is theirs.
  std::string label{};          ///< The name, and more where two have the same.
  std::string feedback_file{};  ///< From the output folder.

  /// Null if there is no code for the problem with this index.
  const Work* work(size_t problem) const;

  /// MISSING for no code, and JE or UNCHECKED wherever a case that counts is.
  std::string verdict(size_t problem) const;

  /// In the problem's own points. Absent after JE or UNCHECKED, which are no fault of the
  /// student's.
  std::optional<double> points(size_t problem) const;

  /// "main.c, util.c, util.h".
  std::string files(size_t problem) const;
};

/// Students who have something in common on one problem.
struct Likeness {
  std::string problem;
  std::string description;
  Strings students;       ///< Their labels.
  std::string example{};  ///< What was seen of the first of them.
};

/// What becomes of a student's cell in the roster.
struct RosterCell {
  std::optional<std::string> grade{};  ///< Absent if the cell stays as it came.
  std::string note{};
  bool was_own = false;  ///< It came with a grade that this judge wrote.
};

struct Gradebook {
  const std::vector<Problem>& problems;
  std::vector<double> maxima;  ///< Of each problem, after weighing.
  const Roster* roster;        ///< May be null.
  std::vector<Student> students{};
  std::map<const Student*, RosterCell> cells{};
  std::vector<Likeness> alike{}, identical{};

  double maximum() const;

  /// Why it is not sure whose the work is or what was handed in, with the remedy; or empty.
  std::string doubt(const Student& student) const;

  /// Weighed. Absent where the student has no points, or no code and a doubt.
  std::optional<double> score(const Student& student, size_t problem) const;

  /// Absent if a score is, or with any doubt.
  std::optional<double> total(const Student& student) const;

  /// Why the teacher should look at this student.
  Strings notes(const Student& student) const;

  /// How many students there are, and their mean.
  std::string headline() const;
};

/// The points of its groups, or else 100.
double maximum_of(const Problem& problem);

/// `format_points`, or empty.
std::string format_score(std::optional<double> score);

// gradebook.cpp

/// Those on the roster in its order, then those whose hand-in matches nobody.
std::vector<Student> enrol(const std::vector<HandIn>& hand_ins, const Roster* roster,
                           const std::vector<Match>& matches);

// likeness.cpp

/// Judges the problems' known wrong solutions, to name the mistakes. The largest group is first.
std::vector<Likeness> find_alike(Session& session, const Gradebook& book);
std::vector<Likeness> find_identical(const Gradebook& book);

// documents.cpp

std::string grades_csv(const Gradebook& book);
std::string filled_roster(const Gradebook& book);
std::string class_page(const Gradebook& book);

/// Results format 1, with the keys of `more` added.
std::string class_results(const Gradebook& book, const Json& more);

// feedback.cpp

/// Without `quotes_programs`, it holds nothing that a hand-in or its compiler printed.
std::string feedback_for(Session& session, const Gradebook& book, const Student& student,
                         bool quotes_programs);

// summary.cpp

/// `changes` is absent at the first grading.
std::string summary_of(const Gradebook& book, const std::optional<Strings>& changes,
                       const Console& console);

}  // namespace judge::grade
