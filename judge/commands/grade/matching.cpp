#include "commands/grade/matching.hpp"

#include <algorithm>

#include "commands/grade/names.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

constexpr size_t kLongestKey = 1000;

template <typename Map>
const Map::mapped_type& found_in(const Map& map, const std::string& key) {
  static const typename Map::mapped_type kNothing{};
  const auto found = map.find(key);
  return found == map.end() ? kNothing : found->second;
}

/// "doejane" for "Doe, Jane". Canvas has not always kept other letters than ASCII's.
std::string ascii_letters(std::string_view name) {
  std::string text = to_lower(name);
  std::erase_if(text, [](char byte) { return !is_letter(byte) && !is_digit(byte); });
  return text;
}

std::string canvas_name(std::string_view name) {
  const std::string ascii = ascii_letters(name);
  return ascii.empty() ? join(name_words(folded(name)), "") : ascii;
}

/// Moodle puts a team's or a group's name and a dash before a name, in some releases.
bool is_moodle_name_of(const std::string& name, const std::string& own) {
  if (!is_utf8(own))
    return !ascii_letters(own).empty() && ascii_letters(own) == ascii_letters(name);
  for (size_t at = 0; at < name.size(); ++at) {
    if ((at == 0 || name[at - 1] == '-') && name_key(name.substr(at)) == name_key(own)) return true;
  }
  return false;
}

std::string described(const HandIn& hand_in) {
  const bool shows_id = !hand_in.id.empty() && hand_in.id != hand_in.name;
  return fmt::format("\"{}\"{}", hand_in.name, shows_id ? " (" + hand_in.id + ")" : "");
}

/// What is known of one member.
struct Evidence {
  std::vector<const HandIn*> sure{}, unsure{};
  Member::Status status = Member::Status::kUnknown;
  std::string status_text{};
  const HandIn* unplaced = nullptr;  ///< One that may be anybody's.
};

/// The rule: a member gets a grade for one hand-in that is surely theirs and no draft, or a zero
/// where they surely handed in nothing. Otherwise this gives the reason and the remedy.
std::string doubt_in(const Evidence& known) {
  if (!known.unsure.empty()) {
    return described(*known.unsure[0]) +
           " may be theirs or another's; if the roster is this assignment's, put the files in a "
           "folder with a login or an address from the roster as its name";
  }
  if (known.sure.size() > 1) {
    return fmt::format("both {} and {} are theirs; remove one", described(*known.sure[0]),
                       described(*known.sure[1]));
  }
  if (known.status == Member::Status::kDraft) {
    return fmt::format("the roster says \"{}\"; decide whether a draft counts", known.status_text);
  }
  if (!known.sure.empty()) return "";
  if (known.status == Member::Status::kSubmitted) {
    return fmt::format("the roster says \"{}\", but no file is theirs; download all hand-ins",
                       known.status_text);
  }
  if (!known.unplaced) return "";
  return fmt::format("no file names them, but they may have a part in {}; enter the grade yourself",
                     described(*known.unplaced));
}

}  // namespace

Matcher::Matcher(const Roster& roster) : roster_(roster) {
  for (size_t i = 0; i < roster.members.size(); ++i) {
    const Member& member = roster.members[i];
    by_id_[member.id] = i;
    by_canvas_name_[canvas_name(member.name)].insert(i);
    std::string before;
    for (const size_t at : roster.who_columns) {
      std::string cell(trim(roster.cell(member, at).substr(0, kLongestKey)));
      if (cell.starts_with('#') && roster.system == System::kBrightspace) cell.erase(0, 1);
      if (at == roster.team_column || (roster.system == System::kMoodle && cell != member.name)) {
        by_team_[team_key(cell)][at].insert(i);
      }
      if (at == roster.team_column) continue;
      by_cell_[folded(cell)][at].insert(i);
      by_cell_[folded(cell.substr(0, cell.find('@')))][at].insert(i);
      // A name may fill a cell, or two that stand side by side.
      if (contains(cell, ' ') || contains(cell, ',')) by_name_[name_key(cell)][at].insert(i);
      if (!before.empty() && !cell.empty()) by_name_[name_key(before + " " + cell)][at].insert(i);
      before = cell;
    }
  }
  for (Index* index : {&by_cell_, &by_name_, &by_team_}) index->erase("");
}

bool Matcher::is_student(const std::string& name, const std::string& id) const {
  return by_id_.contains(id) &&
         canvas_name(roster_.members[by_id_.at(id)].name) == canvas_name(name);
}

Matcher::Claim Matcher::claim_as_team(const std::string& name) const {
  const auto& columns = found_in(by_team_, team_key(name));
  Claim claim;
  std::set<std::string> teams;  // "Ann's team" and "Anns team" have one key.
  for (const auto& [column, members] : columns) {
    claim.members.insert(members.begin(), members.end());
    for (const size_t i : members) teams.insert(roster_.cell(roster_.members[i], column));
  }
  claim.is_sure = columns.size() == 1 && teams.size() == 1;
  return claim;
}

