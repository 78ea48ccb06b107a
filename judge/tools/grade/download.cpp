#include "tools/grade/download.hpp"

#include <iconv.h>
#include <sys/stat.h>

#include <algorithm>
#include <optional>

#include "lib/support/error.hpp"
#include "lib/support/interrupt.hpp"

namespace judge::grade {
namespace {

// These limits hold for each student.
constexpr Bytes kMaxArchiveBytes = 128 * kMiB;
constexpr size_t kMaxArchiveEntries = 50'000;
constexpr int kMaxNesting = 3;

/// Returns nothing if the bytes are not text in that encoding, or if there is no such encoding.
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

/// A student's name in Moodle may start with a dot, and then their folder is not a hidden one.
bool is_system_clutter(const std::string& name) {
  const bool is_from_moodle = mentions(name, "_assignsubmission_");
  return is_clutter(name) && (!is_from_moodle || name.starts_with("._"));
}

bool is_made_by_a_tool(const std::string& name) {
  static const Strings kFolders =
      split_words("CMakeFiles __pycache__ node_modules site-packages _deps googletest lib64");
  return is_clutter(name) || contains(kFolders, name) || name.starts_with("cmake-build-");
}

std::function<std::string()> refusal(const std::string& reason) {
  return [reason]() -> std::string { throw Error("{}", reason); };
}

/// Removes `.` and `..`, and cuts the path off before its first hidden part.
std::string tidy_path(const std::string& name) {
  std::string path;
  for (const std::string& part : split(name, '/')) {
    if (part.empty() || part == "." || part == "..") continue;
    if (is_system_clutter(part)) return path;
    path += part + "/";
  }
  if (!path.empty() && !name.ends_with('/')) path.pop_back();
  return path;
}

std::vector<Entry> list_zip(const ZipReader& zip, ZipNames& names) {
  std::vector<Entry> entries;
  for (const ZipEntry& member : zip.entries()) {
    Entry entry{tidy_path(names.name_of(member)), member.size,
                [zip, member] { return read_all(*zip.open(member)); }};
    if (member.is_link) entry.read = refusal("it is a link");
    if (!entry.path.empty()) entries.push_back(std::move(entry));
  }
  return entries;
}

void list_tree(const fs::path& folder, const std::string& prefix, const fs::path& skipped,
               std::vector<Entry>& entries) {
  throw_if_interrupted();
  for (const fs::directory_entry& found : fs::directory_iterator(folder)) {
    const fs::path& path = found.path();
    const std::string name = path.filename();
    if (path == skipped) continue;
    struct stat status {};
    lstat(path.c_str(), &status);
    const Bytes size = status.st_size;
    if (is_system_clutter(name)) {
      if (!prefix.empty()) entries.push_back({prefix, size});
    } else if (S_ISREG(status.st_mode)) {
      entries.push_back({prefix + name, size, [=] { return read_file(path, size); }});
    } else if (S_ISDIR(status.st_mode) && access(path.c_str(), R_OK | X_OK) == 0) {
      entries.push_back({prefix + name + "/"});
      list_tree(path, prefix + name + "/", skipped, entries);
    } else {
      entries.push_back({prefix + name, 0,
                         refusal(S_ISLNK(status.st_mode) ? "it is a link" : "it cannot be read")});
    }
  }
}

struct ArchiveOpener {
  ZipNames& names;
  Strings& unread;
  std::vector<Entry> files{};
  Bytes bytes = 0;
  size_t count = 0;

  void add(const Entry& entry, int depth) {
    if (entry.path.empty() || entry.path.ends_with('/')) return;
    if (std::ranges::any_of(split(entry.path, '/'), is_made_by_a_tool)) return;
    if (!to_lower(entry.path).ends_with(".zip")) return files.push_back(entry);
    try {
      for (Entry& member : members_of(entry, depth)) {
        member.path = entry.path + "/" + member.path;
        add(member, depth + 1);
      }
    } catch (const Error& error) {
      unread.push_back(fmt::format("{} was not read: {}", entry.path, error.what()));
    }
  }

  std::vector<Entry> members_of(const Entry& entry, int depth) {
    if (depth == kMaxNesting)
      throw Error("zips inside zips may be at most {} levels deep", kMaxNesting);
    if (bytes + entry.size > kMaxArchiveBytes) {
      throw Error("the zips of one student may have at most {} in total",
                  format_size(kMaxArchiveBytes));
    }
    bytes += entry.size;
    const ZipReader archive = ZipReader::of_bytes(entry.read());
    const size_t size = archive.entry_count();
    if (size == 0) throw Error("it is empty");
    if (count + size > kMaxArchiveEntries) {
      throw Error("the zips of one student may have at most {} entries in total",
                  kMaxArchiveEntries);
    }
    count += size;
    return list_zip(archive, names);
  }
};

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
        fmt::format("a zip does not say the encoding of its file names; if \"{}\" looks wrong, use "
                    "--names-encoding with an encoding such as BIG5, GBK or CP932",
                    guess));
  }
  return guess;
}

std::vector<Entry> list_download(const fs::path& source, const fs::path& skipped, ZipNames& names) {
  if (!fs::exists(source)) throw Error("there is no file or folder \"{}\"", source.native());
  std::vector<Entry> entries;
  if (fs::is_directory(source)) {
    list_tree(fs::canonical(source), "", fs::weakly_canonical(absolute_path(skipped)), entries);
  } else {
    try {
      entries = list_zip(ZipReader::of_file(source), names);
    } catch (const Error& error) {
      throw Error("{} is not a folder, and cannot be read as a zip: {}", source.native(),
                  error.what());
    }
  }
  std::ranges::stable_sort(entries, natural_less, &Entry::path);
  return entries;
}

std::vector<Entry> open_archives(const std::vector<Entry>& entries, ZipNames& names,
                                 Strings& unread) {
  ArchiveOpener opener{names, unread};
  for (const Entry& entry : entries) opener.add(entry, 0);
  return std::move(opener.files);
}

}  // namespace judge::grade
