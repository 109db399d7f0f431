#include "base/korean.h"

#include <boost/locale/encoding_utf.hpp>

namespace astragal {
namespace {

using boost::locale::conv::utf_to_utf;

/// The consonants that can close a syllable, in Unicode's order. The space stands for none.
constexpr std::u32string_view finals = U" ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
constexpr char32_t noFinal = finals.front();

bool isLatin(char32_t letter) {
    return (letter >= U'a' && letter <= U'z') || (letter >= U'A' && letter <= U'Z');
}

/// As Koreans say letters and English words: 엘, 엠, 엔 and 알, but 아머 for "armor".
char32_t finalOfLatin(std::u32string_view words) {
    const auto lower = [words](std::size_t fromEnd) -> char32_t {
        return fromEnd <= words.size() ? words[words.size() - fromEnd] | 0x20U : U' ';
    };
    switch (lower(1)) {
    case U'l':
        return U'ㄹ';
    case U'm':
        return U'ㅁ';
    case U'n':
        return U'ㄴ';
    case U'r':
        return std::u32string_view(U"aeiou").find(lower(2)) == std::u32string_view::npos ? U'ㄹ' : noFinal;
    case U'g':
        return lower(2) == U'n' ? U'ㅇ' : noFinal;
    case U'k':
        return lower(2) == U'c' ? U'ㄱ' : noFinal;
    default:
        return noFinal;
    }
}

/// The consonant that ends the words when they are read aloud. Signs and brackets are silent.
char32_t finalOf(std::u32string_view words) {
    constexpr std::u32string_view finalsOfDigits = U"ㅇㄹ ㅁ  ㄱㄹㄹ ";
    for (; !words.empty(); words.remove_suffix(1)) {
        const char32_t last = words.back();
        if (last >= U'가' && last <= U'힣') {
            return finals[(last - U'가') % finals.size()];
        }
        if (last >= U'0' && last <= U'9') {
            return finalsOfDigits[last - U'0'];
        }
        if (isLatin(last)) {
            return finalOfLatin(words);
        }
    }
    return noFinal;
}

} // namespace

std::string withKoreanEnding(const std::string& words, std::string_view ending) {
    std::u32string stem = utf_to_utf<char32_t>(words);
    if (ending.starts_with('-')) {
        if (!stem.ends_with(U'기')) {
            return words + ',';
        }
        stem.pop_back();
        ending.remove_prefix(1);
    }
    const char32_t last = finalOf(stem);
    const std::size_t slash = ending.find('/');
    const bool takesShortForm = last == noFinal || (last == U'ㄹ' && ending.starts_with("으"));
    std::u32string form = utf_to_utf<char32_t>(std::string(takesShortForm && slash != std::string_view::npos
                                                               ? ending.substr(slash + 1)
                                                               : ending.substr(0, slash)));
    // A lone consonant closes the last syllable.
    if (const std::size_t index = finals.find(form.front());
        index != std::u32string_view::npos && !stem.empty()) {
        stem.back() += static_cast<char32_t>(index);
        form.erase(0, 1);
    }
    return utf_to_utf<char>(stem + form);
}

} // namespace astragal
