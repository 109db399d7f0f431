#pragma once

#include "frontend/read.h"

#include <QJsonArray>

namespace astragal::app {

/// One script with a result for each of `rows`, which are as a comparison of separate rolls stores them:
/// each has an `expression`, and perhaps a `name` and the index of a `result`. Whatever does not become a
/// result is kept in a comment.
QString scriptOfRolls(const QJsonArray& rows, const frontend::ReadOptions& options);

} // namespace astragal::app
