#pragma once

#include "app/charts/overlay_chart.h"
#include "app/charts/word_bars.h"
#include "app/core/exports.h"
#include "lang/plan.h"
#include "odds/distribution.h"

#include <stop_token>

namespace astragal::app {

/// The results of a script, with all that was counted about them.
struct ComparisonResults {
    struct Entry {
        lang::Plan plan;
        int index = 0; ///< Its place among the plan's answers, and so its series.
        std::shared_ptr<const ExactOdds> odds = nullptr; ///< They are null if too large to count.
        std::optional<odds::Fraction> success = std::nullopt;
        QString exactSuccess = {};

        const lang::ResultSpec& answer() const { return plan.program().answers[index]; }
        const lang::NodeInfo& info() const { return plan.program().of(answer()); }
        QString name() const;
        /// "Miss 41.7% · Hit 58.3%", if it gives words or a game's bands.
        QString chancesOfBands() const;
    };

    struct Duel {
        QString first;
        QString second;
        odds::Fraction wins;
        odds::Fraction losses;
        QString exact;
    };

    /// Counts as many results as a chart has series, and their duels. It reuses any odds that `before` has.
    static ComparisonResults count(const lang::Plan& plan, const ComparisonResults& before,
                                   const std::stop_token& stop);

    /// The counted entries that are not words, and so have an order.
    std::vector<const Entry*> numeric() const;
    /// Whether the chart is of words, as it is when every counted entry shows them.
    bool byWord() const;
    bool hasChecks() const;
    /// Whether two results in a duel read the same named dice, which a duel takes no account of.
    bool duelsShareDice() const;

    std::vector<OverlayChart::Series> series() const;
    void showWords(WordBars& chart) const;
    /// See docs/file-formats.md.
    std::string csv() const;
    void writeCurves(const Exports::Sink& sink) const;

    std::vector<Entry> entries;
    std::vector<Duel> duels;
};

} // namespace astragal::app
