#include "core/exports.h"

#include "core/direction.h"

#include <QSaveFile>

namespace astragal::app {

Exports::Exports(Notices& notices) : notices_(notices) {
    thread_.setMaxThreadCount(1);
}

void Exports::start(const QString& fileName, const Thread& thread, Job job) {
    const auto task = tasks_.emplace_back(std::make_shared<Task>(Task{fileName, {}}));
    const auto run = [this, task, stop = task->stop.get_token(), job = std::move(job)] {
        double told = 0;
        const auto proceed = [&](double share) {
            if (share >= told + 0.01) {
                told = share;
                QMetaObject::invokeMethod(this, [this, task, share] {
                    task->share = share;
                    Q_EMIT changed();
                });
            }
            return !stop.stop_requested();
        };
        QMetaObject::invokeMethod(this, [this, task, ending = job(proceed)] {
            ending();
            std::erase(tasks_, task);
            Q_EMIT changed();
        });
    };
    thread ? thread(run) : thread_.start(run);
    Q_EMIT changed();
}

void Exports::save(const QUrl& file, Writer writer, const Thread& thread) {
    const QString name = file.fileName();
    start(name, thread, [=, this, writer = std::move(writer)](const Proceed& proceed) -> Ending {
        QSaveFile out(file.toLocalFile());
        bool intact = out.open(QIODevice::WriteOnly);
        const auto write = [&](QByteArrayView piece, double share) {
            intact = intact && out.write(piece.data(), piece.size()) == piece.size();
            return intact && proceed(share);
        };
        QString problem = intact ? writer(write) : QString();
        if (!proceed(1)) {
            return [=, this] { notices_.tell(tr("Cancelled. %1 was not saved.").arg(name)); };
        }
        // A full disk may only show once the last piece leaves the buffer, and `commit` does not look.
        if (!intact || !out.flush() || !out.commit()) {
            if (out.isOpen()) {
                out.flush(); // A write that was cut short has no cause yet. The next one gets it.
            }
            problem = tr("Could not save %1: %2").arg(name, out.errorString());
        }
        return [=, this] {
            problem.isEmpty() ? notices_.tell(tr("Saved %1").arg(name)) : notices_.warn(problem);
        };
    });
}

void Exports::copy(const QString& news, const QString& ifEmpty, Writer writer, const Thread& thread) {
    start({}, thread, [=, this, writer = std::move(writer)](const Proceed& proceed) -> Ending {
        QString text;
        const QString caveat = writer([&](QByteArrayView piece, double share) {
            text += QString::fromUtf8(piece);
            return proceed(share);
        });
        if (!proceed(1)) {
            return [this] { notices_.tell(tr("Cancelled. Nothing was copied.")); };
        }
        return [=, this] {
            text.isEmpty() ? notices_.tell(ifEmpty) : notices_.copy(text, news);
            if (!caveat.isEmpty()) {
                notices_.warn(caveat);
            }
        };
    });
}

void Exports::cancel() {
    if (busy()) {
        tasks_.front()->stop.request_stop();
    }
}

void Exports::setClosing(bool closing) {
    if (std::exchange(closing_, closing) != closing) {
        Q_EMIT changed();
    }
}

QString Exports::status() const {
    if (!busy()) {
        return {};
    }
    const QString& name = tasks_.front()->fileName;
    const QString doing = name.isEmpty() ? tr("Copying…") : steadied(tr("Saving %1…").arg(name));
    return closing_ ? tr("%1 Astragal closes when it is done.").arg(doing) : doing;
}

} // namespace astragal::app
