#include "readers/tables/ranges.h"

#include "base/pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace astragal::readers::tables {
namespace {

/// `**2–4** Leeches` without the stars.
std::string withPlainStart(std::string_view text) {
    static const Pattern emphasis(R"(^(\*{1,3}|_{1,3}|`)(?<plain>[-−≤<0-9][^*_`\t]{0,24})\1)");
    const Pattern::Match match = emphasis.search(text);
    return std::string(match["plain"]).append(match ? match.after() : text);
}

} // namespace

std::optional<Ranged> rangedIn(std::string_view text, int line) {
    static const Pattern start(R"((?xi)
        ^"? (?<below> [≤<]=? \s* )? (?<low> [-−]?\d{1,9} )
        (?: \ ? (?: [-‐‑‒–—−~～〜－] | \.\. | to ) \ ? (?<high> [-−]?\d{1,9} )
          | \t (?<cell> \d{1,9} ) (?=\t)
          | \ ? (?: (?<over> [+＋] | or\ (?:more|higher|above) | 이상 ) | (?<under> or\ (?:less|lower|below) | 이하 ) ) )?
        번? "? (?: \s*[.:),;：、](?!\d{3}) \s* | \s+ (?:[-–—]\s+)? ) (?<text> \S.* )$)");
    const std::string plain = withPlainStart(text);
    const Pattern::Match match = start.search(plain);
    if (!match) {
        return std::nullopt;
    }
    const auto number = [&match](const char* name) { return replaced(folded(match[name]), "−", "-"); };
    Ranged ranged{number("low"), number(match.has("cell") ? "cell" : "high"),
                  replaced(unquoted(match["text"]), "\t", " · "), line};
    ranged.high = ranged.high.empty() ? ranged.low : ranged.high;
    if (match.has("over")) {
        ranged.high = std::to_string(openEnd);
    } else if (match.has("below") || match.has("under")) {
        ranged.high = trimmed(match["below"]) == "<" ? std::to_string(numberIn(ranged.low) - 1) : ranged.low;
        ranged.low = std::to_string(-openEnd);
    }
    return ranged;
}

std::optional<Ranged> bareRangeIn(std::string_view text) {
    const std::optional<Ranged> ranged = rangedIn(std::string(text) + "\t?", 0);
    return ranged && ranged->text == "?" ? ranged : std::nullopt;
}

// Zeros are the top of a die, unless the table starts with them, counts down to them or goes below them.
WrittenRows rowsOf(const std::vector<Ranged>& all) {
    const bool startsAtOne =
        std::ranges::any_of(all, [](const Ranged& row) { return numberIn(row.low) == 1; }) &&
        std::ranges::none_of(all, [](const Ranged& row) { return numberIn(row.low) < 0; });
    WrittenRows rows;
    for (const Ranged& ranged : all) {
        const auto numberOf = [&](const std::string& digits, bool endsRange) {
            const bool isTop = endsRange || (startsAtOne && !rows.empty() && rows.back().range.high != 1);
            return numberIn(numberIn(digits) == 0 && isTop ? '1' + digits : digits);
        };
        rows.push_back({{numberOf(ranged.low, false), numberOf(ranged.high, numberIn(ranged.low) > 0)},
                        ranged.text,
                        ranged.line});
    }
    return rows;
}

bool joinUp(const WrittenRows& rows) {
    std::vector<lang::Bounds> ranges(rows.size());
    std::ranges::transform(rows, ranges.begin(), &WrittenRow::range);
    std::ranges::sort(ranges, {}, &lang::Bounds::low);
    const auto apart = [](lang::Bounds range, lang::Bounds next) { return range.high + 1 != next.low; };
    return rows.size() > 1 && std::ranges::adjacent_find(ranges, apart) == ranges.end();
}

bool hasWideRow(const WrittenRows& rows) {
    return std::ranges::any_of(rows, [](const WrittenRow& row) { return row.range.low != row.range.high; });
}

bool numbersColumns(std::span<const std::string> headings) {
    std::vector<Ranged> across;
    for (const std::string& heading : headings.subspan(1)) {
        if (const std::optional<Ranged> bare = bareRangeIn(heading)) {
            across.push_back(*bare);
        }
    }
    return joinUp(rowsOf(across));
}

std::string rangeText(lang::Bounds range) {
    if (range.low == -openEnd || range.high == openEnd) {
        return range.high == openEnd ? fmt::format("{}+", range.low) : fmt::format("≤{}", range.high);
    }
    return range.low == range.high ? std::to_string(range.low) : fmt::format("{}–{}", range.low, range.high);
}

lang::Total numberIn(std::string_view digits) {
    lang::Total number = 0;
    const char* end = std::to_address(digits.end());
    return std::from_chars(std::to_address(digits.begin()), end, number).ptr == end ? number : 0;
}

std::string unquoted(std::string_view cell) {
    static const Pattern quoted(R"(^"(?<inside>(?:[^"]++|"")*+)\"$)");
    const Pattern::Match match = quoted.search(cell);
    return match ? trimmed(replaced(match["inside"], "\"\"", "\"")) : std::string(cell);
}

} // namespace astragal::readers::tables
