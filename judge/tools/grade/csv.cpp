#include "tools/grade/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <array>

#include "lib/support/clean_text.hpp"
#include "lib/support/error.hpp"
#include "tools/shared/documents/csv_cell.hpp"

namespace judge::grade {
namespace {

/// Returns the rows that are not empty, or no rows if a quote is left open.
std::vector<Strings> parse_csv(std::string_view text, unsigned char separator) {
  using Rows = std::vector<Strings>;
  Rows rows(1);
  const auto on_cell = [](void* cell, size_t size, void* data) {
    static_cast<Rows*>(data)->back().emplace_back(size > 0 ? static_cast<char*>(cell) : "", size);
  };
  const auto on_row = [](int /*ending*/, void* data) { static_cast<Rows*>(data)->emplace_back(); };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, text.size() + 1);  // Or a long cell is copied again every 128 bytes.
  // Trim nothing: a tab may be the separator, and each cell must be written back as it came.
  csv_set_space_func(&parser, [](unsigned char /*byte*/) { return 0; });
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &rows);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, on_cell, on_row, &rows) != 0) rows.clear();
  csv_free(&parser);
  std::erase_if(rows, [](const Strings& row) { return filled_cells(row) == 0; });
  return rows;
}

/// Returns the median number of cells in a row. The width of the first row breaks ties, since the
/// other rows may end early.
std::pair<size_t, size_t> usual_width(const std::vector<Strings>& rows) {
  std::vector<size_t> widths;
  widths.reserve(rows.size());
  for (const Strings& row : rows) widths.push_back(row.size());
  std::ranges::sort(widths);
  if (rows.empty()) return {};
  return {widths[rows.size() / 2], rows[0].size()};
}

}  // namespace

size_t filled_cells(const Strings& row) {
  return static_cast<size_t>(
      std::ranges::count_if(row, [](const std::string& cell) { return !trim(cell).empty(); }));
}

Csv read_csv(const fs::path& file) {
  const std::string bytes = read_file(file, 64 * kMiB), text = clean_text(bytes);
  const auto check_size = [&](size_t cells) {
    constexpr size_t kMaxCells = 4'000'000;
    if (cells <= kMaxCells) return;
    throw Error("{} is too large: a roster may have at most {} cells", file.native(), kMaxCells);
  };
  check_size(static_cast<size_t>(std::ranges::count_if(
      text, [](char byte) { return contains(std::string_view(",;\t\n"), byte); })));
  Csv csv{{}, bytes.starts_with(kUtf8Mark)};
  // "Doe, Jane" and "12,50" need no quotes between semicolons, so a comma loses a tie.
  for (const unsigned char separator : std::array<unsigned char, 3>{'\t', ';', ','}) {
    std::vector<Strings> rows = parse_csv(text, separator);
    if (usual_width(rows) > usual_width(csv.rows)) csv.rows = std::move(rows);
  }
  if (csv.rows.empty() || contains(text, '\0'))
    throw Error("{} is empty, damaged or not a CSV file; save it again as \"CSV UTF-8\"",
                file.native());
  const size_t width = std::ranges::max_element(csv.rows, {}, &Strings::size)->size();
  check_size(csv.rows.size() * width);
  for (Strings& row : csv.rows) row.resize(width);
  return csv;
}

std::string csv_text(const Csv& csv) {
  std::string text(csv.has_byte_order_mark ? kUtf8Mark : "");
  for (Strings row : csv.rows) {
    for (std::string& cell : row) cell = csv_quoted(cell);
    text += join(row, ",") + "\r\n";
  }
  return text;
}

}  // namespace judge::grade
