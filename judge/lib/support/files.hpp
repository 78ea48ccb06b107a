#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "lib/support/fd.hpp"
#include "lib/support/stream.hpp"
#include "lib/support/text.hpp"

namespace judge {

namespace fs = std::filesystem;

/// Returns the file's bytes. Throws if there are more than `limit`.
std::string read_file(const fs::path& path, Bytes limit = 4 * kGiB);

/// Returns the file's text as UTF-8 with LF line ends; see CleanText.
std::string read_text(const fs::path& path, Bytes limit = 4 * kGiB);

enum class Existing { kRefuse, kReplace };

/// Writes a file atomically, and creates the folders above it. A replaced file keeps its mode, and
/// a symbolic link to it stays a link.
void write_file(const fs::path& path, ByteSource& content, Existing existing = Existing::kRefuse);
void write_file(const fs::path& path, std::string_view content,
                Existing existing = Existing::kRefuse);

/// Both follow symbolic links, and return false if the path is missing or cannot be accessed.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

/// Whether anything has this name, even a broken symbolic link.
bool is_present(const fs::path& path);

/// Renames atomically. If `to` exists, it does nothing and returns false.
bool rename_if_absent(const fs::path& from, const fs::path& to);

/// The file extension with its dot, in lower case.
inline std::string lower_extension(const fs::path& file) {
  return to_lower(file.extension().native());
}

/// Whether this is the name of a hidden file, an editor's backup or an archiver's metadata.
bool is_clutter(std::string_view name);

/// The entries of a folder in natural order, without clutter. A missing folder has none.
std::vector<fs::path> list_folder(const fs::path& folder);

/// The relative paths of all files below `folder`, in natural order and without clutter. It follows
/// symbolic links, except those that form a loop. It makes no system call for a regular file.
Strings files_below(const fs::path& folder);

/// Makes a path absolute, without `.`, `..` or a final slash. It does not resolve links.
fs::path absolute_path(const fs::path& path);

/// Whether `path` is `folder` or lies below it. Only the names are compared.
bool is_within(const fs::path& path, const fs::path& folder);

/// `path` as the user would type it here: relative if it lies below the current folder.
std::string display_path(const fs::path& path);

/// `$variable/judge`, else `~/fallback/judge`; empty if neither is set.
fs::path xdg_folder(const char* variable, std::string_view fallback);

/// Waits for an exclusive lock on a file or folder, held until the result is closed.
Fd lock_exclusively(const fs::path& path);

}  // namespace judge
