#include "syntax/parse/statement_parser.h"
#include "syntax/print/printer.h"

#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/syntax_errors.h"
#include "syntax/print/spelling.h"

#include <fmt/format.h>

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Statement;

bool seesDeclaration(const ParseContext& input, std::size_t ahead = 0) {
    return input.peek(ahead).isAnyOf({"let", "die", "given"}) || input.seesKeyword("bag", ahead) ||
           input.seesKeyword("def", ahead) ||
           (input.peek(ahead).bindsName() && input.peek(ahead + 2).isAnyOf({"=", "("}));
}

/// Each operator in a row is a level of the tree, and whatever walks that must have room on its stack.
void requireShallow(const ParseContext& input) {
    for (int depth = 0, operators = 0; const Token& token : input.remaining()) {
        depth += token.depthChange();
        operators = depth <= 0 && token.is(";") ? 0 : operators;
        if (token.isAnyOf({"+", "-", "*", "x", "/", "mod", "%", "^", "and", "or", "not"}) &&
            ++operators > lang::limits::depth) {
            throw Diagnostic{
                Diagnostic::PastLimit, token.span,
                Text::tr("A statement can have at most {0} operators in a row.").with(lang::limits::depth)};
        }
    }
}

Node parseWholeBag(ParseContext& input) {
    const std::size_t begin = input.peek().span.begin;
    Parameters parameters;
    Node bag = parseBag(input, parameters);
    bag.as<lang::Dice>()->count = 0;
    parameters.moveInto(bag, bag.as<lang::Dice>()->computed);
    bag.span = input.since(begin);
    return bag;
}

/// Reads what a `let`, a `die` or a `bag` names.
Node parseBinding(ParseContext& input, std::string_view keyword, const std::string& name) {
    using enum Statement::Kind;
    if (keyword != "die") {
        return keyword == "bag" ? Node::of(Statement{Bag, name}, parseWholeBag(input))
                                : Node::of(Statement{Let, name}, parsePool(input));
    }
    const bool countsOne = input.seesKind(Token::Kind::Number) && input.peek().number == 1;
    if (input.seesEnd() || seesOnlyKindOfDie(input, countsOne ? 1 : 0) ||
        (input.sees("{") && input.seesEnd(input.pastBrackets()))) {
        return Node::of(Statement{Die, name}, parseKindOfDie(input));
    }
    return Node::of(Statement{Def, name},
                    Node{lang::Function{{}, std::make_shared<const Node>(parseExpression(input)), true}});
}

bool seesTimes(const ParseContext& input) {
    return (input.seesKind(Token::Kind::Number) && input.sees("x", 1)) ||
           (input.sees("x") && input.seesKind(Token::Kind::Number, 1));
}

/// Reads `3x` or `x3`. Gives 1 if neither comes next.
int parseTimes(ParseContext& input) {
    if (!seesTimes(input)) {
        return 1;
    }
    const bool leads = input.accept("x");
    const int times = input.count();
    if (!leads) {
        input.next();
    }
    return times;
}

/// Takes any number of `;`, and says whether there was one.
bool skipSeparators(ParseContext& input) {
    const bool separated = input.sees(";");
    while (input.accept(";")) {
    }
    return separated;
}

Node parseDeclaration(ParseContext& input) {
    const Token& keyword = input.next();
    Node statement{Statement{Statement::Kind::Given}};
    if (keyword.is("given")) {
        statement.adopt(parseExpression(input));
    } else {
        const std::string name = parseNewName(input);
        if (keyword.text != "def" && !input.accept("=")) {
            input.failMissing(Text::tr("An = must follow the name."), {input.with(input.gap(), " = ")});
        }
        statement = keyword.text == "def"
                        ? Node::of(Statement{Statement::Kind::Def, name}, parseFunctionBody(input, name))
                        : parseBinding(input, keyword.text, name);
        input.scope.push_back(boundBy(statement, input.scope));
        if (input.inFunction && statement.is(Statement::Kind::Def)) {
            throw Diagnostic{Diagnostic::OutOfOrder, keyword.span,
                             Text::tr("Define this function before the one that uses it.")};
        }
    }
    statement.span = input.since(keyword.span.begin);
    const bool hasComma = input.sees(",") && !input.seesThousands();
    if (hasComma || (input.peek().spaced && seesValue(input))) {
        throw Diagnostic{Diagnostic::MissingOperator,
                         input.peek().span,
                         Text::tr("A semicolon must part the statements here."),
                         {hasComma ? input.with(input.peek().span, ";") : input.with(input.gap(), "; ")}};
    }
    return statement;
}