Matcher::Claim Matcher::claim_by_name(const HandIn& hand_in) const {
  Claim claim, team;
  std::map<size_t, Members> by_column;
  for (const std::string& name : hand_in.spellings) {
    for (const auto* columns :
         {&found_in(by_cell_, folded(name)), &found_in(by_name_, name_key(name))}) {
      for (const auto& [column, members] : *columns) {
        by_column[column].insert(members.begin(), members.end());
        claim.members.insert(members.begin(), members.end());
      }
    }
    if (roster_.team_column && team.members.empty()) team = claim_as_team(name);
  }
  if (claim.members.empty()) return team;
  // A system's own column of usernames leaves no choice.
  if (hand_in.system == System::kBlackboard && roster_.system == hand_in.system) {
    Members named;
    for (const std::string& name : hand_in.spellings) {
      if (by_id_.contains(name)) named.insert(by_id_.at(name));
    }
    if (!named.empty()) return {named, named.size() == 1};
  }
  Strings disagreeing;
  for (const auto& [column, members] : by_column) {
    if (members.size() == 1) disagreeing.push_back(roster_.heading()[column]);
  }
  if (claim.members.size() > 1 && disagreeing.size() > 1 && roster_.system == System::kNone) {
    throw Error("{} is in several rows of {}; say with --column which column names a student: {}",
                described(hand_in), roster_.file, list_some(disagreeing));
  }
  claim.members.insert(team.members.begin(), team.members.end());
  claim.is_sure = claim.members.size() == 1;
  return claim;
}

// A participant's id holds for one assignment only, and a team's id may equal one.
Matcher::Claim Matcher::claim_in_moodle(const HandIn& hand_in) const {
  Claim claim = claim_as_team(hand_in.name);
  const bool is_team = !claim.members.empty();
  if (by_id_.contains(hand_in.id)) {
    const size_t i = by_id_.at(hand_in.id);
    const Member& member = roster_.members[i];
    const bool is_blind =
        is_moodle_name_of(hand_in.name + " " + hand_in.id,
                          replace_all(roster_.cell(member, 0), member.id, " " + member.id));
    if (is_blind || is_moodle_name_of(hand_in.name, member.name)) {
      claim.is_sure = !is_team || claim.members == Members{i};
      claim.members.insert(i);
      return claim;
    }
    if (!is_team) claim.members.insert(i);
  }
  if (is_team) return claim;
  const Members named = claim_by_name(hand_in).members;
  claim.members.insert(named.begin(), named.end());
  return claim;
}

Matcher::Claim Matcher::claim_in_canvas(const HandIn& hand_in) const {
  if (is_student(hand_in.name, hand_in.id)) return {{by_id_.at(hand_in.id)}, true};
  Claim claim{found_in(by_canvas_name_, canvas_name(hand_in.name))};
  if (!by_id_.contains(hand_in.id)) return claim;
  claim.is_sure = claim.has_unnamed_members = claim.members.empty();
  claim.members.insert(by_id_.at(hand_in.id));
  return claim;
}

std::vector<Match> Matcher::match(const std::vector<HandIn>& hand_ins) const {
  std::vector<Evidence> evidence(roster_.members.size());
  const HandIn* unplaced = nullptr;
  std::set<std::string> submitted;  // What a worksheet in another language says of a hand-in.
  bool points_to_anyone = false;
  for (const HandIn& hand_in : hand_ins) {
    const System system = hand_in.system == roster_.system ? hand_in.system : System::kNone;
    const Claim claim = system == System::kMoodle   ? claim_in_moodle(hand_in)
                        : system == System::kCanvas ? claim_in_canvas(hand_in)
                                                    : claim_by_name(hand_in);
    for (const size_t i : claim.members) {
      (claim.is_sure ? evidence[i].sure : evidence[i].unsure).push_back(&hand_in);
      if (claim.is_sure) submitted.insert(roster_.members[i].status_text);
    }
    points_to_anyone |= !claim.members.empty();
    // Moodle's statuses tell who has handed in, and an id of Canvas's is one person's everywhere.
    const bool is_an_outsiders =
        (system == System::kMoodle && !roster_.members[0].status_text.empty()) ||
        (system == System::kCanvas && !hand_in.id.empty());
    if (claim.has_unnamed_members || (claim.members.empty() && !is_an_outsiders)) {
      unplaced = &hand_in;
    }
  }
  if (!points_to_anyone) {
    throw Error("no hand-in is by anyone in {}; is it this assignment's?", roster_.file);
  }
  submitted.erase("");
  std::vector<Match> matches;
  for (size_t i = 0; i < evidence.size(); ++i) {
    const Member& member = roster_.members[i];
    Evidence& known = evidence[i];
    const bool is_like_others =
        member.status == Member::Status::kUnknown && submitted.contains(member.status_text);
    known.status = is_like_others ? Member::Status::kSubmitted : member.status;
    known.status_text = member.status_text;
    known.unplaced = unplaced;
    const bool has_one = known.sure.size() == 1 && known.unsure.empty();
    matches.push_back({has_one ? known.sure[0] : nullptr, doubt_in(known)});
  }
  return matches;
}

}  // namespace judge::grade
