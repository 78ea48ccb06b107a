#pragma once

// What the readers of each kind of roster share.

#include "commands/grade/roster.hpp"

namespace judge::grade {

using Column = std::optional<size_t>;

/// The first column that has one of the headings, in their order.
Column column_named(const Strings& row, const Strings& headings);

/// Trimmed; empty if there is no such column.
std::string cell_in(const Strings& row, Column column);

/// One for each row of a roster that is not Moodle's.
void add_members(Roster& roster, Column id);

/// Whether the row `at` is the heading of Moodle's worksheet.
bool heads_a_worksheet(const std::vector<Strings>& rows, size_t at);
void read_worksheet(Roster& roster, const std::string& column);

/// The system whose export, with a column for each assignment, has this heading.
System exporter_of(const Strings& heading);
void read_export(Roster& roster, const std::string& column, const Strings& problems);

}  // namespace judge::grade
