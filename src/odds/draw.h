#pragma once

#include "lang/dice.h"
#include "odds/joint_query.h"
#include "odds/weights.h"

// Counting draws. They are counted in order, as dice are, so falling factorials stand in place of powers.
namespace astragal::odds {

/// `number *= from * (from - 1) * …`, with `count` factors.
void multiplyByFalling(BigInt& number, Total from, Total count, BudgetTracker& tracker);

/// One face of a bag, as it is given to some of the draws that have no face yet.
struct Share {
    Total unassigned = 0;
    Total copies = 0;
    Total lower = 0; ///< How many things with a lower face the bag holds. The other draws must be those.
};

/// Calls `use` with each number of the draws that can show the face, once `result` is `ways` times the ways
/// in which they can.
template <class Use>
void forEachShare(const Share& share, const BigInt& ways, BigInt& result, BudgetTracker& tracker,
                  const Use& use) {
    result = ways;
    for (Total count = 0;; ++count) {
        if (share.unassigned - count <= share.lower) {
            use(count);
        }
        if (count == std::min(share.unassigned, share.copies)) {
            return;
        }
        tracker.spend(3 * BudgetTracker::productCost(wordsIn(result), 4));
        mpz_mul_ui(raw(result), raw(result), share.unassigned - count);
        mpz_divexact_ui(raw(result), raw(result), count + 1);
        mpz_mul_ui(raw(result), raw(result), share.copies - count);
    }
}

/// The weights of the sum of `count` things from a bag, which has `copies` of each value.
Weights sumOfDraw(const Weights& copies, int count, BudgetTracker& tracker);

/// One of several draws from a bag, and what is asked of it.
struct Hand {
    int size = 0;
    JointQuery* query = nullptr; ///< Null if its numbers do not matter.
    bool suits = false;
};

/// How many cards a hand has of each suit, as the digits of one number.
inline Total cardsOfSuit(Total suits, int suit) {
    return (suits >> (4 * suit)) & 15;
}

/// Deals all the hands together. Each key stands for a tuple in `deals`, which has for each hand the key of
/// its query and then its suits.
Weights deal(const lang::Dice& bag, std::span<const Hand> hands, TupleInterner& deals,
             BudgetTracker& tracker);

} // namespace astragal::odds
