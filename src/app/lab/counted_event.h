#pragma once

#include "app/compose/current_roll.h"
#include "odds/distribution.h"

namespace astragal::app {

struct ExactOdds;

/// What a class counts: the target of a roll or, if it gives words and has none, the first word.
struct CountedEvent {
    /// It is absent if the total does not tell whether the event happened.
    std::optional<lang::SuccessSet> totals;
    QString word = {}; ///< It is empty unless the event is that one word comes up.

    /// A roll of plain numbers has none.
    static std::optional<CountedEvent> of(const CurrentRoll& roll);

    odds::Fraction chanceIn(const ExactOdds& odds) const;
};

} // namespace astragal::app
