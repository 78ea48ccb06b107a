#include <fcntl.h>

#include <climits>

#include "lib/support/error.hpp"
#include "tools/import/readers.hpp"
#include "tools/shared/archive/zip.hpp"

namespace judge {
namespace {

bool leaves_archive(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  return normal.empty() || normal.is_absolute() || *normal.begin() == "..";
}

/// Lists the archive's files and links with normalised paths. Throws if it breaks a limit.
std::vector<ZipEntry> entries_to_unpack(const ZipReader& zip) {
  constexpr size_t kMaxEntries = 200'000;
  if (zip.entry_count() > kMaxEntries) {
    throw Error("the archive has more than {} entries", kMaxEntries);
  }
  std::vector<ZipEntry> entries = zip.entries();
  std::erase_if(entries, [](const ZipEntry& entry) { return entry.name.ends_with('/'); });
  Bytes total = 0;
  for (ZipEntry& entry : entries) {
    if (leaves_archive(entry.name)) {
      throw Error("the entry \"{}\" points outside the archive", entry.name);
    }
    if ((total += entry.size) > kMaxPackageSize) {
      throw Error("the archive unpacks to more than the limit of {}", format_size(kMaxPackageSize));
    }
    entry.name = fs::path(entry.name).lexically_normal();
  }
  return entries;
}

void unpack_entry(const ZipReader& zip, const ZipEntry& entry, const fs::path& folder) {
  const auto content = zip.open(entry);
  const fs::path path = folder / entry.name;
  if (entry.is_link) {
    const std::string target = read_all(*content, PATH_MAX);
    if (leaves_archive(fs::path(entry.name).parent_path() / target)) {
      throw Error("the link points outside the archive");
    }
    checked(symlink(target.c_str(), path.c_str()), "make the link");
  } else {
    constexpr int kNewFile = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const Fd file(checked(open(path.c_str(), kNewFile, 0666), "make the file"));
    copy_all(*content, file.get(), "the file");
  }
}

}  // namespace

void unpack_zip(const fs::path& archive, const fs::path& folder, const Notify& progress) {
  const ZipReader zip = ZipReader::of_file(archive);
  const std::vector<ZipEntry> entries = entries_to_unpack(zip);
  // With all folders made first, no entry can be written through a link.
  for (const ZipEntry& entry : entries) {
    std::error_code failure;
    fs::create_directories((folder / entry.name).parent_path(), failure);
    if (failure) throw Error("cannot unpack {}: {}", entry.name, failure.message());
  }
  size_t done = 0;
  for (const ZipEntry& entry : entries) {
    progress(fmt::format("[{}/{}] unpacking {}", ++done, entries.size(), entry.name));
    try {
      unpack_entry(zip, entry, folder);
    } catch (const Error& error) {
      throw Error("cannot unpack {}: {}", entry.name, error.what());
    }
  }
}

}  // namespace judge
