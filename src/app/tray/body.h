#pragma once

#include "app/tray/die_style.h"
#include "staging/throw_layout.h"

namespace astragal::app {

/// A solid as it is to be drawn now.
struct Body {
    staging::StagedDie staged = {};
    geometry::Solid solid = geometry::Solid::D6;
    physics::Pose pose = {};
    DieStyle style = {};
    int grain = 0;       ///< Which part of its material it was cut from.
    float stillness = 0; ///< Rises to 1 as it comes to rest.
    bool struck = false;
    QColor halo = {}; ///< It is invalid unless the die has a mark.
    float scale = 1;
};

} // namespace astragal::app
