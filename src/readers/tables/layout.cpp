#include "readers/tables/layout.h"

#include "base/pattern.h"
#include "readers/other_kinds.h"
#include "readers/tables/die.h"
#include "readers/tables/ranged_layout.h"
#include "readers/tables/weights.h"

#include <algorithm>
#include <set>

namespace astragal::readers::tables {
namespace {

using Columns = std::vector<Column>;

bool isBlank(const Strings& cells) {
    return std::ranges::all_of(cells, &std::string::empty);
}

bool isHeadingWord(const std::string& cell) {
    const Heading kind = headingOf(cell);
    return kind == Heading::Die ? namesOnlyADie(cell) : kind != Heading::Blank && kind != Heading::Other;
}

bool startsWithHeadings(const Grid& grid) {
    const Strings& first = grid.rows.front();
    if (grid.rows.size() == 1) {
        return grid.headed;
    }
    // Some put the first row above the dashes of Markdown, for want of a heading.
    const Column numbers{{}, {first.front(), grid.rows[1].front()}};
    return grid.headed ? !joinUp(numbers.ranges())
                       : headsFigures(first, grid.rows[1]) ||
                             (isHeadingWord(first.front()) && !isFigure(first.back()));
}

/// Without what is blank, the heading where a new page repeats it, and a last row of totals.
Columns columnsOf(Grid grid) {
    static const Pattern total("(?i)(?:total|sum|합계|총합|총계|계):?");
    grid.headed &= !grid.rows.empty() && !isBlank(grid.rows.front());
    std::erase_if(grid.rows, isBlank);
    if (grid.rows.empty()) {
        return {};
    }
    // A sheet may have a row above its headings that groups them.
    if (!grid.headed && grid.rows.size() > 3 && headsFigures(grid.rows[0], grid.rows[2]) &&
        headsFigures(grid.rows[1], grid.rows[2]) && std::ranges::any_of(grid.rows[1], isHeadingWord)) {
        grid.rows.erase(grid.rows.begin());
    }
    const Strings headings = startsWithHeadings(grid) ? grid.rows.front() : Strings();
    if (grid.rows.front().size() > 1) {
        std::erase(grid.rows, headings);
    } else if (!headings.empty()) {
        grid.rows.erase(grid.rows.begin());
    }
    if (grid.rows.size() > 2 && std::ranges::any_of(grid.rows.back(), isWeight) &&
        std::ranges::any_of(grid.rows.back(), [](const std::string& cell) { return !!total.match(cell); }) &&
        (!rangeInCell(grid.rows.back().front()) || grid.rows.back().size() == 2)) {
        grid.rows.pop_back();
    }
    Columns columns(grid.rows.empty() ? 0 : grid.rows.front().size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index].heading = headings.empty() ? "" : headings[index];
        for (Strings& row : grid.rows) {
            columns[index].cells.push_back(std::move(row[index]));
        }
    }
    std::erase_if(columns, [](const Column& column) { return isBlank(column.cells); });
    return columns;
}

/// Whether they hold nothing but figures, and perhaps a remark here and there.
bool holdOnlyFigures(const Columns& columns) {
    const auto hasNoTexts = [](const Column& column) {
        return column.holdsFigures() || 2 * std::ranges::count(column.cells, "") > std::ssize(column.cells);
    };
    return std::ranges::count_if(columns, &Column::holdsFigures) > 1 &&
           std::ranges::all_of(columns, hasNoTexts);
}

/// Whether the numbers are likelier rolls that were written down than the ranges of a table.
bool holdRolls(const Columns& columns) {
    constexpr std::ptrdiff_t mostDetails = 3;
    const auto hasRanges = [](const Column& column) {
        return column.kind() == Heading::Die || hasWideRow(column.ranges());
    };
    const auto repeatsItself = [](const Column& column) {
        return column.kind() == Heading::Roll &&
               2 * std::set(column.cells.begin(), column.cells.end()).size() <= column.cells.size();
    };
    const bool hasOtherNumbers = columns.front().kind() == Heading::Other && columns.front().holdsFigures();
    const std::ptrdiff_t figures = std::ranges::count_if(columns, &Column::holdsFigures);
    const bool hasHalves = std::ranges::count(columns, columns.front().heading, &Column::heading) > 1 &&
                           2 * figures <= std::ssize(columns);
    return std::ranges::none_of(columns, hasRanges) && !hasOtherNumbers && !hasHalves &&
           (holdOnlyFigures(columns) || figures > mostDetails || std::ranges::any_of(columns, repeatsItself));
}

Candidate listedIn(const Column& column, Clues clues) {
    if (column.holdsFigures() && column.heading.empty() && diceNamedIn(clues.title).empty()) {
        throw recordOfRolls();
    }
    clues.column = column.heading;
    return {column.heading, [cells = column.cells, clues] {
                return looksNumbered(cells) ? fromLines(cells, true, clues) : withoutRanges(cells, clues);
            }};
}

/// The columns other than `weights` and any numbering make the text.
Candidate weightedIn(const Columns& columns, const Column& weights) {
    Columns words;
    std::ranges::copy_if(columns, std::back_inserter(words), [&weights](const Column& column) {
        const Heading kind = column.kind();
        return &column != &weights &&
               !((kind == Heading::Serial || kind == Heading::Weight || kind == Heading::Percent ||
                  (kind == Heading::Blank && joinUp(column.ranges()))) &&
                 column.holdsFigures());
    });
    if (words.empty()) {
        throw Text::tr("It has numbers, but no column of results.");
    }
    return {words.front().heading, [texts = textsOf(words), weights] {
                Strings figures;
                std::ranges::transform(weights.cells, std::back_inserter(figures), folded);
                return withWeights(texts, figures, weights.kind() == Heading::Percent);
            }};
}

std::vector<Candidate> candidatesOf(Columns columns, const Clues& clues) {
    if (columns.size() <= 1) {
        return {columns.empty() ? Candidate{{}, [] { return Draft(); }} : listedIn(columns.front(), clues)};
    }
    const auto headedAs = [&columns](Heading kind) {
        return std::ranges::find_if(
            columns, [kind](const Column& column) { return column.kind() == kind && column.holdsFigures(); });
    };
    const auto has = [&](Heading kind) { return headedAs(kind) != columns.end(); };
    const auto inPercent = [](const Column& column) {
        return column.heading.empty() && column.cells.front().ends_with('%') &&
               isWeight(column.cells.front());
    };
    joinEnds(columns);
    const bool isRolled = std::ranges::any_of(columns, isRolledFor);
    if (has(Heading::Count) && (!isRolled || holdOnlyFigures(columns))) {
        throw recordOfRolls();
    }
    if (!isRolled && std::ranges::count(columns, Heading::Price, &Column::kind) > 0 &&
        diceNamedIn(clues.title).empty()) {
        throw Text::tr("It seems to be a list of prices, and no random table. To roll on it, number its rows "
                       "under a die, such as d20.");
    }
    for (const auto weights :
         {headedAs(Heading::Weight), headedAs(Heading::Percent), std::ranges::find_if(columns, inPercent)}) {
        if (!isRolled && weights != columns.end()) {
            return {weightedIn(columns, *weights)};
        }
    }
    if (holdRolls(columns)) {
        throw recordOfRolls();
    }
    return rangedCandidatesIn(columns, clues);
}

} // namespace

