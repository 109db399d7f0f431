#pragma once

#include <QImage>

namespace astragal::app {

inline constexpr double bagAspect = 1.2;
/// The opening of its neck, as a share of its width.
inline constexpr double bagNeck = 0.33;

/// A drawstring bag that lies with its mouth to the left. It shows nothing of what is in it.
struct BagPicture {
    BagPicture() = default;
    explicit BagPicture(int width);

    QImage under; ///< Its shadow and the inside of its mouth, over which a ball rolls.
    QImage over;  ///< The cloth, under which a ball starts.
};

} // namespace astragal::app
