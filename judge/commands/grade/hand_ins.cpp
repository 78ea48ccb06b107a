#include "commands/grade/hand_ins.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "commands/grade/names.hpp"
#include "source/endings.hpp"

namespace judge::grade {
namespace {

std::string first_part(const std::string& path) { return path.substr(0, path.find('/')); }

/// A hand-in of one entry, whose path is `rest`.
HandIn owned(HandIn owner, Entry entry, std::string_view rest) {
  entry.path = rest.substr(rest.starts_with('/') ? 1 : 0);
  owner.entries = {std::move(entry)};
  return owner;
}

/// NAME_ID_assignsubmission_PLUGIN, then "/", "_/" or "_", then the file. Underscores in NAME have
/// become spaces, and the default team has no ID.
std::optional<HandIn> moodle_owner(const Entry& entry) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::string& path = entry.path;
  const size_t mark = first_part(path).find(kMark);
  if (mark == std::string::npos) return std::nullopt;
  HandIn owner{Layout::kMoodle, path.substr(0, mark)};
  if (const size_t at = owner.name.rfind('_');
      at != std::string::npos && is_number(owner.name.substr(at + 1))) {
    owner.id = owner.name.substr(at + 1);
    owner.name.resize(at);
  }
  const size_t end = path.find_first_of("_/", mark + kMark.size());
  return owned(owner, entry, end == std::string::npos ? "" : path.substr(end + 1));
}

/// name[_LATE]_USERID_FILEID_file, or …_USERID_text.html for typed text and …_link.html for a link.
/// With anonymous grading, [LATE_]anon_CODE stands before FILEID.
std::optional<HandIn> canvas_owner(Entry entry) {
  const Strings words = split(first_part(entry.path), '_');
  HandIn owner{Layout::kCanvas};
  Strings name;
  size_t rest = 0;
  for (size_t at = 0; at + 1 < words.size(); ++at) {
    const std::string &word = words[at], &next = words[at + 1];
    if (word.find_first_of(" .-") != std::string::npos) break;
    rest += word.size() + 1;
    const bool is_anonymous = name == Strings{"anon"} && !is_number(word);
    const bool is_upload = is_number(next) && at + 2 < words.size();
    if (at > 0 && (is_number(word) || is_anonymous) &&
        (is_upload || next == "text.html" || next == "link.html")) {
      owner.name = is_anonymous ? "anon_" + word : join(name, "_");
      owner.id = is_anonymous ? "" : word;
      entry.upload = parse_number(next).value_or(0);
      return owned(owner, entry, entry.path.substr(rest + (is_upload ? next.size() + 1 : 0)));
    }
    const bool is_late_mark = word == "LATE" || (word == "late" && at > 0);
    owner.late |= is_late_mark;
    if (!is_late_mark) name.push_back(word);
  }
  return std::nullopt;
}

/// A folder is a student's. So is a file, less its endings, a browser's " (1)" and a problem's
/// name.
HandIn plain_owner(const Entry& entry, const Strings& problems) {
  const std::string first = first_part(entry.path);
  if (first != entry.path) return owned({.name = first}, entry, entry.path.substr(first.size()));
  std::string name = without_txt(first).stem();
  if (name.ends_with(".tar")) name = fs::path(name).stem();
  if (name.ends_with(')')) name = without_copy_mark(name + ".c").stem();
  for (const std::string& problem : problems) {
    for (const char separator : {'_', '-', '.', ' '}) {
      const std::string lower = to_lower(name), word = to_lower(problem);
      if (lower.starts_with(word + separator)) name.erase(0, word.size() + 1);
      if (lower.ends_with(separator + word) && name.size() > word.size() + 1) {
        name.resize(name.size() - word.size() - 1);
      }
    }
  }
  return owned({.name = name}, entry, first);
}

/// Such a file, beside the hand-ins, is the teacher's or the system's.
bool is_nobodys(const std::string& path) {
  static const Strings kEndings{".csv", ".db",  ".htm", ".html", ".ini", ".json", ".log",
                                ".md",  ".ods", ".sh",  ".tsv",  ".txt", ".xlsx", ".xls"};
  return !contains(path, '/') && !moodle_owner({path}) && !canvas_owner({path}) &&
         contains(kEndings, to_lower(without_txt(path).extension().native()));
}

/// What lies directly in a folder; a folder's name keeps its slash.
std::set<std::string> children_of(const std::vector<Entry>& entries, const std::string& folder) {
  std::set<std::string> children;
  for (const Entry& entry : entries) {
    if (!entry.path.starts_with(folder) || entry.path == folder) continue;
    const std::string rest = entry.path.substr(folder.size());
    if (!is_nobodys(rest)) children.insert(rest.substr(0, first_part(rest).size() + 1));
  }
  return children;
}

/// The folders around the whole class, as zipping a folder leaves them. A lone folder that holds
/// mostly such as `main.c` or `src` is a class of one.
std::string wrapper_of(const std::vector<Entry>& entries, const Strings& problems) {
  const auto names_a_student = [](const std::string& child) {
    return moodle_owner({child}) || canvas_owner({child});
  };
  const auto is_part_of_a_program = [&](const std::string& child) {
    const fs::path name = without_txt(to_lower(first_part(child)));
    return contains(Strings{"main", "solution", "src", "makefile"}, name.stem()) ||
           contains(problems, name.stem()) || has_header_ending(name);
  };
  std::string folder;
  for (;;) {
    const std::set<std::string> children = children_of(entries, folder);
    if (std::ranges::any_of(children, names_a_student)) return folder;
    if (children.size() != 1 || !children.begin()->ends_with('/')) {
      const bool is_class =
          children.size() > 1 &&
          2 * std::ranges::count_if(children, is_part_of_a_program) < std::ssize(children);
      return is_class ? folder : "";
    }
    folder += *children.begin();
  }
}

}  // namespace

std::vector<HandIn> sort_by_student(const std::vector<Entry>& entries, const Strings& problems,
                                    Strings& passed_over) {
  const std::string wrapper = wrapper_of(entries, problems);
  // A few names such as "ann_2031_10_final.c" do not make a download Canvas's.
  const std::set<std::string> children = children_of(entries, wrapper);
  const auto canvas_count = std::ranges::count_if(
      children, [](const std::string& child) { return canvas_owner({child}).has_value(); });
  const bool is_canvas = 2 * canvas_count > std::ssize(children);

  std::map<std::pair<std::string, std::string>, HandIn> by_owner;
  for (Entry entry : entries) {
    if (wrapper.starts_with(entry.path) && entry.path.ends_with('/')) continue;
    if (entry.path.starts_with(wrapper)) entry.path.erase(0, wrapper.size());
    if (is_nobodys(entry.path)) {
      passed_over.push_back(readable_name(entry.path));
      continue;
    }
    std::optional<HandIn> owner = moodle_owner(entry);
    if (!owner && is_canvas) owner = canvas_owner(entry);
    if (!owner) owner = plain_owner(entry, problems);
    owner->name = readable_name(owner->name.empty() ? owner->id : owner->name);
    const auto [known, is_new] = by_owner.try_emplace({owner->name, owner->id}, *owner);
    if (!is_new) known->second.entries.push_back(owner->entries[0]);
    known->second.late |= owner->late;
  }
  std::vector<HandIn> hand_ins;
  hand_ins.reserve(by_owner.size());
  for (auto& [owner, hand_in] : by_owner) hand_ins.push_back(std::move(hand_in));
  std::ranges::stable_sort(hand_ins, natural_less,
                           [](const HandIn& hand_in) { return to_lower(hand_in.name); });
  return hand_ins;
}

}  // namespace judge::grade
