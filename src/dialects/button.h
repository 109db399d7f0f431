#pragma once

#include "dialects/translation.h"

// A button is a text with rolls in it: a Roll20 macro, or a text with Foundry's enrichers.
namespace astragal::dialects {

/// The tool whose button `text` is, if it can be nothing else. A whisper or an emote is Roll20's, unless
/// Foundry is `chosen`.
std::optional<Dialect> toolOfButton(std::string_view text, Dialect chosen = Dialect::Plain);
/// Also true where `text` only has inline rolls or several commands, as that tool would take them.
bool isButton(std::string_view text, Dialect dialect);

/// One script with a result for each roll. It throws as the other translators do.
Translation fromButton(std::string_view text, Dialect dialect, const PlainReader& readPlain);

} // namespace astragal::dialects
