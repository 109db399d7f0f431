#include "app/core/finishes.h"

#include "storage/records.h"

#include <QCoreApplication>

namespace astragal::app {

QStringList Preferences::finishNames() {
    constexpr std::array names{QT_TRANSLATE_NOOP("Finish", "Resin"), QT_TRANSLATE_NOOP("Finish", "Ivory"),
                               QT_TRANSLATE_NOOP("Finish", "Metal"), QT_TRANSLATE_NOOP("Finish", "Obsidian"),
                               QT_TRANSLATE_NOOP("Finish", "Gem"),   QT_TRANSLATE_NOOP("Finish", "Stone")};
    static_assert(names.size() == storage::Look::finishes.size());
    QStringList shown;
    for (const char* name : names) {
        shown.append(QCoreApplication::translate("Finish", name));
    }
    return shown;
}

QString Preferences::pictureOf(int finish) {
    return QStringLiteral("qrc:/sets/%1.jpg").arg(storage::Look::finishes.at(finish));
}

QString shaderOf(Finish finish) {
    return QStringLiteral("qrc:/shaders/") +
           (finish == woodFinish ? "wood" : storage::Look::finishes.at(static_cast<std::size_t>(finish)));
}

} // namespace astragal::app
