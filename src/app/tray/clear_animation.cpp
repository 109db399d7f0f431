#include "app/tray/clear_animation.h"

namespace astragal::app {

void ClearAnimation::start(std::vector<Body> leaving, std::vector<Body> held, const geometry::Camera& camera,
                           float speed) {
    leaving_ = std::move(leaving);
    held_ = std::move(held);
    before_ = camera;
    speed_ = speed;
    clock_.start();
}

float ClearAnimation::share() const {
    constexpr float seconds = 0.28F;
    return speed_ > 0 ? static_cast<float>(clock_.nsecsElapsed()) * 1e-9F * speed_ / seconds : 1;
}

Body ClearAnimation::seenThrough(const geometry::Camera& camera, Body body) const {
    const glm::vec2 pixel = before_.project({body.pose.position.x, body.pose.position.y, 0});
    body.scale = before_.pixelsPerCentimetre() / camera.pixelsPerCentimetre();
    body.pose.position = {(pixel - camera.project({})) * glm::vec2(1, -1) / camera.pixelsPerCentimetre(),
                          body.pose.position.z * body.scale};
    return body;
}

void ClearAnimation::addTo(std::vector<Body>& bodies, const physics::Recording& next,
                           const geometry::Camera& camera, int firstFaceSet) const {
    const float done = share();
    if (done >= 1) {
        return;
    }
    for (std::size_t i = 0; i < std::min(held_.size(), bodies.size()); ++i) {
        const Body from = seenThrough(camera, held_[i]);
        const float eased = glm::smoothstep(0.0F, 1.0F, done);
        bodies[i].pose = physics::interpolate(from.pose, bodies[i].pose, eased);
        bodies[i].scale = std::lerp(from.scale, 1.0F, eased);
    }
    glm::vec2 way{1, 0};
    if (next.tracks.size() > held_.size()) {
        const std::vector<physics::Pose>& thrown = next.tracks[held_.size()].poses;
        way = glm::normalize(glm::vec2(thrown[1].position - thrown[0].position));
    }
    // The eye's height is three times the floor's length, and that length takes any die out of sight.
    const float distance = 0.42F * camera.eye().z * done * (0.25F + 0.75F * done);
    for (const Body& old : leaving_) {
        Body body = seenThrough(camera, old);
        // It takes on the size of the dice that come in, as the camera pulls back.
        const float rescaled = std::pow(body.scale, -glm::smoothstep(0.0F, 0.6F, done));
        body.scale *= rescaled;
        body.pose.position.z *= rescaled;
        body.pose.position += glm::vec3(distance * way, 2.5F * done * body.scale);
        body.pose.orientation =
            glm::angleAxis(3 * done * done, glm::vec3(-way.y, way.x, 0)) * body.pose.orientation;
        body.staged.faceSet += firstFaceSet;
        body.halo = QColor();
        bodies.push_back(body);
    }
}

} // namespace astragal::app
