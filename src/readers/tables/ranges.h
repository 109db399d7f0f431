#pragma once

#include "lang/condition.h"
#include "lang/limits.h"
#include "readers/tables/strings.h"

#include <optional>

// The ranges that choose the rows of a table.
namespace astragal::readers::tables {

/// The far end of a range such as 13+.
inline constexpr lang::Total openEnd = lang::limits::total;

struct WrittenRow {
    lang::Bounds range;
    std::string text;
    int line = 0; ///< Counted from 1.

    lang::Total low() const { return range.low; }
};
using WrittenRows = std::vector<WrittenRow>;

/// A line that starts with a range. The numbers are as written, since 00 may be 0 or 100.
struct Ranged {
    std::string low;
    std::string high;
    std::string text;
    int line = 0;
};

/// `text` has a tab between its cells.
std::optional<Ranged> rangedIn(std::string_view text, int line);
/// Reads a range that has no text beside it.
std::optional<Ranged> bareRangeIn(std::string_view text);
WrittenRows rowsOf(const std::vector<Ranged>& all);

/// Whether the rows, in any order, have no gap and no overlap.
bool joinUp(const WrittenRows& rows);
/// Whether some row is for more than one number.
bool hasWideRow(const WrittenRows& rows);

/// Whether the `headings` after the first are ranges that join up, so that a second roll chooses the column.
bool numbersColumns(std::span<const std::string> headings);

/// "7", "11–20" or "13+".
std::string rangeText(lang::Bounds range);
/// 0 if `digits` are no whole number.
lang::Total numberIn(std::string_view digits);
/// A cell without the quotation marks that a spreadsheet puts around it.
std::string unquoted(std::string_view cell);

} // namespace astragal::readers::tables
