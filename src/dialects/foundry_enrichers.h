#pragma once

#include "dialects/translation.h"

namespace astragal::dialects {

/// What Foundry makes into a button in a text: `[[/r 1d4]]`, `@Damage[2d6[fire]]{Bite}`, `[[/heal 2d4]]`.
struct Enricher {
    Span span;             ///< With its label.
    std::string command;   ///< In lower case, as in "@damage" and "/heal". Empty for `[[1d4]]`.
    std::string_view body; ///< What follows the command within the brackets.
    std::string_view label = {};
    bool isClosed = true;
};

/// Only those that roll, and so no links or lookups. They point into `text`.
std::vector<Enricher> enrichersIn(std::string_view text);
/// Whether it has one that no other tool has.
bool hasEnricher(std::string_view text);
bool isFoundryWhisper(std::string_view text);

/// Throws `Diagnostic`, with no place.
Translation fromEnrichedText(std::string_view text, const PlainReader& readPlain);

} // namespace astragal::dialects
