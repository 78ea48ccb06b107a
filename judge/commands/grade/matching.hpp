#pragma once

// Whose each hand-in is. A match is sure, or it comes with a doubt; none rests on a likeness.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "commands/grade/hand_ins.hpp"
#include "commands/grade/roster.hpp"

namespace judge::grade {

struct Match {
  const HandIn* hand_in = nullptr;  ///< Null unless it is surely this member's.
  std::string doubt{};              ///< Why the member gets no grade, with the remedy.
};

class Matcher {
 public:
  explicit Matcher(const Roster& roster);

  /// As `IsStudent`, for Canvas.
  bool is_student(const std::string& name, const std::string& id) const;

  /// One for each member. Throws if nothing in the download points to anyone.
  std::vector<Match> match(const std::vector<HandIn>& hand_ins) const;

 private:
  using Members = std::set<size_t>;
  using ByColumn = std::map<size_t, Members>;
  /// The members whose cell has a key, by the key and then by the column.
  using Index = std::map<std::string, ByColumn>;

  /// Those to whom a hand-in points.
  struct Claim {
    Members members{};
    bool is_sure = false;
    bool has_unnamed_members = false;  ///< It is a group's, and names only one of them.
  };

  ByColumn cells_naming(const HandIn& hand_in) const;
  std::set<size_t> naming_columns(const std::vector<HandIn>& hand_ins) const;
  Claim claim_by_name(const HandIn& hand_in, const std::set<size_t>& columns) const;
  Claim claim_in_blackboard(const HandIn& hand_in) const;
  Claim claim_as_team(const std::string& name) const;
  Claim claim_in_moodle(const HandIn& hand_in) const;
  Claim claim_in_canvas(const HandIn& hand_in) const;

  const Roster& roster_;
  std::map<std::string, size_t> by_id_;
  Index by_cell_, by_name_, by_team_;
  std::map<std::string, Members> by_canvas_name_;
};

}  // namespace judge::grade
