#include "lib/support/clean_text.hpp"

#include <filesystem>
#include <optional>

namespace judge {
namespace {

constexpr std::string_view kLittleEndianMark = "\xFF\xFE", kBigEndianMark = "\xFE\xFF";

/// Converts UTF-16 that starts with a byte-order mark. Returns nothing if it is not valid UTF-16.
std::optional<std::string> utf16_to_utf8(std::string_view bytes) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  const size_t high = bytes.starts_with(kLittleEndianMark) ? 1 : 0;
  const auto byte = [&](size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units;
  for (size_t at = 2; at < bytes.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
  }
  try {
    // A path converts any text. Unlike iconv, it also works in a statically linked program.
    return std::filesystem::path(units).string();
  } catch (const std::filesystem::filesystem_error&) {
    return std::nullopt;
  }
}

}  // namespace

std::string_view CleanText::next() {
  for (;;) {
    std::string_view chunk = std::exchange(has_started_, true) ? "" : read_start();
    if (chunk.empty()) chunk = raw_->next();
    if (chunk.empty()) break;
    chunk = with_unix_newlines(chunk);
    if (chunk.empty()) continue;
    inside_line_ = chunk.back() != '\n';
    return chunk;
  }
  if (!std::exchange(inside_line_, false) || ending_ != FinalNewline::kAdd) return "";
  changes_.final_newline = true;
  return "\n";
}

/// Returns the first bytes, without a byte-order mark. UTF-16 is read and converted all at once.
std::string_view CleanText::read_start() {
  std::string_view start = raw_->next();
  if (start.size() < kUtf8Mark.size()) {
    start_ = start;
    while (start_.size() < kUtf8Mark.size() && !(start = raw_->next()).empty()) start_ += start;
    start = start_;
  }
  if (start.starts_with(kUtf8Mark)) {
    changes_.encoding = true;
    return start.substr(kUtf8Mark.size());
  }
  if (!start.starts_with(kLittleEndianMark) && !start.starts_with(kBigEndianMark)) return start;
  std::string bytes(start);
  bytes += read_all(*raw_);
  std::optional<std::string> text = utf16_to_utf8(bytes);
  changes_.encoding = text.has_value();
  return start_ = std::move(text).value_or(std::move(bytes));
}

std::string_view CleanText::with_unix_newlines(std::string_view chunk) {
  if (!after_carriage_return_ && chunk.find('\r') == std::string_view::npos) return chunk;
  changes_.line_ends = true;
  cleaned_.clear();
  for (const char byte : chunk) {
    if (byte != '\n' || !after_carriage_return_) cleaned_ += byte == '\r' ? '\n' : byte;
    after_carriage_return_ = byte == '\r';
  }
  return cleaned_;
}

std::string clean_text(std::string_view raw, FinalNewline ending) {
  CleanText text(std::make_unique<StringSource>(raw), ending);
  return read_all(text);
}

}  // namespace judge
