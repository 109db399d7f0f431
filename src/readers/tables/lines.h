#pragma once

#include "base/text.h"
#include "readers/tables/ranges.h"

// What plain lists and numbered tables share: lines and their cells.
namespace astragal::readers::tables {

/// A line with something in it, without the bars and bullets of Markdown.
struct Line {
    int number = 0;
    Strings cells;
    bool bulleted = false;
    bool barred = false;  ///< Whether it starts with a bar.
    bool isTitle = false; ///< Whether it is a title such as "## Weather".
    bool afterBlank = false;
    bool underlined = false; ///< Whether the `|---|` of a Markdown table follows it.

    std::string text() const { return joined(cells, "\t"); }
    std::optional<Ranged> ranged() const { return rangedIn(text(), number); }
    bool startsInLowerCase() const;
    /// Whether it is long enough to have been broken at the edge of a column.
    bool mayWrap() const;
};
using Lines = std::span<const Line>;

std::vector<Line> linesIn(std::span<const std::string> texts);

/// The rows of the lines that start with a range. A start such as "10:30" or "1.5 kg" is not taken for one.
WrittenRows likelyRowsIn(Lines lines);

// Messages about a line.
Text takenAsHeading(const Line& line);
Text anotherTableAt(const Line& line);

} // namespace astragal::readers::tables
