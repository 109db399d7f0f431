#pragma once

#include "geometry/solid.h"

#include <QMatrix4x4>
#include <QQuick3DGeometry>

namespace astragal::app {

/// Half the size of a numeral that is spread over the whole die, or 0 where its face has room enough.
float spreadSizeOf(geometry::Solid solid);

/// The mesh of one solid, for shaders/die.vert.
class DieGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int solid MEMBER solid_ NOTIFY solidChanged REQUIRED)
    Q_PROPERTY(int steps MEMBER steps_ NOTIFY solidChanged REQUIRED)

public:
    using QQuick3DGeometry::QQuick3DGeometry;

    Q_INVOKABLE static float spreadSizeOf(int solid);
    /// Four of the solid's pairs of opposite faces, as columns. Each is its normal over its distance from the
    /// centre, or zero past the last.
    Q_INVOKABLE static QMatrix4x4 facetsOf(int solid, int quarter);

Q_SIGNALS:
    void solidChanged();

protected:
    void componentComplete() override;

private:
    void build();

    int solid_ = 0;
    int steps_ = 1; ///< As `geometry::meshOf` takes them.
};

/// The bytes of vertices, indices or instances.
template <class Element>
QByteArray bytesOf(const std::vector<Element>& elements) {
    return {reinterpret_cast<const char*>(elements.data()),
            static_cast<qsizetype>(elements.size() * sizeof(Element))};
}

} // namespace astragal::app
