#pragma once

#include "app/core/palette.h"

#include <optional>

namespace astragal::app {

/// What one die is made of.
struct DieStyle {
    QColor body = {};
    QColor ink = {};   ///< It shows on a flat patch of `body`.
    QColor inlay = {}; ///< What fills a solid's numerals. That is the ink, unless the finish is black.
    Finish finish = Finish::Resin;
};

/// What a roll and its set ask of one die. The settings give the rest.
struct PartialStyle {
    int tone = neutralTone;
    QColor body = {}; ///< If it is valid, it takes the tone's place.
    QColor ink = {};
    std::optional<Finish> finish = std::nullopt;
    bool tens = false; ///< The tens of a percentile roll are another shade than the units.

    /// `usual` is the finish of the settings.
    DieStyle completedFor(Finish usual) const;
};

} // namespace astragal::app
