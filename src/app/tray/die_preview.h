#pragma once

#include "app/tray/dice_scene.h"

namespace astragal::app {

/// One die that turns in the air, or shows one of its faces.
class DiePreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A draft has it")
    Q_PROPERTY(astragal::app::DiceScene* diceScene READ diceScene CONSTANT)
    Q_PROPERTY(astragal::app::Preferences::Finish usualFinish MEMBER usualFinish_ WRITE setUsualFinish NOTIFY
                   dieChanged)
    Q_PROPERTY(QColor tint READ tint NOTIFY dieChanged)

public:
    void setDie(const staging::FaceSet& faceSet, const PartialStyle& style);
    /// Takes the finish of the settings.
    void setUsualFinish(Preferences::Finish finish);

    Q_INVOKABLE void frame(QSizeF view);
    Q_INVOKABLE void advance(double seconds);
    /// Turns the die to that face, or with -1 lets it spin. `atOnce` skips the animation.
    Q_INVOKABLE void showFace(int face, bool atOnce);

    DiceScene* diceScene() { return &diceScene_; }
    QColor tint() const { return body_.style.body; }

Q_SIGNALS:
    void dieChanged();

private:
    DiceScene diceScene_;
    PartialStyle style_;
    Finish usualFinish_ = Finish::Resin;
    Body body_{.staged = {.faceSet = 0}, .pose = {{}, glm::quat(glm::vec3(0.5F, 0.6F, 0.2F))}};
    QSizeF view_{1, 1};
    int face_ = -1;
};

} // namespace astragal::app
