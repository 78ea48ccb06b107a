#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Strings = std::vector<std::string>;

/// Shows the user a notice or a warning.
using Notify = std::function<void(const std::string&)>;

inline void say_nothing(const std::string& /*text*/) {}

/// The six bytes that C calls white space.
constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr char to_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

constexpr bool is_letter(char byte) { return to_lower(byte) >= 'a' && to_lower(byte) <= 'z'; }

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);

/// Splits at each separator. A separator at the very end does not add an empty piece.
Strings split(std::string_view text, char separator);

/// Splits at white space, and returns no empty word.
Strings split_words(std::string_view text);

/// Splits a file's name at separators, capital letters and numbers: "testAns_3.txt" gives test,
/// Ans, 3 and txt.
Strings words_of_name(std::string_view name);

std::string join(const Strings& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Removes all digits, so that names in a series such as `big2.out` and `big10.out` become equal.
std::string without_digits(std::string text);

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
  for (const auto& element : range) {
    if (element == value) return true;
  }
  return false;
}

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <typename Item>
void add_once(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
  if (!contains(items, item)) items.push_back(item);
}

/// The `name` of each item.
template <typename Item>
Strings names_of(const std::vector<Item>& items) {
  Strings names;
  names.reserve(items.size());
  for (const Item& item : items) names.push_back(item.name);
  return names;
}

/// Parses all of `text` as a finite number, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// Natural order, in which runs of digits compare by their value, so that 2 comes before 10.
bool natural_less(std::string_view left, std::string_view right);

/// "1 case", "2 cases".
std::string count_of(size_t count, std::string_view noun);

/// "a, b, c and 2 more".
std::string list_some(Strings names, size_t most_shown = 12);

/// The candidate that `typed` may be a misspelling of, or an empty text.
std::string similar_name(std::string_view typed, const Strings& candidates);

/// `; did you mean "NEAREST"?`, or nothing if no candidate is near `typed`.
std::string suggestion(std::string_view typed, const Strings& candidates);

/// Returns `name` if it is not taken, and otherwise the first free one of `name-2`, `name-3`, ….
std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& is_taken,
                      std::string_view numbered = "{}-{}");

/// Quotes `word` for a POSIX shell, if it needs quotes.
std::string shell_quote(std::string_view word);

}  // namespace judge
