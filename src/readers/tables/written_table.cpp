#include "readers/tables/written_table.h"

#include "base/pattern.h"
#include "readers/tables/braces.h"
#include "readers/tables/die.h"
#include "readers/tables/plain_list.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>

namespace astragal::readers::tables {
namespace {

/// Enough lines to tell their layout by.
std::span<const std::string> sampleOf(std::span<const std::string> lines) {
    return lines.first(std::min<std::size_t>(lines.size(), 100));
}

bool isRanged(const Line& line) {
    return line.ranged().has_value();
}

/// Spreadsheets may give a range as two numbers: "41,75,Fog". That is taken only if the ranges then join up.
void joinEndsOfRanges(std::vector<Line>& lines) {
    static const Pattern ends(R"(^(?<low>[0-9]{1,9})(?:[,;] ?| )(?<high>[0-9]{1,9})(?:[,;] ?| )(?=[^ ]))");
    std::vector<Line> rejoined = lines;
    std::vector<Ranged> all;
    for (Line& line : rejoined) {
        if (const Pattern::Match match = ends.search(line.cells.front())) {
            line.cells.front() = fmt::format("{}-{} {}", match["low"], match["high"], match.after());
        }
        if (const std::optional<Ranged> ranged = line.ranged()) {
            all.push_back(*ranged);
        }
    }
    const WrittenRows rows = rowsOf(all);
    const auto risesFromItsStart = [](const WrittenRow& row) { return row.range.low <= row.range.high; };
    if (hasWideRow(rows) && joinUp(rows) && std::ranges::all_of(rows, risesFromItsStart)) {
        lines = std::move(rejoined);
    }
}

/// A PDF may put each number on a line of its own, above its text. That is taken only if they join up.
void joinNumbersToTexts(std::vector<Line>& lines) {
    std::vector<Line> rejoined;
    std::vector<Ranged> all;
    bool wantsText = false;
    for (const Line& line : lines) {
        const std::optional<Ranged> bare = bareRangeIn(line.text());
        if (wantsText && bare) {
            return;
        }
        if (wantsText) {
            std::ranges::copy(line.cells, std::back_inserter(rejoined.back().cells));
        } else {
            rejoined.push_back(line);
        }
        wantsText = bare.has_value();
        if (bare) {
            all.push_back(*bare);
        }
    }
    if (!wantsText && joinUp(rowsOf(all)) && std::ranges::count_if(rejoined, isRanged) == std::ssize(all)) {
        lines = std::move(rejoined);
    }
}

/// Splits the texts into lines, and rejoins them so that each row starts with one range.
std::vector<Line> numberedLinesIn(std::span<const std::string> texts) {
    std::vector<Line> lines = linesIn(texts);
    joinNumbersToTexts(lines);
    joinEndsOfRanges(lines);
    return lines;
}

/// Books print a long table in two or three halves, side by side. That is taken only if the ranges then join
/// up.
std::optional<WrittenRows> sideBySide(Lines lines) {
    std::vector<Ranged> all;
    for (const Line& line : lines) {
        if (line.cells.size() % 2 != 0) {
            return std::nullopt;
        }
        for (std::size_t cell = 0; cell < line.cells.size(); cell += 2) {
            const auto ranged = rangedIn(line.cells[cell] + '\t' + line.cells[cell + 1], line.number);
            if (!ranged) {
                return std::nullopt;
            }
            all.push_back(*ranged);
        }
    }
    WrittenRows rows = rowsOf(all);
    std::ranges::sort(rows, {}, &WrittenRow::low);
    return rows.size() > lines.size() && joinUp(rows) ? std::optional(rows) : std::nullopt;
}

/// Why a line with no range cannot be the rest of the row above it.
std::optional<Text> errorOfContinuation(const Line& line, bool afterBars) {
    static const Pattern otherRange("^[>≥]=? ?[0-9]");
    if (line.isTitle || line.underlined || (line.barred && line.afterBlank)) {
        return anotherTableAt(line);
    }
    if (line.cells.size() > 1 || otherRange.search(line.text()) || (afterBars && line.afterBlank)) {
        return Text::tr("Line {0} starts with no range, such as 7, 8–12 or 13+. Give it one, or take it out.")
            .with(line.number);
    }
    return std::nullopt;
}

/// Why the heading shows that the first column is not what a die rolls.
std::optional<Text> errorOfHeading(const Line& heading, const WrittenRows& rows) {
    static const Pattern weights(R"((?i)^\W*(?:weights?|가중치)\W*[\t,;])");
    if (weights.search(heading.text()) && !hasWideRow(rows)) {
        return Text::tr("The first column holds weights. Start each row with its range instead, as in 1–10.");
    }
    if (numbersColumns(heading.cells)) {
        return Text::tr("Line {0} numbers the columns too, so this table takes two rolls. "
                        "Make a table of each column.")
            .with(heading.number);
    }
    return std::nullopt;
}

WrittenRows rowsWithContinuations(Lines lines, WrittenTable& table) {
    std::vector<Ranged> all;
    for (const Line& line : lines) {
        if (const std::optional<Ranged> ranged = line.ranged()) {
            all.push_back(*ranged);
        } else if (const std::optional<Text> error = errorOfContinuation(line, lines.front().barred)) {
            table.errors = {*error};
            break;
        } else {
            assert(!all.empty());
            all.back().text += ' ' + line.cells.front();
            table.remarks.push_back(
                Text::tr("Line {0} has no number, so it goes on from the row above.").with(line.number));
        }
    }
    return rowsOf(all);
}

WrittenTable numberedIn(Lines all) {
    WrittenTable table;
    const Lines headings(all.begin(), std::ranges::find_if(all, isRanged));
    const Lines lines = all.subspan(headings.size());
    std::ranges::transform(headings, std::back_inserter(table.remarks), takenAsHeading);
    if (lines.empty()) {
        return table;
    }
    const std::optional<WrittenRows> halves = sideBySide(lines);
    table.rows = halves ? *halves : rowsWithContinuations(lines, table);
    if (const auto error = headings.empty() ? std::nullopt : errorOfHeading(headings.back(), table.rows)) {
        table.errors.push_back(*error);
    }
    findDice(table, headings);
    return table;
}

/// Asks about a line with no number that could as well be a row or a note.
std::optional<Text> questionAboutNumbered(Lines lines) {
    const auto standsApart = [](const Line& above, const Line& line) {
        const bool goesOn = line.startsInLowerCase() || above.text().ends_with(',') || above.mayWrap();
        return !isRanged(line) && (line.afterBlank || !goesOn);
    };
    const auto above = std::adjacent_find(std::ranges::find_if(lines, isRanged), lines.end(), standsApart);
    if (above == lines.end()) {
        return std::nullopt;
    }
    return Text::tr("Line {0} has no number. If it goes on from the row above, choose "
                    "“Numbered rows”. If every line is a row, choose “A plain list”.")
        .with(std::next(above)->number);
}

} // namespace

bool looksNumbered(std::span<const std::string> lines) {
    constexpr std::size_t mostLinesInARow = 5;
    const std::vector<Line> filled = numberedLinesIn(sampleOf(lines));
    const WrittenRows rows = likelyRowsIn(filled);
    if (rows.size() < 2) {
        return false;
    }
    // The ranges must mostly join up, since in "2 wolves" and "5 bandits" the numbers count creatures.
    std::size_t joins = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const auto [lower, higher] =
            std::minmax({rows[i - 1].range, rows[i].range}, [](auto a, auto b) { return a.low < b.low; });
        joins += lower.high + 1 == higher.low ? 1 : 0;
    }
    // Numbers in a column of their own, or under the name of a die, need less proof.
    const auto first = std::ranges::find(filled, rows.front().line, &Line::number);
    const bool underDie = first != filled.begin() && namesOnlyADie(std::prev(first)->cells.front());
    const std::size_t ownLines = first->cells.size() > 1 ? Lines(first, filled.end()).size() : filled.size();
    const bool mayBeWrapped = hasWideRow(rows) || (joins > 1 && joins + 1 == rows.size());
    return underDie || ((2 * joins >= rows.size() || hasWideRow(rows)) &&
                        (mayBeWrapped ? mostLinesInARow : 2) * rows.size() > ownLines);
}

