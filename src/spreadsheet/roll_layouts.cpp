#include "spreadsheet/layouts.h"

#include <cassert>
#include <cmath>
#include <ranges>
#include <set>

namespace astragal::spreadsheet {
namespace {

class RollLayouts {
public:
    RollLayouts(const TableRegion& region, const Columns& columns, const RolledDice& dice)
        : region_(region), dice_(dice), columns_(columns), rolls_(columns) {}

    std::vector<Layout> list(Layout layout) && {
        dropIf([this](const ColumnProfile& column) {
            return isNumbering(column) || (isSummary(column.meaning) && column.hasFractions);
        });
        setOwnersAside(layout);
        const bool saysCounts = anyMeans(rolls_, Meaning::Count) ||
                                (anyMeans(columns_, Meaning::Result) && !anyMeans(rolls_, Meaning::Result));
        compareAcross(region_, rolls_);
        const bool summed = std::ranges::any_of(rolls_, &ColumnProfile::isSum);
        dropThoseUnlikeRolls();
        layout.unlikely = saysCounts || (!summed && bunchLikeCounts());
        std::vector<Layout> layouts;
        if (rolls_.size() > 1 && std::ranges::equal(rolls_, dice_.each, fits)) {
            layouts.push_back(layout.with(rolls_, Role::Die));
            if (summed || std::ranges::all_of(rolls_, std::bind_front(&RollLayouts::isNarrow, this)) ||
                !arePossible()) {
                return layouts;
            }
        }
        layout.unlikely |= !arePossible();
        const Columns suspect = suspectColumns();
        if (!suspect.empty()) {
            layout.ambiguity =
                (rolls_.size() == 1
                     ? Text::tr("The numbers of {0} look like a numbering or a summary, not like rolls.")
                     : Text::tr(
                           "The numbers of {0} could be rolls, or something else, such as whose die it was."))
                    .with(region_.nameOf(suspect.front().column));
        }
        std::ranges::move(layout.with(rolls_, Role::Roll).alternatives(rolls_, suspect),
                          std::back_inserter(layouts));
        return layouts;
    }

private:
    /// How a column is headed, with the surest sign of rolls first. Columns of rolls are all headed alike.
    enum class Heading { Numbered, Result, Roll, Name, None, Other };

    Heading headingOf(const ColumnProfile& column) const {
        const std::string text = region_.headings[column.column].text();
        if (column.meaning == Meaning::Dice || column.meaning == Meaning::Count ||
            isSummary(column.meaning)) {
            return Heading::Other;
        }
        if (region_.headings[column.column].whole() ||
            text.find_first_of("0123456789") != std::string::npos) {
            return Heading::Numbered;
        }
        if (text.empty() || text.find("\uFFFD") != std::string::npos) {
            return Heading::None;
        }
        if (column.meaning == Meaning::Result || column.meaning == Meaning::Roll) {
            return column.meaning == Meaning::Result ? Heading::Result : Heading::Roll;
        }
        return column.meaning == Meaning::Unknown ? Heading::Name : Heading::Other;
    }

    Heading headingOfRolls() const {
        assert(!rolls_.empty());
        return headingOf(std::ranges::min(rolls_, {}, std::bind_front(&RollLayouts::headingOf, this)));
    }

    /// Rules out the columns that satisfy `holds`, unless that would leave none.
    template <class Predicate>
    void dropIf(const Predicate& holds) {
        if (Columns rest = columnsWhere(rolls_, std::not_fn(holds)); !rest.empty()) {
            rolls_ = std::move(rest);
        }
    }

    static bool fits(const ColumnProfile& column, const RolledDice::Die& die) {
        return die.range.contains(column.range.low) && die.range.contains(column.range.high);
    }

    bool mayBeRolled(const ColumnProfile& column) const {
        return column.mostlyPossible() || std::ranges::any_of(dice_.each, std::bind_front(fits, column));
    }

