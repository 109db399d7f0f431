#pragma once

#include "base/text.h"
#include "lang/dice.h"
#include "problems/problem.h"

#include <tl/expected.hpp>

namespace astragal::problems {

/// The roll of a `fitted` problem, with the words of each language on its balls and lots. Otherwise gives why
/// the problem cannot be rolled.
tl::expected<lang::Phrase, Text> notationOf(const Problem& problem);

/// Writes "2x-y" from 2 and -1, with `times` between a factor and its term.
std::string linearText(std::array<Total, 2> factors, const std::array<std::string, 2>& terms,
                       std::string_view times = {});

} // namespace astragal::problems
