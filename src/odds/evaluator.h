#pragma once

#include "odds/members.h"
#include "odds/scope.h"
#include "odds/tails.h"

#include <map>

namespace astragal::odds {

/// Counts the ways in which the nodes of a program can come out.
///
/// Parts that share no free name are independent, and their weights are combined. Where they share one, they
/// are evaluated for each of its cases, and the results are mixed. So whatever is being evaluated has its
/// free names to itself.
///
/// It throws an `OddsError` past the budget, and a `lang::CompileError` on a path that cannot be rolled. It
/// cannot be used after that.
class OddsEvaluator {
public:
    using Body = std::function<Weights()>;
    /// Gives the weights for one combination of the operands' values.
    using Case = std::function<Weights(std::span<const Total>)>;

    /// A condition that must pass for the roller to reach some node.
    struct Guard {
        std::vector<const Node*> reads;
        Body passes; ///< Gives the weights of 1 and 0. It is called once `reads` share no free name.
    };

    /// `roots` are all that will be evaluated. Loops whose totals have no end are listed at least to `reach`.
    OddsEvaluator(const lang::Program& program, std::span<const Node* const> roots,
                  std::span<const lang::Hold> holds, BudgetTracker& tracker, Total reach = 0);

    Tails& tails() { return tails_; }

    /// Gives the weights of the node's keys: see keys.h.
    Weights evaluate(const Node& node);
    Weights numbers(const Node& node);
    Weights truths(const Node& node);
    /// The keys of `result`, where the `given`s of `block` hold.
    Weights conditional(const Node& block, const Node& result);

    std::vector<Guard> givensOf(const Node& block);
    /// What `body` gives where all of `guards` pass, and `noValue` elsewhere. `body` reads the names `uses`.
    Weights guarded(std::span<const Guard> guards, const Names& uses, const Body& body);

    // These steps can meet an error. The nodes that each reads must share no free name.
    /// The weights of a divisor or an exponent.
    Weights rightOperands(const Node& operation);
    /// The weights of the place of the row that fits, among the children of `match`.
    Weights rows(const Node& match);
    /// Mixes over the computed numbers of dice, a group or a repeat.
    Weights withParameters(const Node& node, const Case& body);
    /// Explores the loop, and adds what it finds of that and of the loops within it to `facts`.
    void survey(const Node& loop, lang::LoopSurvey& facts);

private:
    struct Addend {
        const Node* node = nullptr;
        bool negative = false;
        bool apart = false; ///< Whether it is added up by itself first.
    };
    /// Gives the weights for one case of a pool, in which its members are independent.
    using PoolCase = std::function<Weights(PoolParts)>;

    using DiceCase = std::function<Weights(const lang::Dice&)>;
    struct ExploredLoop {
        MarkovChain chain;
        std::vector<std::optional<lang::Bounds>> arguments;
    };

    // Cases, in evaluator.cpp.
    Weights mixOver(const Weights& options, const std::function<Weights(Total)>& body);
    Weights overName(int name, const Body& body);
    Weights withValues(std::span<const Node* const> nodes, const Case& body);
    /// A free name that two parts of `node` depend on.
    std::optional<int> sharedWithin(const Node& node) const;
    /// Calls `body`, or gives its stored result. `task` identifies it, and it reads the names `uses`.
    Weights memoized(std::vector<Total> task, const Names& uses, const Body& body);
    Weights stored(std::vector<Total> task, const Body& body);
    /// Pays for bookkeeping, which adds up only where it is done for many cases.
    void spendPerCase(double work) { tracker_.spend(openCases_ > 0 ? work : 0); }
    template <class Form>
    Weights evaluateForm(const Node& node, const Form& form);
    Weights evaluateForm(const Node& node, const lang::Name& name);

    // Arithmetic, in evaluator_sums.cpp.
    static bool isSum(const Node& node);
    static void collectAddends(const Node& node, bool negative, std::vector<Addend>& addends);
    Weights sum(std::span<const Addend> addends);
    Weights sumOfUnsettled(std::span<const Addend> addends);
    std::vector<std::vector<Addend>> independentSets(std::span<const Addend> addends) const;
    std::vector<Copies> partsOf(const Addend& addend);
    Weights evaluateForm(const Node& node, const lang::Arithmetic& arithmetic);
    Weights evaluateForm(const Node& node, const lang::Remainder& remainder);

