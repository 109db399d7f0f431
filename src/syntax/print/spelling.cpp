#include "syntax/print/spelling.h"

#include "syntax/print/print.h"

namespace astragal::syntax {
namespace {

Precedence precedenceOfOperator(lang::Operator op) {
    using enum lang::Operator;
    switch (op) {
    case Add:
    case Subtract:
        return Precedence::Sum;
    case Multiply:
    case DivideDown:
        return Precedence::Product;
    case Negate:
        return Precedence::Sign;
    case Power:
        return Precedence::Power;
    default:
        return Precedence::Whole; // Written as a function.
    }
}

/// Absent unless `parent` is an operator.
std::optional<Precedence> loosestOperandOf(const lang::Node& parent, bool isFirst) {
    const auto* arithmetic = parent.as<lang::Arithmetic>();
    if (parent.is(lang::Operator::Power)) {
        return isFirst ? Precedence::Whole : Precedence::Sign;
    }
    if (parent.as<lang::Remainder>() || (arithmetic && lang::isDivision(arithmetic->op))) {
        return isFirst ? Precedence::Product : Precedence::Sign;
    }
    if ((arithmetic && !parent.is(lang::Operator::Absolute)) || parent.as<lang::Logic>()) {
        return static_cast<Precedence>(static_cast<int>(precedenceOf(parent)) + (isFirst ? 0 : 1));
    }
    return std::nullopt;
}

/// The loosest that child `index` of `parent` may be without brackets. Absent where it always has them.
std::optional<Precedence> loosestWithin(const lang::Node& parent, std::size_t index) {
    if (const std::optional<Precedence> loosest = loosestOperandOf(parent, index == 0)) {
        return loosest;
    }
    if (parent.as<lang::Dice>() || (parent.as<lang::Group>() && index == parent.members().size())) {
        return std::nullopt;
    }
    if (parent.as<lang::Repeat>() && index == 0) {
        const lang::Node& times = parent.first();
        return times.as<lang::Total>() && times.label.empty() ? std::optional(Precedence::Whole)
                                                              : std::nullopt;
    }
    if (parent.as<lang::Check>() || parent.as<lang::Test>() || (parent.as<lang::Question>() && index > 0)) {
        return Precedence::Sum;
    }
    // Only the last branch of an `if` can be another with no doubt about whose `else` follows.
    const bool goesOn = (parent.as<lang::If>() && index < 2) || (parent.as<lang::Match>() && index == 0);
    return goesOn ? Precedence::Or : Precedence::Choice;
}

} // namespace

std::string_view symbolOf(lang::Relation relation) {
    using enum lang::Relation;
    switch (relation) {
    case Less:
        return "<";
    case AtMost:
        return "<=";
    case AtLeast:
        return ">=";
    case Greater:
        return ">";
    case Equal:
    case Between:
        break;
    }
    return "=";
}

bool wouldCapture(std::string_view printed) {
    constexpr auto endings = std::to_array<std::string_view>({"!", "!p", "!o", "!po", "dcs"});
    return std::ranges::any_of(endings,
                               [printed](std::string_view ending) { return printed.ends_with(ending); });
}

Precedence precedenceOf(const lang::Node& node) {
    if (const auto* arithmetic = node.as<lang::Arithmetic>()) {
        return precedenceOfOperator(arithmetic->op);
    }
    if (const auto* logic = node.as<lang::Logic>()) {
        const Precedence joining = logic->kind == lang::Logic::Kind::And ? Precedence::And : Precedence::Or;
        return logic->kind == lang::Logic::Kind::Not ? Precedence::Not : joining;
    }
    const auto* call = node.as<lang::GameCall>();
    if (node.as<lang::Check>() || (call && call->rules->openEnded)) {
        return Precedence::Comparison;
    }
    if (node.as<lang::If>() || node.as<lang::Match>() ||
        (node.as<lang::Repeat>() && !node.as<lang::Repeat>()->asDice)) {
        return Precedence::Choice;
    }
    return node.as<lang::Remainder>() ? Precedence::Product : Precedence::Whole;
}

bool needsBrackets(const lang::Node& parent, std::size_t index) {
    const lang::Node& child = parent.children[index];
    const std::optional<Precedence> loosest = loosestWithin(parent, index);
    if (!loosest) {
        return !child.as<lang::Block>() || !child.label.empty();
    }
    return child.label.empty() && precedenceOf(child) < *loosest;
}

} // namespace astragal::syntax
