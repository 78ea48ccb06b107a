#include <algorithm>

#include "commands/import/library_checker/parts.hpp"
#include "source/includes.hpp"
#include "source/lexer.hpp"
#include "support/error.hpp"
#include "workspace/workspace.hpp"

namespace judge {
namespace {

/// Library Checker builds as C++17. Since C++20 `std` has concepts and namespaces of these names,
/// which make a source's own ambiguous under `using namespace std`; so each of its own gets an
/// underscore.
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

}  // namespace

SourceTree::SourceTree(const PackageFolder& folder, const PackageFolder* common,
                       std::map<fs::path, std::string> made)
    : folder_(folder), common_(common), made_(std::move(made)) {}

void SourceTree::add(const fs::path& file) {
  if (const auto fault = relative_path_fault(file.native())) {
    throw Error("\"{}\" names no file within the problem's folder: {}", file.native(), *fault);
  }
  if (texts_.contains(file)) return;
  add_text(file, made_.contains(file) ? made_.at(file) : folder_.read(folder_.root() / file));
}

void SourceTree::add_text(const fs::path& file, const std::string& text) {
  if (!texts_.try_emplace(file, text).second || file.extension() == ".py") return;
  for (const Include& include : includes_in(text)) {
    if (include.is_quoted()) add_included(file, include.name());
  }
}

void SourceTree::add_included(const fs::path& file, const std::string& name) {
  const fs::path place = (file.parent_path() / name).lexically_normal();
  std::error_code absent;
  if (made_.contains(place) || fs::is_regular_file(folder_.root() / place, absent)) {
    return add(place);
  }
  if (common_ && !relative_path_fault(name) &&
      fs::is_regular_file(common_->root() / name, absent)) {
    return add_text(place, common_->read(common_->root() / name));
  }
  // Any other is the system's, or stands under an `#if` that does not hold.
  if (contains(Strings{"testlib.h", "random.h", "fastio.h"}, name)) {
    throw Error(
        "{} needs common/{}; import the problem where it lies in Library Checker's repository, or "
        "copy common/ into its folder",
        file.native(), name);
  }
}

bool SourceTree::lies_within(const fs::path& subfolder) const {
  return std::ranges::all_of(texts_,
                             [&](const auto& file) { return *file.first.begin() == subfolder; });
}

void SourceTree::write_into(const fs::path& target) const {
  for (const auto& [file, text] : texts_) {
    write_file(target / file, file.extension() == ".py" ? text : without_new_names(text));
  }
}

}  // namespace judge
