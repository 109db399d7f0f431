#pragma once

#include <QColor>
#include <QPainterPath>

namespace astragal::app {

/// The sign of one of `lang::suitWords`, reaching `radius` from `centre`. A typeface might make it an emoji.
QPainterPath signOfSuit(int suit, QPointF centre, double radius);
QColor inkOfSuit(int suit);
bool isRedSuit(int suit);

} // namespace astragal::app
