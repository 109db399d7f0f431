#pragma once

#include "lang/program.h"
#include "roll/column_program.h"

namespace astragal::roll {

/// Turns a script into a `ColumnProgram` that gives what the `Evaluator` would, form by form.
class ColumnCompiler {
public:
    /// Its columns suit `rolls` rolls at a time. Absent when what is thrown depends on what was thrown, as in
    /// a loop, or when the script has some rarer form. It points into `program`.
    static std::optional<ColumnProgram> compile(const lang::Program& program, std::size_t rolls);

private:
    using Node = lang::Node;
    using Value = ColumnValue;

    /// Thrown at the first form that only the evaluator can roll.
    struct Unsuited {};

    struct Bag {
        lang::Dice contents;
        Columns places = {}; ///< Where each drawn thing was among those left, the latest first.
    };

    ColumnCompiler(const lang::Program& program, ColumnProgram& compiled);

    static void require(bool suits);

    Value valueOf(const Node& node);
    Column numberOf(const Node& node) { return asNumber(program_.of(node), valueOf(node)); }
    Column truthOf(const Node& node) { return asTruth(program_.of(node), valueOf(node)); }
    /// Any value is a pool of one.
    Value poolOf(const Node& node);
    Columns membersOf(const Node& node);
    /// These require numbers that are the same in every roll.
    Total constantOf(const Node& node) const;
    std::vector<Total> constantOperandsOf(const Node& node) const;

    // These follow `NodeInfo::numberOf`, `truthOf` and `testedOf`, and `lang::passedOn`.
    Column asNumber(const lang::NodeInfo& info, const Value& value);
    Column asTruth(const lang::NodeInfo& info, const Value& value);
    Column asTested(const lang::NodeInfo& info, const Value& value);
    Value passedOn(const Node& from, const Value& value, const Node& to);

    /// A branch that only some rolls take. It is worked out for all of them, so it may neither throw nor
    /// fail.
    Value branchOf(const Node& branch, const Node& chooser);
    Value choose(Column condition, const Value& ifSo, const Value& ifNot);
    Column anyPasses(std::span<const Node> tests, const lang::NodeInfo& info, const Value& subject);
    Column compare(const Node& test, Column tested);

    template <class Form>
    Value compileForm(const Node& node, const Form& form);
    Value compileForm(const Node& node, const lang::Name& name);
    Value compileForm(const Node& node, const lang::Arithmetic& arithmetic);
    Value compileForm(const Node& node, const lang::Remainder& remainder);
    Value compileForm(const Node& node, const lang::Check& check);
    Value compileForm(const Node& node, const lang::Logic& logic);
    Value compileForm(const Node& node, const lang::If& choice);
    Value compileForm(const Node& node, const lang::Match& match);
    Value compileForm(const Node& node, const lang::Call& call);
    Value compileForm(const Node& node, const lang::GameCall& call);
    Value compileForm(const Node& node, const lang::GameOutcome& outcome);
    Value compileForm(const Node& node, const lang::Block& block);

    Value compileForm(const Node& node, const lang::Dice& dice);
    Value compileForm(const Node& node, const lang::Group& group);
    Value compileForm(const Node& node, const lang::Repeat& repeat);
    Value compileForm(const Node& node, const lang::Keep& keep);
    Value compileForm(const Node& node, const lang::Suits& suits);
    Value compileForm(const Node& node, const lang::Opposed& opposed);
    Value compileForm(const Node& node, const lang::Question& question);

    /// Gives the column of a new draw.
    Column addSingle(Total tickets);
    /// Turns the singles so far into one throw, which takes them from the generator together.
    void gatherSingles();
    void addThrow(Throw next);
    Columns membersThrown(const lang::Dice& dice);
    Value thrown(const lang::Dice& dice);
    Value drawn(const lang::Dice& draw, Bag& bag);
    Value poolWith(const Columns& members, const lang::KeepRule& keepRule = {});

    const lang::Program& program_;
    ColumnProgram& compiled_;
    ColumnSteps& steps_;
    std::vector<Value> names_;
    std::vector<Bag> bags_; ///< By the index of its name.
    std::vector<SingleDraw> singles_;
    bool inBranch_ = false;
};

} // namespace astragal::roll
