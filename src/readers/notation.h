#pragma once

#include "frontend/game_set.h"
#include "readers/contents.h"

#include <span>

// Small pieces of the plain form that several readers write.
namespace astragal::readers {

/// "1d20+5".
std::string d20Plus(lang::Total bonus);
/// Makes "1d6-1" of "1D6 − 1".
std::string compactSum(std::string_view written);
/// `expression` in the plain form, with each of the values in place of its name.
std::string filledIn(std::string expression, std::span<const Contents::Value> values,
                     const frontend::GameSet& games);

/// Why "1d8 + your level" is left out.
Text partOfFormula();

} // namespace astragal::readers
