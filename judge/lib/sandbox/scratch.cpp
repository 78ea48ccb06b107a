#include "lib/sandbox/scratch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <tuple>

#include "lib/sandbox/sandbox.hpp"
#include "lib/support/error.hpp"

namespace judge::sandbox {
namespace {

/// Returns one batch of a folder's entries. The batch is empty only if the folder is.
Strings some_entries(int folder) {
  alignas(dirent64) std::array<char, 4096> buffer;
  lseek(folder, 0, SEEK_SET);
  const ssize_t size =
      checked(getdents64(folder, buffer.data(), buffer.size()), "list the working folder");
  Strings names;
  for (ssize_t at = 0; at < size;) {
    const auto* const entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
    at += entry->d_reclen;
  }
  return names;
}

/// Unlinks a file and returns true, or makes a folder accessible and returns false.
bool remove_unless_folder(int parent, const std::string& name) {
  if (unlinkat(parent, name.c_str(), 0) == 0) return true;
  if (errno != EISDIR) throw_errno("empty the working folder");
  // If this fails, so does the next step, which reports it.
  std::ignore = fchmodat(parent, name.c_str(), 0700, 0);
  return false;
}

}  // namespace

// Subfolders are moved to the top level before their parent is removed, so a deep tree needs no
// recursion and only one open descriptor.
void Scratch::clear() const {
  size_t moved = 0;
  for (Strings names = some_entries(fd()); !names.empty(); names = some_entries(fd())) {
    fchmod(fd(), 0700);
    for (const std::string& name : names) {
      if (remove_unless_folder(fd(), name)) continue;
      const Fd inner(checked(openat(fd(), name.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC),
                             "empty the working folder"));
      for (const std::string& child : some_entries(inner.get())) {
        if (remove_unless_folder(inner.get(), child)) continue;
        std::string free_name = std::to_string(++moved);
        while (faccessat(fd(), free_name.c_str(), F_OK, AT_SYMLINK_NOFOLLOW) == 0) {
          free_name = std::to_string(++moved);
        }
        checked(renameat(inner.get(), child.c_str(), fd(), free_name.c_str()),
                "empty the working folder");
      }
      if (unlinkat(fd(), name.c_str(), AT_REMOVEDIR) != 0 && errno != ENOTEMPTY) {
        throw_errno("empty the working folder");
      }
    }
  }
}

void Scratch::make_folder(const fs::path& name) const {
  std::error_code failure;
  fs::create_directories(path() / name, failure);
  if (failure)
    throw SystemError("cannot make a folder in the working folder: {}", failure.message());
}

void Scratch::put(const fs::path& name, ByteSource& content) const {
  if (name.has_parent_path()) make_folder(name.parent_path());
  const Fd file(checked(openat(fd(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644),
                        "write to the working folder:", name.native()));
  copy_all(content, file.get(), "to the working folder");
}

Fd Scratch::open(const fs::path& name) const {
  Fd file;
  for (const fs::path& part : name) {
    file = Fd(openat(file ? file.get() : fd(), part.c_str(), O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file) return {};
  }
  struct stat status {};
  return fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) ? std::move(file) : Fd();
}

std::map<std::string, std::string> Scratch::read(const Strings& names, Bytes limit) const {
  // Leaves room below PATH_MAX for the folder that it is copied to.
  constexpr size_t kLongestPath = 2000;
  std::map<std::string, std::string> files;
  const auto read_one = [&](const fs::path& name) {
    if (name.native().size() > kLongestPath) throw OversizedCommand("a file's path is too long");
    Fd file = open(name);
    if (!file) return;
    // Sparse files can be larger than the folder that holds them.
    if ((limit -= size_of(file.get())) < 0) throw OversizedCommand("its files are too large");
    FileSource content(std::move(file), name);
    files[name] = read_all(content);
  };
  for (const std::string& name : names) {
    if (name.ends_with('/')) {
      std::error_code missing;
      for (const auto& entry : fs::recursive_directory_iterator(path() / name, missing)) {
        read_one(entry.path().lexically_relative(path()).lexically_normal());
      }
    } else {
      read_one(name);
    }
  }
  return files;
}

bool Scratch::holds_at_least(Bytes limit) const {
  std::error_code failure;
  int count = 0;
  for (fs::recursive_directory_iterator entry(path(), failure), end; entry != end;
       entry.increment(failure)) {
    struct stat status {};
    if (lstat(entry->path().c_str(), &status) == 0) limit -= status.st_blocks * S_BLKSIZE;
    // An unreadable folder would hide files.
    if (S_ISDIR(status.st_mode)) chmod(entry->path().c_str(), 0700);
    if (limit <= 0 || ++count >= kMaxScratchFiles) return true;
  }
  if (limit <= 0) return true;
  // A folder that cannot be walked counts as full, unless a file merely vanished meanwhile.
  return failure && failure != std::errc::no_such_file_or_directory;
}

}  // namespace judge::sandbox
