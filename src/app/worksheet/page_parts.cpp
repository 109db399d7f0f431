#include "app/worksheet/page_parts.h"

#include "app/charts/printing.h"

#include <QRegularExpression>
#include <QTextLayout>

#include <ranges>

namespace astragal::app::parts {
namespace {

constexpr double numberRoom = 28;
constexpr double rulePitch = 28;
constexpr QColor answerInk(0xa3, 0x1f, 0x1a);

/// It is not hinted, so that lines break alike in the preview and on paper.
QFont printFont(double pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = ChartColours::font(pixels, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QRectF indented(const QRectF& place) {
    return place.adjusted(numberRoom, 0, 0, 0);
}

/// A text that is wrapped to a width, in lines of a fixed pitch.
struct WrappedText {
    QString text;
    QFont font;
    double pitch;

    double height(double width) const {
        QTextLayout layout;
        return pitch * layOut(layout, width);
    }

    void paint(QPainter& painter, const QRectF& place, const QColor& ink) const {
        QTextLayout layout;
        layOut(layout, place.width());
        painter.setPen(ink);
        layout.draw(&painter, place.topLeft());
    }

    /// Makes the type smaller until the text takes no more than half a page.
    WrappedText& fit(double width) {
        while (height(width) > writtenArea.height() / 2 && pitch > 1) {
            pitch *= 0.9;
            font.setPixelSize(std::clamp(static_cast<int>(pitch / 1.3), 1, font.pixelSize()));
        }
        return *this;
    }

    int layOut(QTextLayout& layout, double width) const {
        QTextOption option;
        option.setUseDesignMetrics(true);
        option.setTextDirection(Qt::LeftToRight);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setText(text.trimmed().replace(u'\n', QChar::LineSeparator));
        layout.setFont(font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, pitch * (line.lineNumber() + 0.75) - line.ascent()});
        }
        layout.endLayout();
        return layout.text().isEmpty() ? 0 : layout.lineCount();
    }
};

void paintFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font) {
    const double wanted = std::max(1.0, QFontMetricsF(font).horizontalAdvance(text));
    font.setPixelSize(
        std::clamp(static_cast<int>(font.pixelSize() * 0.92 * box.width() / wanted), 6, font.pixelSize()));
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

/// A fraction is stacked, as in a textbook.
void paintAnswer(QPainter& painter, const QRectF& box, const QString& text) {
    static const QRegularExpression fraction(QStringLiteral(R"(^(\d+)/(\d+)$)"));
    const QFont font = printFont(14, QFont::DemiBold);
    const QRegularExpressionMatch match = fraction.match(text);
    painter.setPen(QPen(answerInk, 1));
    if (!match.hasMatch()) {
        paintFitted(painter, box, text, font);
        return;
    }
    constexpr double storey = 19;
    const QPointF middle = box.center();
    const QFontMetricsF metrics(font);
    const double bar =
        std::min(0.9 * box.width(), 6 + std::max(metrics.horizontalAdvance(match.captured(1)),
                                                 metrics.horizontalAdvance(match.captured(2))));
    paintFitted(painter, {box.left(), middle.y() - storey, box.width(), storey}, match.captured(1), font);
    paintFitted(painter, {box.left(), middle.y(), box.width(), storey}, match.captured(2), font);
    painter.drawLine(QLineF(middle.x() - bar / 2, middle.y(), middle.x() + bar / 2, middle.y()));
}

void paintTableCell(QPainter& painter, const QRectF& box, const PrintedCell& cell, bool isHeading,
                    bool withAnswers) {
    painter.setPen(QPen(Qt::darkGray, 0.6));
    painter.setBrush(isHeading ? QBrush(QColor(0xf0f0f0)) : QBrush());
    painter.drawRect(box);
    painter.setPen(Qt::black);
    if (!cell.isAnswer) {
        paintFitted(painter, box, cell.text, printFont(13));
    } else if (withAnswers) {
        paintAnswer(painter, box, cell.text);
    }
}

} // namespace

PagePart heading(const QString& title, const QString& forPupil, const QString& forKey) {
    constexpr double lineHeight = 30;
    constexpr double below = 14;
    const WrappedText text = WrappedText{title, printFont(24, QFont::Bold), 34}.fit(writtenArea.width());
    return {text.height(writtenArea.width()) + lineHeight + below,
            [=](QPainter& painter, const QRectF& place, bool withAnswers) {
                text.paint(painter, place, Qt::black);
                const QRectF line(place.left(), place.bottom() - below - lineHeight, place.width(),
                                  lineHeight);
                painter.setFont(printFont(13, withAnswers ? QFont::Bold : QFont::Normal));
                painter.setPen(withAnswers ? answerInk : QColor(Qt::black));
                painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, withAnswers ? forKey : forPupil);
                painter.setPen(QPen(Qt::black, 1.5));
                painter.drawLine(line.bottomLeft(), line.bottomRight());
            }};
}

