#include "base/text.h"

#include "base/korean.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

namespace {

/// What fills a place. A translation can give the place a Korean ending, as in `{0:이/가}`.
struct Filling {
    std::string words;
};

} // namespace

template <>
struct fmt::formatter<Filling> {
    std::string_view ending;

    auto parse(format_parse_context& context) {
        const auto* end = std::ranges::find(context.begin(), context.end(), '}');
        ending = {context.begin(), end};
        return end;
    }

    auto format(const Filling& filling, format_context& context) const {
        const bool isPlain = ending.empty() || ending == "s";
        return fmt::format_to(context.out(), "{}",
                              isPlain ? filling.words : astragal::withKoreanEnding(filling.words, ending));
    }
};

namespace astragal {

Text::Text(std::int64_t number) {
    const auto magnitude = static_cast<std::uint64_t>(number); // fmt 9 groups only unsigned numbers.
    verbatim_ =
        fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(number < 0 ? -magnitude : magnitude));
}

Text Text::tr(const char* pattern) {
    Text text;
    text.pattern_ = pattern;
    return text;
}

std::string Text::render(const Translator& translator) const {
    if (pattern_ == nullptr) {
        return verbatim_;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Text& argument : arguments_) {
        store.push_back(Filling{argument.render(translator)});
    }
    return fmt::vformat(translator ? translator(pattern_) : pattern_, store);
}

} // namespace astragal
