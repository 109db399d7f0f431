#pragma once

#include <QPointer>
#include <QQuickItem>

namespace astragal::app {

/// Makes the rows of a view its children, so that they are deleted with it.
///
/// Qt 6.4 deletes them a turn of the event loop later, and until then their bindings read items that are
/// gone. The test is Lists.RowsGoWithTheirPage.
class RowOwner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The view's `contentItem`, or the parent of a `Repeater`.
    Q_PROPERTY(QQuickItem* content READ content WRITE setContent REQUIRED)

public:
    using QObject::QObject;

    QQuickItem* content() const { return content_; }
    void setContent(QQuickItem* content);

private:
    void adoptRows();

    QPointer<QQuickItem> content_;
};

} // namespace astragal::app
