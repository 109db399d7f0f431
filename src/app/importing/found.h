#pragma once

#include "campaign/merge.h"
#include "readers/read.h"
#include "storage/set_file.h"

#include <QUrl>

namespace astragal::app {

/// A paste, or the bytes of a file.
struct Brought {
    QByteArray bytes;
    QUrl file = {};
};

/// What was found in it, as the sets that it would become.
struct Found {
    QList<storage::RollSet> sets; ///< Their rolls are numbered through, from 1.
    /// All but the rolls. Absent for a file of our own sets, which are added as they are.
    std::optional<readers::Contents> contents = std::nullopt;

    campaign::Source source() const;
};

/// It may take a while, so call it off the GUI thread.
tl::expected<Found, readers::Refusal> findIn(const Brought& brought, const frontend::ReadOptions& options,
                                             const storage::ReadProgress& progress = {});

} // namespace astragal::app
