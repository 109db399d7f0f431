#include "app/compose/macro.h"

#include "app/core/words.h"
#include "dialects/roll20_queries.h"

namespace astragal::app {

bool asksQuestions(const QString& typed, const frontend::ReadOptions& options) {
    return dialects::firstQueryIn(typed.toStdString()) && !readingOf(typed, options.asWritten()).plan;
}

frontend::Reading readMacro(const QString& macro, const frontend::ReadOptions& options) {
    return readingOf(macro, {options.names, options.games, dialects::Dialect::Roll20});
}

} // namespace astragal::app
