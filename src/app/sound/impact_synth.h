#pragma once

#include "staging/throw_layout.h"

#include <cstdint>

/// The sound of a throw, made from its recorded impacts. There are no sample files: each knock is a burst of
/// noise and a few decaying partials.
namespace astragal::app {

inline constexpr int sampleRate = 44'100;

/// The sound of a ball or a card, which are not simulated.
struct Tap {
    float second = 0; ///< On the timeline.
    staging::Piece piece = staging::Piece::Ball;
    float across = 0; ///< From 0 at the left of the tray to 1 at the right.
    float level = 1;
};

/// Interleaved stereo, from `second` of the timeline on. A `fanfare` sounds as the dice come to rest.
std::vector<std::int16_t> samplesOf(const physics::Recording& recording, const physics::Timeline& timeline,
                                    float second, bool fanfare = false, std::span<const Tap> taps = {});

} // namespace astragal::app
