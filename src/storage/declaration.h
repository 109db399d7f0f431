#pragma once

#include "storage/records.h"

#include <optional>

// A set's value may declare a bag or a function, as in `bag cards` or `def(@s) = @s-8`. Neither is a roll.
namespace astragal::storage {

bool declaresBag(const QString& expression);
/// How many parameters it has. Absent unless `expression` declares a function.
std::optional<int> parametersOf(const QString& expression);

/// The roll as a set keeps it. A declaration loses any name of its own, since the roll has one, and a bag
/// gets the form that notes what is drawn.
SavedRoll withDeclarationTidied(SavedRoll roll);

} // namespace astragal::storage
