#pragma once

#include "app/tray/zoom.h"

#include <QElapsedTimer>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace astragal::app {

/// Times the camera's move in on the resting dice, and keeps the cloth in step with it.
class CloseUp : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has it")
    Q_PROPERTY(QRectF cloth READ cloth NOTIFY clothChanged)

public:
    /// The move begins this long before the last die stops.
    static constexpr float leadSeconds = 0.3F;

    /// Goes on from where it is. At a `speed` of 0 the camera arrives at once.
    void start(float speed);
    /// Cuts back to the whole floor, for the next throw.
    void reset();
    /// Catches up with the clock.
    void advance();
    void setCloth(const Zoom& zoom, QSizeF view);

    bool started() const { return started_; }
    bool running() const { return started_ && progress_ < 1; }
    /// Runs from 0, where the whole floor is seen, to 1.
    float share() const;
    /// The part of the tray's picture that fills the view, in shares of its sides.
    QRectF cloth() const { return cloth_; }

Q_SIGNALS:
    void clothChanged();

private:
    bool started_ = false;
    float progress_ = 0;
    float speed_ = 0;
    QElapsedTimer clock_;
    QRectF cloth_{0, 0, 1, 1};
};

} // namespace astragal::app
