#pragma once

#include "app/core/preferences.h"
#include "app/tray/dice_skins.h"
#include "app/tray/tile_pictures.h"
#include "geometry/camera.h"

namespace astragal::app {

/// What lies in the tray until it has a roll to show. It is only a picture, which nothing counts or tells.
struct OpeningDice {
    /// What the camera takes in. The dice lie a little above its middle, and the invitation below them.
    static constexpr geometry::Floor floor{8.4F, 6};

    staging::ThrowLayout throwLayout;
    std::vector<Body> bodies;
    std::vector<TileLook> tiles; ///< The same dice, for the 2D tray.
};

/// Two d6, whatever the field holds: the players must not see what the game master is typing.
OpeningDice openingDiceIn(DiceSkins skins, const Preferences& preferences);

} // namespace astragal::app
