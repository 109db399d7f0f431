#include "spreadsheet/layouts.h"

#include "spreadsheet/cell.h"
#include "spreadsheet/running.h"

#include <cmath>
#include <set>

namespace astragal::spreadsheet {
namespace {

class CountLayouts {
public:
    CountLayouts(const TableRegion& region, const Columns& columns, const ColumnProfile& values,
                 const RolledDice& dice, Layout base)
        : region_(region), dice_(dice), values_(values), layout_(std::move(base)),
          counts_(
              columnsWhere(columns, [&](const ColumnProfile& each) { return each.column != values.column; })),
          comesFirst_(values.column == columns.front().column) {}

    std::vector<Layout> list(bool couldBeRolls) && {
        const bool distinct = valuesAreDistinct();
        const bool grouped = !distinct && findGroups();
        const bool headed = anyMeans(counts_, Meaning::Count);
        layout_.listsEveryTotal =
            values_.range == dice_.odds.range() &&
            (grouped || (distinct && values_.size >= std::ssize(dice_.odds.outcomes())));
        layout_.namesItsValues = distinct && areNamed();
        if (!headed && !grouped && !layout_.namesItsValues && !(distinct && isList(couldBeRolls))) {
            return {};
        }
        running_ = areHeadedAsRunning(region_, counts_);
        dropDerived();
        if (counts_.empty()) {
            return {};
        }
        layout_.unlikely = (!distinct && !grouped) ||
                           headingsDisagree(couldBeRolls || !layout_.listsEveryTotal || counts_.size() > 1) ||
                           (couldBeRolls && !headed && values_.possible < values_.size);
        const Columns suspect = columnsWhere(columnsWhere(counts_, suspectColumns()),
                                             [this](const ColumnProfile& each) { return !runs(each); });
        if (!suspect.empty()) {
            layout_.ambiguity = Text::tr("The numbers of {0} could be counts, or be worked out from counts.")
                                    .with(region_.nameOf(suspect.front().column));
        }
        return layout_.with({values_}, Role::Value).with(counts_, Role::Count).alternatives(counts_, suspect);
    }

private:
    static constexpr int beyondChance = 4; ///< This many rows hardly ever agree by chance.

    Total at(int row, const ColumnProfile& column) const { return region_.view.at(row, column.column).value; }

    bool valuesAreDistinct() const {
        std::set<std::pair<std::ptrdiff_t, Total>> seen;
        return values_.ordered() || region_.allRows([&](int row) {
            return seen.emplace(region_.tableOf(row), at(row, values_)).second;
        });
    }

    /// Whether the values start afresh for each group, which a word or a number names.
    bool findGroups() {
        const int restarts = std::min(values_.ups, values_.downs);
        if (3 * (restarts + 1) > values_.size || values_.ups + values_.downs < values_.steps) {
            return false;
        }
        const auto group = std::ranges::find(counts_, restarts,
                                             [](const ColumnProfile& each) { return each.ups + each.downs; });
        if (std::ranges::count(layout_.roles, Role::Group) == 0 && group != counts_.end()) {
            layout_.roles[group->column] = Role::Group;
            counts_.erase(group);
        }
        return std::ranges::count(layout_.roles, Role::Group) > 0;
    }

    /// Whether the values are words, such as the throws of Yut, beside plain numbers.
    bool areNamed() const {
        const auto isName = [this](int row, const ColumnProfile& column) {
            return isNamedResult(region_.view.at(row, column.column), dice_.odds.range());
        };
        return values_.size > 2 && !counts_.empty() && region_.allRows([&](int row) {
            return isName(row, values_) && !isName(row, counts_.front());
        });
    }

    /// Whether it is one of the running tallies, whatever else its numbers may look like.
    bool runs(const ColumnProfile& column) const {
        return running_ && !column.hasFractions &&
               (!isSummary(column.meaning) || isHeadedAsRunning(region_, column));
    }

