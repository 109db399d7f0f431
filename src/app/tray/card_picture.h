#pragma once

#include <QPainter>
#include <QPainterPath>

// A card is painted about the origin, with its height from -1 to 1.
namespace astragal::app {

inline constexpr double cardAspect = 0.7;
inline constexpr QRgb cardPaper = 0xfcf9f0;

QPainterPath cardOutline();
/// `side` is one of `lang::Die::cards`. A `small` card bears only its rank and its suit, as large as they
/// fit.
void paintCardFace(QPainter& painter, int side, bool small);
void paintCardBack(QPainter& painter);
/// A few backs, one upon another.
void paintDeck(QPainter& painter);

} // namespace astragal::app
