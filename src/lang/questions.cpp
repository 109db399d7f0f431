// Every question that can be asked of a pool. A new one is a row at the end of the list.

#include "lang/questions.h"

#include "lang/pool_range.h"

#include <algorithm>

namespace astragal::lang {
namespace {

using State = Fold::State;
using Showing = Fold::Showing;

Bounds anyFace(const PoolBounds& pool) {
    return pool.faces;
}

Bounds someOfTheDice(const PoolBounds& pool) {
    return {std::min<Total>(pool.size.low, 1), pool.size.high};
}

State addWorth(const Fold& fold, const State& state, const Showing& showing) {
    return {state.answer + fold.worth(showing.face) * showing.count};
}

bool reachedItsRank(const Fold& fold, const State& state, const Fold::Left& /*left*/) {
    return state.seen == fold.rank;
}

Marks markTheAnswer(const FoldedFace& folded) {
    return {folded.face == folded.answer ? 1 : 0};
}

Marks markWhatCounts(const FoldedFace& folded) {
    return {folded.after != folded.before ? 1 : 0, folded.count};
}

std::vector<QuestionKind> listQuestions() {
    // clang-format off
    return {
        {.keyword = "count",
         .meaning = Text::tr("how many dice pass a test"),
         .nounWithArgument = Text::tr("the number of times {1} comes up in {0}"),
         .takesTests = true,
         .takesWords = true,
         .neverFalls = true,
         .range = [](const PoolBounds& pool) { return Bounds{0, pool.size.high * pool.mostWordsOnAFace}; },
         .next = addWorth,
         .marks = markWhatCounts},

        {.keyword = "highest",
         .meaning = Text::tr("the highest die"),
         .noun = Text::tr("the highest in {0}"),
         .nounWithArgument = Text::tr("number {1} from the top in {0}"),
         .takesRank = true,
         .range = anyFace,
         .next = [](const Fold& fold, const State& state, const Showing& showing) {
             if (state.seen == fold.rank) {
                 return state;
             }
             const Total seen = state.seen + showing.count;
             return seen >= fold.rank ? State{showing.face, fold.rank} : State{0, seen};
         },
         .isSettled = reachedItsRank,
         .marks = markTheAnswer},

        {.keyword = "lowest",
         .meaning = Text::tr("the lowest die"),
         .noun = Text::tr("the lowest in {0}"),
         .nounWithArgument = Text::tr("number {1} from the bottom in {0}"),
         .takesRank = true,
         .range = anyFace,
         .next = [](const Fold& fold, const State& state, const Showing& showing) {
             const bool holdsTheRank = showing.lower < fold.rank && fold.rank <= showing.lower + showing.count;
             return holdsTheRank ? State{showing.face, fold.rank} : state;
         },
         .isSettled = reachedItsRank,
         .marks = markTheAnswer},

        {.keyword = "same",
         .meaning = Text::tr("the most dice that show one face"),
         .noun = Text::tr("the size of the largest matching set in {0}"),
         .takesWords = true,
         .neverFalls = true,
         .range = someOfTheDice,
         .next = [](const Fold&, const State& state, const Showing& showing) {
             return State{std::max(state.answer, showing.count)};
         },
         .isSettled = [](const Fold&, const State& state, const Fold::Left& left) {
             return state.answer >= left.members;
         },
         .marks = [](const FoldedFace& folded) {
             return Marks{folded.count == folded.answer && folded.count > 1, folded.count};
         }},

        {.keyword = "distinct",
         .meaning = Text::tr("how many faces differ"),
         .noun = Text::tr("the number of different faces in {0}"),
         .takesWords = true,
         .neverFalls = true,
         .ignoresRepeats = true,
         .range = someOfTheDice,
         .next = [](const Fold&, const State& state, const Showing& showing) {
             return State{state.answer + (showing.count > 0 ? 1 : 0)};
         },
         .marks = [](const FoldedFace&) { return Marks{1}; }},

        {.keyword = "sum",
         .meaning = Text::tr("the total of a pool"),
         .noun = Text::tr("the total of {0}"),
         .range = [](const PoolBounds& pool) { return pool.sum; },
         .next = addWorth},

        {.keyword = "sum",
         .meaning = {},
         .nounWithArgument = Text::tr("the total of {0} counting only {1}"),
         .takesTests = true,
         .range = [](const PoolBounds& pool) { return operationBounds(Operator::Multiply, {0, pool.size.high}, pool.faces); },
         .next = addWorth,
         .marks = markWhatCounts},

        {.keyword = "run",
         .meaning = Text::tr("the length of the longest straight"),
         .noun = Text::tr("the length of the longest straight in {0}"),
         .neverFalls = true,
         .ignoresRepeats = true,
         .range = someOfTheDice,
         .next = [](const Fold&, const State& state, const Showing& showing) {
             const Total before = state.last == showing.face + 1 ? state.seen : 0;
             const Total length = showing.count > 0 ? before + 1 : 0;
             return State{std::max(state.answer, length), length, showing.face};
         },
         .isSettled = [](const Fold&, const State& state, const Fold::Left& left) {
             return state.answer >= state.seen + std::min(left.members, left.faces);
         },
         .marks = [](const FoldedFace& folded) {
             const bool completesIt = folded.before < folded.answer && folded.after == folded.answer;
             return Marks{completesIt && folded.answer > 1 ? folded.answer : 0};
         }},
    };
    // clang-format on
}

} // namespace

std::span<const QuestionKind> questionKinds() {
    static const std::vector<QuestionKind> kinds = listQuestions();
    return kinds;
}

} // namespace astragal::lang