PagePart paragraph(const QString& text, const QString& number) {
    constexpr double pitch = 24;
    const double indent = number.isEmpty() ? 0 : numberRoom;
    const WrappedText wrapped = WrappedText{text, printFont(15), pitch}.fit(writtenArea.width() - indent);
    return {std::max(pitch, wrapped.height(writtenArea.width() - indent)) + 8,
            [=](QPainter& painter, const QRectF& place, bool /*withAnswers*/) {
                WrappedText{number, printFont(15, QFont::Bold), pitch}.paint(painter, place, Qt::black);
                wrapped.paint(painter, place.adjusted(indent, 0, 0, 0), Qt::black);
            }};
}

PagePart figure(std::shared_ptr<const Figure> figure, double leastHeight, double mostHeight) {
    constexpr double below = 10;
    const auto paint = [shown = std::move(figure)](QPainter& painter, const QRectF& place, bool withAnswers) {
        ChartColours colours;
        usePrintColours(colours);
        colours.withoutAnswers = !withAnswers;
        painter.save();
        painter.translate(indented(place).topLeft());
        shown->paint(painter, {indented(place).width(), place.height() - below}, colours, -1);
        painter.restore();
    };
    return {leastHeight + below, paint, false, mostHeight - leastHeight};
}

PagePart table(const QList<QList<PrintedCell>>& rows) {
    static constexpr double headingWidth = 104;
    const auto heightOfRow = [](const QList<PrintedCell>& row) {
        return std::ranges::any_of(row, &PrintedCell::isAnswer) ? 44.0 : 28.0;
    };
    double height = 12;
    for (const QList<PrintedCell>& row : rows) {
        height += heightOfRow(row);
    }
    return {height, [=](QPainter& painter, const QRectF& place, bool withAnswers) {
                double top = place.top();
                for (const QList<PrintedCell>& row : rows) {
                    const double width = std::min(110.0, (indented(place).width() - headingWidth) /
                                                             static_cast<double>(row.size() - 1));
                    QRectF box(indented(place).left(), top, headingWidth, heightOfRow(row));
                    for (const PrintedCell& cell : row) {
                        paintTableCell(painter, box, cell, &cell == &row.front(), withAnswers);
                        box = {box.right(), top, width, box.height()};
                    }
                    top += box.height();
                }
            }};
}

PagePart working(const QString& solution) {
    const double width = writtenArea.width() - numberRoom;
    const WrappedText text = WrappedText{solution, printFont(13), rulePitch}.fit(width);
    return {text.height(width) + 6,
            [text](QPainter& painter, const QRectF& place, bool withAnswers) {
                painter.setPen(QPen(QColor(0xc8c8c8), 0.6));
                for (int line = 1; line * rulePitch <= place.height(); ++line) {
                    const double y = place.top() + line * rulePitch;
                    painter.drawLine(QLineF(indented(place).left(), y, place.right(), y));
                }
                if (withAnswers) {
                    text.paint(painter, indented(place), answerInk);
                }
            },
            true};
}

PagePart blanks(const QList<NamedBlank>& blanks) {
    static constexpr QSizeF boxSize(104, 44);
    return {boxSize.height() + 8, [blanks](QPainter& painter, const QRectF& place, bool withAnswers) {
                const QFont font = printFont(13, QFont::DemiBold);
                QRectF box({place.right() - boxSize.width(), place.top() + 6}, boxSize);
                for (const auto& [name, answer] : std::views::reverse(blanks)) {
                    const double nameWidth = QFontMetricsF(font).horizontalAdvance(name) + 10;
                    painter.setPen(QPen(Qt::black, 0.8));
                    painter.setBrush(Qt::NoBrush);
                    painter.drawRoundedRect(box, 4, 4);
                    painter.setFont(font);
                    painter.drawText(QRectF(box.left() - nameWidth, box.top(), nameWidth, box.height()),
                                     Qt::AlignVCenter, name);
                    if (withAnswers) {
                        paintAnswer(painter, box, answer);
                    }
                    box.translate(-box.width() - nameWidth - 24, 0);
                }
            }};
}

PagePart gap(double height) {
    return {height, [](QPainter& /*painter*/, const QRectF& /*place*/, bool /*withAnswers*/) {}};
}

PagePart beside(const PagePart& left, const PagePart& right) {
    const auto paint = [left, right](QPainter& painter, const QRectF& place, bool withAnswers) {
        left.paint(painter, place.adjusted(0, 0, -place.width() / 2, 0), withAnswers);
        right.paint(painter, place.adjusted(place.width() / 2, 0, 0, 0), withAnswers);
    };
    return {std::max(left.height, right.height), paint, false, std::max(left.growth, right.growth)};
}

} // namespace astragal::app::parts