    // Conditions, in evaluator_choices.cpp.
    Weights branch(const Node& taken, const Node& chooser);
    Weights evaluateForm(const Node& node, const lang::Check& check);
    Weights evaluateForm(const Node& node, const lang::Logic& logic);
    Weights evaluateForm(const Node& node, const lang::If& choice);
    Weights evaluateForm(const Node& node, const lang::Match& match);
    Weights evaluateForm(const Node& node, const lang::Block& block);
    Weights evaluateForm(const Node& node, const lang::GameCall& /*call*/) { return evaluate(node.first()); }
    Weights evaluateForm(const Node& node, const lang::GameOutcome& outcome);
    Weights evaluateForm(const Node& node, const lang::Call& /*call*/) { return evaluate(node.first()); }

    // Loops, in evaluator_loops.cpp.
    Total keyOfMove(Total gain, Total arguments);
    /// The weights of moves, also for a node that ends the loop.
    Weights moves(const Node& node);
    Weights movesWithAddend(const Node& sum);
    ExploredLoop explore(const Node& loop);
    /// Adds the numbers on which the odds of a pool or a question depend. False if they depend on more.
    bool addInputsOf(const Node& node, std::vector<Total>& inputs) const;
    Weights evaluateForm(const Node& node, const lang::NextTurn& turn);
    Weights evaluateForm(const Node& node, const lang::Loop& loop);

    // Bags and the pools that are made of other pools, in evaluator_bags.cpp.
    Weights withContents(int bag, const DiceCase& body);
    Weights overBag(int bag, const Body& body);
    Weights withDrawn(const Node& draw, const PoolCase& body);
    Weights withSuits(const Node& suits, const PoolCase& body);
    Weights withKept(const Node& keep, const PoolCase& body);
    /// Mixes over every list of members that `lists` gives for a query that lists them.
    Weights withListed(const std::function<Weights(JointQuery&)>& lists, const PoolCase& body);
    Weights queryOpposed(const Node& opposed, JointQuery& query);
    Weights evaluateForm(const Node& node, const lang::Opposed& opposed);
    Weights evaluateForm(const Node& node, const lang::Keep& /*keep*/) { return totalOfPool(node); }
    Weights evaluateForm(const Node& node, const lang::Suits& /*suits*/) { return totalOfPool(node); }

    // Dice and pools, in evaluator_pools.cpp.
    std::vector<lang::Hold> holdsOn(int pool, int count);
    std::vector<Copies> partsOf(const lang::Dice& dice, int pool);
    Weights withPool(const Node& node, const PoolCase& body);
    Weights withNamedPool(int name, const PoolCase& body);
    Weights withPools(std::span<const Node> nodes, PoolParts& gathered, const PoolCase& body);
    Weights withSelection(const Node& group, const PoolCase& body);
    Weights withTurns(const Node& repeat, const PoolCase& body);
    Weights queryPool(const Node& pool, JointQuery& query);
    Weights totalOfPool(const Node& node);
    Weights evaluateForm(const Node& node, const lang::Dice& dice);
    Weights evaluateForm(const Node& node, const lang::Group& /*group*/) { return totalOfPool(node); }
    Weights evaluateForm(const Node& node, const lang::Repeat& /*repeat*/) { return totalOfPool(node); }
    Weights evaluateForm(const Node& node, const lang::Question& question);

    const lang::Program& program_;
    std::span<const lang::Hold> holds_;
    BudgetTracker& tracker_;
    Scope scope_;
    int copy_ = 0;      ///< See `lang::copyWithin`.
    int openCases_ = 0; ///< How many loops over cases are under way.
    std::map<std::vector<Total>, Weights> memo_;
    double memoBytes_ = 0;
    Tails tails_;
    int openLoops_ = 0;
    TupleInterner moves_{2, tracker_};
    std::map<int, TupleInterner> states_; ///< The arguments that each loop has had, by its id.
    lang::LoopSurvey* survey_ = nullptr;
    const Node* surveyed_ = nullptr;
};

/// The values that dice, a group or a repeat must know before they are thrown.
std::vector<const Node*> parametersOf(const Node& node);
/// The conditions of the `given`s of `block`.
std::vector<const Node*> conditionsOf(const Node& block);

} // namespace astragal::odds
