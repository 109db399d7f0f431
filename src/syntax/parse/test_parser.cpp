#include "lang/cards.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/syntax_errors.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Relation;

/// Whether braces that would add their numbers up were likely meant as a set.
bool looksLikeSet(const Node& operand) {
    const auto* group = operand.as<lang::Group>();
    return group && !group->selection && operand.children.size() > 1 &&
           std::ranges::all_of(operand.children,
                               [](const Node& member) { return literalOf(member).has_value(); });
}

/// Reads the operands of `test`, whose comparison starts at `begin`.
Node parseOperands(ParseContext& input, lang::Test test, std::size_t begin) {
    const Span sign = input.since(begin);
    const std::string space = input.peek().spaced ? "" : " ";
    const bool equality = test.relation == Relation::Equal;
    const bool takesWord =
        equality || (input.peek().lettered && lang::rankNamed(input.typed(input.wordAhead())));
    Node node =
        Node::of(test, takesWord && seesBareWord(input) ? parseBareWord(input) : parseComparand(input));
    if (equality && looksLikeSet(node.first())) {
        throw Diagnostic{Diagnostic::Ambiguous,
                         node.first().span,
                         Text::tr("Braces add their numbers up. Use “in” to test for one of them."),
                         {input.with(sign, space + (test.negated ? "not in" : "in") + space)}};
    }
    if (equality && input.accept("..")) {
        node.as<lang::Test>()->relation = Relation::Between;
        node.adopt(parseComparand(input));
        const auto low = literalOf(node.children[0]);
        const auto high = literalOf(node.children[1]);
        if (low && high && *low > *high) {
            std::swap(node.children[0], node.children[1]);
        }
    }
    node.span = input.since(begin);
    return node;
}

bool endsListedTest(const Token& token) {
    return token.isAnyOf({",", ":", "}", ")", "or"});
}

/// Tables in books have "2-6" for a range, which here would be -4.
void refuseDashedRange(const ParseContext& input) {
    if (input.seesKind(Token::Kind::Number) && input.sees("-", 1) && input.seesKind(Token::Kind::Number, 2) &&
        endsListedTest(input.peek(3)) && input.peek().number < input.peek(2).number) {
        throw Diagnostic{Diagnostic::Ambiguous,
                         {input.peek().span.begin, input.peek(2).span.end},
                         Text::tr("A range is written with two dots, as in 2..6."),
                         {input.with(input.peek(1).span, "..")}};
    }
}

} // namespace

bool seesBareWord(const ParseContext& input) {
    if (!input.peek().lettered || input.seesAnyOf({"then", "else"})) {
        return false;
    }
    const bool standsAlone = input.seesAnyOf({"df", "dc", "coin"});
    const bool goesOn = seesValue(input, 1) || input.peek(1).isAnyOf({"%", "[", "+", "<=", ">="});
    return !seesValue(input) || !(standsAlone || goesOn);
}

Node parseBareWord(ParseContext& input) {
    const Span span = input.wordAhead();
    return {lang::Word{input.word()}, {}, {}, span};
}

bool seesComparison(const ParseContext& input) {
    return input.seesRelation() || input.sees("<>") || input.seesBangEquals();
}

Node parseComparison(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    const bool negated = input.accept("<>") || (input.accept("!") && input.accept("="));
    return parseOperands(input, {negated ? Relation::Equal : *input.relation(), negated}, begin);
}

std::optional<Node> parsePropertyTest(ParseContext& input) {
    using enum lang::Test::Property;
    const std::size_t begin = input.peek().span.begin;
    const bool negated = input.lengthOf({"is odd", "is not prime"}) > 0;
    const std::size_t divisorWords = input.lengthOf({"divides", "is a divisor of"});
    const bool divides = divisorWords > 0 && input.seesKind(Token::Kind::Number, divisorWords);
    Node test;
    if (input.acceptAnyOf({"is even", "is odd"})) {
        test = lang::propertyTest(Multiple, 2, negated);
    } else if (input.acceptAnyOf({"is prime", "is not prime", "is a prime"})) {
        test = lang::propertyTest(Prime, 1, negated);
    } else if (input.acceptAnyOf({"is a multiple of", "is multiple of"}) ||
               (divides && input.acceptAnyOf({"divides", "is a divisor of"}))) {
        if (input.peek().number < 1) {
            input.failMissing(Text::tr("A number of 1 or more must come here."));
        }
        test = lang::propertyTest(divides ? Divisor : Multiple, input.signedNumber());
    } else {
        return std::nullopt;
    }
    test.span = test.first().span = input.since(begin);
    return test;
}

void readCardWords(const ParseContext& input, Node& parent) {
    if (!isCards(parent.first(), input.scope)) {
        return;
    }
    bool asksSuits = false;
    const std::function<void(Node&)> read = [&](Node& test) {
        if (test.as<lang::Row>()) {
            std::ranges::for_each(std::span(test.children).subspan(1), read);
            return;
        }
        for (Node& operand : test.children) {
            const auto* word = operand.as<lang::Word>();
            asksSuits = asksSuits || (word && lang::suitNamed(word->text));
            if (const auto rank = word ? lang::rankNamed(word->text) : std::nullopt) {
                operand.form = *rank;
            }
        }
    };
    std::ranges::for_each(std::span(parent.children).subspan(1), read);
    if (asksSuits) {
        parent.first() = Node::of(lang::Suits{}, Node(parent.first()));
    }
}

Node parseComparand(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    const std::size_t signs = input.seesAnyOf({"+", "-"}) ? 1 : 0;
    ClosingLabel& label = input.closingLabel;
    if (!input.isNested() && input.seesKind(Token::Kind::Number, signs) &&
        &input.peek(signs + 1) == label.token) {
        label.namesResult = true;
    }
    Node operand = parseSum(input);
    if (const auto number = literalOf(operand)) {
        return {*number, {}, {}, input.since(begin)};
    }
    return operand;
}

Node parseListedTest(ParseContext& input) {
    if (std::optional<Node> test = parsePropertyTest(input)) {
        return std::move(*test);
    }
    if (seesComparison(input)) {
        return parseComparison(input);
    }
    const std::size_t begin = input.peek().span.begin;
    if (seesBareWord(input)) {
        std::string word = input.phrase({",", ":", ";", "}", ")", "or"});
        if (word.empty()) {
            failNoValue(input);
        }
        return Node::of(lang::Test{}, Node{lang::Word{std::move(word)}, {}, {}, input.since(begin)});
    }
    if (input.seesKind(Token::Kind::Number) && input.peek(1).isAnyOf({"+", "-"}) &&
        endsListedTest(input.peek(2))) {
        Node number{input.signedNumber(), {}, {}, input.since(begin)};
        return Node::of(lang::Test{input.next().is("+") ? Relation::AtLeast : Relation::AtMost},
                        std::move(number));
    }
    refuseDashedRange(input);
    return parseOperands(input, {}, begin);
}

void parseTests(ParseContext& input, Node& parent) {
    if (input.sees("in") && input.sees("{", 1)) {
        input.next();
    }
    const Token* opening = input.sees("{") ? &input.descend() : nullptr;
    do {
        parent.adopt(parseListedTest(input));
    } while (input.accept(",") || input.accept("or"));
    if (opening) {
        leaveBrackets(input, *opening, "}");
    }
}

} // namespace astragal::syntax
