#include "tools/grade/matching.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

using Members = std::set<size_t>;
using ByColumn = std::map<size_t, Members>;

/// The members whose hand-in this is, or may be.
struct Claim {
  Members members{};
  bool is_sure = false;
  bool has_unnamed_members = false;  ///< It is a group's hand-in, and names only one member.
};

template <typename Map>
const typename Map::mapped_type& found_in(const Map& map, const std::string& key) {
  static const typename Map::mapped_type kNothing{};
  const auto found = map.find(key);
  return found == map.end() ? kNothing : found->second;
}

/// Returns "doejane" for "Doe, Jane". Some releases of Canvas drop the letters outside ASCII.
std::string ascii_letters(std::string_view name) {
  std::string text = to_lower(name);
  std::erase_if(text, [](char byte) { return !is_letter(byte) && !is_digit(byte); });
  return text;
}

/// The letters are sorted, since a suffix such as "Jr." may follow the first name or the last.
std::string canvas_name(std::string_view name) {
  std::string letters = ascii_letters(readable_name(name));
  std::ranges::sort(letters);
  return letters.empty() ? join(name_words(folded(name)), "") : letters;
}

/// Some releases of Moodle put the name of a group and a dash before the student's name.
bool is_moodle_name_of(const std::string& name, const std::string& own) {
  if (!is_utf8(own))
    return !ascii_letters(own).empty() && ascii_letters(own) == ascii_letters(name);
  for (size_t at = 0; at < name.size(); ++at) {
    if ((at == 0 || name[at - 1] == '-') && name_key(name.substr(at)) == name_key(own)) return true;
  }
  return false;
}

/// The roster's members, by each key under which a hand-in may name them.
struct RosterIndex {
  explicit RosterIndex(const Roster& indexed);

  const Roster& roster;
  std::map<std::string, ByColumn> by_cell, by_name, by_team;
  std::map<std::string, Members> by_canvas_name;
};

RosterIndex::RosterIndex(const Roster& indexed) : roster(indexed) {
  for (size_t i = 0; i < roster.members.size(); ++i) {
    const Member& member = roster.members[i];
    by_canvas_name[canvas_name(member.name)].insert(i);
    std::string before;
    for (const size_t at : roster.who_columns) {
      std::string cell(trim(roster.cell(member, at).substr(0, kLongestCell)));
      if (cell.starts_with('#') && roster.system == System::kBrightspace) cell.erase(0, 1);
      if (at == roster.team_column || (roster.system == System::kMoodle && cell != member.name)) {
        by_team[team_key(cell)][at].insert(i);
      }
      if (at == roster.team_column) continue;
      by_cell[folded(cell)][at].insert(i);
      by_cell[folded(cell.substr(0, cell.find('@')))][at].insert(i);
      // A name may fill a cell, or two that stand side by side.
      if (contains(cell, ' ') || contains(cell, ',')) by_name[name_key(cell)][at].insert(i);
      if (!before.empty() && !cell.empty()) by_name[name_key(before + " " + cell)][at].insert(i);
      before = cell;
    }
  }
  for (auto* keys : {&by_cell, &by_name, &by_team}) keys->erase("");
}

Claim claim_as_team(const RosterIndex& index, const std::string& name) {
  const auto& columns = found_in(index.by_team, team_key(name));
  Claim claim;
  std::set<std::string> teams;  // "Ann's team" and "Anns team" have one key.
  for (const auto& [column, members] : columns) {
    claim.members.insert(members.begin(), members.end());
    for (const size_t i : members) teams.insert(index.roster.cell(index.roster.members[i], column));
  }
  claim.is_sure = columns.size() == 1 && teams.size() == 1;
  return claim;
}

ByColumn cells_naming(const RosterIndex& index, const HandIn& hand_in) {
  ByColumn all;
  for (const std::string& name : hand_in.spellings) {
    for (const ByColumn* some :
         {&found_in(index.by_cell, folded(name)), &found_in(index.by_name, name_key(name))}) {
      for (const auto& [column, members] : *some)
        all[column].insert(members.begin(), members.end());
    }
  }
  return all;
}