    /// Whether the values look like a list, in a way that rolls hardly would.
    bool isList(bool couldBeRolls) const {
        if (layout_.listsEveryTotal) {
            return !couldBeRolls || comesFirst_ || values_.ordered() || values_.size > 2 * beyondChance ||
                   values_.meaning == Meaning::Result;
        }
        const bool leads =
            comesFirst_ && ((values_.consecutive() && values_.range.low == dice_.odds.range().low) ||
                            values_.meaning == Meaning::Result);
        // Among many columns of rolls, some short one is bound to rise.
        const bool isOnlyReading = !couldBeRolls && counts_.size() == 1;
        return values_.ordered() && (values_.size > 2 || !region_.view.across) &&
               (isOnlyReading || leads || values_.size > (comesFirst_ ? beyondChance + 1 : 2 * beyondChance));
    }

    bool headingsDisagree(bool mayBeNumbering) const {
        // The values' own words come first, as in "1회". Sideways, the corner may head the names below it.
        const Meaning own = region_.view.at(region_.rows.front(), values_.column).meaning;
        const Meaning meaning =
            own != Meaning::Unknown || (region_.view.across && comesFirst_) ? own : values_.meaning;
        const bool numbersRows = mayBeNumbering && (meaning == Meaning::Label || own == Meaning::Roll);
        return meaning == Meaning::Count || meaning == Meaning::Derived ||
               (numbersRows && !anyMeans(counts_, Meaning::Count)) ||
               std::ranges::count(counts_, Meaning::Result, &ColumnProfile::meaning) == std::ssize(counts_);
    }

    /// Whether each whole number of `column` is `figure` of its row, but for rounding.
    template <class Figure>
    bool matchesRounded(const ColumnProfile& column, Figure figure) const {
        return region_.allRows([&](int row) {
            const double gap = figure(row) - static_cast<double>(at(row, column));
            return std::abs(gap) < 1 || region_.view.at(row, column.column).kind == Cell::Kind::NonInteger;
        });
    }

    /// Whether `column` holds the percentages of `source`, its running sum, or its products with the values.
    bool isDerivedFrom(const ColumnProfile& column, const ColumnProfile& source) const {
        const auto count = [&](int row) { return static_cast<double>(at(row, source)); };
        const auto running = [&](double scale) {
            return [&, scale, sum = 0.0](int row) mutable { return scale * (sum += count(row)); };
        };
        return source.sum > 0 && !source.hasFractions &&
               (matchesRounded(column, [&](int row) { return 100 * count(row) / source.sum; }) ||
                matchesRounded(column, running(1)) || matchesRounded(column, running(100 / source.sum)) ||
                matchesRounded(column,
                               [&](int row) { return count(row) * static_cast<double>(at(row, values_)); }));
    }

    bool isJustAsExpected(const ColumnProfile& column) const {
        const auto chance = [this](int row) {
            return dice_.odds.chance({at(row, values_), at(row, values_)}).toDouble();
        };
        double listed = 0;
        region_.eachOf(region_.rows, [&](int row) { listed += chance(row); });
        return listed > 0 &&
               matchesRounded(column, [&](int row) { return column.sum * chance(row) / listed; });
    }

    /// Whether `column` is derived from a nearby one that satisfies `holds`. Trying all would be quadratic.
    template <class Predicate>
    bool isDerivedFromNeighbour(const ColumnProfile& column, const Predicate& holds) const {
        constexpr std::ptrdiff_t reach = 16;
        const auto place = std::ranges::lower_bound(counts_, column.column, {}, &ColumnProfile::column);
        return std::any_of(place - std::min(reach, place - counts_.begin()),
                           place + std::min(reach, counts_.end() - place), [&](const ColumnProfile& source) {
                               return source.column != column.column && isDerivedFrom(column, source) &&
                                      holds(source);
                           });
    }

