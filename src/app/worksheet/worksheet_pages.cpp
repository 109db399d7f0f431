#include "app/worksheet/worksheet_pages.h"

#include "app/core/words.h"

#include <QBuffer>
#include <QPdfWriter>

namespace astragal::app {
namespace {

using Parts = QList<PagePart>;

double heightOfParts(const Parts& parts) {
    return std::transform_reduce(parts.begin(), parts.end(), 0.0, std::plus(),
                                 std::mem_fn(&PagePart::height));
}

/// Fills each page up to `room`, or with one block if that is higher.
QList<Parts> pagesWithin(double room, const QList<Parts>& blocks) {
    QList<Parts> pages;
    for (const Parts& block : blocks) {
        if (pages.isEmpty() || heightOfParts(pages.last()) + heightOfParts(block) > room) {
            pages.emplace_back();
        }
        pages.last() += block;
    }
    return pages;
}

/// Takes as few pages as it can, and fills them evenly so that the last is not left nearly empty.
QList<Parts> evenPagesOf(const QList<Parts>& blocks) {
    constexpr double step = 20;
    double room = writtenArea.height();
    const qsizetype fewest = pagesWithin(room, blocks).size();
    while (room > step && pagesWithin(room - step, blocks).size() == fewest) {
        room -= step;
    }
    return pagesWithin(room, blocks);
}

void stretchToPage(Parts& page) {
    if (std::ranges::none_of(page, &PagePart::stretches)) {
        page.append(parts::working({}));
    }
    constexpr double partForFigures = 0.6;
    const double wanted =
        std::transform_reduce(page.begin(), page.end(), 0.0, std::plus(), std::mem_fn(&PagePart::growth));
    const double granted = std::min(wanted, partForFigures * (writtenArea.height() - heightOfParts(page)));
    for (PagePart& part : page) {
        part.height += part.growth > 0 ? granted * part.growth / wanted : 0;
    }
    const double share = (writtenArea.height() - heightOfParts(page)) /
                         static_cast<double>(std::ranges::count_if(page, &PagePart::stretches));
    for (PagePart& part : page) {
        part.height += part.stretches ? share : 0;
    }
}

bool asksFor(const WorksheetPages::Problem& problem, Blank blank) {
    return problem.blanks.contains(blank) && problem.solved && problem.solved->offers(blank);
}

} // namespace

WorksheetPages::WorksheetPages(const QString& title, const QString& instructions,
                               const QList<Problem>& problems)
    : title_(title.trimmed().isEmpty() ? tr("Probability worksheet") : title.simplified()) {
    Block start{parts::heading(title_, tr("Class %1    Number %1    Name %1%1").arg(QString(8, u'_')),
                               tr("Answer key"))};
    if (!instructions.trimmed().isEmpty()) {
        start += {parts::paragraph(instructions), parts::gap(6)};
    }
    QList<Block> blocks;
    for (int number = 0; const Problem& problem : problems) {
        const Block block = std::exchange(start, {}) + blockOf(problem, ++number);
        if (heightOfParts(block) <= writtenArea.height()) {
            blocks.append(block);
        } else {
            std::ranges::transform(block, std::back_inserter(blocks),
                                   [](const PagePart& part) { return Block{part}; });
        }
    }
    pages_ = evenPagesOf(blocks.isEmpty() ? QList<Block>{start} : blocks);
    std::ranges::for_each(pages_, stretchToPage);
}

WorksheetPages::Block WorksheetPages::blockOf(const Problem& problem, int number) {
    constexpr double leastWorking = 62;
    Block block{parts::paragraph(problem.wording, QString::number(number) + u'.')};
    block += figuresOf(problem) + tablesOf(problem);
    PagePart working = parts::working(problem.solution);
    working.height = std::max(working.height, block.size() == 1 ? leastWorking : 0);
    return block + Block{working} + blanksOf(problem) + Block{parts::gap(14)};
}

WorksheetPages::Block WorksheetPages::figuresOf(const Problem& problem) {
    Block block;
    if (asksFor(problem, Blank::Grid)) {
        constexpr int mostCasesInHalf = 64;
        const std::shared_ptr<const Figure>& grid = problem.solved->grid;
        block.append(grid->positions() <= mostCasesInHalf
                         ? parts::beside(parts::figure(grid, 196, 300), parts::working({}))
                         : parts::figure(grid, 360, 600));
    }
    if (asksFor(problem, Blank::Tree)) {
        const std::shared_ptr<const Figure>& tree = problem.solved->tree;
        const double height = std::clamp(20.0 + 24 * tree->positions(), 150.0, 520.0);
        block.append(parts::figure(tree, height, 2 * height));
    }
    return block;
}

WorksheetPages::Block WorksheetPages::tablesOf(const Problem& problem) {
    Block block;
    if (asksFor(problem, Blank::Distribution)) {
        constexpr qsizetype mostAcross = 12;
        const SolvedProblem& solved = *problem.solved;
        const qsizetype size = solved.distribution.size();
        const qsizetype across = size <= mostAcross ? size : (size + 1) / 2;
        for (qsizetype first = 0; first < size; first += across) {
            QList<PrintedCell> values{{solved.ofWords ? tr("Result") : QStringLiteral("X")}};
            QList<PrintedCell> chances{{solved.ofWords ? tr("Probability") : QStringLiteral("P(X = x)")}};
            for (const auto& [value, chance] : solved.distribution.mid(first, across)) {
                values.append({value});
                chances.append({chance, true});
            }
            if (first + across >= size) {
                values.append({tr("Total")});
                chances.append({QStringLiteral("1")});
            }
            block.append(parts::table({values, chances}));
        }
    }
    if (asksFor(problem, Blank::Graph)) {
        block.append(parts::figure(problem.solved->graph, 160, 340));
    }
    if (asksFor(problem, Blank::Experiment)) {
        QList<QList<PrintedCell>> rows{
            {{tr("Trials")}}, {{tr("Times it happened")}}, {{tr("Relative frequency")}}};
        for (int trials = 10; trials <= 50; trials += 10) {
            rows[0].append({QString::number(trials)});
        }
        rows[0].append({tr("Whole class")});
        rows[1].resize(rows[0].size(), {{}, true});
        rows[2].resize(rows[0].size(), {{}, true});
        rows[2].last().text = tr("near %1").arg(decimalText(problem.solved->chance->toDouble(), 3));
        block.append(parts::table(rows));
    }
    return block;
}

WorksheetPages::Block WorksheetPages::blanksOf(const Problem& problem) {
    Block block;
    if (asksFor(problem, Blank::Moments)) {
        const auto& [mean, variance, standardDeviation] = *problem.solved->moments;
        block.append(
            parts::blanks({{"E(X)", mean}, {"V(X)", variance}, {QStringLiteral("σ(X)"), standardDeviation}}));
    }
    QList<NamedBlank> last;
    if (asksFor(problem, Blank::Cases)) {
        last += {{tr("All cases"), grouped(problem.solved->cases->all)},
                 {tr("Cases of the event"), grouped(problem.solved->cases->ofEvent)}};
    }
    if (asksFor(problem, Blank::Chance)) {
        last.append({tr("Probability"), writtenValueOf(*problem.solved->chance)});
    }
    return last.isEmpty() ? block : block + Block{parts::blanks(last)};
}

void WorksheetPages::paint(QPainter& painter, int page, bool withAnswers) const {
    QRectF place((paper.width() - writtenArea.width()) / 2, 56, writtenArea.width(), 0);
    for (const PagePart& part : pages_.value(page)) {
        place = {place.left(), place.bottom(), place.width(), part.height};
        part.paint(painter, place, withAnswers);
    }
    if (count() > 1) {
        painter.setPen(Qt::darkGray);
        painter.setFont(ChartColours::font(11));
        painter.drawText(QRectF(0, place.bottom() + 12, paper.width(), 20), Qt::AlignCenter,
                         QStringLiteral("%1 / %2").arg(page + 1).arg(count()));
    }
}

QByteArray WorksheetPages::pdf(bool withAnswers) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(96); // At which A4 is the size of `paper`.
    writer.setTitle(withAnswers ? dotted(title_, tr("Answer key")) : title_);
    writer.setCreator(QStringLiteral("Astragal"));
    QPainter painter(&writer);
    for (int page = 0; page < count(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        paint(painter, page, withAnswers);
    }
    painter.end();
    return buffer.data();
}

} // namespace astragal::app