/// Finds any label that ends the next result. `followsOthers` says that it is not the first statement.
ClosingLabel closingLabelAhead(const ParseContext& input, bool followsOthers) {
    std::size_t end = 0;
    while (!input.seesEnd(end) && !input.sees(";", end)) {
        end = input.pastBrackets(end);
    }
    if (end == 0 || !input.seesKind(Token::Kind::Label, end - 1)) {
        return {};
    }
    const auto isApart = [](const Token& token) { return token.kind == Token::Kind::Label && token.spaced; };
    const Token& label = input.peek(end - 1);
    const bool standsApart =
        isApart(label) && std::ranges::count_if(input.remaining().first(end), isApart) == 1;
    while (input.sees(";", end)) {
        ++end;
    }
    return {&label, standsApart, standsApart && (followsOthers || !input.seesEnd(end))};
}

Node parseResult(ParseContext& input, bool followsOthers) {
    const std::size_t begin = input.peek().span.begin;
    const int times = parseTimes(input);
    if (input.seesAnyOf({"adv", "dis"}) && input.seesKind(Token::Kind::End, 1)) {
        const Span word = input.peek().span;
        input.failMissing(Text::tr("“{0}” needs a single d20 before it.").with(input.typed(word)),
                          {input.withInserted(word.begin, "1d20 ")});
    }
    input.closingLabel = closingLabelAhead(input, followsOthers);
    Node result = Node::of(Statement{Statement::Kind::Result, {}, times}, parseExpression(input));
    if (&input.peek() == input.closingLabel.token) {
        result.label = input.next().text;
    }
    result.span = input.since(begin);
    return result;
}

void requireResult(const ParseContext& input, const Node& block) {
    const auto isResult = [](const Node& statement) { return statement.is(Statement::Kind::Result); };
    if (std::ranges::any_of(block.children, isResult)) {
        return;
    }
    const Node& last = block.children.back();
    Diagnostic error{Diagnostic::Incomplete, last.span,
                     Text::tr("A result is missing. Add one after a semicolon.")};
    if (!last.is(Statement::Kind::Given)) {
        const std::string name = "@" + last.as<Statement>()->name;
        const auto* function = last.first().as<lang::Function>();
        std::string use = last.is(Statement::Kind::Bag) ? "draw(1, " + name + ")" : name;
        if (last.is(Statement::Kind::Die) || (function && function->isDie)) {
            use = "1d" + name;
        } else if (function) {
            use += fmt::format("({})", fmt::join(std::vector(function->parameters.size(), 1), ", "));
        }
        error.fixes = {input.withInserted(last.span.end, "; " + use)};
    }
    throw std::move(error);
}

void requireEnd(const ParseContext& input) {
    if (!input.seesEnd()) {
        failUnexpected(input);
    }
}

/// A result that stands alone is repeated with the whole script, and the label of a plain value is its own.
/// Several words are no one result. So `draw(2, {A,B,C})` becomes `bag @bag = {A,B,C}; 2x draw(1, @bag)`.
void splitDrawOfWords(ParseContext& input, std::vector<Node>& statements) {
    Node& result = statements.back();
    auto* draw = result.is(Statement::Kind::Result) ? result.first().as<lang::Dice>() : nullptr;
    if (!draw || !draw->drawn || !draw->numberless || draw->count < 2 || !draw->isPlain() ||
        draw->computes(lang::Parameter::Part::Count) || result.as<Statement>()->times > 1) {
        return;
    }
    result.as<Statement>()->times = std::exchange(draw->count, 1);
    if (!draw->bag.empty()) {
        return;
    }
    const auto isTaken = [&input](const std::string& name) {
        return std::ranges::count(input.scope, name, &BoundName::name) > 0 ||
               std::ranges::any_of(input.remaining(), [&name](const Token& token) {
                   return token.kind == Token::Kind::Name && token.text == name;
               });
    };
    std::string name(unnamedBag);
    for (int number = 2; isTaken(name); ++number) {
        name = fmt::format("{}{}", unnamedBag, number);
    }
    Node contents = result.first();
    contents.label.clear();
    contents.as<lang::Dice>()->count = 0;
    Node bag = Node::of(Statement{Statement::Kind::Bag, name}, std::move(contents));
    input.scope.push_back(boundBy(bag, input.scope));
    *draw = lang::Dice().from(*input.scope.back().dice);
    draw->drawn = true;
    draw->bag = name;
    result.first().children.clear();
    statements.insert(statements.end() - 1, std::move(bag));
}

void simplifySoleResult(lang::Script& script) {
    Node& result = script.block.first();
    script.repeats =
        lang::asCount(lang::Total{script.repeats} * std::exchange(result.as<Statement>()->times, 1));
    if (!result.label.empty() && !leavesLabelToResult(result.first()) &&
        !result.first().any([](const Node& node) { return !node.label.empty(); })) {
        result.first().label = std::exchange(result.label, {});
    }
}

} // namespace

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using lang::Script;