    void dropDerived() {
        counts_ = columnsWhere(counts_, [this](const ColumnProfile& column) {
            const bool isHeadedSo = isSummary(column.meaning);
            // With about a hundred rolls, the counts and their percentages follow from each other.
            const auto proves = [&](const ColumnProfile& source) {
                return isDerivedFrom(source, column) ? isHeadedSo && !isSummary(source.meaning)
                                                     : isHeadedSo || column.size >= beyondChance;
            };
            const bool numbersRows = column.consecutive() && column.size >= beyondChance &&
                                     counts_.size() > 1 &&
                                     (column.meaning == Meaning::Label || column.range == values_.range);
            const bool cannotCount =
                isHeadedSo &&
                (column.hasFractions || column.range.low < 0 ||
                 (column.meaning == Meaning::Derived && counts_.size() > 1 && isJustAsExpected(column)));
            const bool repeatsValues = layout_.namesItsValues && region_.allRows([&](int row) {
                return at(row, column) == at(row, values_);
            });
            return !numbersRows && !repeatsValues &&
                   (runs(column) || (!cannotCount && !isDerivedFromNeighbour(column, proves)));
        });
        compareAcross(region_, counts_);
        std::erase_if(counts_, [](const ColumnProfile& column) {
            return column.isSum && (column.meaning == Meaning::Sum || column.size >= beyondChance);
        });
    }

    std::function<bool(const ColumnProfile&)> suspectColumns() const {
        const auto isNearHundred = [](const ColumnProfile& column) {
            return 2 * std::abs(column.sum - 100) <= column.size;
        };
        const bool headed = anyMeans(counts_, Meaning::Count);
        const bool hundredsAreFew = 2 * columnsWhere(counts_, isNearHundred).size() <= counts_.size();
        const double largest = std::ranges::max(counts_, {}, &ColumnProfile::sum).sum;
        return [=, this](const ColumnProfile& column) {
            const bool isLong = column.size >= beyondChance;
            const bool rises = isLong && column.accumulates();
            if (counts_.size() == 1) {
                return column.meaning == Meaning::Derived || (rises && !headed);
            }
            const bool isSparse =
                column.size < values_.size && (column.size == 1 || 3 * column.sum < largest);
            return (headed ? column.meaning != Meaning::Count : isNearHundred(column) && hundredsAreFew) ||
                   isSummary(column.meaning) || column.isSum || isSparse ||
                   (isLong && (column.consecutive() || isJustAsExpected(column))) ||
                   isDerivedFromNeighbour(column, [](const ColumnProfile& /*source*/) { return true; });
        };
    }

    const TableRegion& region_;
    const RolledDice& dice_;
    const ColumnProfile& values_;
    Layout layout_;
    Columns counts_;
    bool comesFirst_;
    bool running_ = false;
};

} // namespace

std::vector<Layout> layoutsOfCounts(const TableRegion& region, const Columns& columns, const RolledDice& dice,
                                    const Layout& base, bool couldBeRolls) {
    constexpr int mostTried = 4;
    const bool headed = anyMeans(columns, Meaning::Count);
    std::vector<Layout> layouts;
    for (int tried = 0; const ColumnProfile& column : columns) {
        const bool isHeadedSo = column.meaning == Meaning::Result || column.meaning == Meaning::Sum;
        const bool standsOut =
            &column == &columns.front() || &column == &columns.back() || isHeadedSo ||
            (column.size > 3 && (column.ordered() || 4 * column.upsByOne > 3 * column.steps));
        const bool mayBeValues =
            (column.mostlyPossible() && (column.size > 1 || isHeadedSo)) || (isHeadedSo && headed);
        if (standsOut && mayBeValues && 2.0 * column.size >= std::ssize(region.rows) && tried++ < mostTried) {
            // A row of totals has no value, and would spoil the sums.
            TableRegion listed = region;
            std::erase_if(listed.rows, [&](int row) { return !region.view.at(row, column.column).whole(); });
            const Columns own = listed.rows == region.rows ? columns : profilesOf(listed, dice.odds.range());
            std::ranges::move(CountLayouts(listed, own, column, dice, base).list(couldBeRolls),
                              std::back_inserter(layouts));
        }
    }
    return layouts;
}

} // namespace astragal::spreadsheet
