#include "harness/cli/cleaning.hpp"

#include <fmt/format.h>

#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Adds to `changes` each way in which cleaning changes the data. Returns whether there is any.
bool list_changes(const Data& data, Strings& changes) {
  CleanText text(data.open_raw(), FinalNewline::kAsIs);
  while (!text.next().empty()) {
  }
  const bool encoding = text.changes().encoding, line_ends = text.changes().line_ends;
  if (line_ends) add_once(changes, "Unix line ends (LF)");
  if (encoding) add_once(changes, "plain UTF-8 text");
  return encoding || line_ends;
}

}  // namespace

void tell_of_cleaning(const Problem& problem, const Notify& notice, std::string_view remedy) {
  if (problem.raw_data) return;
  Strings names, changes;
  for (const Case& test : problem.cases) {
    const bool input_changes = list_changes(test.input, changes);
    const bool answer_changes = test.answer && list_changes(*test.answer, changes);
    if (input_changes || answer_changes) names.push_back(test.name);
  }
  if (names.empty()) return;
  notice(printable_line(
      fmt::format("{} of {} ({}) {} converted to {} for judging; to keep every byte, use {}",
                  count_of(names.size(), "case"), problem.name, list_some(names, 3),
                  names.size() == 1 ? "is" : "are", join(changes, " and "), remedy)));
}

}  // namespace judge
