#pragma once

#include "analysis/tally.h"
#include "app/charts/figure.h"
#include "lang/program.h"
#include "report/bins.h"

namespace astragal::app {

struct ExactOdds;
class Plot;

/// Exact chances as bars, with what was rolled over them as darker, narrower ones. A few rolls are
/// a dot each.
class Histogram : public Figure {
public:
    struct Content {
        QString subject;
        std::shared_ptr<const ExactOdds> odds; ///< Without them, only the rolls are drawn.
        std::optional<lang::SuccessSet> target = std::nullopt;
        std::optional<lang::Total> lastRoll = std::nullopt;

        /// The part of the chance of `totals` that succeeds.
        double litWithin(lang::Bounds totals) const;
        QString readingOf(lang::Bounds totals, std::int64_t rolled, std::int64_t rolls) const;
        QString captionFor(std::int64_t rolls, bool dotted) const;
        QString legendFor(std::int64_t rolls, bool dotted) const;
    };

    void show(Content content, const analysis::Tally& tally);

    void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const override;
    int positions() const override { return static_cast<int>(bars_.size()); }
    int positionAt(QPointF point, QSizeF size, const ChartColours& colours) const override;
    QString reading(int position) const override;
    QString caption() const override;
    QString legend() const override;
    QString subject() const override { return content_.subject; }
    NumberTable table() const override;
    std::pair<QString, QString> axisTitles() const override;
    bool offersNormal() const override;

private:
    struct Bar {
        double chance = 0;
        double lit = 0; ///< The part of the chance that meets the target.
        std::int64_t rolled = 0;
    };

    bool showsNormal() const { return normal && offersNormal(); }
    void fitScale();
    Plot plotIn(QSizeF size, const ChartColours& colours) const;
    void paintBar(QPainter& painter, const Plot& plot, const ChartColours& colours, int index) const;
    /// Gives the height on the page that they reach.
    double paintRolls(QPainter& painter, const Plot& plot, const ChartColours& colours, int index) const;
    void paintNormal(QPainter& painter, const Plot& plot, const ChartColours& colours) const;
    /// The exact chance of the target, beside the normal curve's estimate. It is empty without a target.
    QString estimate() const;
    /// `opening`, and then how the bars were gathered and what the curve is.
    QString withNotes(const QString& opening) const;
    void paintTargetRule(QPainter& painter, const Plot& plot, const ChartColours& colours) const;

    Content content_;
    report::Binning binning_;
    std::vector<Bar> bars_;
    std::int64_t rolls_ = 0;
    double top_ = 1;
    bool dotted_ = false;
};

} // namespace astragal::app
