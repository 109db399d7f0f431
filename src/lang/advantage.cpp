#include "lang/edits.h"

#include "lang/game_rules.h"

namespace astragal::lang {
namespace {

Dice* d20sOf(Node& node) {
    auto* dice = node.as<Dice>();
    return dice && !dice->drawn && dice->die == Die::numbered(20) && node.children.empty() &&
                   !dice->secondDrop
               ? dice
               : nullptr;
}

bool keepsOneOf(int size, const std::optional<Selection>& selection) {
    return selection && selection->asKeep(size).count == 1;
}

/// Whether it keeps one of several identical d20s, as {1d20!,1d20!}kh1 does.
bool choosesAmongD20s(Node& node) {
    const auto* group = node.as<Group>();
    const Dice* first = group && !group->computed ? d20sOf(node.first()) : nullptr;
    return first && first->count == 1 &&
           keepsOneOf(static_cast<int>(node.children.size()), group->selection) &&
           std::ranges::count(node.children, node.first()) == std::ssize(node.children);
}

/// More than two dice, as in 3d20kh1, stay while they are kept from the same end.
void keepOne(Dice& pool, bool highest) {
    const bool sameEnd = pool.selection && pool.selection->asKeep(pool.count).highest == highest;
    pool.count = std::max(2, sameEnd ? pool.count : 0);
    pool.selection = {true, highest, 1};
}

bool addAdvantage(Node& node, bool highest, AdvantageScope scope) {
    Dice* pool = d20sOf(node);
    if (pool && pool->count == 1 && !pool->selection && !pool->grows()) {
        keepOne(*pool, highest);
        return true;
    }
    if (scope == AdvantageScope::SingleD20) {
        return false;
    }
    if (choosesAmongD20s(node)) {
        node.as<Group>()->selection = {true, highest, 1};
    } else if (pool && pool->count == 1 && pool->grows()) {
        // In 2d20!kh1 the extra dice would compete with their own first die, and not add to it.
        const Node chain{node.form};
        node = {Group{Selection{true, highest, 1}}, {chain, chain}, node.label};
    } else if (pool && (pool->count == 1 || keepsOneOf(pool->count, pool->selection)) &&
               (!pool->grows() || pool->selection->keep)) {
        keepOne(*pool, highest);
    } else {
        return false;
    }
    return true;
}

} // namespace

bool giveAdvantage(Node& node, bool highest, AdvantageScope scope) {
    if (auto* call = node.as<GameCall>()) {
        const int parameter = call->rules->parameterWith(&GameParameter::advantage);
        if (parameter >= 0) {
            call->arguments[parameter] = {Total{highest ? 1 : -1}};
        }
        return parameter >= 0;
    }
    return addAdvantage(node, highest, scope) ||
           (!node.is(Statement::Kind::Die) && !node.is(Statement::Kind::Bag) &&
            std::ranges::any_of(node.children,
                                [&](Node& child) { return giveAdvantage(child, highest, scope); }));
}

bool takesAdvantage(Script script) {
    return giveAdvantage(script.block, true, AdvantageScope::AnyD20);
}

std::optional<Script> withAdvantage(Script script, bool highest) {
    for (Node& statement : script.block.children) {
        if (giveAdvantage(statement, highest, AdvantageScope::AnyD20)) {
            // It no longer is what the set says, so it must be written out.
            statement.as<Statement>()->external = false;
            return script;
        }
    }
    if (countAnywhere(script.block, 20) > 0) {
        return std::nullopt;
    }
    Script d20 = Script::of({Dice{1, Die::numbered(20)}});
    d20.hidden = script.hidden;
    return withAdvantage(std::move(d20), highest);
}

} // namespace astragal::lang
