#include "tools/grade/hand_ins.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "lib/source/extensions.hpp"
#include "lib/support/clean_text.hpp"
#include "lib/support/error.hpp"
#include "tools/grade/names.hpp"

namespace judge::grade {
namespace {

System system_naming(const std::string& path) { return origin_of(path).system; }
bool is_named_by_a_system(const std::string& path) { return system_naming(path) != System::kNone; }

/// Without a course system, a folder is named after its student. So is a loose file, once its
/// extensions, a browser's " (1)" and the name of a problem are removed.
Origin plain_origin(const std::string& path, const Strings& problems) {
  const std::string first = first_part(path);
  if (first != path) return {.name = first, .file = path.substr(first.size())};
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
  return {.name = name, .file = first};
}

/// Whether the entry, whose path within the class is `path`, is a loose document of the teacher's
/// or the system's. A text file that holds code is a hand-in.
bool is_nobodys(const Entry& entry, const std::string& path) {
  static const Strings kExtensions =
      split_words(".csv .db .htm .html .ini .json .log .md .ods .sh .tsv .txt .xlsx .xls");
  if (contains(path, '/') || is_named_by_a_system(path)) return false;
  try {
    if (!is_document_name(path) && path.ends_with(".txt") && entry.size < kMiB &&
        looks_like_code(clean_text(entry.read())))
      return false;
  } catch (const Error&) {
    return false;  // As a hand-in, it is listed with the reason why it cannot be read.
  }
  return contains(kExtensions, lower_extension(without_txt(path)));
}

/// Returns the names of what lies directly in a folder. The name of a folder ends with a slash.
std::set<std::string> children_of(const std::vector<Entry>& entries, const std::string& folder) {
  std::set<std::string> children;
  for (const Entry& entry : entries) {
    if (!entry.path.starts_with(folder) || entry.path == folder) continue;
    const std::string rest = entry.path.substr(folder.size());
    if (!is_nobodys(entry, rest)) children.insert(rest.substr(0, first_part(rest).size() + 1));
  }
  return children;
}

/// Returns the path of the folders around the whole class, which zipping a folder leaves. A single
/// folder that holds mostly names such as `main.c` or `src` is no wrapper, but a class of one.
std::string wrapper_of(const std::vector<Entry>& entries, const Strings& problems) {
  const auto is_part_of_a_program = [&](const std::string& child) {
    const fs::path name = without_txt(to_lower(first_part(child)));
    return contains(Strings{"main", "solution", "src", "makefile"}, name.stem()) ||
           contains(problems, name.stem()) || has_header_extension(name);
  };
  std::string folder;
  for (;;) {
    const std::set<std::string> children = children_of(entries, folder);
    if (std::ranges::any_of(children, is_named_by_a_system)) return folder;
    if (children.size() != 1 || !children.begin()->ends_with('/')) {
      const bool is_class =
          children.size() > 1 &&
          2 * std::ranges::count_if(children, is_part_of_a_program) < std::ssize(children);
      return is_class ? folder : "";
    }
    folder += *children.begin();
  }
}

struct OwnedFile {
  Origin origin;
  Entry entry;
};

HandIn latest_attempt(HandIn hand_in, const std::vector<OwnedFile>& files) {
  const auto time_of = [](const OwnedFile& file) { return file.origin.attempt_time; };
  const Origin& latest = std::ranges::max_element(files, {}, time_of)->origin;
  std::set<std::string> earlier_paths;
  for (const auto& [origin, entry] : files) {
    hand_in.late |= origin.late;
    hand_in.has_files |= entry.size > 0 || fs::path(entry.path).has_filename();
    if (origin.attempt == latest.attempt) {
      hand_in.entries.push_back(entry);
    } else if (origin.attempt_time && origin.attempt_time != latest.attempt_time) {
      earlier_paths.insert(entry.path);
    } else {
      hand_in.doubts = {
          {fmt::format("the judge cannot tell which attempt is later, \"{}\" or \"{}\"",
                       origin.attempt, latest.attempt),
           "remove the earlier attempt, and grade again"}};
    }
  }
  hand_in.has_earlier_attempt = !earlier_paths.empty();
  for (const Entry& entry : hand_in.entries) earlier_paths.erase(entry.path);
  hand_in.lacks_earlier_file = !earlier_paths.empty();
  return hand_in;
}

/// Blackboard's receipt starts with "Name: Ann Example (USERNAME)". Returns "" if there is none.
std::string username_in_receipt(const HandIn& hand_in) {
  for (const Entry& entry : hand_in.entries) {
    if (entry.path != "receipt.txt" || entry.size > kMiB) continue;
    try {
      const std::string text = entry.read(), line(trim(text.substr(0, text.find('\n'))));
      const std::string last = line.substr(line.rfind('(') + 1);
      if (last.ends_with(')')) return last.substr(0, last.size() - 1);
    } catch (const Error&) {
      break;  // The username is then taken from the names of the files.
    }
  }
  return "";
}

/// GitHub Classroom puts the assignment's name before each login, and so does Blackboard.
void add_spellings(std::vector<HandIn>& hand_ins, System system, char separator) {
  std::optional<std::string> start;
  for (const HandIn& hand_in : hand_ins) {
    if (hand_in.system != system) continue;
    if (!start) start = hand_in.name;
    start->erase(std::ranges::mismatch(*start, hand_in.name).in1, start->end());
  }
  for (HandIn& hand_in : hand_ins) {
    if (hand_in.system != system || !start) continue;
    for (size_t at = 0; at < start->size() && at + 1 < hand_in.name.size(); ++at) {
      if ((*start)[at] == separator) hand_in.spellings.push_back(hand_in.name.substr(at + 1));
    }
    if (system != System::kBlackboard) continue;
    const std::string username = username_in_receipt(hand_in);
    if (hand_in.name.ends_with("_" + username)) hand_in.spellings = {username};
    hand_in.name = hand_in.id = hand_in.spellings.back();
  }
}

}  // namespace

std::vector<HandIn> sort_by_student(const std::vector<Entry>& entries, const Strings& problems,
                                    Strings& passed_over, const IsStudent& is_student) {
  const std::string wrapper = wrapper_of(entries, problems);
  // A few names such as "ann_2031_10_final.c" do not show that the download is from Canvas.
  const std::set<std::string> children = children_of(entries, wrapper);
  const bool is_canvas_download =
      2 * std::ranges::count(children, System::kCanvas, system_naming) > std::ssize(children);

  std::map<std::tuple<std::string, std::string, System>, std::vector<OwnedFile>> by_owner;
  for (Entry entry : entries) {
    if (wrapper.starts_with(entry.path) && entry.path.ends_with('/')) continue;
    if (entry.path.starts_with(wrapper)) entry.path.erase(0, wrapper.size());
    if (is_nobodys(entry, entry.path)) {
      passed_over.push_back(readable_name(entry.path));
      continue;
    }
    Origin origin = origin_of(entry.path, is_student);
    if (origin.system == System::kNone ||
        (origin.system == System::kCanvas && !is_canvas_download)) {
      origin = plain_origin(entry.path, problems);
    }
    entry.path = origin.file.substr(origin.file.starts_with('/') ? 1 : 0);
    const std::string name = readable_name(origin.name.empty() ? origin.id : origin.name);
    by_owner[{name, origin.id, origin.system}].push_back({origin, std::move(entry)});
  }
  std::vector<HandIn> hand_ins;
  for (const auto& [owner, files] : by_owner) {
    const auto& [name, id, system] = owner;
    hand_ins.push_back(latest_attempt({system, name, id, false, {name}}, files));
  }
  add_spellings(hand_ins, System::kNone, '-');
  add_spellings(hand_ins, System::kBlackboard, '_');
  std::ranges::stable_sort(hand_ins, natural_less,
                           [](const HandIn& hand_in) { return to_lower(hand_in.name); });
  return hand_ins;
}

}  // namespace judge::grade
