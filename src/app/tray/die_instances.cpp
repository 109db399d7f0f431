#include "app/tray/die_instances.h"

#include "app/tray/die_geometry.h"

namespace astragal::app {

void DieInstances::componentComplete() {
    QQuick3DInstancing::componentComplete();
    connect(diceScene_, &DiceScene::posed, this, &DieInstances::follow);
    follow();
}

// See shaders/die.vert for what each number is.
void DieInstances::follow() {
    const std::vector<int>& cells = atlas_->cellsFor(*diceScene_);
    entries_.clear();
    for (const Body& body : diceScene_->bodies()) {
        if (static_cast<int>(body.solid) != solid_ || static_cast<int>(body.style.finish) != finish_) {
            continue;
        }
        const glm::mat3 turn = body.scale * glm::mat3_cast(body.pose.orientation);
        const auto row = [&](int i) {
            return QVector4D(turn[0][i], turn[1][i], turn[2][i], body.pose.position[i]);
        };
        const QColor& tint = body.style.body;
        entries_.push_back({row(0),
                            row(1),
                            row(2),
                            {tint.redF(), tint.greenF(), tint.blueF(),
                             static_cast<float>(body.style.inlay.rgb() & RGB_MASK)},
                            QVector4D(cells[body.staged.faceSet], body.stillness,
                                      2 * body.staged.side + (body.struck ? 1 : 0), body.grain)});
    }
    if (std::exchange(occupied_, !entries_.empty()) != !entries_.empty()) {
        Q_EMIT occupiedChanged();
    }
    if (entries_.empty()) {
        // Drawing one die of no size gets the shaders compiled before the first throw needs them.
        entries_.emplace_back();
    }
    markDirty();
}

QByteArray DieInstances::getInstanceBuffer(int* instanceCount) {
    if (instanceCount) {
        *instanceCount = static_cast<int>(entries_.size());
    }
    return bytesOf(entries_);
}

} // namespace astragal::app
