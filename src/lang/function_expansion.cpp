// Turns a function's call into plain statements, or into a loop if the function calls itself.

#include "lang/inliner.h"

namespace astragal::lang {
namespace {

bool callsItself(const Node& node) {
    const auto* call = node.as<Call>();
    return (call && !call->isTries() && !call->function) || std::ranges::any_of(node.written(), callsItself);
}

/// Whether the value of `node` is that of its part `index`, with perhaps something added.
bool passesOn(const Node& node, std::size_t index) {
    if (node.as<If>() || node.as<Match>()) {
        return index > 0;
    }
    return node.as<Block>() || node.is(Statement::Kind::Result) || node.is(Operator::Add) ||
           (index == 0 && (node.as<Row>() || node.is(Operator::Subtract)));
}

/// Makes a `NextTurn` of each call of the function itself. A path may have one, where its value is passed on.
void markNextTurns(Node& node, bool isPassedOn) {
    if (const auto* call = node.as<Call>(); call && !call->isTries() && !call->function) {
        require(isPassedOn, CompileError::Kind::MisplacedCall, node.span);
        node.children = call->arguments;
        node.form = NextTurn{};
    }
    for (std::size_t index = 0; Node & part : node.written()) {
        markNextTurns(part, isPassedOn && passesOn(node, index++));
    }
    require(!node.is(Operator::Add) || !std::ranges::all_of(node.children, takesNextTurn),
            CompileError::Kind::MisplacedCall, node.span);
}

Node loopOfTries(Node condition, Span span) {
    const auto at = [span](auto form, std::vector<Node> children = {}) {
        return Node{form, std::move(children), {}, span};
    };
    Node again = at(Arithmetic{Operator::Add}, {at(Total{1}), at(NextTurn{})});
    return at(Loop{}, {at(NextTurn{}), at(If{}, {std::move(condition), at(Total{1}), std::move(again)})});
}

} // namespace

Node bodyOfFunction(const Node& node, ExpansionLimit& limit) {
    const Call& call = *node.as<Call>();
    if (call.isTries()) {
        return loopOfTries(limit.copyOf(call.arguments.front()), node.span);
    }
    require(call.function != nullptr, CompileError::Kind::MisplacedCall, node.span);
    const bool loops = callsItself(*call.function->body);
    Inliner inliner(node, limit);
    Node block{Block{}, {}, {}, node.span};
    Node loop{Loop{}, {{NextTurn{}, {}, {}, node.span}, {}}, {}, node.span};
    for (std::size_t i = 0; const std::string& parameter : call.function->parameters) {
        const std::string name = privateName(parameter) + call.name;
        Node argument = limit.copyOf(call.arguments[i++]);
        if (!loops && argument.isPlainNumber()) {
            inliner.define(parameter, std::move(argument));
            continue;
        }
        inliner.define(parameter, {Name{name}, {}, {}, node.span});
        if (loops) {
            loop.first().children.push_back(std::move(argument));
            loop.children.push_back({LoopVariable{name}, {}, {}, node.span});
        } else {
            block.children.push_back(Node::of(Statement{Statement::Kind::Let, name}, std::move(argument)));
        }
    }
    Node body = inliner.inlined(*call.function->body);
    if (!loops) {
        block.children.push_back(Node::of(Statement{}, std::move(body)));
        return block;
    }
    markNextTurns(body, true);
    loop.children[1] = std::move(body);
    return loop;
}

} // namespace astragal::lang
