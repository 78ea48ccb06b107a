#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "support/json.hpp"

namespace judge {

/// Results format 1: what `--json` prints and `judge report` reads.
std::string to_json(const std::vector<Result>& results);

/// The reverse of `to_json`. Keys that it does not know are ignored, so that a later judge may add
/// some; anything else that is amiss is an Error that names the key.
std::vector<Result> read_results(const JsonValue& document);

// The others leave out a result without cases, which belongs to other shards.

/// One suite a result, in the shape that GitLab and GitHub's readers take.
std::string to_junit(const std::vector<Result>& results);

/// One row a result. A spreadsheet takes no cell of it for a formula.
std::string to_csv(const std::vector<Result>& results);

/// One page that needs no other file.
std::string to_html(const std::vector<Result>& results);

/// That page, for results as JSON. With the keys that `judge grade` adds, it shows the class too.
std::string page_of(std::string_view json);

/// A page that loads nothing, follows the reader's light or dark mode, and passes `is_html_report`.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

/// Any bytes as text in HTML or XML, which cannot hold most control characters even as entities.
std::string markup_text(std::string_view raw);

/// A line of printable text as a cell that no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);

/// Whether a file that begins with `start` is such a document, so that a new one may replace it.
bool is_json_report(std::string_view start);
bool is_junit_report(std::string_view start);
bool is_csv_report(std::string_view start);
bool is_html_report(std::string_view start);

/// "40", "33.3333": at most four decimals, and no final zeros. Nothing is rounded up to a shorter
/// number, which could pass for full marks: 99.99996 is "99.9999". common.js does the same.
std::string format_points(double points);

/// Whether the score is within the solution's range. An author copies a score as it is shown, so
/// thirds of a point match once they are rounded.
bool is_expected_score(double earned, const Solution& solution);

/// The line of a failed build's messages that names its first error, for every report to show.
std::string first_compile_error(std::string_view messages);

/// Why the result is not AC, in one line; empty if it is.
std::string reason_of(const Result& result);

}  // namespace judge
