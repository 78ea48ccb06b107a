// `judge run --watch`.

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "harness/commands/run/run.hpp"
#include "lib/support/interrupt.hpp"
#include "lib/toolchain/cache_entry.hpp"

namespace judge {
namespace {

/// A text that changes whenever the file or the folder does. In a folder, hidden files, backups,
/// documents and reports do not count.
std::string stamp_of_path(const fs::path& path) {
  static const Strings kIgnoredExtensions = split_words(".md .json .xml .csv .html .swp .tmp");
  if (!is_folder(path)) return toolchain::stamp_of(path);
  try {
    std::string stamp;
    for (const std::string& name : files_below(path)) {
      if (contains(kIgnoredExtensions, fs::path(name).extension())) continue;
      stamp += fmt::format("{} {}\n", name, toolchain::stamp_of(path / name));
    }
    return stamp;
  } catch (const std::exception& error) {
    return error.what();  // The run reports a folder that cannot be listed.
  }
}

/// Cancels the work under way when a watched file changes. It polls, because inotify sees nothing
/// on a Windows drive under WSL, on network folders, and in some containers' shared folders.
class FileWatch {
 public:
  ~FileWatch() { stop_.write_end = Fd(); }

  /// `path` is a file or a folder, and need not exist yet.
  void add(const fs::path& path) {
    const std::lock_guard lock(mutex_);
    stamps_.emplace(path, stamp_of_path(path));
  }

 private:
  bool has_changed() {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(
        stamps_, [](const auto& entry) { return stamp_of_path(entry.first) != entry.second; });
  }

  void poll_until_changed() {
    constexpr Duration kShortestPause = 100ms, kLongestPause = 2s;
    try {
      for (Duration pause = kShortestPause; !wait_readable(stop_.read_end.get(), pause);) {
        const Clock::time_point start = Clock::now();
        if (has_changed()) return cancel_work();
        // Many files or a slow disk make the pause longer, so that polling stays cheap.
        pause = std::clamp(20 * elapsed_since(start), kShortestPause, kLongestPause);
      }
    } catch (const Interrupted&) {  // A signal is ending the judge.
    }
  }

  Pipe stop_ = make_pipe();
  std::mutex mutex_;
  std::map<fs::path, std::string> stamps_;
  std::jthread thread_{[this] { poll_until_changed(); }};
};

/// Runs until a signal ends the judge, or until the very first run throws an error.
[[noreturn]] void repeat_on_every_save(const std::function<int()>& run, RunFlags& flags,
                                       Console& console) {
  std::set<fs::path> watched;
  for (bool is_first = true;; is_first = false) {
    try {
      FileWatch watch;
      // A round that fails early, as on a half-typed manifest, still waits for the same files.
      for (const fs::path& path : watched) watch.add(path);
      try {
        flags.on_dependency = [&](const fs::path& path) {
          if (watched.insert(path).second) watch.add(path);
        };
        run();
      } catch (const std::exception& error) {
        if (is_first) throw;
        console.notice(error.what());
      }
      console.print(console.paint(Style::kDim, "watching for changes; press Ctrl-C to stop") +
                    "\n");
      wait_for({});
    } catch (const Interrupted&) {
      resume_work();
    }
    wait_for({}, 50ms);  // An editor often saves in several steps.
    console.print(console.is_terminal() ? "\x1b[H\x1b[2J" : "\n");
  }
}

class WatchExtension : public RunExtension {
 public:
  explicit WatchExtension(CommandLine& line) {
    line.flag("--watch", is_on_, "Judge again whenever a file is saved");
    line.examples({"judge run arena my.cpp --watch"});
  }

  void prepare(RunFlags& flags) override {
    if (is_on_ && flags.reports.prints_json()) {
      throw Error("--watch never ends, so it cannot print one JSON document. Use --json-file");
    }
  }

  int wrap(const std::function<int()>& run, RunFlags& flags, Console& console) override {
    if (!is_on_) return run();
    repeat_on_every_save(run, flags, console);
  }

 private:
  bool is_on_ = false;
};

}  // namespace

void register_watch(Registry& registry) { registry.extend_run<WatchExtension>(); }

}  // namespace judge
