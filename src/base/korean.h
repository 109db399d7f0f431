#pragma once

#include <string>
#include <string_view>

namespace astragal {

/// Adds a Korean particle or a verb's ending, in the form that suits the sound before it.
///
/// `ending` is the form after a consonant, then a slash and the form after a vowel if that differs: "이/가".
/// With a leading "-" it takes the place of a verb's final 기, so "-은/ㄴ" turns 굴리기 into 굴린. Words that
/// do not end in 기 then get a comma instead.
std::string withKoreanEnding(const std::string& words, std::string_view ending);

} // namespace astragal
