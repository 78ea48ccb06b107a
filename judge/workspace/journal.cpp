#include "workspace/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "support/error.hpp"

// The file is a list of fields, each ended by a NUL: the state, the file's own inode number, and
// then three for each step: its kind and its two paths, relative to the workspace.

namespace judge {
namespace {

constexpr const char* kJournalName = ".judge-journal";
constexpr char kStateOpen = 'o', kStateSettled = 's';

struct stat status_of(const Fd& journal) {
  struct stat status {};
  checked(fstat(journal.get(), &status), "read", kJournalName);
  return status;
}

bool was_written_after(const fs::path& path, fs::file_time_type time) {
  if (time == fs::file_time_type::max()) return false;
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return fs::last_write_time(path, ignored) > time;
  return std::ranges::any_of(files_below(path), [&](const std::string& file) {
    return fs::last_write_time(path / file, ignored) > time;
  });
}

}  // namespace

bool Journal::exists_in(const fs::path& root) { return is_present(root / kJournalName); }

void Journal::recover(const fs::path& root) {
  if (!exists_in(root)) return;
  Journal journal(root);
  journal.load();
  journal.finish();
}

void Journal::load() {
  const fs::path path = root_ / kJournalName;
  file_ = Fd(checked(open(path.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC),
                     "undo the unfinished edit in", display_path(path)));
  // On a network, a live writer on another machine shows only by this lock.
  flock(file_.get(), LOCK_EX);
  const struct stat status = status_of(file_);
  if (status.st_nlink == 0) {
    file_ = Fd();
    return;
  }
  std::string text = S_ISREG(status.st_mode) ? read_file(path) : "";
  text.erase(text.rfind('\0') + 1);  // A step that is half recorded was not taken.
  const Strings fields = split(text, '\0');
  if (fields.size() < 2) return;
  // A journal that came with someone's workspace could name any file of this user's.
  if (status.st_uid != geteuid() || fields[1] != std::to_string(status.st_ino)) {
    throw Error(
        "{} records an unfinished edit, but is another user's or a copy, so it is not undone; "
        "check the problems' files, and then delete it",
        display_path(path));
  }
  is_settled_ = fields[0][0] == kStateSettled;
  killed_at_ = fs::last_write_time(path);
  for (size_t i = 2; i + 2 < fields.size(); i += 3) {
    steps_.push_back(
        {static_cast<Step::Kind>(fields[i][0]), root_ / fields[i + 1], root_ / fields[i + 2]});
  }
}

void Journal::record(Step step) {
  const fs::path path = root_ / kJournalName;
  const std::string name = display_path(path);
  Strings fields;
  if (!file_) {
    file_ =
        Fd(checked(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600), "write", name));
    flock(file_.get(), LOCK_EX);
    fields = {{kStateOpen}, std::to_string(status_of(file_).st_ino)};
  }
  fields.emplace_back(1, static_cast<char>(step.kind));
  for (const fs::path& part : {step.path, step.to}) {
    fields.push_back(part.empty() ? "." : part.lexically_relative(root_));
  }
  write_all(file_.get(), join(fields, {"\0", 1}) + '\0', name);
  steps_.push_back(std::move(step));
}

void Journal::settle() {
  if (!file_ || is_settled_) return;
  checked(pwrite(file_.get(), &kStateSettled, 1, 0), "write", display_path(root_ / kJournalName));
  is_settled_ = true;
}

void Journal::undo(const Step& step) const {
  if (step.kind != Step::Kind::kMove && step.kind != Step::Kind::kPlace) return;
  if (!is_present(step.to)) return;
  // What the user has worked on since is theirs. The file that it replaced stays as its backup.
  if (is_present(step.path)) {
    const bool is_set_aside = std::ranges::any_of(steps_, [&](const Step& other) {
      return other.kind == Step::Kind::kScratch && is_within(step.to, other.path);
    });
    if (is_set_aside) rename_if_absent(step.to, step.path.native() + "~");
    return;
  }
  if (step.kind == Step::Kind::kPlace && was_written_after(step.to, killed_at_)) return;
  fs::create_directories(step.path.parent_path());
  checked(rename(step.to.c_str(), step.path.c_str()), "put back", display_path(step.path));
}

void Journal::finish() {
  if (!file_) return;
  const bool is_committed = !steps_.empty() && steps_.back().kind == Step::Kind::kCommit &&
                            !is_present(steps_.back().path);
  if (!is_settled_ && !is_committed) {
    std::for_each(steps_.rbegin(), steps_.rend(), [&](const Step& step) { undo(step); });
  }
  // Without its drafts, an edit that was undone would look as if it had been made.
  if (!steps_.empty()) settle();
  for (const Step& step : steps_) {
    if (step.kind == Step::Kind::kScratch) fs::remove_all(step.path);
  }
  std::for_each(steps_.rbegin(), steps_.rend(), [](const Step& step) {
    if (step.kind == Step::Kind::kPrune) rmdir(step.path.c_str());
  });
  fs::remove(root_ / kJournalName);
}

}  // namespace judge
