#pragma once

#include <QPainter>

namespace astragal::app {

inline constexpr QRgb courtGold = 0xdcac3c;

enum class Court { Jack, Queen, King };

/// Paints the framed, double-headed figure in the middle of a card.
void paintCourt(QPainter& painter, Court court, int suit);

} // namespace astragal::app
