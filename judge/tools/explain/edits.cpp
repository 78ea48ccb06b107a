#include "tools/explain/edits.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr size_t kOldest = 20;

/// How many other lines ran between this one and the failure, up to kOldest; twice that if it is
/// not known to have run. In C and C++ the trace has only the first line of each straight stretch.
size_t age_of(const Inquiry& inquiry, SourceLine place, const Strings& lines) {
  if (contains(inquiry.trace.printers, place)) return 0;
  const std::vector<SourceLine>& ran = inquiry.trace.ran;
  for (; place.line > 0; --place.line) {
    if (const auto found = std::ranges::find(ran, place); found != ran.end()) {
      return std::min(static_cast<size_t>(found - ran.begin()), kOldest);
    }
    if (!inquiry.is_c() || (place.line > 1 && mentions(lines[place.line - 2], "}"))) break;
  }
  return 2 * kOldest;
}

}  // namespace

Mutation Edit::mutation() const {
  const std::vector<Token>& tokens = file->code.tokens();
  return mutation_of(file->text, tokens[repair.first], tokens[repair.last], repair.replacement);
}

// The usual kinds of edit come first, and within a kind, the lines that ran last.
std::vector<Edit> edits_to_try(const Inquiry& inquiry, std::deque<EditedFile>& files) {
  const Syntax syntax = inquiry.is_c() ? Syntax::kC : Syntax::kPython;
  std::vector<Edit> edits;
  for (const auto& [name, text] : inquiry.staged.files) {
    if (!is_own_file(name)) continue;
    EditedFile& file = files.emplace_back(EditedFile{name, text, CodeTokens(text, syntax)});
    file.structure = structure_of(file.code, syntax);
    const Strings lines = split(text, '\n');
    std::map<size_t, size_t> ages;
    for (const Repair& repair : repairs_of(file.code, file.structure, syntax)) {
      const std::vector<Clause>& clauses = file.structure.clauses;
      const auto clause = std::ranges::lower_bound(clauses, repair.last, {}, &Clause::last);
      const bool is_inside = clause != clauses.end() && clause->first <= repair.first;
      Edit edit{&file, repair, is_inside ? &*clause : nullptr, 0};
      const auto [age, is_new] = ages.try_emplace(edit.place().line);
      if (is_new) age->second = age_of(inquiry, edit.place(), lines);
      edit.order = static_cast<size_t>(repair.rarity) * kOldest / 2 + age->second;
      edits.push_back(edit);
    }
  }
  std::ranges::stable_sort(edits, {}, &Edit::order);
  return edits;
}

toolchain::Build build_alone(const Inquiry& inquiry, const Edit& edit, bool is_quick) {
  toolchain::StagedSource staged = inquiry.staged;
  staged.files.at(edit.file->name) = edit.mutation().applied_to(edit.file->text);
  staged.source.is_short_lived = is_quick;
  return inquiry.session.toolchain().build(inquiry.session.runner(), staged);
}

}  // namespace judge
