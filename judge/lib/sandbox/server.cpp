// The launcher's side: it runs programs on request until its socket closes.

#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "lib/sandbox/channel.hpp"
#include "lib/sandbox/inherited_limits.hpp"
#include "lib/sandbox/landlock.hpp"
#include "lib/sandbox/launcher.hpp"
#include "lib/sandbox/monitor.hpp"
#include "lib/sandbox/spawner.hpp"
#include "lib/support/error.hpp"
#include "lib/support/temp_folder.hpp"

namespace judge::sandbox {
namespace {

using Kind = Message::Kind;

constexpr int kSocket = STDIN_FILENO;
constexpr int kNamespacesRefused = 99;

/// Programs inherit all this, so it must not depend on how the judge was started.
void reset_inherited_state() {
  for (const fs::path& open_file : list_folder("/proc/self/fd")) {
    if (const int fd = std::stoi(open_file.filename()); fd > STDERR_FILENO) close(fd);
  }
  // Occupy the low descriptor numbers, so that descriptors that we receive for a program do not
  // collide with the numbers that they must get.
  while (checked(open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null") <
         static_cast<int>(Message::kMaxDescriptors)) {
  }
  reset_limits();
  umask(022);
  personality(ADDR_NO_RANDOMIZE);  // A program that reads stray memory then fails repeatably.
  prctl(PR_SET_THP_DISABLE, 0, 0, 0, 0);
  prctl(PR_SET_NAME, kLauncherName.data());
}

/// Drops all capabilities, so that root keeps only its user id.
void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  checked(syscall(SYS_capset, &header, none.data()), "drop root's capabilities");
}

class LaunchServer {
 public:
  LaunchServer(Layers layers, const Scratch& scratch, const std::string& scratch_path,
               const Footprint& footprint)
      : layers_(layers), scratch_(scratch), spawner_(layers, scratch, scratch_path, footprint) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);  // Keeps programs out of this process's entries in /proc.
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    // The first process of a PID namespace discards signals, but queues those that it blocks.
    if (layers.namespaces) sigprocmask(SIG_SETMASK, &child, nullptr);
    child_events_ = Fd(checked(signalfd(-1, &child, SFD_CLOEXEC), "watch for children"));
    if (layers.seccomp) checkpoint_.install();
  }

  void serve() {
    Message(Kind::kReady).put(layers_).send(kSocket, std::array{scratch_.fd()});
    while (auto message = Message::receive(kSocket)) {
      try {
        if (message->kind() == Kind::kResize) {
          if (layers_.namespaces) resize_scratch(message->take<Bytes>());
          Message(Kind::kReady).send(kSocket);
        } else if (message->kind() == Kind::kRun) {
          Command command = message->take_command();
          command.limits.idle = message->take<Duration>();
          const RunResult result = run(command, std::move(message->descriptors()));
          Message(Kind::kEnded).put(result).send(kSocket);
        }
      } catch (const std::exception& error) {
        Message(Kind::kFailed).put(std::string(error.what())).send(kSocket);
      }
    }
  }

 private:
  RunResult run(const Command& command, std::vector<Fd> fds) {
    const bool limits_idling = command.limits.idle != kMayIdle;
    const Clock::time_point start = Clock::now();
    const pid_t pid = spawner_.spawn(command, fds);
    if (pid < 0) return {.start_error = -pid};
    Monitor monitor(
        {.pid = pid,
         .start = start,
         .limits = command.limits,
         .can_fork = command.may_fork || !layers_.seccomp,
         .pipes = limits_idling ? std::array{fds[STDOUT_FILENO].get(), fds[STDERR_FILENO].get()}
                                : std::array{-1, -1},
         .is_scratch_full = [&](const Pids& pids) { return is_full(command.limits, pids); },
         .checkpoint = checkpoint_.fd()});
    // Our copies of the pipes serve only to measure idle time. Without an idle limit we close them,
    // so that the judge sees when the program closes its own.
    if (!limits_idling) fds.clear();

    std::array<pollfd, 3> events{
        {{child_events_.get(), POLLIN, 0}, {kSocket, POLLIN, 0}, {checkpoint_.fd(), POLLIN, 0}}};
    for (;;) {
      const timespec pause{0, std::chrono::nanoseconds(monitor.pause()).count()};
      ppoll(events.data(), events.size(), &pause, nullptr);
      if (signalfd_siginfo info{}; events[0].revents != 0) {
        if (read(child_events_.get(), &info, sizeof info) > 0 && monitor.reap()) break;
      }
      if (events[1].revents != 0 && !handle_message(monitor)) events[1].fd = -1;
      if ((events[2].revents & POLLIN) != 0) {
        checkpoint_.pass([&](auto call, Bytes size) { monitor.check_before(call, size); });
      }
      if (monitor.pause() == 0us) monitor.check();
    }
    RunResult result = monitor.result();
    result.inherited_limit = inherited_limit_of(command, result, monitor.started_threads());
    return result;
  }

