#include "charts/chart_view.h"

#include <QBuffer>
#include <QSvgGenerator>
#include <QTextCursor>
#include <QTextDocument>

namespace astragal::app {
namespace {

/// Every saved chart has one shape, whatever that of the window. It is this size at a zoom of 1.
constexpr QSizeF sheet(640, 400);

void paintCaption(QPainter& painter, const QRectF& room, const Figure& figure, const Inks& inks) {
    QTextDocument caption;
    caption.setDefaultFont(Inks::font(12 * inks.zoom));
    caption.setDefaultTextOption(QTextOption(Qt::AlignHCenter));
    caption.setTextWidth(room.width());
    QTextCursor cursor(&caption);
    for (const QChar letter : figure.caption()) {
        QTextCharFormat format;
        format.setForeground(figure.colourOfSymbol(letter).value_or(inks.text));
        cursor.insertText(letter, format);
    }
    painter.save();
    painter.translate(room.left(), room.center().y() - caption.size().height() / 2);
    caption.drawContents(&painter);
    painter.restore();
}

void paintSheet(QPaintDevice& device, double scale, const Figure& figure, const Inks& inks) {
    const double margin = 16 * inks.zoom;
    const QSizeF size = sheet * inks.zoom;
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale / inks.zoom, scale / inks.zoom);
    painter.fillRect(QRectF({}, size), inks.paper);
    paintCaption(painter, {margin, size.height() - 3 * margin, size.width() - 2 * margin, 2.5 * margin},
                 figure, inks);
    painter.translate(margin, margin);
    figure.paint(painter, size - QSizeF(2 * margin, 4 * margin), inks, -1);
}

Exports::Writer inOnePiece(std::function<QByteArray()> contents) {
    return [contents = std::move(contents)](const Exports::Sink& sink) {
        sink(contents(), 1);
        return QString();
    };
}

} // namespace

ChartView::ChartView(QQuickItem* parent) : InkedItem(parent) {
    setAcceptHoverEvents(true);
}

void ChartView::setFigure(Figure* figure) {
    if (figure_) {
        figure_->disconnect(this);
    }
    figure_ = figure;
    if (figure) {
        connect(figure, &Figure::changed, this, &ChartView::refresh);
    }
    refresh();
}

void ChartView::refresh() {
    cursor_ = figure_ ? std::min(cursor_, figure_->positions() - 1) : -1;
    update();
    Q_EMIT readingChanged();
}

void ChartView::paint(QPainter* painter) {
    if (figure_) {
        figure_->paint(*painter, size(), *inks(), cursor_);
    }
}

void ChartView::pointAt(int position) {
    if (position != cursor_) {
        cursor_ = position;
        refresh();
    }
}

void ChartView::hoverMoveEvent(QHoverEvent* event) {
    // Qt Quick repeats the last hover with each frame, which would undo the arrow keys.
    if (event->position() != event->oldPosF()) {
        pointAt(figure_->positionAt(event->position(), size(), *inks()));
    }
}

void ChartView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    pointAt(-1);
}

void ChartView::focusOutEvent(QFocusEvent* event) {
    pointAt(-1);
    InkedItem::focusOutEvent(event);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int last = figure_->positions() - 1;
    switch (event->key()) {
    case Qt::Key_Left:
        pointAt(cursor_ >= 0 ? std::max(0, cursor_ - 1) : last);
        break;
    case Qt::Key_Right:
        pointAt(cursor_ + 1);
        break;
    case Qt::Key_Home:
        pointAt(0);
        break;
    case Qt::Key_End:
        pointAt(last);
        break;
    default:
        event->ignore();
    }
}

void ChartView::save(const QUrl& file, bool asSvg, Exports* exports) const {
    const auto isNamed = [&](QStringView suffix) {
        return file.fileName().endsWith(suffix, Qt::CaseInsensitive);
    };
    if (asSvg ? !isNamed(u".png") : isNamed(u".svg")) {
        QBuffer buffer;
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(sheet.toSize());
        svg.setViewBox(QRectF({}, sheet));
        svg.setTitle(QStringLiteral("Astragal"));
        svg.setDescription({});
        paintSheet(svg, 1, *figure_, *inks());
        // The generator names one typeface, and that has no Hangul.
        buffer.buffer().replace("font-family=\"Inter\"",
                                "font-family=\"Inter, NanumBarunGothic, sans-serif\"");
        exports->save(file, inOnePiece([bytes = buffer.data()] { return bytes; }));
        return;
    }
    constexpr double sharpness = 3;
    QImage image((sheet * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
    paintSheet(image, sharpness, *figure_, *inks());
    exports->save(file, inOnePiece([image] {
                      QBuffer buffer;
                      image.save(&buffer, "PNG");
                      return buffer.data();
                  }));
}

} // namespace astragal::app
