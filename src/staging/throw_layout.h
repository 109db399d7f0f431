#pragma once

#include "physics/throw.h"
#include "roll/record.h"

/// Puts a roll in the tray: which bodies show it, and when each is thrown.
namespace astragal::staging {

/// What is printed on each side of a solid.
struct FaceSet {
    geometry::Solid solid = geometry::Solid::D6;
    std::vector<std::string> faces;

    bool operator==(const FaceSet&) const = default;
};

/// What is drawn from a bag or a deck is never a body: it has only one face, so there is nothing to throw.
enum class Piece { Die, Ball, Card };

Piece pieceOf(const lang::Dice& dice);

/// The room between neighbours in a row. Those that are `Joined` stay on one row.
enum class Gap { Joined, Narrow, Medium, Wide, BetweenGroups };

/// One thing in the tray that shows a die, or half of a d100.
struct StagedDie {
    int result = 0;   ///< An index into `Record::rounds`.
    int die = 0;      ///< An index into `Round::dice`.
    int faceSet = -1; ///< An index into `ThrowLayout::faceSets`, or -1 for a flat tile.
    int side = 0;     ///< The side that comes up.
    int wave = 0;     ///< Waves count from 0. A held die is not thrown, and has -1.
    Piece piece = Piece::Die;
    Gap gapBefore = Gap::Narrow; ///< For a tile.
    bool tens = false;           ///< Whether it is that half of a d100.
};

struct ThrowLayout {
    std::vector<FaceSet> faceSets;
    std::vector<StagedDie> bodies; ///< Sorted by wave, as a recording's tracks are.
    std::vector<StagedDie> tiles;  ///< In the order in which they are read.

    std::vector<geometry::Solid> solidsOfWave(int wave) const;
    int waves() const { return bodies.empty() ? 0 : bodies.back().wave + 1; }
};

/// Turns each die that `recording` has thrown so far to show its side.
void turnToFaces(const ThrowLayout& throwLayout, physics::Recording& recording);

/// Simulates the waves that `recording` still lacks, and turns every die to show its side.
/// `recording` starts with the tracks of the held dice, and may hold the first wave already.
bool simulateWaves(const ThrowLayout& throwLayout, physics::Recording& recording, physics::Launch launch,
                   const std::stop_token& stop = {});

} // namespace astragal::staging
