#include "lib/sandbox/namespaces.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

#include <csignal>
#include <cstdint>
#include <cstdlib>

#include "lib/sandbox/host.hpp"
#include "lib/sandbox/sandbox.hpp"
#include "lib/support/error.hpp"
#include "lib/support/temp_folder.hpp"

namespace judge::sandbox {
namespace {

// Jails are built over /sys, which no program is shown. So nothing is ever made on a real disk, and
// there is nothing to clean up.
constexpr const char* kJailsFolder = "/sys";
constexpr const char* kScratchMount = "/sys/scratch";

/// The user and group id inside the namespace. It is not root, so exec drops every capability.
constexpr int kInnerId = 1000;

void write_setting(const char* path, const std::string& text) {
  const Fd file(checked(open(path, O_WRONLY | O_CLOEXEC), "open", path));
  write_all(file.get(), text, path);
}

void mount_tmpfs(const char* path) {
  checked(mount("tmpfs", path, "tmpfs", MS_NOSUID | MS_NODEV, "mode=0700"), "mount", path);
}

/// Uses mount_setattr(2), which unlike a remount also applies to the mounts below `path`.
void make_read_only(const fs::path& path) {
  constexpr long kMountSetattr = 442;
  constexpr unsigned kRecursive = 0x8000;
  constexpr std::uint64_t kReadOnlyNoSetuid = 0x3;
  const std::array<std::uint64_t, 4> attributes{kReadOnlyNoSetuid};
  checked(
      syscall(kMountSetattr, AT_FDCWD, path.c_str(), kRecursive, &attributes, sizeof attributes),
      "make read-only", path.native());
}

}  // namespace

pid_t fork_into_namespaces(bool with_network) {
  const long flags = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | SIGCHLD |
                     (with_network ? CLONE_NEWNET | CLONE_NEWIPC : 0);
  return static_cast<pid_t>(syscall(SYS_clone, flags, nullptr, nullptr, nullptr, nullptr));
}

Fd set_up_namespaces(uid_t user, gid_t group) {
  write_setting("/proc/self/setgroups", "deny");
  write_setting("/proc/self/uid_map", fmt::format("{} {} 1", kInnerId, user));
  write_setting("/proc/self/gid_map", fmt::format("{} {} 1", kInnerId, group));
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make the mounts private");
  checked(mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, "subset=pid,hidepid=2"),
          "mount /proc");
  make_read_only("/proc");
  mount_tmpfs(kJailsFolder);
  checked(mkdir(kScratchMount, 0700), "make", kScratchMount);
  // The limits must be there from the start, since an unlimited tmpfs cannot be given any.
  const std::string limits = fmt::format("mode=0700,size=1m,nr_inodes={}", kMaxScratchFiles + 1);
  checked(mount("tmpfs", kScratchMount, "tmpfs", MS_NOSUID | MS_NODEV, limits.c_str()),
          "mount the working folder");
  return Fd(checked(open(kScratchMount, O_DIRECTORY | O_CLOEXEC), "open the working folder"));
}

void resize_scratch(Bytes size) {
  checked(mount(nullptr, kScratchMount, nullptr, MS_REMOUNT | MS_NOSUID | MS_NODEV,
                fmt::format("size={}", size).c_str()),
          "resize the working folder");
}

bool is_scratch_full() {
  struct statvfs room {};
  return statvfs(kScratchMount, &room) == 0 && (room.f_bavail == 0 || room.f_favail == 0);
}

Jail::Jail(const std::vector<fs::path>& readable) {
  root_ = make_unique_folder(fs::path(kJailsFolder) / "");
  mount_tmpfs(root().c_str());
  for (const fs::path path : kSystemPaths) {
    if (fs::is_symlink(path) && is_system_path(fs::weakly_canonical(path))) {
      link(fs::read_symlink(path), path);
    } else if (fs::exists(path)) {
      bind(path, path);
    }
  }
  for (const fs::path& path : readable) {
    if (!is_system_path(path) && path != "/proc" && fs::exists(path)) bind(path, path);
  }
  bind("/proc", "/proc");
  bind("/dev/null", "/dev/null");
  link("/proc/self/fd", "/dev/fd");
  link("fd/0", "/dev/stdin");
  link("fd/1", "/dev/stdout");
  link("fd/2", "/dev/stderr");
  fs::create_directories(root().native() + kJailScratch);
  make_read_only(root());
  bind(kScratchMount, kJailScratch);
}

// The empty mount point is left behind, since a launcher must not delete files; see Checkpoint.
Jail::~Jail() { umount2(root().c_str(), MNT_DETACH); }

void Jail::bind(const fs::path& source, const fs::path& inside) const {
  const fs::path target = root() / inside.relative_path();
  if (!fs::exists(target)) {
    const bool is_folder = fs::is_directory(source);
    fs::create_directories(is_folder ? target : target.parent_path());
    if (!is_folder) close(creat(target.c_str(), 0600));
  }
  checked(mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr),
          "give the sandbox access to", source.native());
}

void Jail::link(const fs::path& target, const fs::path& inside) const {
  const fs::path path = root() / inside.relative_path();
  fs::create_directories(path.parent_path());
  fs::create_symlink(target, path);
}

}  // namespace judge::sandbox
