#include "app/tray/opening_dice.h"

#include "app/tray/shown_roll.h"
#include "frontend/read.h"
#include "geometry/solids.h"
#include "staging/line_up.h"

namespace astragal::app {
namespace {

struct OpeningPlace {
    glm::vec2 centre;
    int tilt = 0; ///< Clockwise, in degrees.
};

constexpr std::array openingSides{4, 2};
constexpr std::array<OpeningPlace, 2> openingPlaces{{{{-1.2F, 0.85F}, -17}, {{1.2F, 0.7F}, 24}}};

} // namespace

OpeningDice openingDiceIn(DiceSkins skins, const Preferences& preferences) {
    if (preferences.pips) {
        skins.usePips();
    }
    // They are dressed as a real roll would be.
    random::ReplayedDraws draws(openingSides);
    const ShownRoll show(*roll::recordRoll(*frontend::read("2d6").plan, draws), {}, {}, skins);
    OpeningDice dice{staging::stagingOf(show.record, skins.appearanceOf()).throwLayout, {}, {}};
    for (const staging::StagedDie& staged : dice.throwLayout.bodies) {
        const auto& [centre, tilt] = openingPlaces.at(staged.die);
        const auto& [solid, faces] = dice.throwLayout.faceSets[staged.faceSet];
        const glm::quat turn = glm::angleAxis(glm::radians(static_cast<float>(-tilt)), glm::vec3(0, 0, 1));
        dice.bodies.push_back({.staged = staged,
                               .solid = solid,
                               .pose = {{centre, geometry::shapeOf(solid).inradius},
                                        turn * staging::uprightShowing(solid, staged.side)},
                               .style = show.styleOf(staged, preferences.finish),
                               .grain = 7 * staged.die,
                               .stillness = 1});
        dice.tiles.push_back({.side = staged.side,
                              .face = QString::fromStdString(faces[staged.side]),
                              .style = show.styleOf(staged, preferences.finish),
                              .tilt = tilt / 2});
    }
    return dice;
}

} // namespace astragal::app
