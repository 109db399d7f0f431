#include "lang/cards.h"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>

namespace astragal::lang {
namespace {

constexpr Total jack = 11;
using Spellings = std::array<std::array<std::string_view, 5>, 4>;

std::optional<int> rowWith(const Spellings& rows, std::string_view word) {
    const auto spells = [word](std::string_view each) { return !word.empty() && boost::iequals(each, word); };
    const auto* row =
        std::ranges::find_if(rows, [&](const auto& each) { return std::ranges::any_of(each, spells); });
    return row == rows.end() ? std::nullopt : std::optional(static_cast<int>(row - rows.begin()));
}

} // namespace

std::string letterOfRank(Total rank) {
    return rank < jack ? std::to_string(rank) : std::string(1, "JQKA"[rank - jack]);
}

std::string nameOfCard(int side) {
    return letterOfRank(rankOfCard(side)).append(suitSigns.at(suitOfCard(side)));
}

std::optional<int> suitNamed(std::string_view word) {
    constexpr Spellings suits{{{"spades", "spade", "♠", "스페이드"},
                               {"hearts", "heart", "♥", "하트"},
                               {"diamonds", "diamond", "♦", "다이아몬드", "다이아"},
                               {"clubs", "club", "♣", "클로버", "클럽"}}};
    return rowWith(suits, word);
}

std::optional<Total> rankNamed(std::string_view word) {
    constexpr Spellings ranks{{{"jacks", "jack", "j", "잭"},
                               {"queens", "queen", "q", "퀸"},
                               {"kings", "king", "k", "킹"},
                               {"aces", "ace", "a", "에이스"}}};
    const std::optional<int> row = rowWith(ranks, word);
    return row ? std::optional(jack + *row) : std::nullopt;
}

std::optional<int> cardNamed(std::string_view word) {
    for (int side = 0; side < 13 * suitCount; ++side) {
        const std::string rank = letterOfRank(rankOfCard(side));
        const std::string signFirst = std::string(suitSigns.at(suitOfCard(side))) + rank;
        for (const std::string& spelling :
             {nameOfCard(side), signFirst, rank + suitWords.at(suitOfCard(side)).front()}) {
            if (boost::iequals(spelling, word)) {
                return side;
            }
        }
    }
    return std::nullopt;
}

} // namespace astragal::lang
