#include "lib/sandbox/spawner.hpp"

#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "lib/sandbox/host.hpp"
#include "lib/sandbox/landlock.hpp"
#include "lib/support/error.hpp"

namespace judge::sandbox {
namespace {

/// The kernel reloads code and constants from the executable when they are next used.
int drop_read_only_pages(dl_phdr_info* object, size_t /*size*/, void* /*data*/) {
  const auto page = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
  for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) != 0) continue;
    const uintptr_t start = (object->dlpi_addr + segment.p_vaddr) / page * page;
    madvise(reinterpret_cast<void*>(start), segment.p_memsz / page * page, MADV_DONTNEED);
  }
  return 0;
}

/// Lowers the limit to `value`, or to the hard limit if that is lower still.
bool set_limit(decltype(RLIMIT_CPU) resource, std::int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
  // Contest templates often raise the stack limit. That is harmless, since the stack counts as
  // memory.
  if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
  return setrlimit(resource, &limit) == 0;
}

bool set_limits(const Command& command) {
  // A stack a little above the memory limit makes endless recursion an overrun, and never a crash.
  const Bytes stack = command.may_fork ? 64 * kMiB : command.limits.memory + 8 * kMiB;
  const auto backstop = std::chrono::ceil<std::chrono::seconds>(command.limits.cpu) + 2s;
  return set_limit(RLIMIT_STACK, command.limits.stack > 0 ? command.limits.stack : stack) &&
         set_limit(RLIMIT_CPU, backstop.count()) && set_limit(RLIMIT_FSIZE, command.limits.scratch);
}

bool place_descriptors(std::span<const Fd> fds) {
  int number = 0;
  return std::ranges::all_of(fds, [&](const Fd& fd) { return dup2(fd.get(), number++) >= 0; });
}

bool unblock_signals() {
  sigset_t none;
  sigemptyset(&none);
  return sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

}  // namespace

Footprint::Footprint() : peak_control_(open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC)) {}

void Footprint::shrink() const {
  malloc_trim(0);
  dl_iterate_phdr(drop_read_only_pages, nullptr);
  [[maybe_unused]] const ssize_t written = write(peak_control_.get(), "5", 1);
}

/// Shared with the child, which runs in this process's memory until it calls exec.
struct Spawner::Plan {
  const Command& command;
  std::span<const Fd> fds;
  const View& view;
  SyscallFilter* filter;
  const char* folder;
  std::vector<char*> argv;
  std::vector<char*> environment;
  const char* failed_step = nullptr;
  int failure = 0;
};

/// Runs in the child. It returns only if a step fails, with words for "cannot … PROGRAM". It must
/// not allocate or throw.
const char* Spawner::become_program(const Plan& plan) {
  const View& view = plan.view;
  if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "set up the process of";
  if (!place_descriptors(plan.fds)) return "connect";
  if (view.jail && chroot(view.jail->root().c_str()) != 0) return "jail";
  if (chdir(plan.folder) != 0) return "enter the working folder of";
  if (!set_limits(plan.command)) return "limit";
  if (view.landlock_rules && !apply_landlock_rules(view.landlock_rules.get())) {
    return "apply Landlock to";
  }
  if (plan.filter && !plan.filter->apply()) return "filter the system calls of";
  if (unblock_signals()) execve(plan.argv[0], plan.argv.data(), plan.environment.data());
  return "start";
}

pid_t Spawner::spawn(const Command& command, std::span<const Fd> fds) {
  Strings environment = command.environment;
  for (const std::string& fixed : Strings{"PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8",
                                          "HOME=" + scratch_path_, "TMPDIR=" + scratch_path_}) {
    const std::string name = fixed.substr(0, fixed.find('=') + 1);
    const auto sets_it = [&](const std::string& entry) { return entry.starts_with(name); };
    if (std::ranges::none_of(environment, sets_it)) environment.push_back(fixed);
  }
  Plan plan{.command = command,
            .fds = fds,
            .view = view_of(command.readable),
            .filter = filter_for(command.may_fork),
            .folder = scratch_path_.c_str(),
            .argv = as_argv(command.argv),
            .environment = as_argv(environment)};

  if (std::exchange(has_grown_, false)) footprint_.shrink();

  const auto child = [](void* shared) {
    Plan& own = *static_cast<Plan*>(shared);
    own.failed_step = become_program(own);
    own.failure = errno;
    return 127;
  };
  alignas(64) std::array<char, size_t{64} * 1024> stack;
  for (const Clock::time_point start = Clock::now();; poll(nullptr, 0, 2)) {
    plan.failed_step = nullptr;
    const pid_t pid = checked(clone(child, stack.data() + stack.size(),
                                    CLONE_VM | CLONE_VFORK | SIGCHLD, &plan, password_),
                              "start", command.argv[0]);
    if (!plan.failed_step) return pid;
    waitpid(pid, nullptr, 0);
    // If the judge started a process while another of its threads wrote this program, that process
    // holds the file open for writing until it reaches its own exec.
    if (plan.failure == ETXTBSY && elapsed_since(start) < 10s) continue;
    const bool is_unloadable = plan.failed_step == std::string_view("start") &&
                               !contains(std::array{ETXTBSY, EAGAIN, ENOMEM}, plan.failure) &&
                               access(plan.argv[0], X_OK) == 0;
    if (is_unloadable) return -plan.failure;
    errno = plan.failure;
    throw_errno(plan.failed_step, command.argv[0]);
  }
}

const Spawner::View& Spawner::view_of(const std::vector<fs::path>& readable) {
  // Mounts and Landlock rules refer to an inode, so a folder that was recreated needs a new view.
  std::string key;
  for (const fs::path& path : readable) {
    struct stat status {};
    stat(path.c_str(), &status);
    key += fmt::format("{}:{}\n", status.st_ino, path.native());
  }
  if (const auto known = views_.find(key); known != views_.end()) return known->second;

  constexpr size_t kMaxViews = 32;
  if (views_.size() == kMaxViews) views_.clear();
  has_grown_ = true;
  View& view = views_[key];
  try {
    if (layers_.namespaces) view.jail.emplace(readable);
    if (layers_.landlock) view.landlock_rules = make_landlock_rules(readable, scratch_.fd());
  } catch (const std::exception&) {
    views_.erase(key);
    throw;
  }
  return view;
}

SyscallFilter* Spawner::filter_for(bool may_fork) {
  if (!layers_.seccomp) return nullptr;
  if (may_fork || !layers_.namespaces) {
    if (password_ != 0) throw Error("this launcher can no longer run a program that forks");
    auto& filter = filters_.at(may_fork ? 1 : 0);
    return filter ? &*filter : &filter.emplace(SyscallFilter::for_program(may_fork));
  }
  // The kernel compiles each filter that is applied, which takes half as long as running a tiny
  // program. Inheriting one is free.
  if (password_ == 0) {
    std::uint64_t password = 0;
    checked(getrandom(&password, sizeof password, 0), "get a random number");
    if (!SyscallFilter::for_launcher(password).apply()) throw_errno("filter system calls");
    password_ = password;
  }
  return nullptr;
}

}  // namespace judge::sandbox
