#include "lang/meaning.h"
#include "odds/keys.h"
#include "odds/mixture.h"
#include "odds/query_methods.h"

#include <algorithm>
#include <array>
#include <set>

namespace astragal::odds {
namespace {

/// The face-by-face method with a table in place of a search. It has a row for each two numbers of dice that
/// have no face yet, and a column for each state of the fold.
class OpposedDp {
public:
    OpposedDp(const ExplosionChain& own, const ExplosionChain& opposing, lang::Opposed::Kind kind,
              const lang::Fold& fold, BudgetTracker& tracker)
        : own_(own), opposing_(opposing), kind_(kind), fold_(fold), tracker_(tracker) {}

    Weights run() && {
        std::set<Total, std::greater<>> faces;
        for (const ExplosionChain* dice : {&own_, &opposing_}) {
            tracker_.allocate(static_cast<double>(dice->first.stops.size()), 1);
            std::ranges::transform(dice->first.stops, std::inserter(faces, faces.end()), &Outcome::total);
        }
        states_.resize(1);
        tracker_.allocate(static_cast<double>(rows()), 1);
        table_.resize(rows());
        table_.back() = 1;
        for (const Total face : faces) {
            advance(face);
        }
        Mixture answers(tracker_);
        for (std::size_t state = 0; state < states_.size(); ++state) {
            if (!table_[state].is_zero()) {
                answers.add(fold_.answer(states_[state]).value_or(noValue), table_[state]);
            }
        }
        return std::move(answers).finish();
    }

private:
    /// For each number of dice that have no face, the ways in which each number of them can show this one.
    using Shares = std::vector<std::vector<BigInt>>;

    std::size_t rows() const { return rowOf(own_.copies, opposing_.copies) + 1; }
    std::size_t rowOf(Total own, Total opposing) const { return own * (opposing_.copies + 1) + opposing; }

    Shares sharesOf(const ExplosionChain& dice, Total face) const {
        const BigInt* weight = countOf(dice.first.stops, face);
        tracker_.allocate((dice.copies + 1.0) * dice.copies / 2, dice.copies / 64.0);
        Shares shares{{1}};
        for (int left = 1; left <= dice.copies; ++left) {
            std::vector<BigInt>& row = shares.emplace_back(shares.back());
            row.resize(weight ? left + 1 : 1);
            for (std::size_t count = 1; count < row.size(); ++count) {
                addProduct(row[count], shares[left - 1][count - 1], *weight);
            }
        }
        return shares;
    }

    /// Folds the face into each state, for each number of survivors. Gives the columns of the new states.
    std::vector<std::size_t> foldAll(Total face) {
        TupleInterner next(foldWidth, tracker_);
        std::vector<std::size_t> columns;
        for (int count = 0; count <= own_.copies; ++count) {
            for (const lang::Fold::State& state : states_) {
                std::array<Total, foldWidth> cells{};
                setFold(cells, 0, fold_.next(state, {face, count}));
                columns.push_back(next.intern(cells));
            }
        }
        states_.clear();
        for (std::size_t column = 0; column < next.size(); ++column) {
            states_.push_back(foldIn(next[column], 0));
        }
        return columns;
    }

    void advance(Total face) {
        const std::size_t width = states_.size();
        const std::vector<std::size_t> columns = foldAll(face);
        const Shares own = sharesOf(own_, face);
        const Shares opposing = sharesOf(opposing_, face);
        tracker_.allocate(static_cast<double>(rows() * states_.size()) / 4, 1);
        std::vector<BigInt> next(rows() * states_.size());
        std::vector<std::size_t> reached;
        BigInt ways;
        for (std::size_t row = 0; row < rows(); ++row) {
            reached.clear();
            for (std::size_t state = 0; state < width; ++state) {
                if (!table_[row * width + state].is_zero()) {
                    reached.push_back(state);
                }
            }
            const auto [ownLeft, opposingLeft] =
                std::div(static_cast<Total>(row), Total{opposing_.copies + 1});
            for (Total a = 0; !reached.empty() && a < std::ssize(own[ownLeft]); ++a) {
                const double words = wordsIn(table_[row * width + reached.front()]);
                tracker_.spend(static_cast<double>(opposing[opposingLeft].size() * (reached.size() + 2)) *
                               BudgetTracker::productCost(words, words));
                for (Total b = 0; b < std::ssize(opposing[opposingLeft]); ++b) {
                    const Total survivors = lang::survivorsOf(
                        kind_, {a, b, ownLeft - a, opposingLeft - b, own_.copies - opposing_.copies});
                    multiply(ways, own[ownLeft][a], opposing[opposingLeft][b]);
                    const std::size_t target = rowOf(ownLeft - a, opposingLeft - b) * states_.size();
                    for (const std::size_t state : reached) {
                        addProduct(next[target + columns[survivors * width + state]],
                                   table_[row * width + state], ways);
                    }
                }
            }
        }
        dropUnreached(next);
    }

    /// Makes `next` the table, without the states that no row has.
    void dropUnreached(std::vector<BigInt>& next) {
        const std::vector<lang::Fold::State> all = std::exchange(states_, {});
        std::vector<bool> isReached(all.size());
        for (std::size_t cell = 0; cell < next.size(); ++cell) {
            isReached[cell % all.size()] = isReached[cell % all.size()] || !next[cell].is_zero();
        }
        table_.clear();
        for (std::size_t cell = 0; cell < next.size(); ++cell) {
            if (isReached[cell % all.size()]) {
                table_.push_back(std::move(next[cell]));
            }
            if (cell < all.size() && isReached[cell]) {
                states_.push_back(all[cell]);
            }
        }
    }

    const ExplosionChain& own_;
    const ExplosionChain& opposing_;
    lang::Opposed::Kind kind_;
    const lang::Fold& fold_;
    BudgetTracker& tracker_;
    std::vector<lang::Fold::State> states_; ///< One for each column.
    std::vector<BigInt> table_;
};

} // namespace

Weights opposedPlainDice(const ExplosionChain& own, const ExplosionChain& opposing, lang::Opposed::Kind kind,
                         const lang::Fold& fold, BudgetTracker& tracker) {
    return OpposedDp(own, opposing, kind, fold, tracker).run();
}

} // namespace astragal::odds
