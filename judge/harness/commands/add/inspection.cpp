#include "harness/commands/add/inspection.hpp"

#include "harness/cli/case_folder.hpp"
#include "lib/source/extensions.hpp"
#include "lib/support/clean_text.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Sites show only the start of a long test, and then three dots. A map or a picture that is drawn
/// with dots can end like that too, but it has more dots, or a last row as long as the one above.
bool is_cut_short(std::string_view text) {
  if (!text.ends_with("...") && !text.ends_with("…")) return false;
  const std::string_view shown = text.substr(0, text.size() - 3);  // Both endings have 3 bytes.
  for (size_t at = 0; at < shown.size(); ++at) {
    if (shown[at] == '.' && (at == 0 || !is_digit(shown[at - 1]))) return false;
  }
  const size_t last_break = text.rfind('\n');
  if (last_break == std::string_view::npos) return !shown.empty();
  const std::string_view above = text.substr(0, last_break), last = text.substr(last_break + 1);
  const std::string_view row_above = above.substr(above.rfind('\n') + 1);
  return row_above.size() != last.size() || is_digit(row_above.front());
}

/// What the text looks like if it is probably not a test, or else an empty string.
std::string doubt_about(const fs::path& source, std::string_view text) {
  const std::string start = to_lower(text.substr(0, 40));
  if (start.starts_with("<!doctype html") || start.starts_with("<html")) return "a web page";
  if (start.starts_with("version https://git-lfs")) return "a Git LFS pointer, without its data";
  if (has_source_extension(source) || start.starts_with("#include")) return "source code";
  return is_cut_short(text) ? "a test that a site has cut short, since it ends in \"...\"" : "";
}

}  // namespace

std::string Inspection::check(const fs::path& source, std::string bytes) {
  const std::string name = printable_line(display_path(source));
  if (has_archive_extension(source) || (!raw_data_ && bytes.starts_with("PK\3\4"))) {
    throw Error(
        "{} is an archive, so it cannot be a test case; `judge add PROBLEM --from PATH` adds the "
        "test cases in a folder or a .zip file",
        name);
  }
  const std::string text = clean_text(bytes, FinalNewline::kAsIs);
  if (!raw_data_ && contains(text, '\0')) {
    throw Error(
        "{} is not text, since it contains a zero byte. If it is UTF-16, save it as UTF-8. If the "
        "test really is binary, use --raw",
        name);
  }
  if (const std::string doubt = doubt_about(source, trim(text)); !doubt.empty()) {
    doubtful_[doubt].push_back(name);
  }
  return bytes;
}

void Inspection::warn_of_doubts(const Notify& warn) const {
  for (const auto& [doubt, names] : doubtful_) {
    warn(fmt::format("{} {} like {}; a correct program may fail on it", list_some(names, 5),
                     names.size() == 1 ? "looks" : "each look", doubt));
  }
}

}  // namespace judge
