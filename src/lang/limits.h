#pragma once

#include <cstdint>

/// The limits of the dice language. All are checked before anything is rolled.
namespace astragal::lang::limits {

inline constexpr int dice = 1'000; ///< In one repeat, before rerolls and explosions.
inline constexpr int sides = 1'000'000;
inline constexpr std::int64_t total = 1'000'000'000'000'000; ///< In magnitude, for every subtotal too.
inline constexpr int characters = 10'000;
/// Of the tree of one statement, in which each operator of a sum is a level.
inline constexpr int depth = 1'000;
inline constexpr int nesting = 32;
inline constexpr int repeats = 100;
inline constexpr int expectedDice = 100'000; ///< On average, with rerolls, explosions and repeats.

// A chain of explosions is cut where its chance of going on is under `chainChance`, but never before it has
// `fewestExtraDice`. No chain within `expectedDice` comes near `extraDice`.
inline constexpr double chainChance = 1e-9;
inline constexpr int fewestExtraDice = 20;
inline constexpr int extraDice = 1'000'000'000;

} // namespace astragal::lang::limits
