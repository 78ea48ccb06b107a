#include "harness/workspace/problem_edit.hpp"

#include <algorithm>

#include "lib/support/error.hpp"

namespace judge {

ProblemEdit::ProblemEdit(const Workspace& home, const std::string& problem_name)
    : workspace(home), name(problem_name) {
  json.require_format(1);
  const auto list = text.member(text.root(), "cases");
  if (!list) return;
  const std::vector<JsonValue> objects = json.at("cases").elements(kMaxListedCases);
  for (const Span span : text.children(*list)) {
    entries.push_back({objects[entries.size()].at("name").string(), span});
  }
}

const ProblemEdit::Entry* ProblemEdit::entry(const std::string& case_name) const {
  const auto found = std::ranges::find(entries, case_name, &Entry::name);
  return found == entries.end() ? nullptr : &*found;
}

void ProblemEdit::append_cases(const Strings& items) {
  if (items.empty()) return;
  const Span root = text.root();
  const auto list = text.member(root, "cases");
  if (list && !text.children(*list).empty()) return text.append(*list, items);
  const std::string opening = text.at({root.begin, text.children(root).front().begin});
  const size_t newline = opening.rfind('\n');
  if (newline == std::string::npos) return text.set(root, "cases", "[" + join(items, ", ") + "]");
  const std::string margin = opening.substr(newline + 1), gap = "\n" + margin + margin;
  text.set(root, "cases", fmt::format("[{}{}\n{}]", gap, join(items, "," + gap), margin));
}

void ProblemEdit::commit() {
  std::string edited = text.apply();
  if (edited == original) return files.commit();
  if (contains(stored, '\r')) edited = replace_all(edited, "\n", "\r\n");
  if (stored.starts_with(kUtf8Mark)) edited.insert(0, kUtf8Mark);
  const fs::path path = workspace.manifest(name);
  if (std::ssize(edited) > kMaxManifestSize) {
    throw Error("{} would become larger than its limit of {}", display_path(path),
                format_size(kMaxManifestSize));
  }
  files.commit_with(path, edited);
}

}  // namespace judge