Text tooManyCells() {
    return Text::tr("This has more than {0} cells or lines, which is the most that can be read at once.")
        .with(std::int64_t{mostCells});
}

bool headsFigures(const Strings& row, const Strings& below) {
    return std::ranges::none_of(row, isFigure) && std::ranges::any_of(below, isFigure);
}

std::vector<Candidate> candidatesIn(Grid grid) {
    constexpr std::size_t mostColumns = 100;
    const Strings start = grid.rows.empty() ? Strings() : grid.rows.front();
    try {
        if (start.size() > mostColumns) {
            throw Text::tr("It has more than {0} columns.").with(std::int64_t{mostColumns});
        }
        if (grid.rows.size() > 2 * mostRows) {
            throw tooManyRows();
        }
        const Clues clues = grid.clues;
        return candidatesOf(columnsOf(std::move(grid)), clues);
    } catch (const Text& cause) {
        return {{simplified(joined(start, " ")), [cause]() -> Draft { throw Text(cause); }}};
    }
}

void addAll(Findings& findings, const std::string& name, const std::vector<Candidate>& candidates) {
    for (const auto& [label, draft] : candidates) {
        const bool needsLabel = candidates.size() > 1 && !label.empty() && label != name;
        findings.add(name.empty() ? label
                     : needsLabel ? std::string(name).append(": ").append(label)
                                  : name,
                     draft);
    }
}

} // namespace astragal::readers::tables
