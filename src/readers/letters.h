#pragma once

#include "readers/limits.h"

#include <string>
#include <string_view>

// Each takes valid UTF-8.
namespace astragal::readers {

enum class NormalForm {
    Composed, ///< NFC.
    Folded,   ///< NFKC.
    Caseless, ///< NFKC, with one case for each letter.
};

std::string inNormalForm(std::string_view text, NormalForm form);
/// Composes it (NFC), since one system may store Hangul as syllables and another as separate letters.
std::string composed(std::string_view text);
/// Undoes full-width letters and a PDF's ligatures. Unlike NFKC, it does not make 1d62 of 1d6².
std::string inUsualWidth(std::string_view text);
/// The text from `begin` to `end`, which are moved inwards to where characters start.
std::string_view wholeCharacters(std::string_view text, std::size_t begin, std::size_t end);
/// Makes it one line without control characters, and cuts it to `room` UTF-16 units.
std::string shortLine(std::string_view text, std::size_t room = limits::nameLength);

} // namespace astragal::readers
