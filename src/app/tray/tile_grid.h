#pragma once

#include "staging/throw_layout.h"

#include <QList>
#include <QRectF>

namespace astragal::app {

/// Flat tiles in centred rows, as large as they can be. The bag and the deck that they come from lie to the
/// right, so that the first to be drawn goes furthest, and none has to pass another.
class TileGrid {
public:
    TileGrid() = default;
    /// `span` is the length of the tray's shorter side, which limits the size of a tile. `footRoom` is kept
    /// clear between rows, for words.
    TileGrid(std::span<const staging::StagedDie> tiles, QRectF area, double span, double footRoom);

    /// This is fewer than were asked for if more would be too small to read. The place after the last is then
    /// free for a “…”.
    int shown() const { return shown_; }
    QRectF place(int tile) const { return places_.value(tile); }
    /// It is null unless there are balls.
    QRectF bag() const { return bag_; }
    /// It is null unless there are cards.
    QRectF deck() const { return deck_; }

private:
    /// Gives what they leave of `area`.
    QRectF placeBagAndDeck(std::span<const staging::StagedDie> tiles, QRectF area, double span);

    QList<QRectF> places_;
    int shown_ = 0;
    QRectF bag_;
    QRectF deck_;
};

} // namespace astragal::app
