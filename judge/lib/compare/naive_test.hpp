#pragma once

#include <regex.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>

#include "lib/compare/compare.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/testing.hpp"
#include "lib/support/text.hpp"

// For tests only: the checkers written the obvious way, on whole strings.

namespace judge::naive {

using Mode = Comparison::Mode;

/// How to decide an error that lies within binary rounding of the tolerance.
enum class Border { kReject, kAccept };

inline bool is_decimal(const std::string& token) {
  static const regex_t grammar = [] {
    regex_t compiled{};
    regcomp(&compiled, R"(^[+-]?([0-9]+\.?|[0-9]*\.[0-9]+)([eE][+-]?[0-9]+)?$)",
            REG_EXTENDED | REG_NOSUB);
    return compiled;
  }();
  return !contains(token, '\0') && regexec(&grammar, token.c_str(), 0, nullptr, 0) == 0;
}

inline std::string plain_integer(const std::string& token) {
  const size_t start = token.find_first_not_of("+-0");
  return start == std::string::npos ? "0" : (token[0] == '-' ? "-" : "") + token.substr(start);
}

inline bool same_number(const Comparison& rules, const std::string& expected,
                        const std::string& actual, Border border) {
  if (!is_decimal(expected) || !is_decimal(actual)) return false;
  if ((expected + actual).find_first_of(".eE") == std::string::npos) {
    if (plain_integer(expected) == plain_integer(actual)) return true;
    if (rules.exact_integers) return false;
  }
  long double wanted = std::strtod(expected.c_str(), nullptr);
  long double got = std::strtod(actual.c_str(), nullptr);
  if (wanted == 0 && got == 0) {
    wanted = std::strtold(expected.c_str(), nullptr);
    got = std::strtold(actual.c_str(), nullptr);
  }
  if (!std::isfinite(wanted) || !std::isfinite(got)) return false;
  const auto tolerance = std::max<long double>(rules.absolute, rules.relative * std::abs(wanted));
  const long double margin = std::min(tolerance, 1e-14L * (std::abs(wanted) + tolerance)) + 1e-319L;
  return wanted == got ||
         std::abs(wanted - got) <= tolerance + (border == Border::kAccept ? margin : -margin);
}

inline Strings significant_lines(std::string_view text) {
  Strings lines = split(text, '\n');
  for (std::string& line : lines) {
    while (!line.empty() && is_space(line.back())) line.pop_back();
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

/// The white space of `text`, with an x for each token.
inline std::string layout_of(std::string_view text) {
  std::string layout;
  for (const char byte : text) {
    if (is_space(byte) || !layout.ends_with('x')) layout += is_space(byte) ? byte : 'x';
  }
  return layout;
}

inline bool same_bytes(const Comparison& rules, const std::string& expected,
                       const std::string& actual) {
  return expected == actual || (rules.may_add_final_newline && !expected.empty() &&
                                !expected.ends_with('\n') && expected + "\n" == actual);
}

/// The numbers in running text. At each place it tries every length, the longest first.
inline Strings numbers_in(const std::string& text) {
  Strings numbers;
  for (size_t at = 0; at < text.size();) {
    const char previous = at == 0 ? ' ' : text[at - 1];
    const bool may_start =
        is_digit(text[at]) || (text[at] == '-' && !is_digit(previous)) ||
        (text[at] == '.' && std::isalnum(previous & 0xFF) == 0 && previous != '.');
    std::string number =
        may_start ? text.substr(at, text.find_first_not_of("0123456789+-.eE", at) - at) : "";
    // A cut inside a run of digits is never the longest decimal, so such a run goes at once.
    while (!number.empty() && (number.ends_with('.') || !is_decimal(number))) {
      number.resize(is_digit(number.back()) ? number.find_last_not_of("0123456789") + 1
                                            : number.size() - 1);
    }
    if (!number.empty()) numbers.push_back(number);
    at += std::max<size_t>(number.size(), 1);
  }
  return numbers;
}

inline bool contains_tokens(const std::string& expected, const std::string& actual) {
  const Strings wanted = split_words(expected), got = split_words(actual);
  return wanted.empty() ||
         std::search(got.begin(), got.end(), wanted.begin(), wanted.end()) != got.end();
}

inline bool accepts(const Comparison& rules, std::string expected, std::string actual,
                    Border border) {
  if (rules.ignore_case) {
    expected = to_lower(expected);
    actual = to_lower(actual);
  }
  if (rules.mode == Mode::kLines) return significant_lines(expected) == significant_lines(actual);
  if (rules.mode == Mode::kContains) return contains_tokens(expected, actual);
  if (rules.mode == Mode::kNumbers) {
    const Strings wanted = numbers_in(expected);
    if (wanted.empty() && !contains_tokens(expected, actual)) return false;
    return std::ranges::equal(wanted, numbers_in(actual), [&](auto& a, auto& b) {
      return a == b || same_number(rules, a, b, border);
    });
  }
  if (rules.mode == Mode::kExact) return same_bytes(rules, expected, actual);
  if (rules.mode == Mode::kFloat && rules.exact_spaces &&
      !same_bytes(rules, layout_of(expected), layout_of(actual))) {
    return false;
  }
  return std::ranges::equal(split_words(expected), split_words(actual), [&](auto& a, auto& b) {
    return a == b || (rules.mode == Mode::kFloat && same_number(rules, a, b, border));
  });
}

inline bool same_tokens(Comparison rules, const std::string& expected, const std::string& actual) {
  rules.exact_spaces = false;
  if (rules.mode != Mode::kFloat) rules.mode = Mode::kTokens;
  return accepts(rules, expected, actual, Border::kAccept);
}

inline bool hint_holds(Comparison rules, const std::string& expected, const std::string& actual,
                       const std::string& hint) {
  Strings wanted = split_words(expected), got = split_words(actual);
  if (hint == "the output is empty") return actual.empty();
  if (hint == "only white space differs") return same_tokens(rules, expected, actual);
  if (hint == "only white space differs: the expected output has a non-breaking space") {
    return same_tokens(rules, replace_all(expected, "\u00a0", " "),
                       replace_all(actual, "\u00a0", " "));
  }
  if (hint == "the output ends early" || hint == "there is extra output") {
    Strings& longer = hint == "the output ends early" ? wanted : got;
    if (wanted.size() == got.size() || longer.size() < std::max(wanted.size(), got.size())) {
      return false;
    }
    longer.resize(std::min(wanted.size(), got.size()));
    return same_tokens(rules, join(wanted, " "), join(got, " "));
  }
  if (hint.starts_with("the output has that text"))
    return mentions(join(got, " "), join(wanted, " "));
  rules.ignore_case = true;
  if (hint.starts_with("only upper and lower case differ")) {
    return accepts(rules, expected, actual, Border::kAccept);
  }
  if (hint.starts_with("the numbers are")) {
    return rules.mode != Mode::kFloat && expected.find('.') != std::string::npos;
  }
  // No hint: then none may be due. Borderline numbers leave that open.
  if (rules.mode == Mode::kFloat || rules.mode == Mode::kNumbers) return hint.empty();
  return hint.empty() && !accepts(rules, expected, actual, Border::kReject) &&
         split_words(expected) != split_words(actual);
}

inline bool is_well_formed(const Passage& passage) {
  const std::string all = join(passage.before, "") + passage.text + join(passage.after, "");
  return all == printable_line(all) && all.size() < 2000 && passage.before.size() <= 2 &&
         passage.after.size() <= 1 && passage.caret <= count_characters(passage.text) &&
         passage.line >= 1 && passage.column >= 1;
}

/// What is wrong with `compare` on these texts, when they come in chunks of `first` bytes and then
/// of `size`; empty if nothing is.
inline std::string fault(const Comparison& rules, const std::string& expected,
                         const std::string& actual, size_t first, size_t size) {
  StringSource whole_expected(expected), whole_actual(actual);
  ChunkedSource cut_expected(expected, first, size), cut_actual(actual, size, first);
  const auto whole = compare(rules, whole_expected, whole_actual);
  if (whole != compare(rules, cut_expected, cut_actual)) return "the result depends on the chunks";
  if (!whole) return accepts(rules, expected, actual, Border::kAccept) ? "" : "wrongly accepted";
  if (accepts(rules, expected, actual, Border::kReject)) return "wrongly rejected";
  if (!hint_holds(rules, expected, actual, whole->hint)) return "wrong hint: " + whole->hint;
  const Difference difference = whole->difference.value_or(Difference{});
  if (whole->message != printable_line(whole->message) || !is_well_formed(difference.expected) ||
      !is_well_formed(difference.actual)) {
    return "not fit to show: " + whole->message;
  }
  return "";
}

}  // namespace judge::naive
