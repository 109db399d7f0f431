#include "readers/tables/braces.h"

#include "base/pattern.h"

#include <algorithm>

namespace astragal::readers::tables {

std::vector<Stretch> stretchesOf(std::string_view text) {
    std::vector<std::size_t> opened;
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (text[place] == '{') {
            opened.push_back(place);
        } else if (text[place] == '}' && !opened.empty()) {
            while (!pairs.empty() && pairs.back().first > opened.back()) {
                pairs.pop_back();
            }
            pairs.emplace_back(opened.back(), place);
            opened.pop_back();
        }
    }
    std::vector<Stretch> stretches;
    std::size_t done = 0;
    for (const auto& [open, close] : pairs) {
        stretches.push_back({text.substr(done, open - done), text.substr(open + 1, close - open - 1)});
        done = close + 1;
    }
    stretches.push_back({text.substr(done), {}});
    return stretches;
}

std::string withDiceInBraces(std::string_view text) {
    static const Pattern bare(R"((?xi)
        \{[^}\n]*\} (*SKIP)(*FAIL)
        | (?<![a-z\d]) \d+d\d+ (?: \ ?[-+×x*]\ ?\d+ (?:d\d+)? (?![\d,]\d) )* (?![a-z\d]))");
    return bare.replace(text,
                        [](const Pattern::Match& dice) { return '{' + std::string(dice.whole()) + '}'; });
}

std::vector<std::string_view> splitOutsideBraces(std::string_view text,
                                                 std::initializer_list<std::string_view> separators,
                                                 const std::function<bool(std::size_t place)>& cuts) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const auto* separator = std::ranges::find_if(
            separators, [rest = text.substr(place)](std::string_view one) { return rest.starts_with(one); });
        if (text[place] == '{' || text[place] == '}') {
            depth = std::max(0, depth + (text[place] == '{' ? 1 : -1));
        } else if (depth == 0 && separator != separators.end() && (!cuts || cuts(place))) {
            pieces.push_back(text.substr(start, place - start));
            start = place + separator->size();
        }
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

} // namespace astragal::readers::tables
