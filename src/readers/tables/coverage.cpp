#include "readers/tables/coverage.h"

#include <algorithm>

namespace astragal::readers::tables {

std::vector<Misfit> misfitsOf(WrittenRows rows, const odds::Distribution& totals) {
    using enum Misfit::Kind;
    std::ranges::sort(rows, {}, [](const WrittenRow& row) { return std::pair(row.low(), row.line); });
    std::vector<Misfit> misfits;
    lang::Total covered = -openEnd - 1;
    int coveringLine = 0;
    const auto requireNoGapBelow = [&](lang::Total next) {
        const lang::Bounds gap{std::max(covered + 1, totals.range().low),
                               std::min(next - 1, totals.range().high)};
        if (gap.low <= gap.high && totals.chance(gap).numerator > 0) {
            misfits.push_back({Gap, gap});
        }
    };
    for (const auto& [range, text, line] : rows) {
        if (range.low > range.high) {
            misfits.push_back({Backwards, range, line});
        } else if (range.low <= covered) {
            misfits.push_back({Overlap, {range.low, std::min(range.high, covered)}, line, coveringLine});
        } else if (coveringLine > 0 && range.low > std::max(covered, totals.range().high) + 1) {
            misfits.push_back({Stray, range, line});
        }
        requireNoGapBelow(range.low);
        if (range.high > covered) {
            covered = range.high;
            coveringLine = line;
        }
    }
    requireNoGapBelow(totals.range().high + 1);
    return misfits;
}

bool spans(lang::Bounds totals, const WrittenRows& rows) {
    const auto isWithin = [totals](const WrittenRow& row) {
        return (row.range.low == -openEnd || totals.contains(row.range.low)) &&
               (row.range.high == openEnd || totals.contains(row.range.high));
    };
    const auto haveRowFor = [&rows](lang::Total total) {
        return std::ranges::any_of(rows,
                                   [total](const WrittenRow& row) { return row.range.contains(total); });
    };
    return std::ranges::all_of(rows, isWithin) && haveRowFor(totals.low) && haveRowFor(totals.high);
}

} // namespace astragal::readers::tables
