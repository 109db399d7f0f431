#include "lang/plan.h"
#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Program;
using lang::QueryKind;
using lang::Relation;
using lang::Total;

/// The pattern's arguments are the value and, for a range, its upper end.
Text relationPattern(Relation relation) {
    switch (relation) {
    case Relation::Less:
        return Text::tr("less than {0}");
    case Relation::AtMost:
        return Text::tr("at most {0}");
    case Relation::AtLeast:
        return Text::tr("at least {0}");
    case Relation::Greater:
        return Text::tr("more than {0}");
    case Relation::Between:
        return Text::tr("from {0} to {1}");
    case Relation::Equal:
        break;
    }
    return Text::tr("exactly {0}");
}

Text propertyOf(const lang::Test& test, Total operand) {
    if (test.property == lang::Test::Property::Prime) {
        return test.negated ? Text::tr("not a prime") : Text::tr("a prime");
    }
    if (test.property == lang::Test::Property::Divisor) {
        return Text::tr("a divisor of {0}").with(operand);
    }
    if (operand == 2) {
        return test.negated ? Text::tr("odd") : Text::tr("even");
    }
    return (test.negated ? Text::tr("not a multiple of {0}") : Text::tr("a multiple of {0}")).with(operand);
}

Text passingOfOne(const Program& program, const Node& node, bool amongOthers) {
    const lang::Test& test = *node.as<lang::Test>();
    if (!test.compares()) {
        return propertyOf(test, *node.first().as<Total>());
    }
    const bool isRange = test.relation == Relation::Between;
    Text pattern = relationPattern(test.relation);
    if (test.negated) {
        pattern = isRange ? Text::tr("outside {0} to {1}") : Text::tr("other than {0}");
    } else if (test.relation == Relation::Equal && (amongOthers || !node.first().as<Total>())) {
        return program.of(node.first()).isWord() || node.first().as<lang::Word>() || amongOthers
                   ? briefMention(program, node.first())
                   : Text::tr("equal to {0}").with(briefMention(program, node.first()));
    }
    for (const Node& operand : node.children) {
        const bool isNumber = operand.as<Total>() && operand.label.empty();
        pattern =
            std::move(pattern).with(isNumber ? Text(*operand.as<Total>()) : briefMention(program, operand));
    }
    return pattern;
}

/// `X mod n = 0` and the like.
std::optional<CheckDescription> describeRemainder(const Node& dividend, const Total* divisor, Total value,
                                                  bool negated) {
    if (!divisor || (value != 0 && (*divisor != 2 || value != 1))) {
        return std::nullopt;
    }
    return CheckDescription{
        &dividend,
        propertyOf({Relation::Equal, negated != (value == 1), lang::Test::Property::Multiple}, *divisor)};
}

/// `same(3d6) = 3` and the like.
std::optional<CheckDescription> describeLikeness(const Program& program, const Node& question, Total value) {
    const QueryKind ask = question.as<lang::Question>()->ask;
    const lang::Bounds size = program.of(question.first()).memberCount;
    const bool isAll = size == lang::Bounds{value, value};
    if ((ask != QueryKind::Same && ask != QueryKind::Distinct) || size.low < 2 || (!isAll && value != 1)) {
        return std::nullopt;
    }
    return CheckDescription{
        &question.first(),
        isAll == (ask == QueryKind::Same) ? Text::tr("all the same") : Text::tr("all different"), true};
}

/// Describes the checks that have an everyday name, such as "even" or "all the same".
std::optional<CheckDescription> describeNamedCheck(const Program& program, const Node& check) {
    const Node& subject = check.first();
    const lang::Test& test = *check.children[1].as<lang::Test>();
    const auto* value = check.children[1].first().as<Total>();
    if (check.children.size() > 2 || !test.compares() || test.relation != Relation::Equal || !value ||
        !subject.label.empty()) {
        return std::nullopt;
    }
    if (subject.as<lang::Remainder>()) {
        return describeRemainder(subject.first(), subject.children[1].as<Total>(), *value, test.negated);
    }
    return subject.as<lang::Question>() && !test.negated ? describeLikeness(program, subject, *value)
                                                         : std::nullopt;
}

Text clauseOfLogic(const Program& program, const Node& node, lang::Logic::Kind kind) {
    const auto part = [&](const Node& operand) {
        const auto* inner = operand.as<lang::Logic>();
        Text clause = clauseOf(program, operand);
        return inner && inner->kind != kind ? Text::tr("({0})").with(std::move(clause)) : clause;
    };
    if (kind == lang::Logic::Kind::Not) {
        return Text::tr("it is not so that {0}").with(part(node.first()));
    }
    //: These join two clauses, such as "1d6 is even".
    Text joined = kind == lang::Logic::Kind::And ? Text::tr("{0}, and {1}") : Text::tr("{0}, or {1}");
    return std::move(joined).with(part(node.first()), part(node.children[1]));
}

} // namespace

Text passingOf(const Program& program, std::span<const Node> tests) {
    Text text = passingOfOne(program, tests.front(), tests.size() > 1);
    for (const Node& test : tests.subspan(1)) {
        text = Text::tr("{0} or {1}").with(std::move(text), passingOfOne(program, test, true));
    }
    return text;
}

CheckDescription describeCheck(const Program& program, const Node& check) {
    std::optional<CheckDescription> named = describeNamedCheck(program, check);
    return named ? std::move(*named) : CheckDescription{&check.first(), passingOf(program, check.rest())};
}

Text clauseOf(const Program& program, const Node& condition) {
    if (const auto* logic = condition.as<lang::Logic>()) {
        return clauseOfLogic(program, condition, logic->kind);
    }
    if (condition.as<lang::Check>()) {
        CheckDescription described = describeCheck(program, condition);
        return (described.ofEachDie ? Text::tr("the dice of {0} are {1}") : Text::tr("{0} is {1}"))
            .with(briefMention(program, *described.subject), std::move(described.passing));
    }
    return Text::tr("{0} is {1}")
        .with(briefMention(program, condition), program.of(condition).judged()
                                                    ? Text::tr("a success")
                                                    : Text::tr("other than {0}").with(Total{0}));
}

Text describeSuccess(const Program& program, const lang::ResultSpec& answer) {
    const Node& node = answer.node();
    if (node.as<lang::Check>()) {
        return describeCheck(program, node).passing;
    }
    if (!node.as<lang::GameCall>() || !answer.successSet || answer.successSet->ranges.size() != 1) {
        return Text::tr("a success");
    }
    const auto [low, high] = answer.successSet->ranges.front();
    if (high > lang::limits::total) {
        return describe({lang::Relation::AtLeast, std::max(low, program.of(node).totals.low)});
    }
    return describe(low < -lang::limits::total ? lang::Condition{lang::Relation::AtMost, high}
                                               : lang::Condition{lang::Relation::Between, low, high});
}

Text describe(const lang::Condition& condition) {
    return relationPattern(condition.relation).with(condition.value, condition.upper);
}

} // namespace astragal::syntax
