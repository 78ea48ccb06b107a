#pragma once

#include "support/files.hpp"

namespace judge {

/// Waits until no other judge reads or edits the workspace. The lock lasts until the result is
/// closed, and must not be asked for twice.
///
/// If a judge was killed in an edit, this finishes the edit, provided that each of its files holds
/// what it did before the edit or would after. If not, someone has worked on them since: the edit
/// is undone as far as it can be, and nothing of theirs is deleted. A line on stderr says which it
/// was.
Fd lock_workspace(const fs::path& root);

}  // namespace judge
