#include "app/tray/tile_grid.h"

#include "app/tray/bag_picture.h"
#include "app/tray/card_picture.h"

#include <algorithm>
#include <limits>

namespace astragal::app {
namespace {

using staging::Gap;
using staging::Piece;

// These lengths are in pitches, and a row is one pitch high.
constexpr double aroundTile = 0.06;

struct TileSlot {
    double gapBefore = 0;
    double width = 1;
    double unbroken = 0; ///< The width of the group or the pair that it starts, or else its own.
};

std::vector<TileSlot> slotsOf(std::span<const staging::StagedDie> tiles) {
    constexpr std::array gaps{0.0, 0.0, 0.25, 0.4, 0.6};
    std::vector<TileSlot> all(tiles.size());
    double toEndOfPair = 0;
    double toEndOfGroup = 0;
    for (std::size_t i = tiles.size(); i-- > 0;) {
        const Gap gap = tiles[i].gapBefore;
        const double width =
            tiles[i].piece == Piece::Card ? cardAspect * (1 - 2 * aroundTile) + 2 * aroundTile : 1;
        const bool startsGroup = gap == Gap::BetweenGroups;
        all[i] = {gaps.at(static_cast<std::size_t>(gap)), width,
                  width + (startsGroup ? toEndOfGroup : toEndOfPair)};
        toEndOfPair = gap == Gap::Joined ? toEndOfPair + width : 0;
        toEndOfGroup = startsGroup ? 0 : toEndOfGroup + width + all[i].gapBefore;
    }
    return all;
}

struct TileRow {
    std::size_t end = 0;
    double width = 0;
};

std::vector<TileRow> tileRowsOf(std::span<const TileSlot> all, double widest) {
    std::vector<TileRow> rows;
    for (std::size_t end = 1; const TileSlot& slot : all) {
        if (rows.empty() || rows.back().width + slot.gapBefore + slot.unbroken > widest + 1e-6) {
            rows.push_back({0, -slot.gapBefore});
        }
        rows.back() = {end++, rows.back().width + slot.gapBefore + slot.width};
    }
    return rows;
}

/// The same number of rows, but as even as they can be.
std::vector<TileRow> evenRowsOf(std::span<const TileSlot> all, double widest) {
    std::vector<TileRow> rows = tileRowsOf(all, widest);
    while (rows.size() > 1 && widest > 1) {
        widest -= 0.25;
        std::vector<TileRow> narrower = tileRowsOf(all, widest);
        if (narrower.size() > rows.size()) {
            break;
        }
        rows = std::move(narrower);
    }
    return rows;
}

double largestPitchOf(const staging::StagedDie& tile) {
    constexpr std::array shareOfSpan{0.36, 0.3, 0.52};
    return shareOfSpan.at(static_cast<std::size_t>(tile.piece));
}

} // namespace

TileGrid::TileGrid(std::span<const staging::StagedDie> tiles, QRectF area, double span, double footRoom) {
    constexpr double smallest = 14;
    constexpr std::size_t mostPlaces = 1001;
    if (tiles.empty()) {
        return;
    }
    const QRectF room = placeBagAndDeck(tiles, area, span);
    std::vector<TileSlot> all = slotsOf(tiles.first(std::min(tiles.size(), mostPlaces)));
    const double largest = span * largestPitchOf(std::ranges::min(tiles, {}, largestPitchOf));
    double pitch = std::max(smallest, std::min({largest, room.width(), room.height()}));
    const auto down = [&] {
        return static_cast<std::size_t>(std::max(1.0, (room.height() + footRoom) / (pitch + footRoom)));
    };
    while (pitch > smallest && tileRowsOf(all, room.width() / pitch).size() > down()) {
        pitch *= 0.98;
    }
    // A hand or a lottery's numbers are best read in one row, even if that makes them a little smaller.
    const double inOneRow = room.width() / tileRowsOf(all, std::numeric_limits<double>::max()).front().width;
    if (room != area && inOneRow > 0.7 * pitch) {
        pitch = std::min(pitch, inOneRow);
    }
    if (const std::vector<TileRow> rows = tileRowsOf(all, room.width() / pitch); rows.size() > down()) {
        all.resize(rows[down() - 1].end);
    }
    shown_ = static_cast<int>(all.size() < tiles.size() ? all.size() - 1 : all.size());

    const std::vector<TileRow> rows = evenRowsOf(all, room.width() / pitch);
    const double width = pitch * std::ranges::max(rows, {}, &TileRow::width).width;
    const double middle = std::min(area.center().x(), room.right() - width / 2);
    double top = area.center().y() - ((pitch + footRoom) * static_cast<double>(rows.size()) - footRoom) / 2;
    for (std::size_t tile = 0; const TileRow& row : rows) {
        for (double left = middle - pitch * (row.width / 2 + all[tile].gapBefore); tile < row.end; ++tile) {
            left += pitch * all[tile].gapBefore;
            places_.append(QRectF(left, top, pitch * all[tile].width, pitch) -
                           QMarginsF(1, 1, 1, 1) * aroundTile * pitch);
            left += pitch * all[tile].width;
        }
        top += pitch + footRoom;
    }
}

QRectF TileGrid::placeBagAndDeck(std::span<const staging::StagedDie> tiles, QRectF area, double span) {
    const bool hasBag = std::ranges::count(tiles, Piece::Ball, &staging::StagedDie::piece) > 0;
    const bool hasDeck = std::ranges::count(tiles, Piece::Card, &staging::StagedDie::piece) > 0;
    const auto lay = [&area, widest = (hasBag && hasDeck ? 0.19 : 0.27) * area.width()](double wanted,
                                                                                        double aspect) {
        const double width = std::min({wanted, widest, 0.9 * area.height() * aspect});
        const QRectF place(area.right() - 1.05 * width, area.center().y() - width / aspect / 2, width,
                           width / aspect);
        area.setRight(place.left() - 0.12 * width);
        return place;
    };
    // A card can fly over the bag, but a ball cannot roll over the deck.
    deck_ = hasDeck ? lay(0.23 * span, cardAspect) : QRectF();
    bag_ = hasBag ? lay(0.58 * span, bagAspect) : QRectF();
    return area;
}

} // namespace astragal::app
