#include "storage/pictures.h"

#include "storage/storage_error.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>

namespace astragal::storage {
namespace {

constexpr int drawingPixels = 160;
constexpr int photoPixels = 256;

struct PictureHeader {
    QByteArray format;
    QSize size;

    int longerSide() const { return std::max(size.width(), size.height()); }
};

PictureHeader headerOf(QByteArray file) {
    QBuffer source(&file);
    const QImageReader reader(&source);
    return {reader.format(), reader.size()};
}

/// Upright, and scaled to `size` if that is valid. A JPEG is scaled as it is read, and is never whole in
/// memory.
QImage decoded(QByteArray file, QSize size) {
    QBuffer source(&file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);
    reader.setScaledSize(size);
    return reader.read();
}

/// The name of a format that phones and browsers save pictures in, and that Qt alone cannot read.
QString unreadableFormatOf(const QByteArray& file) {
    const QByteArray brand = file.mid(4, 8);
    if (brand.startsWith("ftyphe") || brand == "ftypmif1") {
        return QStringLiteral("HEIC");
    }
    if (brand == "ftypavif") {
        return QStringLiteral("AVIF");
    }
    return brand.endsWith("WEBP") ? QStringLiteral("WebP") : QString();
}

Expected<QImage> wholeImageIn(QByteArray file, const PictureHeader& header, QSize size = {}) {
    if (const QString format = unreadableFormatOf(file); !format.isEmpty()) {
        return tl::unexpected(
            Tr::tr("Astragal cannot read %1 pictures. Save this one as a JPEG, and choose that.")
                .arg(format));
    }
    // An SVG could name other files.
    QImage image =
        QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(header.format) ? decoded(file, size) : QImage();
    // Qt's decoders make up the rest of a file that was cut off. Only then do bytes after its end matter.
    const bool hasEnd = header.format == "jpeg" && file.endsWith("\xff\xd9");
    if (image.isNull() || (!hasEnd && image != decoded(file.append(1 << 16, 'U'), size))) {
        return tl::unexpected(
            Tr::tr("This is not a whole PNG, JPEG, GIF or BMP picture. Choose another file."));
    }
    return image;
}

/// Leaves out the image's metadata, such as the author and the place.
QByteArray pixelsAs(const char* format, const QImage& image, int quality = -1) {
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    QBuffer target;
    QImage(plain.constBits(), plain.width(), plain.height(), plain.bytesPerLine(), plain.format())
        .save(&target, format, quality);
    return target.data();
}

QByteArray keptDrawing(const QImage& image) {
    const bool isSmall = std::max(image.width(), image.height()) <= drawingPixels;
    // `scaled` would leave nothing of a very thin picture.
    const QSize size =
        image.size().scaled(drawingPixels, drawingPixels, Qt::KeepAspectRatio).expandedTo({1, 1});
    return pixelsAs("PNG",
                    isSmall ? image : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// The square is cut from above the middle of a tall photo, where heads tend to be.
QByteArray keptPhoto(const QImage& image) {
    constexpr int quality = 85;
    const int side = std::min(image.width(), image.height());
    QImage square = image.copy((image.width() - side) / 2, (image.height() - side) / 3, side, side)
                        .convertToFormat(QImage::Format_RGB32);
    if (square.colorSpace().isValid()) {
        square.convertToColorSpace(QColorSpace::SRgb); // Phones often use Display P3.
    }
    return pixelsAs("JPEG", square, quality);
}

QString tooManyPixels(QSize size, int most) {
    return Tr::tr("The picture is %1 × %2 pixels, and can be %3 on a side at most. Choose a smaller one.")
        .arg(size.width())
        .arg(size.height())
        .arg(QLocale(QLocale::English).toString(most));
}

QString tooManyBytes(int most) {
    return Tr::tr("A picture can be %1 MB at most. Choose a smaller one.").arg(most >> 20);
}

} // namespace

bool isPhoto(const QByteArray& kept) {
    // Its tables follow the JFIF header at once, where a camera would have put its metadata.
    return kept.startsWith("\xff\xd8\xff\xe0") && kept.mid(20, 2) == "\xff\xdb";
}

Expected<QByteArray> keptPictureOf(QByteArray file) {
    if (file.size() > maxPictureBytes) {
        return tl::unexpected(tooManyBytes(maxPictureBytes));
    }
    const PictureHeader header = headerOf(file);
    if (header.longerSide() > maxPicturePixels) {
        return tl::unexpected(tooManyPixels(header.size, maxPicturePixels));
    }
    // A JPEG would lose a little each time that it was written again.
    const bool staysAsItIs =
        isPhoto(file) && header.size.width() == header.size.height() && header.longerSide() <= photoPixels;
    return wholeImageIn(file, header).map([&](const QImage& image) {
        return staysAsItIs ? std::move(file) : keptDrawing(image);
    });
}

Expected<QByteArray> pictureFromFile(const QString& path) {
    constexpr int mostBytes = 64 << 20;
    QFile source(path);
    if (!source.open(QIODevice::ReadOnly)) {
        return tl::unexpected(source.errorString());
    }
    if (source.size() > mostBytes) {
        return tl::unexpected(tooManyBytes(mostBytes));
    }
    QByteArray file = source.read(source.size());
    const PictureHeader header = headerOf(file);
    const bool isJpeg = header.format == "jpeg";
    if (const int most = isJpeg ? 16384 : 4096; header.longerSide() > most) {
        return tl::unexpected(tooManyPixels(header.size, most));
    }
    if (!isJpeg) {
        return wholeImageIn(std::move(file), header).map(keptDrawing);
    }
    const bool isLarge = std::min(header.size.width(), header.size.height()) > photoPixels;
    const QSize size = header.size.scaled(photoPixels, photoPixels, Qt::KeepAspectRatioByExpanding);
    return wholeImageIn(std::move(file), header, isLarge ? size : QSize()).map(keptPhoto);
}

} // namespace astragal::storage
