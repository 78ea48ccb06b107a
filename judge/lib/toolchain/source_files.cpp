// Finds the files that belong to a source, and reads them.

#include <algorithm>

#include "lib/source/declarations.hpp"
#include "lib/source/extensions.hpp"
#include "lib/source/includes.hpp"
#include "lib/source/lexer.hpp"
#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

// A larger source is refused, so that it is quick to read and fits in a scratch folder.
constexpr size_t kMaxSourceFiles = 4000;
constexpr Bytes kMaxSourceSize = 16 * kMiB;

bool is_header(const fs::path& file) {
  if (file.has_extension()) return has_header_extension(file);
  // Libraries such as AtCoder's have headers without a file extension.
  FileSource content(file);
  const std::string start = read_all(content, 4096);
  const std::vector<Token> tokens = code_tokens(start);
  return tokens.size() > 1 && tokens[0].starts_directive &&
         contains(Strings{"ifndef", "include", "pragma"}, tokens[1].text);
}

/// A link counts only if it leads to the same kind of file, so it cannot bring in test data.
void collect_files(const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::path& path : list_folder(folder)) {
    if (fs::is_directory(fs::symlink_status(path))) {
      collect_files(path, files);
    } else if (is_file(path) && (!fs::is_symlink(path) || is_header(fs::canonical(path)) ||
                                 fs::canonical(path).extension() == path.extension())) {
      files.push_back(path);
    }
  }
}

/// The file in which the program starts comes first: `__main__.*`, or else `main.*`.
std::vector<fs::path> files_of(const Source& source) {
  if (!source.is_folder()) return {source.path};
  std::vector<fs::path> files;
  collect_files(source.path, files);
  std::ranges::stable_sort(files, {}, [](const fs::path& file) {
    return file.stem() == "__main__" ? 0 : to_lower(file.stem().native()) == "main" ? 1 : 2;
  });
  return files;
}

/// If the files are in several languages, the one that comes first in the table is chosen.
const Language* language_among(const std::vector<fs::path>& files, const Settings& settings) {
  const Language* found = nullptr;
  for (const fs::path& file : files) {
    const Language* const language = settings.language_of(file);
    if (language && (!found || language < found)) found = language;
  }
  return found;
}

class SourceReader {
 public:
  SourceReader(StagedSource& staged, const std::vector<fs::path>& library)
      : staged_(staged), library_(library) {}

  MemoryFolder read(const std::vector<fs::path>& files) && {
    const Language& language = *staged_.language;
    for (const fs::path& file : files) {
      const bool is_unit = file == source_.path ||
                           contains(language.extensions, file.extension()) ||
                           contains(language.extensions, lower_extension(file)) ||
                           (language.like_gcc && file.extension() == ".c");
      if (!is_unit && !(language.like_gcc && is_header(file))) continue;
      if (is_in_closed_folder(file)) {
        throw Error("{} is a link to a file of the problem, or of another solution",
                    display_path(file));
      }
      found_.files[file] = source_.text ? *source_.text : read_within_limits(file);
      if (is_unit) found_.units.push_back(file);
    }
    if (found_.units.empty()) {
      throw Error("{} has no source file in {}", display_path(source_.path), language.name);
    }
    if (!language.like_gcc || source_.alone) return std::move(found_);

    // A file with a PROBLEM line tests a library. It is written for other tools, which also look
    // for headers in the current folder.
    if (!problem_url_in(found_.files.at(found_.units[0])).empty()) {
      add_once(search_path_, fs::current_path());
    }
    for (const fs::path& unit : found_.units) follow_includes(unit);
    for (const fs::path& folder : search_path_) {
      if (used_folders_.contains(folder)) staged_.include_folders.push_back(folder);
    }
    return std::move(found_);
  }

