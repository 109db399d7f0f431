#pragma once

#include "base/text.h"
#include "lang/fold.h"

#include <string_view>

namespace astragal::lang {

/// What is known of a pool before it is rolled.
struct PoolBounds {
    Bounds sum;
    Bounds size;  ///< The number of members.
    Bounds faces; ///< The least and the most that one member can show.
    Total mostWordsOnAFace = 1;
};

/// One face of a pool that has been rolled, just after it was folded.
struct FoldedFace {
    Total face = 0;
    Total count = 0;
    Total before = 0; ///< The answer so far, without this face.
    Total after = 0;
    Total answer = 0; ///< The answer for the whole pool.
};

/// Says which dice to mark as part of the answer, once a face has been folded.
struct Marks {
    Total faceCount = 0; ///< How many faces to mark, from this one upwards.
    Total diceOfEach = 1;
};

/// All that is particular to one question about a pool.
struct QuestionKind {
    std::string_view keyword;
    Text meaning;               ///< Completion shows it beside the keyword.
    Text noun = {};             ///< Names the answer in plain words. The pool is {0}.
    Text nounWithArgument = {}; ///< The rank or the test is {1}.
    bool takesRank = false;     ///< It then has an answer once `State::seen` is that rank.
    bool takesTests = false;    ///< Whether a list of tests says which members it is about.
    bool takesWords = false;    ///< Whether it can ask about words, which have no order.
    bool neverFalls = false;    ///< Whether the answer so far can only grow, which lets the odds cap it.
    /// Whether it matters only which faces are shown, and not how often. The odds are then faster, but `next`
    /// may use neither `Showing::lower` nor `Fold::rank`.
    bool ignoresRepeats = false;
    /// Bounds that hold every answer. They need not be tight.
    Bounds (*range)(const PoolBounds&) = nullptr;
    /// Takes in one more face. It is also called for faces that no member shows, with a count of 0.
    Fold::State (*next)(const Fold&, const Fold::State&, const Fold::Showing&) = nullptr;
    /// This is optional. It lets the odds stop early.
    bool (*isSettled)(const Fold&, const Fold::State&, const Fold::Left&) = nullptr;
    /// This is optional. It picks the dice that the window marks as making up the answer.
    Marks (*marks)(const FoldedFace&) = nullptr;
};

/// In the order of `QueryKind`.
std::span<const QuestionKind> questionKinds();

inline const QuestionKind& kindOf(QueryKind ask) {
    return questionKinds()[static_cast<std::size_t>(ask)];
}

} // namespace astragal::lang
