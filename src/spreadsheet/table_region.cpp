#include "spreadsheet/table_region.h"

#include "spreadsheet/headings.h"

namespace astragal::spreadsheet {
namespace {

using Kind = Cell::Kind;

/// A row outside the view has no cells.
template <class Predicate>
bool anyCell(GridView view, int row, const Predicate& holds) {
    const int length = row >= 0 && row < view.rows() ? view.lengthOf(row) : 0;
    for (int column = 0; column < length; ++column) {
        if (holds(view.at(row, column), column)) {
            return true;
        }
    }
    return false;
}

/// The first cell of the row for which `holds` is true, or a blank.
template <class Predicate>
Cell firstCell(GridView view, int row, const Predicate& holds) {
    Cell found;
    const auto test = [&](const Cell& cell, int /*column*/) { return holds(found = cell); };
    return anyCell(view, row, test) ? found : Cell();
}

class RegionFinder {
public:
    RegionFinder(GridView view, lang::Bounds possible, Progress& progress)
        : view_(view), possible_(possible), region_{view, progress} {}

    TableRegion find() && {
        scoreColumns();
        const int first = firstRow();
        eachLine([&](int row) {
            if (row < first) {
                region_.above.push_back(row);
            } else if (startsTable(row)) {
                region_.within.push_back(row);
            } else if (!isComment(row)) {
                (isDataRow(row) ? region_.rows : region_.strays).push_back(row);
            }
        });
        readHeadings();
        return std::move(region_);
    }

private:
    /// Visits the rows that are not blank.
    template <class Visit>
    void eachLine(const Visit& visit) {
        region_.progress.startStage(0.15);
        for (int row = 0; row < view_.rows(); ++row) {
            region_.progress.reach(row, view_.rows());
            if (!startOf(row).blank()) {
                visit(row);
            }
        }
    }

    Cell startOf(int row) const { return firstCell(view_, row, std::not_fn(&Cell::blank)); }
    bool has(int row, Kind kind) const {
        return anyCell(view_, row, [kind](const Cell& cell, int /*column*/) { return cell.kind == kind; });
    }

    bool hasAmongNumbers(int row, Kind kind) const {
        return anyCell(view_, row, [&](const Cell& cell, int column) {
            return region_.holdsNumbers[column] && cell.kind == kind;
        });
    }

    /// A remark may start with # too, but it has numbers beside it and none below it.
    bool isComment(int row) const {
        return opensAComment(view_.at(row, 0)) &&
               (region_.holdsNumbers[0] || !hasAmongNumbers(row, Kind::Number));
    }

    void scoreColumns() {
        std::vector<int> votes(view_.columns());
        region_.holdsNumbers.resize(view_.columns());
        eachLine([&](int row) {
            if (!firstCell(view_, row, std::mem_fn(&Cell::whole)).whole() ||
                opensAComment(view_.at(row, 0))) {
                return;
            }
            // A row that starts with a number is surely no title.
            const int weight = startOf(row).whole() ? 3 : 1;
            for (int column = 0; column < view_.lengthOf(row); ++column) {
                const Cell cell = view_.at(row, column);
                if (!cell.blank() && cell.kind != Kind::Missing) {
                    votes[column] += cell.whole() ? weight : -weight;
                }
                region_.holdsNumbers[column] =
                    votes[column] > 0 ||
                    (votes[column] == 0 && (cell.whole() || region_.holdsNumbers[column]));
            }
        });
    }

    /// A row that starts with a number is data even with a word among its numbers, which is reported later.
    bool isDataRow(int row) const {
        const auto fillsNumberColumn = [this](const Cell& cell, int column) {
            return region_.holdsNumbers[column] && !cell.blank();
        };
        return anyCell(view_, row, fillsNumberColumn) &&
               (startOf(row).kind != Kind::Word || !hasAmongNumbers(row, Kind::Word));
    }

    /// Whether the row is a header of numbers: "1회, 2회" over plain numbers, "1, 2, 3" beside an empty
    /// corner, or a run too long for chance.
    bool numbersTheColumns(int row) const {
        constexpr std::size_t longRun = 5;
        int next = row + 1;
        while (next < view_.rows() && !isDataRow(next)) {
            ++next;
        }
        const Cell first = firstCell(view_, row, std::mem_fn(&Cell::whole));
        const std::vector<Total> series = region_.seriesIn(row);
        if (!has(row, Kind::Number)) {
            // Alone above a table, or beside "Count", the word Yut names the game and not the throw.
            const bool isTitle = view_.lengthOf(row) == 1 && has(next, Kind::Number);
            if (first.meaning == Meaning::Result &&
                (isTitle || region_.labelOf(row).meaning == Meaning::Count)) {
                return true;
            }
            return has(next, Kind::Number) && !has(next, Kind::Decorated) &&
                   (series.size() > 1 || first.meaning != Meaning::Unknown);
        }
        if (series.size() < 2 || next == view_.rows()) {
            return false;
        }
        const bool cornered = view_.at(row, 0).blank() && !view_.at(next, 0).blank() && first.value <= 1;
        return cornered || (series.size() >= longRun && (std::ranges::is_sorted(series) ||
                                                         !possible_.contains(std::ranges::max(series))));
    }

