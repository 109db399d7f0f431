#pragma once

#include "app/core/finishes.h"
#include "lang/die.h"

#include <QColor>

// Each finish is a matched set of dice, in a few tones. Tones count from 0, and differ in lightness, so that
// they are told apart without colour vision too.
namespace astragal::app {

inline constexpr int tonesInSet = 5;
/// The grey of what has no label, or is no usual die.
inline constexpr int neutralTone = -1;

/// Solids that look alike from above never share a tone.
int toneOfKind(const lang::Die& die);
/// Past the set's own tones they come round again, a little lighter or darker.
QColor colourOfTone(int tone, Finish finish);
/// The same hue in a clearly different lightness.
QColor otherShadeOf(const QColor& colour);
/// An ink of that set which shows on `body`.
QColor inkOn(const QColor& body, Finish finish);

} // namespace astragal::app
