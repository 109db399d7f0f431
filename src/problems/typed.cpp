#include "problems/typed.h"

#include "lang/limits.h"

#include <algorithm>
#include <numeric>
#include <regex>

namespace astragal::problems {

std::string trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? std::string()
               : std::string(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
}

std::optional<Ratio> ratioIn(std::string_view text) {
    static const std::regex decimal(R"((\d{0,3})(?:[.,](\d{1,6}))? *(%)?)");
    static const std::regex fraction(R"((\d{1,6}) *(/|⁄|분의) *(\d{1,6}))");
    const std::string typed = trimmed(text);
    std::smatch found;
    Ratio ratio;
    if (std::regex_match(typed, found, fraction)) {
        ratio = {std::stoll(found[1]), std::stoll(found[3])};
        if (found[2] == "분의") {
            std::swap(ratio.numerator, ratio.denominator);
        }
    } else if (std::regex_match(typed, found, decimal) && found.length(1) + found.length(2) > 0) {
        ratio = {std::stoll(found.str(1) + found.str(2)),
                 std::stoll((found[3].matched ? "100" : "1") + std::string(found.length(2), '0'))};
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
    static const std::regex entry(
        R"((-?\d{1,9})(?:(?:-| +- +| *(?:~|∼|〜|–|\.\.\.?|to|부터|에서) *)(-?\d{1,9})(?: *까지)?)?(?:[,;\s]+|$))");
    static const std::regex minus("−");
    constexpr std::size_t longest = 10'000;
    const std::string typed = std::regex_replace(trimmed(text.substr(0, longest + 1)), minus, "-");
    std::vector<Total> numbers;
    std::smatch found;
    for (auto rest = typed.cbegin(); rest != typed.cend(); rest = found[0].second) {
        if (text.size() > longest ||
            !std::regex_search(rest, typed.cend(), found, entry, std::regex_constants::match_continuous)) {
            return std::nullopt;
        }
        const Total first = std::stoll(found[1]);
        const Total last = found[2].matched ? std::stoll(found[2]) : first;
        if (std::ssize(numbers) + std::abs(last - first) >= limits::numbers) {
            return std::nullopt;
        }
        for (Total number = std::min(first, last); number <= std::max(first, last); ++number) {
            numbers.push_back(number);
        }
    }
    std::ranges::sort(numbers);
    return numbers.empty() ? std::nullopt : std::optional(std::move(numbers));
}

bool isRange(const std::vector<Total>& numbers) {
    const auto breaks = [](Total number, Total next) { return next != number + 1; };
    return numbers.size() > 3 && std::ranges::adjacent_find(numbers, breaks) == numbers.end();
}

} // namespace astragal::problems
