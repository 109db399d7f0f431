#pragma once

#include "spreadsheet/column_profile.h"

#include <set>

namespace astragal::spreadsheet {

/// What the expression comes to when its dice show these faces. A `Text` that it throws names the `line`.
Total totalOfFaces(const RolledDice& dice, const std::vector<Total>& faces, int line);

/// Adds up rows by the roles of their columns. Each step throws a `Text` at a fault.
class Tallier {
public:
    Tallier(const std::vector<Role>& roles, const TableRegion& region, const RolledDice& dice);

    void take(int row) { role_ == Role::Count ? takeCounts(row) : takeRolls(row); }
    void finish(SheetReading& reading) const;

    /// The columns of counts, rolls or dice, with the statistics of what has been taken from each.
    const Columns& columns() const { return tallied_; }
    Role role() const { return role_; }
    int valueColumn() const { return valueColumn_; }
    bool hasOwners() const { return ownerColumn_ >= 0; }
    Total rolls() const { return rolls_; }
    Total values() const { return std::ssize(listed_); }

private:
    std::optional<Total> numberAt(int row, int column);
    /// The index in `groups_` of a cell's group.
    std::size_t groupOf(int row, int column);
    void add(int row, int column, Total total, Total count);
    void takeCounts(int row);
    void takeRolls(int row);
    Total totalOf(const std::vector<Total>& faces, int line);

    const TableRegion& region_;
    const RolledDice& dice_;
    Role role_ = Role::Roll;
    Columns tallied_;
    int valueColumn_ = -1;
    int ownerColumn_ = -1;
    bool byColumn_ = false;

    std::vector<std::pair<std::string, std::map<Total, Total>>> groups_;
    /// Indices into `groups_`, by column or table and by owner.
    std::map<std::pair<std::ptrdiff_t, std::string>, std::size_t> places_;
    /// The values that have a count already, each with its table and group.
    std::set<std::tuple<Total, std::ptrdiff_t, std::size_t>> listed_;
    std::map<std::vector<Total>, Total> totals_; ///< Caches `totalOf`.
    std::vector<Total> inOrder_;
    Total rolls_ = 0;
    Total missing_ = 0;
    std::optional<Text> ambiguousDot_;
    bool dotsGroupThousands_ = false;
};

} // namespace astragal::spreadsheet
