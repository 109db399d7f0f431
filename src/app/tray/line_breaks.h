#pragma once

#include <QFontMetricsF>
#include <QStringList>

#include <functional>

namespace astragal::app {

/// How large lines of these widths can be printed.
using SizeOfLines = std::function<double(const QList<double>& widths)>;

/// Breaks a text into the lines that can be printed largest. A word is split only where that gains much.
QStringList linesOf(const QString& text, const QFontMetricsF& metrics, const SizeOfLines& sizeOf);

} // namespace astragal::app
