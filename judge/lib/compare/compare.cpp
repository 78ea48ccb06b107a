#include "lib/compare/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "lib/compare/cursor.hpp"
#include "lib/compare/match.hpp"
#include "lib/compare/number.hpp"
#include "lib/compare/token_search.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

// How many bytes of a line a passage shows, how many a message quotes, and how many of either must
// come after the difference.
constexpr size_t kPassageWidth = 72;
constexpr size_t kQuoteWidth = 40;
constexpr size_t kAfterPlace = 16;

constexpr std::string_view kWhiteSpace = " \t\n\v\f\r";

/// The line or token around a place: `head` is the part before the place, and `tail` the rest.
struct Stretch {
  std::string_view head;
  std::string_view tail;
};

/// Moves a place that splits a character to the start of that character.
void align_to_character(Place& place) {
  const std::string text = place.before + place.after;
  const size_t start = cut_at_character(text, place.before.size()).size();
  if (start == place.before.size() || static_cast<unsigned char>(text[start]) < 0xC0) return;
  place.before.resize(start);
  place.after.insert(0, text, start, text.size() - start - place.after.size());
  --place.column;
}

Stretch stretch_around(const Place& place, std::string_view separators) {
  const std::string_view before = place.before, after = place.after;
  return {before.substr(before.find_last_of(separators) + 1),
          after.substr(0, after.find_first_of(separators))};
}

std::string shown_start(std::string_view text, size_t size) {
  return printable_line(cut_at_character(text, size)) + (text.size() > size ? "…" : "");
}

std::string shown_end(std::string_view text, size_t size) {
  if (text.size() <= size) return printable_line(text);
  return "…" + printable_line(text.substr(cut_at_character(text, text.size() - size).size()));
}

/// Cuts the head and the tail to about `width` bytes in all. Equal heads are cut at the same point,
/// so the expected and the actual line stay aligned.
std::pair<std::string, std::string> shown(const Stretch& stretch, size_t width) {
  const size_t head_size = stretch.head.size() + kAfterPlace > width ? width / 2 : width;
  return {shown_end(stretch.head, head_size),
          shown_start(stretch.tail, width - std::min(head_size, stretch.head.size()))};
}

/// The last two lines of `text`. With `lacks_start`, `text` begins in the middle of a line.
Strings last_lines(std::string_view text, bool lacks_start) {
  const Strings lines = split(text, '\n');
  Strings last;
  for (size_t i = lines.size() - std::min<size_t>(lines.size(), 2); i < lines.size(); ++i) {
    if (i == 0 && lacks_start && lines[i].empty()) continue;
    last.push_back(i == 0 && lacks_start
                       ? shown_end(lines[i], std::min(kPassageWidth, lines[i].size() - 1))
                       : shown_start(lines[i], kPassageWidth));
  }
  return last;
}

/// Whether this text has ended, so that it has no line or token to compare with the other's.
bool has_run_out(const Comparison& rules, const Place& place, const Place& other) {
  if (!place.after.empty()) return false;
  if (rules.mode == Comparison::Mode::kNumbers) return true;
  if (ignores_layout(rules)) return other.before.empty() || is_space(other.before.back());
  return place.before.empty() || place.before.back() == '\n' || other.line > place.line;
}

Passage passage_at(const Comparison& rules, const Place& place, const Place& other) {
  const bool inside_line = !place.before.empty() && place.before.back() != '\n';
  Passage passage{place.line, place.column, {}, {}, {}};
  passage.ended = has_run_out(rules, place, other) && (!inside_line || other.line > place.line);
  const Stretch line = passage.ended ? Stretch{} : stretch_around(place, "\n");
  const std::string_view before = place.before, after = place.after;
  passage.before =
      last_lines(before.substr(0, before.size() - line.head.size()), place.lacks_start);
  if (passage.ended && inside_line) {
    ++passage.line;
    passage.column = 1;
  }
  const auto [head, tail] = shown(line, kPassageWidth);
  passage.text = head + tail;
  passage.caret = count_characters(head);
  if (line.tail.size() + 1 < after.size()) {
    const std::string_view rest = after.substr(line.tail.size() + 1);
    const std::string_view next = rest.substr(0, rest.find('\n'));
    const bool cut_short = next.size() == rest.size() && after.size() >= Place::kContext;
    if (!cut_short || next.size() > kPassageWidth)
      passage.after = {shown_start(next, kPassageWidth)};
  }
  return passage;
}

