#include "lang/script.h"

#include <cassert>
#include <utility>

namespace astragal::lang {
namespace {

void collectOperands(std::span<const Node> nodes, std::vector<const Node*>& operands) {
    for (const Node& node : nodes) {
        if (node.as<Row>()) {
            collectOperands(node.rest(), operands);
        } else if (node.as<Test>()) {
            collectOperands(node.children, operands);
        } else {
            operands.push_back(&node);
        }
    }
}

} // namespace

bool GameCall::hasPlainArguments() const {
    return std::ranges::all_of(arguments, &Node::isPlainNumber);
}

bool GameCall::operator==(const GameCall& other) const {
    return rules == other.rules && arguments == other.arguments;
}

bool Function::operator==(const Function& other) const {
    return parameters == other.parameters && *body == *other.body && isDie == other.isDie;
}

bool Call::operator==(const Call& other) const {
    return name == other.name && arguments == other.arguments;
}

std::span<Node> Node::written() {
    if (auto* game = as<GameCall>()) {
        return game->arguments;
    }
    return as<Call>() ? as<Call>()->arguments : children;
}

std::span<const Node> Node::written() const {
    return const_cast<Node&>(*this).written();
}

void Node::adopt(Node child) {
    span = {children.empty() ? child.span.begin : span.begin, std::max(span.end, child.span.end)};
    children.push_back(std::move(child));
}

std::span<const Node> Node::members() const {
    return std::span(children).first(children.size() - (as<Group>()->computed ? 1 : 0));
}

bool Node::operator==(const Node& other) const {
    return form == other.form && label == other.label &&
           (as<GameCall>() || as<Call>() || children == other.children);
}

Script Script::of(Node result) {
    return {Node::of(Block{}, Node::of(Statement{}, std::move(result)))};
}

const Node& Script::result(std::size_t index) const {
    const auto found = std::ranges::find_if(block.children, [&index](const Node& statement) {
        return statement.is(Statement::Kind::Result) && index-- == 0;
    });
    assert(found != block.children.end());
    return found->first();
}

Node& Script::result(std::size_t index) {
    return const_cast<Node&>(std::as_const(*this).result(index));
}

const Node* Script::loneResult() const {
    return block.children.size() == 1 && block.first().label.empty() ? &block.first().first() : nullptr;
}

bool isPlainSum(const Node& node) {
    if (const auto* dice = node.as<Dice>()) {
        return dice->hasOnlyBasicRules();
    }
    const auto* group = node.as<Group>();
    const bool isPlain =
        group ? *group == Group{group->selection} : node.as<Total>() || node.as<Arithmetic>();
    return isPlain && std::ranges::all_of(node.children, isPlainSum);
}

bool isPlainRoll(const Node& node) {
    const bool isCheck =
        node.as<Check>() && node.children.size() == 2 && node.label.empty() && conditionOf(node.children[1]);
    return isPlainSum(isCheck ? node.first() : node);
}

bool takesNextTurn(const Node& node) {
    return node.as<NextTurn>() || (!node.as<Loop>() && std::ranges::any_of(node.children, takesNextTurn));
}

std::string shownName(const std::string& name) {
    return name.substr(0, name.find('\''));
}

Node propertyTest(Test::Property property, Total operand, bool negated) {
    return Node::of(Test{Relation::Equal, negated, property}, Node{operand});
}

Node testFor(const Condition& condition) {
    Node test = Node::of(Test{condition.relation}, Node{condition.value});
    if (condition.relation == Relation::Between) {
        test.adopt(Node{condition.upper});
    }
    return test;
}

std::optional<Condition> conditionOf(const Node& test) {
    if (test.as<Test>()->negated || !test.as<Test>()->compares() ||
        !std::ranges::all_of(test.children, &Node::isPlainNumber)) {
        return std::nullopt;
    }
    return Condition{test.as<Test>()->relation, *test.first().as<Total>(),
                     test.children.size() == 2 ? *test.children[1].as<Total>() : 0};
}

std::vector<const Node*> operandsOf(const Node& node) {
    std::vector<const Node*> operands;
    const bool hasSubject = node.as<Check>() || node.as<Match>() || node.as<Question>();
    collectOperands(hasSubject ? node.rest() : std::span(node.children), operands);
    return operands;
}

} // namespace astragal::lang
