#include "syntax/lex/folded_chars.h"

#include "syntax/lex/characters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace astragal::syntax {
namespace {

constexpr char32_t unreadable = U'\uFFFD';

/// Decodes the character at `offset`, and moves past it.
char32_t decodeNext(std::string_view text, std::size_t& offset) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + offset),
                                         static_cast<utf8proc_ssize_t>(text.size() - offset), &character);
    offset += length > 0 ? length : 1;
    return length > 0 ? character : unreadable;
}

utf8proc_category_t categoryOf(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool isSpacing(char32_t character) {
    const utf8proc_category_t category = categoryOf(character);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CC;
}

/// Unicode's White_Space, which leaves out most control characters.
bool isWhiteSpace(char32_t character) {
    return categoryOf(character) == UTF8PROC_CATEGORY_CC
               ? (character >= U'\t' && character <= U'\r') || character == 0x85
               : isSpacing(character);
}

/// The keys of the standard Korean keyboard that type a lone letter or a syllable.
std::string keysFor(char32_t character) {
    static constexpr std::array letters{
        "r", "r", "rt", "s", "sw", "sg", "e",  "e",  "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
        "q", "q", "qt", "t", "t",  "d",  "w",  "w",  "c", "z",  "x",  "v",  "g",  "k",  "o",  "i",  "o",
        "j", "p", "u",  "p", "h",  "hk", "ho", "hl", "y", "n",  "nj", "np", "nl", "b",  "m",  "ml", "l"};
    constexpr std::u32string_view initials = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    constexpr std::u32string_view finals = U" ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    constexpr char32_t vowels = 21;
    if (character >= U'ㄱ' && character <= U'ㅣ') {
        return letters.at(character - U'ㄱ');
    }
    if (character >= U'가' && character <= U'힣') {
        const std::size_t index = character - U'가';
        return keysFor(initials[index / finals.size() / vowels]) +
               keysFor(U'ㅏ' + index / finals.size() % vowels) + keysFor(finals[index % finals.size()]);
    }
    return {};
}

/// Only look-alikes are folded. General Unicode folding would also turn `2d6²` into `2d62`.
std::u32string plainForm(char32_t character) {
    switch (character) {
    case U'≥':
    case U'≧':
    case U'⩾':
        return U">=";
    case U'≤':
    case U'≦':
    case U'⩽':
        return U"<=";
    case U'≠':
        return U"<>";
    case U'“':
    case U'”':
    case U'„':
    case U'「':
    case U'」':
        return U"\"";
    case U'‘':
    case U'’':
        return U"'";
    case U'、':
        return U",";
    case U'…':
        return U"..";
    case U'\n':
    case U'\r':
    case U'\u2028':
        return U"\n";
    case U'−':
    case U'ー':
        return U"-";
    case U'×':
    case U'✕':
    case U'∗':
        return U"*";
    case U'÷':
    case U'∕':
        return U"/";
    case U'〜':
        return U"~";
    case U'\u110B': // ㅇ as macOS and half-width keyboards encode it.
    case U'\uFFB7':
        return U"d";
    default:
        break;
    }
    if (character >= U'！' && character <= U'～') {
        character -= U'！' - U'!';
    }
    if (character >= U'A' && character <= U'Z') {
        character += U'a' - U'A';
    }
    if (isSpacing(character) || categoryOf(character) == UTF8PROC_CATEGORY_CF) {
        return U" ";
    }
    return {categoryOf(character) == UTF8PROC_CATEGORY_PD ? U'-' : character};
}

/// Text that is not UTF-8 stays as it is.
std::string normalized(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                   &mapped, utf8proc_option_t(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? std::string(text) : std::string(mapped, mapped + size);
}

bool isLetterOrMark(char32_t character) {
    return categoryOf(character) >= UTF8PROC_CATEGORY_LU && categoryOf(character) <= UTF8PROC_CATEGORY_ME;
}

} // namespace

std::vector<FoldedChar> foldChars(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::u32string_view>, 5> koreanWords{
        {{"유리함", U"adv"}, {"유리", U"adv"}, {"불리함", U"dis"}, {"불리", U"dis"}, {"동전", U"coin"}}};
    std::vector<FoldedChar> characters;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t begin = offset;
        std::u32string plain;
        for (const auto& [word, meaning] : koreanWords) {
            if (plain.empty() && text.substr(offset).starts_with(word)) {
                plain = meaning;
                offset += word.size();
            }
        }
        if (plain.empty()) {
            const char32_t character = decodeNext(text, offset);
            // A syllable after a space starts a Korean word, which must not turn into notation.
            const bool inWord = character >= U'가' && (characters.empty() || characters.back().isSpace() ||
                                                       characters.back().plain >= U'가');
            const std::string keys = inWord ? std::string() : keysFor(character);
            plain = keys.empty() ? plainForm(character) : std::u32string(keys.begin(), keys.end());
        }
        for (const char32_t character : plain) {
            characters.push_back({character, {begin, offset}});
        }
    }
    return characters;
}

