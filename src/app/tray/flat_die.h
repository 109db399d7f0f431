#pragma once

#include "geometry/solid.h"

#include <QQuickPaintedItem>

namespace astragal::app {

/// Paints the shadow of the die that `paintFlatDie` paints.
void paintFlatShadow(QPainter& painter, geometry::Solid solid);

/// Paints a blank die as it looks from above, in the square from -1 to 1.
void paintFlatDie(QPainter& painter, geometry::Solid solid, const QColor& tint);

/// What stands for a die with that many sides. It is a cube if no solid has room for them.
geometry::Solid flatSolidFor(int sides);

/// A small picture of a kind of die.
class FlatDie : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int sides MEMBER sides_ NOTIFY changed)
    Q_PROPERTY(QColor tint MEMBER tint_ NOTIFY changed)

public:
    explicit FlatDie(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    int sides_ = 6;
    QColor tint_;
};

} // namespace astragal::app
