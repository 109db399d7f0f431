// Statements, and the sentences of whole results.

#include "lang/cards.h"
#include "syntax/describe/phrases.h"
#include "syntax/print/printer.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Program;
using lang::Statement;

Text nameIn(const Node& statement) {
    return "@" + lang::shownName(statement.as<Statement>()->name);
}

Text definitionOf(const Program& program, const Node& statement) {
    const lang::Function& function = *statement.first().as<lang::Function>();
    const Node& body = *function.body;
    if (function.isDie) {
        return Text::tr("let {0} be a die that gives {1}").with(nameIn(statement), valueOf(program, body));
    }
    lang::Call call{statement.as<Statement>()->name, {}};
    for (const std::string& parameter : function.parameters) {
        call.arguments.push_back({lang::Name{parameter}});
    }
    return Text::tr("let {0} be {1}").with(print(Node{std::move(call)}), bareNounOf(program, body));
}

Text resultOf(const Program& program, const Node& statement, bool givesVerdict) {
    Text text = sentenceOf(program, statement.first(), givesVerdict);
    if (const int times = statement.as<Statement>()->times; times != 1) {
        text = Text::tr("{0} times: {1}").with(times, std::move(text));
    }
    return statement.label.empty() ? text : Text::tr("{0}: {1}").with(statement.label, std::move(text));
}

Text statementOf(const Program& program, const Node& statement, bool givesVerdict) {
    const Node& value = statement.first();
    switch (statement.as<Statement>()->kind) {
    case Statement::Kind::Let:
        return startsWithThrow(value)
                   ? Text::tr("{0}, call it {1}").with(stepsOf(program, value), nameIn(statement))
                   : Text::tr("let {0} be {1}").with(nameIn(statement), bareNounOf(program, value));
    case Statement::Kind::Die:
        return Text::tr("let {0} be {1}").with(nameIn(statement), kindOfDie(*value.as<lang::Dice>()));
    case Statement::Kind::Bag:
        return Text::tr("{0} is a bag ({1}), and nothing is put back")
            .with(nameIn(statement), contentsOfBag(program, value));
    case Statement::Kind::Def:
        return definitionOf(program, statement);
    case Statement::Kind::Given:
        return Text::tr("count only cases where {0}").with(clauseOf(program, value));
    case Statement::Kind::Result:
    case Statement::Kind::Further:
        break;
    }
    return resultOf(program, statement, givesVerdict);
}

/// How many of the first statements give names to the same roll.
std::size_t alikeAtStart(std::span<const Node> statements) {
    const auto isAlike = [&first = statements.front()](const Node& statement) {
        return statement.is(Statement::Kind::Let) && startsWithThrow(statement.first()) &&
               statement.first() == first.first();
    };
    return std::ranges::find_if_not(statements, isAlike) - statements.begin();
}

} // namespace

Text statementsOf(const Program& program, std::span<const Node> statements, bool givesVerdict) {
    std::vector<Text> parts;
    while (!statements.empty()) {
        const std::size_t count = std::max<std::size_t>(alikeAtStart(statements), 1);
        std::vector<Text> names;
        std::ranges::transform(statements.first(count), std::back_inserter(names), nameIn);
        parts.push_back(
            count == 1 ? statementOf(program, statements.front(), givesVerdict)
                       : Text::tr("for each of {0}, {1}")
                             .with(listed(std::move(names)), stepsOf(program, statements.front().first())));
        statements = statements.subspan(count);
    }
    //: Joins two statements.
    return joined(std::move(parts), Text::tr("{0}; {1}"));
}

Text sentenceOf(const Program& program, const Node& node, bool givesVerdict) {
    if (startsWithThrow(node)) {
        return stepsOf(program, node);
    }
    if (node.as<lang::Block>()) {
        return withLabel(statementsOf(program, node.children, givesVerdict), node);
    }
    if (node.as<lang::GameCall>()) {
        return withLabel(gameSteps(program, node), node);
    }
    if (givesVerdict && (node.as<lang::Check>() || node.as<lang::Logic>())) {
        return withLabel(verdictOf(program, node), node);
    }
    if (node.as<lang::If>() || node.as<lang::Match>()) {
        const bool judged = givesVerdict && infoOf(program, node).judged();
        Text choice = withLabel(choiceOf(program, node, judged), node);
        return judged ? choice : Text::tr("you get {0}").with(std::move(choice));
    }
    if (givesVerdict && infoOf(program, node).condition) {
        return verdictOf(program, node);
    }
    return Text::tr("the result is {0}").with(valueOf(program, node));
}

Text shownWord(const std::string& word) {
    if (word == lang::heads || word == lang::tails) {
        return word == lang::heads ? Text::tr("Heads") : Text::tr("Tails");
    }
    const std::array suits{Text::tr("Spades"), Text::tr("Hearts"), Text::tr("Diamonds"), Text::tr("Clubs")};
    const auto* suit = std::ranges::find(lang::suitWords, word);
    return suit == lang::suitWords.end() ? Text(word) : suits.at(suit - lang::suitWords.begin());
}

Text describe(const lang::Plan& plan) {
    const lang::Script& script = plan.script();
    const std::optional<Node> draw = joinedDrawOf(script, script.block.children);
    Text text =
        statementsOf(plan.program(), draw ? std::span(&*draw, 1) : std::span(script.block.children), true);
    if (script.repeats == 1) {
        return text;
    }
    return (script.block.children.size() == 1 ? Text::tr("{0} times: {1}")
                                              : Text::tr("all this {0} times: {1}"))
        .with(script.repeats, std::move(text));
}

} // namespace astragal::syntax