std::string keysOf(std::string_view text) {
    std::string keys;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::string more = keysFor(decodeNext(text, offset));
        if (more.empty()) {
            return {};
        }
        keys += more;
    }
    return keys;
}

bool isWordy(char32_t character) {
    return isLetterOrMark(character) || categoryOf(character) == UTF8PROC_CATEGORY_SO;
}

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(foldChars(text), &FoldedChar::isDigit);
}

bool startsWithSyllable(std::string_view text) {
    std::size_t offset = 0;
    const char32_t first = text.empty() ? 0 : decodeNext(text, offset);
    return (first >= U'ぁ' && first <= U'ヺ') || (first >= U'一' && first <= U'鿿') ||
           (first >= U'가' && first <= U'힣');
}

bool hasPictures(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const auto breaks =
            utf8proc_get_property(static_cast<utf8proc_int32_t>(decodeNext(text, offset)))->boundclass;
        if (breaks == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
            breaks == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR) {
            return true;
        }
    }
    return false;
}

std::size_t nameLength(std::string_view text) {
    std::size_t length = 0;
    for (std::size_t offset = 0; offset < text.size(); length = offset) {
        const char32_t character = decodeNext(text, offset);
        const utf8proc_category_t category = categoryOf(character);
        if (!isLetterOrMark(character) && category != UTF8PROC_CATEGORY_ND &&
            category != UTF8PROC_CATEGORY_PC) {
            break;
        }
    }
    return length;
}

std::string foldName(std::string_view typed) {
    constexpr int folding = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    const std::string name = normalized(typed, folding);
    return nameLength(name) == name.size() && normalized(name, folding) == name ? name : std::string();
}

std::size_t offsetAfterCharacters(std::string_view text, int count) {
    std::size_t offset = 0;
    for (int i = 0; i < count && offset < text.size(); ++i) {
        decodeNext(text, offset);
    }
    return offset;
}

std::string cleanProse(std::string_view text) {
    std::string prose;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t character = decodeNext(text, offset);
        if (steersDirection(character)) {
            continue;
        }
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(
            isSpacing(character) ? ' ' : static_cast<utf8proc_int32_t>(character), bytes.data());
        prose.append(bytes.begin(), bytes.begin() + length);
    }
    prose.erase(prose.find_last_not_of(' ') + 1);
    return prose.erase(0, prose.find_first_not_of(' '));
}

std::string cleanWord(std::string_view text) {
    return normalized(cleanProse(text), 0);
}

std::string trimmedAndComposed(std::string_view text) {
    std::size_t begin = text.size();
    std::size_t end = text.size();
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        if (!isWhiteSpace(decodeNext(text, offset))) {
            begin = std::min(begin, start);
            end = offset;
        }
    }
    return normalized(text.substr(begin, end - begin), 0);
}

} // namespace astragal::syntax
