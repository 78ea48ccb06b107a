#include "report/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/printable.hpp"
#include "support/resource.hpp"

namespace judge {
namespace {

constexpr std::string_view kCsvHeader =
    "problem,solution,verdict,passed,cases,score,max_score,max_cpu_ms,max_memory_kib,"
    "first_failure,message\r\n";

/// Spreadsheets skip spaces and quotes, and some take the full-width signs as well.
bool starts_formula(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (text.starts_with(sign)) return true;
  }
  return false;
}

std::string csv_text(std::string_view raw) { return csv_cell(printable_line(raw)); }

/// The columns are fixed, so the advisory cases that did not pass are named after the reason.
std::string csv_message(const Result& result) {
  Strings advisory;
  for (const CaseResult& test : result.cases) {
    if (!test.advisory || test.verdict == Verdict::kAC || test.verdict == Verdict::kSkipped)
      continue;
    advisory.push_back(fmt::format("{} {}", test.name, name_of(test.verdict)));
  }
  std::string reason = reason_of(result);
  if (advisory.empty()) return reason;
  return fmt::format("{}{}(advisory: {})", reason, reason.empty() ? "" : " ", join(advisory, ", "));
}

std::string csv_row(const Result& result) {
  const auto score = score_of(result);
  const CaseResult* deciding = deciding_case(result);
  return fmt::format("{},{},{},{},{},{},{},{:.1f},{},{},{}\r\n", csv_text(result.problem),
                     csv_text(result.solution), name_of(verdict_of(result)),
                     count_cases(result, Verdict::kAC), result.cases.size(),
                     score ? format_points(score->earned) : "",
                     score ? format_points(score->points) : "", to_ms(worst_time(result)),
                     (worst_memory(result) + kKiB - 1) / kKiB,
                     deciding ? csv_text(deciding->name) : "", csv_text(csv_message(result)));
}

std::string page_part(const std::string& name) {
  return std::string(resource("report/resources/" + name));
}

}  // namespace

std::string format_points(double points) {
  constexpr double kUnitsInAPoint = 1e4, kRoundingError = 1e-4;
  const double exact = points * kUnitsInAPoint;
  double units = std::round(exact);
  if (std::fmod(units, 10) == 0 && units - exact > kRoundingError) --units;
  std::string text = fmt::format("{:.4f}", units / kUnitsInAPoint);
  while (text.ends_with('0')) text.pop_back();
  if (text.ends_with('.')) text.pop_back();
  return text;
}

bool is_expected_score(double earned, const Solution& solution) {
  if (!solution.score) return true;
  const double nearest = std::clamp(earned, solution.score->first, solution.score->second);
  return format_points(nearest) == format_points(earned);
}

std::string reason_of(const Result& result) {
  if (!result.compiled) return first_compile_error(result.compiler_output);
  const CaseResult* deciding = deciding_case(result);
  return deciding ? deciding->message : "";
}

// An apostrophe keeps a formula text. Where the list separator is a semicolon, a spreadsheet
// starts a cell after each one and overlooks our quotes, so those places get one too.
std::string csv_cell(std::string_view text) {
  std::string cell;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool may_start_cell = i == 0 || text[i - 1] == ';';
    if (may_start_cell && starts_formula(text.substr(i))) cell += '\'';
    cell += text[i];
  }
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

bool is_csv_report(std::string_view start) { return start.starts_with(kCsvHeader); }

std::string to_csv(const std::vector<Result>& results) {
  std::string text(kCsvHeader);
  for (const Result& result : results) {
    if (!result.cases.empty()) text += csv_row(result);
  }
  return text;
}

bool is_html_report(std::string_view start) {
  return mentions(start, R"(<meta name="generator" content="judge">)");
}

std::string to_html(const std::vector<Result>& results) {
  std::vector<Result> shown = results;
  std::erase_if(shown, [](const Result& result) { return result.cases.empty(); });
  for (Result& result : shown) {
    result.problem = printable_line(result.problem);
    result.solution = printable_line(result.solution);
    for (CaseResult& test : result.cases) test.name = printable_line(test.name);
  }
  return page_of(to_json(shown));
}

std::string page_of(std::string_view json) {
  std::string script;
  for (const char* name :
       {"common.js", "matrix.js", "chart.js", "detail.js", "class.js", "page.js"}) {
    script += page_part(name);
  }
  const std::string body = replace_all(page_part("page.html"), "{{script}}", script);
  // Last, since it may hold such marks. Without "<", it cannot end its element or open a comment.
  const std::string data = replace_all(json, "<", "\\u003c");
  return html_page("Results", page_part("page.css"), replace_all(body, "{{results}}", data));
}

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
  return fmt::format(fmt::runtime(page_part("shell.html")), fmt::arg("title", markup_text(title)),
                     fmt::arg("colours", page_part("colours.css")), fmt::arg("style", style),
                     fmt::arg("body", body));
}

std::string markup_text(std::string_view raw) {
  const std::string text = replace_all(printable(raw), "&", "&amp;");
  return replace_all(replace_all(text, "<", "&lt;"), ">", "&gt;");
}

}  // namespace judge
