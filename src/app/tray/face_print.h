#pragma once

#include "app/tray/lettering.h"
#include "geometry/solid.h"

#include <QPainter>

namespace astragal::app {

/// Paints a face of any kind: a picture, pips, emblems, emoji, a number or words.
void paintPrint(QPainter& painter, const QString& face, double tallest, const QColor& ink,
                PrintArea area = PrintArea::Round);

/// Paints a face as `solid` bears it, in the square from -1 to 1.
void paintFace(QPainter& painter, geometry::Solid solid, const QString& face, const QColor& ink);

} // namespace astragal::app
