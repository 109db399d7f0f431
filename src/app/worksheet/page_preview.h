#pragma once

#include "app/worksheet/worksheet.h"

#include <QQuickPaintedItem>

namespace astragal::app {

/// One page of a worksheet as it will be printed. Its height follows its width.
class PagePreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(astragal::app::Worksheet* worksheet MEMBER worksheet_ NOTIFY changed REQUIRED)
    Q_PROPERTY(int page MEMBER page_ NOTIFY changed)
    Q_PROPERTY(bool withAnswers MEMBER withAnswers_ NOTIFY changed)

public:
    explicit PagePreview(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

protected:
    void componentComplete() override;

private:
    Worksheet* worksheet_ = nullptr;
    int page_ = 0;
    bool withAnswers_ = false;
};

} // namespace astragal::app
