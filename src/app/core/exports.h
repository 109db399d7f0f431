#pragma once

#include "app/core/notices.h"

#include <QThreadPool>
#include <QUrl>

#include <functional>
#include <stop_token>

namespace astragal::app {

/// The files and long copies that are being made or read off the GUI thread. A file is written piece by
/// piece, and takes its name only once it is whole. All are finished before the program ends.
class Exports : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    /// Takes the next piece, and the share of the whole that is then done. False means that no more is
    /// wanted.
    using Sink = std::function<bool(QByteArrayView piece, double share)>;
    /// Makes the pieces. If some are missing it returns the cause, and no existing file is replaced.
    using Writer = std::function<QString(const Sink&)>;
    /// Runs a writer's job on some thread that ends before this does.
    using Thread = std::function<void(std::function<void()>)>;
    /// Tells the user how it went, on the GUI thread.
    using Ending = std::function<void()>;
    /// Shows the share that is done, and gives false once the task is cancelled.
    using Proceed = std::function<bool(double share)>;
    using Job = std::function<Ending(const Proceed&)>;

    explicit Exports(Notices& notices);
    ~Exports() override { thread_.waitForDone(); }

    /// Runs `job`, and shows `label` with its progress.
    void start(const QString& label, const Thread& thread, Job job);
    void save(const QUrl& file, Writer writer, const Thread& thread = {});
    /// Saves a file that is small enough to be made at once. `contents` runs off the GUI thread.
    void saveInOnePiece(const QUrl& file, std::function<QByteArray()> contents);
    /// Copies to the clipboard and shows `news`, or `ifEmpty` if there was nothing to copy.
    void copy(const QString& news, const QString& ifEmpty, Writer writer, const Thread& thread);
    /// Cancels the task that `status` names.
    Q_INVOKABLE void cancel();
    /// Sets whether the window will close as soon as the tasks are done.
    void setClosing(bool closing);

    Notices* notices() const { return &notices_; }
    bool busy() const { return !tasks_.empty(); }
    QString status() const;
    double progress() const { return busy() ? tasks_.front()->share : 0; }

Q_SIGNALS:
    void changed();
    /// A chart asks the window for the dialog that makes a picture of its `Figure`.
    void pictureWanted(QObject* figure);

private:
    struct Task {
        QString label;
        std::stop_source stop;
        double share = 0;
    };

    Notices& notices_;
    std::vector<std::shared_ptr<Task>> tasks_;
    bool closing_ = false;
    QThreadPool thread_;
};

} // namespace astragal::app
