#pragma once

#include "app/core/row_model.h"
#include "app/tray/shown_roll.h"
#include "app/tray/tray_layout.h"

#include <QElapsedTimer>

namespace astragal::app {

/// The dice of the first round whose values make up the roll's one result. There are none if the dice are
/// many or have no numbers, or if there is no one total for them to go to.
std::vector<int> diceThatMakeTotal(const ShownRoll& show);

/// Takes the values of the resting dice to the total, one after another.
class FlyingValues : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has it")
    Q_PROPERTY(astragal::app::RowModel* values READ values CONSTANT)
    Q_PROPERTY(bool awaited READ awaited NOTIFY awaitedChanged)
    Q_PROPERTY(double glow READ glow NOTIFY glowChanged)

public:
    void start(const ShownRoll& show, const staging::ThrowLayout& throwLayout, float speed);
    void stop();
    /// Catches up with the clock, and with the dice, which the camera may be moving.
    void advance(const TrayLayout& layout, std::span<const Body> bodies);

    bool flying() const { return !flights_.empty(); }
    /// Each row has a `text`, the foot of the die that it comes `from`, its `growth` and the `share` of its
    /// way that it has gone. The last two run from 0 to 1.
    RowModel* values() { return &values_; }
    /// Whether some value has yet to arrive.
    bool awaited() const { return awaited_; }
    /// Runs from 0 to 1 once the last has arrived.
    double glow() const { return glow_; }

Q_SIGNALS:
    void awaitedChanged();
    void glowChanged();

private:
    struct Flight {
        QString text;
        int body = 0; ///< It is past the last body if the die is a tile.
        int tile = 0;
    };

    void setState(bool awaited, double glow);

    std::vector<Flight> flights_;
    float speed_ = 0;
    QElapsedTimer clock_;
    RowModel values_{{"text", "from", "growth", "share"}};
    bool awaited_ = false;
    double glow_ = 0;
};

} // namespace astragal::app
