#include "problems/typed.h"

#include "base/pattern.h"
#include "lang/limits.h"

#include <algorithm>
#include <numeric>

namespace astragal::problems {
namespace {

Total totalIn(std::string_view digits) {
    return std::stoll(std::string(digits));
}

} // namespace

std::string trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? std::string()
               : std::string(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
}

std::optional<Ratio> ratioIn(std::string_view text) {
    static const Pattern decimal(
        R"((?=[.,]?[0-9])(?<whole>[0-9]{0,3})(?:[.,](?<places>[0-9]{1,6}))? *(?<percent>%)?)");
    static const Pattern fraction(R"((?<first>[0-9]{1,6}) *(?<sign>/|⁄|분의) *(?<second>[0-9]{1,6}))");
    const std::string typed = trimmed(text);
    Ratio ratio;
    if (const Pattern::Match parts = fraction.match(typed)) {
        ratio = {totalIn(parts["first"]), totalIn(parts["second"])};
        if (parts["sign"] == "분의") {
            std::swap(ratio.numerator, ratio.denominator);
        }
    } else if (const Pattern::Match digits = decimal.match(typed)) {
        ratio = {totalIn(std::string(digits["whole"]).append(digits["places"])),
                 totalIn((digits.has("percent") ? "100" : "1") + std::string(digits["places"].size(), '0'))};
    } else {
        return std::nullopt;
    }
    const Total common = std::gcd(ratio.numerator, ratio.denominator);
    if (ratio.denominator == 0 || ratio.numerator > ratio.denominator ||
        ratio.denominator / common > lang::limits::sides) {
        return std::nullopt;
    }
    return Ratio{ratio.numerator / common, ratio.denominator / common};
}

std::optional<std::vector<Total>> numbersIn(std::string_view text) {
    // A dash makes a range unless it touches only the number after it.
    static const Pattern entry(
        R"(\G(?<first>-?[0-9]{1,9}))"
        R"((?:(?:-| +- +| *(?:~|∼|〜|–|\.\.\.?|to|부터|에서) *)(?<last>-?[0-9]{1,9})(?: *까지)?)?(?:[,;\s]+|$))");
    static const Pattern minus("−");
    constexpr std::size_t longest = 10'000;
    if (text.size() > longest) {
        return std::nullopt;
    }
    const std::string typed = minus.replace(trimmed(text), "-");
    const std::vector<Pattern::Match> entries = entry.all(typed);
    if (entries.empty() || !entries.back().after().empty()) {
        return std::nullopt;
    }
    std::vector<Total> numbers;
    for (const Pattern::Match& found : entries) {
        const Total first = totalIn(found["first"]);
        const Total last = found.has("last") ? totalIn(found["last"]) : first;
        if (std::ssize(numbers) + std::abs(last - first) >= limits::numbers) {
            return std::nullopt;
        }
        for (Total number = std::min(first, last); number <= std::max(first, last); ++number) {
            numbers.push_back(number);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

bool isRange(const std::vector<Total>& numbers) {
    const auto breaks = [](Total number, Total next) { return next != number + 1; };
    return numbers.size() > 3 && std::ranges::adjacent_find(numbers, breaks) == numbers.end();
}

} // namespace astragal::problems
