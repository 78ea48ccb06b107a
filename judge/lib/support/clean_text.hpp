#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "lib/support/stream.hpp"

namespace judge {

/// The byte-order mark, as UTF-8 writes it.
inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

enum class FinalNewline { kAdd, kAsIs };

/// Reads text as editors save it, and yields UTF-8 with LF. It drops a byte-order mark, converts
/// UTF-16 that starts with such a mark, and turns CRLF and a lone CR into LF. All other bytes pass
/// unchanged, even if they are not valid UTF-8.
class CleanText : public ByteSource {
 public:
  explicit CleanText(std::unique_ptr<ByteSource> raw, FinalNewline ending = FinalNewline::kAdd)
      : raw_(std::move(raw)), ending_(ending) {}
  std::string_view next() override;

  /// What it has done to the text so far.
  struct Changes {
    bool encoding = false;
    bool line_ends = false;
    bool final_newline = false;
  };
  const Changes& changes() const { return changes_; }

 private:
  std::string_view read_start();
  std::string_view with_unix_newlines(std::string_view chunk);

  std::unique_ptr<ByteSource> raw_;
  FinalNewline ending_;
  bool has_started_ = false;
  std::string start_, cleaned_;
  bool after_carriage_return_ = false;
  bool inside_line_ = false;
  Changes changes_;
};

/// CleanText on a whole string.
std::string clean_text(std::string_view raw, FinalNewline ending = FinalNewline::kAdd);

}  // namespace judge
