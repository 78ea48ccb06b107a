#include "lib/edit/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "lib/support/error.hpp"
#include "lib/support/hash.hpp"

// The file is a list of fields, each ended by a NUL: the state, the file's own inode number, and
// then three for each step: its kind with its hash, and its two paths, relative to the root.

namespace judge {
namespace {

constexpr const char* kJournalName = ".judge-journal";
constexpr char kStateOpen = 'o', kStateSettled = 's';

struct stat status_of(const Fd& journal) {
  struct stat status {};
  checked(fstat(journal.get(), &status), "read", kJournalName);
  return status;
}

/// A step must be of a known kind, and a step that renames a file must have the file's hash.
bool is_readable(const Journal::Step& step) {
  const std::string_view kinds = step.hash.empty() ? "sekg" : "krmpc";
  return contains(kinds, static_cast<char>(step.kind));
}

void take_step(const Journal::Step& step) {
  if (step.kind == Journal::Step::Kind::kReplace) {
    checked(rename(step.path.c_str(), step.to.c_str()), "write", display_path(step.to));
  } else if (step.renames() && !rename_if_absent(step.path, step.to)) {
    throw Error("{} already exists", display_path(step.to));
  }
}

}  // namespace

std::string content_hash(const fs::path& path) {
  if (!is_present(path)) return "";
  const fs::file_type type = fs::symlink_status(path).type();
  Hasher hash;
  hash.add(std::to_string(static_cast<int>(type)));
  if (type == fs::file_type::regular) {
    FileSource content(path);
    hash.add(content);
  } else if (type == fs::file_type::symlink) {
    hash.add(fs::read_symlink(path).native());
  } else if (type == fs::file_type::directory) {
    for (const fs::path& entry : std::set<fs::path>(fs::directory_iterator(path), {})) {
      hash.add(entry.filename().native()).add(content_hash(entry));
    }
  }
  return hash.hex();
}

bool Journal::exists_in(const fs::path& root) { return is_present(root / kJournalName); }

std::optional<Journal> Journal::left_in(const fs::path& root) {
  if (!exists_in(root)) return std::nullopt;
  const fs::path path = root / kJournalName;
  Journal journal(root);
  journal.file_ = Fd(checked(open(path.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC),
                             "finish the edit in", display_path(path)));
  // On a network file system, only this lock reveals a live writer on another machine.
  flock(journal.file_.get(), LOCK_EX);
  const struct stat status = status_of(journal.file_);
  if (status.st_nlink == 0) return std::nullopt;
  std::string text = S_ISREG(status.st_mode) ? read_file(path) : "";
  text.erase(text.rfind('\0') + 1);  // Drop a partly written step, which was never taken.
  const Strings fields = split(text, '\0');
  if (fields.size() < 2) return journal;
  // A journal that came in someone else's folder could name any of this user's files.
  if (status.st_uid != geteuid() || fields[1] != std::to_string(status.st_ino)) {
    throw Error(
        "{} describes an unfinished edit. The judge will not finish it, because this file is a "
        "copy or belongs to another user. Check the files in this folder, and then delete this "
        "file",
        display_path(path));
  }
  journal.is_settled_ = fields[0][0] == kStateSettled;
  for (size_t i = 2; i + 2 < fields.size() && !fields[i].empty(); i += 3) {
    journal.steps_.push_back({static_cast<Step::Kind>(fields[i][0]), root / fields[i + 1],
                              root / fields[i + 2], fields[i].substr(1)});
    if (!is_readable(journal.steps_.back())) {
      throw Error(
          "{} describes an unfinished edit in a form that this version cannot read. Check the "
          "files in this folder, and then delete this file",
          display_path(path));
    }
  }
  return journal;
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
  fields.push_back(static_cast<char>(step.kind) + step.hash);
  for (const fs::path& part : {step.path, step.to}) {
    fields.push_back(part.empty() ? "." : part.lexically_relative(root_));
  }
  write_all(file_.get(), join(fields, {"\0", 1}) + '\0', name);
  steps_.push_back(std::move(step));
}

void Journal::carry_out(const std::vector<Step>& steps) {
  size_t taken = 0;
  try {
    for (; taken < steps.size(); ++taken) take_step(steps[taken]);
  } catch (const Error&) {
    is_halfway_ = true;
    while (taken-- > 0) {
      Step back = steps[taken];
      std::swap(back.path, back.to);
      take_step(back);
    }
    is_halfway_ = false;
    throw;
  }
}

void Journal::finish() {
  if (!file_ || is_halfway_) return;
  if (!steps_.empty() && !is_settled_) {
    checked(pwrite(file_.get(), &kStateSettled, 1, 0), "write", display_path(root_ / kJournalName));
  }
  for (const Step& step : steps_) {
    if (step.kind == Step::Kind::kScratch) fs::remove_all(step.path);
  }
  std::for_each(steps_.rbegin(), steps_.rend(), [](const Step& step) {
    if (step.kind == Step::Kind::kPrune) rmdir(step.path.c_str());
  });
  fs::remove(root_ / kJournalName);
}

}  // namespace judge
