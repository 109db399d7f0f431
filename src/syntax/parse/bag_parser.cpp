#include "lang/cards.h"
#include "syntax/lex/whole_number.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/syntax_errors.h"

#include <numeric>

namespace astragal::syntax {
namespace {

using lang::Dice;
using lang::Node;
using lang::Total;

bool seesCards(const ParseContext& input) {
    return input.lengthOf({"cards", "deck", "카드", "트럼프"}) > 0;
}

bool seesRange(const ParseContext& input) {
    const std::size_t sign = input.sees("-") ? 1 : 0;
    return input.seesKind(Token::Kind::Number, sign) && input.sees("..", sign + 1);
}

Node parseRange(ParseContext& input, Parameters& parameters) {
    constexpr Total mostListed = 10'000;
    const std::size_t begin = input.peek().span.begin;
    const Total first = input.signedNumber();
    input.next();
    if (first == 1 && !input.seesKind(Token::Kind::Number) && seesParameter(input)) {
        return {Dice{1, lang::Die::numbered(parameters.parseCount(input, {lang::Parameter::Part::Sides}))}};
    }
    const Total last = input.signedNumber();
    const auto [low, high] = std::minmax(first, last);
    if (low == 1) {
        return {Dice{1, lang::Die::numbered(lang::asCount(high))}};
    }
    if (high - low >= mostListed) {
        throw Diagnostic{
            Diagnostic::PastLimit, input.since(begin),
            Text::tr("A range that does not start at 1 can have at most {0} numbers.").with(mostListed)};
    }
    std::vector<Total> faces(high - low + 1);
    std::iota(faces.begin(), faces.end(), low);
    return {Dice{1, lang::Die::withFaces(std::move(faces))}};
}

Node parseContents(ParseContext& input, Parameters& parameters) {
    if (input.acceptAnyOf({"cards", "deck", "카드", "트럼프"})) {
        return {Dice{1, lang::Die::cards()}};
    }
    if (seesRange(input) || input.sees("{")) {
        return input.sees("{") ? parseListedFaces(input, &parameters) : parseRange(input, parameters);
    }
    if (input.seesKind(Token::Kind::Name) && bindingAhead(input, 0, true).kind == BoundName::Kind::Die) {
        Node die{*bindingAhead(input).dice};
        input.next();
        return die;
    }
    if (!input.seesAnyOf({"d", "df"})) {
        input.failMissing(Text::tr("Say what the bag holds: {0}, a range such as 1..45, or cards.")
                              .with(std::string("{White:4, Black:3}")));
    }
    return parseDie(input, parameters);
}

/// The first side that `word` names, and of which something is left.
std::optional<int> sideNamed(const Dice& bag, const std::string& word) {
    if (bag.die.listed.empty()) {
        const Total number =
            bag.isCards() ? lang::cardNamed(word).value_or(-1) + 1 : parseWholeNumber(word).value_or(0);
        return number >= 1 && number <= lang::limits::sides ? std::optional(static_cast<int>(number - 1))
                                                            : std::nullopt;
    }
    std::optional<int> named;
    for (int side = 0; side < bag.die.sides && (!named || bag.leftOf(*named) <= 0); ++side) {
        named = bag.caption(side) == word ? side : named;
    }
    return named;
}

void parseGone(ParseContext& input, Dice& bag) {
    const Token& opening = input.descend();
    do {
        const std::size_t begin = input.peek().span.begin;
        std::string word = input.phrase({",", "}", "+", "="});
        while (input.accept("+")) {
            word += '+' + input.phrase({",", "}", "+", "="});
        }
        if (input.accept("=")) { // The face's number adds nothing to its word.
            input.signedNumber();
        }
        const std::optional<int> side = sideNamed(bag, word);
        if (!side) {
            throw Diagnostic{Diagnostic::Impossible, input.since(begin),
                             Text::tr("The bag holds no “{0}”.").with(word)};
        }
        bag.gone.insert(std::ranges::upper_bound(bag.gone, *side), *side);
    } while (input.accept(","));
    leaveBrackets(input, opening, "}");
}

void makeDrawn(Dice& dice) {
    dice.drawn = true;
    dice.kind.clear();
    dice.look = nullptr;
    if (dice.die.kind == lang::Die::Kind::Fate) {
        dice.die = lang::Die::withFaces({-1, 0, 1});
    }
}

Node parseNamedBag(ParseContext& input) {
    const BoundName& bag = bindingAhead(input, 0, true);
    Dice dice = Dice().from(*bag.dice);
    dice.drawn = true;
    dice.bag = bag.name;
    input.next();
    return {std::move(dice)};
}

} // namespace

Node parseBag(ParseContext& input, Parameters& parameters) {
    Node bag = parseContents(input, parameters);
    makeDrawn(*bag.as<Dice>());
    if (input.sees("{", input.lengthOf({"except", "제외"})) && input.acceptAnyOf({"except", "제외"})) {
        parseGone(input, *bag.as<Dice>());
    }
    return bag;
}

Node parseDraw(ParseContext& input) {
    const std::size_t begin = input.next().span.begin;
    const Token& opening = input.descend();
    const auto seesNamedBag = [&input] {
        return input.seesKind(Token::Kind::Name) &&
               bindingAhead(input, 0, input.sees(")", 1)).kind == BoundName::Kind::Bag;
    };
    Parameters parameters;
    int count = 1;
    if (!input.sees("{") && !seesRange(input) && !seesCards(input) && !seesNamedBag()) {
        count = lang::asCount(parameters.take({lang::Parameter::Part::Count}, parseSum(input)));
        if (!input.accept(",")) {
            input.failMissing(Text::tr("Say how many to draw and from what, as in draw(6, 1..45)."));
        }
    }
    Node draw = seesNamedBag() ? parseNamedBag(input) : parseBag(input, parameters);
    draw.as<Dice>()->count = count;
    leaveBrackets(input, opening, ")");
    parseRules(input, draw, parameters, begin);
    return draw;
}

void parseNoRepeats(ParseContext& input, Node& dice) {
    const bool isSuffix = input.sees("u") && !input.peek().spaced && input.accept("u");
    if (isSuffix || input.acceptAnyOf({"no repeats", "without repeats", "중복 없이", "중복없이",
                                       "비복원 추출", "비복원추출", "비복원"})) {
        makeDrawn(*dice.as<Dice>());
    }
}

} // namespace astragal::syntax
