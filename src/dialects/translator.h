#pragma once

#include "dialects/rational_fragment.h"
#include "dialects/scanner.h"
#include "dialects/translation.h"

namespace astragal::dialects {

/// What Roll20, Foundry and Avrae share: arithmetic that keeps fractions, labels, and a comment at the end.
class Translator : protected Scanner {
public:
    Translator(std::string_view text, const PlainReader& readPlain, Dialect dialect)
        : Scanner(text), readPlain_(readPlain), tool_(nameOf(dialect).tool) {}
    virtual ~Translator() = default;

    Translation run();

protected:
    /// Reads the whole roll, with any chat command before it.
    virtual Notation roll() = 0;
    /// Reads whatever can be an operand or a count of dice.
    virtual RationalFragment primary();
    /// Reads the sides and the rules that follow a `d`.
    virtual RationalFragment dice(Fragment count) = 0;
    virtual Fragment remainderOf(const Fragment& dividend, const Fragment& divisor);

    RationalFragment sum();
    /// Reads values with commas between them, and then `closer`.
    std::vector<RationalFragment> members(std::string_view closer);
    RationalFragment power(const RationalFragment& base, const RationalFragment& raisedTo, Place begin);
    void readLabels(RationalFragment& value);
    /// Reads the `F`, the `%` or the number after a `d`.
    DiceBuilder readSides(Fragment count);
    /// Reads the number of sides, or the number of a rule.
    Fragment parameter();
    /// Reads a keep or a drop, such as `kh3` or `d1`.
    std::optional<Pick> pick();
    bool seesParameter() const { return seesDigit() || seesOneOf(U"(@") || sees("[["); }

    /// Rounds down, with a caveat if that loses a fraction.
    Fragment whole(const RationalFragment& value);
    std::vector<Fragment> wholes(const std::vector<RationalFragment>& values);
    Fragment floorOf(const RationalFragment& value);
    Fragment roundedTowardsZero(const RationalFragment& value);
    /// Halves round up, as in JavaScript.
    Fragment nearestTo(const RationalFragment& value);
    RationalFragment::Ratio ratioOf(const RationalFragment& value) const;
    Fragment nameFor(std::string typed) const;

    /// Notes a form that shows which tool the text comes from. `how` has the tool's name as `{0}`.
    void noteForm(Text how);
    /// The same, for a form that is seldom meant as the plain form reads it.
    void noteTypicalForm(Text how);
    /// Notes a reroll before an explosion, whose extra dice the plain form would reroll too.
    void noteExtraDiceRerolled();
    void warn(Text caveat, const std::string& instead = {});
    void addToComment(const std::string& words);
    [[noreturn]] void failOutOfOrder(Place begin) const;

private:
    RationalFragment product();
    RationalFragment unary();
    RationalFragment operand();
    RationalFragment decimal();
    RationalFragment function();
    void readComment();
    void noteFraction();
    void requireShort(const RationalFragment& value, Place begin) const;
    bool mayBeNegative(const Fragment& term) const;

    const PlainReader& readPlain_;
    std::string tool_;
    Translation translation_;
    int depth_ = 0;
    int roundings_ = 0; ///< How many functions that round are open.
    bool hasDice_ = false;
    bool losesFraction_ = false;
};

} // namespace astragal::dialects
