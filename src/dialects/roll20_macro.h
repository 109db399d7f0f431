#pragma once

#include "dialects/translation.h"

namespace astragal::dialects {

/// Whether it has a template, a query, a whisper or an emote, as only a Roll20 macro does.
bool isSurelyMacro(std::string_view text);
/// Whether a line after the first starts with a chat command.
bool hasLaterCommand(std::string_view text);

/// Each query takes its first answer. Throws `Diagnostic`, with no place.
Translation fromMacro(std::string_view text, const PlainReader& readPlain);

} // namespace astragal::dialects
