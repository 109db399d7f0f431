#include "dialects/bcdice_scanner.h"

#include "dialects/dice_builder.h"

namespace astragal::dialects {

using lang::Operator;

void BcdiceScanner::allow(Values values) {
    values_ = values;
    depth_ = 0;
}

bool BcdiceScanner::seesEndOfCommand() const {
    // Korean and Japanese words and brackets often touch a game's command.
    constexpr char32_t firstOfEastAsia = 0x3000;
    return atEnd() || seesOneOf(U" \n") || (system_ && peek() >= firstOfEastAsia);
}

void BcdiceScanner::noteForm(Text how) {
    if (!found_.translation.dialectHint) {
        found_.translation.dialectHint = std::move(how);
    }
}

Fragment BcdiceScanner::sum() {
    Fragment left = product();
    for (auto sign = acceptAnyOf({"+", "-"}); !sign.empty(); sign = acceptAnyOf({"+", "-"})) {
        left = sign == "+" ? left + product() : left - product();
    }
    return left;
}

Fragment BcdiceScanner::product() {
    Fragment left = unary();
    for (auto sign = acceptAnyOf({"*", "/"}); !sign.empty(); sign = acceptAnyOf({"*", "/"})) {
        const Fragment right = unary();
        left = sign == "*" ? left * right : quotient(left, right, rounding());
    }
    return left;
}

Operator BcdiceScanner::rounding() {
    const std::string_view letter = acceptAnyOf({"f", "c", "u", "r"});
    if (!letter.empty()) {
        noteForm(Text::tr("In BCDice, a letter after a division says how it rounds:"));
    }
    if (letter == "c" || letter == "u") {
        return Operator::DivideUp;
    }
    return letter == "r" ? Operator::DivideNearest : Operator::DivideDown;
}

Fragment BcdiceScanner::unary() {
    bool negative = false;
    while (seesOneOf(U"+-")) {
        negative = negative != (acceptAnyOf({"+", "-"}) == "-");
    }
    const bool mayRoll = values_ == Values::NumbersAndDice;
    Fragment value = mayRoll && sees("d") ? Fragment::of(1) : term();
    if (mayRoll && accept("d")) {
        value = dice(value);
    }
    return negative ? -value : value;
}

Fragment BcdiceScanner::term() {
    if (const Place begin = place(); sees("[") && seesDigit(1)) {
        until(U"]");
        failUnsupported(begin, Text::tr("BCDice’s old ranges in brackets"));
    }
    if (const Place begin = place(); seesName()) {
        do {
            goTo(place() + 1);
        } while (seesLetter() || seesDigit() || sees("_"));
        return {typedSince(begin)};
    }
    if (!accept("(")) {
        return Fragment::of(number());
    }
    if (++depth_ > lang::limits::nesting) {
        failUnknown();
    }
    Fragment inner = sum();
    --depth_;
    expect(")");
    return inner;
}

Fragment BcdiceScanner::fixedSum() {
    Fragment value = sum();
    if (!value.constant) {
        failUnknown();
    }
    return value;
}

Fragment BcdiceScanner::dice(const Fragment& count) {
    hasDice_ = true;
    const Fragment sides = seesTerm() ? term() : omittedSides();
    if (sides.constant == 66) {
        const Fragment one = twoDigits();
        return count.constant == 1 ? one : Fragment{"sum(" + count.asParameter() + "x " + one.text + ")"};
    }
    DiceBuilder pool = DiceBuilder::numbered(count, sides);
    if (const std::string_view extreme = acceptAnyOf({"max", "min"}); !extreme.empty()) {
        noteForm(Text::tr("In BCDice, MAX and MIN keep one die:"));
        found_.translation.isTypical = true;
        pool.picks = {{true, extreme == "max"}};
    } else if (const std::string_view filter = acceptAnyOf({"kh", "kl", "dh", "dl"}); !filter.empty()) {
        pool.picks = {{filter.front() == 'k', filter.back() == 'h', seesTerm() ? term() : Fragment::of(1)}};
    }
    return pool.term();
}

Fragment BcdiceScanner::omittedSides() {
    found_.share = GameTranslation::Share::Dice;
    return Fragment::of(system_ ? system_->sides : lang::GameSystem().sides);
}

Fragment BcdiceScanner::twoDigits() {
    using enum lang::GameSystem::Order;
    noteForm(Text::tr("In BCDice, D66 is two d6 read as digits:"));
    found_.share = GameTranslation::Share::Dice;
    lang::GameSystem::Order order = system_ ? system_->d66 : AsRolled;
    if (const std::string_view letter = acceptAnyOf({"a", "s", "d", "n"}); !letter.empty()) {
        order = letter == "n" ? AsRolled : (letter == "d" ? Descending : Ascending);
    }
    if (order == AsRolled) {
        return {"1d6*10+1d6", Precedence::Sum};
    }
    return {order == Descending ? "(let @pair = 2d6; highest(@pair)*10+lowest(@pair))"
                                : "(let @pair = 2d6; lowest(@pair)*10+highest(@pair))"};
}

} // namespace astragal::dialects
