#pragma once

#include "lang/script.h"

#include <string_view>

// What the parser and the printer both know about how things are written.
namespace astragal::syntax {

std::string_view symbolOf(lang::Relation relation);

/// Whether `printed` ends in a bare explosion or in `cs`, which would take a comparison after it as its own.
bool wouldCapture(std::string_view printed);

/// From the loosest to the tightest.
enum class Precedence { Choice, Or, And, Not, Comparison, Sum, Product, Sign, Power, Whole };

/// How tightly the form of `node` holds together, whatever its label.
Precedence precedenceOf(const lang::Node& node);
/// Whether a label after a space at the end of `value` names the result, even where that stands alone.
inline bool leavesLabelToResult(const lang::Node& value) {
    return precedenceOf(value) <= Precedence::Comparison;
}

} // namespace astragal::syntax
