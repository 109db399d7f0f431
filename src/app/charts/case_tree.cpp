#include "app/charts/case_tree.h"

#include "app/core/words.h"

#include <ranges>

namespace astragal::app {

std::vector<problems::Case> CaseTree::arrange(std::vector<problems::Case> cases) {
    return cases.size() <= mostLeaves ? std::move(cases) : std::vector<problems::Case>();
}

std::vector<CaseTree::Leaves> CaseTree::fork(Leaves leaves, int level) const {
    std::vector<Leaves> branches;
    for (int leaf = leaves.first; leaf < leaves.end && level < std::ssize(cases()[leaf].path); ++leaf) {
        if (branches.empty() || cases()[leaf].path[level] != cases()[leaf - 1].path[level]) {
            branches.push_back({leaf});
        }
        branches.back().end = leaf + 1;
    }
    return branches;
}

CaseTree::Layout CaseTree::layOut(QSizeF size, double zoom) const {
    constexpr double leastRow = 21;
    constexpr double leastStep = 38;
    const std::vector<Leaves> roots = fork({0, positions()}, 0);
    const double leafWidth = (equallyLikely() ? 60 : 112) * zoom;
    const auto fitting = static_cast<int>(size.width() / (depth() * leastStep * zoom + leafWidth));
    Layout layout;
    int tallest = positions();
    for (int columns = 1;
         columns <= std::max(fitting, 1) && (columns == 1 || tallest * leastRow * zoom > size.height());
         ++columns) {
        const std::size_t each = (roots.size() + columns - 1) / columns;
        layout.columns.clear();
        tallest = 0;
        for (std::size_t root = 0; root < roots.size(); root += each) {
            layout.columns.push_back({roots[root].first, roots[std::min(root + each, roots.size()) - 1].end});
            tallest = std::max(tallest, layout.columns.back().end - roots[root].first);
        }
    }
    const auto columns = static_cast<double>(layout.columns.size());
    const double width = std::min(size.width() / columns, depth() * 210 * zoom + 1.5 * leafWidth);
    const double height = std::min(size.height() / tallest, 76 * zoom);
    const double ends = std::clamp(0.22 * width, leafWidth, 1.5 * leafWidth);
    layout.step = (width - ends) / depth();
    layout.pill = ends * (equallyLikely() ? 0.75 : 0.34);
    for (double left = (size.width() - columns * width) / 2; const Leaves& column : layout.columns) {
        for (int leaf = column.first; leaf < column.end; ++leaf) {
            layout.rows.emplace_back(left, size.height() / 2 + (leaf - column.first - tallest / 2.0) * height,
                                     width, height);
        }
        left += width;
    }
    return layout;
}

double CaseTree::leastHeight(double width, double zoom) const {
    int tallest = 0;
    for (const Leaves& column : positions() > 0 ? layOut({width, 0}, zoom).columns : std::vector<Leaves>()) {
        tallest = std::max(tallest, column.end - column.first);
    }
    return tallest * 16 * zoom;
}

std::vector<QRectF> CaseTree::placesIn(QSizeF size, double zoom) const {
    return positions() > 0 ? layOut(size, zoom).rows : std::vector<QRectF>();
}

void CaseTree::paintFork(QPainter& painter, const Layout& layout, const ChartColours& colours, Leaves leaves,
                         int level) const {
    const auto middleOf = [&layout](Leaves some) {
        return std::midpoint(layout.rows[some.first].top(), layout.rows[some.end - 1].bottom());
    };
    const double left = layout.rows[leaves.first].left() + level * layout.step;
    const double faceWidth = std::min(0.6 * layout.step, std::max(0.42 * layout.step, 30 * colours.zoom));
    for (const Leaves& branch : fork(leaves, level)) {
        const problems::Branch& shown = cases()[branch.first].path[level];
        const auto under = std::views::iota(branch.first, branch.end);
        const bool lit = !colours.withoutAnswers &&
                         std::ranges::any_of(under, [this](int leaf) { return succeeds(leaf); });
        const bool dimmed = !colours.withoutAnswers && std::ranges::none_of(under, [this](int leaf) {
            return cases()[leaf].value.has_value();
        });
        const double room = layout.rows[branch.first].height() * (branch.end - branch.first);
        const double pixels =
            std::min(0.72 * room, (layout.step > 110 * colours.zoom ? 17 : 14) * colours.zoom);
        const QLineF line(left + 2, middleOf(leaves), left + layout.step - faceWidth, middleOf(branch));

        painter.setOpacity(dimmed ? 0.35 : 1);
        painter.setPen(QPen(lit ? colours.accent : colours.bar.darker(colours.forPrint ? 170 : 110),
                            (lit ? 2 : 1.3) * colours.zoom, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
        painter.setPen(colours.text);
        paintFitted(painter, {line.x2() + 2, line.y2() - room, faceWidth - 4, 2 * room}, wordText(shown.face),
                    ChartColours::font(pixels, QFont::DemiBold));

        const QFont font = ChartColours::font(0.85 * pixels);
        const QString chance = unreduced({shown.ways, shown.outOf});
        QRectF label(0, 0, QFontMetricsF(font).horizontalAdvance(chance) + 3 * colours.zoom, pixels);
        label.moveCenter(line.pointAt(std::clamp(1 - 0.6 * label.width() / line.dx(), 0.5, 0.7)));
        if (label.width() < line.dx() && !colours.withoutAnswers) {
            painter.setOpacity(1);
            painter.fillRect(label, colours.paper);
            painter.setOpacity(dimmed ? 0.35 : 1);
            painter.setPen(lit ? colours.accent : colours.faint);
            paintFitted(painter, label, chance, font);
        }
        paintFork(painter, layout, colours, branch, level + 1);
    }
    painter.setOpacity(1);
}

void CaseTree::paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const {
    if (positions() == 0) {
        return;
    }
    const Layout layout = layOut(size, colours.zoom);
    for (const Leaves& column : layout.columns) {
        paintFork(painter, layout, colours, column, 0);
    }
    for (int position = 0; position < positions(); ++position) {
        const QRectF& row = layout.rows[position];
        const double height = std::min(0.86 * row.height(), 36 * colours.zoom);
        const QRectF pill(row.left() + depth() * layout.step + 3 * colours.zoom,
                          row.center().y() - height / 2, layout.pill, height);
        paintCase(painter, pill, position, colours, position == cursor,
                  totalOf(position).isEmpty() && succeeds(position) ? QStringLiteral("✓")
                                                                    : totalOf(position));
        if (!equallyLikely() && !colours.withoutAnswers) {
            painter.setOpacity(cases()[position].value ? 1 : 0.35);
            painter.setPen(succeeds(position) ? colours.accent : colours.faint);
            paintFitted(painter,
                        QRectF(pill.topRight() + QPointF(5 * colours.zoom, 0), row.bottomRight())
                            .adjusted(0, 0, -4, pill.bottom() - row.bottom()),
                        unreduced(cases()[position].chance()),
                        ChartColours::font(std::min(0.72 * row.height(), 15 * colours.zoom),
                                           succeeds(position) ? QFont::Bold : QFont::Normal),
                        Qt::AlignLeft | Qt::AlignVCenter);
            painter.setOpacity(1);
        }
    }
}

} // namespace astragal::app
