#pragma once

#include "campaign/resolved_set.h"

#include <QHash>

#include <stop_token>

// What a list or a form says of a roll at a glance. A figure that is slow to count is left out.
namespace astragal::app {

struct RollPreview {
    QString detail;
    QString figure = {};
    QString problem = {};
    QString kind = {};  ///< Empty for an attack, a bag, a table or an initiative.
    QString drops = {}; ///< An attack's chance to drop the target.
};

/// The kind of the roll's form, or else "number", "value" or "roll".
QString kindOf(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet);
RollPreview previewOf(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet,
                      const std::stop_token& stop);
/// By the id of each roll. Some are missing if it is stopped.
QHash<qint64, RollPreview> previewsOf(const campaign::ResolvedSet& resolvedSet, const std::stop_token& stop);

/// The mean of the first result.
std::optional<double> meanOf(const QString& text, const campaign::ResolvedSet& resolvedSet,
                             const std::stop_token& stop);
/// The chance that the first result is `total` or more, as a percentage.
QString chanceOfAtLeast(lang::Total total, const QString& text, const campaign::ResolvedSet& resolvedSet,
                        const std::stop_token& stop);

} // namespace astragal::app
