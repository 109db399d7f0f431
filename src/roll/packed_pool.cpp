#include "roll/packed_pool.h"

#include <algorithm>

namespace astragal::roll {
namespace {

/// Every way that a few like dice can fall, so that one draw throws them all. Sides count from 0.
struct Combinations {
    /// Takes as many dice as keep the table small, up to `mostDice`.
    Combinations(int sides, int mostDice, bool highest) : sums{0}, extremes{highest ? 0 : sides} {
        for (; dice < mostDice && std::ssize(sums) * sides <= mostWays; ++dice) {
            const std::size_t ways = sums.size();
            for (int side = 1; side < sides; ++side) {
                for (std::size_t way = 0; way < ways; ++way) {
                    sums.push_back(sums[way] + side);
                    extremes.push_back(highest ? std::max(extremes[way], side)
                                               : std::min(extremes[way], side));
                }
            }
            if (!highest) {
                std::fill_n(extremes.begin(), ways, 0);
            }
        }
    }

    static constexpr int mostWays = 400;
    int dice = 0;
    std::vector<int> sums;
    std::vector<int> extremes; ///< The highest side, or the lowest.
};

lang::Selection keepOf(const lang::Dice& dice) {
    return dice.selection.value_or(lang::Selection{false, false, 0}).asKeep(dice.count);
}

class PackedPool {
public:
    PackedPool(const lang::Dice& dice, Column subtotals)
        : count_(dice.count), sides_(dice.die.sides), kept_(keepOf(dice).count),
          wantsHighest_(keepOf(dice).highest == (kept_ == 1)), table_(sides_, count_, wantsHighest_),
          subtotals_(subtotals) {}

    void operator()(random::Draws& draws, std::size_t first, std::size_t end) {
        drawn_.resize(end - first);
        sums_.assign(drawn_.size(), kept_); // A face is one more than its side.
        extremes_.assign(kept_ < count_ ? drawn_.size() : 0, wantsHighest_ ? 0 : sides_);
        int left = count_;
        for (; table_.dice > 1 && left >= table_.dice; left -= table_.dice) {
            addDice(
                draws, static_cast<int>(table_.sums.size()), [this](int way) { return table_.sums[way]; },
                [this](int way) { return table_.extremes[way]; });
        }
        for (; left > 0; --left) {
            addDice(draws, sides_, std::identity(), std::identity());
        }
        if (kept_ == count_) {
            std::ranges::copy(sums_, subtotals_ + first);
        } else if (kept_ == 1) {
            std::ranges::transform(extremes_, subtotals_ + first, [](int side) { return side + 1; });
        } else {
            std::ranges::transform(sums_, extremes_, subtotals_ + first, std::minus());
        }
    }

private:
    template <class SumOf, class ExtremeOf>
    void addDice(random::Draws& draws, int ways, SumOf sumOf, ExtremeOf extremeOf) {
        const auto further = [highest = wantsHighest_](int a, int b) {
            return highest ? std::max(a, b) : std::min(a, b);
        };
        draws.fill(ways, drawn_);
        std::ranges::transform(sums_, drawn_, sums_.begin(), std::plus(), {}, sumOf);
        std::ranges::transform(extremes_, drawn_, extremes_.begin(), further, {}, extremeOf);
    }

    int count_;
    int sides_;
    int kept_;
    bool wantsHighest_; ///< Whether the extreme that is kept or dropped is the highest.
    Combinations table_;
    Column subtotals_;
    std::vector<int> drawn_;
    std::vector<int> sums_;     ///< At most limits::dice * limits::sides, which fits.
    std::vector<int> extremes_; ///< Empty when all are kept.
};

} // namespace

bool suitsPackedPool(const lang::Dice& dice) {
    const bool onlyKeeps = !(dice.reroll || dice.explosion || dice.minimum || dice.maximum || dice.counting);
    const int kept = keepOf(dice).count;
    return dice.die.kind == lang::Die::Kind::Numbered && onlyKeeps && (kept == 1 || kept >= dice.count - 1);
}

Throw throwOfPackedPool(const lang::Dice& dice, Column subtotals) {
    return PackedPool(dice, subtotals);
}

} // namespace astragal::roll