Script parseScript(ParseContext& input) {
    requireShallow(input);
    lang::Script script;
    script.hidden = input.accept(hidingCommand);
    input.accept("="); // This asks for the literal reading, which is the only one that a parser has.
    skipSeparators(input);
    if (seesTimes(input) && (seesDeclaration(input, 2) || (input.sees(";", 2) && !input.seesEnd(3)))) {
        script.repeats = parseTimes(input);
        skipSeparators(input);
    }
    if (input.seesEnd()) {
        throw Diagnostic{Diagnostic::Empty, input.peek().span, Text::tr("Type some dice, such as 2d6+3.")};
    }
    input.firstStatement = input.peek().span.begin;
    std::vector<Node>& statements = script.block.children;
    do {
        script.block.adopt(seesDeclaration(input) ? parseDeclaration(input)
                                                  : parseResult(input, !statements.empty()));
        splitDrawOfWords(input, statements);
    } while (skipSeparators(input) && !input.seesEnd());
    requireEnd(input);
    requireResult(input, script.block);
    script.comment = input.peek().text;
    if (statements.size() == 1) {
        simplifySoleResult(script);
    }
    return script;
}

Node parseInnerStatements(ParseContext& input) {
    if (!seesDeclaration(input)) {
        Node value = parseExpression(input);
        if (input.sees(";") && std::ranges::any_of(input.remaining(), &Token::closes) &&
            !seesDeclaration(input, 1)) {
            input.failMissing(Text::tr("Only one result can stand here."));
        }
        return value;
    }
    const std::size_t outerNames = input.scope.size();
    Node block{lang::Block{}};
    bool hasResult = false;
    do {
        if (seesDeclaration(input)) {
            block.adopt(parseDeclaration(input));
        } else if (std::exchange(hasResult, true)) {
            input.failMissing(Text::tr("Only one result can stand here."));
        } else {
            block.adopt(Node::of(Statement{}, parseExpression(input)));
        }
    } while (skipSeparators(input) && !input.sees(")") && !input.seesEnd());
    if (!input.sees(")") && !input.seesEnd()) {
        failUnexpected(input);
    }
    requireResult(input, block);
    input.scope.resize(outerNames);
    return block;
}

Node parseDefinition(ParseContext& input, const std::string& name, bool asDie) {
    if (input.seesEnd()) {
        throw Diagnostic{Diagnostic::Empty, input.peek().span, Text::tr("Type some dice, such as 2d6+3.")};
    }
    requireShallow(input);
    // A function or a bag may repeat its name, or leave it out.
    const bool repeatsName = input.seesKind(Token::Kind::Name, 1) && input.peek(1).text == name;
    const bool isNamed = input.seesKind(Token::Kind::Word) && input.peek().bindsName() &&
                         (repeatsName || !input.seesKind(Token::Kind::Name, 1));
    Node statement;
    if (isNamed) {
        const bool isBag = input.next().text == "bag";
        input.goTo({input.place().token + (repeatsName ? 1 : 0)});
        input.accept("=");
        statement = isBag ? parseBinding(input, "bag", name)
                          : Node::of(Statement{Statement::Kind::Def, name}, parseFunctionBody(input, name));
    } else if (asDie && seesOnlyKindOfDie(input)) {
        statement = parseBinding(input, "die", name);
    } else {
        statement = Node::of(Statement{Statement::Kind::Let, name},
                             seesDeclaration(input) ? parseInnerStatements(input) : parsePool(input));
    }
    statement.as<Statement>()->external = true;
    if (skipSeparators(input) && !input.seesEnd()) {
        input.failMissing(Text::tr("Only one result can stand here."));
    }
    requireEnd(input);
    return statement;
}

std::vector<Node> parseBindings(ParseContext& input) {
    requireShallow(input);
    std::vector<Node> bindings;
    do {
        if (!input.sees("let") && !input.seesKeyword("bag")) {
            input.failMissing(Text::tr("Only let and bag statements can stand here."));
        }
        bindings.push_back(parseDeclaration(input));
    } while (skipSeparators(input) && !input.seesEnd());
    requireEnd(input);
    return bindings;
}

Node parseWholeValue(ParseContext& input) {
    requireShallow(input);
    Node value = parseExpression(input);
    requireEnd(input);
    return value;
}

Node parseWholeDie(ParseContext& input) {
    Node die = parseKindOfDie(input);
    requireEnd(input);
    return die;
}

} // namespace astragal::syntax
