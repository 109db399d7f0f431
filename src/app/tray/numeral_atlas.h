#pragma once

#include "app/tray/dice_scene.h"

#include <QImage>
#include <QQuick3DTextureData>

namespace astragal::app {

/// The texture of all that is printed on the dice, with one cell for each side of each face set. It grows as
/// new kinds of die are rolled.
class NumeralAtlas : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool pips MEMBER pips_ NOTIFY pipsChanged)
    Q_PROPERTY(bool coloured READ coloured NOTIFY gridChanged)
    Q_PROPERTY(QVector2D grid READ grid NOTIFY gridChanged)

public:
    explicit NumeralAtlas(QQuick3DObject* parent = nullptr);

    /// The first cell of each of the scene's face sets. Any that the atlas lacks are painted.
    const std::vector<int>& cellsFor(const DiceScene& diceScene);
    /// Whether it has pictures. The ink is then in the alpha channel, and otherwise in the red one.
    bool coloured() const { return format() == RGBA8; }
    /// Columns and rows.
    QVector2D grid() const;

Q_SIGNALS:
    void pipsChanged();
    void gridChanged();

private:
    int cellOf(const staging::FaceSet& faceSet) const;
    /// A copy to paint on, with room for all the cells.
    QImage picture() const;
    void paint(QImage& image, const staging::FaceSet& faceSet) const;
    void upload(const QImage& image);

    bool pips_ = false;
    std::vector<staging::FaceSet> faceSets_;
    int cells_ = 0;
    int revision_ = -1;
    std::vector<int> firstCells_; ///< The result of `cellsFor` at that revision of the scene.
    int uploads_ = 0;
};

} // namespace astragal::app
