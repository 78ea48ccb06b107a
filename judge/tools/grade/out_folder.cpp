#include "tools/grade/out_folder.hpp"

#include <unistd.h>

#include "lib/edit/output_file.hpp"
#include "lib/edit/transaction.hpp"
#include "lib/support/error.hpp"
#include "lib/support/hash.hpp"

namespace judge::grade {
namespace {

constexpr const char* kResultsFile = "results.json";

}  // namespace

OutFolder::OutFolder(const fs::path& folder) : folder_(folder) {
  fs::path existing = absolute_path(folder / "feedback");
  while (!fs::exists(existing)) existing = existing.parent_path();
  checked(access((existing / ".").c_str(), W_OK), "write in", display_path(existing));
  const Fd lock = is_folder(folder) ? lock_and_recover(absolute_path(folder)) : Fd();

  results_ = stored(kResultsFile);
  if (!mentions(results_, "\"written\"")) return;  // It is not the output of a grading.
  const JsonValue document = JsonValue::parse(results_, folder / kResultsFile);
  if (!document.find("written")) return;
  earlier_ = document;
  for (const JsonValue& entry : document.at("written").elements()) {
    const fs::path name = entry.at("file").string();
    if (name.has_parent_path() && name.parent_path() != "feedback")
      entry.fail("is not a file that the judge writes");
    hashes_[name] = entry.at("hash").string();
  }
}

std::string OutFolder::stored(const std::string& name) const {
  return fs::is_regular_file(folder_ / name) ? read_file(folder_ / name) : "";
}

// Git's autocrlf changes the line ends of a file, which is no edit of the teacher's.
std::optional<std::string> OutFolder::own_text(const std::string& name) const {
  const std::string bytes = stored(name), with_lf = replace_all(bytes, "\r\n", "\n");
  // Releases up to 1.2.0 wrote no seal.
  if (name == kResultsFile && earlier_ &&
      (!earlier_->find("seal") || has_valid_seal("grade", with_lf)))
    return with_lf;
  for (const std::string& text : {bytes, with_lf, replace_all(with_lf, "\n", "\r\n")}) {
    if (hashes_.contains(name) && hashes_.at(name) == hash_of(text)) return text;
  }
  return std::nullopt;
}

void OutFolder::require_replaceable(const Strings& names) const {
  Strings others;
  for (const std::string& name : names) {
    if (is_present(folder_ / name) && !own_text(name)) others.push_back(name);
  }
  if (stored(kResultsFile) != results_) {
    throw Error(
        "another \"judge grade\" wrote to {} at the same time, so this command wrote nothing; run "
        "it again",
        folder_.native());
  }
  if (others.empty()) return;
  throw Error("{} has files that you made or changed: {}; move them, or choose another --out",
              folder_.native(), list_some(others, 6));
}

void OutFolder::write(std::map<std::string, std::string> files) const {
  files[kResultsFile] = with_seal("grade", files[kResultsFile], Seal::kJsonKey);
  fs::create_directories(folder_ / "feedback");
  const fs::path root = absolute_path(folder_);
  Transaction change(root);  // A kill or a full disk leaves the last grading whole.
  Strings names;
  names.reserve(files.size());
  for (const auto& [name, text] : files) names.push_back(name);
  require_replaceable(names);
  for (const auto& [name, hash] : hashes_) {
    if (own_text(name)) change.remove(root / name);
  }
  change.remove(root / kResultsFile);
  for (const auto& [name, text] : files) change.create(root / name, text);
  change.commit();
}

}  // namespace judge::grade
