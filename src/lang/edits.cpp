#include "lang/edits.h"

#include "lang/limits.h"

#include <cstdlib>
#include <ranges>
#include <utility>

namespace astragal::lang {
namespace {

void collectAddends(const Node& node, bool negative, std::vector<Addend>& addends) {
    if (!isSum(node)) {
        addends.push_back({&node, negative});
        return;
    }
    for (const Node& operand : node.children) {
        const bool flips = &operand == &node.children.back() && !node.is(Operator::Add);
        collectAddends(operand, negative != flips, addends);
    }
}

struct Part {
    Node node;
    bool negative = false;

    int diceAdded(int sides) const { return negative ? 0 : countAdded(node, sides); }
    bool isNumber() const { return node.as<Total>() != nullptr; }
};

/// Like `addendsOf`, but a labelled sum stays whole, so that editing keeps its label.
std::vector<Part> partsOf(const Node& node) {
    if (!isSum(node) || !node.label.empty()) {
        return {{node, false}};
    }
    if (node.is(Operator::Negate)) {
        return {{node.children[0], true}};
    }
    std::vector<Part> parts = partsOf(node.children[0]);
    parts.push_back({node.children[1], node.is(Operator::Subtract)});
    return parts;
}

Node sumOf(std::vector<Part> parts) {
    std::erase_if(parts, [](const Part& part) { return part.node == Node{}; });
    std::optional<Node> sum;
    for (Part& part : parts) {
        if (sum) {
            sum = Node::of(Arithmetic{part.negative ? Operator::Subtract : Operator::Add}, std::move(*sum),
                           std::move(part.node));
        } else {
            sum = part.negative ? Node::of(Arithmetic{Operator::Negate}, std::move(part.node))
                                : std::move(part.node);
        }
    }
    return sum.value_or(Node{});
}

/// Edits what stands under the label of `node`.
template <class Edit>
Node editedWithin(Node node, const Edit& edit) {
    std::string label = std::exchange(node.label, {});
    Node edited = edit(node);
    if (label.empty() || edited == Node{}) {
        return edited;
    }
    if (!edited.label.empty()) { // A term has room for one label.
        edited = Node::of(Arithmetic{Operator::Add}, std::move(edited), Node{});
    }
    edited.label = std::move(label);
    return edited;
}

/// Takes one die off a node that is dice.
void shrinkPool(Node& node) {
    Dice& dice = *node.as<Dice>();
    if (--dice.count == 0) {
        node = {};
        return;
    }
    if (!node.children.empty()) { // Computed rules are left as they are.
        return;
    }
    const auto fits = [&](const Selection& selection, int droppedBefore) {
        return selection.count < (selection.keep ? dice.mostMembers(dice.mostExtras(limits::extraDice))
                                                 : dice.count - droppedBefore);
    };
    if (dice.secondDrop && !fits(*dice.secondDrop, dice.selection->count)) {
        dice.secondDrop.reset();
    }
    if (dice.selection && !fits(*dice.selection, 0)) {
        dice.selection.reset();
    }
}

/// Whether it is dice of `sides` whose count is a plain number.
bool isPoolOf(const Node& node, int sides) {
    const auto* dice = node.as<Dice>();
    return dice && !dice->drawn && dice->die == Die::numbered(sides) &&
           !dice->computes(Parameter::Part::Count) && !dice->computes(Parameter::Part::Sides);
}

int countInPool(const Node& node, int sides) {
    return isPoolOf(node, sides) ? node.as<Dice>()->count : 0;
}

} // namespace

bool isSum(const Node& node) {
    return node.is(Operator::Add) || node.is(Operator::Subtract) || node.is(Operator::Negate);
}

std::vector<Addend> addendsOf(const Node& node) {
    std::vector<Addend> addends;
    collectAddends(node, false, addends);
    return addends;
}

int countAdded(const Node& node, int sides) {
    int count = 0;
    for (const auto& [addend, negative] : addendsOf(node)) {
        count += negative ? 0 : countInPool(*addend, sides);
    }
    return count;
}

int countAnywhere(const Node& node, int sides) {
    if (node.is(Statement::Kind::Die) || node.is(Statement::Kind::Bag) || node.as<GameCall>() ||
        node.as<Call>()) {
        return 0;
    }
    int count = countInPool(node, sides);
    int inBranches = 0;
    for (const Node& child : node.children) {
        const bool isBranch = (node.as<If>() || node.as<Match>()) && &child != &node.first();
        inBranches = std::max(inBranches, isBranch ? countAnywhere(child, sides) : 0);
        count += isBranch ? 0 : countAnywhere(child, sides);
    }
    return count + inBranches;
}

Total modifierOf(const Node& node) {
    Total modifier = 0;
    for (const auto& [addend, negative] : addendsOf(node)) {
        if (const auto* number = addend->as<Total>()) {
            modifier += negative ? -*number : *number;
        }
    }
    return modifier;
}

Node withDieAdded(const Node& node, int sides) {
    std::vector<Part> parts = partsOf(node);
    for (Part& part : parts) {
        if (!part.negative && isPoolOf(part.node, sides)) {
            ++part.node.as<Dice>()->count;
            return sumOf(std::move(parts));
        }
    }
    if (const auto sum =
            std::ranges::find_if(parts, [sides](const Part& part) { return part.diceAdded(sides) > 0; });
        sum != parts.end()) {
        sum->node =
            editedWithin(sum->node, [sides](const Node& inner) { return withDieAdded(inner, sides); });
    } else {
        const auto lastDice = std::ranges::find_if_not(std::views::reverse(parts), &Part::isNumber);
        parts.insert(lastDice.base(), Part{Node{Dice{1, Die::numbered(sides)}}});
    }
    return sumOf(std::move(parts));
}

Node withDieRemoved(const Node& node, int sides) {
    std::vector<Part> parts = partsOf(node);
    const auto last = std::ranges::find_if(std::views::reverse(parts),
                                           [sides](const Part& part) { return part.diceAdded(sides) > 0; });
    if (last != parts.rend() && isSum(last->node)) {
        last->node =
            editedWithin(last->node, [sides](const Node& inner) { return withDieRemoved(inner, sides); });
    } else if (last != parts.rend()) {
        shrinkPool(last->node);
    }
    return sumOf(std::move(parts));
}

Node withAnyDieRemoved(const Node& node, int sides) {
    Node fewer = withDieRemoved(node, sides);
    if (countAnywhere(fewer, sides) < countAnywhere(node, sides) || countAnywhere(node, sides) == 0) {
        return fewer;
    }
    return editedWithin(node, [sides](Node inner) {
        Node& last =
            *std::ranges::find_if(inner.children.rbegin(), inner.children.rend(),
                                  [sides](const Node& child) { return countAnywhere(child, sides) > 0; });
        last = withAnyDieRemoved(last, sides);
        return sumOf(partsOf(inner));
    });
}

Node withModifier(const Node& node, Total modifier) {
    std::vector<Part> parts = partsOf(node);
    const auto holder = std::ranges::find_if(std::views::reverse(parts), [](const Part& part) {
        return std::ranges::any_of(addendsOf(part.node), &Node::isPlainNumber, &Addend::node);
    });
    if (holder != parts.rend() && std::ranges::none_of(parts, &Node::isPlainNumber, &Part::node)) {
        const Total change = (modifier - modifierOf(node)) * (holder->negative ? -1 : 1);
        holder->node = editedWithin(holder->node, [change](const Node& inner) {
            return withModifier(inner, modifierOf(inner) + change);
        });
    } else {
        std::erase_if(parts, [](const Part& part) { return part.node.isPlainNumber(); });
        const Total rest = modifier - modifierOf(sumOf(parts));
        parts.push_back({Node{std::abs(rest)}, rest < 0});
    }
    return sumOf(std::move(parts));
}

} // namespace astragal::lang
