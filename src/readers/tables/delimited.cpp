#include "base/pattern.h"
#include "readers/tables/layout.h"
#include "readers/tables/markup.h"
#include "readers/tables/tables.h"
#include "readers/tables/written_table.h"
#include "spreadsheet/separator.h"

#include <algorithm>

namespace astragal::readers::tables {
namespace {

std::ptrdiff_t filledCellsOf(const Strings& row) {
    return std::ssize(row) - std::ranges::count(row, "");
}

/// The separator that most often parts a range or a weight from another cell, if one does so on many lines.
std::optional<char> separatorIn(std::string_view text) {
    static const Pattern restOfThousands(R"(^[0-9]{3} \p{L})");
    std::optional<char> best;
    std::ptrdiff_t bestScore = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        const std::vector<Strings> rows = spreadsheet::firstRowsOf(text, separator);
        const std::ptrdiff_t score = std::ranges::count_if(rows, [separator](const Strings& row) {
            return filledCellsOf(row) > 1 && std::ranges::any_of(row, isFigure) &&
                   (separator != ',' || !restOfThousands.search(row[1]));
        });
        // The earlier separators are the surer signs.
        if (score > std::max<std::ptrdiff_t>(1, 2 * bestScore) && 3 * score > std::ssize(rows)) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

std::vector<Strings> cellsOf(std::string_view text, char separator) {
    std::size_t cells = 0;
    std::vector<Strings> rows(1);
    const auto takeCell = [&](std::string_view cell) {
        if (++cells <= mostCells) {
            rows.back().push_back(simplified(withoutEnrichers(cell)));
        }
    };
    const auto endRow = [&] {
        while (!rows.back().empty() && rows.back().back().empty()) {
            rows.back().pop_back();
        }
        // A run of blank rows says no more than one does.
        if (!rows.back().empty() || (rows.size() > 1 && !rows[rows.size() - 2].empty())) {
            rows.emplace_back();
        }
    };
    spreadsheet::Progress unwatched;
    spreadsheet::splitCells(text, separator, {takeCell, endRow}, unwatched);
    if (cells > mostCells) {
        throw tooManyCells();
    }
    return rows;
}

/// Cuts a sheet into the tables that stand one below another. A cell that stands alone above one is its
/// title. One that stands apart below it goes to `notes`.
std::vector<Grid> gridsOf(std::vector<Strings> rows, Strings& notes) {
    const bool isWide =
        std::ranges::count_if(rows, [](const Strings& row) { return filledCellsOf(row) > 1; }) > 1;
    std::vector<Grid> grids;
    Strings loose;
    bool afterBlank = true;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (row->empty()) {
            afterBlank = true;
            continue;
        }
        const bool isHeading = isWide && row + 1 != rows.end() && headsFigures(*row, row[1]);
        if (isWide && afterBlank && filledCellsOf(*row) == 1 && !isFigure(row->back()) && row->size() <= 2 &&
            (!isHeading || row->size() == 1)) {
            loose.push_back(row->back());
            continue;
        }
        if (grids.empty() || (afterBlank && (isHeading ? *row != grids.back().rows.front() || !loose.empty()
                                                       : !loose.empty()))) {
            grids.push_back(
                {.clues = {.title = loose.empty() ? "" : loose.front(), .prose = joined(loose, "\n")}});
            loose.clear();
        }
        grids.back().rows.push_back(std::move(*row));
        afterBlank = false;
    }
    notes = std::move(loose);
    return grids;
}

void addSheet(Findings& findings, std::vector<Strings> rows, const std::string& name) {
    constexpr std::size_t widest = 101; // Wider grids are refused, so they need not be filled out.
    Strings notes;
    std::vector<Grid> grids = gridsOf(std::move(rows), notes);
    for (Grid& grid : grids) {
        const std::size_t width = std::ranges::max(grid.rows, {}, &Strings::size).size();
        for (Strings& row : std::span(grid.rows).first(std::min(grid.rows.size(), 2 * mostRows))) {
            row.resize(std::min(width, widest));
        }
        const std::string title = grid.clues.title;
        const std::vector<Candidate> candidates = candidatesIn(std::move(grid));
        const std::string& own = title.empty() ? candidates.front().label : title;
        addAll(findings, (grids.size() > 1 && !own.empty()) || (name.empty() && !title.empty()) ? own : name,
               candidates);
    }
    for (std::string& note : notes) {
        findings.leaveOut(std::move(note), Text::tr("It stands apart below the table, so it is no row."));
    }
}

} // namespace

MaybeContents readDelimited(const Source& source) {
    static const Pattern declaration(R"(\A"?sep=."?\n)"); // Excel's.
    const std::string text = declaration.replace(source.text, "");
    const std::optional<char> separator = separatorIn(text);
    if (!separator) {
        return std::nullopt;
    }
    Findings findings;
    addSheet(findings, cellsOf(text, *separator), std::string(source.name));
    return std::move(findings).contents(Text::tr("A spreadsheet"));
}

} // namespace astragal::readers::tables
