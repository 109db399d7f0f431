#pragma once

#include "app/charts/sample_space.h"

namespace astragal::app {

/// The cases of a few throws as a tree, with a fork for each throw and a chance on each branch. A tall tree
/// is set in columns, each with some of the first fork's branches.
class CaseTree : public SampleSpace {
public:
    static constexpr int mostLeaves = 64;

    void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const override;
    double leastHeight(double width, double zoom) const override;

protected:
    std::vector<problems::Case> arrange(std::vector<problems::Case> cases) override;
    std::vector<QRectF> placesIn(QSizeF size, double zoom) const override;

private:
    /// The positions from `first` up to `end`.
    struct Leaves {
        int first = 0;
        int end = 0;
    };
    struct Layout {
        std::vector<Leaves> columns;
        std::vector<QRectF> rows; ///< One for each leaf, as wide as its column.
        double step = 0;          ///< The width of one throw.
        double pill = 0;          ///< The width of a leaf.
    };

    /// Splits `leaves`, which are alike before the throw `level`, by what that throw shows.
    std::vector<Leaves> fork(Leaves leaves, int level) const;
    Layout layOut(QSizeF size, double zoom) const;
    void paintFork(QPainter& painter, const Layout& layout, const ChartColours& colours, Leaves leaves,
                   int level) const;
};

} // namespace astragal::app