    /// Whether the dice can give the numbers, allowing for a row of totals and for one typo in ten. An
    /// impossible 0 is more likely a count than a typo.
    bool arePossible() const {
        const bool isLabelled = region_.rows.size() > 3 && !region_.labelOf(region_.rows.back()).blank();
        double margin = 0;
        for (const ColumnProfile& column : rolls_) {
            if (column.range.low == 0 && !dice_.odds.range().contains(0)) {
                return false;
            }
            const bool hasTotal = isLabelled && column.range.high >= 0.4 * column.sum;
            margin += column.possible + (hasTotal ? 1 : 0) - 0.9 * column.size;
        }
        return margin >= 0;
    }

    /// Whether the numbers are sorted, or go round in a cycle.
    bool isPatterned(const ColumnProfile& column) const {
        const bool isLong = column.size >= 10 && dice_.odds.range().high - dice_.odds.range().low > 2;
        return (column.consecutive() && column.size >= 5) ||
               (isLong && (3 * column.upsByOne > 2 * column.steps || column.ups == 0 || column.downs == 0));
    }

    /// Whether the dice would hardly keep to its range for so long.
    bool isNarrow(const ColumnProfile& column) const {
        const double least = 1e-3 / static_cast<double>(rolls_.size());
        return column.size > 2 && std::pow(dice_.odds.chance(column.range).toDouble(), column.size) < least;
    }

    bool isUnusual(const ColumnProfile& column) const {
        return isPatterned(column) || isNarrow(column) || !mayBeRolled(column);
    }

    bool isNumbering(const ColumnProfile& column) const {
        const bool isHeadedSo = headingOf(column) != Heading::Numbered &&
                                (column.meaning == Meaning::Label ||
                                 (column.column == columns_.front().column && column.size >= 5));
        return (column.consecutive() && (column.size > 6 || (column.range.low <= 1 && isHeadedSo))) ||
               (column.meaning == Meaning::Roll && column.ordered() && column.downs == 0 &&
                !mayBeRolled(column));
    }

    std::string_view wordsOver(const ColumnProfile& column) const {
        return region_.headings[column.column].written;
    }

    /// Whether `column` says whose the other columns are, even if its numbers look like faces.
    bool isOwner(const ColumnProfile& column) const {
        // In "roll, die" the first may number the throws, and in "student, teacher" both may have rolled.
        const auto holdsItsRolls = [&](const ColumnProfile& other) {
            const Heading heading = headingOf(other);
            const bool isHeadedSo = mentionsADie(wordsOver(column))
                                        ? heading <= Heading::Roll && !mentionsADie(wordsOver(other))
                                        : heading != Heading::Name ||
                                              (rolls_.size() > 2 && rolls_.size() == dice_.each.size() + 1);
            const bool namesPeople = namesAnOwner(wordsOver(other)) && !mentionsADie(wordsOver(other));
            return isHeadedSo && heading != Heading::None && !namesPeople && !isPatterned(other) &&
                   mayBeRolled(other);
        };
        constexpr std::size_t mostAsked = 20;
        return namesAnOwner(wordsOver(column)) &&
               std::ranges::any_of(std::views::take(rolls_, mostAsked), holdsItsRolls);
    }

    void setOwnersAside(Layout& layout) {
        const auto owns = std::bind_front(&RollLayouts::isOwner, this);
        const Columns rest = columnsWhere(rolls_, std::not_fn(owns));
        for (const ColumnProfile& owner : columnsWhere(rolls_, owns)) {
            const std::set<Total> owners = firstNumbersOf(owner);
            if (mentionsADie(wordsOver(owner)) && areSizesOfDice(owners)) {
                layout.ambiguity = Text::tr("The numbers of {0} look like the sizes of different dice.")
                                       .with(region_.nameOf(owner.column));
            }
            if (owners.size() <= mostFoundGroups && 3 * std::ssize(owners) <= owner.size * std::ssize(rest) &&
                std::ranges::count(layout.roles, Role::Group) == 0) {
                layout.roles[owner.column] = Role::Group;
            }
        }
        rolls_ = rest;
    }

