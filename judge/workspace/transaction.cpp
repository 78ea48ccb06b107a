#include "workspace/transaction.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <random>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

using StepKind = Journal::Step::Kind;

/// A draft that takes a file's place must be `durable`, or a power cut could lose old and new
/// alike.
void write_draft(const fs::path& draft, std::string_view content, const fs::path& target,
                 bool durable) {
  const std::string name = display_path(target);
  const Fd file(checked(open(draft.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666), "write", name));
  write_all(file.get(), content, name);
  if (durable) checked(fsync(file.get()), "write", name);
}

}  // namespace

Fd lock_workspace(const fs::path& root) {
  Fd lock = lock_exclusively(root);
  Journal::recover(root);
  return lock;
}

Transaction::~Transaction() {
  try {
    journal_.finish();
  } catch (const std::exception&) {
    return;  // The journal stays, so the next command tries again, and says what is in the way.
  }
}

void Transaction::make_folders(const fs::path& folder) {
  std::error_code failure;
  if (fs::is_directory(folder, failure)) return;
  make_folders(folder.parent_path());
  prune(folder);
  fs::create_directory(folder, failure);
  if (failure) throw Error("cannot create {}: {}", display_path(folder), failure.message());
}

fs::path Transaction::scratch_beside(const fs::path& path) {
  const fs::path parent = path.parent_path();
  fs::path& folder = scratch_folders_[parent];
  if (folder.empty()) {
    make_folders(parent);
    folder = parent / fmt::format(".judge-edit-{:08x}", std::random_device()());
    journal_.record({StepKind::kScratch, folder});
    checked(mkdir(folder.c_str(), 0700), "write in", display_path(parent));
  }
  return folder / std::to_string(++scratch_files_);
}

void Transaction::rename(const Journal::Step& step) {
  throw_if_interrupted();
  make_folders(step.to.parent_path());
  if (!is_present(step.to)) {
    journal_.record(step);
    if (rename_if_absent(step.path, step.to)) return;
  }
  throw Error("{} already exists", display_path(step.to));
}

void Transaction::create(const fs::path& path, std::string_view content) {
  const fs::path draft = scratch_beside(path);
  write_draft(draft, content, path, has_removed_);
  move_in(draft, path);
}

void Transaction::move_in(const fs::path& draft, const fs::path& to) {
  rename({StepKind::kPlace, draft, to});
}

void Transaction::move(const fs::path& from, const fs::path& to) {
  rename({StepKind::kMove, from, to});
}

void Transaction::remove(const fs::path& path) {
  std::error_code absent;
  const fs::file_status status = fs::symlink_status(path, absent);
  if (!fs::exists(status)) return;
  if (fs::is_directory(status)) throw Error("{} is a folder", display_path(path));
  move(path, scratch_beside(path));
  has_removed_ = true;
}

void Transaction::commit_with(const fs::path& path, std::string_view content) {
  const fs::path target = fs::canonical(path), draft = scratch_beside(target);
  write_draft(draft, content, path, /*durable=*/true);
  std::error_code has_no_modes;
  fs::permissions(draft, fs::status(target).permissions(), has_no_modes);
  journal_.record({StepKind::kCommit, draft});
  checked(::rename(draft.c_str(), target.c_str()), "write", display_path(path));
}

}  // namespace judge
