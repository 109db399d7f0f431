#include "readers/tables/weights.h"

#include "base/pattern.h"
#include "odds/distribution.h"
#include "readers/tables/written_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace astragal::readers::tables {
namespace {

using odds::BigInt;

/// The odds of a larger die are past the budget of a table.
constexpr int mostShares = 100'000;

const Pattern& weightPattern() {
    static const Pattern pattern(R"((?x) (?=[.]?[0-9])
        (?: (?<grouped> [1-9][0-9]{0,2} (?:[,\ '][0-9]{3}){1,2} ) | (?<whole> [0-9]{0,9} ) )
        (?: [.,] (?<decimals> [0-9]{1,20} ) | \ ?/\ ? (?<below> [1-9][0-9]{0,3} ) )? (?<percent> \ ?% )?)");
    return pattern;
}

odds::Fraction weightIn(const Pattern::Match& match) {
    odds::Fraction weight{0, match.has("below") ? numberIn(match["below"]) : 1};
    for (const char digit : fmt::format("{}{}{}", match["grouped"], match["whole"], match["decimals"])) {
        if (digit >= '0' && digit <= '9') {
            weight.numerator = weight.numerator * 10 + (digit - '0');
        }
    }
    weight.denominator *= pow(BigInt(10), static_cast<unsigned>(match["decimals"].size()));
    return weight;
}

/// 1.500 is one and a half or fifteen hundred. The other numbers of its column must tell which.
void requireOneReading(const Strings& weights) {
    static const Pattern couldBeThousands(R"([1-9][0-9]{0,2}\.[0-9]{3})");
    static const Pattern groupedByComma("[1-9][0-9]{0,2},[0-9]{3} ?%?");
    static const Pattern decimalPoint(R"(0?\.[0-9]+ ?%?|[0-9]+\.(?![0-9]{3}$)[0-9]+ ?%?)");
    static const Pattern decimalComma("0,[0-9]+ ?%?|[0-9]+,(?![0-9]{3} ?%?$)[0-9]+ ?%?");
    static const Pattern whole("[0-9]+");
    const auto first = [&weights](const Pattern& pattern) {
        const auto found = std::ranges::find_if(weights, [&pattern](const std::string& weight) {
            return static_cast<bool>(pattern.match(weight));
        });
        return found == weights.end() ? nullptr : &*found;
    };
    const std::string* unclear = first(decimalComma) ? first(groupedByComma) : nullptr;
    if (!unclear && !first(decimalPoint) && (first(whole) || first(decimalComma))) {
        unclear = first(couldBeThousands);
    }
    if (unclear) {
        throw Text::tr(
            "The weight “{0}” could have decimals or thousands. Write the weights as whole numbers "
            "without separators.")
            .with(*unclear);
    }
}

/// Whether percentages make a whole, but for rounding. A workbook keeps 25% as 0.25.
bool makeAWhole(const odds::Fraction& sum, const BigInt& unit, std::size_t rows) {
    const BigInt missing = abs(sum.numerator - 100 * unit);
    return (2 * missing <= rows && missing <= 2 * unit) || abs(sum.toDouble() - 1) < 0.001;
}

} // namespace

bool isWeight(std::string_view cell) {
    return static_cast<bool>(weightPattern().match(cell));
}

Draft withWeights(const Strings& texts, const Strings& weights, bool inPercent) {
    if (texts.size() > mostRows) {
        throw tooManyRows();
    }
    requireOneReading(weights);
    std::vector<odds::Fraction> fractions;
    BigInt unit = 1;
    for (std::size_t row = 0; row < weights.size(); ++row) {
        const Pattern::Match match = weightPattern().match(weights[row]);
        if (!match) {
            throw Text::tr("The row “{0}” has no weight. It needs a number, 0 or more.").with(texts[row]);
        }
        inPercent |= match.has("percent");
        unit = lcm(unit, fractions.emplace_back(weightIn(match)).denominator);
    }
    std::vector<BigInt> shares;
    BigInt sum = 0;
    BigInt common = 0;
    for (const auto& [numerator, denominator] : fractions) {
        sum += shares.emplace_back(numerator * unit / denominator);
        common = gcd(common, shares.back());
    }
    if (inPercent && !makeAWhole({sum, unit}, unit, shares.size())) {
        throw Text::tr("Its percentages add up to {0}, and not to 100.")
            .with(fmt::format("{:g}", odds::Fraction{sum, unit}.toDouble()));
    }
    // Small whole weights stay as they are, so that percentages are rolled on a d100.
    const BigInt divisor = sum <= 100 && unit == 1 ? 1 : std::max(common, BigInt(1));
    if (sum == 0 || sum / divisor > mostShares) {
        throw Text::tr("Its weights fit no die of 1 to {0} sides. Round them to smaller whole numbers.")
            .with(mostShares);
    }
    auto beyond = static_cast<lang::Total>(sum / divisor);
    Draft draft{"1d" + std::to_string(beyond), {}};
    lang::Total used = 0;
    for (std::size_t row = 0; row < shares.size(); ++row) {
        const auto faces = static_cast<lang::Total>(shares[row] / divisor);
        lang::Total& last = faces > 0 ? used : beyond;
        const lang::Bounds range{last + 1, last + std::max<lang::Total>(faces, 1)};
        draft.rows.push_back({range, texts[row], static_cast<int>(row + 1)});
        last = range.high;
    }
    return draft;
}

} // namespace astragal::readers::tables
