#include "app/compose/target_spec.h"

namespace astragal::app {
namespace {

using lang::Node;

/// The relation of each `TargetSpec::Kind` up to `Between`.
constexpr std::array plainRelations{lang::Relation::AtLeast, lang::Relation::AtMost, lang::Relation::Greater,
                                    lang::Relation::Less,    lang::Relation::Equal,  lang::Relation::Between};

/// The target for `subject = value`. It recognises `same(3d6) = 3`, for example, as “all the same”.
TargetedRoll equalityOf(const lang::Program& program, const Node& subject, lang::Total value) {
    using enum TargetSpec::Kind;
    const auto* question = subject.as<lang::Question>();
    if (question && (question->ask == lang::QueryKind::Same || question->ask == lang::QueryKind::Distinct)) {
        const lang::NodeInfo& pool = program.of(subject.first());
        const bool standsAlone =
            pool.type == lang::NodeInfo::Type::Number && !subject.first().as<lang::Repeat>();
        if (standsAlone && value > 1 && pool.memberCount.low == value && pool.memberCount.high == value) {
            return {subject.first(),
                    TargetSpec{question->ask == lang::QueryKind::Same ? AllSame : AllDifferent}};
        }
    }
    return {subject, TargetSpec{Equal, value}};
}

/// The pools that a sum or a product is made of.
void collectPools(const lang::Program& program, const Node& node, std::vector<const Node*>& pools) {
    if (program.of(node).pool) {
        pools.push_back(&node);
    } else if (node.as<lang::Arithmetic>() || node.as<lang::Remainder>()) {
        for (const Node& operand : node.children) {
            collectPools(program, operand, pools);
        }
    }
}

Node equals(Node subject, lang::Total value) {
    return Node::of(lang::Check{}, std::move(subject), lang::testFor({lang::Relation::Equal, value}));
}

std::optional<Node> askedOfAll(lang::QueryKind ask, lang::Script script, std::size_t index) {
    const auto program = lang::compile(std::move(script));
    std::vector<const Node*> pools;
    if (program) {
        collectPools(**program, (*program)->script.result(index), pools);
    }
    Node all{lang::Group{}};
    lang::Bounds dice{0, 0};
    for (const Node* pool : pools) {
        const lang::Bounds members = (*program)->of(*pool).memberCount;
        dice = {dice.low + members.low, dice.high + members.high};
        all.adopt(*pool);
    }
    if (dice.low < 2 || dice.low != dice.high) {
        return std::nullopt;
    }
    return equals(Node::of(lang::Question{ask}, pools.size() == 1 ? all.first() : all), dice.low);
}

/// The target box has no entry for a prime or a divisor.
std::optional<TargetedRoll> multipleIn(const Node& subject, const Node& test) {
    using enum TargetSpec::Kind;
    const lang::Test& asked = *test.as<lang::Test>();
    if (asked.property != lang::Test::Property::Multiple) {
        return std::nullopt;
    }
    const lang::Total factor = *test.first().as<lang::Total>();
    return TargetedRoll{subject, factor == 2 ? TargetSpec{asked.negated ? Odd : Even}
                                             : TargetSpec{MultipleOf, factor}};
}

} // namespace

bool takesValue(TargetSpec::Kind kind) {
    return kind <= TargetSpec::Kind::NotEqual || kind == TargetSpec::Kind::MultipleOf;
}

std::optional<TargetedRoll> targetedRollOf(const lang::Program& program, const lang::ResultSpec& answer) {
    using enum TargetSpec::Kind;
    const Node& node = answer.node();
    if (answer.isFurther()) {
        return std::nullopt;
    }
    if (!program.of(node).judged()) {
        return TargetedRoll{node};
    }
    if (!node.as<lang::Check>() || node.children.size() != 2) {
        return std::nullopt;
    }
    if (!node.children[1].as<lang::Test>()->compares()) {
        return multipleIn(node.first(), node.children[1]);
    }
    if (!answer.successSet) {
        return std::nullopt;
    }
    Node test = node.children[1];
    const bool negated = std::exchange(test.as<lang::Test>()->negated, false);
    const bool equality = test.as<lang::Test>()->relation == lang::Relation::Equal;
    if (const lang::NodeInfo& subject = program.of(node.first()); subject.showsWord) {
        const std::string word = subject.wordFor(program.of(test.first()).numbers().low);
        return equality && !word.empty()
                   ? std::optional(
                         TargetedRoll{node.first(), TargetSpec{negated ? NotEqual : Equal, 0, 0, word}})
                   : std::nullopt;
    }
    const std::optional<lang::Condition> condition = lang::conditionOf(test);
    if (!condition || (negated && !equality)) {
        return std::nullopt;
    }
    if (equality) {
        return negated ? TargetedRoll{node.first(), TargetSpec{NotEqual, condition->value}}
                       : equalityOf(program, node.first(), condition->value);
    }
    const auto kind = std::ranges::find(plainRelations, condition->relation) - plainRelations.begin();
    return TargetedRoll{node.first(),
                        TargetSpec{static_cast<TargetSpec::Kind>(kind), condition->value, condition->upper}};
}

std::optional<Node> resultOf(const TargetedRoll& roll, const lang::Script& script, std::size_t index) {
    using enum TargetSpec::Kind;
    if (!roll.target) {
        return roll.subject;
    }
    const auto& [kind, value, upper, word] = *roll.target;
    if (kind == AllSame || kind == AllDifferent) {
        lang::Script untargeted = script;
        untargeted.result(index) = roll.subject;
        return askedOfAll(kind == AllSame ? lang::QueryKind::Same : lang::QueryKind::Distinct,
                          std::move(untargeted), index);
    }
    if (kind == Even || kind == Odd || kind == MultipleOf) {
        return Node::of(
            lang::Check{}, roll.subject,
            lang::propertyTest(lang::Test::Property::Multiple, kind == MultipleOf ? value : 2, kind == Odd));
    }
    const lang::Relation relation = plainRelations.at(static_cast<int>(kind == NotEqual ? Equal : kind));
    Node test = lang::testFor({relation, value, kind == Between ? upper : 0});
    test.as<lang::Test>()->negated = kind == NotEqual;
    if (!word.empty()) {
        test.first() = {lang::Word{word}};
    }
    return Node::of(lang::Check{}, roll.subject, std::move(test));
}

} // namespace astragal::app
