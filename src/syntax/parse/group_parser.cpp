#include "lang/edits.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/syntax_errors.h"

namespace astragal::syntax {
namespace {

using lang::Dice;
using lang::Node;

/// Collects the dice that `node` does arithmetic with.
template <class AnyNode>
void collectLooseDice(AnyNode& node, std::vector<AnyNode*>& found) {
    if (node.template as<Dice>()) {
        found.push_back(&node);
    } else if (node.template as<lang::Arithmetic>() || node.template as<lang::Remainder>()) {
        for (AnyNode& operand : node.children) {
            collectLooseDice(operand, found);
        }
    }
}

bool addsDice(const Dice& dice) {
    return dice.explosion && !dice.compounds();
}

[[noreturn]] void failKeepAmong(Span group) {
    throw Diagnostic{
        Diagnostic::Impossible, group,
        Text::tr("A keep or a drop on one member is among its dice, which cannot be done with these. "
                 "Put it on the dice, or put the member in brackets.")};
}

void selectAmong(Node& dice, const Node& group, Span span) {
    Dice& form = *dice.as<Dice>();
    if (form.selection || form.counting) {
        failKeepAmong(span);
    }
    form.selection = group.as<lang::Group>()->selection;
    if (group.as<lang::Group>()->computed) {
        form.computed.push_back({lang::Parameter::Part::Selection});
        dice.children.push_back(group.children.back());
    }
}

/// The members that stand for `dice` among other kinds: their one best die, or else each die apart.
std::vector<Node> candidatesOf(Node dice, const Node& group, Span span) {
    Dice& form = *dice.as<Dice>();
    const lang::Group& rule = *group.as<lang::Group>();
    if (rule.selection->keep && rule.selection->count == 1 && !rule.computed) {
        if (hasSeveralDice(dice)) {
            selectAmong(dice, group, span);
        }
        return {std::move(dice)};
    }
    if (addsDice(form) || form.drawn || !dice.children.empty() || form.selection || form.counting ||
        form.count > lang::limits::dice) {
        failKeepAmong(span);
    }
    const auto count = static_cast<std::size_t>(std::exchange(form.count, 1));
    return {count, dice};
}

/// `{4d6+3d8+2}kh4` is the best four of seven dice, and 2.
Node keptAmongDice(Node group, Span span) {
    std::vector<Node*> pools;
    collectLooseDice(group.first(), pools);
    if (pools.size() == 1) {
        selectAmong(*pools.front(), group, span);
        return std::move(group.first());
    }
    Node merged{group.form};
    std::vector<lang::Addend> others;
    for (const lang::Addend& addend : lang::addendsOf(group.first())) {
        if (!addend.negative && std::erase(pools, addend.node) > 0) {
            for (Node& candidate : candidatesOf(*addend.node, group, span)) {
                merged.adopt(std::move(candidate));
            }
        } else {
            others.push_back(addend);
        }
    }
    if (!pools.empty()) {
        failKeepAmong(span);
    }
    std::ranges::copy(group.rest(), std::back_inserter(merged.children));
    for (const auto& [node, negative] : others) {
        merged = Node::of(lang::Arithmetic{negative ? lang::Operator::Subtract : lang::Operator::Add},
                          std::move(merged), *node);
    }
    return merged;
}

/// Whether the braces that come next have no comma of their own.
bool hasOneMember(const ParseContext& input) {
    std::size_t ahead = 1;
    while (!input.seesEnd(ahead) && !input.peek(ahead).isAnyOf({",", "}"})) {
        ahead = input.pastBrackets(ahead);
    }
    return input.sees("}", ahead);
}

} // namespace

Node parseKeepAmong(ParseContext& input, Node pool) {
    if (!input.seesAnyOf({"kh", "kl", "dh", "dl"})) {
        return pool;
    }
    Node rule{lang::Group{}};
    parseGroupSelection(input, rule);
    const lang::Selection selection = *rule.as<lang::Group>()->selection;
    Node count = rule.children.empty() ? Node{lang::Total{selection.count}, {}, {}, input.taken().back().span}
                                       : std::move(rule.first());
    return Node::of(lang::Keep{selection.keep, selection.highest}, std::move(pool), std::move(count));
}

bool hasSeveralDice(const Node& member) {
    std::vector<const Node*> pools;
    collectLooseDice(member, pools);
    if (pools.size() != 1) {
        return !pools.empty();
    }
    const Dice& dice = *pools.front()->as<Dice>();
    const bool keepsOne = dice.selection && dice.selection->keep && dice.selection->count == 1;
    return !keepsOne && (dice.count > 1 || dice.computes(lang::Parameter::Part::Count) || addsDice(dice));
}

Node parseGroup(ParseContext& input) {
    const bool keepsRepeats = seesRepeat(input, 1) &&
                              input.peek(input.pastBrackets()).isAnyOf({"kh", "kl", "dh", "dl"}) &&
                              hasOneMember(input);
    const bool ofPools = &input.peek() == input.poolStart || keepsRepeats;
    const Token& opening = input.descend();
    const bool bracketed = input.sees("(") && input.sees("}", input.pastBrackets());
    Node group{lang::Group{}};
    do {
        group.adopt(ofPools ? parsePool(input) : parseExpression(input));
    } while (input.accept(","));
    leaveBrackets(input, opening, "}");
    if (keepsRepeats) {
        return parseKeepAmong(input, std::move(group.first()));
    }
    parseGroupSelection(input, group);
    const bool amongDice = group.as<lang::Group>()->selection && group.members().size() == 1 && !bracketed &&
                           hasSeveralDice(group.first());
    return amongDice ? keptAmongDice(std::move(group), input.since(opening.span.begin)) : group;
}

} // namespace astragal::syntax