/// The number or the token that `rules` compare at `place`.
std::string value_at(const Comparison& rules, const Place& place) {
  if (rules.mode == Comparison::Mode::kNumbers) {
    StringSource text(place.after);
    Cursor cursor(text);
    return std::string(find_number(cursor));
  }
  const Stretch token = stretch_around(place, kWhiteSpace);
  return std::string(token.head).append(token.tail);
}

/// How a message names the line, token or number at `place`.
std::string quote_at(const Comparison& rules, const Place& place, const Place& other) {
  if (rules.mode == Comparison::Mode::kNumbers) {
    if (place.after.empty()) return "no more numbers";
    return "the number " + shown_start(value_at(rules, place), kQuoteWidth);
  }
  if (has_run_out(rules, place, other)) return "the end of the output";
  const Stretch stretch = stretch_around(place, ignores_layout(rules) ? kWhiteSpace : "\n");
  // Without the newline, two lines that differ only in it would look alike.
  const bool newline_differs = (rules.mode == Comparison::Mode::kExact || rules.exact_spaces) &&
                               place.after.starts_with('\n') && other.after.empty();
  const auto [head, tail] = shown(stretch, kQuoteWidth);
  return fmt::format("\"{}{}{}\"", head, tail, newline_differs ? "\\n" : "");
}

/// The message and the passages for two texts that first differ at these places.
Mismatch describe(const Comparison& rules, Place expected, Place actual) {
  align_to_character(expected);
  align_to_character(actual);
  const size_t line = has_run_out(rules, actual, expected) ? expected.line : actual.line;
  const std::string got = "got " + quote_at(rules, actual, expected);
  return {
      fmt::format("line {}: expected {}, {}", line, quote_at(rules, expected, actual), got), "",
      Difference{passage_at(rules, expected, actual), passage_at(rules, actual, expected), got}};
}

constexpr std::string_view kNoBreakSpace = "\u00a0";

/// Yields a cursor's unread text, with each non-breaking space replaced by an ordinary one.
class PlainSpaces : public ByteSource {
 public:
  explicit PlainSpaces(Cursor& text) : text_(text) {}

  std::string_view next() override {
    std::string_view ahead = text_.look(kNoBreakSpace.size());
    if (ahead.size() > 1 && ahead.back() == kNoBreakSpace[0]) ahead.remove_suffix(1);
    text_.skip(ahead.size());
    return chunk_ = replace_all(ahead, kNoBreakSpace, " ");
  }

 private:
  Cursor& text_;
  std::string chunk_;
};

bool splits_token(Cursor& cursor) {
  return !is_space(cursor.previous()) && !cursor.at_end() && !is_space(cursor.look()[0]);
}

bool same_letter(const Place& left, const Place& right) {
  return !left.after.empty() && !right.after.empty() && left.after[0] != right.after[0] &&
         to_lower(left.after[0]) == to_lower(right.after[0]);
}

bool same_tokens(Comparison rules, Cursor& expected, Cursor& actual) {
  rules.exact_spaces = false;
  if (!ignores_layout(rules)) rules.mode = Comparison::Mode::kTokens;
  return match(rules, expected, actual);
}

