#include "odds/markov_chain.h"

#include "odds/sparse_system.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include <ranges>

namespace astragal::odds {
namespace {

constexpr Total pastTheLimit = lang::limits::total + 1;
constexpr Total unknownTotal = std::numeric_limits<Total>::max();

Total withGain(Total total, Total gain) {
    return total == unknownTotal ? total : std::clamp(total + gain, -pastTheLimit, pastTheLimit);
}

lang::Bounds stretchedTo(lang::Bounds bounds, Total total) {
    return {std::min(bounds.low, total), std::max(bounds.high, total)};
}

/// The mean number of turns that are left, from the state where that is highest.
double mostTurnsOf(const MarkovChain& chain, const Components& parts, BudgetTracker& tracker) {
    std::vector<double> turns(chain.size());
    for (const std::vector<int>& states : std::views::reverse(parts.states)) {
        std::vector<BigFloat> sums;
        for (const int state : states) {
            double sum = chain[state].empty() || state == startState ? 0 : 1;
            double staying = 0;
            const BigInt all = waysFrom(chain, state);
            for (const Move& move : chain[state]) {
                constexpr double moveCost = 250;
                tracker.spend(moveCost);
                const double chance = Fraction{move.ways, all}.toDouble();
                // The states of this part have no turns yet.
                sum += chance * turns[move.to];
                staying += parts.isWithin(state, move) ? chance : 0;
            }
            if (states.size() == 1) {
                turns[state] = sum / (1 - staying);
            } else {
                sums.emplace_back(sum * BigFloat(all));
            }
        }
        if (states.size() > 1) {
            const SparseSystem system(matrixOf<BigFloat>(chain, parts, states, false), tracker);
            for (std::size_t i = 0; const BigFloat& each : system.solve(std::move(sums), tracker)) {
                turns[states[i++]] = abs(each / system.determinant()).convert_to<double>();
            }
        }
    }
    return std::ranges::max(turns);
}

} // namespace

BigInt waysFrom(const MarkovChain& chain, int state) {
    BigInt ways;
    for (const Move& move : chain[state]) {
        ways += move.ways;
    }
    return ways;
}

Components::Components(const MarkovChain& chain, BudgetTracker& tracker, bool onlyWithoutGain)
    : gainless(onlyWithoutGain), partOf(chain.size()), placeOf(chain.size()) {
    constexpr double moveCost = 60;
    std::vector<std::pair<int, int>> edges;
    for (int state = 0; state < std::ssize(chain); ++state) {
        tracker.spend(moveCost * static_cast<double>(chain[state].size() + 3));
        for (const Move& move : chain[state]) {
            if (move.gain == 0 || !gainless) {
                edges.emplace_back(state, move.to);
            }
        }
    }
    const boost::adjacency_list<> graph(edges.begin(), edges.end(), chain.size());
    // Tarjan's algorithm, which finds the last part first.
    const int count = boost::strong_components(
        graph, boost::make_iterator_property_map(partOf.begin(), get(boost::vertex_index, graph)));
    states.resize(count);
    for (int state = 0; state < std::ssize(chain); ++state) {
        partOf[state] = count - 1 - partOf[state];
        placeOf[state] = static_cast<int>(states[partOf[state]].size());
        states[partOf[state]].push_back(state);
    }
}

// Bellman and Ford's shortest paths, part by part. The passes go to and fro, so that a line takes only two.
std::optional<std::vector<Total>> leastTotals(const MarkovChain& chain, const Components& parts, int sign,
                                              BudgetTracker& tracker) {
    std::vector<Total> least(chain.size(), unknownTotal);
    least[endState] = 0;
    for (std::vector<int> states : std::views::reverse(parts.states)) {
        lang::Bounds gains;
        for (std::size_t pass = 0, changes = 1; changes > 0; ++pass) {
            changes = 0;
            for (const int state : states) {
                constexpr double moveCost = 6;
                tracker.spend(moveCost * static_cast<double>(chain[state].size()));
                for (const Move& move : chain[state]) {
                    const Total gain = sign * move.gain;
                    gains = stretchedTo(gains, parts.isWithin(state, move) ? gain : 0);
                    const Total through = withGain(least[move.to], gain);
                    changes += static_cast<std::size_t>(through < least[state]);
                    least[state] = std::min(least[state], through);
                }
            }
            if ((gains.low < 0 && gains.high == 0) || (changes > 0 && pass > states.size())) {
                return std::nullopt;
            }
            std::ranges::reverse(states);
        }
    }
    return least;
}

lang::LoopFacts factsOf(const MarkovChain& chain, Span loop, BudgetTracker& tracker) {
    const Components parts(chain, tracker);
    lang::Bounds gains;
    for (const std::vector<int>& states : parts.states) {
        bool canLeave = states.front() == endState;
        for (const int state : states) {
            for (const Move& move : chain[state]) {
                canLeave = canLeave || !parts.isWithin(state, move);
                gains = stretchedTo(gains, move.gain);
            }
        }
        if (!canLeave) {
            throw lang::CompileError{lang::CompileError::Kind::EndlessLoop, loop};
        }
    }
    lang::LoopFacts facts{{}, {}, mostTurnsOf(chain, parts, tracker)};
    if (!(facts.turns <= lang::limits::loopEffort)) {
        throw lang::CompileError{lang::CompileError::Kind::LoopTooLong, loop};
    }
    const auto least = leastTotals(chain, parts, 1, tracker);
    const auto most = leastTotals(chain, parts, -1, tracker);
    const auto inAllTurns = [&facts](Total gain) {
        return lang::apply(lang::Operator::Multiply, gain, static_cast<Total>(facts.mostTurns()));
    };
    facts.totals = {least ? (*least)[startState] : inAllTurns(gains.low),
                    most ? -(*most)[startState] : inAllTurns(gains.high)};
    facts.falls = !least;
    facts.rises = !most;
    return facts;
}

} // namespace astragal::odds
