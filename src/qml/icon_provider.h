#pragma once

#include <QPainter>
#include <QQuickImageProvider>
#include <QSvgRenderer>

namespace astragal::app {

/// Draws the line icons of controls/Icon.qml. An id is "colour|stroke width|SVG path on a 24-unit square".
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override {
        const QStringList parts = QUrl::fromPercentEncoding(id.toUtf8()).split('|');
        const QString svg =
            QStringLiteral(R"(<svg viewBox="0 0 24 24"><path stroke="%1" stroke-width="%2" d="%3" )"
                           R"(fill="none" stroke-linecap="round" stroke-linejoin="round"/></svg>)");
        QImage image(requestedSize.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        QSvgRenderer(svg.arg(parts.value(0), parts.value(1), parts.value(2)).toUtf8()).render(&painter);
        *size = image.size();
        return image.copy(); // The original keeps its paint engine, which is far larger than its pixels.
    }
};

} // namespace astragal::app
