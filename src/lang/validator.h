#pragma once

#include "lang/dice_rules.h"
#include "lang/passes.h"

namespace astragal::lang {

/// Works out which values each node can reach, and checks every rule and limit.
///
/// Until its loops are surveyed, nothing is known of their states. Such a program is checked loosely, and
/// only so that they can be explored.
class Validator {
public:
    explicit Validator(Program& program) : program_(program), loose_(program.needsSurvey()) {}

    const NodeInfo& check(const Node& node);
    double expectedDice() const { return load_.expectedDice; }

private:
    /// What the worst path through a script has taken so far.
    struct Load {
        Total dice = 0;
        Total parameterDice = 0; ///< Those that decide the numbers of other dice. They are limited apart.
        double expectedDice = 0;
        double steps = 0;
        std::map<int, Total> drawn = {}; ///< From each named bag.
    };

    /// How the node being checked is reached.
    struct Path {
        Total mostCopies = 1;
        Total firstCopies = 1; ///< The copies that are sure to be thrown in the first wave.
        bool inLoop = false;
    };

    struct Bag {
        Dice fullest;
        Total leastSize = 0;
        Total copies = 1; ///< How often it is filled.
    };

    // Values and statements, in validator.cpp.
    std::vector<Bounds> checkAll(std::span<const Node> nodes);
    /// Checks `node`, which is thrown up to `times` times, and in the first wave at least `atFirst` times.
    const NodeInfo& checkWithin(const Node& node, Total times, Total atFirst);
    bool isRolled(const Node& node) const { return !program_.of(node).constant; }
    void checkLater(const Node& node, CompileError error);
    void checkBranches(std::span<const Node* const> branches, NodeInfo& info);
    void checkStatement(const Node& statement, Names& own, NodeInfo& block);
    void checkArgument(const Node& binding, Bounds values) const;

    template <class Form>
    void checkForm(const Node& node, const Form& /*form*/, NodeInfo& /*info*/) {
        checkAll(node.children);
    }
    static void checkForm(const Node& node, const Total& total, NodeInfo& info);
    void checkForm(const Node& node, const Name& form, NodeInfo& info);
    void checkForm(const Node& node, const GameCall& form, NodeInfo& info);
    void checkForm(const Node& node, const GameOutcome& form, NodeInfo& info);
    void checkForm(const Node& node, const Call& form, NodeInfo& info);
    void checkForm(const Node& node, const Loop& form, NodeInfo& info);
    void checkForm(const Node& node, const NextTurn& form, NodeInfo& info);
    void checkForm(const Node& node, const Arithmetic& form, NodeInfo& info);
    void checkForm(const Node& node, const Remainder& form, NodeInfo& info);
    void checkForm(const Node& node, const Check& form, NodeInfo& info);
    void checkForm(const Node& node, const Logic& logic, NodeInfo& info);
    void checkForm(const Node& node, const If& form, NodeInfo& info);
    void checkForm(const Node& node, const Match& form, NodeInfo& info);
    void checkForm(const Node& node, const Block& form, NodeInfo& info);

    // Dice, bags and pools, in validator_pools.cpp.
    DiceBounds boundsOf(const Node& node, const Dice& form, std::span<const Bounds> ranges);
    bool isHoldable(const Node& node, const Dice& form) const;
    void checkBag(const Node& statement);
    void takeFromBag(const Node& draw, Total count, PoolEntry& entry);
    void checkComputedSelection(const Node& group, Bounds counts);
    void checkForm(const Node& node, const Dice& form, NodeInfo& info);
    void checkForm(const Node& node, const Group& group, NodeInfo& info);
    void checkForm(const Node& node, const Repeat& form, NodeInfo& info);
    void checkForm(const Node& node, const Keep& keep, NodeInfo& info);
    void checkForm(const Node& node, const Opposed& opposed, NodeInfo& info);
    void checkForm(const Node& node, const Suits& form, NodeInfo& info);
    void checkForm(const Node& node, const Question& question, NodeInfo& info);

    Program& program_;
    bool loose_;
    Load load_;
    Path path_;
    std::map<int, Bag> bags_; ///< By the index of its name.
    Total diceCases_ = 0;     ///< The cases of dice checked so far. A long list of faces counts as more.
};

inline void throwIfAny(std::optional<CompileError> error, Span span) {
    if (error) {
        error->span = span;
        throw std::move(*error);
    }
}

} // namespace astragal::lang
