#pragma once

#include "app/charts/figure.h"

// The things that a worksheet is stacked from. Sizes are in units of about a pixel on a screen.
namespace astragal::app {

/// The part of an A4 page that is written on.
inline constexpr QSizeF writtenArea(680, 985);

struct PagePart {
    /// Paints the part in a place that is at least as high as it asked for.
    using Painter = std::function<void(QPainter&, const QRectF& place, bool withAnswers)>;

    double height = 0;
    Painter paint = {};
    bool stretches = false; ///< Whether it takes a share of the room that a page has to spare.
    double growth = 0;      ///< How much higher a figure may be drawn, where there is room.
};

/// A text that is printed on the sheet, or that a pupil fills in and only the key shows.
struct PrintedCell {
    QString text;
    bool isAnswer = false;
};

/// The name of a blank, and what belongs in it.
using NamedBlank = std::pair<QString, QString>;

namespace parts {

/// `forPupil` stands under the title of the sheet, and `forKey` under that of the key.
PagePart heading(const QString& title, const QString& forPupil, const QString& forKey);
/// The `number` hangs in the margin.
PagePart paragraph(const QString& text, const QString& number = {});
PagePart figure(std::shared_ptr<const Figure> figure, double leastHeight, double mostHeight);
/// The first column holds the headings.
PagePart table(const QList<QList<PrintedCell>>& rows);
/// Ruled lines to work on. The key has the `solution` there.
PagePart working(const QString& solution);
PagePart blanks(const QList<NamedBlank>& blanks);
PagePart gap(double height);
/// Two parts side by side, in equal halves.
PagePart beside(const PagePart& left, const PagePart& right);

} // namespace parts

} // namespace astragal::app
