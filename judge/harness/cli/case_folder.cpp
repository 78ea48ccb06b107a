#include "harness/cli/case_folder.hpp"

#include "harness/cli/registry.hpp"
#include "harness/workspace/file_roles.hpp"
#include "lib/support/error.hpp"

namespace judge {

bool has_archive_extension(const fs::path& path) {
  static const Strings extensions = split_words(".zip .tar .gz .tgz .bz2 .xz .zst .7z .rar");
  return contains(extensions, lower_extension(path));
}

CaseFolder open_case_folder(const std::string& typed) {
  const fs::path path = absolute_path(typed);
  if (!is_file(path) || !has_archive_extension(path)) return {path};
  if (lower_extension(path) != ".zip" || !registry().unpack_zip) {
    throw Error("this judge cannot unpack {}; unpack it yourself, and give the folder's name",
                typed);
  }
  const auto temporary = std::make_shared<const TempFolder>();
  fs::path folder = temporary->path() / path.filename();  // So messages show the zip's name.
  fs::create_directory(folder);
  registry().unpack_zip(path, folder);
  // Most zips wrap their files in one folder, which should not be part of the cases' names.
  const std::vector<fs::path> top = list_folder(folder);
  if (top.size() == 1 && is_folder(top[0]) && !is_role_folder(top[0].filename())) folder = top[0];
  return {folder, temporary};
}

}  // namespace judge
