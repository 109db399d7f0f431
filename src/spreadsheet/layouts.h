#pragma once

#include "spreadsheet/column_profile.h"
#include "spreadsheet/table_region.h"

// The ways in which the columns of a table could hold rolls. A column is left out only if its numbers show
// what it is. Where only a heading suggests it, the user is asked.
namespace astragal::spreadsheet {

/// A column with more different names than this is not taken for groups, unless the user says so.
inline constexpr std::size_t mostFoundGroups = 40;

struct Layout {
    std::vector<Role> roles;
    /// Whether the headings or the numbers speak against it. If so, it is never chosen without asking.
    bool unlikely = false;
    std::optional<Text> ambiguity = std::nullopt; ///< Why the user must be asked, even if it is likely.
    bool listsEveryTotal = false;
    bool namesItsValues = false;  ///< As a tally of Yut does.
    bool isLastOfRunning = false; ///< Of tallies that both their words and their numbers show to run.

    Layout with(const Columns& columns, Role role) const {
        Layout changed = *this;
        for (const ColumnProfile& column : columns) {
            changed.roles[column.column] = role;
        }
        return changed;
    }

    /// The layouts that leave out the `suspect` columns among the `tallied` ones, followed by this layout.
    std::vector<Layout> alternatives(const Columns& tallied, const Columns& suspect) const {
        if (tallied.size() == 2 && suspect.size() == 2) {
            return {with({suspect[0]}, Role::Skip), with({suspect[1]}, Role::Skip), *this};
        }
        return suspect.empty() || suspect.size() == tallied.size()
                   ? std::vector{*this}
                   : std::vector{with(suspect, Role::Skip), *this};
    }
};

/// The layouts in which each cell is a roll, or one die of a roll. `base` has the column of group names.
std::vector<Layout> layoutsOfRolls(const TableRegion& region, const Columns& columns, const RolledDice& dice,
                                   const Layout& base);
/// The layouts in which one column lists the values, and others count them. If the numbers `couldBeRolls`, a
/// short rising column is not taken for a list of values.
std::vector<Layout> layoutsOfCounts(const TableRegion& region, const Columns& columns, const RolledDice& dice,
                                    const Layout& base, bool couldBeRolls);

/// Decides which rows count, and fills in the tallies of `reading` by its roles. Gives a row that was counted
/// but may be a summary or a header. Throws a `Text` at a fault.
std::optional<int> tallyRows(SheetReading& reading, const TableRegion& region, const RolledDice& dice,
                             const SheetChoices& choices);

} // namespace astragal::spreadsheet
