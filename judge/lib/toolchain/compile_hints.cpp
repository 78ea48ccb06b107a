// Hints on compile errors: causes and remedies that the compiler does not name. A hint is given
// only if it is certain. In `messages`, every kind of quotation mark has been replaced with '.

#include <algorithm>

#include "lib/source/java_names.hpp"
#include "lib/source/lexer.hpp"
#include "lib/support/printable.hpp"
#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

/// Headers and functions that courses teach and that Linux lacks, each with its advice.
constexpr std::pair<std::string_view, std::string_view> kNonPortable[]{
    {"conio.h", "exists only on Windows. Remove it, and also any getch() or clrscr()"},
    {"windows.h Windows.h intrin.h tchar.h", "exists only on Windows. Remove it"},
    {"stdafx.h pch.h SDKDDKVer.h targetver.h", "belongs to a Visual Studio project. Remove it"},
    {"iostream.h", "is not a standard header. Include <iostream>, and add `using namespace std;`"},
    {"scanf_s", "exists only in Visual Studio. Use scanf, and leave out the buffer sizes"},
    {"printf_s sprintf_s sscanf_s strcpy_s strcat_s fopen_s freopen_s",
     "exists only in Visual Studio. Use the function without _s in its name"},
    {"gets", "was removed from C and C++. Use fgets or std::getline"},
    {"gets_s", "exists only in Visual Studio. Use fgets or std::getline"},
    {"getch _getch clrscr",
     "exists only on Windows. Remove it, because a solution does not need it"},
    {"itoa strrev strlwr strupr stricmp", "exists only on Windows. Write this function yourself"},
    {"__int64", "exists only on Windows. Use long long"}};

bool is_undeclared(const std::string& name, const std::string& messages) {
  const Strings forms{
      "error: '@' was not declared",    "error: '@' does not name a type",
      "error: unknown type name '@'",   "error: use of undeclared identifier '@'",
      "undefined reference to '@'",     "error: implicit declaration of function '@'",
      "call to undeclared function '@'"};
  return std::ranges::any_of(forms, [&](const std::string& form) {
    return mentions(messages, replace_all(form, "@", name));
  });
}

/// The distinct quoted names that follow `before` in the messages.
Strings quoted_after(std::string_view before, const std::string& messages) {
  Strings names;
  for (const std::string& line : split(messages, '\n')) {
    const std::string name = between(line, before, "'");
    if (!name.empty()) add_once(names, name);
  }
  return names;
}

/// The identifiers and keywords in the staged files below `folder`.
Strings words_in(const StagedSource& staged, std::string_view folder) {
  Strings words;
  for (const auto& [name, text] : staged.files) {
    if (!name.native().starts_with(folder)) continue;
    for (const Token& token : code_tokens(text)) {
      if (token.kind == Token::Kind::kWord) words.emplace_back(token.text);
    }
  }
  return words;
}

/// Restates the linker's errors, with a similar name if the source has one.
void add_undefined_names(const StagedSource& staged, const std::string& messages, Strings& hints) {
  for (const std::string& name : quoted_after("undefined reference to '", messages)) {
    Strings words = words_in(staged, kSourceFolder);
    const bool is_in_c_driver = staged.driver && staged.driver->language != staged.language &&
                                contains(words_in(*staged.driver, kSourceFolder), name);
    const bool is_named = std::erase(words, name) > 0;
    const std::string similar = similar_name(name, words);
    hints.push_back(name + " is not defined" +
                    (is_named && is_in_c_driver ? ". The driver is in another language, so the C++ "
                                                  "code must declare it with extern \"C\""
                     : is_named                 ? ""
                     : similar.empty()
                         ? ". Your code must define it"
                         : ". Your code has \"" + similar + "\", which may be a typing mistake"));
  }
}

