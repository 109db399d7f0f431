#include "readers/tables/die.h"

#include "base/pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace astragal::readers::tables {
namespace {

const Pattern& diePattern() {
    static const Pattern pattern(R"((?xi)
        (?<![a-z\d{]) (?<dice> \d*d(?:\d+|%|f) (?:[kd][hl]\d+)? (?:\ ?[-+−–]\ ?\d*d\d+)* )
        (?: \ ?[-+−–]\ ?\d+ )? (?![a-z\d}]) (?<prose> (?=\ \p{L}) )?
        (?<word> \ ?\+\ ?[@\p{L}]+ | \ (?:with\ )?(?:dis)?advantage )?)");
    return pattern;
}

std::string plainDie(std::string_view written) {
    static const Pattern noCount("(?<![0-9])d");
    std::string die(written);
    std::ranges::transform(die, die.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    for (const auto& [from, to] : {std::pair("%", "100"), {"df", "dF"}, {"−", "-"}, {"–", "-"}, {" ", ""}}) {
        die = replaced(die, from, to);
    }
    return noCount.replace(die, "1d");
}

/// The d6 that are read as digits: "1d6*10+1d6" for two.
std::string digitDice(std::size_t digits) {
    std::string dice;
    for (std::size_t zeros = digits - 1; zeros > 0; --zeros) {
        dice += "1d6*1" + std::string(zeros, '0') + '+';
    }
    return dice + "1d6";
}

/// Whether every range starts and ends on a number that so many d6 show as digits.
bool fitsDigits(const WrittenRows& rows, std::size_t digits) {
    const auto isShown = [digits](lang::Total number) {
        const std::string text = std::to_string(number);
        return text.size() == digits && text.find_first_not_of("123456") == std::string::npos;
    };
    return std::ranges::all_of(rows, [&isShown](const WrittenRow& row) {
        return isShown(row.range.low) && isShown(row.range.high);
    });
}

/// Whether the rows' texts go on with the numbers, as those of a table in two halves do: "1 Net 5 Lamp".
bool holdsSecondHalf(const WrittenRows& rows) {
    static const Pattern range(
        R"([^ ] +[^0-9A-Za-z_]{0,2}(?<low>[0-9]{1,9})(?:[-–—](?<high>[0-9]{1,9}))?[^0-9A-Za-z_]{0,3} )");
    lang::Total next = rows.back().range.high + 1;
    const auto goesOn = [&next](const WrittenRow& row) {
        for (const Pattern::Match& match : range.all(row.text)) {
            if (numberIn(match["low"]) == next) {
                next = numberIn(match[match.has("high") ? "high" : "low"]) + 1;
                return true;
            }
        }
        return false;
    };
    // The second half may be a row shorter.
    return rows.size() > 2 && std::all_of(rows.begin(), rows.end() - 1, goesOn);
}

} // namespace

Strings diceNamedIn(std::string_view heading) {
    Strings dice;
    std::set<std::string> named;
    const auto add = [&](std::string_view written) {
        if (const auto [die, isNew] = named.insert(plainDie(written)); isNew) {
            dice.push_back(*die);
        }
    };
    const std::string text = folded(heading);
    for (const Pattern::Match& match : diePattern().all(text)) {
        add(match.has("word") ? match["dice"] : match.whole());
        if (match.has("prose")) { // In "d100 - 20 things in a pocket" the dash may be no minus.
            add(match["dice"]);
        }
    }
    return dice;
}

std::optional<std::string> dieWithWordIn(std::string_view heading) {
    const Pattern::Match match = diePattern().search(heading);
    return match.has("word") ? std::optional<std::string>(match.whole()) : std::nullopt;
}

bool namesOnlyADie(std::string_view cell) {
    static const Pattern die(R"((?xi) ^[*_`(]* d(?:\d+|%) [*_`):]* $)");
    return static_cast<bool>(die.search(cell));
}

std::string dieCalledForBy(const WrittenRows& rows) {
    lang::Bounds all{openEnd, -openEnd};
    bool isOpen = false;
    for (const auto& [range, text, line] : rows) {
        all.low = std::min(all.low, range.low == -openEnd ? range.high : range.low);
        all.high = std::max(all.high, range.high == openEnd ? range.low : range.high);
        isOpen |= range.low == -openEnd || range.high == openEnd;
    }
    const std::string digits = std::to_string(all.high);
    if (all.low * 6 == all.high && all.low >= 11 && digits.find_first_not_of('6') == std::string::npos &&
        fitsDigits(rows, digits.size())) {
        return digitDice(digits.size());
    }
    constexpr std::array usualSides{4, 6, 8, 10, 12, 20, 100};
    for (const int sides : usualSides) {
        const bool isUsual = sides == 100 ? all.low == 1 : sides > 4 || !isOpen;
        if (isUsual && all.low >= 1 && all.low <= 4 && all.high == all.low * sides) {
            return fmt::format("{}d{}", all.low, sides);
        }
    }
    // Ranges that start elsewhere are for several dice or a modifier, and so are open ends. Single numbers
    // may be those of a roster.
    if (isOpen || all.low < -1 || (all.low != 0 && all.low != 1 && hasWideRow(rows))) {
        return {};
    }
    const std::string die = fmt::format("1d{}", std::max<lang::Total>(1, all.high - all.low + 1));
    return all.low == 1 ? die : fmt::format("{}{:+}", die, all.low - 1);
}

void findDice(WrittenTable& table, Lines headings) {
    // The heading of the numbers' own column outweighs any other.
    Strings texts;
    std::ranges::transform(headings, std::back_inserter(texts), &Line::text);
    const bool headsColumn = !headings.empty() && headings.back().cells.size() > 1 &&
                             !diceNamedIn(headings.back().cells.front()).empty();
    const std::string heading = headsColumn ? headings.back().cells.front() : joined(texts, "\n");
    for (const std::string& die : diceNamedIn(heading)) {
        table.dice.push_back(asDigitsIfFitting(die, table.rows));
    }
    if (const std::optional<std::string> said = dieWithWordIn(heading)) {
        table.dieAmbiguity =
            Text::tr("The heading says “{0}”. Type that roll under Die, such as 1d6+2 or 2d20kh1.")
                .with(*said);
    }
    if (!table.dice.empty()) {
        return;
    }
    table.dice = {dieCalledForBy(table.rows)};
    if (table.dice.front().empty()) {
        table.dieAmbiguity = Text::tr("These ranges could be for one die with a modifier, or for several "
                                      "dice. Type the roll under Die.");
    } else if (holdsSecondHalf(table.rows)) {
        table.dieAmbiguity = Text::tr("Each line may hold two rows. If it does, give each row a line of its "
                                      "own. If not, type {0} under Die.")
                                 .with(table.dice.front());
    }
}

std::string asDigitsIfFitting(const std::string& die, const WrittenRows& rows) {
    static const Pattern sixes("^1?[dD](?<sixes>6{2,4})$");
    const std::size_t digits = sixes.search(die)["sixes"].size();
    return digits > 0 && fitsDigits(rows, digits) ? digitDice(digits) : die;
}

} // namespace astragal::readers::tables
