#pragma once

#include "app/sound/impact_synth.h"

#include <QThreadPool>

#include <stop_token>

namespace astragal::app {

/// Plays one throw at a time, on a thread of its own. Each throw connects afresh, so a sound server may come
/// and go. Without one it is silent.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// `volume` runs from 0 to 1, as the ear hears it.
    void play(std::shared_ptr<const physics::Recording> recording, std::vector<Tap> taps,
              physics::Timeline timeline, float second, bool fanfare, double volume);
    void silence();

private:
    std::stop_source latest_;
    std::unique_ptr<QThreadPool> thread_ = std::make_unique<QThreadPool>();
};

} // namespace astragal::app
