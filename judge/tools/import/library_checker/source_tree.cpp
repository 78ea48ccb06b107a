#include "tools/import/library_checker/source_tree.hpp"

#include "lib/source/includes.hpp"
#include "lib/source/lexer.hpp"
#include "lib/support/error.hpp"

namespace judge {
namespace {

/// Library Checker builds as C++17. C++20 added these names to `std`, so under `using namespace
/// std` they clash with a source's own names. Each such name gets an underscore.
std::string without_new_names(const std::string& text) {
  static const Strings kNewNames{"integral",  "floating_point", "regular",  "relation",
                                 "predicate", "movable",        "copyable", "sortable",
                                 "mergeable", "numbers",        "ranges",   "views"};
  std::string renamed = text;
  const std::vector<Token> tokens = code_tokens(text);
  for (size_t i = tokens.size(); i-- > 0;) {
    const Token& token = tokens[i];
    if (token.kind == Token::Kind::kWord && contains(kNewNames, token.text) &&
        (i < 2 || tokens[i - 2].text != "std" || tokens[i - 1].text != "::")) {
      renamed.insert(token.offset + token.text.size(), "_");
    }
  }
  return renamed;
}

/// The headers that all problems share lie two folders up.
std::optional<PackageFolder> find_common(const PackageFolder& folder) {
  if (fs::is_directory(folder.root() / "common")) {
    folder.check(folder.root() / "common");
    return folder.neighbour("common");
  }
  return folder.neighbour("../../common");
}

}  // namespace

SourceTree::SourceTree(PackageFolder& folder, std::string params)
    : folder_(folder),
      common_(find_common(folder)),
      params_(std::move(params)),
      root_(folder.new_folder("sources")) {}

fs::path SourceTree::add(const fs::path& file) {
  if (const auto fault = relative_path_fault(file.native())) {
    throw Error("\"{}\" is not a file inside the problem's folder: {}", file.native(), *fault);
  }
  if (is_present(root_ / file)) return root_ / file;
  return add_text(file, file == "params.h" ? params_ : folder_.read(folder_.root() / file));
}

fs::path SourceTree::add_text(const fs::path& file, const std::string& text) {
  fs::path copy = root_ / file;
  if (is_present(copy)) return copy;
  const bool is_python = file.extension() == ".py";
  write_file(copy, is_python ? text : without_new_names(text));
  for (const Include& include : includes_in(text)) {
    if (!is_python && include.is_quoted()) add_included(file, include.name());
  }
  return copy;
}

/// A header that is not found is skipped: it may be a system header, or be under a false `#if`.
void SourceTree::add_included(const fs::path& file, const std::string& name) {
  const fs::path place = (file.parent_path() / name).lexically_normal();
  if (place == "params.h" || is_file(folder_.root() / place)) {
    add(place);
  } else if (common_ && !relative_path_fault(name) && is_file(common_->root() / name)) {
    add_text(place, common_->read(common_->root() / name));
  } else if (contains(Strings{"testlib.h", "random.h", "fastio.h"}, name)) {
    throw Error(
        "{} needs common/{}; import the problem from a full copy of Library Checker's repository, "
        "or copy common/ into the problem's folder",
        file.native(), name);
  }
}

}  // namespace judge
