#pragma once

#include "frontend/read.h"

#include <QString>

// Roll20's macros, whose queries become questions to the user.
namespace astragal::app {

/// Whether `typed` has a query that is part of its roll, and not of a comment or a label.
bool asksQuestions(const QString& typed, const frontend::ReadOptions& options);
/// Reads a macro in Roll20's notation, whichever the user types in. A query takes its first answer.
frontend::Reading readMacro(const QString& macro, const frontend::ReadOptions& options);

} // namespace astragal::app
