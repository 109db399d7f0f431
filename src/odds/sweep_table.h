#pragma once

#include "odds/fold_states.h"

namespace astragal::odds {

/// The ways to reach each state of a sweep over the faces. It is a sparse matrix, with a row for each state
/// of the pool and a column for each state of the folds.
///
/// What the pool does next does not depend on the folds, so a move is worked out once for a whole row. The
/// moves of a step make another sparse matrix, and the two are multiplied a row at a time.
class SweepTable {
public:
    struct Cell {
        FoldStates::Id folds = FoldStates::start;
        BigInt ways;
    };

    /// Starts with one way to be in the state `pool`.
    SweepTable(std::span<const Total> pool, BudgetTracker& tracker);

    std::size_t rows() const { return pools_.size(); }
    std::span<const Total> poolOf(std::size_t row) const { return pools_[row]; }
    std::span<const Cell> cellsOf(std::size_t row) const { return table_.row(row); }

    /// Takes out of `row` the cells for which `taken` is true.
    template <class Predicate>
    void eraseIf(std::size_t row, const Predicate& taken) {
        Row& cells = table_.rows[row];
        for (std::size_t i = cells.first + cells.size; i-- > cells.first;) {
            if (taken(table_.cells[i])) {
                std::swap(table_.cells[i], table_.cells[cells.first + --cells.size]);
            }
        }
    }

    /// Notes that `row` leads to the state `pool` in so many ways. With a `showing`, the folds take in a
    /// face.
    void addMove(std::size_t row, std::span<const Total> pool, FoldStates::Id showing, const BigInt& ways);
    /// Makes all the moves that were noted.
    void advance(FoldStates& folds);

private:
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    struct Row {
        std::size_t first = 0;
        std::size_t size = 0;
        double words = 0; ///< Those of all its counts together.
    };
    /// Cells past the last row keep their memory, for a later step to reuse. So do moves past `moveCount_`.
    struct Table {
        std::vector<Row> rows;
        std::vector<Cell> cells;

        std::span<const Cell> row(std::size_t i) const {
            return {cells.data() + rows[i].first, rows[i].size};
        }
    };
    struct Move {
        Index from = 0;
        Index previous = none; ///< The move before it that has the same end.
        FoldStates::Id showing = FoldStates::none;
        BigInt ways;
    };

    void make(const Move& move, Row& to, FoldStates& folds);

    BudgetTracker& tracker_;
    TupleInterner pools_;
    TupleInterner nextPools_;
    Table table_;
    Table next_;
    std::vector<Move> moves_;
    Index moveCount_ = 0;
    std::vector<Index> lastMoveTo_;   ///< For each of `nextPools_`.
    std::vector<Index> placeOfFolds_; ///< Where each column is in the row that is being made, or `none`.
};

} // namespace astragal::odds
