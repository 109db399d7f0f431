#include "app/tray/lettering.h"

#include "app/tray/line_breaks.h"

#include <QTransform>

#include <cmath>

namespace astragal::app {
namespace {

// In pixels of `diceFont`.
constexpr double figureHeight = 67;
constexpr double figureWidth = 48;
constexpr double figureGap = 4;
constexpr double linePitch = 102;

/// The scale at which a corner of the print just stays within `area`.
double scaleToFit(QPointF corner, PrintArea area) {
    const double power = area == PrintArea::Round ? 2 : 5;
    const double reach =
        std::pow(std::pow(std::abs(corner.x()), power) + std::pow(std::abs(corner.y()), power), 1 / power);
    return (area == PrintArea::Round ? 0.98 : 0.92) / std::max(reach, 1.0);
}

QPainterPath outlineOfText(const QString& text) {
    QPainterPath path;
    path.addText(0, 0, diceFont(), text);
    return path;
}

/// A Fate die's signs are drawn bolder than any typeface has them.
QPainterPath signOf(bool plus) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRoundedRect(QRectF(-0.62, -0.13, 1.24, 0.26), 0.06, 0.06);
    if (plus) {
        path.addRoundedRect(QRectF(-0.13, -0.62, 0.26, 1.24), 0.06, 0.06);
    }
    return path;
}

/// Figures are spaced by their outlines, and numbers of one length have one size, as an engraver cuts them.
QPainterPath numeralOf(const QString& digits, bool hasDot, double tallest, PrintArea area) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double width = -figureGap;
    for (const QChar digit : digits) {
        const QPainterPath figure = outlineOfText(digit);
        path.addPath(figure.translated(width + figureGap - figure.boundingRect().left(), figureHeight / 2));
        width += figureGap + figure.boundingRect().width();
    }
    if (hasDot) {
        constexpr double dot = 8;
        path.addEllipse(QPointF(width + (digits == u"9" ? 3 : 8), figureHeight / 2 - dot + 1), dot, dot);
        width += dot;
    }
    const QPointF corner(figureWidth * static_cast<double>(digits.size()) / 2, figureHeight / 2);
    const double scale = std::min(tallest / figureHeight, scaleToFit(corner, area));
    return QTransform::fromScale(scale, scale).map(path.translated(-width / 2, 0));
}

QPainterPath wordsOf(const QStringList& lines, double tallest, PrintArea area) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    QList<QRectF> boxes;
    for (double baseline = 0; const QString& text : lines) {
        QPainterPath line = outlineOfText(text);
        line.translate(-line.boundingRect().center().x(), baseline);
        path.addPath(line);
        boxes.append(line.boundingRect());
        baseline += linePitch;
    }
    const QPointF centre = path.boundingRect().center();
    double scale = tallest / figureHeight;
    for (const QRectF& box : boxes) {
        scale = std::min(
            {scale, scaleToFit(box.topLeft() - centre, area), scaleToFit(box.bottomLeft() - centre, area)});
    }
    return QTransform::fromScale(scale, scale).map(path.translated(-centre));
}

} // namespace

QFont diceFont() {
    QFont font(QStringLiteral("Caladea"));
    font.setPixelSize(100);
    font.setWeight(QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QString dotted(const QString& face) {
    return face == u"6" || face == u"9" ? face + u'.' : face;
}

QStringList linesOnFace(const QString& face, PrintArea area) {
    constexpr qsizetype longest = 36;
    QString text = face.size() > longest ? face.left(longest).trimmed() + u'…' : face;
    text = text.replace(u'+', QStringLiteral(" +")).simplified();
    return linesOf(text, QFontMetricsF(diceFont()), [area](const QList<double>& widths) {
        double scale = 1;
        for (double y = linePitch * static_cast<double>(1 - widths.size()) / 2; const double width : widths) {
            scale = std::min(scale, scaleToFit({width / 2, std::abs(y) + 0.42 * linePitch}, area));
            y += linePitch;
        }
        return scale;
    });
}

QPainterPath letteringOf(const QString& face, double tallest, PrintArea area) {
    if (face == u"+" || face == u"−") {
        return signOf(face == u"+");
    }
    if (face == u"6." || face == u"9.") {
        return numeralOf(face.left(1), true, tallest, area);
    }
    const bool isNumeral = std::ranges::all_of(face, [](QChar sign) { return sign >= u'0' && sign <= u'9'; });
    return isNumeral ? numeralOf(face, false, tallest, area)
                     : wordsOf(linesOnFace(face, area), tallest, area);
}

} // namespace astragal::app
