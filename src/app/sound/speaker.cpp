#include "app/sound/speaker.h"

#include "app/sound/playback.h"

namespace astragal::app {

Speaker::Speaker() {
    thread_->setMaxThreadCount(1);
}

Speaker::~Speaker() {
    constexpr int patienceInMilliseconds = 1000;
    silence();
    if (!thread_->waitForDone(patienceInMilliseconds)) {
        // The server hangs, and a call to it cannot be interrupted. The thread ends with the process.
        [[maybe_unused]] const QThreadPool* abandoned = thread_.release();
    }
}

void Speaker::play(std::shared_ptr<const physics::Recording> recording, std::vector<Tap> taps,
                   physics::Timeline timeline, float second, bool fanfare, double volume) {
    silence();
    latest_ = {};
    QElapsedTimer sinceDue;
    sinceDue.start();
    thread_->start([=, played = std::move(recording), tapped = std::move(taps), stop = latest_.get_token()] {
        std::vector<std::int16_t> samples = samplesOf(*played, timeline, second, fanfare, tapped);
        for (std::int16_t& sample : samples) {
            sample = static_cast<std::int16_t>(sample * volume * volume);
        }
        playInTime(samples, sinceDue, stop);
    });
}

void Speaker::silence() {
    latest_.request_stop();
    thread_->clear();
}

} // namespace astragal::app
