#include "app/tray/face_picture.h"

#include "storage/pictures.h"

#include <cmath>
#include <span>

namespace astragal::app {
namespace {

/// No word can start with this, since words are cleaned of control characters.
constexpr QLatin1StringView picturePrefix("\x01image:");

/// shaders/die.frag takes pure black for ink.
QImage withBlackLifted(QImage picture) {
    constexpr int least = 14;
    picture.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.scanLine(y)), picture.width())) {
            pixel = qRgba(std::max(qRed(pixel), least), std::max(qGreen(pixel), least),
                          std::max(qBlue(pixel), least), qAlpha(pixel));
        }
    }
    return picture;
}

void paintPhoto(QPainter& painter, const QImage& photo, PrintArea area) {
    constexpr double half = 0.95;
    // The painter would skip pixels where it shrinks by much.
    const int pixels = qCeil(2 * half * std::sqrt(std::abs(painter.deviceTransform().determinant()))) + 1;
    QBrush brush(
        withBlackLifted(photo.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
    const double pixel = 2 * half / std::max(pixels - 2, 1);
    brush.setTransform(QTransform::fromScale(pixel, pixel).translate(-pixels / 2.0, -pixels / 2.0));
    const double rounding = area == PrintArea::Round ? half : 0.2;
    QPainterPath inlay;
    inlay.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), rounding, rounding);
    painter.fillPath(inlay, brush);
}

void paintWhole(QPainter& painter, const QImage& picture) {
    QRectF place({}, QSizeF(picture.size()) * 2.3 / std::hypot(picture.width(), picture.height()));
    place.setSize(place.size() * std::min(1.0, 1.9 / std::max(place.width(), place.height())));
    place.moveCenter({});
    painter.drawImage(place, withBlackLifted(picture));
}

} // namespace

QString faceWithPicture(const QByteArray& file) {
    return picturePrefix + QString::fromLatin1(file.toBase64());
}

bool isPicture(const QString& face) {
    return face.startsWith(picturePrefix);
}

void paintPicture(QPainter& painter, const QString& face, PrintArea area) {
    const QByteArray file = QByteArray::fromBase64(face.mid(picturePrefix.size()).toLatin1());
    const bool isPhoto = storage::isPhoto(file);
    const QImage picture = QImage::fromData(file, isPhoto ? "JPEG" : "PNG");
    if (picture.isNull()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (isPhoto) {
        paintPhoto(painter, picture, area);
    } else {
        paintWhole(painter, picture);
    }
    painter.restore();
}

} // namespace astragal::app
