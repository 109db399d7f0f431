#pragma once

#include "lang/condition.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

// The 52 cards. They are the sides of `Die::cards`, in the order of their ranks.
namespace astragal::lang {

inline constexpr int suitCount = 4;
inline constexpr std::array<std::string_view, suitCount> suitWords{"Spades", "Hearts", "Diamonds", "Clubs"};
inline constexpr std::array<std::string_view, suitCount> suitSigns{"♠", "♥", "♦", "♣"};

constexpr Total rankOfCard(int side) {
    return 2 + side / suitCount;
}
constexpr int suitOfCard(int side) {
    return side % suitCount;
}

/// "7", "10", "Q" or "A".
std::string letterOfRank(Total rank);
/// "A♠".
std::string nameOfCard(int side);

// These take English or Korean, in any case.
std::optional<int> suitNamed(std::string_view word);
/// Only the ranks from the jack up have words.
std::optional<Total> rankNamed(std::string_view word);
/// Takes "A♠", "♠A", "AS" or "10H".
std::optional<int> cardNamed(std::string_view word);

} // namespace astragal::lang
