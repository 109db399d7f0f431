#pragma once

#include "readers/tables/ranges.h"

// What the heading and the cells of a column tell of it.
namespace astragal::readers::tables {

enum class Heading {
    Blank,
    Die,     ///< "2d6", or "Roll (d20)".
    Roll,    ///< "Roll", "Range".
    Serial,  ///< "No.", "#".
    Result,  ///< It may head the totals of a die, or the texts.
    Low,     ///< "From".
    High,    ///< "To".
    Weight,  ///< Shares of any whole.
    Percent, ///< Shares of a hundred.
    Count,   ///< How often something was rolled.
    Price,
    Detail, ///< "Effect", "Notes": more about the text beside it.
    Item,   ///< "Name", "Encounter": a word that is likelier a heading than a row.
    Other,
};

Heading headingOf(std::string_view cell);

/// Reads a range that has a cell to itself.
std::optional<Ranged> rangeInCell(std::string_view cell);
/// Whether `cell` holds a range or a weight.
bool isFigure(std::string_view cell);

struct Column {
    std::string heading;
    Strings cells;

    Heading kind() const { return headingOf(heading); }
    /// Whether more than half of the cells that are filled are ranges or weights.
    bool holdsFigures() const;
    /// The rows of the cells that are ranges, with no texts.
    WrittenRows ranges() const;
};

} // namespace astragal::readers::tables