    int firstRow() const {
        constexpr int mostTitles = 12;
        int first = 0;
        for (; first < view_.rows() && !isDataRow(first); ++first) {
            region_.progress.check();
        }
        // In a table whose rows have labels, a title such as "Labby, 2009" looks like one of them.
        for (int row = first; row < std::min(first + mostTitles, view_.rows() - 1) && !startOf(row).whole();
             ++row) {
            const bool isHeader = hasAmongNumbers(row, Kind::Word) && !has(row, Kind::Number);
            if (isHeader && isDataRow(row + 1) && 2 * (row - first) < view_.rows() - row) {
                return row + 1;
            }
        }
        const bool headed = first > 0 && view_.lengthOf(first - 1) > 1 &&
                            hasAmongNumbers(first - 1, Kind::Word) && startOf(first).whole();
        return first < view_.rows() && !headed && numbersTheColumns(first) ? first + 1 : first;
    }

    bool repeatsHeader(int row) const {
        const int header = region_.above.back();
        return row < view_.rows() && view_.lengthOf(row) == view_.lengthOf(header) &&
               !startOf(row).written.empty() && startOf(row).written == startOf(header).written &&
               region_.textOf(row) == region_.textOf(header);
    }

    /// Whether the row repeats the header, or is a title above a repeated header or below a blank line.
    bool startsTable(int row) const {
        if (region_.above.empty() || repeatsHeader(row)) {
            return !region_.above.empty();
        }
        return view_.lengthOf(row) == 1 && startOf(row).kind == Kind::Word &&
               (repeatsHeader(row + 1) || (startOf(row - 1).blank() && isDataRow(row + 1)));
    }

    void readHeadings() {
        region_.headings.resize(view_.columns());
        if (region_.above.empty()) {
            return;
        }
        // Sideways, names may be followed by remarks, which fewer rows have.
        const auto wordsIn = [this](int row) {
            int words = 0;
            for (int column = 0; column < view_.lengthOf(row); ++column) {
                words += view_.at(row, column).kind == Kind::Word ? 1 : 0;
            }
            return words;
        };
        const int header = view_.across ? std::ranges::max(region_.above, {}, wordsIn) : region_.above.back();
        int unheaded = 0;
        for (int column = 0; column < view_.columns(); ++column) {
            // Under a merged cell, the last row of a header may be blank.
            const bool isMerged =
                view_.at(header, column).blank() && header > 0 && view_.lengthOf(header - 1) > 1;
            region_.headings[column] = view_.at(isMerged ? header - 1 : header, column);
            unheaded += region_.holdsNumbers[column] && region_.headings[column].blank() ? 1 : 0;
        }
        if (view_.lengthOf(header) == 1 && unheaded > 0) { // It is only a title.
            std::ranges::fill(region_.headings, Cell());
        }
    }

    GridView view_;
    lang::Bounds possible_;
    TableRegion region_;
};

} // namespace

Cell TableRegion::labelOf(int row) const {
    return firstCell(view, row, [](const Cell& cell) { return cell.kind == Kind::Word; });
}

Text TableRegion::nameOf(int column) const {
    if (headings[column].kind == Kind::Word || headings[column].kind == Kind::Decorated) {
        return "“" + headings[column].text() + "”";
    }
    return (view.across ? Text::tr("line {0}") : Text::tr("column {0}")).with(column + 1);
}

std::vector<Total> TableRegion::seriesIn(int row) const {
    std::vector<Total> numbers;
    for (int column = 0; column < view.lengthOf(row); ++column) {
        if (const Cell cell = view.at(row, column); cell.whole()) {
            numbers.push_back(cell.value);
        }
    }
    std::vector<Total> sorted = numbers;
    std::ranges::sort(sorted);
    const auto skips = [](Total number, Total next) { return next != number + 1; };
    return std::ranges::adjacent_find(sorted, skips) == sorted.end() ? numbers : std::vector<Total>();
}

std::string TableRegion::textOf(int row) const {
    constexpr int mostCells = 12;
    constexpr std::size_t longestCell = 200;
    std::string text;
    for (int column = 0; column < std::min(mostCells, view.lengthOf(row)); ++column) {
        if (const Cell cell = view.at(row, column); !cell.blank()) {
            text += (text.empty() ? "" : " ") + (cell.written.size() > longestCell ? "…" : cell.text());
        }
    }
    return text;
}

TableRegion findRegion(GridView view, lang::Bounds possible, Progress& progress) {
    return RegionFinder(view, possible, progress).find();
}

} // namespace astragal::spreadsheet
