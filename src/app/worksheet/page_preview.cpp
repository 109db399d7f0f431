#include "app/worksheet/page_preview.h"

namespace astragal::app {

PagePreview::PagePreview(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    setFillColor(Qt::white);
    connect(this, &PagePreview::changed, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, [this] {
        setImplicitHeight(
            std::round(width() * WorksheetPages::paper.height() / WorksheetPages::paper.width()));
    });
}

void PagePreview::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(worksheet_, &Worksheet::laidOut, this, [this] { update(); });
}

void PagePreview::paint(QPainter* painter) {
    const double scale = width() / WorksheetPages::paper.width();
    painter->scale(scale, scale);
    worksheet_->pages().paint(*painter, page_, withAnswers_);
}

} // namespace astragal::app
