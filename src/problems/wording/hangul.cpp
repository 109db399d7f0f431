#include "problems/wording/hangul.h"

#include <utf8proc.h>

#include <array>
#include <string_view>

namespace astragal::problems::hangul {
namespace {

// Unicode lists each syllable without a final consonant, and then with each of 27.
constexpr int firstSyllable = 0xAC00;
constexpr int lastSyllable = 0xD7A3;
constexpr int finals = 28;
constexpr int finalNieun = 4;
constexpr int finalRieul = 8;
constexpr int syllableBytes = 3;

/// Gives 0 unless `word` ends in a syllable.
int lastSyllableOf(const std::string& word) {
    utf8proc_int32_t code = 0;
    if (word.size() >= syllableBytes) {
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&word[word.size() - syllableBytes]),
                         syllableBytes, &code);
    }
    return code >= firstSyllable && code <= lastSyllable ? code : 0;
}

std::string withFinal(const std::string& stem, int final) {
    std::array<utf8proc_uint8_t, syllableBytes> bytes{};
    utf8proc_encode_char(lastSyllableOf(stem) + final, bytes.data());
    return stem.substr(0, stem.size() - syllableBytes).append(bytes.begin(), bytes.end());
}

} // namespace

bool endsInConsonant(const std::string& word) {
    const std::string spoken = word.substr(0, word.find_last_not_of(")'.!? ") + 1);
    if (const int syllable = lastSyllableOf(spoken)) {
        return (syllable - firstSyllable) % finals != 0;
    }
    return !spoken.empty() && std::string_view("013678LMNRlmn").find(spoken.back()) != std::string_view::npos;
}

std::string prospective(const std::string& stem) {
    return endsInConsonant(stem) ? stem + "을" : withFinal(stem, finalRieul);
}

std::string declarative(const std::string& stem) {
    return endsInConsonant(stem) ? stem + "는다" : withFinal(stem, finalNieun) + "다";
}

} // namespace astragal::problems::hangul
