#include "lib/edit/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "lib/support/error.hpp"
#include "lib/support/hash.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/support/temp_folder.hpp"

namespace judge {
namespace {

constexpr std::string_view kSealLabel = "judge-hash:";
constexpr size_t kSealDigits = 32;

std::string seal_between(std::string_view kind, std::string_view before, std::string_view after) {
  const std::string hash = Hasher().add(kind).add(before).add(after).hex();
  return fmt::format("{}{}{}{}", before, kSealLabel, hash, after);
}

/// Identifies this content of this file, for a format that cannot carry a seal.
std::string output_id(std::string_view kind, const fs::path& path, std::string_view text) {
  return Hasher().add(kind).add(fs::weakly_canonical(absolute_path(path)).native()).add(text).hex();
}

/// The file in the cache that lists the ids of the latest outputs at `path`.
fs::path record_of_outputs(const fs::path& path) {
  return cache_folder() / "outputs" / output_id("", path, "");
}

/// The ids that this process wrote. With them it can replace its own files without a cache.
std::set<std::string>& own_output_ids() {
  static std::set<std::string> ids;
  return ids;
}

bool is_unchanged_output(std::string_view kind, const fs::path& path, std::string_view text) {
  if (has_valid_seal(kind, text)) return true;
  const std::string id = output_id(kind, path, text);
  const fs::path record = record_of_outputs(path);
  return own_output_ids().contains(id) || (is_file(record) && mentions(read_file(record), id));
}

/// The old content stays on record too, in case the judge is killed before it is replaced.
void remember_output(std::string_view kind, const fs::path& path, std::string_view text) {
  std::string ids = *own_output_ids().insert(output_id(kind, path, text)).first;
  try {
    const std::string old = is_file(path) ? read_file(path) : "";
    if (is_unchanged_output(kind, path, old)) ids += " " + output_id(kind, path, old);
    if (!cache_folder().empty()) write_file(record_of_outputs(path), ids, Existing::kReplace);
  } catch (const Error&) {
    return;  // The output is still written. Without the record, a later command will keep it.
  }
}

}  // namespace

std::string with_seal(std::string_view kind, std::string_view text, Seal seal) {
  const std::string start(seal == Seal::kJsonKey ? text.substr(0, text.rfind('}')) : text);
  switch (seal) {
    case Seal::kJsonKey: return seal_between(kind, start + R"(,"seal":")", "\"}\n");
    case Seal::kXmlComment: return seal_between(kind, start + "<!-- ", " -->\n");
    case Seal::kCComment: return seal_between(kind, start + "/* ", " */\n");
    default: return std::string(text);
  }
}

bool has_valid_seal(std::string_view kind, std::string_view text) {
  const size_t start = text.rfind(kSealLabel);
  if (start == std::string_view::npos) return false;
  const size_t end = std::min(text.size(), start + kSealLabel.size() + kSealDigits);
  return text == seal_between(kind, text.substr(0, start), text.substr(end));
}

bool is_stream(const fs::path& path) {
  return fs::is_other(path) || is_within(absolute_path(path), "/dev/fd") || path == "/dev/stdout";
}

void check_output(std::string_view kind, const fs::path& path) {
  if (is_stream(path)) return;
  if (fs::is_directory(path) || !path.has_filename()) {
    throw Error("{} needs a file name, but {} is a folder", kind, path.native());
  }
  const std::string old = fs::exists(path) ? read_file(path) : "";
  if (!old.empty() && !is_unchanged_output(kind, path, old)) {
    throw Error(
        "{} exists and may hold your work. The judge replaces only a file that `{}` wrote and that "
        "nobody has changed. Remove the file, or choose another name",
        path.native(), kind);
  }
  fs::path folder = fs::weakly_canonical(absolute_path(path)).parent_path();
  while (!fs::exists(folder)) folder = folder.parent_path();
  checked(access((folder / ".").c_str(), W_OK), "write", path.native());
}

void write_output(std::string_view kind, const fs::path& path, std::string_view text, bool force) {
  if (!is_stream(path)) {
    if (!force) check_output(kind, path);
    if (!has_valid_seal(kind, text)) remember_output(kind, path, text);
    return write_file(path, text, Existing::kReplace);
  }
  const Fd stream(
      checked(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), "open", path.native()));
  try {
    write_all(stream.get(), text, path.native());
  } catch (const Interrupted&) {
    throw_if_interrupted();  // It is no error if only the stream's reader has gone.
  }
}

}  // namespace judge
