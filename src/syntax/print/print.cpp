#include "lang/plan.h"
#include "syntax/lex/lexer.h"
#include "syntax/print/printer.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Statement;

std::string printScript(const lang::Script& script, std::span<const Node> statements) {
    std::string text = script.hidden ? std::string(hidingCommand) + " " : "";
    if (script.repeats != 1) {
        // Before the first of several results, it would repeat that one alone.
        const bool standsAlone = statements.size() > 1 && statements.front().is(Statement::Kind::Result);
        text += std::to_string(script.repeats) + (standsAlone ? "x;" : "x") + " ";
    }
    const std::optional<Node> draw = joinedDrawOf(script, statements);
    statements = draw ? std::span(&*draw, 1) : statements;
    for (const Node& statement : statements) {
        text += &statement == &statements.front() ? "" : "; ";
        text += printStatement(statement, statements.size() > 1);
    }
    return script.comment.empty() ? text : text + " # " + script.comment;
}

} // namespace

std::optional<Node> joinedDrawOf(const lang::Script& script, std::span<const Node> statements) {
    if (statements.size() != 2 || script.repeats > 1 || !statements[0].is(Statement::Kind::Bag) ||
        statements[0].as<Statement>()->external) {
        return std::nullopt;
    }
    Node result = statements[1];
    const auto* one = result.first().as<lang::Dice>();
    const int times = std::exchange(result.as<Statement>()->times, 1);
    if (!one || one->bag != unnamedBag || statements[0].as<Statement>()->name != unnamedBag ||
        !one->numberless || one->count != 1 || !one->isPlain() || times < 2 || !one->computed.empty() ||
        !result.label.empty() || !result.first().label.empty()) {
        return std::nullopt;
    }
    result.first() = statements[0].first();
    result.first().as<lang::Dice>()->count = times;
    return result;
}

std::string printWhole(const lang::Script& script) {
    return printScript(script, script.block.children);
}

std::string printOwn(const lang::Script& script) {
    const std::vector<Node>& statements = script.block.children;
    const auto isExternal = [](const Node& statement) { return statement.as<Statement>()->external; };
    return printScript(script, {std::ranges::find_if_not(statements, isExternal), statements.end()});
}

std::string titleOf(const lang::ResultSpec& answer) {
    return answer.label.empty() ? print(answer.node()) : answer.label;
}

std::string print(const lang::Plan& plan) {
    return printWhole(plan.script());
}

std::string print(const lang::Selection& selection) {
    return printSelection(selection);
}

std::string print(const lang::Condition& condition) {
    return print(lang::testFor(condition));
}

} // namespace astragal::syntax
