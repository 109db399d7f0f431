#pragma once

#include "readers/tables/strings.h"

#include <set>

namespace astragal::readers::tables {

/// A part of a Markdown file, without its markup.
struct Block {
    enum class Kind { Heading, Paragraph, Table, Bullets, Numbers };

    Kind kind;
    /// The cells of each row of a table, or the lines of each item of a list. Any other block has one row,
    /// of its lines. An item of a numbered list starts with its number, as it was written.
    std::vector<Strings> rows = {};
    std::set<std::size_t> boldRows = {};
    bool hasListWithin = false;
};

/// Leaves out code and checklists. Throws a `Text` if there are too many cells.
std::vector<Block> blocksOf(std::string_view markdown);

} // namespace astragal::readers::tables
