#include "roll/column_compiler.h"

#include "lang/meaning.h"
#include "roll/seed_order.h"

#include <utility>

namespace astragal::roll {

std::optional<ColumnProgram> ColumnCompiler::compile(const lang::Program& program, std::size_t rolls) {
    constexpr std::size_t usualHeight = 256; // The columns of a game then fit the fastest cache.
    constexpr double mostEffort = 10'000;    // Past this a batch has too few rolls to repay its columns.
    const bool poolByPool = drawsByColumn(program);
    ColumnProgram compiled{ColumnSteps(std::min(rolls, poolByPool ? columnHeight : usualHeight)), poolByPool};
    compiled.answers.resize(program.answers.size());
    try {
        require(poolByPool || program.effort <= mostEffort);
        ColumnCompiler compiler(program, compiled);
        compiler.valueOf(program.script.block);
        compiler.gatherSingles();
    } catch (const Unsuited&) {
        return std::nullopt;
    }
    return compiled;
}

ColumnCompiler::ColumnCompiler(const lang::Program& program, ColumnProgram& compiled)
    : program_(program), compiled_(compiled), steps_(compiled.steps), names_(program.names.size()),
      bags_(program.names.size()) {}

void ColumnCompiler::require(bool suits) {
    if (!suits) {
        throw Unsuited{};
    }
}

template <class Form>
ColumnValue ColumnCompiler::compileForm(const Node& /*node*/, const Form& /*form*/) {
    throw Unsuited{};
}

ColumnValue ColumnCompiler::valueOf(const Node& node) {
    if (const lang::NodeInfo& info = program_.of(node); info.constant && !info.pool) {
        const auto [total, verdict] = *info.constant;
        return {steps_.constant(total), verdict ? steps_.constant(verdict->rank) : nullptr};
    }
    return std::visit([&](const auto& form) { return compileForm(node, form); }, node.form);
}

Total ColumnCompiler::constantOf(const Node& node) const {
    require(program_.of(node).constant.has_value());
    return program_.of(node).numbers().low;
}

std::vector<Total> ColumnCompiler::constantOperandsOf(const Node& node) const {
    std::vector<Total> numbers;
    for (const Node* operand : program_.operands[node.id]) {
        numbers.push_back(constantOf(*operand));
    }
    return numbers;
}

Column ColumnCompiler::asNumber(const lang::NodeInfo& info, const Value& value) {
    return info.condition ? asTruth(info, value) : value.total;
}

Column ColumnCompiler::asTruth(const lang::NodeInfo& info, const Value& value) {
    if (!info.judged()) {
        return steps_.map(std::not_equal_to(), value.total, steps_.constant(0));
    }
    if (!info.game) {
        return value.rank;
    }
    const auto succeeds = [bands = info.verdicts](Total rank) { return bands[rank].success; };
    return steps_.map(succeeds, value.rank);
}

Column ColumnCompiler::asTested(const lang::NodeInfo& info, const Value& value) {
    return info.game ? value.total : asNumber(info, value);
}

ColumnValue ColumnCompiler::passedOn(const Node& from, const Value& value, const Node& to) {
    return program_.of(to).judged() ? value : Value{asNumber(program_.of(from), value)};
}

ColumnValue ColumnCompiler::branchOf(const Node& branch, const Node& chooser) {
    const bool wasInBranch = std::exchange(inBranch_, true);
    const Value value = valueOf(branch);
    inBranch_ = wasInBranch;
    return passedOn(branch, value, chooser);
}

ColumnValue ColumnCompiler::choose(Column condition, const Value& ifSo, const Value& ifNot) {
    return {steps_.choose(condition, ifSo.total, ifNot.total),
            ifSo.rank ? steps_.choose(condition, ifSo.rank, ifNot.rank) : nullptr};
}

Column ColumnCompiler::anyPasses(std::span<const Node> tests, const lang::NodeInfo& info,
                                 const Value& subject) {
    Columns passes;
    for (const Node& test : tests) {
        Column fits = compare(test, program_.of(test).onVerdict ? subject.rank : asTested(info, subject));
        passes.push_back(test.as<lang::Test>()->negated ? steps_.map(std::logical_not(), fits) : fits);
    }
    return steps_.reduce(std::bit_or(), passes);
}

Column ColumnCompiler::compare(const Node& test, Column tested) {
    require(test.as<lang::Test>()->compares());
    Column operand = numberOf(test.first());
    switch (test.as<lang::Test>()->relation) {
    case lang::Relation::Less:
        return steps_.map(std::less(), tested, operand);
    case lang::Relation::AtMost:
        return steps_.map(std::less_equal(), tested, operand);
    case lang::Relation::Equal:
        return steps_.map(std::equal_to(), tested, operand);
    case lang::Relation::AtLeast:
        return steps_.map(std::greater_equal(), tested, operand);
    case lang::Relation::Greater:
        return steps_.map(std::greater(), tested, operand);
    case lang::Relation::Between:
        break;
    }
    Column upper = numberOf(test.children.back());
    Column highEnough = steps_.map(std::greater_equal(), tested, operand);
    return steps_.map(std::bit_and(), highEnough, steps_.map(std::less_equal(), tested, upper));
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Name& /*name*/) {
    return names_[program_.of(node).index];
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Arithmetic& arithmetic) {
    const lang::Operator op = arithmetic.op;
    const lang::Bounds rights = program_.of(node.children.back()).numbers();
    const bool mayFail =
        lang::isUndefined(op, rights.low) || (rights.contains(0) && lang::isUndefined(op, 0));
    require(!inBranch_ || !mayFail);
    Column left = numberOf(node.first());
    Column right = node.children.size() == 2 ? numberOf(node.children[1]) : steps_.constant(0);
    if (op == lang::Operator::Add) {
        return {steps_.map(std::plus(), left, right)};
    }
    if (op == lang::Operator::Subtract) {
        return {steps_.map(std::minus(), left, right)};
    }
    return {steps_.map([op](Total a, Total b) { return lang::apply(op, a, b); }, left, right)};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Remainder& /*remainder*/) {
    require(!inBranch_ || !program_.of(node.children[1]).numbers().contains(0));
    Column dividend = numberOf(node.first());
    return {steps_.map(lang::remainderOf, dividend, numberOf(node.children[1]))};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Check& /*check*/) {
    const lang::NodeInfo& info = program_.of(node.first());
    const Value subject = valueOf(node.first());
    return {asTested(info, subject), anyPasses(node.rest(), info, subject)};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Logic& logic) {
    Column held = truthOf(node.first());
    if (logic.kind == lang::Logic::Kind::Not) {
        held = steps_.map(std::logical_not(), held);
    } else if (logic.kind == lang::Logic::Kind::And) {
        held = steps_.map(std::bit_and(), held, truthOf(node.children[1]));
    } else {
        held = steps_.map(std::bit_or(), held, truthOf(node.children[1]));
    }
    return {held, held};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::If& /*choice*/) {
    const Value nothing{steps_.constant(0)};
    if (const lang::NodeInfo& condition = program_.of(node.first()); condition.constant) {
        const std::size_t taken = condition.truthOf(*condition.constant) ? 1 : 2;
        return taken < node.children.size()
                   ? passedOn(node.children[taken], valueOf(node.children[taken]), node)
                   : nothing;
    }
    Column held = truthOf(node.first());
    const Value ifSo = branchOf(node.children[1], node);
    return choose(held, ifSo, node.children.size() == 3 ? branchOf(node.children[2], node) : nothing);
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Match& /*match*/) {
    const Value subject = valueOf(node.first());
    Columns fits;
    for (const Node& row : node.rest()) {
        fits.push_back(row.rest().empty() ? steps_.constant(1)
                                          : anyPasses(row.rest(), program_.of(node.first()), subject));
    }
    // A plan has been proved to have a row for every value, so the last takes what is left.
    Value value = branchOf(node.children.back().first(), node);
    for (std::size_t row = fits.size() - 1; row-- > 0;) {
        value = choose(fits[row], branchOf(node.rest()[row].first(), node), value);
    }
    return value;
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Call& /*call*/) {
    return valueOf(node.first());
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::GameCall& /*call*/) {
    return valueOf(node.first());
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::GameOutcome& /*outcome*/) {
    return {numberOf(node.first()), numberOf(node.children[1])};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Block& /*block*/) {
    using Kind = lang::Statement::Kind;
    Value last;
    for (const Node& statement : node.children) {
        require(!statement.is(Kind::Given));
        const int index = program_.of(statement).index;
        if (statement.is(Kind::Let)) {
            names_[index] = valueOf(statement.first());
        } else if (statement.is(Kind::Bag)) {
            bags_[index] = {statement.first().as<lang::Dice>()->given(constantOperandsOf(statement.first()))};
        } else if (statement.is(Kind::Result) || statement.is(Kind::Further)) {
            const Value value = valueOf(statement.first());
            if (index >= 0) {
                compiled_.answers[index] = value;
            }
            last = statement.is(Kind::Result) ? passedOn(statement.first(), value, node) : last;
        }
    }
    return last;
}

} // namespace astragal::roll
