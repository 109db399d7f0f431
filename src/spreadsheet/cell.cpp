#include "spreadsheet/cell.h"

#include "lang/plan.h"
#include "spreadsheet/headings.h"
#include "syntax/lex/whole_number.h"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace astragal::spreadsheet {

namespace {

using Kind = Cell::Kind;

/// What spreadsheets and input methods write for a space, or leave unseen.
constexpr auto oddSpaces = std::to_array<std::string_view>({"\u00A0", "\u3000", "\uFEFF", "\u200B"});

bool isAmong(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, text) != words.end();
}

std::optional<Cell> groupedNumberIn(std::string_view text) {
    // Names are common, so they are rejected early. These bytes start Latin letters and Hangul syllables.
    const auto isLetter = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= '\xEA' && byte <= '\xED');
    };
    if (std::ranges::any_of(text, isLetter)) {
        return std::nullopt;
    }
    std::string cell(text);
    for (const std::string_view space : oddSpaces) {
        boost::replace_all(cell, space, " ");
    }
    for (const char* mark : {"\u202F", "\u2009", "\u2019", "'", " "}) {
        boost::replace_all(cell, mark, "_");
    }
    const std::size_t last = cell.find_last_of(".,");
    if (last != std::string::npos) {
        const std::size_t decimals = cell.size() - last - 1;
        const bool allZero = cell.find_first_not_of('0', last + 1) == std::string::npos;
        const bool otherMarkBefore = cell.find_first_of(cell[last] == '.' ? ",_" : "._") < last;
        if (allZero && decimals > 0 && (decimals != 3 || otherMarkBefore)) {
            cell.erase(last);
        } else if (otherMarkBefore) {
            return std::nullopt;
        }
    }
    const std::size_t firstMark = cell.find_first_of(".,_");
    if (firstMark != std::string::npos &&
        (cell.starts_with('0') || firstMark > (cell.starts_with('-') ? 4U : 3U))) {
        return std::nullopt;
    }
    const auto dots = std::ranges::count(cell, '.');
    const bool ambiguous = dots == 1 && cell.ends_with(".000");
    std::ranges::replace_if(cell, [](char mark) { return mark == '.' || mark == '_'; }, ',');
    const std::optional<lang::Total> value = syntax::parseWholeNumber(cell);
    return value ? std::optional(Cell{Kind::Number, *value, dots > 0 && !ambiguous, ambiguous})
                 : std::nullopt;
}

/// Reads a circled numeral, the picture of a die, or a word from "one" to "six".
std::optional<lang::Total> faceSymbolIn(std::string_view text) {
    for (const std::string_view row : {"①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", "❶❷❸❹❺❻❼❽❾❿", "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿", "⚀⚁⚂⚃⚄⚅"}) {
        if (const std::size_t place = row.find(text);
            text.size() == 3 && place != std::string_view::npos && place % 3 == 0) {
            return static_cast<lang::Total>(place / 3 + 1);
        }
    }
    constexpr auto words = std::to_array<std::string_view>({"one", "two", "three", "four", "five", "six"});
    // "sixes" arrives here without its final s.
    const auto* word = std::ranges::find(words, text == "sixe" ? "six" : text);
    if (word != words.end()) {
        return word - words.begin() + 1;
    }
    return std::nullopt;
}

std::optional<Cell> decoratedNumberIn(std::string_view text) {
    if (const std::optional<lang::Total> bare = faceSymbolIn(text)) {
        return Cell{Kind::Decorated, *bare};
    }
    for (const std::string_view before :
         {"face", "side", "roll", "trial", "throw", "sum", "no.", "#", "x", "×", "눈", "합"}) {
        if (text.starts_with(before)) {
            text = trimmed(text.substr(before.size()));
            break;
        }
    }
    for (const std::string_view after :
         {"의 눈", "의눈", "눈",    "회차", "회째", "회", "번째", "번", "개", "점", "면", "명",
          "times", "time", "rolls", "pips", "pip",  "'s", "s",    "x",  "×",  ".",  ")",  ":"}) {
        if (text.ends_with(after)) {
            text = trimmed(text.substr(0, text.size() - after.size()));
            break;
        }
    }
    const std::optional<lang::Total> symbol = faceSymbolIn(text);
    std::optional<Cell> cell = symbol ? Cell{Kind::Number, *symbol} : groupedNumberIn(text);
    return cell ? std::optional(Cell{Kind::Decorated, cell->value, cell->dotGroups, cell->ambiguous}) : cell;
}

