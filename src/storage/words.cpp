#include "storage/words.h"

#include <QCoreApplication>

namespace astragal::storage {

QString translated(const Text& text) {
    return QString::fromStdString(text.render(translatedPattern));
}

std::string translatedPattern(const char* pattern) {
    // lupdate files each Text::tr pattern under the full name of the class.
    return QCoreApplication::translate("astragal::Text", pattern).toStdString();
}

} // namespace astragal::storage
