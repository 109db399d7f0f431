#include "roll/throws.h"

#include "roll/chain.h"
#include "roll/exploding_pool.h"

#include <array>

namespace astragal::roll {
namespace {

/// Throws one of the first dice and all that follow from it, whatever the rules.
template <class OnMember>
void throwByTheRules(const lang::Dice& dice, int extraDice, random::Draws& draws, OnMember onMember) {
    const auto tickets = static_cast<int>(dice.totalWeight());
    throwChain(
        dice, extraDice, [&] { return dice.sideFor(draws.below(tickets)); }, [](const ThrownDie&) {},
        onMember);
}

/// Deals `numbers` round the columns, a row at a time.
template <class Number>
void deal(const std::vector<Number>& numbers, const Columns& columns, std::size_t first, std::size_t end) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
#pragma GCC unroll 4
        for (std::size_t roll = first, next = i; roll < end; ++roll, next += columns.size()) {
            columns[i][roll] = numbers[next];
        }
    }
}

/// Small dice that compound, and have no other rule for each die. Where a chain ends is never a branch, since
/// no processor could foresee it.
class CompoundingThrow {
public:
    static bool suits(const lang::Dice& dice, int extraDice) {
        constexpr int mostExtras = 1000;
        if (!dice.compounds() || dice.explosion->penetrates || dice.reroll || dice.minimum || dice.maximum) {
            return false;
        }
        const auto isSmall = [](Total value) { return std::abs(value) <= lang::limits::sides; };
        return dice.totalWeight() <= mostTickets && dice.mostExtras(extraDice) <= mostExtras &&
               std::ranges::all_of(dice.die.listed, isSmall) && isSmall(dice.explodedValue.value_or(0));
    }

    CompoundingThrow(const lang::Dice& dice, int extraDice, Columns members)
        : members_(std::move(members)), cut_(dice.mostExtras(extraDice) * oneDie + oneDie / 2),
          ticketCount_(static_cast<int>(dice.totalWeight())) {
        for (int ticket = 0; ticket < ticketCount_; ++ticket) {
            const Total face = dice.die.face(dice.sideFor(ticket));
            const bool explodes = dice.explodes(face);
            adds_[ticket] = oneDie + (explodes ? dice.explodedValue.value_or(face) : face);
            keeps_[ticket] = explodes ? ~Total{0} : 0;
            ends_[ticket] = explodes ? 0 : 1;
        }
    }

    void operator()(random::Draws& draws, std::size_t first, std::size_t end) {
        throwChains(draws, (end - first) * members_.size());
        deal(sums_, members_, first, end);
    }

private:
    /// A chain is one number, with its sum in the low half, where it fits, and its length above that.
    static constexpr Total oneDie = Total{1} << 32U;
    static constexpr int mostTickets = 256;

    void throwChains(random::Draws& draws, std::size_t count) {
        sums_.resize(count);
        tickets_.resize(count, ticketCount_);
        drawn_.resize(count);
        Total chain = 0;
        for (std::size_t ended = 0; ended < count;) {
            // Each chain that is left takes at least one more draw, so none is drawn in vain.
            const std::span<int> drawn = std::span(drawn_).first(count - ended);
            draws.belowEach(tickets_, drawn);
#pragma GCC unroll 4
            for (const int ticket : drawn) {
                chain += adds_[ticket];
                sums_[ended] = static_cast<std::int32_t>(chain);
                if (chain > cut_) [[unlikely]] {
                    chain = 0;
                    ++ended;
                    continue;
                }
                chain &= keeps_[ticket];
                ended += ends_[ticket];
            }
        }
    }

    Columns members_;
    Total cut_; ///< A chain past this has all the extra dice that it may have.
    int ticketCount_;
    // What each ticket does to a chain. Three tables are quicker to index than one of structs.
    std::array<Total, mostTickets> adds_ = {};
    std::array<Total, mostTickets> keeps_ = {};      ///< All bits are set if it explodes.
    std::array<std::size_t, mostTickets> ends_ = {}; ///< 1 unless it explodes.
    std::vector<int> tickets_;                       ///< Their count, over and over.
    std::vector<int> drawn_;
    std::vector<std::int32_t> sums_;
};

} // namespace

Throw throwOfSingles(const std::vector<SingleDraw>& singles) {
    std::vector<int> tickets;
    Columns columns;
    for (const SingleDraw& single : singles) {
        tickets.push_back(single.tickets);
        columns.push_back(single.drawn);
    }
    return [=, drawn = std::vector<int>()](random::Draws& draws, std::size_t first, std::size_t end) mutable {
        const std::size_t count = (end - first) * columns.size();
        while (tickets.size() < count) { // They come again for each roll.
            tickets.push_back(tickets[tickets.size() - columns.size()]);
        }
        drawn.resize(count);
        draws.belowEach(tickets, drawn);
        deal(drawn, columns, first, end);
    };
}

Throw throwOfChains(const lang::Dice& dice, int extraDice, const Columns& members) {
    if (CompoundingThrow::suits(dice, extraDice)) {
        return CompoundingThrow(dice, extraDice, members);
    }
    return [=](random::Draws& draws, std::size_t first, std::size_t end) {
        for (std::size_t roll = first; roll < end; ++roll) {
            for (Column member : members) {
                throwByTheRules(dice, extraDice, draws, [&](Total value) { member[roll] = value; });
            }
        }
    };
}

Throw throwOfSubtotals(const lang::Dice& dice, int extraDice, Column subtotals) {
    if (suitsExplodingPool(dice, extraDice)) {
        return throwOfExplodingPool(dice, extraDice, subtotals);
    }
    return [=, members = std::vector<Total>()](random::Draws& draws, std::size_t first,
                                               std::size_t end) mutable {
        for (std::size_t roll = first; roll < end; ++roll) {
            members.clear();
            for (int slot = 0; slot < dice.count; ++slot) {
                throwByTheRules(dice, extraDice, draws, [&](Total value) { members.push_back(value); });
            }
            subtotals[roll] = 0;
            const std::span<Total> kept = dice.keepRule().gather(members);
            for (const Total value : kept) {
                subtotals[roll] += dice.score(value);
            }
        }
    };
}

} // namespace astragal::roll
