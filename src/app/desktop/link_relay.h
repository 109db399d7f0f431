#pragma once

#include <QLocalServer>
#include <QWindow>

namespace astragal::app {

/// Carries a link from a newly started copy to the one that is running, over a socket in the user's own
/// runtime folder.
class LinkRelay : public QObject {
    Q_OBJECT

public:
    /// Whether a running copy took `link`. The desktop's leave to come to the front goes with it.
    static bool send(const QString& link);
    /// Starts to take links, unless another copy does.
    void listen();
    /// Brings `window` to the front. Wayland allows that only with the `token` that came with a link.
    static void bringForward(QWindow& window, const QByteArray& token);

Q_SIGNALS:
    void received(const QString& link, const QByteArray& token);

private:
    QLocalServer server_;
};

} // namespace astragal::app