  bool is_full(const Limits& limits, const Pids& running) const {
    if (layers_.namespaces) return is_scratch_full();
    struct stat folder {};
    fstat(scratch_.fd(), &folder);
    return scratch_.holds_at_least(limits.scratch - size_of_deleted_files(running, folder.st_dev));
  }

  /// Handles one message. If the judge has gone, it stops the program and returns false.
  static bool handle_message(const Monitor& monitor) {
    const auto message = Message::receive(kSocket);
    if (message && message->kind() == Kind::kAskBusy) {
      Message(Kind::kBusy).put(monitor.snapshot().busy).send(kSocket);
    } else {
      monitor.stop();
    }
    return message.has_value();
  }

  Layers layers_;
  const Scratch& scratch_;
  Spawner spawner_;
  Fd child_events_;
  Checkpoint checkpoint_;
};

/// Serves from a child in new namespaces, as their first process: when it ends, the kernel ends
/// everything in them. Returns false if the kernel refuses.
bool serve_in_namespaces(Layers layers) {
  const uid_t user = geteuid();
  const gid_t group = getegid();
  // A network namespace is slow to make, and adds nothing where the filter refuses sockets.
  const pid_t child = fork_into_namespaces(!layers.seccomp);
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const Footprint footprint;
    Scratch scratch;
    try {
      scratch = Scratch(set_up_namespaces(user, group));
    } catch (const Error&) {
      _exit(kNamespacesRefused);
    }
    LaunchServer server(layers, scratch, kJailScratch, footprint);
    server.serve();
    _exit(0);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child &&
         !(WIFEXITED(status) && WEXITSTATUS(status) == kNamespacesRefused);
}

/// Serves from a child, since a process with a Checkpoint could not delete the folder afterwards.
void serve_in_temp_folder(Layers layers) {
  const TempFolder folder;
  const Scratch scratch(Fd(checked(open(folder.path().c_str(), O_DIRECTORY | O_CLOEXEC), "open",
                                   folder.path().native())));
  const pid_t child = checked(fork(), "start the sandbox's helper process");
  if (child == 0) {
    LaunchServer(layers, scratch, folder.path(), Footprint()).serve();
    _exit(0);
  }
  waitpid(child, nullptr, 0);
  scratch.clear();
}

int serve_as_launcher(bool confine) {
  try {
    reset_inherited_state();
    Layers layers{.namespaces = confine,
                  .landlock = confine && landlock_version() > 0,
                  .seccomp = confine && seccomp_is_available()};
    if (confine) {
      checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
      if (serve_in_namespaces(layers)) return 0;
      layers.namespaces = false;
      drop_capabilities();
    }
    serve_in_temp_folder(layers);
    return 0;
  } catch (const std::exception& error) {
    Message(Kind::kFailed).put(std::string(error.what())).send(kSocket);
    return 1;
  }
}

}  // namespace

void serve_if_launcher(int argc, char** argv) {
  if (argc > 0 && argv[0] == kLauncherName) _exit(serve_as_launcher(/*confine=*/argc == 1));
}

}  // namespace judge::sandbox
