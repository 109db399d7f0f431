#pragma once

#include "dialects/bcdice.h"
#include "dialects/fragment.h"
#include "dialects/scanner.h"

namespace astragal::dialects {

/// Reads BCDice's sums of numbers and dice. Its arithmetic is whole already.
class BcdiceScanner : public Scanner {
public:
    /// `system` is null for BCDice's default one.
    BcdiceScanner(std::string_view text, const lang::GameSystem* system) : Scanner(text), system_(system) {}

    /// What the values that come next may have. It holds until it is set again.
    enum class Values { Numbers, NumbersAndDice };
    void allow(Values values);

    Fragment sum();
    bool seesTerm() const { return seesDigit() || sees("(") || seesName(); }
    /// Reads a number, a name or brackets.
    Fragment term();
    bool seesEndOfCommand() const;

protected:
    /// Reads a sum that must come to one number.
    Fragment fixedSum();
    void noteForm(Text how);

    const lang::GameSystem* system() const { return system_; }
    bool hasDice() const { return hasDice_; }
    GameTranslation& found() { return found_; }

private:
    Fragment product();
    lang::Operator rounding();
    Fragment unary();
    bool seesName() const { return system_ && sees("@") && seesLetter(1); }
    Fragment dice(const Fragment& count);
    Fragment omittedSides();
    Fragment twoDigits();

    const lang::GameSystem* system_;
    GameTranslation found_;
    Values values_ = Values::NumbersAndDice;
    int depth_ = 0;
    bool hasDice_ = false;
};

} // namespace astragal::dialects
