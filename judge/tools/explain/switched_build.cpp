// Puts many edits into one program. For example, two edits of `if (a < b)` give:
//
//   if ((judge_edit == 1 ? !!(a <= b) : judge_edit == 2 ? !!(a > b) : !!(a < b)))
//
// Each alternative stands on a line that #line gives the edit's number. So a compile error names
// the edit that caused it, and the next build goes without that edit.

#include <algorithm>

#include "lib/source/includes.hpp"
#include "tools/explain/edits.hpp"
#include "tools/explain/resources.hpp"

namespace judge {
namespace {

constexpr size_t kMostBuilds = 4;

/// An optimiser would take long over so many branches. A flag would need its own precompiled
/// header.
constexpr std::string_view kPrologue = R"(
#pragma GCC optimize("O0")
#pragma clang optimize off
extern int judge_edit;
)";

/// The clause on one line, with `repair` made if it is given.
std::string clause_text(const CodeTokens& code, const Clause& clause, const Repair* repair) {
  std::string text;
  for (size_t at = clause.first; at <= clause.last; ++at) {
    if (repair && at == repair->first) text += repair->replacement;
    if (!repair || at < repair->first || at > repair->last) text += code.text(at);
    text += ' ';
  }
  return text;
}

/// `numbers` are those of the clause's edits. Its original text gets the line `own_line`.
std::string switch_text(const std::vector<const Edit*>& edits, const std::vector<size_t>& numbers,
                        size_t own_line) {
  const Edit& first = *edits[numbers[0] - 1];
  const Clause& clause = *first.clause;
  const bool is_statement = clause.kind == Clause::Kind::kStatement;
  const char* const cast = clause.kind == Clause::Kind::kCondition  ? "!!"
                           : clause.kind == Clause::Kind::kLoopStep ? "(void)"
                                                                    : "";
  std::string text = is_statement ? "{" : "(";
  for (const size_t number : numbers) {
    const std::string code = clause_text(first.file->code, clause, &edits[number - 1]->repair);
    text += fmt::format("\n#line {} \"judge-edit\"\n", number);
    text += is_statement ? fmt::format("if (judge_edit == {}) {{ {}}} else", number, code)
                         : fmt::format("judge_edit == {} ? {}({}) :", number, cast, code);
  }
  const std::string code = clause_text(first.file->code, clause, nullptr);
  text += fmt::format("\n#line {}\n", own_line);
  text += is_statement ? fmt::format("{{ {}}} }}", code) : fmt::format("{}({}))", cast, code);
  return text + "\n#line 1 \"judge-rest\"\n";
}

/// The line that stands for a clause as a whole. It is beyond the numbers of the edits.
size_t line_of_clause(const Edit& edit) { return 1'000'000 + edit.clause->first; }

toolchain::StagedSource switched_source(const Inquiry& inquiry,
                                        const std::vector<const Edit*>& edits) {
  toolchain::Source source = inquiry.staged.source;
  source.hides_warnings = true;
  source.extra_units = {{"switch.c", std::string(embedded::switch_c)}};
  if (inquiry.staged.compiler->is_clang()) source.extra_flags = {"-ferror-limit=0"};
  toolchain::StagedSource staged = inquiry.session.toolchain().stage(source);

  // The clauses of a file are replaced from its end, so that the earlier offsets stay right.
  std::map<const EditedFile*, std::map<size_t, std::vector<size_t>, std::greater<>>> numbers;
  for (size_t i = 0; i < edits.size(); ++i) {
    numbers[edits[i]->file][edits[i]->clause->first].push_back(i + 1);
  }
  for (const auto& [file, clauses] : numbers) {
    std::string& text = staged.files[file->name] = file->text;
    for (const auto& [first, of_clause] : clauses) {
      const Edit& edit = *edits[of_clause[0] - 1];
      const Token &start = file->code.tokens()[first],
                  &end = file->code.tokens()[edit.clause->last];
      text.replace(start.offset, end.offset + end.text.size() - start.offset,
                   switch_text(edits, of_clause, line_of_clause(edit)));
    }
    const std::vector<Include> includes = leading_standard_includes(file->text);
    const char* const after = includes.empty() ? file->text.data() : includes.back().spelling.end();
    text.insert(static_cast<size_t>(after - file->text.data()), kPrologue);
  }
  return staged;
}

}  // namespace

SwitchedBuild build_behind_a_switch(const Inquiry& inquiry, std::vector<const Edit*> edits) {
  for (size_t builds = 0; builds < kMostBuilds && !edits.empty(); ++builds) {
    auto [program, messages] = inquiry.session.toolchain().build(inquiry.session.runner(),
                                                                 switched_source(inquiry, edits));
    if (program) return {std::move(program), std::move(edits)};
    const auto is_named = [&errors = messages](size_t line) {
      return mentions(errors, fmt::format("judge-edit:{}:", line));
    };
    std::set<const Edit*> faulty;
    std::set<std::string> replacements;
    for (size_t i = 0; i < edits.size(); ++i) {
      if (is_named(i + 1) || is_named(line_of_clause(*edits[i]))) faulty.insert(edits[i]);
      // A compiler reports an unknown name only once, and a long list of errors is cut short. So
      // after a second failure, the edits with the same new text go too.
      if (builds > 0 && is_named(i + 1)) replacements.insert(edits[i]->repair.replacement);
    }
    if (faulty.empty()) break;
    std::erase_if(edits, [&](const Edit* edit) {
      return faulty.contains(edit) || replacements.contains(edit->repair.replacement);
    });
  }
  return {};
}

void choose_edit(sandbox::Command& command, size_t number) {
  command.environment.push_back(fmt::format("JUDGE_EDIT={}", number));
}

}  // namespace judge
