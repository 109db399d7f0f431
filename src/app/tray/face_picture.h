#pragma once

#include "app/tray/lettering.h"

#include <QPainter>

namespace astragal::app {

/// Encodes a picture's file as the text of a face.
QString faceWithPicture(const QByteArray& file);
bool isPicture(const QString& face);

/// A photo fills `area`, and any other picture is shown whole within it.
void paintPicture(QPainter& painter, const QString& face, PrintArea area);

} // namespace astragal::app
