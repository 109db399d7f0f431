#include "odds/draw.h"

#include "lang/cards.h"
#include "odds/keys.h"
#include "odds/mixture.h"

#include <algorithm>
#include <numeric>

namespace astragal::odds {
namespace {

/// Goes through a bag from its highest face down, and shares out the copies of each among the hands.
class Dealer {
public:
    Dealer(const lang::Dice& bag, std::span<const Hand> hands, BudgetTracker& tracker)
        : bag_(bag), hands_(hands), tracker_(tracker), starts_(startsOf(hands)), state_(starts_.back()),
          states_(state_.size(), tracker), next_(state_.size(), tracker) {
        for (std::size_t hand = 0; hand < hands.size(); ++hand) {
            state_[starts_[hand] + Unassigned] = hands[hand].size;
        }
        states_.add(state_, 1);
    }

    Weights run(TupleInterner& deals) && {
        constexpr double sortingCost = 40;
        tracker_.spend(sortingCost * bag_.die.sides);
        std::vector<int> sides(bag_.die.sides);
        std::iota(sides.begin(), sides.end(), 0);
        std::ranges::stable_sort(sides, std::greater(), [this](int side) { return bag_.die.face(side); });
        lower_ = bag_.left();
        for (auto side = sides.begin(); side != sides.end(); ++side) {
            lower_ -= bag_.leftOf(*side);
            const bool closesFace = side + 1 == sides.end() || bag_.die.face(side[1]) != bag_.die.face(*side);
            for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
                share(*side, hand, closesFace);
            }
        }
        Mixture dealt(tracker_);
        for (std::size_t i = 0; i < states_.size(); ++i) {
            dealt.add(static_cast<Total>(deals.intern(answersIn(states_.state(i)))), states_.ways(i));
        }
        return std::move(dealt).finish();
    }

private:
    /// A state starts with how many copies of the side are given out. Each hand then has these cells.
    enum Cell { Unassigned, Showing, Suits, Folds };

    static std::vector<std::size_t> startsOf(std::span<const Hand> hands) {
        std::vector<std::size_t> starts{1};
        for (const Hand& hand : hands) {
            starts.push_back(
                starts.back() + Folds +
                std::max<std::size_t>(1, hand.query ? foldWidth * hand.query->folds().size() : 0));
        }
        return starts;
    }

    void share(int side, std::size_t hand, bool closesFace) {
        const bool isLast = hand + 1 == hands_.size();
        const Total copies = bag_.leftOf(side);
        next_.clear();
        for (std::size_t i = 0; i < states_.size(); ++i) {
            const std::span<const Total> from = states_.state(i);
            Total room = lower_;
            for (std::size_t earlier = 0; earlier < hand; ++earlier) {
                room -= from[starts_[earlier] + Unassigned];
            }
            const Share share{from[starts_[hand] + Unassigned], copies - from[0], room};
            forEachShare(share, states_.ways(i), ways_, tracker_, [&](Total count) {
                std::ranges::copy(from, state_.begin());
                state_[0] = isLast ? 0 : from[0] + count;
                give(side, hand, count, closesFace);
                next_.add(state_, ways_);
            });
        }
        std::swap(states_, next_);
    }

    void give(int side, std::size_t hand, Total count, bool closesFace) {
        const std::span<Total> cells = std::span(state_).subspan(starts_[hand]);
        JointQuery* query = hands_[hand].query;
        cells[Unassigned] -= count;
        cells[Suits] += hands_[hand].suits ? count << (4 * lang::suitOfCard(side)) : 0;
        cells[Showing] += query ? count : 0;
        if (!query || !closesFace) {
            return;
        }
        const lang::Fold::Showing showing{bag_.die.face(side), std::exchange(cells[Showing], 0),
                                          cells[Unassigned]};
        const std::span<Total> folds = cells.subspan(Folds);
        if (query->lists()) {
            folds[0] = query->extended(folds[0], showing.face, showing.count);
        }
        tracker_.spend(foldCost * static_cast<double>(query->folds().size()));
        for (std::size_t i = 0; i < query->folds().size(); ++i) {
            setFold(folds, i, query->folds()[i].next(foldIn(folds, i), showing));
        }
    }

    std::vector<Total> answersIn(std::span<const Total> state) const {
        std::vector<Total> all;
        for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
            const std::span<const Total> folds = state.subspan(starts_[hand] + Folds);
            JointQuery* query = hands_[hand].query;
            std::vector<Total> answers;
            for (std::size_t i = 0; query && i < query->folds().size(); ++i) {
                answers.push_back(query->folds()[i].answer(foldIn(folds, i)).value_or(noValue));
            }
            all.insert(all.end(),
                       {answers.empty() ? folds[0] : query->keyOf(answers), state[starts_[hand] + Suits]});
        }
        return all;
    }

    const lang::Dice& bag_;
    std::span<const Hand> hands_;
    BudgetTracker& tracker_;
    std::vector<std::size_t> starts_; ///< Of each hand's cells, and then the width of a state.
    std::vector<Total> state_;
    States states_;
    States next_;
    Total lower_ = 0; ///< How many things the sides to come have.
    BigInt ways_;
};

} // namespace

void multiplyByFalling(BigInt& number, Total from, Total count, BudgetTracker& tracker) {
    for (Total i = 0; i < count; ++i) {
        tracker.spend(BudgetTracker::productCost(wordsIn(number), 1));
        mpz_mul_ui(raw(number), raw(number), from - i);
    }
}

// `bySize[n]` has the sums of the sets of n things among the values so far. Sets give smaller counts than
// sequences, and are what a textbook counts.
Weights sumOfDraw(const Weights& copies, int count, BudgetTracker& tracker) {
    std::vector<Weights> bySize(count + 1);
    bySize[0] = certain(0);
    auto toCome = massOf(copies).convert_to<Total>();
    for (const auto& [value, number] : copies) {
        const auto things = number.convert_to<int>();
        toCome -= things;
        for (int size = count; size > 0 && size + toCome >= count; --size) {
            BigInt choices = 1;
            for (int taken = 1; taken <= std::min(things, size); ++taken) {
                constexpr double stepCost = 60;
                tracker.spend(stepCost);
                choices = choices * (things - taken + 1) / taken;
                if (!bySize[size - taken].empty()) {
                    addScaled(bySize[size], bySize[size - taken], choices, taken * value, tracker);
                }
            }
        }
    }
    return std::move(bySize.back());
}

Weights deal(const lang::Dice& bag, std::span<const Hand> hands, TupleInterner& deals,
             BudgetTracker& tracker) {
    return Dealer(bag, hands, tracker).run(deals);
}

} // namespace astragal::odds
