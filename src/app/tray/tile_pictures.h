#pragma once

#include "app/tray/bag_picture.h"
#include "app/tray/body.h"

#include <QHash>

#include <functional>

class QPainter;

namespace astragal::app {

/// All that the picture of one tile depends on.
struct TileLook {
    staging::Piece piece = staging::Piece::Die;
    geometry::Solid solid = geometry::Solid::D6;
    int side = 0;
    QString face = {};
    bool numbered = true; ///< Whether its face is a number, and not a word.
    DieStyle style = {};
    int tilt = 0; ///< In degrees.
    bool struck = false;
    QColor halo = {};
};

/// Paints tiles, and keeps each picture, since a thousand equal ones may move at the same time. All but the
/// bag's are square. A tile's `height` is in the device's pixels.
class TilePictures {
public:
    /// How much higher a picture is than its tile. The rest is for the shadow.
    static constexpr double margin = 1.25;

    /// A die or a card, with its shadow and its halo.
    QImage tile(const TileLook& look, bool faceUp, double height);
    QImage deck(double height);
    /// The shadow and the halo that lie under a ball.
    QImage underBall(const QColor& halo, double height);
    /// The ball alone, with no margin. It is at rest unless it has a `turn`.
    QImage ball(const TileLook& look, double height, const std::optional<glm::quat>& turn);
    const BagPicture& bag(double width);

    void clear() { pictures_.clear(); }

private:
    /// `paint` works in the square from -1 to 1, which is `height` high within a picture of `side`.
    QImage painted(const QString& key, double side, double height,
                   const std::function<void(QPainter&)>& paint);

    QHash<QString, QImage> pictures_;
    BagPicture bag_;
};

} // namespace astragal::app
