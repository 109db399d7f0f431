#pragma once

#include "analysis/fit.h"
#include "base/text.h"
#include "odds/distribution.h"
#include "roll/given_sides.h"
#include "spreadsheet/grid.h"

#include <algorithm>
#include <array>
#include <optional>

// Finds the table in real rolls that a class or a player wrote down, and gives each of its columns a role.
namespace astragal::spreadsheet {

enum class Role { Skip, Value, Count, Roll, Die, Group };
/// In the order of `Role`.
inline constexpr auto roleNames =
    std::to_array<std::string_view>({"skip", "value", "count", "roll", "die", "group"});

/// What the user has said of the table.
struct SheetChoices {
    std::optional<bool> across = std::nullopt;
    std::map<int, Role> roles = {};
    std::map<std::string, bool, std::less<>> kept = {}; ///< Whether the rows with that label count.
};

/// The dice that were rolled.
struct RolledDice {
    struct Die {
        lang::Die die;
        lang::Bounds range;
    };

    /// The `totals` must outlive it.
    RolledDice(const odds::Distribution& totals, lang::Plan rolled, int result = 0);

    const odds::Distribution& odds;
    lang::Plan plan;
    int answer;
    std::vector<Die> each; ///< Empty unless the dice are few and fixed, and so may have a column each.
};

/// A grid, or the same with its rows and columns swapped.
struct GridView {
    const Grid* grid = nullptr;
    bool across = false;

    int rows() const { return across ? grid->columns() : grid->rows(); }
    int columns() const { return across ? grid->rows() : grid->columns(); }
    int lengthOf(int row) const { return across ? columns() : grid->lengthOf(row); }
    /// Sideways, a title would pass for the label of the first row, so it is left out.
    Cell at(int row, int column) const {
        const Cell cell = across ? grid->at(column, row) : grid->at(row, column);
        return across && cell.kind == Cell::Kind::Word && grid->lengthOf(column) == 1 ? Cell() : cell;
    }
    int lineOf(int row, int column) const { return (across ? column : row) + 1; }
};

struct SheetReading {
    struct Group {
        std::string name;
        analysis::Tally tally;
    };

    /// One way to read the table, and the choices that ask for it.
    struct Option {
        Text description;
        SheetChoices choices;
    };

    bool across = false;
    std::vector<bool> isData = {}; ///< By row of the view.
    std::vector<Role> roles = {};  ///< By column of the view.
    int headingLines = 0;

    analysis::Tally all = {};
    std::vector<Group> groups = {};  ///< Empty unless there are several.
    std::vector<Total> inOrder = {}; ///< The first rolls as they came, if they are listed one by one.
    std::vector<Text> notes = {};    ///< What was passed over.
    std::optional<Text> fault = std::nullopt;
    std::vector<Option> options = {}; ///< The choices, if the user has to make one.
    bool mayBeOtherDice = true;       ///< False if it is no table of rolls at all.

    bool has(Role role) const { return std::ranges::find(roles, role) != roles.end(); }
};

/// Gives tallies only if the table has one reading. Throws a `Text` if `progress` is stopped.
SheetReading readSheet(const Grid& grid, const RolledDice& dice, const SheetChoices& choices,
                       Progress& progress);

/// Whether a test failed so badly that the dice may have been others.
bool deservesOtherDice(const SheetReading& reading, const tl::expected<analysis::Fit, Text>& fit);
/// A common expression that the start of `text` fits well, or an empty string.
std::string diceThatFit(std::string_view text, const SheetChoices& choices, const std::stop_token& stop = {});

} // namespace astragal::spreadsheet
