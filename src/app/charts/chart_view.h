#pragma once

#include "app/charts/figure.h"
#include "app/core/exports.h"
#include "app/core/row_model.h"
#include "app/core/themed_item.h"

namespace astragal::app {

/// Shows a figure, and reads it out under the pointer or the arrow keys.
class ChartView : public astragal::app::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(astragal::app::Figure* figure READ figure WRITE setFigure NOTIFY readingChanged)
    Q_PROPERTY(QString reading READ reading NOTIFY readingChanged)
    Q_PROPERTY(bool empty READ empty NOTIFY readingChanged)
    Q_PROPERTY(QString caption READ caption NOTIFY readingChanged)
    Q_PROPERTY(QStringList headings MEMBER headings_ NOTIFY numbersChanged)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY numbersChanged)
    Q_PROPERTY(astragal::app::RowModel* numbers READ numbers CONSTANT)

public:
    explicit ChartView(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;
    Q_INVOKABLE void copyTable() const;

    /// The rows of the figure's table, or none unless it is `tabled`.
    RowModel* numbers() { return &numbers_; }
    Figure* figure() const { return figure_; }
    void setFigure(Figure* figure);
    /// The text for the position under the cursor, or an empty string.
    QString reading() const { return cursor_ >= 0 ? figure_->reading(cursor_) : QString(); }
    bool empty() const { return !figure_ || figure_->positions() == 0; }
    QString caption() const { return figure_ ? figure_->caption() : QString(); }

Q_SIGNALS:
    void readingChanged();
    void numbersChanged();

protected:
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void pointAt(int position);
    void choose(int position);
    void refresh();
    void listNumbers();

    Figure* figure_ = nullptr;
    int cursor_ = -1;
    int chosen_ = -1; ///< By a click or a key. The cursor goes back there when the pointer leaves.
    QStringList headings_;
    QString summary_;
    RowModel numbers_{{"cells"}};
};

} // namespace astragal::app
