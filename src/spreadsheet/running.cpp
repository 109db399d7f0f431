#include "spreadsheet/running.h"

namespace astragal::spreadsheet {

bool areRunningTotals(std::vector<SheetReading::Group> groups, bool inAnyOrder) {
    if (inAnyOrder || groups.size() > 2) {
        std::ranges::sort(groups, {}, [](const SheetReading::Group& group) { return group.tally.rolls(); });
    }
    const auto falls = [](const SheetReading::Group& before, const SheetReading::Group& after) {
        return before.tally.rolls() >= after.tally.rolls() ||
               std::ranges::any_of(before.tally.counts(), [&after](analysis::Tally::Count count) {
                   return after.tally.within({count.total, count.total}) < count.observed;
               });
    };
    return groups.size() > 1 && std::ranges::adjacent_find(groups, falls) == groups.end();
}

bool isHeadedAsRunning(const TableRegion& region, const ColumnProfile& column) {
    return saysSoFar(region.headings[column.column].written) && !column.accumulates();
}

bool areHeadedAsRunning(const TableRegion& region, const Columns& counts) {
    // One heading may differ, as "At the end" does.
    const std::size_t headed =
        columnsWhere(counts, std::bind_front(isHeadedAsRunning, std::cref(region))).size();
    if (headed > 0 || counts.size() < 2) {
        return headed > 1 && headed + 1 >= counts.size();
    }
    return std::ranges::any_of(region.above, [&](int row) {
        for (int column = 0; column < counts.front().column; ++column) {
            if (region.view.lengthOf(row) > 1 && saysSoFar(region.view.at(row, column).written)) {
                return true;
            }
        }
        return false;
    });
}

bool isTitledAsRunning(const Grid& grid) {
    constexpr int mostTitles = 12;
    for (int row = 0; row < std::min(mostTitles, grid.rows()); ++row) {
        if (grid.lengthOf(row) == 1 && saysSoFar(grid.at(row, 0).written)) {
            return true;
        }
    }
    return false;
}

} // namespace astragal::spreadsheet
