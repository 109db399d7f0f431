#pragma once

#include <QFont>
#include <QPainterPath>

namespace astragal::app {

/// The room for a print: the circle of radius 1, or the rounded square around it.
enum class PrintArea { Round, Square };

/// The typeface of dice, balls and cards, 100 pixels high.
QFont diceFont();

/// A 6 or a 9 with the dot that tells which it is. Any other face is given back as it is.
QString dotted(const QString& face);

/// The lines in which a face's words are printed. A long text is cut, since the result tells all of it.
QStringList linesOnFace(const QString& face, PrintArea area);

/// The outline of a face's number or words, centred on the origin with y down. Its figures are at most
/// `tallest` high.
QPainterPath letteringOf(const QString& face, double tallest, PrintArea area = PrintArea::Round);

} // namespace astragal::app
