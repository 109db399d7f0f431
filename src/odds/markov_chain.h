#pragma once

#include "lang/program.h"
#include "odds/weights.h"

// A loop as an absorbing Markov chain, whose moves add to a total.
namespace astragal::odds {

struct Move {
    int to = 0;
    Total gain = 0;
    BigInt ways;
};

/// The moves from each state. A state with none is an end.
using MarkovChain = std::vector<std::vector<Move>>;
inline constexpr int endState = 0;
inline constexpr int startState = 1;

BigInt waysFrom(const MarkovChain& chain, int state);

/// The strongly connected parts of a chain, in an order in which no move leads back to an earlier one.
struct Components {
    explicit Components(const MarkovChain& chain, BudgetTracker& tracker, bool onlyWithoutGain = false);

    /// Whether the move is one of those that join the states of a part.
    bool isWithin(int from, const Move& move) const {
        return partOf[from] == partOf[move.to] && (move.gain == 0 || !gainless);
    }

    bool gainless;
    std::vector<std::vector<int>> states;
    std::vector<int> partOf;
    std::vector<int> placeOf; ///< Each state's index within its part.
};

/// From each state, the least that `sign` times the total can be. Absent if there is no least.
std::optional<std::vector<Total>> leastTotals(const MarkovChain& chain, const Components& parts, int sign,
                                              BudgetTracker& tracker);

/// All but the arguments. Throws a `lang::CompileError` if some state cannot reach the end.
lang::LoopFacts factsOf(const MarkovChain& chain, Span loop, BudgetTracker& tracker);

} // namespace astragal::odds
