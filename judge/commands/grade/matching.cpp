#include "commands/grade/matching.hpp"

#include <algorithm>

#include "commands/grade/names.hpp"
#include "support/error.hpp"
#include "support/printable.hpp"

namespace judge::grade {
namespace {

template <typename Map>
const typename Map::mapped_type& found_in(const Map& map, const std::string& key) {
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

/// Sorted, since a suffix such as "Jr." may stand in either place.
std::string canvas_name(std::string_view name) {
  std::string letters = ascii_letters(readable_name(name));
  std::ranges::sort(letters);
  return letters.empty() ? join(name_words(folded(name)), "") : letters;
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
  std::string unplaced{};             ///< Hand-ins that may be anybody's.
  const HandIn* teammates = nullptr;  ///< The one hand-in of their team, which names another.
  bool may_be_heading = false;
  bool is_unnamed = false;  ///< Their cell is empty in each column that names hand-ins.
};

/// The rule: a member gets a grade for one hand-in that is surely theirs and no draft, or a zero
/// where they surely handed in nothing. Otherwise this gives the reason and the remedy.
std::string doubt_in(const Evidence& known) {
  if (!known.unsure.empty()) {
    return described(*known.unsure[0]) +
           " may be theirs or another's; if the roster is this assignment's, name its folder by a "
           "login or an address from there, or say with --column which column names it";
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
  if (known.status == Member::Status::kExtended) {
    return "they have an extension; grade again later, or enter the grade yourself";
  }
  if (known.teammates) {
    return fmt::format("{} may be their team's; if so, name its folder after the team",
                       described(*known.teammates));
  }
  if (known.may_be_heading) return "this row may be a heading; put one such as Name or Login first";
  if (known.is_unnamed) return "their row lacks the name or login that hand-ins have; fill it in";
  if (known.unplaced.empty()) return "";
  return fmt::format("no file names them, but they may have a part in {}; enter the grade yourself",
                     known.unplaced);
}

/// Where no team of a list has two hand-ins, one member may have handed in for each.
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

Matcher::Matcher(const Roster& roster) : roster_(roster) {
  for (size_t i = 0; i < roster.members.size(); ++i) {
    const Member& member = roster.members[i];
    by_id_[member.id] = i;
    by_canvas_name_[canvas_name(member.name)].insert(i);
    std::string before;
    for (const size_t at : roster.who_columns) {
      std::string cell(trim(roster.cell(member, at).substr(0, kLongestCell)));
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

Matcher::ByColumn Matcher::cells_naming(const HandIn& hand_in) const {
  ByColumn all;
  for (const std::string& name : hand_in.spellings) {
    for (const ByColumn* some :
         {&found_in(by_cell_, folded(name)), &found_in(by_name_, name_key(name))}) {
      for (const auto& [column, members] : *some)
        all[column].insert(members.begin(), members.end());
    }
  }
  return all;
}

// A list may also name each student's tutor or partner. So if one column names every hand-in that
// any does, it alone counts; otherwise the best does, and those whose headings vouch for them.
std::set<size_t> Matcher::naming_columns(const std::vector<HandIn>& hand_ins) const {
  std::vector<ByColumn> found;
  std::map<size_t, std::pair<size_t, size_t>> counts;  // Of hand-ins: named, and named just once.
  for (const HandIn& hand_in : hand_ins) {
    if (ByColumn cells = cells_naming(hand_in); !cells.empty()) found.push_back(std::move(cells));
  }
  for (const ByColumn& cells : found) {
    for (const auto& [column, members] : cells) {
      ++counts[column].first;
      counts[column].second += members.size() == 1;
    }
  }
  if (counts.empty()) return {};
  const auto rank = [&](const auto& entry) {
    return std::pair(entry.second, roster_.names_students(entry.first));
  };
  const auto best = *std::ranges::max_element(counts, {}, rank);
  std::set<size_t> columns{best.first};
  for (const auto& entry : counts) {
    const size_t column = entry.first;
    if (best.second.first < found.size()) {
      if (roster_.names_students(column)) columns.insert(column);
      continue;
    }
    const auto agrees = [&](const ByColumn& cells) {
      return cells.at(column) == cells.at(best.first);
    };
    if (rank(entry) != rank(best) || std::ranges::all_of(found, agrees)) continue;
    if (!roster_.has_heading)
      throw Error("two columns of {} name the hand-ins; give it a heading", roster_.file);
    if (roster_.system == System::kNone) {
      throw Error("say with --column which column of {} names the hand-ins: {} or {}", roster_.file,
                  roster_.heading()[best.first], roster_.heading()[column]);
    }
    columns.insert(column);
  }
  return columns;
}

Matcher::Claim Matcher::claim_by_name(const HandIn& hand_in,
                                      const std::set<size_t>& columns) const {
  Claim claim, team;
  for (const auto& [column, members] : cells_naming(hand_in)) {
    if (columns.contains(column)) claim.members.insert(members.begin(), members.end());
  }
  for (const std::string& name : hand_in.spellings) {
    if (roster_.team_column && team.members.empty()) team = claim_as_team(name);
  }
  if (claim.members.empty()) return team;
  claim.members.insert(team.members.begin(), team.members.end());
  claim.is_sure = claim.members.size() == 1;
  return claim;
}

Matcher::Claim Matcher::claim_in_blackboard(const HandIn& hand_in) const {
  Members named;
  for (const std::string& name : hand_in.spellings) {
    if (by_id_.contains(name)) named.insert(by_id_.at(name));
  }
  return named.empty() ? claim_as_team(hand_in.name) : Claim{named, named.size() == 1};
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
  for (const auto& [column, named] : cells_naming(hand_in))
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
  const std::set<size_t> columns = naming_columns(hand_ins);
  Strings unplaced;
  std::set<std::string> submitted;  // What a worksheet in another language says of a hand-in.
  bool points_to_anyone = false;
  for (const HandIn& hand_in : hand_ins) {
    const System system = hand_in.system == roster_.system ? hand_in.system : System::kNone;
    const Claim claim = system == System::kMoodle       ? claim_in_moodle(hand_in)
                        : system == System::kCanvas     ? claim_in_canvas(hand_in)
                        : system == System::kBlackboard ? claim_in_blackboard(hand_in)
                                                        : claim_by_name(hand_in, columns);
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
      unplaced.push_back(described(hand_in));
    }
  }
  if (!points_to_anyone) {
    throw Error("no hand-in is by anyone in {}; is it this assignment's?", roster_.file);
  }
  submitted.erase("");
  note_teammates(roster_, evidence);
  const std::string some_unplaced = list_some(unplaced, 4);
  std::vector<Match> matches;
  for (size_t i = 0; i < evidence.size(); ++i) {
    const Member& member = roster_.members[i];
    Evidence& known = evidence[i];
    const bool is_like_others =
        member.status == Member::Status::kUnknown && submitted.contains(member.status_text);
    known.status = is_like_others ? Member::Status::kSubmitted : member.status;
    known.status_text = member.status_text;
    known.may_be_heading = i == 0 && !roster_.has_heading;
    known.unplaced = some_unplaced;
    known.is_unnamed = roster_.system == System::kNone && !columns.empty() &&
                       std::ranges::all_of(columns, [&](size_t at) {
                         return trim(roster_.cell(member, at)).empty();
                       });
    const bool has_one = known.sure.size() == 1 && known.unsure.empty();
    matches.push_back({has_one ? known.sure[0] : nullptr, doubt_in(known)});
  }
  return matches;
}

}  // namespace judge::grade
