#pragma once

#include "roll/record.h"

// How a roll of any script came about.
namespace astragal::report {

/// The text of a `BreakdownToken::Kind::Turn`.
inline constexpr std::string_view betweenTurns = " ↻ ";

/// One piece of how a total was reached, in reading order.
struct BreakdownToken {
    enum class Kind {
        Name,    ///< The name of the dice that follow: "4d6kh3".
        Die,     ///< One die, with its marks.
        Symbol,  ///< An operator, a number or a function, with its spaces.
        Framing, ///< The brackets and commas that plain text needs around dice.
        Label,   ///< A label and its subtotal: "fire 9".
        Turn,    ///< It stands before each turn of a loop, where a new line may start.
    };

    Kind kind = Kind::Symbol;
    std::string text;
    int die = -1;   ///< An index into `Round::dice`.
    int label = -1; ///< Which of the roll's different labels it is under, counted from the left.
    bool struck = false;
};

/// One statement as it was worked out.
struct BreakdownLine {
    int step = 0;
    int resultRef = -1; ///< An index into `Round::results`, or -1 for a name or a `given`.
    std::vector<BreakdownToken> pieces = {};
};

/// The dice of the game whose call is `step`, without those that its arguments threw.
roll::DieRange ownDiceOf(const lang::Program& program, const roll::Round& round, int step);

/// How any one step was worked out, without its own label.
BreakdownLine breakdownAt(const lang::Program& program, const roll::Round& round, int step);

/// Every die of the round is in exactly one line.
std::vector<BreakdownLine> breakdownOf(const lang::Program& program, const roll::Round& round);

} // namespace astragal::report
