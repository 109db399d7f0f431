#pragma once

#include "lang/dice.h"

#include <QStringList>

namespace astragal::campaign {

/// The names in a typed or pasted list. Each line is one name, whatever cells or commas it has. Only a list
/// that is all on one line is split, at its tabs or else at its commas.
QStringList namesIn(const QString& list);

/// A bag that holds each word as often as it is listed. Even a word of digits is no number there.
lang::Dice bagOfWords(const QStringList& words);

} // namespace astragal::campaign
