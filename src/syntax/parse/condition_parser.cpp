#include "lang/edits.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/syntax_errors.h"

namespace astragal::syntax {
namespace {

using lang::Logic;
using lang::Node;

bool isSingleD20(const Node& node) {
    const auto* dice = node.as<lang::Dice>();
    return dice && dice->count == 1 && dice->die == lang::Die::numbered(20) && node.children.empty();
}

/// Applies an `adv` or `dis` that comes next to `roll`, and says whether there was one.
bool parseAdvantage(ParseContext& input, Node& roll) {
    if (!input.seesAnyOf({"adv", "dis"})) {
        return false;
    }
    const Token& word = input.next();
    if (!lang::giveAdvantage(roll, word.is("adv"), lang::AdvantageScope::SingleD20)) {
        Text message =
            roll.any(isSingleD20)
                ? Text::tr("“{0}” cannot apply to a d20 that adds extra dice, or that has a keep or a drop.")
                : Text::tr("“{0}” needs a single d20 before it.");
        throw Diagnostic{Diagnostic::Impossible, word.span, std::move(message).with(input.typed(word.span))};
    }
    return true;
}

/// A label that stands apart at the end of a condition or a choice names the result.
void leaveClosingLabel(ParseContext& input) {
    ClosingLabel& label = input.closingLabel;
    label.namesResult = label.namesResult || (label.standsApart && !input.isNested());
}

/// Reads a game that cannot stand in a sum, or else a sum.
Node parseSubject(ParseContext& input) {
    const TokenStream::Place start = input.place();
    std::optional<Node> game = parseGameCall(input);
    if (!game || !game->as<lang::GameCall>()->rules->openEnded) {
        input.goTo(start);
        return parseSum(input);
    }
    leaveClosingLabel(input);
    if (input.seesAnyOf({"+", "-", "*", "/"})) {
        input.failMissing(Text::tr("Put this condition in brackets to use it as a number."));
    }
    return std::move(*game);
}

/// Whether a whole call of a game comes next, though it may be only a word.
bool seesCall(ParseContext& input) {
    const TokenStream::Place start = input.place();
    const bool seen = acceptGameCall(input).has_value();
    input.goTo(start);
    return seen;
}

/// Anything else after `in` is the start of a comment.
bool seesMembership(const ParseContext& input, std::size_t ahead) {
    return input.sees("in", ahead) && (input.sees("{", ahead + 1) || input.sees("..", ahead + 2));
}

Node parseCheck(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    Node subject = parseSubject(input);
    const bool hasAdvantage = subject.as<lang::GameCall>() && input.taken().back().isAnyOf({"adv", "dis"});
    const bool mayTakeAdvantage = !hasAdvantage && !parseAdvantage(input, subject);
    if (std::optional<Node> test = parsePropertyTest(input)) {
        leaveClosingLabel(input);
        return Node::of(lang::Check{}, std::move(subject), std::move(*test));
    }
    const bool excludes = input.sees("not") && seesMembership(input, 1);
    if (!excludes && !seesMembership(input, 0) && !seesComparison(input)) {
        return subject;
    }
    leaveClosingLabel(input);
    input.accept("not");
    Node check = Node::of(lang::Check{}, std::move(subject));
    if (!input.accept("in")) {
        check.adopt(parseComparison(input));
    } else if (input.sees("{")) {
        parseTests(input, check);
    } else {
        check.adopt(parseListedTest(input));
    }
    check.span = input.since(begin);
    readCardWords(input, check);
    if (mayTakeAdvantage) {
        parseAdvantage(input, check.first());
    }
    return excludes ? Node::of(Logic{Logic::Kind::Not}, std::move(check)) : std::move(check);
}

Node parseNegation(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    int negations = 0;
    for (; input.accept("not"); ++negations) {
        leaveClosingLabel(input);
    }
    Node node = parseCheck(input);
    for (; negations > 0; --negations) {
        node = Node::of(Logic{Logic::Kind::Not}, std::move(node));
        node.span = input.since(begin);
    }
    return node;
}

Node parseJoined(ParseContext& input, std::string_view word, Logic::Kind kind,
                 Node (*parseOperand)(ParseContext&)) {
    Node left = parseOperand(input);
    while (input.accept(word)) {
        leaveClosingLabel(input);
        left = Node::of(Logic{kind}, std::move(left), parseOperand(input));
    }
    return left;
}

Node parseConjunction(ParseContext& input) {
    return parseJoined(input, "and", Logic::Kind::And, parseNegation);
}

Node parseRow(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    Node row = Node::of(lang::Row{}, Node{});
    const bool isElse = input.accept("else");
    if (!isElse) {
        parseTests(input, row);
    }
    if (!input.accept(":") && !isElse) {
        input.failMissing(
            Text::tr("A row has a colon before its value, as in {0}.").with(std::string("2..6: \"Miss\"")));
    }
    row.first() = parseBranch(input);
    row.span = input.since(begin);
    return row;
}

} // namespace

Node parseExpression(ParseContext& input) {
    return parseJoined(input, "or", Logic::Kind::Or, parseConjunction);
}

Node parseBranch(ParseContext& input) {
    if (!seesBareWord(input) || isKnown(input, input.typed(input.wordAhead())) || input.sees("(", 1) ||
        seesCall(input)) {
        return parseExpression(input);
    }
    Node word = parseBareWord(input);
    if (input.seesKind(Token::Kind::Word)) {
        input.failMissing(Text::tr("Put quotation marks around several words."));
    }
    return word;
}

Node parseIf(ParseContext& input) {
    leaveClosingLabel(input);
    input.descend();
    Node choice = Node::of(lang::If{}, parseExpression(input));
    if (!input.accept("then")) {
        const bool standsIn = input.seesAnyOf({":", ","});
        input.failMissing(
            Text::tr("“then” must follow the condition, as in if 1d20>=10 then 2d6."),
            {input.with({input.gap().begin, standsIn ? input.peek(1).span.begin : input.gap().end},
                        " then ")});
    }
    choice.adopt(parseBranch(input));
    if (input.sees("else") && !input.sees(":", 1)) {
        input.next();
        choice.adopt(parseBranch(input));
    }
    input.ascend();
    return choice;
}

Node parseMatch(ParseContext& input) {
    leaveClosingLabel(input);
    input.descend();
    Node match = Node::of(lang::Match{}, parseExpression(input));
    input.accept(";");
    if (!input.sees("{") || input.sees("}", 1)) {
        input.failMissing(Text::tr("Rows in braces must follow, as in {0}.")
                              .with(std::string("match 1d6 {1..3: 0, else: 1d4}")));
    }
    const Token& opening = input.next();
    do {
        match.adopt(parseRow(input));
        if (match.children.size() > 2 && match.children.end()[-2].rest().empty()) {
            throw Diagnostic{Diagnostic::OutOfOrder, match.children.back().span,
                             Text::tr("No row can follow the else row.")};
        }
    } while ((input.accept(",") || input.accept(";") || input.sees("else")) && !input.sees("}"));
    leaveBrackets(input, opening, "}");
    readCardWords(input, match);
    return match;
}

} // namespace astragal::syntax
