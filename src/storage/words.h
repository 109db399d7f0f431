#pragma once

#include "base/text.h"

#include <QString>

namespace astragal::storage {

/// The engine's words in the language of the installed translators.
QString translated(const Text& text);
/// The `Text::Translator` that it uses.
std::string translatedPattern(const char* pattern);

} // namespace astragal::storage
