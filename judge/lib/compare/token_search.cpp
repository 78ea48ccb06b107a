#include <algorithm>
#include <cstring>

#include "lib/compare/token_search.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/text.hpp"

namespace judge {
namespace {

/// `text` must not be empty.
void append_with_single_spaces(std::string& text, std::string_view more) {
  size_t size = text.size();
  text += more;
  for (const char byte : more) {
    if (!is_space(byte) || text[size - 1] != ' ') text[size++] = is_space(byte) ? ' ' : byte;
  }
  text.resize(size);
}

/// Unlike `std::string::find`, memmem takes linear time on any text.
bool occurs_in(std::string_view text, std::string_view part) {
  return memmem(text.data(), text.size(), part.data(), part.size()) != nullptr;
}

}  // namespace

TokenSearch::TokenSearch(ByteSource& expected, ByteSource& output, bool ignore_case)
    : output_(output), ignore_case_(ignore_case) {
  for (auto chunk = expected.next(); !chunk.empty(); chunk = expected.next()) {
    append_with_single_spaces(wanted_, chunk);
  }
  append_with_single_spaces(wanted_, " ");
}

std::string_view TokenSearch::next() {
  const std::string_view chunk = output_.next();
  is_empty_ = is_empty_ && chunk.empty();
  if (found_) return chunk;
  append_with_single_spaces(window_, chunk.empty() ? " " : chunk);
  // Waiting until the window has doubled keeps the total time linear.
  if (chunk.empty() || window_.size() >= 2 * wanted_.size()) search_window();
  return chunk;
}

void TokenSearch::search_window() {
  lower_window_ = window_;
  for (char& byte : lower_window_) byte = to_lower(byte);
  found_in_other_case_ = found_in_other_case_ || occurs_in(lower_window_, to_lower(wanted_));
  found_inside_token_ = found_inside_token_ || occurs_in(window_, trim(wanted_));
  found_ = found_in_other_case_ && (ignore_case_ || occurs_in(window_, wanted_));
  window_.erase(0, window_.size() - std::min(window_.size(), wanted_.size()));
}

std::optional<Mismatch> TokenSearch::finish() {
  while (!found_ && !next().empty()) {
  }
  if (found_) return std::nullopt;
  constexpr size_t kShownBytes = 60;
  Mismatch mismatch{
      "the output does not contain \"" + excerpt(trim(wanted_), 1, kShownBytes) + "\"", ""};
  if (is_empty_) {
    mismatch.hint = "the output is empty";
  } else if (found_in_other_case_) {
    mismatch.hint =
        "only upper and lower case differ; if the problem allows that, try --ignore-case";
  } else if (found_inside_token_) {
    mismatch.hint = "the output has that text, but it needs a space or a line break on each side";
  }
  return mismatch;
}

}  // namespace judge
