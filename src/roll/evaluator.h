#pragma once

#include "lang/meaning.h"
#include "roll/record.h"

#include <limits>

namespace astragal::roll {

/// Runs a program, drawing each die as it comes to it.
class Evaluator {
public:
    /// Thrown when the redraws for a `given` pass the limit of effort.
    struct Exhausted {};

    Evaluator(const lang::Program& program, random::Draws& draws, std::span<const lang::Hold> holds = {});

    void limitEffort(std::int64_t diceAndValues) { effortLeft_ = diceAndValues; }

    Round record();
    /// Rolls without a record, and gives one value for each answer. They last until the next call.
    std::span<const lang::Value> answers();
    /// Rolls only what the `given`s of `block` read, once, and says whether they all hold.
    bool meetsGivens(const lang::Node& block);

private:
    using Node = lang::Node;
    using Value = lang::Value;

    struct Member {
        Total value = 0;
        DieRange dice = {};
        int side = 0; ///< That of its last die, which tells a card's suit.
    };

    struct Bag {
        std::shared_ptr<const lang::Dice> computed; ///< Its contents, if they have computed numbers.
        std::vector<int> taken; ///< The things that are out, by their numbers, which rise.
    };

    struct Binding {
        Value value;
        std::vector<Member> members;
        DieRange dice;
        int landed = 0;
    };

    /// A place in the record.
    struct Mark {
        int dice = 0;
        int steps = 0;
        std::size_t kinds = 0;
        std::size_t pairs = 0;
        std::size_t asked = 0;
    };

    /// Unlike `evaluate`, this leaves the members of a pool on `members_`.
    Value run(const Node& node);
    Value evaluate(const Node& node);
    Total number(const Node& node) { return program_.of(node).numberOf(evaluate(node)); }
    /// Leaves `node` on `members_` as one member.
    Total addMember(const Node& node);
    /// Evaluates the operands of `node`, and gives them to `use`.
    template <class Use>
    auto withOperands(const Node& node, const Use& use);
    /// Throws `branch` once the dice that chose it have landed.
    Value runBranch(const Node& branch, const Node& chooser);

    template <class Form>
    Value runForm(const Node& node, const Form& form);
    Value runForm(const Node& node, const lang::Name& name);
    Value runForm(const Node& node, const lang::Dice& dice);
    Value runForm(const Node& node, const lang::Arithmetic& arithmetic);
    Value runForm(const Node& node, const lang::Remainder& remainder);
    Value runForm(const Node& node, const lang::Group& group);
    Value runForm(const Node& node, const lang::Repeat& repeat);
    Value runForm(const Node& node, const lang::Question& question);
    Value runForm(const Node& node, const lang::Check& check);
    Value runForm(const Node& node, const lang::Logic& logic);
    Value runForm(const Node& node, const lang::If& choice);
    Value runForm(const Node& node, const lang::Match& match);
    Value runForm(const Node& node, const lang::GameCall& call);
    Value runForm(const Node& node, const lang::GameOutcome& outcome);
    Value runForm(const Node& node, const lang::Statement& statement);
    Value runForm(const Node& node, const lang::Block& block);

    Value runForm(const Node& node, const lang::Call& call);
    Value runForm(const Node& node, const lang::Loop& loop);
    Value runForm(const Node& node, const lang::NextTurn& turn);
    Value runForm(const Node& node, const lang::Keep& keep);
    Value runForm(const Node& node, const lang::Opposed& opposed);
    Value runForm(const Node& node, const lang::Suits& suits);

    /// Runs `block` once. Absent when a `given` does not hold.
    std::optional<Value> tryBlock(const Node& block);
    void spend(std::int64_t effort) { effortLeft_ -= effort; }
    void requireEffortLeft() const;

    /// Leaves the members of `node` on `members_`, or its value if it is no pool, and gives their sum.
    Total addMembers(const Node& node) { return program_.of(node).pool ? run(node).total : addMember(node); }
    Total sumOfMembers(std::size_t first) const;
    void fillBag(const Node& statement);
    Total drawFromBag(const Node& node, const lang::Dice& dice, int delay);
    Total throwPool(const lang::Dice& dice, int pool, int delay);
    void throwSlot(const lang::Dice& dice, int pool, int slot, int delay, std::size_t firstMember);
    /// Takes the members from `first` on that `keepRule` drops off `members_`, and gives which it kept.
    std::vector<bool> keepMembers(const lang::KeepRule& keepRule, std::size_t first);
    void scoreDice(const lang::Dice& dice, int firstDie, std::span<const Total> values,
                   const std::vector<bool>& kept);
    /// Drops the dice of the pools asked about from `first` on, unless they are marked.
    void dropPassedOver(std::size_t first);
    void markEvidence(const Node& question, const lang::Fold& fold, std::span<Member> members, Total answer);

    Mark mark() const {
        return {static_cast<int>(round_.dice.size()), static_cast<int>(round_.steps.size()),
                round_.kinds.size(), round_.pairs.size(), askedAbout_.size()};
    }
    /// Takes all that came after `start` out of the record.
    void forgetSince(const Mark& start);
    std::span<ThrownDie> diceIn(DieRange range) {
        return std::span(round_.dice).subspan(range.first, range.end - range.first);
    }
    void markDice(DieRange range);
    void dropBetween(Mark from, Mark to);

    const lang::Program& program_;
    random::Draws& draws_;
    std::span<const lang::Hold> holds_;
    bool recording_ = false;
    Round round_;
    std::vector<Value> answers_;
    std::vector<Binding> names_;
    std::vector<Bag> bags_;       ///< By the index of its name.
    std::vector<int> taken_;      ///< That of the bag of the draw that is under way.
    bool goesOn_ = false;         ///< Whether the innermost loop takes another turn.
    std::vector<Total> nextTurn_; ///< The arguments for that turn, after those for the loops around it.
    int turnsTaken_ = 0;
    std::vector<Member> members_;
    std::vector<Total> operands_;
    std::vector<Total> faces_;
    std::vector<DieRange> askedAbout_;
    bool marking_ = true;
    int copy_ = 0;
    int delay_ = 0;  ///< How many waves the dice of the current branch must wait.
    int landed_ = 0; ///< How many waves it takes for all that the current node has read to land.
    std::int64_t effortLeft_ = std::numeric_limits<std::int64_t>::max();
};

} // namespace astragal::roll
