#include "lib/compare/match.hpp"

#include <algorithm>

#include "lib/compare/number.hpp"

namespace judge {
namespace {

bool at_token_end(Cursor& cursor) { return cursor.at_end() || is_space(cursor.look()[0]); }

class Matcher {
 public:
  Matcher(const Comparison& rules, Cursor& expected, Cursor& actual)
      : rules_(rules), expected_(expected), actual_(actual) {}

  bool bytes() {
    skip_equal_bytes();
    mark();
    const bool may_add_newline =
        rules_.may_add_final_newline && expected_.at_end() && expected_.previous() != '\n';
    if (may_add_newline && actual_.peek() == '\n') {
      actual_.skip(1);
      mark();
    }
    return both_ended();
  }

  bool lines() {
    const auto is_blank = [](char byte) { return byte != '\n' && is_space(byte); };
    for (;;) {
      skip_equal_bytes();
      mark();
      expected_.skip_while(is_blank);
      actual_.skip_while(is_blank);
      if (!at_token_end(expected_) || !at_token_end(actual_)) return false;
      if (expected_.at_end() || actual_.at_end()) break;
      skip(1);
    }
    skip_space();
    mark();
    return both_ended();
  }

  bool tokens() {
    for (;;) {
      skip_equal_tokens();
      skip_space();
      if (expected_.at_end() || actual_.at_end()) break;
      if (!one_token()) return false;
    }
    mark();
    return both_ended();
  }

  bool tokens_and_spaces() {
    for (;;) {
      skip_equal_tokens();
      while (at_space(expected_) && expected_.peek() == actual_.peek()) skip(1);
      if (at_token_end(expected_) || at_token_end(actual_)) return bytes();
      if (!one_token()) return false;
    }
  }

  bool numbers() {
    for (;;) {
      const std::string_view expected = find_number(expected_), actual = find_number(actual_);
      mark();
      if (expected.empty() || actual.empty()) return both_ended();
      if (!numbers_agree(rules_, expected, actual)) return false;
      expected_.skip(expected.size());
      actual_.skip(actual.size());
    }
  }

 private:
  static bool at_space(Cursor& cursor) { return !cursor.at_end() && is_space(cursor.look()[0]); }

  void skip_equal_bytes() {
    for (;;) {
      const std::string_view expected = expected_.look(), actual = actual_.look();
      const size_t in_view = std::min(expected.size(), actual.size());
      // Usually all bytes are equal, and the standard library finds that out fastest.
      const bool all_equal = expected.starts_with(actual.substr(0, in_view));
      const size_t size = all_equal ? in_view : common(expected, actual);
      skip(size);
      if (size == 0 || size < in_view) return;
    }
  }

  /// The fast path: skips whole tokens that are in view and equal as text.
  void skip_equal_tokens() {
    const std::string_view expected_view = expected_.look(), actual_view = actual_.look();
    std::string_view expected = expected_view, actual = actual_view;
    const bool any_spacing = ignores_layout(rules_);
    for (size_t size = 1; size > 0;) {
      while (any_spacing && !expected.empty() && is_space(expected[0])) expected.remove_prefix(1);
      while (any_spacing && !actual.empty() && is_space(actual[0])) actual.remove_prefix(1);
      size = common(expected, actual);
      const bool tokens_end = size < std::min(expected.size(), actual.size()) &&
                              is_space(expected[size]) && is_space(actual[size]);
      while (!tokens_end && size > 0 && !is_space(expected[size - 1])) --size;
      expected.remove_prefix(size);
      actual.remove_prefix(size);
    }
    expected_.skip(expected_view.size() - expected.size());
    actual_.skip(actual_view.size() - actual.size());
  }

  /// Compares the next token of each text, and moves past both if they are equal.
  bool one_token() {
    if (rules_.mode == Comparison::Mode::kFloat && skip_agreeing_decimals()) return true;
    for (size_t size = 1; size > 0; skip(size)) {  // A token may be longer than the window.
      const std::string_view expected = expected_.look();
      size = token_length(expected.substr(0, common(expected, actual_.look())));
    }
    if (at_token_end(expected_) && at_token_end(actual_)) return true;
    mark();
    return false;
  }

  bool skip_agreeing_decimals() {
    const std::string_view expected = decimal_token(expected_), actual = decimal_token(actual_);
    if (expected.empty() || actual.empty() || !numbers_agree(rules_, expected, actual))
      return false;
    expected_.skip(expected.size());
    actual_.skip(actual.size());
    return true;
  }

  /// The token at the cursor if all of it is a decimal, and otherwise an empty text.
  static std::string_view decimal_token(Cursor& cursor) {
    const std::string_view decimal = decimal_at(cursor),
                           rest = cursor.look().substr(decimal.size());
    return rest.empty() || is_space(rest[0]) ? decimal : std::string_view();
  }

  size_t common(std::string_view expected, std::string_view actual) const {
    return common_length(expected, actual, rules_.ignore_case);
  }

  bool both_ended() { return expected_.at_end() && actual_.at_end(); }

  void skip(size_t size) {
    expected_.skip(size);
    actual_.skip(size);
  }

  void skip_space() {
    expected_.skip_space();
    actual_.skip_space();
  }

  void mark() {
    expected_.mark();
    actual_.mark();
  }

  const Comparison& rules_;
  Cursor& expected_;
  Cursor& actual_;
};

}  // namespace

bool match(const Comparison& rules, Cursor& expected, Cursor& actual) {
  Matcher matcher(rules, expected, actual);
  if (rules.mode == Comparison::Mode::kNumbers) return matcher.numbers();
  if (ignores_layout(rules)) return matcher.tokens();
  if (rules.mode == Comparison::Mode::kFloat) return matcher.tokens_and_spaces();
  return rules.mode == Comparison::Mode::kExact ? matcher.bytes() : matcher.lines();
}

}  // namespace judge
