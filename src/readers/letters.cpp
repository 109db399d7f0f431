#include "readers/letters.h"

#include "base/pattern.h"
#include "syntax/lex/folded_chars.h"

#include <utf8proc.h>

#include <algorithm>

namespace astragal::readers {

std::string inNormalForm(std::string_view text, NormalForm form) {
    const int options = (form == NormalForm::Composed ? 0 : UTF8PROC_COMPAT) |
                        (form == NormalForm::Caseless ? UTF8PROC_CASEFOLD : 0);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

std::string composed(std::string_view text) {
    // To put marks in order takes quadratic time, and no language has so many on one letter.
    static const Pattern pileOfMarks(R"(\p{M}{30}\K\p{M}++)");
    return inNormalForm(pileOfMarks.replace(text, ""), NormalForm::Composed);
}

std::string inUsualWidth(std::string_view text) {
    static const Pattern unusual(R"([\x{FB00}-\x{FB06}\x{FF01}-\x{FF5E}]++)");
    return unusual.replace(
        text, [](const Pattern::Match& found) { return inNormalForm(found.whole(), NormalForm::Folded); });
}

std::string_view wholeCharacters(std::string_view text, std::size_t begin, std::size_t end) {
    const auto isInside = [text](std::size_t place) {
        return place < text.size() && (text[place] & 0xC0) == 0x80;
    };
    while (isInside(begin)) {
        ++begin;
    }
    while (isInside(end)) {
        --end;
    }
    return text.substr(begin, end - begin);
}

std::string shortLine(std::string_view text, std::size_t room) {
    std::string line = syntax::cleanProse(text);
    std::size_t units = 0;
    const auto end = std::ranges::find_if(line, [&](unsigned char byte) {
        const bool startsCharacter = (byte & 0xC0) != 0x80;
        units += (startsCharacter ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
        return units > room;
    });
    line.erase(end, line.end());
    return syntax::cleanWord(line);
}

} // namespace astragal::readers
