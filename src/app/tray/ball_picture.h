#pragma once

#include "app/tray/body.h"

#include <QPainter>

namespace astragal::app {

/// Paints one side of a ball, unlit, over the square from -1 to 1. A word is printed on its colour, and a
/// number in a white disc.
void paintBallPrint(QPainter& painter, const QString& face, const DieStyle& style, bool numbered);

/// A glossy ball under the tray's lamp, as large as the square `print`, which it bears on both sides. It is
/// turned by `turn`, with x to the right, y down and z towards the eye.
QImage litBall(const QImage& print, const glm::quat& turn = {1, 0, 0, 0});

} // namespace astragal::app