/// Suggests a tolerance if the first difference is a fraction that the output only just misses.
std::string near_miss_hint(const Comparison& rules, const Place& expected, const Place& actual,
                           std::string& flags) {
  constexpr double kNear = 1e-4, kUsual = 1e-6;
  if (rules.mode == Comparison::Mode::kFloat || rules.absolute + rules.relative > 0) return "";
  const std::string wanted = value_at(rules, expected), got = value_at(rules, actual);
  const std::optional<double> right = parse_number(wanted), given = parse_number(got);
  if (!right || !given || wanted == got || !contains(wanted, '.')) return "";
  const double error = std::abs(*right - *given) / std::max(std::abs(*right), 1.0);
  if (error > kNear) return "";
  flags = rules.mode == Comparison::Mode::kNumbers ? "--compare numbers " : "";
  flags += error <= kUsual ? "--tolerance 1e-6" : "--tolerance 1e-4";
  return fmt::format("the numbers are {}; if the problem allows a small error, try {}",
                     error == 0 ? "equal" : "close", flags);
}

/// Returns a hint that is true of the whole output, or an empty text. The cursors must be where
/// `match` left them. The texts can be read only once, so the first difference decides which single
/// explanation is tested.
std::string find_hint(const Comparison& rules, Cursor& expected, Cursor& actual,
                      std::string& flags) {
  const Place in_answer = expected.marked_place(), in_output = actual.marked_place();
  if (in_output.before.empty() && in_output.after.empty()) return "the output is empty";
  if (rules.mode == Comparison::Mode::kNumbers) return "";
  if (same_letter(in_answer, in_output)) {
    Comparison any_case = rules;
    any_case.ignore_case = true;
    if (!match(any_case, expected, actual)) return "";
    flags = "--ignore-case";
    return "only upper and lower case differ; if the problem allows that, try " + flags;
  }
  if (splits_token(actual)) return "";
  actual.skip_space();
  if (in_answer.after.starts_with(kNoBreakSpace) &&
      !actual.look(kNoBreakSpace.size()).starts_with(kNoBreakSpace)) {
    PlainSpaces plain_text(expected);
    Cursor plain(plain_text);
    return same_tokens(rules, plain, actual)
               ? "only white space differs: the expected output has a non-breaking space"
               : "";
  }
  if (splits_token(expected)) return "";
  expected.skip_space();
  if (expected.at_end() != actual.at_end()) {
    return actual.at_end() ? "the output ends early" : "there is extra output";
  }
  return same_tokens(rules, expected, actual) ? "only white space differs" : "";
}

/// Compares the two texts from start to end, as every mode but kContains does.
std::optional<Mismatch> first_mismatch(const Comparison& rules, ByteSource& expected,
                                       ByteSource& actual) {
  Cursor answer(expected), output(actual);
  if (match(rules, answer, output)) return std::nullopt;
  const Place in_answer = answer.marked_place(), in_output = output.marked_place();
  Mismatch mismatch = describe(rules, in_answer, in_output);
  std::string flags;
  mismatch.hint = find_hint(rules, answer, output, flags);
  if (mismatch.hint.empty()) mismatch.hint = near_miss_hint(rules, in_answer, in_output, flags);
  mismatch.difference->flags = flags;
  return mismatch;
}

/// Looks ahead as far as the first digit, without moving the cursor.
bool has_digit_ahead(Cursor& cursor) {
  for (size_t wanted = 1;; wanted *= 2) {
    const std::string_view ahead = cursor.look(wanted);
    if (std::ranges::any_of(ahead, is_digit)) return true;
    if (ahead.size() < wanted) return false;
  }
}

}  // namespace

std::optional<Mismatch> compare(const Comparison& rules, ByteSource& expected, ByteSource& actual) {
  if (rules.mode == Comparison::Mode::kContains) {
    return TokenSearch(expected, actual, rules.ignore_case).finish();
  }
  if (rules.mode != Comparison::Mode::kNumbers) return first_mismatch(rules, expected, actual);
  Cursor answer(expected);
  if (has_digit_ahead(answer)) return first_mismatch(rules, answer, actual);
  // The expected output has no number, as with "impossible". If only numbers counted, an empty
  // output would pass. So the output must have no number, and must contain those words.
  TokenSearch search(answer, actual, rules.ignore_case);
  StringSource no_numbers("");
  if (const auto extra = first_mismatch(rules, no_numbers, search))
    return Mismatch{extra->message, ""};
  return search.finish();
}

}  // namespace judge
