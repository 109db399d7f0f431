#pragma once

#include "roll/record.h"
#include "staging/throw_layout.h"

#include <functional>

namespace astragal::staging {

/// When a tile turns over: once the dice that it follows from can be read. A turn is the time that a die's
/// tile takes.
struct RevealTime {
    int waves = 0;    ///< How many waves of bodies must land first.
    float turns = 0;  ///< How many turns after those waves it starts.
    float length = 1; ///< How many turns it takes.
};

/// A layout, and when its tiles turn over.
struct Staging {
    ThrowLayout throwLayout;
    std::vector<RevealTime> cues = {}; ///< One for each tile.
    float leadingTurns = 0;            ///< The turns of tiles before the first body is thrown.
};

/// What a kind of die is thrown as.
struct DieAppearance {
    std::optional<geometry::Solid> solid = std::nullopt; ///< Without one it is a tile.
    std::vector<std::string> faces = {};                 ///< One for each of the die's own sides.
};

/// Spare sides repeat the faces if those go round evenly, and are otherwise blank.
FaceSet faceSetOf(const DieAppearance& appearance);

/// An empty function makes every die a tile.
using AppearanceOf = std::function<DieAppearance(const lang::Dice&)>;

/// The smallest solid that has room for the faces, unless the die's game names another.
std::optional<geometry::Solid> usualSolidOf(const lang::Dice& dice);
DieAppearance usualAppearanceOf(const lang::Dice& dice);

/// Balls, cards and dice that have no solid become tiles. All do, if there would be more than
/// `physics::mostBodies` bodies.
Staging stagingOf(const roll::Record& record, const AppearanceOf& appearanceOf = usualAppearanceOf);
/// The solids of the first wave, which are known before the roll is made. Empty when all would be tiles.
std::vector<geometry::Solid> firstWaveOf(const lang::Plan& plan,
                                         const AppearanceOf& appearanceOf = usualAppearanceOf);
/// Whether some of its dice have no solid.
bool needsTiles(const lang::Plan& plan, const AppearanceOf& appearanceOf);

/// The room that the solids need on the floor, where a common die needs 1.
int bulkOf(std::span<const geometry::Solid> solids);

} // namespace astragal::staging
