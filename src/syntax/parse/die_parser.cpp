#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/syntax_errors.h"

#include <numeric>

namespace astragal::syntax {
namespace {

using lang::Dice;
using lang::Node;
using lang::Total;

struct Ratio {
    Total numerator = 1;
    Total denominator = 1;
};

struct WrittenFace {
    lang::Face face;
    std::optional<Total> number;
    Span span;
    std::optional<Ratio> weight = std::nullopt;
};

/// Reads 2, 0.8, 80% or 4/5.
Ratio parseRatio(ParseContext& input) {
    constexpr std::size_t mostPlaces = 6;
    const std::size_t begin = input.peek().span.begin;
    const auto seesPoint = [&input] {
        return input.peek().error && input.peek().error->code == Diagnostic::NotWhole;
    };
    Ratio ratio{seesPoint() ? 0 : input.count()};
    if (seesPoint()) {
        input.skip();
        if (input.peek().digits > mostPlaces) {
            throw Diagnostic{
                Diagnostic::PastLimit,
                {begin, input.peek().span.end},
                Text::tr("A chance can have at most {0} decimal places. Write it as a fraction, such as 1/6.")
                    .with(std::int64_t{mostPlaces})};
        }
        ratio.denominator = lang::apply(lang::Operator::Power, 10, static_cast<Total>(input.peek().digits));
        ratio.numerator = ratio.numerator * ratio.denominator + input.next().number;
    } else if (input.sees("/") && input.peek(1).number > 0) {
        input.next();
        ratio.denominator = input.count();
    }
    ratio.denominator *= input.accept("%") ? 100 : 1;
    return ratio;
}

/// Turns weights that are not whole into the least whole numbers in the same proportion.
void makeWeightsWhole(std::vector<WrittenFace>& faces) {
    Total denominator = 1;
    for (const WrittenFace& each : faces) {
        denominator = std::min<Total>(std::lcm(denominator, each.weight.value_or(Ratio()).denominator),
                                      100 * Total{lang::limits::sides});
    }
    Total common = denominator == 1 ? 1 : 0;
    const auto scaled = [denominator](Ratio weight) {
        return lang::apply(lang::Operator::Multiply, weight.numerator, denominator / weight.denominator);
    };
    for (const WrittenFace& each : faces) {
        if (denominator > 1 && (!each.weight || denominator % each.weight->denominator != 0)) {
            throw Diagnostic{Diagnostic::Ambiguous, each.span,
                             each.weight ? Text::tr("These weights are too fine. Round them.")
                                         : Text::tr("Give this face a weight too.")};
        }
        common = std::gcd(common, scaled(each.weight.value_or(Ratio())));
    }
    for (WrittenFace& each : faces) {
        each.face.weight = lang::asCount(scaled(each.weight.value_or(Ratio())) / std::max<Total>(common, 1));
    }
}

Node oneDie(lang::Die die) {
    return {Dice{1, std::move(die)}};
}

/// "2 goblins" is words, though it starts with a number.
bool seesNumberedFace(const ParseContext& input) {
    return input.seesAnyOf({"+", "-"}) || (input.seesKind(Token::Kind::Number) && !input.peek(1).lettered);
}

// lupdate files the messages of a function that returns a qualified type under the wrong context.
auto parseFaceWord(ParseContext& input, std::string_view closer) {
    const bool rolls =
        input.seesKind(Token::Kind::Number) && input.sees("d", 1) && input.seesKind(Token::Kind::Number, 2);
    if (rolls || input.seesKind(Token::Kind::Name)) {
        input.failMissing(Text::tr("A face is a fixed number or word. Use match to choose among rolls."));
    }
    std::string word = input.phrase({",", ";", ":", "=", "+", closer});
    if (word.empty()) {
        input.failMissing(Text::tr("A number or a word is missing here."));
    }
    return word;
}

WrittenFace parseFace(ParseContext& input, std::string_view closer, Parameters* copies, int side) {
    const std::size_t begin = input.peek().span.begin;
    WrittenFace written;
    if (!seesNumberedFace(input)) {
        do {
            written.face.words.push_back(parseFaceWord(input, closer));
        } while (input.accept("+"));
    }
    if (written.face.words.empty() || input.accept("=")) {
        written.number = input.signedNumber();
    }
    if (input.accept(":")) {
        written.weight = copies ? Ratio{copies->parseCount(input, {lang::Parameter::Part::Copies, side})}
                                : parseRatio(input);
        input.acceptAnyOf({"개", "장"});
    }
    written.span = input.since(begin);
    return written;
}

/// Reads a range such as `-1..1`, from its dots on.
void parseRangeOfFaces(ParseContext& input, std::vector<WrittenFace>& faces) {
    constexpr Total mostInRange = 100;
    const WrittenFace first = faces.back();
    if (first.face != lang::Face{} || first.weight || !input.accept("..")) {
        return;
    }
    const Total last = input.signedNumber();
    const Span span = input.since(first.span.begin);
    if (std::abs(last - *first.number) >= mostInRange) {
        throw Diagnostic{Diagnostic::PastLimit, span,
                         Text::tr("A range can list at most {0} faces. Add a number to a plain die instead.")
                             .with(mostInRange)};
    }
    for (Total number = *first.number; number != last;) {
        number += last > number ? 1 : -1;
        faces.push_back({{}, number, span});
    }
}

std::vector<WrittenFace> parseFaces(ParseContext& input, std::string_view closer,
                                    Parameters* copies = nullptr) {
    const Token& opening = input.next();
    if (input.sees(closer)) {
        input.failMissing(Text::tr("List the faces between the braces, with commas."));
    }
    std::vector<WrittenFace> faces;
    do {
        faces.push_back(parseFace(input, closer, copies, static_cast<int>(faces.size())));
        parseRangeOfFaces(input, faces);
    } while (input.accept(",") || input.accept(";"));
    const bool cutByComment = input.seesKind(Token::Kind::Comment) && !input.peek().spaced &&
                              input.peek().text.find(closer) != std::string::npos;
    if (cutByComment || (input.sees("-") && input.peek(1).lettered)) {
        input.failMissing(Text::tr("Put quotation marks around a face that has signs in it."));
    }
    closeBracket(input, opening, closer, input.since(0).end);
    makeWeightsWhole(faces);
    return faces;
}

bool lacksNumber(const WrittenFace& written) {
    return !written.number;
}

Node dieWith(const std::vector<WrittenFace>& written) {
    std::vector<Total> numbers;
    std::vector<lang::Face> faces;
    const bool numberless = lacksNumber(written.front());
    for (const WrittenFace& each : written) {
        if (lacksNumber(each) != numberless) {
            throw Diagnostic{
                Diagnostic::Impossible, each.span,
                Text::tr("Every face needs a number, as in Hit=2, or else none has one. A number in "
                         "quotation marks is a word.")};
        }
        numbers.push_back(each.number.value_or(std::ssize(numbers) + 1));
        faces.push_back(each.face);
    }
    if (std::ranges::count(faces, lang::Face{}) == std::ssize(faces)) {
        faces.clear();
    }
    return {Dice{1, lang::Die::withFaces(std::move(numbers)), std::move(faces), numberless}};
}

/// Reads `d@loaded`, or `d(@loaded)` where rules follow.
std::optional<Node> parseNamedDie(ParseContext& input) {
    const bool bracketed = input.sees("(") && input.seesKind(Token::Kind::Name, 1) && input.sees(")", 2);
    if (!bracketed && !input.seesKind(Token::Kind::Name)) {
        return std::nullopt;
    }
    const BoundName& bound = bindingAhead(input, bracketed ? 1 : 0, true);
    if (bound.kind != BoundName::Kind::Die) {
        return std::nullopt;
    }
    for (int token = 0; token < (bracketed ? 3 : 1); ++token) {
        input.next();
    }
    Dice dice = *bound.dice;
    dice.kind = bound.name;
    return Node{std::move(dice)};
}

[[noreturn]] void failNoSides(const ParseContext& input) {
    if (input.seesKind(Token::Kind::Word)) {
        failNoValue(input);
    }
    // In 10dx and 4d[fire] the sides were meant, and a 6 would not mend that.
    const bool touches = !input.peek().spaced && (input.sees("x") || input.seesKind(Token::Kind::Label));
    input.failMissing(Text::tr("The number of sides is missing after d."),
                      touches ? std::vector<std::string>()
                              : std::vector{input.withInserted(input.since(0).end, "6")});
}

} // namespace

Node parseDie(ParseContext& input, Parameters& parameters) {
    const Token& letter = input.next();
    if (!letter.is("d")) {
        return letter.is("df") ? oneDie(lang::Die::fate()) : Node{Dice::coins(1)};
    }
    if (input.accept("%")) {
        return oneDie(lang::Die::numbered(100));
    }
    if (input.seesAnyOf({"{", "["})) {
        return dieWith(parseFaces(input, input.sees("{") ? "}" : "]"));
    }
    if (std::optional<Node> named = parseNamedDie(input)) {
        return std::move(*named);
    }
    if (!seesParameter(input)) {
        failNoSides(input);
    }
    return oneDie(lang::Die::numbered(parameters.parseCount(input, {lang::Parameter::Part::Sides})));
}

Node parseListedFaces(ParseContext& input, Parameters* copies) {
    Node die = dieWith(parseFaces(input, "}", copies));
    Dice& dice = *die.as<Dice>();
    dice.faces.resize(copies && copies->computes(lang::Parameter::Part::Copies) ? dice.die.sides
                                                                                : dice.faces.size());
    return die;
}

Node parseBinomial(ParseContext& input) {
    input.next();
    const Token& opening = input.descend();
    Parameters parameters;
    const int count = lang::asCount(parameters.take({lang::Parameter::Part::Count}, parseSum(input)));
    const std::size_t begin = input.peek().span.begin;
    const Ratio chance = input.accept(",") ? parseRatio(input) : Ratio{2, 1};
    if (chance.numerator > chance.denominator) {
        throw Diagnostic{
            Diagnostic::Impossible,
            {begin, input.peek().span.end},
            Text::tr("A chance from 0 to 1 must follow the number of trials, as in binomial(5, 0.8).")};
    }
    leaveBrackets(input, opening, ")");
    const Total common = std::gcd(chance.numerator, chance.denominator);
    std::vector<WrittenFace> faces{
        {{{}, lang::asCount(chance.numerator / common)}, 1, {}},
        {{{}, lang::asCount((chance.denominator - chance.numerator) / common)}, 0, {}}};
    std::erase_if(faces, [](const WrittenFace& each) { return each.face.weight == 0; });
    Node node = dieWith(faces);
    node.as<Dice>()->count = count;
    node.as<Dice>()->binomial = true;
    parameters.moveInto(node, node.as<Dice>()->computed);
    return node;
}

Node parseChoice(ParseContext& input) {
    input.next();
    if (!input.peek().opens()) {
        input.failMissing(Text::tr("{0} needs brackets, as in {1}.")
                              .with(std::string("choice"), std::string("choice[A,B,C]")));
    }
    const std::string_view round = input.sees("(") ? ")" : "}";
    std::vector<WrittenFace> items = parseFaces(input, input.sees("[") ? "]" : round);
    const bool hasWords = std::ranges::any_of(items, lacksNumber);
    for (WrittenFace& item : items) {
        if (hasWords && item.face.words.empty()) {
            item.face.words = {std::to_string(*std::exchange(item.number, std::nullopt))};
        }
    }
    return dieWith(items);
}

Node parseKindOfDie(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    if (input.seesKind(Token::Kind::Number) && input.peek().number == 1 && input.peek(1).lettered) {
        input.next();
    }
    Parameters parameters;
    std::optional<Node> die;
    if (input.seesAnyOf({"{", "d", "df", "dc", "coin"})) {
        die = input.sees("{") ? parseListedFaces(input) : parseDie(input, parameters);
    }
    if (!die || parameters.anyComputed()) {
        throw Diagnostic{Diagnostic::Incomplete, die ? input.since(begin) : input.peek().span,
                         Text::tr("List the faces between the braces, with commas.")};
    }
    die->span = input.since(begin);
    return std::move(*die);
}

bool seesOnlyKindOfDie(const ParseContext& input, std::size_t ahead) {
    const Token& sides = input.peek(ahead + 1);
    const bool isNamed =
        sides.kind == Token::Kind::Name && std::ranges::any_of(input.scope, [&sides](const BoundName& bound) {
            return bound.name == sides.text && bound.kind == BoundName::Kind::Die;
        });
    const bool hasSides = input.sees("d", ahead) &&
                          (sides.kind == Token::Kind::Number || sides.isAnyOf({"%", "{", "["}) || isNamed);
    const std::size_t end = input.pastBrackets(ahead + (hasSides ? 1 : 0));
    return (hasSides || input.peek(ahead).isAnyOf({"{", "df", "dc", "coin"})) &&
           (input.seesEnd(end) || input.peek(end).isAnyOf({";", ")", ","}));
}

} // namespace astragal::syntax
