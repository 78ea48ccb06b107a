#include "lib/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace judge {
namespace {

/// The least number of insertions, deletions, replacements and swaps of neighbouring letters.
size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> older(to.size() + 1), old(older), row(older);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= from.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= to.size(); ++j) {
      const size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// Removes the leading digits from `text`, and returns them without leading zeros.
std::string_view take_digits(std::string_view& text) {
  size_t end = 0;
  while (end < text.size() && is_digit(text[end])) ++end;
  std::string_view digits = text.substr(0, end);
  text.remove_prefix(end);
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) byte = to_lower(byte);
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

Strings split(std::string_view text, char separator) {
  Strings pieces;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    pieces.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

Strings split_words(std::string_view text) {
  Strings words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return words;
}

Strings words_of_name(std::string_view name) {
  Strings words;
  char last = ' ';
  for (const char byte : name) {
    const auto is_gap = [](char c) { return contains(std::string_view("/._- "), c); };
    const bool turns_upper = byte != to_lower(byte) && last == to_lower(last);
    if (!is_gap(byte)) {
      if (is_gap(last) || turns_upper || is_digit(byte) != is_digit(last)) words.emplace_back();
      words.back() += byte;
    }
    last = byte;
  }
  return words;
}

std::string join(const Strings& pieces, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < pieces.size(); ++i) (text += i == 0 ? "" : separator) += pieces[i];
  return text;
}

std::string without_digits(std::string text) {
  std::erase_if(text, is_digit);
  return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    (replaced += text.substr(0, at)) += to;
    text.remove_prefix(at + from.size());
  }
  return replaced += text;
}

std::optional<double> parse_number(std::string_view text) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, value);
  if (failure != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

bool natural_less(std::string_view left, std::string_view right) {
  std::string_view a = left, b = right;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view x = take_digits(a), y = take_digits(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? left < right : a.empty();
}

std::string count_of(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string list_some(Strings names, size_t most_shown) {
  if (names.size() <= most_shown) return join(names, ", ");
  const size_t more = names.size() - most_shown;
  names.resize(most_shown);
  return fmt::format("{} and {} more", join(names, ", "), more);
}

std::string similar_name(std::string_view typed, const Strings& candidates) {
  constexpr size_t kLongestName = 256;
  const std::string wanted = to_lower(typed.substr(0, kLongestName));
  const std::string* nearest = nullptr;
  size_t best = std::max<size_t>(wanted.size() / 3, 1) + 2;
  for (const std::string& candidate : candidates) {
    const std::string known = to_lower(candidate);
    size_t distance = edit_distance(wanted, known);
    if (wanted.size() > 2 && (known.starts_with(wanted) || wanted.starts_with(known))) {
      distance = std::min<size_t>(distance, 2);
    }
    if (distance < best && distance < std::max(known.size(), wanted.size())) {
      best = distance;
      nearest = &candidate;
    }
  }
  return nearest ? *nearest : "";
}

std::string suggestion(std::string_view typed, const Strings& candidates) {
  const std::string similar = similar_name(typed, candidates);
  return similar.empty() ? "" : fmt::format("; did you mean \"{}\"?", similar);
}

std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& is_taken,
                      std::string_view numbered) {
  std::string free = name;
  for (int number = 2; is_taken(free); ++number)
    free = fmt::format(fmt::runtime(numbered), name, number);
  return free;
}

std::string shell_quote(std::string_view word) {
  const bool plain = !word.empty() && std::ranges::all_of(word, [](char byte) {
    return is_digit(byte) || is_letter(byte) || contains(std::string_view("_-+./:,@%="), byte);
  });
  return plain ? std::string(word) : "'" + replace_all(word, "'", "'\\''") + "'";
}

}  // namespace judge
