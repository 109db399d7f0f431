#pragma once

#include "app/tray/dice_scene.h"

#include <QQuick3DGeometry>

namespace astragal::app {

/// All shadows and halos on the floor, for shaders/shadow.vert. Each is the die's true outline with a
/// feathered edge, at a small part of the cost of a shadow map.
class ShadowGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(astragal::app::DiceScene* diceScene MEMBER diceScene_ NOTIFY sourceChanged REQUIRED)
    Q_PROPERTY(bool shaded MEMBER shaded_ NOTIFY sourceChanged REQUIRED)
    Q_PROPERTY(bool lean MEMBER lean_ NOTIFY sourceChanged REQUIRED)

public:
    using QQuick3DGeometry::QQuick3DGeometry;

Q_SIGNALS:
    void sourceChanged();

protected:
    void componentComplete() override;

private:
    void follow();

    DiceScene* diceScene_ = nullptr;
    /// This is false on a chroma key lining, which must stay free of shadows and halos.
    bool shaded_ = true;
    bool lean_ = false; ///< One hard shadow for each die, and not two soft ones.
};

} // namespace astragal::app
