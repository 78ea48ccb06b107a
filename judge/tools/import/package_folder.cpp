#include "lib/support/error.hpp"
#include "tools/import/readers.hpp"

namespace judge {

PackageFolder::PackageFolder(const fs::path& root, const fs::path& scratch, Strings extensions)
    : root_(fs::canonical(root)),
      scratch_(fs::canonical(scratch)),
      extensions_(std::move(extensions)) {}

std::optional<PackageFolder> PackageFolder::neighbour(const fs::path& path) const {
  const fs::path other = absolute_path(root_ / path);
  if (is_within(root_, scratch_) && !is_within(other, scratch_)) return std::nullopt;
  if (!is_folder(other)) return std::nullopt;
  return PackageFolder(other, scratch_, extensions_);
}

std::string PackageFolder::name_of(const fs::path& path) const {
  return is_within(path, root_) ? path.lexically_relative(root_) : path;
}

Bytes PackageFolder::check(const fs::path& path) const {
  std::error_code failure;
  const fs::path real = fs::canonical(path, failure);
  if (failure) {
    throw Error("{} is {}", name_of(path),
                fs::is_symlink(path, failure) ? "a link to a missing file" : "missing");
  }
  if (!is_within(real, root_) && !is_within(real, scratch_)) {
    throw Error("{} points outside the package; replace it with a copy of the file", name_of(path));
  }
  if (fs::is_regular_file(real)) return static_cast<Bytes>(fs::file_size(real));
  if (!fs::is_directory(real)) throw Error("{} is not a file", name_of(path));
  Bytes size = 0;
  for (const std::string& file : files_below(path)) size += check(path / file);
  return size;
}

std::string PackageFolder::read(const fs::path& file) const {
  check(file);
  return read_text(file, kMaxSettingsSize);
}

fs::path PackageFolder::new_folder(const fs::path& name) {
  fs::path folder = scratch_ / std::to_string(++folders_made_) / name;
  fs::create_directories(folder);
  return folder;
}

bool PackageFolder::is_known_source(const fs::path& file) const {
  if (!contains(extensions_, file.extension().native())) return false;
  if (file.extension() != ".py") return true;
  const std::string text = read(file), first_line = text.substr(0, text.find('\n'));
  return !first_line.starts_with("#!") || !mentions(first_line, "python2");
}

}  // namespace judge
