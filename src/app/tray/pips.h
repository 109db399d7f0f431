#pragma once

#include "lang/dice.h"

#include <QPainterPath>

#include <optional>

namespace astragal::app {

/// Whether these are plain d6.
bool takesPips(const lang::Dice& dice);

/// A face from 1 to 6 as one of the characters ⚀ to ⚅. Any other face is given back as it is.
QString withPips(const QString& face);

/// The pips of a face that is one of those characters, within the square from -1 to 1.
std::optional<QPainterPath> pipsOf(const QString& face);

} // namespace astragal::app