/// Reads a number such as "1.2E+01", unless digits may have been rounded away.
std::optional<Cell> exponentNumberIn(std::string_view text) {
    double number = 0;
    const std::size_t exponent = text.find('e');
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (exponent == std::string_view::npos || error != std::errc() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    const auto digits = static_cast<double>(
        std::ranges::count_if(text.substr(0, exponent), boost::is_digit(std::locale::classic())));
    const bool exact =
        number == std::floor(number) && std::abs(number) < std::pow(10, std::clamp(digits, 2.0, 15.0));
    return exact ? std::optional(Cell{Kind::Number, std::llround(number)}) : std::nullopt;
}

/// Reads the side of a coin or a throw of Yut, which may have a remark in brackets: "도(1칸)".
std::optional<lang::Total> namedResultIn(std::string_view text, lang::Bounds possible) {
    struct Names {
        lang::Bounds possible;
        lang::Total total;
        std::vector<std::string_view> names;
    };
    constexpr lang::Bounds coin{0, 1};
    constexpr lang::Bounds yut{-1, 5};
    static const std::vector<Names> known{
        {coin, 0, {"t", "tail", "tails", "뒤", "뒷면"}},
        {coin, 1, {"h", "head", "heads", "앞", "앞면"}},
        {yut, -1, {"빽도", "백도", "뒷도", "뒤도", "backdo", "back-do", "back do"}},
        {yut, 1, {"도", "do"}},
        {yut, 2, {"개", "gae"}},
        {yut, 3, {"걸", "geol"}},
        {yut, 4, {"윷", "윳", "yut"}},
        {yut, 5, {"모", "mo"}}};
    const std::string_view name = text.ends_with(')') ? trimmed(text.substr(0, text.find('('))) : text;
    const auto found = std::ranges::find_if(known, [&](const Names& each) {
        return each.possible == possible && std::ranges::count(each.names, name) > 0;
    });
    return found == known.end() ? std::nullopt : std::optional(found->total);
}

/// `text` is in lower case.
Cell otherCellIn(std::string_view text, lang::Bounds possible) {
    if (text.find_first_not_of("-:") == std::string_view::npos || isAmong(text, {"–", "—", "·"})) {
        return {};
    }
    // Dates and times are common, so they are rejected early.
    if (text.find_first_of("-/:", 1) < text.size() - 1 && text.front() >= '0' && text.front() <= '9' &&
        text.find('e') > text.find_first_of("-/:", 1)) {
        return {Kind::Word};
    }
    for (const auto read : {groupedNumberIn, decoratedNumberIn, exponentNumberIn}) {
        if (const std::optional<Cell> number = read(text)) {
            return *number;
        }
    }
    if (const std::optional<lang::Total> named = namedResultIn(text, possible)) {
        return {Kind::Decorated, *named};
    }
    if (isAmong(text, {"na", "n/a", "#n/a", "nan", "null"})) {
        return {Kind::Missing};
    }
    const bool isFigure = text.find_first_of("0123456789") != std::string::npos &&
                          text.find_first_not_of("0123456789.,+-'e% ") == std::string::npos &&
                          text.find(' ') >= text.size() - 2;
    return {isFigure || isAmong(text,
                                {"inf", "-inf", "infinity", "#div/0!", "#value!", "#ref!", "#num!", "#name?"})
                ? Kind::NonInteger
                : Kind::Word};
}

std::string keyOfWord(std::string_view word) {
    std::string key = lowerAndComposed(word);
    std::erase(key, ' ');
    for (const std::string_view ending : {"balls", "ball", "공", "색"}) {
        if (key.size() > ending.size() && key.ends_with(ending)) {
            key.resize(key.size() - ending.size());
        }
    }
    return key;
}

} // namespace

std::string_view trimmed(std::string_view cell) {
    const auto isPadding = [](char byte) {
        return byte == ' ' || byte == '"' || byte == '[' || byte == ']' || (byte >= '\t' && byte <= '\r');
    };
    for (std::size_t before = 0; !cell.empty() && cell.size() != before;) {
        before = cell.size();
        cell.remove_prefix(isPadding(cell.front()) ? 1 : 0);
        cell.remove_suffix(!cell.empty() && isPadding(cell.back()) ? 1 : 0);
        for (const std::string_view space : oddSpaces) {
            cell.remove_prefix(cell.starts_with(space) ? space.size() : 0);
            cell.remove_suffix(cell.ends_with(space) ? space.size() : 0);
        }
    }
    return cell;
}

bool isNamedResult(const Cell& cell, lang::Bounds possible) {
    return cell.kind == Kind::Decorated && namedResultIn(lowerAndComposed(cell.written), possible);
}

void ResultWords::add(std::string_view word, Total total) {
    totals_.emplace(keyOfWord(word), total);
}

std::optional<Total> ResultWords::find(std::string_view text) const {
    const auto found = totals_.empty() ? totals_.end() : totals_.find(keyOfWord(text));
    return found == totals_.end() ? std::nullopt : std::optional(found->second);
}

Cell readCell(std::string_view text, lang::Bounds possible, const ResultWords& words) {
    // Nearly every cell is plain digits, and there can be millions.
    lang::Total plain = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
    if (error == std::errc() && end == text.data() + text.size() &&
        lang::Bounds{-lang::limits::total, lang::limits::total}.contains(plain)) {
        return {Kind::Number, plain};
    }
    constexpr std::size_t longestHeading = 80;
    Cell cell{Kind::Word};
    if (text.size() <= longestHeading) {
        const std::string lower = lowerAndComposed(text);
        const std::optional<Total> named = words.find(lower);
        cell = named ? Cell{Kind::Decorated, *named} : otherCellIn(lower, possible);
        cell.meaning = meaningOf(lower);
    }
    cell.written = text;
    return cell;
}

} // namespace astragal::spreadsheet
