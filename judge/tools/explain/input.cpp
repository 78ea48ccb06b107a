// A read that failed, or input that was never read.

#include <algorithm>

#include "lib/support/printable.hpp"
#include "tools/explain/inquiry.hpp"
#include "tools/explain/structure.hpp"

namespace judge {
namespace {

/// Whether the read on this line is a statement of its own. One that is part of a condition may
/// well be meant to fail, as in `while (cin >> x)`.
bool ignores_result(const Inquiry& inquiry, const SourceLine& place) {
  const CodeTokens code(inquiry.staged.files.at(place.file));
  return std::ranges::any_of(structure_of(code, Syntax::kC).clauses, [&](const Clause& clause) {
    const size_t at = clause.first + (code.text(clause.first + 1) == "::" ? 2 : 0);
    return clause.kind == Clause::Kind::kStatement &&
           code.tokens()[clause.first].line == place.line &&
           is_listed(code.text(at), {"scanf", "fscanf", "fgets", "getline", "cin"});
  });
}

/// `"bob", on line 3 of the input`; empty if only white space follows the position.
std::string next_in(std::string_view input, long position) {
  if (position < 0) return "";
  const size_t at = input.find_first_not_of(" \t\r\n", static_cast<size_t>(position));
  if (at == std::string_view::npos) return "";
  return fmt::format("\"{}\", on line {} of the input",
                     excerpt(input.substr(at, input.find('\n', at) - at), 1, 40),
                     std::ranges::count(input.substr(0, at), '\n') + 1);
}

}  // namespace

std::optional<Finding> from_reading(const Inquiry& inquiry) {
  const Trace& trace = inquiry.trace;
  const std::string files_hint = inquiry.failure.wants_files ? inquiry.failure.hint : "";
  const bool is_talk = inquiry.problem.interactor.has_value();
  const std::string input =
      is_talk ? "" : read_all(*inquiry.data.input.open(inquiry.problem.raw_data));
  for (const auto& [place, position] : trace.failed_reads) {
    const std::string next = next_in(input, position);
    if (next.empty() && !ignores_result(inquiry, place)) continue;
    std::string cause = fmt::format("Reading fails here. The next text is {}.", next);
    if (is_talk) {
      cause = "Reading fails here.";
    } else if (position < 0) {
      cause =
          "Reading fails here, because stdin is closed. That happens when freopen finds no file.";
    } else if (next.empty()) {
      cause = "Reading fails here, because the input has ended.";
    }
    return Finding{cause, {place}, files_hint};
  }
  if (!files_hint.empty())
    return Finding{"The program does not use stdin and stdout: " + files_hint + "."};
  const std::string unread = trace.last_read ? next_in(input, trace.last_read->position) : "";
  if (unread.empty()) return std::nullopt;
  return Finding{
      fmt::format("The program never reads {}. It reads for the last time here.", unread),
      {trace.last_read->place}};
}

}  // namespace judge
