#include "readers/tables/ranged_layout.h"

#include "base/pattern.h"
#include "readers/tables/die.h"

#include <algorithm>

namespace astragal::readers::tables {
namespace {

/// A column of ranges, and the columns that it chooses from.
struct Half {
    Column ranges;
    std::vector<Column> results = {};
};

bool isOneOf(Heading kind, std::initializer_list<Heading> kinds) {
    return std::ranges::count(kinds, kind) > 0;
}

/// Whether the heading lets the numbers below it be a die's, as "Level" or "Year" does not.
bool mayBeRolledFor(const Column& column) {
    using enum Heading;
    return column.kind() == Die
               ? !column.ranges().empty()
               : isOneOf(column.kind(), {Blank, Roll, Serial, Result, Percent}) && column.holdsFigures();
}

bool startsAnotherHalf(const Column& column, const Column& first) {
    if (column.kind() != Heading::Die && column.heading != first.heading && !column.heading.empty()) {
        return false;
    }
    const WrittenRows rows = column.ranges();
    const bool isInOrder =
        std::ranges::adjacent_find(rows, std::greater_equal(), &WrittenRow::low) == rows.end() ||
        std::ranges::adjacent_find(rows, std::less_equal(), &WrittenRow::low) == rows.end();
    return mayBeRolledFor(column) && (!column.heading.empty() || isInOrder);
}

std::vector<Half> halvesOf(const std::vector<Column>& columns, const Column& first) {
    std::vector<Half> halves{{first}};
    for (const Column& column : columns) {
        const bool hasRoom = &column > &first && &column != &columns.back() && !halves.back().results.empty();
        // Chances beside ranges only repeat them, and so does a numbering.
        const bool repeats =
            (isOneOf(column.kind(), {Heading::Weight, Heading::Percent}) && column.holdsFigures() &&
             (hasWideRow(first.ranges()) || column.cells.front().ends_with('%'))) ||
            (&column < &first && isOneOf(column.kind(), {Heading::Serial, Heading::Blank}) &&
             joinUp(column.ranges()));
        if (hasRoom && startsAnotherHalf(column, first)) {
            halves.push_back({column});
        } else if (&column != &first && !repeats) {
            halves.back().results.push_back(column);
        }
    }
    return halves;
}

/// A half that starts again, or that has another die, is another table.
bool goesOnFrom(const Half& before, const Half& half) {
    const auto startOf = [](const Half& one) {
        return numberIn(rangeInCell(one.ranges.cells.front()).value_or(Ranged()).low);
    };
    return before.results.size() == half.results.size() && startOf(before) != startOf(half) &&
           (half.ranges.heading.empty() || half.ranges.heading == before.ranges.heading);
}

/// Books print a long table in halves, side by side.
std::vector<Half> rejoined(std::vector<Half> halves) {
    std::vector<Half> tables;
    for (Half& half : halves) {
        if (tables.empty() || !goesOnFrom(tables.back(), half)) {
            tables.push_back(std::move(half));
            continue;
        }
        std::ranges::move(half.ranges.cells, std::back_inserter(tables.back().ranges.cells));
        for (std::size_t index = 0; index < half.results.size(); ++index) {
            std::ranges::move(half.results[index].cells,
                              std::back_inserter(tables.back().results[index].cells));
        }
    }
    return tables;
}

/// Whether the column says more about the one before it, and so cannot be rolled apart from it.
bool isDetail(const Column& column) {
    static const Pattern amount(R"(^[-+−]?d?[0-9]|^[-–—]$)");
    const auto isAmount = [](const std::string& cell) { return cell.empty() || amount.search(cell); };
    return isOneOf(column.kind(), {Heading::Blank, Heading::Detail, Heading::Price, Heading::Weight}) ||
           std::ranges::all_of(column.cells, isAmount);
}

Draft rangedDraft(const Column& ranges, const Strings& texts, Clues clues) {
    static const Pattern date(
        R"([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]+-[A-Za-z]{3}|[A-Za-z]{3}-[0-9]+|[0-9]+월 ?[0-9]+일)");
    std::vector<Ranged> all;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const std::string& cell = ranges.cells[row];
        if (const std::optional<Ranged> ranged = rangeInCell(cell)) {
            all.push_back({ranged->low, ranged->high, texts[row], static_cast<int>(row + 1)});
        } else if (date.match(cell)) {
            throw Text::tr("A spreadsheet has turned a range into the date “{0}”. Give the two ends of each "
                           "range a column each, headed “min” and “max”.")
                .with(cell);
        } else if (cell.empty() && !texts[row].empty()) {
            throw Text::tr("The row “{0}” has no range.").with(texts[row]);
        } else if (!cell.empty() && (cell != texts[row] || (cell != "—" && cell != "-"))) {
            throw Text::tr("“{0}” is no range, such as 7, 8–12 or 13+.").with(cell);
        }
    }
    clues.column = ranges.heading;
    return withRanges(rowsOf(all), clues);
}

std::string rangeOfEnds(const std::string& low, const std::string& high) {
    const auto [start, end] = std::pair(rangeInCell(low), rangeInCell(high));
    return high.empty() ? low : start && end ? start->low + "–" + end->high : low + "–" + high;
}

/// The column of ranges, if there is one.
const Column* rangesAmong(const std::vector<Column>& columns, const Clues& clues) {
    const Column& first = columns.front();
    const bool isTitledWithDie = first.holdsFigures() && !diceNamedIn(clues.title).empty();
    if (const auto rolled = std::ranges::find_if(columns, isRolledFor);
        rolled != columns.end() && (!mayBeRolledFor(first) || rolled->kind() != first.kind())) {
        return &*rolled;
    }
    return mayBeRolledFor(first) || isTitledWithDie ? &first : nullptr;
}

} // namespace