 private:
  std::string read_within_limits(const fs::path& file) {
    std::string text = read_original(staged_, file);
    if (found_.files.size() >= kMaxSourceFiles || (size_ += std::ssize(text)) > kMaxSourceSize) {
      throw Error("{} is too large. A program may have at most {} source files and {}",
                  display_path(source_.path), kMaxSourceFiles, format_size(kMaxSourceSize));
    }
    return text;
  }

  bool is_in_closed_folder(const fs::path& file) const {
    if (!source_.closed_folders) return false;
    std::error_code missing;
    for (fs::path above = fs::canonical(file, missing).parent_path(); !is_within(home_, above);
         above = above.parent_path()) {
      if (contains(library_, above)) return false;
      if (source_.closed_folders->contains(above)) return true;
    }
    return false;
  }

  bool is_in_library(const fs::path& file) const {
    return std::ranges::any_of(library_, [&](const fs::path& folder) {
      return is_within(file.lexically_normal(), folder) || is_within(fs::canonical(file), folder);
    });
  }

  /// Reads the source's own headers, and those that it uses of the user's library. A local copy of
  /// a driver's header is ignored, since the site would use its own copy too.
  void follow_includes(const fs::path& file) {
    for (const Include& include : possible_includes_in(found_.files.at(file))) {
      if (source_.is_supplied(include.name())) continue;
      if (include.is_quoted() ? read_header(file.parent_path(), include)
                              : is_standard_header(include.name())) {
        continue;
      }
      for (const fs::path& folder : search_path_) {
        if (!read_header(folder, include)) continue;
        used_folders_.insert(folder);
        break;
      }
    }
  }

  /// Returns whether `folder` has the included file, and the source may use it.
  bool read_header(const fs::path& folder, const Include& include) {
    const std::string name = include.name();
    const fs::path path = folder / name, header = path.lexically_normal();
    if (found_.files.contains(header)) return true;
    if (!is_file(path)) {
      staged_.originals.push_back(header);
      return false;
    }
    if (name.starts_with('/') || is_in_closed_folder(path) ||
        !((include.is_direct && is_in_library(path)) || is_header(fs::canonical(path)))) {
      staged_.refused_includes.push_back(name);
      return false;
    }
    found_.files[header] = read_within_limits(path);
    follow_includes(header);
    return true;
  }

  StagedSource& staged_;
  const Source& source_ = staged_.source;
  const std::vector<fs::path>& library_;
  std::vector<fs::path> search_path_ = library_;
  std::set<fs::path> used_folders_;  ///< The folders of the search path that supplied a header.
  fs::path home_ = home_of(source_.path);
  MemoryFolder found_;
  Bytes size_ = 0;
};

}  // namespace

bool Source::is_folder() const { return !text && !in_memory && judge::is_folder(path); }

bool Source::is_supplied(const fs::path& name) const {
  return std::ranges::count(driver_headers, name, &fs::path::filename) > 0;
}

fs::path home_of(const fs::path& source) {
  std::error_code unusable;  // Staging reports what is wrong with the path.
  const fs::path parent = fs::weakly_canonical(source.parent_path(), unusable);
  return is_folder(source) ? parent / source.filename() : parent;
}

std::string read_original(StagedSource& staged, const fs::path& file) {
  staged.originals.push_back(file);
  if (std::error_code reported_by_reading; fs::is_other(file, reported_by_reading)) {
    throw Error("{} is not a regular file", display_path(file));
  }
  return read_text(file, kMaxSourceSize);
}

MemoryFolder read_source(StagedSource& staged, const Settings& settings) {
  const Source& source = staged.source;
  const std::vector<fs::path> files = files_of(source);
  staged.language = source.language.empty() ? language_among(files, settings)
                                            : settings.language_with_id(source.language);
  if (!staged.language) {
    throw Error("cannot tell the language of {}. The known file extensions are {}",
                display_path(source.path), join(settings.extensions(), " "));
  }
  return source.in_memory ? *source.in_memory : SourceReader(staged, settings.library).read(files);
}

}  // namespace judge::toolchain
