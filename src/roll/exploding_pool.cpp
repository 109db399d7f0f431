#include "roll/exploding_pool.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace astragal::roll {
namespace {

constexpr int fewLevels = 8;
constexpr int mostLevels = 24;
constexpr int chainsAtOnce = 512; // This many fit the fastest cache.

/// A level is a face from 0 up, since a penetrating die can be 0. Each adds its step to the total once for
/// every kept member that reaches it.
template <int levels>
class ExplodingPool {
public:
    ExplodingPool(const lang::Dice& dice, int extraDice, Column subtotals)
        : dice_(dice), mostExtras_(dice.mostExtras(extraDice)), subtotals_(subtotals) {
        for (Total level = 0; level <= dice.die.sides; ++level) {
            const Total below = level > 0 ? dice.score(dice.clamped(level - 1)) : 0;
            steps_[level] = static_cast<std::int16_t>(dice.score(dice.clamped(level)) - below);
        }
        for (Total face = 1; face <= dice.die.sides; ++face) {
            sides_.push_back({{upTo(face), upTo(dice.extraValue(face))}, dice.explodes(face) ? ~0 : 0});
        }
    }

    void operator()(random::Draws& draws, std::size_t first, std::size_t end) {
        std::span<Total> totals(subtotals_ + first, subtotals_ + end);
        const auto count = static_cast<std::size_t>(dice_.count);
        while (!totals.empty()) {
            const std::size_t rolls = std::min(totals.size(), chainsAtOnce / count + 1);
            throwChains(draws, rolls * count);
            for (std::size_t roll = 0; roll < rolls; ++roll) {
                totals[roll] = totalOf(std::bit_cast<Levels>(reached_[roll * count]),
                                       std::bit_cast<Levels>(reached_[(roll + 1) * count]));
            }
            totals = totals.subspan(rolls);
        }
    }

private:
    using Levels = std::array<std::int16_t, levels>;
    /// The bytes of `Levels`, to be added a word at a time.
    using Packed = std::array<std::uint64_t, sizeof(Levels) / sizeof(std::uint64_t)>;

    struct Side {
        std::array<Packed, 2> reach = {}; ///< The levels it reaches as a first and as an extra die.
        int goesOn = 0;                   ///< All bits are set if it explodes.
    };

    static Packed upTo(Total level) {
        Levels ones = {};
        std::fill_n(ones.begin(), level + 1, 1);
        return std::bit_cast<Packed>(ones);
    }

    void throwChains(random::Draws& draws, std::size_t chains) {
        reached_.resize(chains + 1);
        tickets_.resize(chains, dice_.die.sides);
        Packed reached = {};
        int extras = 0;
        for (std::size_t ended = 0; ended < chains;) {
            // Each chain that is left takes at least one more draw, so none is drawn in vain.
            drawn_.resize(chains - ended);
            draws.belowEach(tickets_, drawn_);
            for (const int drawn : drawn_) {
                const Side& side = sides_[drawn];
                const Packed& reach = side.reach[extras > 0 ? 1 : 0];
                for (std::size_t word = 0; word < reached.size(); ++word) {
                    reached[word] += reach[word];
                }
                reached_[ended + 1] = reached;
                extras = extras == mostExtras_ ? 0 : side.goesOn & (extras + 1);
                ended += extras == 0 ? 1 : 0;
            }
        }
    }

    Total totalOf(const Levels& before, const Levels& after) {
        const int members = after[0] - before[0];
        while (std::ssize(windows_) <= members) {
            windows_.push_back(dice_.keepRule().among(static_cast<int>(windows_.size())));
        }
        const auto skipped = static_cast<std::int16_t>(windows_[members].skipped);
        const auto kept = static_cast<std::int16_t>(windows_[members].kept);
        int sum = 0;
        for (int level = 0; level < levels; ++level) {
            const auto past = static_cast<std::int16_t>(after[level] - before[level] - skipped);
            sum += steps_[level] * std::min(std::max<std::int16_t>(past, 0), kept);
        }
        return sum;
    }

    lang::Dice dice_;
    int mostExtras_;
    Column subtotals_;
    std::vector<Side> sides_;
    Levels steps_ = {};                    ///< What each level scores more than the one below.
    std::vector<lang::KeptRange> windows_; ///< It is indexed by the number of members.
    std::vector<int> tickets_;             ///< The number of sides, over and over.
    std::vector<int> drawn_;
    /// Before each chain, and after the last: how many of the members so far reach each level.
    std::vector<Packed> reached_;
};

} // namespace

bool suitsExplodingPool(const lang::Dice& dice, int extraDice) {
    constexpr int mostScore = 1000;
    const Total mostMembers = (Total{chainsAtOnce} + dice.count) * (Total{dice.mostExtras(extraDice)} + 1);
    return !dice.reroll && !dice.compounds() && dice.die.kind == lang::Die::Kind::Numbered &&
           !dice.isWeighted() && dice.die.sides < mostLevels && dice.count > 0 &&
           mostMembers <= std::numeric_limits<std::int16_t>::max() &&
           std::max(std::abs(dice.clamped(0)), std::abs(dice.clamped(mostLevels))) <= mostScore;
}

Throw throwOfExplodingPool(const lang::Dice& dice, int extraDice, Column subtotals) {
    if (dice.die.sides < fewLevels) {
        return ExplodingPool<fewLevels>(dice, extraDice, subtotals);
    }
    return ExplodingPool<mostLevels>(dice, extraDice, subtotals);
}

} // namespace astragal::roll