std::optional<Text> questionAboutLayout(std::span<const std::string> lines) {
    return looksNumbered(lines) ? questionAboutNumbered(numberedLinesIn(sampleOf(lines)))
                                : questionAboutList(linesIn(sampleOf(lines)));
}

WrittenTable readTable(std::span<const std::string> lines, bool numbered) {
    // A row may take a few lines, but this many are surely too many rows, so they are not read.
    const bool tooLong = lines.size() > 5 * mostRows;
    WrittenTable table;
    if (!tooLong) {
        table = numbered ? numberedIn(numberedLinesIn(lines)) : listIn(linesIn(lines));
    }
    if (tooLong || table.rows.size() > mostRows) {
        return {.errors = {tooManyRows()}};
    }
    if (table.rows.empty()) {
        return {.errors = {numbered && !table.remarks.empty()
                               ? Text::tr("No line starts with a number. Is it a plain list?")
                               : Text::tr("Paste or type its rows, one on each line.")}};
    }
    return table;
}

std::string lineFor(lang::Bounds range, std::string_view text) {
    const std::string cell = fmt::to_string(fmt::join(splitOutsideBraces(text, {"|"}), "｜"));
    // With the colon, a text may start with anything, even with a dash or a number.
    return rangeText(range) + ": " +
           (unquoted(cell) == cell ? cell : '"' + replaced(cell, "\"", "\"\"") + '"');
}

Text tooManyRows() {
    return Text::tr("A table can have at most 10,000 rows.");
}

} // namespace astragal::readers::tables
