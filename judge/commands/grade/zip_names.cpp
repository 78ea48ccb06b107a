#include "commands/grade/zip_names.hpp"

#include <iconv.h>
#include <utility>

#include <optional>

#include "support/error.hpp"

namespace judge::grade {
namespace {

/// Absent if the bytes are no text in that encoding, or if there is no such encoding.
std::optional<std::string> in_utf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(4 * bytes.size(), '\0');
  char *from = bytes.data(), *to = text.data();
  size_t unread = bytes.size(), room = text.size();
  const bool is_whole = iconv(converter, &from, &unread, &to, &room) == 0;
  iconv_close(converter);
  text.resize(text.size() - room);
  return is_whole ? std::optional(text) : std::nullopt;
}

}  // namespace

ZipNames::ZipNames(std::string encoding, Notify warn)
    : encoding_(std::move(encoding)), warn_(std::move(warn)) {
  if (encoding_.empty() || in_utf8("", encoding_)) return;
  throw Error("--names-encoding: there is no encoding \"{}\"; iconv -l lists them", encoding_);
}

std::string ZipNames::name_of(const ZipEntry& entry) {
  std::string bytes = entry.legacy_name;
  if (bytes.empty()) return entry.name;
  if (const auto name = encoding_.empty() ? std::nullopt : in_utf8(bytes, encoding_)) {
    return replace_all(*name, "\\", "/");
  }
  // In Big5, GBK and Shift JIS, the byte of a backslash may be the second half of a character.
  for (size_t at = 1; at < bytes.size(); ++at) {
    if (bytes[at] == '\\' && (bytes[at - 1] & 0x80) == 0) bytes[at] = '/';
  }
  std::string guess = in_utf8(bytes, "CP437").value_or(bytes);
  if (const Notify warn = std::exchange(warn_, nullptr)) {
    warn(
        fmt::format("a zip has names such as \"{}\" in an unknown encoding; if they look wrong, "
                    "name it with --names-encoding, such as BIG5, GBK or CP932",
                    guess));
  }
  return guess;
}

}  // namespace judge::grade
