#include "app/tray/die_preview.h"

#include "staging/line_up.h"

namespace astragal::app {

void DiePreview::setDie(const staging::FaceSet& faceSet, const PartialStyle& style) {
    style_ = style;
    body_.solid = faceSet.solid;
    body_.pose.position = {0, 0.1F, geometry::shapeOf(body_.solid).radius};
    diceScene_.setFaceSets({faceSet});
    frame(view_);
    setUsualFinish(usualFinish_);
}

void DiePreview::setUsualFinish(Preferences::Finish finish) {
    usualFinish_ = finish;
    body_.style = style_.completedFor(finish);
    advance(0);
    Q_EMIT dieChanged();
}

void DiePreview::frame(QSizeF view) {
    view_ = view;
    const float span = 2.5F * geometry::shapeOf(body_.solid).radius;
    diceScene_.frame(geometry::Camera({span, span}, {}, {view.width(), view.height()}), view);
}

void DiePreview::showFace(int face, bool atOnce) {
    face_ = face;
    advance(atOnce && face >= 0 ? 10 : 0);
}

void DiePreview::advance(double seconds) {
    if (diceScene_.faceSets().empty()) {
        return;
    }
    const auto time = static_cast<float>(seconds);
    const std::vector<geometry::Shape::Side>& sides = geometry::shapeOf(body_.solid).sides;
    glm::quat& turn = body_.pose.orientation;
    if (face_ >= 0 && face_ < std::ssize(sides)) {
        turn = glm::slerp(turn, staging::uprightShowing(body_.solid, face_), 1 - std::exp(-9 * time));
    } else {
        // It spins about two axes at once, so that every face comes by.
        turn = glm::angleAxis(0.9F * time, glm::vec3(0, 1, 0)) * turn *
               glm::angleAxis(0.55F * time, glm::normalize(glm::vec3(1, 0.4F, 0.7F)));
    }
    turn = glm::normalize(turn);
    diceScene_.show({body_});
}

} // namespace astragal::app
