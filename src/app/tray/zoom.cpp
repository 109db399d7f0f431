#include "app/tray/zoom.h"

#include <algorithm>

namespace astragal::app {

Zoom Zoom::onto(const QRectF& subject, const QRectF& room, double mostFactor) {
    constexpr double noticeable = 1.1;
    const QRectF seen = subject & room;
    const double factor = std::min({mostFactor, room.width() / seen.width(), room.height() / seen.height()});
    if (seen.isEmpty() || factor < noticeable) {
        return {};
    }
    // A zoom about a pixel of the room shows nothing beyond it.
    const QPointF anchor = (factor * seen.center() - room.center()) / (factor - 1);
    return {static_cast<float>(factor),
            {std::clamp(anchor.x(), room.left(), room.right()),
             std::clamp(anchor.y(), room.top(), room.bottom())}};
}

} // namespace astragal::app