/// Hints for a solution that holds only functions, and is compiled separately from its driver.
void add_driver_hints(const StagedSource& staged, const std::string& messages, Strings& hints) {
  const Strings in_headers = words_in(staged, kSuppliedFolder),
                in_driver = words_in(*staged.driver, kSourceFolder);
  const std::string driver = display_path(staged.source.driver);
  for (const std::string& name : quoted_after("reference to '", messages)) {
    if (!contains(in_headers, name) || !mentions(messages, name + "' is ambiguous")) continue;
    hints.push_back("the problem and the standard library both use the name " + name +
                    ". Remove the line `using namespace std;`");
  }
  for (const std::string_view words : {"conflicting types for '", "declaration of C function '",
                                       "ambiguating new declaration of '"}) {
    for (const std::string& found : quoted_after(words, messages)) {
      const std::string name = split_words(". " + found.substr(0, found.find('('))).back();
      if (!contains(in_headers, name)) continue;
      hints.push_back(name + " must have exactly the same types as in the problem's header");
    }
  }
  const auto unknown = std::ranges::find_if(in_driver, [&](const std::string& name) {
    return is_undeclared(name, messages) && !mentions(messages, "reference to '" + name + "'");
  });
  if (unknown == in_driver.end() || contains(in_headers, *unknown)) return;
  hints.push_back(fmt::format(
      "{} is declared in the driver {}, but your file is compiled separately. Copy the declaration "
      "to the top of your file. If the site joins the two files, remove the copy before you submit",
      *unknown, driver));
}

/// The header that GCC or Clang did not find, or an empty text.
std::string missing_header(const std::string& messages) {
  const std::string name = between(messages, "fatal error: ", ": No such file");
  return name.empty() ? between(messages, "fatal error: '", "' file not found") : name;
}

/// GCC 14 and Clang 16 turned some warnings about C into errors. Such an error ends with the name
/// of the old warning, as in `[-Wimplicit-int]`. Returns the flags that make them warnings again.
Strings flags_for_old_c(const std::string& messages) {
  Strings flags;
  for (const std::string& line : split(messages, '\n')) {
    const std::string name = between(line, " [-W", "]");
    if (!mentions(line, ": error: ") || name.empty() || name.starts_with("error")) continue;
    add_once(flags, "\"-Wno-error=" + name + '"');
  }
  return flags;
}

void add_c_hints(const StagedSource& staged, const std::string& messages, Strings& hints) {
  const std::string header = missing_header(messages);
  bool can_link = true;
  for (const auto& [names, advice] : kNonPortable) {
    for (const std::string& name : split_words(names)) {
      if (name == header || is_undeclared(name, messages)) {
        hints.push_back(fmt::format("{} {}", name, advice));
        can_link = can_link && name == "gets";  // The C library still has gets.
      }
    }
  }
  if (hints.empty()) add_undefined_names(staged, messages, hints);
  if (staged.driver && mentions(messages, "error")) add_driver_hints(staged, messages, hints);
  if (contains(staged.refused_includes, header)) {
    hints.push_back(
        header +
        " exists, but a solution may not include it. A solution may include its own headers, by a "
        "relative path, and files in the \"library\" folders of config.json");
  } else if (hints.empty() && !header.starts_with("bits/") &&
             (contains(header, '/') || mentions(messages, "include \"" + header + '"'))) {
    hints.push_back("if " + header +
                    " is your own header, add its folder to \"library\" in config.json");
  }
  if (mentions(messages, "main' must return 'int'") ||
      mentions(messages, "return type of 'main' is not 'int'")) {
    hints.emplace_back("write int main, not void main. With void main, the exit code may not be 0");
  }
  if (const Strings flags = flags_for_old_c(messages);
      can_link && !flags.empty() && staged.language->id == "c" &&
      !contains(staged.flags, "-pedantic-errors")) {
    hints.push_back("older compilers give only a warning for this. To allow it, add " +
                    join(flags, ", ") + " to the \"flags\" for c in problem.json");
  }
  if (mentions(messages, "relocation truncated to fit")) {
    hints.emplace_back("the program's global arrays take more than 2 GiB. Make them smaller");
  }
  if (staged.only_functions && mentions(messages, "multiple definition of 'main'")) {
    hints.emplace_back(
        "the site has its own main, and takes only your functions. Remove your main, or put it "
        "between #ifdef LOCAL and #endif");
  }
}

