#pragma once

#include "base/text.h"

#include <map>
#include <string_view>

namespace astragal::cli {

/// Takes a locale such as ko_KR.UTF-8 or ko-KR.
bool isKorean(std::string_view locale);
/// Sets the language of the whole process. JSON and CSV stay in English, by calling `Text::render`.
void useKorean(bool korean);
/// Empty for English.
Text::Translator translator();
/// Renders the text in the user's language, as valid UTF-8.
std::string localized(const Text& text);

/// Maps each English pattern to its Korean.
const std::map<std::string_view, std::string_view>& koreanCatalogue();

} // namespace astragal::cli
