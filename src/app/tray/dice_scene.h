#pragma once

#include "app/core/row_model.h"
#include "app/tray/body.h"
#include "geometry/camera.h"

#include <QMatrix4x4>

namespace astragal::app {

/// All that a 3D view draws: the solids, what is printed on them, and the camera.
class DiceScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene or a draft has it")
    Q_PROPERTY(QMatrix4x4 projection READ projection NOTIFY framed)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY framed)
    Q_PROPERTY(float spread READ spread NOTIFY framed)
    Q_PROPERTY(astragal::app::RowModel* batches READ batches CONSTANT)

public:
    /// At a `spread` of 1, the numeral that counts fills the whole of its die.
    void frame(const geometry::Camera& camera, QSizeF view, float spread = 0);
    /// Each body's `staged.faceSet` is an index into these.
    void setFaceSets(std::vector<staging::FaceSet> faceSets);
    void show(std::vector<Body> bodies);
    /// Adds the batch that would draw it, unless that is there.
    void addBatch(const Body& body);

    Q_INVOKABLE static QString shaderFor(int finish) { return shaderOf(Finish{finish}); }

    std::span<const Body> bodies() const { return bodies_; }
    const std::vector<staging::FaceSet>& faceSets() const { return faceSets_; }
    /// It goes up whenever the face sets are replaced.
    int revision() const { return revision_; }

    QMatrix4x4 projection() const { return projection_; }
    QVector3D eye() const { return eye_; }
    float spread() const { return spread_; }
    /// A row for each pair of solid and finish that has been shown. Each batch is drawn in one call.
    RowModel* batches() { return &batches_; }

Q_SIGNALS:
    void framed();
    void posed();

private:
    std::vector<Body> bodies_;
    std::vector<staging::FaceSet> faceSets_;
    int revision_ = 0;
    QMatrix4x4 projection_;
    QVector3D eye_;
    float spread_ = 0;
    RowModel batches_{{"solid", "finish"}};
};

} // namespace astragal::app