/// When a single file was built, finds a file beside it that holds what the compiler missed.
fs::path needed_neighbour(const StagedSource& staged, const std::string& messages) {
  const fs::path& path = staged.source.path;
  const auto is_needed = [&](const fs::path& other) {
    const std::string stem = other.stem();
    if (other == path || other.extension() != path.extension()) return false;
    const auto is_its_header = [&](const auto& file) { return file.first.stem() == stem; };
    return mentions(messages, "symbol:   class " + stem + "\n") ||
           mentions(messages, "symbol:   variable " + stem + "\n") ||
           mentions(messages, "file not found for module '" + stem + "'") ||
           (mentions(messages, "undefined reference") && !contains(staged.originals, other) &&
            std::ranges::any_of(staged.files, is_its_header));
  };
  if (staged.source.alone || staged.source.in_memory || staged.source.is_folder() ||
      !mentions(messages, "error"))
    return {};
  std::error_code unreadable;
  for (const fs::directory_entry& other : fs::directory_iterator(path.parent_path(), unreadable)) {
    if (is_needed(other.path())) return other.path().filename();
  }
  return {};
}

/// The `FILE:LINE` of a unit's first byte that is not UTF-8, or an empty text.
std::string place_of_bad_byte(const StagedSource& staged, const fs::path& unit) {
  const std::string& text = staged.files.at(unit);
  const std::string_view valid = std::string_view(text).substr(0, valid_utf8_size(text));
  if (valid.size() == text.size()) return "";
  return fmt::format("{}:{}", printable_line(unit.native()), std::ranges::count(valid, '\n') + 1);
}

}  // namespace

std::string build_hints(const StagedSource& staged, const std::string& messages) {
  if (messages.empty()) return "";
  const std::string plain =
      replace_all(replace_all(replace_all(messages, "‘", "'"), "’", "'"), "`", "'");
  const fs::path& unit = staged.units[0];
  Strings hints;
  if (staged.language->like_gcc) add_c_hints(staged, plain, hints);
  if (mentions(plain, "unmappable character") || mentions(plain, "error: stray '\\")) {
    for (const fs::path& file : staged.units) {
      const std::string place = place_of_bad_byte(staged, file);
      if (!place.empty()) hints.push_back(place + ": this file is not in UTF-8. Save it as UTF-8");
    }
  }
  // From Java 21 to 24, such a main is a preview feature.
  if (unit.extension() == ".java" &&
      (mentions(plain, "error: class, interface") || mentions(plain, "are a preview feature")) &&
      java_names(staged.files.at(unit), "").is_classless) {
    hints.emplace_back("a main outside any class needs Java 25 or newer");
  }
  if (const fs::path other = needed_neighbour(staged, plain); !other.empty()) {
    hints.push_back("the judge compiled only this one file. To compile it together with " +
                    other.native() + ", give the judge their folder");
  }
  std::string lines;
  for (const std::string& hint : hints) lines += "hint: " + printable_line(hint) + "\n";
  return lines;
}

std::string python_encoding_error(const StagedSource& staged) {
  if (!staged.language->is_python()) return "";
  const std::string place = place_of_bad_byte(staged, staged.units[0]);
  if (place.empty()) return "";
  const std::string start = excerpt(staged.files.at(staged.units[0]), 2, 1000);
  if (mentions(start, "coding:") || mentions(start, "coding=")) return "";
  return place + ": error: this file is not in UTF-8. Save it as UTF-8\n";
}

}  // namespace judge::toolchain