    /// Its different numbers, until they are too many for groups.
    std::set<Total> firstNumbersOf(const ColumnProfile& column) const {
        std::set<Total> numbers;
        region_.allRows([&](int row) {
            numbers.insert(region_.view.at(row, column.column).value);
            return numbers.size() <= mostFoundGroups;
        });
        return numbers;
    }

    static bool areSizesOfDice(const std::set<Total>& numbers) {
        return numbers.size() > 1 && *numbers.rbegin() > 6 &&
               std::ranges::includes(std::array{4, 6, 8, 10, 12, 20, 100}, numbers);
    }

    /// Whether each total has a row, and the numbers beside them lie too close together to be rolls.
    bool bunchLikeCounts() const {
        const auto listsTotals = [this](const ColumnProfile& column) {
            return column.consecutive() && column.range == dice_.odds.range();
        };
        return std::ranges::any_of(columns_, listsTotals) && headingOfRolls() >= Heading::Name &&
               isNarrow(rolls_.front());
    }

    /// Drops a column that sums the others, and any whose heading and numbers both say that it is not rolls.
    void dropThoseUnlikeRolls() {
        dropIf([this](const ColumnProfile& column) {
            return column.isSum && (column.meaning == Meaning::Sum || column.possible < column.size ||
                                    rolls_.size() == dice_.each.size() + 1);
        });
        dropIf([this, usual = headingOfRolls()](const ColumnProfile& column) {
            return headingOf(column) == Heading::Other &&
                   (!mayBeRolled(column) || (isSummary(column.meaning) && column.possible < column.size) ||
                    (usual < Heading::Name && isUnusual(column)));
        });
    }

    Columns suspectColumns() const {
        if (rolls_.size() == 1) {
            const ColumnProfile& only = rolls_.front();
            const bool countsUp = isPatterned(only) || (only.consecutive() && only.size > 2);
            const bool isHeadedSo = only.meaning == Meaning::Derived ||
                                    (only.meaning == Meaning::Label && headingOf(only) == Heading::Other);
            const bool isBare = region_.view.columns() == 1 &&
                                region_.view.at(region_.rows.front(), 0).kind == Cell::Kind::Number;
            return !isBare && (countsUp || (isHeadedSo && columns_.size() == 1)) ? rolls_ : Columns();
        }
        const Heading usual = headingOfRolls();
        if (usual == Heading::None && rolls_.size() == 2 && region_.rows.size() > 1 && !region_.view.across) {
            return rolls_;
        }
        const bool allUnusual = std::ranges::all_of(rolls_, std::bind_front(&RollLayouts::isUnusual, this));
        return columnsWhere(rolls_, [&](const ColumnProfile& column) {
            const bool isSparse =
                usual == Heading::Name && column.size < 10 && 2.0 * column.size <= std::ssize(region_.rows);
            const bool headedOtherwise =
                headingOf(column) != usual || (usual == Heading::Other && column.meaning != Meaning::Label);
            const bool mayBeOwner =
                namesAnOwner(wordsOver(column)) && wordsOver(rolls_[0]) != wordsOver(rolls_[1]);
            return headedOtherwise || mayBeOwner || column.isSum ||
                   (usual != Heading::Numbered &&
                    (isSparse || column.isExtreme || (isUnusual(column) && !allUnusual)));
        });
    }

    const TableRegion& region_;
    const RolledDice& dice_;
    const Columns& columns_;
    Columns rolls_; ///< The columns that are not yet ruled out.
};

} // namespace

std::vector<Layout> layoutsOfRolls(const TableRegion& region, const Columns& columns, const RolledDice& dice,
                                   const Layout& base) {
    return RollLayouts(region, columns, dice).list(base);
}

} // namespace astragal::spreadsheet
