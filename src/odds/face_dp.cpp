#include "odds/mixture.h"
#include "odds/pool_states.h"
#include "odds/query_methods.h"
#include "odds/sweep_table.h"

#include <algorithm>

namespace astragal::odds {
namespace {

class FaceDp {
public:
    FaceDp(const PoolParts& pool, JointQuery& query, const SweepRules& rules, BudgetTracker& tracker)
        : tracker_(tracker), toldApart_(toldApartBy(query)),
          needsSize_(toldApart_.lower > 0 || rules.opposition), composition_(compositionOf(pool, tracker)),
          pool_(pool, composition_, rules, toldApart_, tracker), folds_(query, tracker),
          state_(pool_.width()), table_(state_, tracker), finished_(tracker) {}

    Weights run() && {
        for (const Batch& batch : composition_.batches) {
            if (!batch.throws || needsSize_) {
                join(batch);
            } else {
                waiting_.push_back(&batch);
            }
        }
        const std::vector<FaceStep> steps = pool_.steps();
        for (std::size_t i = 0; i < steps.size() && table_.rows() > 0; ++i) {
            const bool closesFace = i + 1 == steps.size() || steps[i + 1].face->total != steps[i].face->total;
            joinThoseWith(steps[i].kind);
            advance(steps[i], closesFace);
            if (closesFace) {
                finishSettled(static_cast<Total>(steps.size() - i - 1));
            }
        }
        finishSettled(0); // An empty pool has no steps.
        return std::move(finished_).finish();
    }

private:
    using Batch = PoolComposition::Batch;
    using FaceStep = PoolStates::FaceStep;

    /// Exploding dice multiply the states, so they wait for their highest face.
    void joinThoseWith(std::size_t kind) {
        std::erase_if(waiting_, [&](const Batch* batch) {
            const bool due = std::ranges::count(batch->kinds, kind) > 0;
            if (due) {
                join(*batch);
            }
            return due;
        });
    }

    void join(const Batch& batch) {
        const States entries = pool_.entriesOf(batch);
        for (std::size_t row = 0; row < table_.rows(); ++row) {
            for (std::size_t i = 0; i < entries.size() && !table_.cellsOf(row).empty(); ++i) {
                std::ranges::transform(table_.poolOf(row), entries.state(i), state_.begin(), std::plus());
                table_.addMove(row, state_, FoldStates::none, entries.ways(i));
            }
        }
        table_.advance(folds_);
    }

    void advance(const FaceStep& step, bool closesFace) {
        constexpr double stepCost = 100;
        tracker_.spend(stepCost);
        pool_.begin(step);
        std::size_t row = 0;
        const auto addMove = [&](std::span<Total> to, const BigInt& ways) {
            FoldStates::Id showing = FoldStates::none;
            if (closesFace) {
                const Total count = pool_.takeShowing(to);
                showing =
                    folds_.idOf({step.face->total, count, std::min(pool_.keptToCome(to), toldApart_.lower)});
            }
            table_.addMove(row, to, showing, ways);
        };
        for (; row < table_.rows(); ++row) {
            if (!table_.cellsOf(row).empty()) {
                pool_.forEachMove(table_.poolOf(row), step, std::cref(addMove));
            }
        }
        table_.advance(folds_);
        if (closesFace) {
            folds_.closeFace();
        }
    }

    /// Takes out the states in which the faces of the members that are left cannot matter.
    void finishSettled(Total facesLeft) {
        constexpr double testCost = 6;
        Total mostWaiting = 0;
        for (const Batch* batch : waiting_) {
            mostWaiting += batch->throws->most;
        }
        for (std::size_t row = 0; row < table_.rows(); ++row) {
            const lang::Fold::Left left{pool_.keptToCome(table_.poolOf(row)) + mostWaiting, facesLeft};
            tracker_.spend(testCost * static_cast<double>(table_.cellsOf(row).size()));
            rest_ = 0;
            table_.eraseIf(row, [&](const SweepTable::Cell& cell) {
                const bool settled = folds_.isSettled(cell.folds, left);
                if (settled) {
                    finish(row, cell);
                }
                return settled;
            });
        }
    }

    void finish(std::size_t row, const SweepTable::Cell& cell) {
        if (rest_.is_zero()) {
            rest_ = 1;
            pool_.multiplyByRest(rest_, table_.poolOf(row));
            for (const Batch* batch : waiting_) {
                tracker_.spend(BudgetTracker::productCost(wordsIn(rest_), wordsIn(batch->throws->ways)));
                rest_ *= batch->throws->ways;
            }
        }
        finished_.addTerm(folds_.keyOf(cell.folds), cell.ways, rest_);
    }

    BudgetTracker& tracker_;
    ToldApart toldApart_;
    bool needsSize_; ///< Whether each state must tell just how many members are to come.
    PoolComposition composition_;
    PoolStates pool_;
    FoldStates folds_;
    std::vector<Total> state_; ///< Scratch space.
    SweepTable table_;
    std::vector<const Batch*> waiting_;
    BigInt rest_; ///< The ways for all that is left of the row being finished, or 0 until they are needed.
    Mixture finished_;
};

} // namespace

Weights countFaceByFace(const PoolParts& pool, JointQuery& query, BudgetTracker& tracker,
                        const SweepRules& rules) {
    constexpr double setUpCost = 2000;
    tracker.spend(setUpCost);
    return FaceDp(pool, query, rules, tracker).run();
}

} // namespace astragal::odds
