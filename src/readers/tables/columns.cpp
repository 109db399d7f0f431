#include "readers/tables/columns.h"

#include "base/pattern.h"
#include "readers/tables/die.h"
#include "readers/tables/weights.h"

#include <fmt/format.h>

#include <algorithm>

namespace astragal::readers::tables {

Heading headingOf(std::string_view cell) {
    using enum Heading;
    const auto words = [](const char* choices) {
        return Pattern(fmt::format(R"((?i)(?:{})s?[.:]?(?: ?\(.*\))?)", choices));
    };
    static const std::vector<std::pair<Heading, Pattern>> kinds{
        {Low, words("(?:(?:roll|range|d[0-9]+)[ _]?)?(?:min|minimum|from|low|start)(?:[ "
                    "_]?roll)?|최소값?|최솟값|시작|부터")},
        {High, words("(?:(?:roll|range|d[0-9]+)[ _]?)?(?:max|maximum|to|high|end)(?:[ "
                     "_]?roll)?|최대값?|최댓값|끝|까지")},
        {Percent,
         words(
             R"(%|percent(?:age)?|% chance|퍼센트|백분율|(?:weight|chance|probability|가중치|확률|비율) ?(?:%|\(%\)))")},
        {Weight, words("weight(?:ing)?|chance|probability|share|가중치|확률|비율|비중")},
        {Roll, words("roll|di(?:e|ce)(?: roll| result)?|range|주사위(?: 눈| 값| 결과)?|굴림|눈|범위")},
        {Serial, words("#|no|nr|n°|number|id|index|row|번호|순번|숫자")},
        {Result, words("result|total|sum|value|outcome|결과|합계?|값")},
        {Count, words("count|tally|frequency|freq|times|observed|횟수|나온 횟수|도수|빈도")},
        {Price, words("price|cost|가격|비용")},
        {Detail, words("effect|description|detail|note|comment|remark|meaning|duration|quantity|qty|amount|"
                       "page|source|효과|설명|비고|메모|수량|의미")},
        {Item, words("name|item|text|entry|encounter|event|이름|성명|항목|내용|사건|조우")}};
    const std::string text = folded(cell);
    const auto found = std::ranges::find_if(
        kinds, [&text](const auto& kind) { return static_cast<bool>(kind.second.match(text)); });
    const Heading kind = text.empty() ? Blank : found == kinds.end() ? Other : found->first;
    return kind != Low && kind != High && !diceNamedIn(text).empty() ? Die : kind;
}

std::optional<Ranged> rangeInCell(std::string_view cell) {
    static const Pattern above("(?<sign>≥|>=?) ?(?<number>-?[0-9]{1,8})");
    // What a spreadsheet adds to a number: 1,000 or 7.0, and the sign of 01–15%.
    static const Pattern dressing(
        R"((?<=[0-9]),(?=[0-9]{3}\b)|(?<=[0-9])[.,]00?$|^\+|^[0-9]+[-–][0-9]+\K%$)");
    constexpr std::size_t longest = 40;
    if (cell.size() > longest) {
        return std::nullopt;
    }
    if (!cell.empty() && cell.size() <= 9 && cell.find_first_not_of("0123456789") == std::string_view::npos) {
        return Ranged{std::string(cell), std::string(cell), {}}; // Most are, and this is far quicker.
    }
    if (const Pattern::Match match = above.match(cell)) {
        return bareRangeIn(fmt::format("{}+", numberIn(match["number"]) + (match["sign"] == ">" ? 1 : 0)));
    }
    return bareRangeIn(dressing.replace(cell, ""));
}

bool isFigure(std::string_view cell) {
    constexpr std::string_view signsOfFigures = "0123456789\xEF"; // A full-width digit starts with that byte.
    return cell.find_first_of(signsOfFigures) != std::string_view::npos &&
           (rangeInCell(cell) || isWeight(cell));
}

bool Column::holdsFigures() const {
    return 2 * std::ranges::count_if(cells, isFigure) > std::ssize(cells) - std::ranges::count(cells, "");
}

WrittenRows Column::ranges() const {
    std::vector<Ranged> all;
    for (const std::string& cell : cells) {
        if (std::optional<Ranged> ranged = rangeInCell(cell)) {
            all.push_back(std::move(*ranged));
        }
    }
    return rowsOf(all);
}

} // namespace astragal::readers::tables
