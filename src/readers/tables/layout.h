#pragma once

#include "readers/tables/columns.h"
#include "readers/tables/drafts.h"

namespace astragal::readers::tables {

/// The most cells that a file may have, with the empty ones.
inline constexpr std::size_t mostCells = 500'000;
Text tooManyCells();

/// The rows of cells of one table of Markdown or of a spreadsheet.
struct Grid {
    std::vector<Strings> rows = {};
    bool headed = false; ///< Whether the file marks its first row as a heading.
    Clues clues = {};
};

/// A random table within a grid, or why there is none.
struct Candidate {
    std::string label; ///< The heading of its texts, if they have one.
    std::function<Draft()> draft;
};

/// Whether `row` is a heading, to judge by itself and the row below it.
bool headsFigures(const Strings& row, const Strings& below);

/// Finds the ranges or weights. Each column of results beside them is a table.
std::vector<Candidate> candidatesIn(Grid grid);

/// Adds the tables that stand under one `name`. Where there are several, their labels tell them apart.
void addAll(Findings& findings, const std::string& name, const std::vector<Candidate>& candidates);

} // namespace astragal::readers::tables
