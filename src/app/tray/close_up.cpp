#include "app/tray/close_up.h"

#include <glm/common.hpp>

#include <algorithm>

namespace astragal::app {

void CloseUp::start(float speed) {
    started_ = true;
    progress_ = speed == 0 ? 1 : progress_;
    speed_ = speed;
    clock_.start();
}

void CloseUp::reset() {
    started_ = false;
    progress_ = 0;
}

void CloseUp::advance() {
    constexpr float milliseconds = 800;
    if (running()) {
        progress_ = std::min(1.0F, progress_ + speed_ * static_cast<float>(clock_.restart()) / milliseconds);
    }
}

float CloseUp::share() const {
    return glm::smoothstep(0.0F, 1.0F, progress_);
}

void CloseUp::setCloth(const Zoom& zoom, QSizeF view) {
    const double side = 1 / zoom.factor;
    const QPointF anchor(zoom.anchor.x() / view.width(), zoom.anchor.y() / view.height());
    if (const QRectF cloth((1 - side) * anchor, QSizeF(side, side)); std::exchange(cloth_, cloth) != cloth) {
        Q_EMIT clothChanged();
    }
}

} // namespace astragal::app
