#pragma once

#include "frontend/game_set.h"
#include "storage/records.h"

#include <functional>

namespace astragal::storage {

inline constexpr int setFileVersion = 5; ///< Sets are written in the lowest version that holds them.
inline constexpr int maxSetFileBytes = 64 << 20;
inline constexpr int maxNameLength = 200; ///< For a set or a roll in a file, in UTF-16 units.

/// Takes the share of the rolls that have been read. False cancels the reading, which then fails.
using ReadProgress = std::function<bool(double share)>;

/// Sets as JSON. See docs/file-formats.md.
QByteArray writeSets(const QList<RollSet>& sets);
/// Whether it names the format. It may still have mistakes.
bool mayBeSetFile(QByteArrayView bytes);
Expected<QList<RollSet>> readSets(const QByteArray& json, const ReadProgress& progress = {},
                                  const frontend::GameSet& games = {});

/// Writes a file to hand to others, without hidden draws or the pictures' metadata. Sets that would not
/// import again are refused.
Expected<QByteArray> exportSets(QList<RollSet> sets, const ReadProgress& progress = {},
                                const frontend::GameSet& games = {});

} // namespace astragal::storage
