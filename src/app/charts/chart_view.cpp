#include "app/charts/chart_view.h"

#include "app/charts/printing.h"

#include <QClipboard>
#include <QGuiApplication>

namespace astragal::app {

ChartView::ChartView(QQuickItem* parent) : ThemedItem(parent) {
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void ChartView::setFigure(Figure* figure) {
    if (figure_) {
        figure_->disconnect(this);
    }
    figure_ = figure;
    if (figure) {
        connect(figure, &Figure::changed, this, &ChartView::refresh);
        connect(figure, &Figure::changed, this, &ChartView::listNumbers);
    }
    refresh();
    listNumbers();
}

void ChartView::refresh() {
    cursor_ = figure_ ? std::min(cursor_, figure_->positions() - 1) : -1;
    update();
    Q_EMIT readingChanged();
}

void ChartView::paint(QPainter* painter) {
    if (figure_) {
        figure_->paint(*painter, size(), *colours(), cursor_);
    }
}

void ChartView::pointAt(int position) {
    if (position != cursor_) {
        cursor_ = position;
        refresh();
    }
}

void ChartView::choose(int position) {
    pointAt(position);
    chosen_ = cursor_;
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    const int position = empty() ? -1 : figure_->positionAt(event->position(), size(), *colours());
    event->setAccepted(position >= 0);
    if (position >= 0) {
        forceActiveFocus(Qt::MouseFocusReason);
        choose(position);
    }
}

void ChartView::hoverMoveEvent(QHoverEvent* event) {
    // Qt Quick repeats the last hover with each frame, which would undo the arrow keys.
    if (event->position() != event->oldPosF()) {
        pointAt(figure_->positionAt(event->position(), size(), *colours()));
    }
}

void ChartView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    pointAt(chosen_);
}

void ChartView::focusOutEvent(QFocusEvent* event) {
    choose(-1);
    ThemedItem::focusOutEvent(event);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int last = figure_->positions() - 1;
    switch (event->key()) {
    case Qt::Key_Left:
        choose(cursor_ >= 0 ? std::max(0, cursor_ - 1) : last);
        break;
    case Qt::Key_Right:
        choose(cursor_ + 1);
        break;
    case Qt::Key_Home:
        choose(0);
        break;
    case Qt::Key_End:
        choose(last);
        break;
    default:
        event->ignore();
    }
}

void ChartView::copyTable() const {
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(figure_->table()));
}

void ChartView::listNumbers() {
    const NumberTable table = !empty() && figure_->tabled ? figure_->table() : NumberTable();
    QList<Row> rows;
    for (const QStringList& row : table.rows) {
        rows.append({{"cells", row}});
    }
    QStringList figures;
    for (const auto& [name, figure] : table.summary) {
        figures.append(QStringLiteral("%1 %2").arg(name, figure));
    }
    headings_ = table.headings;
    summary_ = figures.join(u"  ·  ");
    numbers_.assign(std::move(rows));
    Q_EMIT numbersChanged();
}

} // namespace astragal::app
