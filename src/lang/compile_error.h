#pragma once

#include "lang/arithmetic.h"

#include <string>

namespace astragal::lang {

/// Why a script cannot be rolled.
struct CompileError {
    enum class Kind {
        NoSides,
        TooManySides,
        TooManyDice,
        TooManyRepeats,
        TooManyExpectedDice,
        TotalTooLarge,
        EndlessReroll,
        EndlessExplosion,
        MinimumAboveMaximum,
        KeepsTooMany,
        KeepsNone,
        DivisorMayBeZero,
        Malformed, ///< A shape that no text gives, such as an addition with one operand.
        WordAsNumber,
        SeveralWords,
        WordsAndNumbers,
        WordNeedsElse,
        NoSuchWord,
        WordSharesNumber,
        RuleOnWords,
        NotAPool,
        NotACondition,
        NoWeight,
        NegativeCount,
        NoSuchRank,
        NoRow,           ///< No row fits the values from `asked` to `available`, or fits `word`.
        ArgumentOutside, ///< The parameter `word` must be from `asked` to `available`.
        ArgumentNotPlain,
        TooManyNames,
        TooManyResults,
        TooManySteps,
        TooManyCases,
        GivenLooksOutside,
        GivenNeverHolds,
        GivenTooRare,
        GivenUnknown,
        TooManyRedraws,
        TooDeep,
        NegativeExponent,
        BadCopies,
        NotInBag,
        DrawsTooMany,
        BagOutsideLoop,
        NotCards,
        MisplacedCall, ///< A function's call of itself.
        EndlessLoop,
        LoopTooLong,
        LoopTooLarge, ///< Its states could not all be found.
    };

    Kind kind;
    Span span = {}; ///< Empty when the whole script is at fault.
    Total asked = 0;
    Total available = 0;
    std::string word = {};
    bool possible = false; ///< It depends on the dice.
    bool unproven = false; ///< It could be neither shown nor ruled out within the budget.
};

} // namespace astragal::lang
