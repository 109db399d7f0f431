#pragma once

#include "odds/markov_chain.h"

#include <map>
#include <queue>
#include <ranges>
#include <set>

namespace astragal::odds {

/// For estimates. Unlike a double, it has room for the determinant of a large system.
using BigFloat =
    boost::multiprecision::number<boost::multiprecision::gmp_float<30>, boost::multiprecision::et_off>;

inline void divideExactly(BigInt& number, const BigInt& divisor) {
    mpz_divexact(raw(number), raw(number), raw(divisor));
}
inline void divideExactly(BigFloat& number, const BigFloat& divisor) {
    number = divisor.is_zero() ? number : number / divisor;
}
inline double wordsIn(const BigFloat& /*number*/) {
    return 8;
}

/// Each row has its entries by column.
template <class Number>
using SparseMatrix = std::vector<std::map<int, Number>>;

/// I − Q for one part of a chain, with each row multiplied by the ways from its state. It may be transposed.
template <class Number>
SparseMatrix<Number> matrixOf(const MarkovChain& chain, const Components& parts, std::span<const int> states,
                              bool transposed) {
    SparseMatrix<Number> matrix(states.size());
    for (const int state : states) {
        const int from = parts.placeOf[state];
        for (const Move& move : chain[state]) {
            matrix[from][from] += Number(move.ways);
            if (const int to = parts.placeOf[move.to]; parts.isWithin(state, move)) {
                (transposed ? matrix[to][from] : matrix[from][to]) -= Number(move.ways);
            }
        }
    }
    return matrix;
}

/// Solves linear equations without fractions, by Bareiss's elimination (Mathematics of Computation 22, 1968):
/// each step multiplies by its pivot, and divides exactly by the one before. A row that a step does not touch
/// is left behind, and catches up when it is next used. Pivots lie on the diagonal, where a chain has no
/// zero, and are taken where they add the fewest entries (Markowitz's rule).
template <class Number>
class SparseSystem {
public:
    SparseSystem(SparseMatrix<Number> matrix, BudgetTracker& tracker) : rows_(std::move(matrix)) {
        std::vector<std::set<int>> users(
            rows_.size()); // The rows still to be eliminated that have each column.
        std::vector<std::size_t> levels(rows_.size());
        std::priority_queue<std::pair<std::ptrdiff_t, int>> cheapest;
        const auto keyOf = [&](int row) {
            return std::pair(-std::ssize(rows_[row]) * std::ssize(users[row]), row);
        };
        for (int row = 0; row < std::ssize(rows_); ++row) {
            for (const auto& [column, entry] : rows_[row]) {
                users[column].insert(row);
            }
        }
        for (int row = 0; row < std::ssize(rows_); ++row) {
            cheapest.push(keyOf(row));
        }
        while (steps_.size() < rows_.size()) {
            const auto key = cheapest.top();
            cheapest.pop();
            if (key != keyOf(key.second)) {
                cheapest.push(keyOf(key.second));
            } else {
                eliminate(key.second, users, levels, tracker);
            }
        }
    }

    const Number& determinant() const { return pivots_.back(); }

    /// Gives the solution times the determinant.
    std::vector<Number> solve(std::vector<Number> sides, BudgetTracker& tracker) const {
        for (std::size_t level = 0; const Step& step : steps_) {
            Number& side = sides[step.row];
            rescale(side, level++, step.level, tracker);
            for (const Update& update : step.updates) {
                tracker.spend(costOf(sides[update.row], pivots_[level]) + costOf(side, update.factor));
                sides[update.row] = sides[update.row] * pivots_[level] - update.factor * side;
                divideExactly(sides[update.row], pivots_[update.level]);
            }
        }
        for (const Step& step : std::views::reverse(steps_)) {
            Number& side = sides[step.row];
            tracker.spend(costOf(side, determinant()) * static_cast<double>(rows_[step.row].size()));
            side *= determinant();
            for (const auto& [column, entry] : rows_[step.row]) {
                if (column != step.row) {
                    side -= entry * sides[column];
                }
            }
            divideExactly(side, rows_[step.row].at(step.row));
        }
        return sides;
    }

private:
    // A level is how many steps a row has caught up with.
    struct Update {
        int row = 0;
        std::size_t level = 0;
        Number factor;
    };
    struct Step {
        int row = 0;
        std::size_t level = 0;
        std::vector<Update> updates = {};
    };

    static double costOf(const Number& a, const Number& b) {
        constexpr double entryCost = 100;
        return entryCost + 2 * BudgetTracker::productCost(wordsIn(a), wordsIn(b));
    }

    void rescale(Number& number, std::size_t to, std::size_t from, BudgetTracker& tracker) const {
        if (to != from) {
            tracker.spend(costOf(number, pivots_[to]));
            number *= pivots_[to];
            divideExactly(number, pivots_[from]);
        }
    }

    void eliminate(int row, std::vector<std::set<int>>& users, std::vector<std::size_t>& levels,
                   BudgetTracker& tracker) {
        Step step{row, levels[row]};
        for (auto& [column, entry] : rows_[row]) {
            rescale(entry, steps_.size(), levels[row], tracker);
            users[column].erase(row);
        }
        const Number& pivot = pivots_.emplace_back(rows_[row].at(row));
        for (const int other : users[row]) {
            std::map<int, Number>& entries = rows_[other];
            const Number& factor =
                step.updates
                    .emplace_back(Update{other, levels[other], std::move(entries.extract(row).mapped())})
                    .factor;
            tracker.spend(costOf(factor, pivot) * static_cast<double>(entries.size() + rows_[row].size()));
            for (auto& [column, entry] : entries) {
                entry *= pivot;
            }
            for (const auto& [column, entry] : rows_[row]) {
                if (column != row) {
                    entries[column] -= factor * entry;
                    users[column].insert(other);
                }
            }
            for (auto& [column, entry] : entries) {
                divideExactly(entry, pivots_[levels[other]]);
            }
            levels[other] = steps_.size() + 1;
        }
        entries_ += static_cast<double>(rows_[row].size() + step.updates.size());
        tracker.requireRoom(entries_, wordsIn(pivot) / 2);
        steps_.push_back(std::move(step));
    }

    SparseMatrix<Number> rows_;
    std::vector<Number> pivots_{Number(1)}; ///< By level.
    std::vector<Step> steps_;
    double entries_ = 0;
};

} // namespace astragal::odds
