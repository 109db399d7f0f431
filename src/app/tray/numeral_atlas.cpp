#include "app/tray/numeral_atlas.h"

#include "app/core/direction.h"
#include "app/tray/face_picture.h"
#include "app/tray/face_print.h"
#include "app/tray/pips.h"

#include <QPainter>

#include <cassert>
#include <span>

namespace astragal::app {
namespace {

constexpr int cellPixels = 160;
constexpr int atlasColumns = 12;
constexpr int mostCellsKept = 144;

bool hasPictures(const staging::FaceSet& faceSet) {
    return std::ranges::any_of(
        faceSet.faces, [](const std::string& face) { return isPicture(QString::fromStdString(face)); });
}

QImage::Format imageFormat(bool coloured) {
    return coloured ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_Alpha8;
}

QImage blankRow(bool coloured) {
    QImage row(atlasColumns * cellPixels, cellPixels, imageFormat(coloured));
    row.fill(0);
    return row;
}

} // namespace

NumeralAtlas::NumeralAtlas(QQuick3DObject* parent) : QQuick3DTextureData(parent) {
    upload(blankRow(false));
    connect(this, &NumeralAtlas::pipsChanged, this, [this] {
        QImage image = picture();
        for (const staging::FaceSet& faceSet : faceSets_) {
            paint(image, faceSet);
        }
        upload(image);
    });
}

int NumeralAtlas::cellOf(const staging::FaceSet& faceSet) const {
    int cell = 0;
    for (const staging::FaceSet& known : faceSets_) {
        if (known == faceSet) {
            return cell;
        }
        cell += static_cast<int>(known.faces.size());
    }
    return -1;
}

const std::vector<int>& NumeralAtlas::cellsFor(const DiceScene& diceScene) {
    if (std::exchange(revision_, diceScene.revision()) == diceScene.revision()) {
        return firstCells_;
    }
    const std::vector<staging::FaceSet>& faceSets = diceScene.faceSets();
    const bool lacking = std::ranges::any_of(
        faceSets, [this](const staging::FaceSet& faceSet) { return cellOf(faceSet) < 0; });
    const bool needsColour = std::ranges::any_of(faceSets, hasPictures);
    if ((lacking && cells_ > mostCellsKept) || needsColour != coloured()) {
        faceSets_.clear();
        cells_ = 0;
        upload(blankRow(needsColour));
    }
    const auto known = std::ssize(faceSets_);
    firstCells_.clear();
    for (const staging::FaceSet& faceSet : faceSets) {
        if (cellOf(faceSet) < 0) {
            faceSets_.push_back(faceSet);
            cells_ += static_cast<int>(faceSet.faces.size());
        }
        firstCells_.push_back(cellOf(faceSet));
    }
    if (std::ssize(faceSets_) > known) {
        QImage image = picture();
        for (const staging::FaceSet& faceSet : std::span(faceSets_).subspan(known)) {
            paint(image, faceSet);
        }
        upload(image);
    }
    return firstCells_;
}

QImage NumeralAtlas::picture() const {
    const QByteArray bytes = textureData();
    const int rows = std::max(1, (cells_ + atlasColumns - 1) / atlasColumns);
    return QImage(reinterpret_cast<const uchar*>(bytes.constData()), size().width(), size().height(),
                  imageFormat(coloured()))
        .copy(0, 0, size().width(), rows * cellPixels);
}

void NumeralAtlas::paint(QImage& image, const staging::FaceSet& faceSet) const {
    const int firstCell = cellOf(faceSet);
    assert(firstCell >= 0);
    const bool spotted = pips_ && faceSet.faces == std::vector<std::string>{"1", "2", "3", "4", "5", "6"};
    const bool needsDots =
        std::ranges::count(faceSet.faces, "6") > 0 && std::ranges::count(faceSet.faces, "9") > 0;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int side = 0; side < std::ssize(faceSet.faces); ++side) {
        const QPoint cell((firstCell + side) % atlasColumns, (firstCell + side) / atlasColumns);
        painter.resetTransform();
        painter.translate(cellPixels * (QPointF(cell) + QPointF(0.5, 0.5)));
        painter.scale(cellPixels / 2.0, cellPixels / 2.0);
        painter.fillRect(QRectF(-1, -1, 2, 2), Qt::transparent);
        const QString face = bidiIsolated(QString::fromStdString(faceSet.faces[side]));
        const QString marked = needsDots ? dotted(face) : face;
        paintFace(painter, faceSet.solid, spotted ? withPips(face) : marked, Qt::black);
    }
}

void NumeralAtlas::upload(const QImage& image) {
    // Qt 6.10 keeps the old mipmaps of a texture whose size stays the same, so a few blank lines make it
    // differ.
    const QImage padded = image.copy(0, 0, image.width(), image.height() + ++uploads_ % 8);
    setFormat(image.format() == QImage::Format_Alpha8 ? R8 : RGBA8);
    setSize(padded.size());
    setTextureData({reinterpret_cast<const char*>(padded.constBits()), padded.sizeInBytes()});
    Q_EMIT gridChanged();
}

QVector2D NumeralAtlas::grid() const {
    return QVector2D(QPointF(size().width(), size().height())) / cellPixels;
}

} // namespace astragal::app
