#pragma once

#include "storage/records.h"

// Importing into a set that exists. Each roll is compared with what its source gave the last time, so the
// source's changes are taken and the user's own are kept.
namespace astragal::campaign {

/// Where rolls were imported from.
struct Source {
    QString kind;
    QString name; ///< Empty if it has none. Two such sources may be different characters.
};

struct Merge {
    enum class Fate {
        Added,
        Same,
        Updated,
        Kept,    ///< The user has another of that name, or has changed it while the source has not.
        Deleted, ///< The user has deleted or renamed it, and the source has not changed it.
    };

    storage::RollSet set;
    QList<Fate> fates;                 ///< One for each incoming roll.
    QList<storage::SavedRoll> removed; ///< Those that the source no longer has.
};

Merge merge(storage::RollSet into, const storage::RollSet& incoming, const Source& source);
/// Whether `source` has a name and was imported into `set`.
bool cameFrom(const storage::RollSet& set, const Source& source);

} // namespace astragal::campaign
