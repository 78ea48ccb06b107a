#include "harness/workspace/file_roles.hpp"

#include <algorithm>

#include "lib/source/extensions.hpp"

namespace judge {
namespace {

std::optional<FileRole> role_of_word(const std::string& word) {
  static const Strings inputs{"in", "inp", "input", "inputs"};
  static const Strings answers{"a", "ans", "answer", "answers", "expected", "ok", "sol"};
  static const Strings outputs{"out", "output", "outputs"};
  const std::string lower = to_lower(word);
  if (contains(inputs, lower)) return FileRole::kInput;
  if (contains(answers, lower)) return FileRole::kAnswer;
  return contains(outputs, lower) ? std::optional(FileRole::kOutput) : std::nullopt;
}

/// Takes the last word such as "input" out of `name`, with one separator: `test_in_1` → `test_1`.
std::optional<FileRole> take_role_word(std::string& name) {
  for (size_t end = name.size(), start = 0; end > 0; end = start == 0 ? 0 : start - 1) {
    for (start = end; start > 0 && is_letter(name[start - 1]);) --start;
    const auto role = role_of_word(name.substr(start, end - start));
    if (!role || end - start == 1) continue;
    const std::string_view separators = "._- ";
    if (start > 0 && contains(separators, name[start - 1])) {
      --start;
    } else if (end < name.size() && contains(separators, name[end])) {
      ++end;
    }
    name.erase(start, end - start);
    return role;
  }
  return std::nullopt;
}

std::optional<FileRole> role_of_loose_word(const std::string& word) {
  static const Strings answers{"ou",  "stdout", "exp",  "expect",  "cor",     "correct",
                               "ref", "gold",   "want", "desired", "solution"};
  if (word.size() == 1) return std::nullopt;
  if (to_lower(word) == "stdin") return FileRole::kInput;
  return contains(answers, to_lower(word)) ? FileRole::kAnswer : role_of_word(word);
}

}  // namespace

std::optional<CaseFile> case_file_by_convention(const fs::path& file) {
  const std::string extension = lower_extension(file);
  std::string stem = file.stem();
  std::optional<FileRole> role =
      extension.empty() ? std::nullopt : role_of_word(extension.substr(1));
  if (!role) {
    const bool numbered = extension.size() > 1 && is_digit(extension[1]);  // As in `task.in.1a`.
    if (numbered) stem = file.filename();
    if (!numbered && !extension.empty() && extension != ".txt" && extension != ".dat") return {};
    role = take_role_word(stem);
  }
  fs::path key;
  for (const fs::path& folder : file.parent_path()) {
    const auto folder_role = is_role_folder(folder) ? role_of_word(folder) : std::nullopt;
    if (!folder_role) key /= folder;
    if (!role) role = folder_role;
  }
  if (!stem.empty()) key /= stem;
  if (!role) return std::nullopt;
  return CaseFile{key.empty() ? "1" : key.native(), *role};
}

CaseFile guess_case_file(const fs::path& file) {
  Strings words = words_of_name(file.native());
  if (words.size() > 1 && contains(Strings{"txt", "dat"}, to_lower(words.back()))) words.pop_back();
  if (words.size() > 1 && file.extension() == ".a") words.back() = "ans";
  std::optional<FileRole> role;
  Strings rest;
  for (const std::string& word : words) {
    const std::optional<FileRole> named = role_of_loose_word(word);
    if (named) role = named;
    if (!named) rest.push_back(word);
  }
  const auto letter = std::ranges::find_if(rest, [](const std::string& word) {
    return contains(Strings{"i", "o"}, to_lower(word));
  });
  if (!role && letter != rest.end()) {
    role = to_lower(*letter) == "i" ? FileRole::kInput : FileRole::kOutput;
    rest.erase(letter);
  }
  return {rest.empty() ? "1" : join(rest, "-"), role.value_or(FileRole::kInput)};
}

bool is_role_folder(const fs::path& name) { return name.native().size() > 1 && role_of_word(name); }

bool is_no_test_data(const fs::path& file) {
  static const Strings extensions = split_words(
      ".class .jar .pyc .exe .bat .cmake .md .tex .pdf .html .htm .doc .docx .png .jpg "
      ".jpeg .gif .svg .desc .hint");
  static const Strings stems =
      split_words("readme license licence copying makefile cmakelists statement");
  return has_source_extension(file) || has_header_extension(file) ||
         contains(extensions, lower_extension(file)) ||
         contains(stems, to_lower(file.stem().native()));
}

std::set<std::string> source_stems(const Strings& files) {
  std::set<std::string> stems;
  for (const fs::path file : files) {
    if (has_source_extension(file)) stems.insert(file.stem());
  }
  return stems;
}

std::string source_named_in(std::string_view file, const std::set<std::string>& stems) {
  for (size_t size = file.size(); size-- > 1;) {
    const bool starts_number = is_digit(file[size]) && !is_digit(file[size - 1]);
    if (!starts_number && !contains(std::string_view("/._- "), file[size])) continue;
    if (std::string stem(file.substr(0, size)); stems.contains(stem)) return stem;
  }
  return "";
}

}  // namespace judge