// Returns the columns in which hand-ins are looked up. A list may also name each student's tutor or
// partner. So if one column matches every hand-in that any column matches, it alone is used.
// Otherwise the column with the most matches is used, and so are those headed "Login" or the like.
std::set<size_t> naming_columns(const RosterIndex& index, const std::vector<HandIn>& hand_ins) {
  const Roster& roster = index.roster;
  std::vector<ByColumn> found;
  // For each column: how many hand-ins it matches, and how many of those in only one row.
  std::map<size_t, std::pair<size_t, size_t>> counts;
  for (const HandIn& hand_in : hand_ins) {
    ByColumn cells = cells_naming(index, hand_in);
    for (const auto& [column, members] : cells) {
      ++counts[column].first;
      counts[column].second += members.size() == 1;
    }
    if (!cells.empty()) found.push_back(std::move(cells));
  }
  if (counts.empty()) return {};
  const auto rank = [&](const auto& entry) {
    return std::pair(entry.second, roster.names_students(entry.first));
  };
  const auto best = *std::ranges::max_element(counts, {}, rank);
  std::set<size_t> columns{best.first};
  for (const auto& entry : counts) {
    const size_t column = entry.first;
    if (best.second.first < found.size()) {
      if (roster.names_students(column)) columns.insert(column);
      continue;
    }
    const auto agrees = [&](const ByColumn& cells) {
      return cells.at(column) == cells.at(best.first);
    };
    if (rank(entry) != rank(best) || std::ranges::all_of(found, agrees)) continue;
    if (!roster.has_heading)
      throw Error(
          "two columns of {} match the names of the submissions; add a first row with a title for "
          "each column",
          roster.file);
    if (roster.system == System::kNone) {
      throw Error(
          "use --column to say which column of {} has the names of the submissions: {} or {}",
          roster.file, roster.heading()[best.first], roster.heading()[column]);
    }
    columns.insert(column);
  }
  return columns;
}

/// Matches a name such as "2024001_AnnAlder" by the id in it. Short numbers and words without a
/// digit are too likely to match by chance. The rest of the name must not be another student's.
Claim claim_by_id_in_name(const RosterIndex& index, std::string name) {
  constexpr size_t kShortestId = 4;
  std::ranges::replace_if(
      name, [](char byte) { return contains(std::string_view("_-.,()"), byte); }, ' ');
  Claim claim;
  Strings rest;
  for (const std::string& word : split_words(name)) {
    if (std::ranges::none_of(word, is_digit)) {
      append(rest, name_words(word));
    } else if (word.size() >= kShortestId) {
      for (const auto& [column, members] : found_in(index.by_cell, folded(word))) {
        if (index.roster.names_students(column))
          claim.members.insert(members.begin(), members.end());
      }
    }
  }
  if (claim.members.empty()) return claim;
  for (const auto& [column, named] : found_in(index.by_name, name_key(join(rest, " ")))) {
    if (!named.contains(*claim.members.begin())) claim.members.insert(named.begin(), named.end());
  }
  claim.is_sure = claim.members.size() == 1;
  return claim;
}

Claim claim_by_name(const RosterIndex& index, const HandIn& hand_in,
                    const std::set<size_t>& columns) {
  Claim claim, team;
  for (const auto& [column, members] : cells_naming(index, hand_in)) {
    if (columns.contains(column)) claim.members.insert(members.begin(), members.end());
  }
  for (const std::string& name : hand_in.spellings) {
    if (index.roster.team_column && team.members.empty()) team = claim_as_team(index, name);
  }
  if (claim.members.empty())
    return team.members.empty() ? claim_by_id_in_name(index, hand_in.name) : team;
  claim.members.insert(team.members.begin(), team.members.end());
  claim.is_sure = claim.members.size() == 1;
  return claim;
}

Claim claim_in_blackboard(const RosterIndex& index, const HandIn& hand_in) {
  Members named;
  for (const std::string& name : hand_in.spellings) {
    if (index.roster.by_id.contains(name)) named.insert(index.roster.by_id.at(name));
  }
  return named.empty() ? claim_as_team(index, hand_in.name) : Claim{named, named.size() == 1};
}

// A participant's id holds for one assignment only, and may equal the id of a team. So the name
// must agree too.
Claim claim_in_moodle(const RosterIndex& index, const HandIn& hand_in) {
  Claim claim = claim_as_team(index, hand_in.name);
  const bool is_team = !claim.members.empty();
  if (index.roster.by_id.contains(hand_in.id)) {
    const size_t i = index.roster.by_id.at(hand_in.id);
    const Member& member = index.roster.members[i];
    const bool is_blind =
        is_moodle_name_of(hand_in.name + " " + hand_in.id,
                          replace_all(index.roster.cell(member, 0), member.id, " " + member.id));
    if (is_blind || is_moodle_name_of(hand_in.name, member.name)) {
      claim.is_sure = !is_team || claim.members == Members{i};
      claim.members.insert(i);
      return claim;
    }
    if (!is_team) claim.members.insert(i);
  }
  if (is_team) return claim;
  for (const auto& [column, named] : cells_naming(index, hand_in))
    claim.members.insert(named.begin(), named.end());
  return claim;
}

