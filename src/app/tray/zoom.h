#pragma once

#include <QRectF>

#include <cmath>

namespace astragal::app {

/// An enlargement about a pixel that stays where it is.
struct Zoom {
    /// The closest that shows all of `subject` in `room`, as near the middle as it can be without showing
    /// anything beyond `room`. There is none if it would hardly be noticed.
    static Zoom onto(const QRectF& subject, const QRectF& room, double mostFactor);

    /// `share` of the way there, in steps that look even.
    Zoom partly(float share) const { return {std::pow(factor, share), anchor}; }
    QPointF map(QPointF pixel) const { return anchor + factor * (pixel - anchor); }

    float factor = 1;
    QPointF anchor = {};
};

} // namespace astragal::app
