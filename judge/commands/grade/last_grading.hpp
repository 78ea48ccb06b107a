#pragma once

// Grading again: what changed, and which grades in the roster are the teacher's own.

#include <map>
#include <optional>

#include "commands/grade/gradebook.hpp"

namespace judge::grade {

class LastGrading {
 public:
  /// `results` is the results.json that is there, if any.
  LastGrading(const std::optional<JsonValue>& results, const Gradebook& book);

  /// A line for each student whose total differs, with the reason. Absent at the first grading.
  std::optional<Strings> changes() const;

  RosterCell roster_cell(const Student& student, bool keep_edits) const;

 private:
  bool wrote_grade_of(const Student& student) const;
  Strings reasons_for(const Student& student, const JsonValue& saved) const;

  const Gradebook& book_;
  std::optional<double> maximum_;
  std::map<const Student*, JsonValue> saved_;
  std::vector<JsonValue> gone_;
  std::map<std::pair<std::string, std::string>, JsonValue> results_;  ///< By problem and solution.
};

}  // namespace judge::grade
