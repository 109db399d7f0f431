#pragma once

#include "dialects/translation.h"

namespace astragal::dialects {

bool hasTemplateOrQuery(std::string_view text);
/// Whether a line is a whisper, an emote or the like.
bool hasSpeech(std::string_view text);
/// Whether a line after the first starts with a chat command.
bool hasLaterCommand(std::string_view text);

/// Each query takes its first answer. Throws `Diagnostic`, with no place.
Translation fromMacro(std::string_view text, const PlainReader& readPlain);

} // namespace astragal::dialects
