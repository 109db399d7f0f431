#include "lang/edits.h"
#include "syntax/lex/keywords.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/statement_parser.h"
#include "syntax/parse/syntax_errors.h"

namespace astragal::syntax {
namespace {

using lang::Arithmetic;
using lang::Node;
using lang::Operator;
using lang::Total;

/// Takes the sign off `node` if it is an unlabelled negation.
bool stripNegation(Node& node) {
    if (!node.is(Operator::Negate) || !node.label.empty()) {
        return false;
    }
    Node operand = std::move(node.first());
    node = std::move(operand);
    return true;
}

Node parseBars(ParseContext& input) {
    const Token& opening = input.descend();
    Node inner = parseSum(input);
    leaveBrackets(input, opening, "|");
    return Node::of(Arithmetic{Operator::Absolute}, std::move(inner));
}

/// Reads a name, brackets or a function, any of which may be the count of dice that follow.
std::optional<Node> parseCountable(ParseContext& input) {
    if (input.seesKind(Token::Kind::Name)) {
        return parseName(input);
    }
    return input.sees("(") ? parseBracketed(input) : parseFunction(input);
}

Node parseValue(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    const TokenStream::Place start = input.place();
    if (std::optional<Node> game = parseGameCall(input)) {
        if (game->as<lang::GameCall>()->rules->openEnded) {
            input.goTo(start);
            input.failMissing(Text::tr("Put this condition in brackets to use it as a number."));
        }
        return std::move(*game);
    }
    if (seesDice(input)) {
        return parseDice(input, begin);
    }
    if (input.seesKind(Token::Kind::Number)) {
        return {input.signedNumber()};
    }
    if (input.seesKind(Token::Kind::Quoted)) {
        return {lang::Word{input.phrase({})}};
    }
    if (input.seesKeyword("draw")) {
        return parseDraw(input);
    }
    if (input.seesKeyword("binomial") || (input.sees("b") && input.sees("(", 1))) {
        return parseBinomial(input);
    }
    if (std::optional<Node> value = parseCountable(input)) {
        value->span = input.since(begin);
        if (seesDieAfterCount(input)) {
            return parseDice(input, begin, std::move(value));
        }
        const bool hasMembers =
            value->label.empty() && (value->as<lang::Name>() || value->is(lang::Opposed::Kind::Without));
        return hasMembers ? parseKeepAmong(input, std::move(*value)) : std::move(*value);
    }
    if (input.seesAnyOf({"{", "|"})) {
        return input.sees("{") ? parseGroup(input) : parseBars(input);
    }
    if (input.seesAnyOf({"if", "match"})) {
        return input.sees("if") ? parseIf(input) : parseMatch(input);
    }
    if (input.sees("not")) {
        input.failMissing(Text::tr("Put this condition in brackets to use it as a number."));
    }
    failNoValue(input);
}

Node parseLabelled(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    Node node = parseValue(input);
    node.span = input.since(begin);
    const bool namesResult = &input.peek() == input.closingLabel.token && input.closingLabel.namesResult;
    if (input.seesKind(Token::Kind::Label) && node.label.empty() && !namesResult) {
        node.label = input.next().text;
    }
    return node;
}

Node parseSigned(ParseContext& input);

Node parsePower(ParseContext& input) {
    Node base = parseLabelled(input);
    if (!input.sees("^")) {
        return base;
    }
    input.descend();
    Node power = Node::of(Arithmetic{Operator::Power}, std::move(base), parseSigned(input));
    input.ascend();
    input.openQuotient = false;
    return power;
}

Node parseSigned(ParseContext& input) {
    bool negative = false;
    while (input.seesAnyOf({"+", "-"})) {
        negative = negative != (input.next().text == "-");
    }
    Node node = parsePower(input);
    if (!negative) {
        return node;
    }
    input.openQuotient = false;
    return stripNegation(node) ? std::move(node) : Node::of(Arithmetic{Operator::Negate}, std::move(node));
}

Node parseProduct(ParseContext& input) {
    Node left = parseSigned(input);
    while (input.seesAnyOf({"*", "x", "/", "mod", "%"})) {
        const Token& symbol = input.next();
        if (symbol.text == "x" && left.as<lang::Dice>() && !seesValue(input)) {
            throw Diagnostic{Diagnostic::Incomplete,
                             symbol.span,
                             Text::tr("Here x multiplies. Use ! to explode dice."),
                             {input.with(symbol.span, "!")}};
        }
        Node right = parseSigned(input);
        input.openQuotient = symbol.is("/");
        left = Node::of(Arithmetic{symbol.is("/") ? Operator::DivideDown : Operator::Multiply},
                        std::move(left), std::move(right));
        if (symbol.isAnyOf({"mod", "%"})) {
            left.form = lang::Remainder{};
        }
    }
    return left;
}

} // namespace

bool seesValue(const ParseContext& input, std::size_t ahead) {
    const Token& token = input.peek(ahead);
    if (token.lettered && seesGame(input, ahead)) {
        return true;
    }
    if (token.kind == Token::Kind::Word || token.is("b")) {
        const Keyword* keyword = keywordSpelled(token.text);
        return (token.is("b") || (keyword && keyword->follower == "(")) && input.sees("(", ahead + 1) &&
               !input.peek(ahead + 1).spaced;
    }
    if (token.kind != Token::Kind::Symbol) {
        return token.kind == Token::Kind::Number || token.kind == Token::Kind::Name ||
               token.kind == Token::Kind::Quoted;
    }
    const Keyword* keyword = keywordSpelled(token.text);
    return token.isAnyOf({"(", "{", "|", "-", "d", "df", "dc"}) ||
           (keyword && keyword->place == Keyword::Place::StartsValue);
}

Node parseSum(ParseContext& input) {
    Node left = parseProduct(input);
    while (input.seesAnyOf({"+", "-"})) {
        const bool minus = input.next().text == "-";
        Node right = parseProduct(input);
        const bool subtracts = minus != stripNegation(right);
        left = Node::of(Arithmetic{subtracts ? Operator::Subtract : Operator::Add}, std::move(left),
                        std::move(right));
    }
    return left;
}

Node parseBracketed(ParseContext& input) {
    const Token& opening = input.descend();
    Node inner = parseInnerStatements(input);
    // In `2*(1d6+1>=7` the bracket was meant to close before the comparison.
    const bool checks = inner.as<lang::Check>() && input.seesEnd() && inner.first().label.empty();
    // In `(1d6+1*2` it could close in several places, so no fix is offered.
    const bool closesAnywhere = lang::isSum(inner) && inner.children.back().children.size() == 2;
    closeBracket(input, opening, ")",
                 closesAnywhere ? std::nullopt
                                : std::optional(checks ? inner.first().span.end : input.since(0).end));
    input.ascend();
    return inner;
}

bool seesRepeat(const ParseContext& input, std::size_t ahead) {
    const bool counts = input.seesKind(Token::Kind::Number, ahead) ||
                        input.seesKind(Token::Kind::Name, ahead) || input.sees("(", ahead);
    return counts && input.sees("x", input.pastBrackets(ahead));
}

Node parsePool(ParseContext& input) {
    if (!seesRepeat(input)) {
        input.poolStart = &input.peek();
        return parseExpression(input);
    }
    Node times = parseLabelled(input);
    input.descend();
    Node repeat = Node::of(lang::Repeat{}, std::move(times), parsePool(input));
    input.ascend();
    return repeat;
}

std::optional<Total> literalOf(const Node& node) {
    if (!node.label.empty()) {
        return std::nullopt;
    }
    if (node.is(Operator::Negate)) {
        const std::optional<Total> magnitude = literalOf(node.first());
        return magnitude ? std::optional(-*magnitude) : std::nullopt;
    }
    return node.as<Total>() ? std::optional(*node.as<Total>()) : std::nullopt;
}

} // namespace astragal::syntax
