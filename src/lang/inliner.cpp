#include "lang/inliner.h"

namespace astragal::lang {
namespace {

void expandWithin(Node& node, bool isResult, int depth, ExpansionLimit& limit) {
    require(depth <= limits::depth, CompileError::Kind::TooDeep, node.span);
    if (node.as<GameCall>()) {
        node.children = {bodyOfGame(node, isResult, limit)};
    } else if (node.as<Call>()) {
        node.children = {bodyOfFunction(node, limit)};
    }
    for (Node& child : node.children) {
        expandWithin(child, false, depth + 1, limit);
    }
}

} // namespace

void expandCalls(Node& block) {
    ExpansionLimit limit;
    for (Node& statement : block.children) {
        expandWithin(statement.first(), statement.is(Statement::Kind::Result), 0, limit);
    }
}

std::shared_ptr<Program> compiledAlone(const Node& node) {
    return compile(Script::of(node)).value_or(nullptr);
}

std::optional<Total> fixedValueOf(const Node& node) {
    if (const auto* number = node.as<Total>()) {
        return *number;
    }
    const bool open = node.any([](const Node& part) {
        return part.as<Name>() || part.as<Dice>() || part.as<Word>() || part.as<GameCall>() ||
               part.as<Call>() || part.as<Repeat>();
    });
    const auto program = open ? nullptr : compiledAlone(node);
    const NodeInfo* info = program ? &program->of(program->answers.front()) : nullptr;
    return info && info->constant ? std::optional(info->numbers().low) : std::nullopt;
}

void ExpansionLimit::count(const Node& node) {
    const auto* dice = node.as<Dice>();
    size_ += 1 + (dice ? std::ssize(dice->die.listed) : 0);
    require(size_ <= limits::steps, CompileError::Kind::TooManySteps, {});
}

Node ExpansionLimit::copyOf(const Node& node) {
    Node copy{node.form, {}, node.label, node.span};
    count(node);
    for (std::size_t i = 0; const Node& part : node.written()) {
        (copy.as<GameCall>() || copy.as<Call>() ? copy.written()[i++] : copy.children.emplace_back()) =
            copyOf(part);
    }
    return copy;
}

Node Inliner::inlined(const Node& node) {
    if (const auto* name = node.as<Name>(); name && known_.contains(name->text)) {
        Node value = limit_.copyOf(known_.at(name->text));
        value.label = simplifies_ ? value.label : node.label;
        return value;
    }
    limit_.count(node);
    Node copy{node.form, {}, node.label, call_};
    if (copy.as<GameCall>() || copy.as<Call>()) {
        std::ranges::transform(node.written(), copy.written().begin(),
                               [this](const Node& part) { return inlined(part); });
        return copy;
    }
    for (const Node& child : node.children) {
        copy.children.push_back(inlined(child));
        const bool chooses = simplifies_ && node.as<If>() && &child == &node.first();
        if (const auto held = chooses ? fixedValueOf(copy.first()) : std::nullopt) {
            const std::size_t taken = *held != 0 ? 1 : 2;
            return taken < node.children.size() ? inlined(node.children[taken])
                                                : Node{Total{0}, {}, {}, call_};
        }
    }
    return simplifies_ ? simplified(std::move(copy)) : copy;
}

Node Inliner::simplified(Node node) {
    if (auto* dice = node.as<Dice>(); dice && dice->look) {
        resolveWeights(*dice);
    }
    if (const auto times = node.as<Repeat>() ? fixedValueOf(node.first()) : std::nullopt; times > 0) {
        return unrolled(node.children[1], *times);
    }
    if (const auto fixed = node.is(Statement::Kind::Let) ? fixedValueOf(node.first()) : std::nullopt;
        fixed && !node.first().as<Group>()) {
        define(node.as<Statement>()->name, {*fixed, {}, {}, call_});
    }
    return node;
}

void Inliner::resolveWeights(Dice& dice) {
    for (std::size_t side = 0; side < dice.look->weights.size(); ++side) {
        const std::optional<Total> weight = fixedValueOf(inlined(dice.look->weights[side]));
        require(weight.has_value(), CompileError::Kind::ArgumentNotPlain, call_);
        dice.faces[side].weight = asCount(*weight);
    }
}

/// Each turn is a pool of its own, and so is not bound by the limit on repeats.
Node Inliner::unrolled(const Node& turn, Total times) {
    require(times <= limits::dice, CompileError::Kind::TooManyDice, call_);
    const Node member{Question{QueryKind::Sum}, {turn}, {}, call_};
    Node group{Group{}, {}, {}, call_};
    while (std::ssize(group.children) < times) {
        group.children.push_back(limit_.copyOf(member));
    }
    return group;
}

} // namespace astragal::lang
