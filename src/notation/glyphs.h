#pragma once

#include "astragal/rules/term.h"

#include <string_view>

namespace astragal::notation {

/// One character in its plain form, and where it was typed.
struct Glyph {
    char32_t plain = 0;
    rules::Span span;
};

/// Folds the many ways to type a character into one: case, width, spaces, dashes, and the letters that the
/// keys give with a Korean input method on. A broken byte becomes U+FFFD.
std::vector<Glyph> foldGlyphs(std::string_view text);

/// Where the character after the first `count` starts, or the size of `text` if there is none.
std::size_t offsetAfterCharacters(std::string_view text, int count);

/// A label or a comment as one trimmed line of valid UTF-8, with nothing that could turn the line around.
std::string cleanProse(std::string_view text);

} // namespace astragal::notation
