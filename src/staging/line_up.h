#pragma once

#include "staging/staging.h"

namespace astragal::staging {

/// The dice of a roll in rows, to be read.
struct LineUp {
    std::vector<physics::Pose> poses; ///< The pose of the mesh of each body in the layout.
    geometry::Floor floor;            ///< What the camera closes in on.
};

/// The orientation in which `side` is on top, and its numeral upright.
glm::quat uprightShowing(geometry::Solid solid, int side);

/// Sets the dice upright, sorted and grouped by result, turn and term. The halves of a d100 stay together,
/// as does a pair that met, and dropped dice stand aside. `aspect` is the view's width over its height.
/// `footRoom` is the share of that height to keep clear under each row, for words.
LineUp lineUp(const roll::Record& record, const ThrowLayout& throwLayout, float aspect, float footRoom = 0);

} // namespace astragal::staging
