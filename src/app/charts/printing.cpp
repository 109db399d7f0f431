#include "app/charts/printing.h"

#include "report/csv.h"

#include <QBuffer>
#include <QMimeData>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QTextCursor>
#include <QTextDocument>

namespace astragal::app {
namespace {

/// Paints `text` centred at the top or the bottom of `room`, and gives the height that it took.
double paintParagraph(QPainter& painter, const QRectF& room, Qt::AlignmentFlag edge, const QString& text,
                      const QFont& font, const std::function<QColor(QChar)>& inkOf) {
    if (text.trimmed().isEmpty()) {
        return 0;
    }
    QTextDocument paragraph;
    paragraph.setTextWidth(room.width());
    paragraph.setDefaultFont(font);
    paragraph.setDefaultTextOption(QTextOption(Qt::AlignHCenter));
    QTextCursor cursor(&paragraph);
    for (const QChar letter : text) {
        QTextCharFormat format;
        format.setForeground(inkOf(letter));
        cursor.insertText(letter, format);
    }
    const double height = paragraph.size().height();
    painter.save();
    painter.translate(room.left(), edge == Qt::AlignTop ? room.top() : room.bottom() - height);
    paragraph.drawContents(&painter);
    painter.restore();
    return height;
}

/// Gives the room that is left for the chart.
QRectF paintAxisNames(QPainter& painter, const QRectF& room, const ChartLabels& labels, const QColor& ink) {
    constexpr double lineHeight = 20;
    const QRectF chart =
        room.adjusted(labels.up.isEmpty() ? 0 : lineHeight, 0, 0, labels.across.isEmpty() ? -4 : -lineHeight);
    const auto write = [&](const QString& name, double length) {
        painter.drawText(QRectF(0, 0, length, lineHeight), Qt::AlignCenter,
                         QFontMetricsF(painter.font()).elidedText(name, Qt::ElideRight, length));
    };
    painter.save();
    painter.setPen(ink);
    painter.setFont(ChartColours::font(12, QFont::DemiBold));
    painter.translate(chart.bottomLeft());
    write(labels.across, chart.width());
    painter.translate(-lineHeight, 0);
    painter.rotate(-90);
    write(labels.up, chart.height());
    painter.restore();
    return chart;
}

void paintLabelled(QPainter& painter, QRectF room, const Figure& figure, const ChartLabels& labels) {
    ChartColours colours;
    usePrintColours(colours);
    const double above =
        paintParagraph(painter, room, Qt::AlignTop, labels.title, ChartColours::font(17, QFont::Bold),
                       [&](QChar /*letter*/) { return colours.text; });
    const double below = paintParagraph(
        painter, room, Qt::AlignBottom, labels.legend, ChartColours::font(12),
        [&](QChar letter) { return figure.colourOfSymbol(letter).value_or(colours.text).darker(135); });
    room = paintAxisNames(painter, room.adjusted(0, above, 0, -below), labels, colours.text);
    painter.save();
    painter.translate(room.topLeft());
    figure.paint(painter, room.size(), colours, -1);
    painter.restore();
}

/// A spreadsheet would take "1/6" for a date, and "=A1" for a formula.
QString asPastedText(QString cell) {
    static const QRegularExpression fraction(QStringLiteral(R"(^-?\d+\K/(?=\d+$))"));
    static const QRegularExpression figure(QStringLiteral(R"(^-?(0|[1-9][\d,]*)([.∕][\d,]+)?%?$)"));
    cell = cell.simplified().replace(fraction, QStringLiteral("∕"));
    return report::csvText(cell.toStdString()).starts_with("\"'") && !cell.contains(figure) ? '\'' + cell
                                                                                            : cell;
}

} // namespace

ChartLabels ChartLabels::of(const Figure& figure) {
    const auto inWords = [](QString text) { return text.remove(u'@'); };
    const auto [across, up] = figure.axisTitles();
    return {{}, inWords(across), inWords(up), inWords(figure.legend())};
}

void usePrintColours(ChartColours& colours) {
    colours.paper = Qt::white;
    colours.text = QColor(0x111111);
    colours.faint = QColor(0x333333);
    colours.line = QColor(0xdedede);
    colours.accent = QColor(0x7a3a00);
    colours.bar = QColor(0xc3cddd);
    colours.litBar = QColor(0xc27a1e);
    colours.rolled = QColor(0x14213d);
    colours.forPrint = true;
}

void paintSheet(QPainter& painter, double width, const Figure& figure, const ChartLabels& labels) {
    const QRectF sheet({}, sheetSize);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width / sheet.width(), width / sheet.width());
    painter.fillRect(sheet, Qt::white);
    paintLabelled(painter, sheet - QMarginsF(10, 12, 16, 8), figure, labels);
}

QImage pictureOf(const Figure& figure, const ChartLabels& labels) {
    constexpr double sharpness = 3;
    QImage image((sheetSize * sharpness).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    paintSheet(painter, image.width(), figure, labels);
    painter.end();
    return image;
}

QByteArray svgOf(const Figure& figure, const ChartLabels& labels) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(sheetSize.toSize());
    svg.setViewBox(QRectF({}, sheetSize));
    svg.setTitle(QStringLiteral("Astragal"));
    svg.setDescription({});
    QPainter painter(&svg);
    paintSheet(painter, sheetSize.width(), figure, labels);
    painter.end();
    // The generator names one typeface, and that has no Hangul.
    return buffer.buffer().replace("font-family=\"Inter\"",
                                   "font-family=\"Inter, NanumBarunGothic, sans-serif\"");
}

QMimeData* mimeDataOf(const NumberTable& table) {
    QList<QStringList> rows = QList<QStringList>{table.headings} + table.rows;
    for (const auto& [name, figure] : table.summary) {
        rows.append({name, figure});
    }
    QString text;
    QString html =
        QStringLiteral(R"(<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4">)");
    for (QStringList& row : rows) {
        const QString tag = &row == &rows.front() ? QStringLiteral("th") : QStringLiteral("td");
        html += u"<tr>";
        for (QString& cell : row) {
            cell = asPastedText(cell);
            html += QStringLiteral("<%1>%2</%1>").arg(tag, cell.toHtmlEscaped());
        }
        html += u"</tr>";
        text += row.join('\t') + '\n';
    }
    auto* data = new QMimeData;
    data->setText(text);
    data->setHtml(html + "</table>");
    return data;
}

} // namespace astragal::app
