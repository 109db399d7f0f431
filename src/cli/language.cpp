#include "cli/language.h"

#include <boost/locale/encoding_utf.hpp>

namespace astragal::cli {
namespace {

bool usesKorean = false;

std::string inKorean(const char* pattern) {
    const auto found = koreanCatalogue().find(pattern);
    return std::string(found == koreanCatalogue().end() ? pattern : found->second);
}

} // namespace

bool isKorean(std::string_view locale) {
    return locale.substr(0, locale.find_first_of("_-.@")) == "ko";
}

void useKorean(bool korean) {
    usesKorean = korean;
}

Text::Translator translator() {
    return usesKorean ? inKorean : Text::Translator();
}

std::string localized(const Text& text) {
    // It may quote a file that is not UTF-8.
    return boost::locale::conv::utf_to_utf<char>(text.render(translator()));
}

} // namespace astragal::cli
