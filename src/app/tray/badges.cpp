#include "app/tray/badges.h"
#include "app/core/words.h"
#include "app/tray/mark.h"

#include <QFont>

#include <algorithm>

namespace astragal::app {
namespace {

QFont badgeFont(int pixelSize) {
    QFont font;
    font.setPixelSize(pixelSize);
    font.setWeight(QFont::Bold);
    return font;
}

QRectF pushedInto(const QRectF& room, QRectF frame) {
    frame.moveLeft(std::max(room.left(), std::min(frame.left(), room.right() - frame.width())));
    frame.moveBottom(std::min(frame.bottom(), room.bottom()));
    return frame;
}

/// From the line through the middle of a badge, to about the edge of the die within `bounds`.
QLineF leaderFrom(const QRectF& frame, const QRectF& bounds) {
    const double reach = std::max(0.0, frame.width() - frame.height()) / 2;
    const QPointF middle = bounds.center();
    const QPointF tail(std::clamp(middle.x(), frame.center().x() - reach, frame.center().x() + reach),
                       frame.center().y());
    const QLineF outward = QLineF(middle, tail).unitVector();
    return {tail, middle + 0.47 * QPointF(outward.dx() * bounds.width(), outward.dy() * bounds.height())};
}

} // namespace

bool hasRoomForWords(const staging::ThrowLayout& throwLayout) {
    return throwLayout.bodies.size() + throwLayout.tiles.size() <= 30;
}

BadgePlacer::BadgePlacer(QList<Footprint> dice, QSizeF room, int fontSize)
    : dice_(std::move(dice)), room_({}, room), metrics_(badgeFont(fontSize)), height_(heightFor(fontSize)) {}

double BadgePlacer::heightFor(int fontSize) {
    return 1.25 * QFontMetricsF(badgeFont(fontSize)).height(); // As in Badge.qml.
}

void BadgePlacer::place(qsizetype die, const QString& text, const QColor& tint) {
    const QSizeF size(metrics_.horizontalAdvance(text) + height_, height_);
    const Footprint& own = dice_[die];
    const QPointF corner(own.bounds.center().x() - size.width() / 2, own.bounds.bottom() + 1);
    const Badge atFoot{text, tint, pushedInto(room_, {corner, size}), {}};
    if (own.inRow && joinsEarlier(atFoot)) {
        return;
    }
    // Just above another die, it needs a leader to say whose it is.
    const bool isPlain = own.inRow || !coversDie(atFoot.frame.translated(0, height_ / 2));
    if (isPlain && isClear(atFoot.frame)) {
        placed_.append(atFoot);
    } else if (const QList<Badge> others = alternativesTo(atFoot, own); !others.isEmpty()) {
        placed_.append(std::ranges::min(others, {}, [&](const Badge& other) { return costOf(other, own); }));
    }
}

/// The clear places around the die, in wider and wider rings.
QList<Badge> BadgePlacer::alternativesTo(const Badge& atFoot, const Footprint& die) const {
    constexpr qsizetype enough = 6;
    constexpr std::array steps{-1.0, -0.7, -0.35, 0.0, 0.35, 0.7, 1.0};
    const QSizeF touching = (die.bounds.size() + atFoot.frame.size()) / 2;
    QList<Badge> options;
    for (int ring = 0; ring < 12 && options.size() < enough; ++ring) {
        const double gap = (0.25 + 0.6 * ring) * height_;
        for (const double step : steps) {
            for (const QPointF way :
                 {QPointF(step, 1), QPointF(step, -1), QPointF(1, step), QPointF(-1, step)}) {
                QRectF frame = atFoot.frame;
                frame.moveCenter(die.bounds.center() + QPointF(way.x() * (touching.width() + gap),
                                                               way.y() * (touching.height() + gap)));
                if (room_.contains(frame) && isClear(frame)) {
                    options.append({atFoot.text, atFoot.tint, frame, leaderFrom(frame, die.bounds)});
                }
            }
        }
    }
    return options;
}

bool BadgePlacer::coversDie(const QRectF& frame) const {
    return std::ranges::any_of(dice_, [&](const Footprint& die) { return die.bounds.intersects(frame); });
}

bool BadgePlacer::isClear(const QRectF& frame) const {
    return !coversDie(frame) && std::ranges::none_of(placed_, [&](const Badge& earlier) {
        return earlier.frame.intersects(frame);
    });
}

/// A short leader is best, and one that passes over another die is bad.
double BadgePlacer::costOf(const Badge& badge, const Footprint& die) const {
    const QLineF& leader = badge.leader.value();
    const auto isCrossed = [&](const Footprint& other) {
        return &other != &die && std::ranges::any_of(std::array{0.3, 0.5, 0.7, 0.9}, [&](double share) {
            return other.bounds.contains(leader.pointAt(share));
        });
    };
    return leader.length() + 0.2 * QLineF(badge.frame.center(), die.bounds.center()).length() +
           4 * height_ * static_cast<double>(std::ranges::count_if(dice_, isCrossed));
}

bool BadgePlacer::joinsEarlier(const Badge& badge) {
    const auto isLike = [&badge](const Badge& earlier) {
        return earlier.text == badge.text && !earlier.leader && earlier.frame.intersects(badge.frame);
    };
    Badge joined = badge;
    QList<Badge> others;
    for (const Badge& earlier : std::as_const(placed_)) {
        if (isLike(earlier)) {
            joined.frame |= earlier.frame;
        } else {
            others.append(earlier);
        }
    }
    const auto isCovered = [&joined](const Badge& other) { return other.frame.intersects(joined.frame); };
    if (others.size() == placed_.size() || coversDie(joined.frame) ||
        std::ranges::any_of(others, isCovered)) {
        return false;
    }
    placed_ = others << joined;
    return true;
}

QRectF DiceInView::boundsOf(int die) const {
    QRectF bounds;
    for (qsizetype i = 0; i < staged.size(); ++i) {
        bounds |= staged[i].result == 0 && staged[i].die == die ? footprints[i].bounds : QRectF();
    }
    return bounds;
}

QList<Row> badgesFor(const ShownRoll& show, const DiceInView& dice, const Holds& holds) {
    BadgePlacer placer(dice.footprints, dice.room, dice.fontSize);
    for (qsizetype i = 0; i < dice.staged.size(); ++i) {
        const staging::StagedDie& staged = dice.staged[i];
        const Mark mark = markOf(show, staged, holds.dice(), false);
        const auto& look = show.kindOf(staged).look;
        const QString name = look ? translated(look->name) : QString();
        const QString word = mark != Mark::None ? (wordOf(mark) + u' ' + name).trimmed() : QString();
        if (staged.die == holds.marked()) {
            placer.place(i, (QStringLiteral("▲ ") + word).trimmed(), colourOf(Mark::Evidence));
        } else if (!word.isEmpty()) {
            placer.place(i, word, colourOf(mark));
        } else if (!name.isEmpty()) {
            placer.place(i, name, QColor::fromHslF(QColor(look->colour.value_or(0)).hslHueF(), 0.4F, 0.86F));
        }
    }
    QList<Row> rows;
    for (const auto& [text, tint, frame, leader] : placer.badges()) {
        rows.append({{"place", QPointF(frame.center().x(), frame.top())},
                     {"span", frame.width()},
                     {"text", text},
                     {"tint", tint},
                     {"tail", leader.value_or(QLineF()).p1()},
                     {"tip", leader.value_or(QLineF()).p2()},
                     {"points", leader.has_value()}});
    }
    return rows;
}

} // namespace astragal::app
