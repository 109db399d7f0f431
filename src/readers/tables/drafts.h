#pragma once

#include "readers/tables/findings.h"

// Gives the rows of an imported table their die. Each function throws a `Text` where it would have to guess.
namespace astragal::readers::tables {

/// What stands above a table and may name its die, the most telling first.
struct Clues {
    std::string column = {}; ///< The heading of its ranges.
    std::string title = {};
    std::string prose = {}; ///< It may well speak of other dice.
};

Draft withRanges(WrittenRows rows, const Clues& clues);
/// The rows are equally likely.
Draft withoutRanges(const Strings& texts, const Clues& clues);
/// Reads a numbered table or a plain list as the editor of tables does.
Draft fromLines(std::span<const std::string> lines, bool numbered, Clues clues);

} // namespace astragal::readers::tables
