#include "odds/sweep_table.h"

#include "odds/weights.h"

#include <utility>

namespace astragal::odds {

SweepTable::SweepTable(std::span<const Total> pool, BudgetTracker& tracker)
    : tracker_(tracker), pools_(pool.size(), tracker), nextPools_(pool.size(), tracker),
      table_{{{0, 1, 1}}, {{FoldStates::start, 1}}} {
    pools_.intern(pool);
}

void SweepTable::addMove(std::size_t row, std::span<const Total> pool, FoldStates::Id showing,
                         const BigInt& ways) {
    const std::size_t to = nextPools_.intern(pool);
    tracker_.spend(BudgetTracker::additionCost(wordsIn(ways)));
    if (to == lastMoveTo_.size()) {
        lastMoveTo_.push_back(none);
    } else if (Move& last = moves_[lastMoveTo_[to]]; last.from == row && last.showing == showing) {
        last.ways += ways;
        return;
    }
    if (moveCount_ == moves_.size()) {
        tracker_.requireRoom(moveCount_, wordsIn(ways));
        tracker_.allocate(1, wordsIn(ways));
        moves_.emplace_back();
    }
    Move& move = moves_[moveCount_];
    move.from = static_cast<Index>(row);
    move.previous = std::exchange(lastMoveTo_[to], moveCount_++);
    move.showing = showing;
    move.ways = ways;
}

void SweepTable::advance(FoldStates& folds) {
    next_.rows.clear();
    Row row;
    double words = 0;
    for (const Index last : lastMoveTo_) {
        row = {row.first + row.size};
        for (Index move = last; move != none; move = moves_[move].previous) {
            make(moves_[move], row, folds);
        }
        for (const Cell& cell : std::span(next_.cells).subspan(row.first, row.size)) {
            placeOfFolds_[cell.folds] = none;
            row.words += wordsIn(cell.ways);
        }
        next_.rows.push_back(row);
        words += row.words;
        const auto cells = static_cast<double>(row.first + row.size);
        tracker_.requireRoom(cells, words / cells);
    }
    std::swap(table_, next_);
    std::swap(pools_, nextPools_);
    nextPools_.clear();
    lastMoveTo_.clear();
    moveCount_ = 0;
}

void SweepTable::make(const Move& move, Row& to, FoldStates& folds) {
    constexpr double costInCache = 12;
    constexpr double costInMemory = 35;
    constexpr std::size_t cellsInCache = 50'000;
    const double cellCost = table_.cells.size() > cellsInCache ? costInMemory : costInCache;
    const Row& from = table_.rows[move.from];
    const auto cells = static_cast<double>(from.size);
    tracker_.spend(cells * (cellCost + BudgetTracker::productCost(from.words / cells, wordsIn(move.ways))));
    for (const Cell& cell : table_.row(move.from)) {
        const FoldStates::Id column =
            move.showing == FoldStates::none ? cell.folds : folds.after(cell.folds, move.showing);
        if (column >= placeOfFolds_.size()) {
            placeOfFolds_.resize(2 * std::size_t{column} + 1, none);
        }
        Index& place = placeOfFolds_[column];
        if (place != none) {
            addProduct(next_.cells[place].ways, cell.ways, move.ways);
            continue;
        }
        place = static_cast<Index>(to.first + to.size++);
        if (place == next_.cells.size()) {
            tracker_.allocate(1, wordsIn(cell.ways) + wordsIn(move.ways));
            next_.cells.emplace_back();
        }
        next_.cells[place].folds = column;
        multiply(next_.cells[place].ways, cell.ways, move.ways);
    }
}

} // namespace astragal::odds
