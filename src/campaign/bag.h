#pragma once

#include "lang/dice.h"
#include "storage/forms.h"

// A saved bag notes each thing that is out of it by that thing's text, so that the notes outlast an edit.
namespace astragal::campaign {

/// What is left must fit in the text of a definition.
inline constexpr int mostKindsInBag = 1'000;

/// "White", "17", "A♠" or "Hit=2".
QString thingAt(const lang::Dice& bag, int side);
/// The bag with `things` taken out. Any that it does not hold are passed over.
lang::Dice without(lang::Dice bag, const QStringList& things);
/// "{White:4,Black:3}" or "cards except {A♠}": what is left, as it follows the word `bag`.
QString contentsText(lang::Dice bag);

/// The roll that draws `count` things from the bag called `name`, and shows each.
QString drawText(const QString& name, const lang::Dice& contents, lang::Total count);

/// `bag` is a saved bag. This gives it with all put back.
storage::SavedRoll refilled(storage::SavedRoll bag);

} // namespace astragal::campaign
