#pragma once

#include "app/core/row_model.h"
#include "app/tray/holds.h"

#include <QColor>
#include <QFontMetricsF>
#include <QLineF>
#include <QList>
#include <QRectF>

#include <optional>

// The words under dice: what marks one, what its game calls it, and where the keyboard is.
namespace astragal::app {

/// A die at rest, in pixels.
struct Footprint {
    QRectF bounds;      ///< No badge covers any of it.
    bool inRow = false; ///< A badge above it would seem to belong to the row before.
};

struct Badge {
    QString text;
    QColor tint;
    QRectF frame;
    std::optional<QLineF> leader; ///< From the badge to its die, if it is not at the foot.
};

/// Whether the dice are so few that there is room for words among them.
bool hasRoomForWords(const staging::ThrowLayout& throwLayout);

/// Puts each badge at the foot of its die, or else at the nearest place that is clear of all dice and of
/// earlier badges. In a row of dice, equal badges that would overlap become one.
class BadgePlacer {
public:
    BadgePlacer(QList<Footprint> dice, QSizeF room, int fontSize);

    static double heightFor(int fontSize);

    /// Leaves the badge out if there is no such place.
    void place(qsizetype die, const QString& text, const QColor& tint);
    const QList<Badge>& badges() const { return placed_; }

private:
    QList<Badge> alternativesTo(const Badge& atFoot, const Footprint& die) const;
    bool coversDie(const QRectF& frame) const;
    bool isClear(const QRectF& frame) const;
    double costOf(const Badge& badge, const Footprint& die) const;
    bool joinsEarlier(const Badge& badge);

    QList<Footprint> dice_;
    QRectF room_;
    QFontMetricsF metrics_;
    double height_;
    QList<Badge> placed_;
};

/// The dice as they lie.
struct DiceInView {
    /// Both halves of a d100 count. It is null if there is no such `die` in the first round.
    QRectF boundsOf(int die) const;

    QList<staging::StagedDie> staged;
    QList<Footprint> footprints; ///< One for each of `staged`.
    QSizeF room;
    int fontSize = 0;
};

/// Each row has a `place`, a `span`, a `text`, a `tint`, and the `tail` and `tip` of a leader if it `points`
/// to its die.
QList<Row> badgesFor(const ShownRoll& show, const DiceInView& dice, const Holds& holds);

} // namespace astragal::app