Claim claim_in_canvas(const RosterIndex& index, const HandIn& hand_in) {
  const Members& named = found_in(index.by_canvas_name, canvas_name(hand_in.name));
  if (!index.roster.by_id.contains(hand_in.id)) return {named};
  const size_t i = index.roster.by_id.at(hand_in.id);
  if (named.empty() || named.contains(i)) return {{i}, true, named.empty()};
  Claim claim{named};
  claim.members.insert(i);
  return claim;
}

/// If no team in the list has two hand-ins, then one member may have handed in for the whole team.
void note_teammates(const Roster& roster, std::vector<Evidence>& evidence) {
  if (!roster.team_column || roster.system == System::kMoodle) return;
  const auto team_of = [&](size_t i) {
    return roster.cell(roster.members[i], *roster.team_column);
  };
  std::map<std::string, const HandIn*> by_team;
  for (size_t i = 0; i < evidence.size(); ++i) {
    if (evidence[i].sure.empty() || team_of(i).empty()) continue;
    const HandIn* const hand_in = evidence[i].sure[0];
    if (by_team.emplace(team_of(i), hand_in).first->second != hand_in) return;
  }
  for (size_t i = 0; i < evidence.size(); ++i)
    evidence[i].teammates = found_in(by_team, team_of(i));
}

}  // namespace

std::vector<Evidence> match(const Roster& roster, const std::vector<HandIn>& hand_ins,
                            const Strings& loose_files) {
  const RosterIndex index(roster);
  std::vector<Evidence> evidence(roster.members.size());
  const std::set<size_t> columns = naming_columns(index, hand_ins);
  Strings unplaced;
  std::set<std::string> submitted;  // The statuses, in any language, of those who have a hand-in.
  bool points_to_anyone = false;
  for (const HandIn& hand_in : hand_ins) {
    const System system = hand_in.system == roster.system ? hand_in.system : System::kNone;
    const Claim claim = system == System::kMoodle       ? claim_in_moodle(index, hand_in)
                        : system == System::kCanvas     ? claim_in_canvas(index, hand_in)
                        : system == System::kBlackboard ? claim_in_blackboard(index, hand_in)
                                                        : claim_by_name(index, hand_in, columns);
    for (const size_t i : claim.members) {
      (claim.is_sure ? evidence[i].sure : evidence[i].unsure).push_back(&hand_in);
      if (claim.is_sure) submitted.insert(roster.members[i].status_text);
    }
    points_to_anyone |= !claim.members.empty();
    // Moodle's statuses tell who has handed in, and an id in Canvas is the same in every course. So
    // there, a hand-in that matches no row is from someone outside the class.
    const bool is_from_outside =
        (system == System::kMoodle && !roster.members[0].status_text.empty()) ||
        (system == System::kCanvas && !hand_in.id.empty());
    if (claim.has_unnamed_members || (claim.members.empty() && !is_from_outside)) {
      unplaced.push_back(described(hand_in));
    }
  }
  if (!points_to_anyone) {
    throw Error(
        "no submission matches a student in {}; check that this roster is for this assignment",
        roster.file);
  }
  submitted.erase("");
  note_teammates(roster, evidence);
  // If every hand-in is a team's, then only the column of teams names hand-ins.
  const std::set<size_t> telling =
      columns.empty() && roster.team_column ? std::set{*roster.team_column} : columns;
  const std::string some_unplaced = list_some(unplaced, 4);
  for (size_t i = 0; i < evidence.size(); ++i) {
    const Member& member = roster.members[i];
    Evidence& known = evidence[i];
    known.is_submitted =
        member.status == Member::Status::kSubmitted ||
        (member.status == Member::Status::kUnknown && submitted.contains(member.status_text));
    known.unplaced = some_unplaced;
    if (roster.system != System::kNone) continue;
    const auto is_heading = [&](size_t at) { return roster.reads_as_heading(member, at); };
    const auto is_empty = [&](size_t at) { return trim(roster.cell(member, at)).empty(); };
    known.may_be_heading =
        (i == 0 && !roster.has_heading) || std::ranges::any_of(telling, is_heading);
    known.is_unnamed = !columns.empty() && std::ranges::all_of(columns, is_empty);
  }
  for (const std::string& file : loose_files) {
    const std::string stem = fs::path(file).stem();
    for (const size_t i :
         claim_by_name(index, {.name = stem, .spellings = {stem}}, columns).members)
      evidence[i].unplaced = file;
  }
  return evidence;
}

bool is_canvas_student(const Roster& roster, const std::string& name, const std::string& id) {
  return roster.by_id.contains(id) &&
         canvas_name(roster.members[roster.by_id.at(id)].name) == canvas_name(name);
}

std::string described(const HandIn& hand_in) {
  const bool shows_id = !hand_in.id.empty() && hand_in.id != hand_in.name;
  return fmt::format("\"{}\"{}", hand_in.name, shows_id ? " (" + hand_in.id + ")" : "");
}

}  // namespace judge::grade