void joinEnds(std::vector<Column>& columns) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto low = columns.begin() + static_cast<std::ptrdiff_t>(index);
        const bool areHeaded = low->kind() == Heading::Low;
        const auto high = areHeaded ? std::ranges::find(columns, Heading::High, &Column::kind) : low + 1;
        if (high == columns.end() || !(areHeaded || high->heading.empty()) || !low->holdsFigures() ||
            !high->holdsFigures()) {
            continue;
        }
        const Strings dice = diceNamedIn(low->heading);
        Column both{!areHeaded ? low->heading : dice.empty() ? "Range" : dice.front(), {}};
        std::ranges::transform(low->cells, high->cells, std::back_inserter(both.cells), rangeOfEnds);
        if (const WrittenRows rows = both.ranges(); areHeaded || (joinUp(rows) && hasWideRow(rows))) {
            *low = std::move(both);
            columns.erase(high);
        }
    }
}

bool isRolledFor(const Column& column) {
    return mayBeRolledFor(column) &&
           (isOneOf(column.kind(), {Heading::Die, Heading::Roll}) || hasWideRow(column.ranges()));
}

Strings textsOf(std::span<const Column> columns) {
    Strings texts(columns.front().cells.size());
    for (const Column& column : columns) {
        for (std::size_t row = 0; row < texts.size(); ++row) {
            texts[row] += (texts[row].empty() || column.cells[row].empty() ? "" : " · ") + column.cells[row];
        }
    }
    return texts;
}

std::vector<Candidate> rangedCandidatesIn(const std::vector<Column>& columns, const Clues& clues) {
    const Column* ranges = rangesAmong(columns, clues);
    if (!ranges) {
        throw columns.front().holdsFigures()
            ? Text::tr("Its numbers are headed “{0}”, so it seems to be no random table. To roll on it, head "
                       "them with a die, such as d20.")
                  .with(columns.front().heading)
            : Text::tr("No column is headed with a die or as “Weight”, and none holds ranges, so it seems to "
                       "be no random table.");
    }
    std::vector<Candidate> candidates;
    for (const auto& [numbers, results] : rejoined(halvesOf(columns, *ranges))) {
        Strings headings{numbers.heading};
        std::ranges::transform(results, std::back_inserter(headings), &Column::heading);
        if (numbersColumns(headings)) {
            throw Text::tr(
                "Its columns are numbered too, so it takes two rolls. Make a table of each column.");
        }
        Clues nearby = clues;
        nearby.prose += '\n' + joined(headings, "\n");
        if (results.empty()) {
            throw Text::tr("It has numbers, but no column of results.");
        }
        for (auto first = results.begin(); first != results.end();) {
            // A result takes the details after it, and those before it that have no result of their own.
            const auto result = std::find_if_not(first, results.end(), isDetail);
            const auto end =
                result == results.end() ? result : std::find_if_not(result + 1, results.end(), isDetail);
            Column own = numbers;
            const Strings texts = textsOf({first, end});
            // Of columns side by side, one may be the shorter. Its blanks are then a gap, and no rows.
            for (std::size_t row = 0; row < texts.size() && end - first < std::ssize(results); ++row) {
                own.cells[row] = texts[row].empty() ? "" : own.cells[row];
            }
            candidates.push_back({(result == end ? first : result)->heading,
                                  [own, texts, nearby] { return rangedDraft(own, texts, nearby); }});
            first = end;
        }
    }
    return candidates;
}

} // namespace astragal::readers::tables
