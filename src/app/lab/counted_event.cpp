#include "app/lab/counted_event.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"

namespace astragal::app {

std::optional<CountedEvent> CountedEvent::of(const CurrentRoll& roll) {
    const std::span words = roll.info().shownWords();
    if (!roll.info().hasSuccess() && words.empty()) {
        return std::nullopt;
    }
    CountedEvent event{roll.answer().successSet};
    if (!roll.info().hasSuccess()) {
        event.totals = lang::SuccessSet{{{words.front().value, words.front().value}}};
    }
    const auto isMet = [&event](const lang::NamedValue& word) {
        return event.totals && event.totals->holds(word.value);
    };
    if (std::ranges::count_if(words, isMet) == 1) {
        event.word = valueText(roll.info(), std::ranges::find_if(words, isMet)->value);
    }
    return event;
}

odds::Fraction CountedEvent::chanceIn(const ExactOdds& odds) const {
    return odds::chanceOfSuccess({nullptr, {}, totals}, odds).value_or(odds::Fraction());
}

} // namespace astragal::app
