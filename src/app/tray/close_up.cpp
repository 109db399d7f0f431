#include "app/tray/close_up.h"

#include <glm/common.hpp>

#include <algorithm>

namespace astragal::app {

void CloseUp::start(float speed) {
    started_ = true;
    progress_ = speed == 0 ? 1 : progress_;
    speed_ = speed;
    left_ = {};
    clock_.start();
}

void CloseUp::pullBack(float speed) {
    started_ = false;
    progress_ = 0;
    speed_ = speed;
    left_ = speed == 0 ? Zoom() : shown_;
    clock_.start();
}

void CloseUp::advance() {
    constexpr float milliseconds = 800;
    if (running()) {
        progress_ = std::min(1.0F, progress_ + speed_ * static_cast<float>(clock_.restart()) / milliseconds);
    } else if (left_.factor > 1) {
        showCloth();
    }
}

float CloseUp::share() const {
    return glm::smoothstep(0.0F, 1.0F, progress_);
}

void CloseUp::setCloth(const Zoom& zoom, QSizeF view) {
    wanted_ = {zoom.factor, {zoom.anchor.x() / view.width(), zoom.anchor.y() / view.height()}};
    showCloth();
}

void CloseUp::showCloth() {
    constexpr float milliseconds = 260;
    const float gone = left_.factor > 1 ? speed_ * static_cast<float>(clock_.elapsed()) / milliseconds : 1;
    left_ = gone < 1 ? left_ : Zoom();
    shown_ = gone < 1 ? left_.partly(1 - glm::smoothstep(0.0F, 1.0F, gone)) : wanted_;
    const double side = 1 / shown_.factor;
    if (const QRectF cloth((1 - side) * shown_.anchor, QSizeF(side, side));
        std::exchange(cloth_, cloth) != cloth) {
        Q_EMIT clothChanged();
    }
}

} // namespace astragal::app
