#include "lang/questions.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/syntax_errors.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Operator;
using lang::QueryKind;

const Token& takeFunctionName(ParseContext& input, std::string_view example) {
    const Token& name = input.next();
    if (!input.sees("(")) {
        input.failMissing(example.empty() ? Text::tr("{0} needs brackets, as in {0}(1d6/2).").with(name.text)
                                          : Text::tr("{0} needs brackets, as in {1}.")
                                                .with(name.text, name.text + std::string(example)));
    }
    return name;
}

void noteRoundingAround(Node& node, Operator rounding) {
    auto* arithmetic = node.as<lang::Arithmetic>();
    if (arithmetic && lang::isDivision(arithmetic->op) && !arithmetic->roundingAround) {
        arithmetic->roundingAround = rounding;
    }
    for (Node& child : node.children) {
        noteRoundingAround(child, rounding);
    }
}

Node parseRounding(ParseContext& input) {
    const Token& name = takeFunctionName(input, {});
    Node inner = parseBracketed(input);
    if (name.is("abs")) {
        return Node::of(lang::Arithmetic{Operator::Absolute}, std::move(inner));
    }
    Operator rounding = Operator::DivideDown;
    if (!name.is("floor")) {
        rounding = name.is("ceil") ? Operator::DivideUp : Operator::DivideNearest;
    }
    // Anything but a division is whole already, and rounding leaves it as it is.
    if (std::exchange(input.openQuotient, false) && inner.is(Operator::DivideDown)) {
        inner.as<lang::Arithmetic>()->op = rounding;
    }
    noteRoundingAround(inner, rounding);
    return inner;
}

Node parseExtreme(ParseContext& input) {
    const Token& name = takeFunctionName(input, "(1d8, 2d4)");
    const bool highest = name.is("max");
    Node group{lang::Group{lang::Selection{true, highest, 1}, true}};
    const Token& opening = input.descend();
    do {
        group.adopt(parseExpression(input));
    } while (input.accept(","));
    leaveBrackets(input, opening, ")");
    if (group.children.size() == 1) {
        const std::string question(lang::kindOf(highest ? QueryKind::Highest : QueryKind::Lowest).keyword);
        throw Diagnostic{
            Diagnostic::Ambiguous,
            input.since(name.span.begin),
            Text::tr("{0} needs two or more values. To pick among dice, use {1}.").with(name.text, question),
            {input.with(name.span, question)}};
    }
    return group;
}

void parseCounted(ParseContext& input, Node& question) {
    if (input.accept(",")) {
        parseTests(input, question);
        return;
    }
    const Node& pool = question.first();
    std::vector<std::string> fixes;
    if (pool.as<lang::Check>()) {
        fixes = {input.withInserted(pool.first().span.end, ",")};
    }
    input.failMissing(Text::tr("Say which dice to count after a comma, as in count(5d6, >=5)."),
                      std::move(fixes));
}

/// After the comma of `sum(1d6, 1d8)` there is another pool, which is a mistake of its own.
bool seesTestOfSum(const ParseContext& input) {
    return input.peek(1).isAnyOf({"<", "<=", "=", "<>", ">=", ">", "in"}) || input.sees("..", 2) ||
           input.lengthOf({"is", "divides"}, 1) > 0;
}

Node parseOpposed(ParseContext& input) {
    const Token& name = input.next();
    const Token& opening = input.descend();
    Node opposed = Node::of(
        lang::Opposed{name.text == "wins" ? lang::Opposed::Kind::Wins : lang::Opposed::Kind::Without},
        parsePool(input));
    if (!input.accept(",")) {
        input.failMissing(Text::tr("This takes two pools, as in {0}.").with(name.text + "(3d6, 2d6)"));
    }
    opposed.adopt(parsePool(input));
    leaveBrackets(input, opening, ")");
    return opposed;
}

Node parseSuits(ParseContext& input) {
    input.next();
    const Token& opening = input.descend();
    Node suits = Node::of(lang::Suits{}, parsePool(input));
    leaveBrackets(input, opening, ")");
    return suits;
}

Node parseQuestion(ParseContext& input, QueryKind ask) {
    takeFunctionName(input, ask == QueryKind::Count ? "(5d6, >=5)" : "(5d6)");
    const Token& opening = input.descend();
    Node question = Node::of(lang::Question{ask}, parsePool(input));
    if (ask == QueryKind::Sum && input.sees(",") && seesTestOfSum(input)) {
        question.form = lang::Question{QueryKind::SumOfSome};
    }
    if (kindOf(question.as<lang::Question>()->ask).takesTests) {
        parseCounted(input, question);
        readCardWords(input, question);
    } else if (kindOf(ask).takesRank && input.accept(",")) {
        question.adopt(parseSum(input));
    }
    if (input.sees(",")) {
        input.failMissing(Text::tr("This takes one pool. Put several in braces, as in {0}.")
                              .with(std::string(lang::kindOf(ask).keyword) + "({2d6, 1d8})"));
    }
    leaveBrackets(input, opening, ")");
    return question;
}

} // namespace

std::optional<Node> parseFunction(ParseContext& input) {
    if (input.seesAnyOf({"floor", "ceil", "round", "abs"})) {
        return parseRounding(input);
    }
    if (input.seesAnyOf({"max", "min"})) {
        return parseExtreme(input);
    }
    if (input.seesKeyword("wins") || input.seesKeyword("without")) {
        return parseOpposed(input);
    }
    if (input.seesKeyword("suits") || input.seesKeyword("tries")) {
        return input.seesKeyword("suits") ? parseSuits(input) : parseTries(input);
    }
    for (int row = 0; const lang::QuestionKind& kind : lang::questionKinds()) {
        if (input.sees(kind.keyword)) {
            return parseQuestion(input, QueryKind{row});
        }
        ++row;
    }
    return std::nullopt;
}

} // namespace astragal::syntax
