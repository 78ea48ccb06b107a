#include "report/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/documents.hpp"
#include "report/layout.hpp"
#include "support/printable.hpp"

namespace judge {
namespace {

/// A JE may hide behind an earlier failure, yet it spoils the score.
std::string judge_errors(const std::vector<Result>& results, const Console& console) {
  std::map<std::pair<std::string, std::string>, std::string> first_messages;
  for (const Result& result : results) {
    for (const CaseResult& test : result.cases) {
      if (test.verdict == Verdict::kJE)
        first_messages.try_emplace({result.problem, test.name}, test.message);
    }
  }
  std::string lines;
  for (const auto& [place, message] : first_messages) {
    lines +=
        printable_line(fmt::format("{}, case {}: {}", place.first, place.second, message)) + "\n";
  }
  return indented(excerpt(lines, 5, 500), console.paint(Verdict::kJE, "JE") + "  ");
}

std::string advisory_failures(const Result& result) {
  const auto count = std::ranges::count_if(result.cases, [](const CaseResult& test) {
    return test.advisory && is_failure(test.verdict);
  });
  return count == 0 ? "" : fmt::format("({} advisory)", count);
}

}  // namespace

std::string columns(const std::vector<Strings>& rows, std::string_view alignment,
                    const Console& console) {
  constexpr std::string_view kMargin = "    ";
  std::vector<size_t> widths(alignment.size());
  for (size_t row = 1; row < rows.size(); ++row) {
    for (size_t i = 0; i < widths.size(); ++i) {
      // A column without any content is left out, heading and all.
      if (!rows[row][i].empty())
        widths[i] = std::max({widths[i], width_of(rows[row][i]), width_of(rows[0][i])});
    }
  }
  std::string text;
  for (const Strings& row : rows) {
    Strings lines{""};
    std::string below;
    for (size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] == 0) continue;
      const bool is_last = i + 1 == widths.size();
      if (columns_of(lines.back()) + (is_last ? width_of(row[i]) : widths[i]) >
          line_room(console)) {
        if (is_last) {
          below = wrapped(row[i], kMargin, console);
          break;
        }
        if (!lines.back().empty()) lines.emplace_back(kMargin);
      }
      const std::string gap(widths[i] - width_of(row[i]), ' ');
      const auto verdict = std::ranges::find(verdict_names(), row[i]);
      const std::string cell =
          alignment[i] == 'v' && verdict != verdict_names().end()
              ? console.paint(static_cast<Verdict>(verdict - verdict_names().begin()), row[i])
              : row[i];
      lines.back() += (alignment[i] == 'r' ? gap + cell : cell + gap) + "  ";
    }
    for (std::string& line : lines) {
      line.erase(line.find_last_not_of(' ') + 1);
      if (line.empty()) continue;
      text += (&row == &rows.front() ? console.paint(Style::kDim, line) : line) + "\n";
    }
    text += below;
  }
  return text;
}

std::string results_table(const std::vector<Result>& results, const Console& console) {
  const bool one_problem = std::ranges::all_of(
      results, [&](const Result& result) { return result.problem == results[0].problem; });
  std::vector<Strings> rows{
      {"problem", "solution", "verdict", "passed", "score", "time", "memory", "first failure"}};
  size_t accepted = 0;
  for (const Result& result : results) {
    if (result.cases.empty()) continue;  // It belongs to other shards.
    const auto score = score_of(result);
    const CaseResult* const failure = deciding_case(result);
    if (verdict_of(result) == Verdict::kAC) ++accepted;
    rows.push_back({one_problem ? "" : printable_line(result.problem),
                    printable_line(result.solution), std::string(name_of(verdict_of(result))),
                    fmt::format("{}/{}", count_cases(result, Verdict::kAC), result.cases.size()),
                    score ? format_points(score->earned) + "/" + format_points(score->points) : "",
                    result.compiled ? format_time(worst_time(result)) : "",
                    result.compiled ? format_size(worst_memory(result)) : "",
                    failure ? printable_line(failure->name) : advisory_failures(result)});
  }
  return (rows.size() > 1 ? columns(rows, "llvrrrrl", console) : "") +
         fmt::format("{} of {} accepted\n", accepted, count_of(rows.size() - 1, "solution")) +
         judge_errors(results, console);
}

}  // namespace judge
