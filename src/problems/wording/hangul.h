#pragma once

#include <string>

/// The particles and endings of Korean, which follow the last sound of a word.
namespace astragal::problems::hangul {

/// Digits and Latin letters count as they are read aloud.
bool endsInConsonant(const std::string& word);

inline std::string subject(const std::string& noun) {
    return noun + (endsInConsonant(noun) ? "이" : "가");
}
inline std::string object(const std::string& noun) {
    return noun + (endsInConsonant(noun) ? "을" : "를");
}
inline std::string topic(const std::string& noun) {
    return noun + (endsInConsonant(noun) ? "은" : "는");
}
inline std::string with(const std::string& noun) {
    return noun + (endsInConsonant(noun) ? "과" : "와");
}

/// The form of a regular verb before 확률 or 때: 던지 gives 던질, and 뽑 gives 뽑을.
std::string prospective(const std::string& stem);
/// The form that ends a sentence: 던진다, 뽑는다.
std::string declarative(const std::string& stem);

} // namespace astragal::problems::hangul
