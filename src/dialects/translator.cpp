#include "dialects/translator.h"

#include "syntax/outer_names.h"

namespace astragal::dialects {

Translation Translator::run() {
    skipSpaces();
    translation_.roll = roll();
    readComment();
    return std::move(translation_);
}

void Translator::readComment() {
    skipSpaces();
    const bool marked = !acceptAnyOf({"#", "\\"}).empty();
    // Signs may be the plain form's own, and a number with words is no roll.
    if (!marked && !atEnd() && (!followsSpace() || !hasDice_ || seesOneOf(U"+-*/%<>=;!)[]}"))) {
        failUnknown();
    }
    const std::string words = rest();
    translation_.words = marked ? "" : words;
    addToComment(words);
}

RationalFragment Translator::sum() {
    const Place begin = place();
    RationalFragment left = product();
    for (auto sign = acceptSpaced({"+", "-"}); !sign.empty(); sign = acceptSpaced({"+", "-"})) {
        const RationalFragment right = product();
        if (!left.isWhole() && !right.isWhole()) {
            noteFraction();
        }
        left = sign == "+" ? left + right : left - right;
        requireShort(left, begin);
    }
    return left;
}

RationalFragment Translator::product() {
    const Place begin = place();
    RationalFragment left = unary();
    for (;;) {
        const std::string_view sign = acceptSpaced({"*", "//", "/", "%"});
        if (sign.empty()) {
            return left;
        }
        const RationalFragment right = unary();
        if (!right.isWhole() || (sign == "*" && !left.isWhole())) {
            noteFraction();
        }
        if (sign != "%") {
            left = sign == "*" ? left * right : left / right;
        } else if (left.isWhole() && right.isWhole()) {
            left = RationalFragment::of(remainderOf(*left.floored, *right.floored));
        } else {
            failUnsupported(begin, Text::tr("the remainder of a fraction"));
        }
        if (sign == "//") {
            left = RationalFragment::of(floorOf(left));
        }
        requireShort(left, begin);
    }
}

RationalFragment Translator::unary() {
    bool negative = false;
    for (skipSpaces(); seesOneOf(U"+-") || (sees("[") && !sees("[[")); skipSpaces()) {
        if (accept("[")) {
            addToComment(until(U"]"));
            expect("]");
        } else {
            negative = negative != (acceptAnyOf({"+", "-"}) == "-");
        }
    }
    if (++depth_ > lang::limits::nesting) {
        failUnknown();
    }
    const Place begin = place();
    RationalFragment value = operand();
    readLabels(value);
    if (!acceptSpaced({"**"}).empty()) {
        value = power(value, unary(), begin);
    }
    --depth_;
    requireShort(value, begin);
    return negative ? -value : value;
}

// Some forms write an operand out several times, so nested ones multiply its length.
void Translator::requireShort(const RationalFragment& value, Place begin) const {
    constexpr std::size_t longest = std::size_t{8} * lang::limits::characters;
    if ((value.floored && value.floored->text.size() > longest) ||
        (value.exact &&
         value.exact->numerator.text.size() + value.exact->denominator.text.size() > longest)) {
        failUnsupported(begin, Text::tr("a roll whose plain form is so long"));
    }
}

RationalFragment Translator::operand() {
    const bool bare = !sees("(") && !sees("[[");
    RationalFragment count = sees("d") ? RationalFragment::of(Fragment::of(1)) : primary();
    if (!accept("d")) {
        return count;
    }
    if (bare && !count.isWhole()) {
        failUnknown();
    }
    hasDice_ = true;
    return dice(nearestTo(count));
}

RationalFragment Translator::primary() {
    if (accept("(")) {
        RationalFragment inner = sum();
        expect(")");
        return inner;
    }
    if (accept("@")) {
        return RationalFragment::of(nameFor(until(U" \n+-*/%(){}[],<>=#!;")));
    }
    return seesLetter() ? function() : decimal();
}

RationalFragment Translator::decimal() {
    const Fragment units = Fragment::of(sees(".") && seesDigit(1) ? 0 : number());
    if (!sees(".") || !seesDigit(1)) {
        return RationalFragment::of(units);
    }
    accept(".");
    const Place first = place();
    const Fragment decimals = Fragment::of(number());
    Fragment scale = Fragment::of(1);
    for (Place digit = first; digit < place(); ++digit) {
        scale = scale * Fragment::of(10);
    }
    noteFraction();
    return RationalFragment::ratio(units * scale + decimals, scale);
}

RationalFragment Translator::function() {
    const Place begin = place();
    accept("math.");
    const std::string name(acceptWord({"floor", "ceil", "round", "trunc", "abs", "min", "max"}));
    if (name.empty() &&
        !acceptWord({"sqrt", "cbrt", "pow", "exp", "log", "hypot", "random", "sign", "clamp"}).empty() &&
        sees("(")) {
        failUnsupported(begin, Text::tr("this function"));
    }
    if (name.empty() || acceptSpaced({"("}).empty()) {
        goTo(name.empty() ? begin : place());
        failUnknown();
    }
    const int rounds = name == "floor" || name == "ceil" || name == "round" ? 1 : 0;
    roundings_ += rounds;
    const std::vector<RationalFragment> arguments = members(")");
    roundings_ -= rounds;
    if ((arguments.size() > 1) != (name == "min" || name == "max")) {
        failUnknown();
    }
    if (arguments.size() > 1) {
        return RationalFragment::of(Fragment{name + "(" + listOf(wholes(arguments)) + ")"});
    }
    const RationalFragment& value = arguments.front();
    if (name == "abs") {
        const auto size = [](const Fragment& term) {
            return term.constant ? Fragment::of(std::abs(*term.constant))
                                 : Fragment{"abs(" + term.text + ")"};
        };
        return RationalFragment::ratio(size(ratioOf(value).numerator), size(ratioOf(value).denominator));
    }
    if (name == "ceil" && !value.isWhole()) {
        return RationalFragment::of(
            quotient(ratioOf(value).numerator, ratioOf(value).denominator, lang::Operator::DivideUp));
    }
    if (name == "round" || name == "trunc") {
        return RationalFragment::of(name == "round" ? nearestTo(value) : roundedTowardsZero(value));
    }
    return RationalFragment::of(floorOf(value));
}

RationalFragment Translator::power(const RationalFragment& base, const RationalFragment& raisedTo,
                                   Place begin) {
    constexpr Total highest = 50;
    const std::optional<Total> exponent = raisedTo.constant();
    if (!exponent || !lang::Bounds{0, highest}.contains(*exponent) || !base.isWhole()) {
        failUnsupported(begin, Text::tr("a power, unless its exponent is a small whole number"));
    }
    const Fragment factor = base.constant() ? Fragment::of(*base.constant()) : Fragment{"@base"};
    Fragment result = *exponent == 0 ? Fragment::of(1) : factor;
    for (Total done = 1; done < *exponent; ++done) {
        result = result * factor;
    }
    return RationalFragment::of(
        base.constant() ? result : Fragment{"(let @base = " + base.floored->text + "; " + result.text + ")"});
}

/// It has the sign of the dividend, as in JavaScript.
Fragment Translator::remainderOf(const Fragment& dividend, const Fragment& divisor) {
    const Fragment size = mayBeNegative(divisor) ? Fragment{"abs(" + divisor.text + ")"} : divisor;
    if (!mayBeNegative(dividend)) {
        return remainder(dividend, size);
    }
    const Fragment rest = remainder(Fragment{"abs(@whole)"}, size);
    return {"(let @whole = " + dividend.text + "; (if @whole<0 then -1 else 1)*(" + rest.text + "))"};
}

void Translator::readLabels(RationalFragment& value) {
    for (Place before = place(); !acceptSpaced({"["}).empty(); before = place()) {
        if (sees("[")) {
            goTo(before);
            return;
        }
        const std::string label = until(U"]");
        expect("]");
        if (label.empty() || !value.isWhole() || value.floored->labelled) {
            addToComment(label);
            continue;
        }
        Fragment& term = value.exact->numerator;
        term = {term.within(Precedence::Whole) + "[" + label + "]", Precedence::Whole, term.constant, true};
        value.floored = term;
    }
}

std::vector<RationalFragment> Translator::members(std::string_view closer) {
    std::vector<RationalFragment> members;
    do {
        members.push_back(sum());
    } while (!acceptSpaced({","}).empty());
    expect(closer);
    return members;
}

DiceBuilder Translator::readSides(Fragment count) {
    if (accept("f")) {
        return {std::move(count), "dF", lang::Bounds{-1, 1}};
    }
    return DiceBuilder::numbered(std::move(count), accept("%") ? Fragment::of(100) : parameter());
}

Fragment Translator::parameter() {
    if (!seesParameter()) {
        failUnknown();
    }
    const Place begin = place();
    const RationalFragment value = seesDigit() ? RationalFragment::of(Fragment::of(number())) : primary();
    requireShort(value, begin);
    return nearestTo(value);
}

std::optional<Pick> Translator::pick() {
    const std::string_view keyword = sees("df") ? "" : acceptAnyOf({"kh", "kl", "k", "dh", "dl", "d"});
    if (keyword.empty()) {
        return std::nullopt;
    }
    const bool keep = keyword.front() == 'k';
    return Pick{keep, keyword.size() == 1 ? keep : keyword.back() == 'h',
                seesParameter() ? parameter() : Fragment::of(1)};
}

Fragment Translator::whole(const RationalFragment& value) {
    if (!value.isWhole() && !std::exchange(losesFraction_, true)) {
        warn(Text::tr("{0} would keep a fraction here. Totals are whole, so this one is rounded down."));
    }
    return floorOf(value);
}

std::vector<Fragment> Translator::wholes(const std::vector<RationalFragment>& values) {
    std::vector<Fragment> rounded;
    std::ranges::transform(values, std::back_inserter(rounded),
                           [this](const RationalFragment& value) { return whole(value); });
    return rounded;
}

Fragment Translator::floorOf(const RationalFragment& value) {
    return value.floored ? *value.floored : quotient(ratioOf(value).numerator, ratioOf(value).denominator);
}

Fragment Translator::roundedTowardsZero(const RationalFragment& value) {
    Fragment floored = floorOf(value);
    if (value.isWhole() || !mayBeNegative(floored)) {
        return floored;
    }
    const auto [numerator, denominator] = ratioOf(value);
    if (numerator.constant && denominator.constant > 0) {
        return Fragment::of(*numerator.constant / *denominator.constant);
    }
    if (denominator.constant > 0) {
        return {"(let @over = " + numerator.text + "; if @over<0 then ceil(@over/" + denominator.text +
                ") else @over/" + denominator.text + ")"};
    }
    return {"(let @over = " + numerator.text + "; let @under = " + denominator.text +
            "; if @over*@under<0 then ceil(@over/@under) else @over/@under)"};
}

Fragment Translator::nearestTo(const RationalFragment& value) {
    if (value.isWhole()) {
        return *value.floored;
    }
    if (mayBeNegative(floorOf(value))) {
        return floorOf(value + RationalFragment::ratio(Fragment::of(1), Fragment::of(2)));
    }
    return quotient(ratioOf(value).numerator, ratioOf(value).denominator, lang::Operator::DivideNearest);
}

RationalFragment::Ratio Translator::ratioOf(const RationalFragment& value) const {
    if (!value.exact) {
        failUnsupported(0, Text::tr("a sum of fractions with dice in a divisor"));
    }
    return *value.exact;
}

Fragment Translator::nameFor(std::string typed) const {
    std::ranges::replace_if(typed, [](char sign) { return sign == '.' || sign == '-' || sign == ' '; }, '_');
    const std::optional<std::string> name = syntax::plainName(typed);
    if (!name) {
        failUnknown();
    }
    return {"@" + *name};
}

bool Translator::mayBeNegative(const Fragment& term) const {
    const auto plan = readPlain_("0+" + term.within(Precedence::Product));
    return !plan || plan->program().of(plan->program().answers.front()).totals.low < 0;
}

void Translator::noteForm(Text how) {
    if (!translation_.dialectHint) {
        translation_.dialectHint = std::move(how).with(tool_);
    }
}

void Translator::noteTypicalForm(Text how) {
    if (!std::exchange(translation_.isTypical, true)) {
        translation_.dialectHint = std::move(how).with(tool_);
    }
}

// Whoever rounds a whole sum expects its fractions to last until then.
void Translator::noteFraction() {
    const Text how = Text::tr("{0} keeps a fraction until the end:");
    roundings_ > 0 ? noteTypicalForm(how) : noteForm(how);
}

void Translator::noteExtraDiceRerolled() {
    translation_.mismatch =
        Text::tr("{0} does not reroll the extra dice of an explosion, and Astragal does.").with(tool_);
}

void Translator::warn(Text caveat, const std::string& instead) {
    translation_.caveats.push_back(Diagnostic::hint(std::move(caveat).with(tool_), instead));
}

void Translator::addToComment(const std::string& words) {
    translation_.comment = syntax::cleanProse(translation_.comment + " " + words);
}

void Translator::failOutOfOrder(Place begin) const {
    failUnsupported(begin, Text::tr("rules in another order than reroll, explode, clamp, keep and count"));
}

} // namespace astragal::dialects
