// Finishes or undoes the edit in the journal that a killed judge left behind.

#include <unistd.h>

#include <algorithm>
#include <map>

#include "lib/edit/journal.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

class Recovery {
  using Step = Journal::Step;
  using Kind = Step::Kind;

 public:
  explicit Recovery(Journal& journal) : journal_(journal), steps_(journal.steps()) {}

  /// Returns what became of the killed command, as the rest of a sentence that starts with "It".
  std::string run() {
    if (journal_.is_settled() || took_its_last_step()) {
      return "had made all its changes. Its temporary files are now removed";
    }
    if (steps_.empty() || steps_.back().kind != Kind::kPlanned) return "had changed nothing yet";
    compare_files_with_plan();
    const std::vector<Step> pending = pending_steps();
    if (!changed_.empty()) return undo_all(display_path(changed_.front()) + " has changed since");
    try {
      journal_.carry_out(pending);
    } catch (const Error& error) {
      return undo_all(error.what());
    }
    Strings names;
    for (const auto& [path, file] : files_) {
      if (file.before != file.after || file.was_set_aside) names.push_back(display_path(path));
    }
    return "had begun to change " + list_some(names, 3) + ". That change is now finished";
  }

 private:
  /// The hashes of one path before the edit, after it, and now. An empty hash means no file.
  struct FileState {
    std::string before{}, after{}, now{};
    bool was_set_aside = false;  ///< The killed judge had already moved the old file away.
  };

  /// Steps are taken in order, and only the judge moves a draft. So if the last draft has been
  /// moved, every step was taken.
  bool took_its_last_step() const {
    if (steps_.size() < 2 || steps_.back().kind != Kind::kPlanned) return false;
    const Step& last = steps_[steps_.size() - 2];
    if (is_present(last.path)) return false;
    return last.kind == Kind::kReplace || (last.kind == Kind::kPlace && is_present(last.to));
  }

  /// Fills `files_`, and adds to `changed_` each file whose state the edit does not explain.
  void compare_files_with_plan() {
    for (const Step& step : steps_) {
      if (step.kind == Kind::kRely) files_[step.path] = {step.hash, step.hash};
      if (step.kind == Kind::kMove) files_[step.path] = {step.hash};
      if (step.kind == Kind::kSetAside) {
        files_[step.path] = {.before = step.hash, .was_set_aside = is_present(step.to)};
      } else if (step.renames()) {
        files_[step.to].after = step.hash;
      }
    }
    for (auto& [path, file] : files_) {
      file.now = content_hash(path);
      const bool awaits_draft =
          file.now.empty() && (file.was_set_aside || file.before != file.after);
      if (file.now != file.before && file.now != file.after && !awaits_draft) {
        changed_.push_back(path);
      }
    }
  }

  /// The steps that are still to be taken. If the file that one of them would move has changed, it
  /// is added to `changed_`.
  std::vector<Step> pending_steps() {
    std::vector<Step> pending;
    for (const Step& step : steps_) {
      if (!step.renames()) continue;
      const bool removes = step.kind == Kind::kSetAside;
      const fs::path& path = removes ? step.path : step.to;
      const FileState& file = files_[path];
      // The new name has the right content but the old one still exists, so a person copied it.
      const bool was_copied =
          step.kind == Kind::kMove && file.now == file.after && is_present(step.path);
      if ((file.now == file.after && !was_copied) || (removes && file.now.empty())) continue;
      if (content_hash(step.path) != step.hash) changed_.push_back(path);
      pending.push_back(step);
      if (was_copied) pending.back().kind = Kind::kReplace;
    }
    return pending;
  }

  /// Whether someone has changed this file or its partner. Partners differ only in their extension,
  /// as `1.in` and `1.out` do.
  bool is_worked_on(const fs::path& file) const {
    return std::ranges::any_of(changed_, [&](const fs::path& other) {
      return other.parent_path() == file.parent_path() && other.stem() == file.stem();
    });
  }

  /// Undoes one step, unless that could put a file beside a partner that it does not match.
  void undo(const Step& step) {
    if (!step.renames() || step.kind == Kind::kReplace || !is_present(step.to)) return;
    // A file that was set aside is the user's, even if it was saved again after it was hashed.
    if (step.kind != Kind::kSetAside && content_hash(step.to) != step.hash) return;
    if (step.kind == Kind::kPlace) {
      if (is_present(step.path)) return;  // The draft was not moved, so this is another file.
      if (!is_worked_on(step.to)) {
        fs::remove_all(step.to);
      } else if (contains(changed_, fs::path(step.to).replace_extension(".in"))) {
        keep_as_backup(step.to, step.to);  // It was made for another input.
      }
      return;
    }
    const bool is_untouched = !is_worked_on(step.path) && !is_worked_on(step.to);
    if (is_untouched && rename_if_absent(step.to, step.path)) return;
    if (step.kind == Kind::kSetAside) keep_as_backup(step.to, step.path);
  }

  std::string undo_all(const std::string& reason) {
    std::for_each(steps_.rbegin(), steps_.rend(), [&](const Step& step) { undo(step); });
    return fmt::format(
        "cannot be finished ({}). Run it again if you still need it{}", reason,
        backups_.empty() ? "" : ". These backups were kept: " + list_some(backups_, 5));
  }

  /// Renames `file` to `name~`, with more tildes if that is taken. No command reads such a file.
  void keep_as_backup(const fs::path& file, fs::path name) {
    while (!rename_if_absent(file, name += "~")) {
    }
    backups_.push_back(display_path(name));
  }

  Journal& journal_;
  const std::vector<Step>& steps_;
  std::map<fs::path, FileState> files_;
  std::vector<fs::path> changed_;  ///< The files that someone has changed since the kill.
  Strings backups_;
};

}  // namespace

Fd lock_and_recover(const fs::path& root) {
  Fd lock = lock_exclusively(root);
  if (std::optional<Journal> journal = Journal::left_in(root)) {
    const std::string outcome = printable_line(Recovery(*journal).run());
    write_all(STDERR_FILENO, "judge: an earlier command was killed. It " + outcome + "\n",
              "to stderr");
    journal->finish();
  }
  return lock;
}

}  // namespace judge
