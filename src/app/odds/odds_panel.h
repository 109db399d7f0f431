#pragma once

#include "app/charts/result_chart.h"
#include "app/compose/expression_field.h"
#include "app/odds/live_odds.h"
#include "app/odds/tallies.h"
#include "app/result/last_result.h"
#include "app/tray/holds.h"

namespace astragal::odds {
struct Fraction;
}

namespace astragal::app {

/// The exact odds of the chosen result of the field, given any held dice, beside what has been rolled.
/// While new odds are being counted, the old figures stand. Until it is `detailed`, it has the chart, the
/// mean and the target, and leaves out the tally unless that is of very many rolls.
class OddsPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::Figure* chart READ chart NOTIFY changed)
    Q_PROPERTY(bool detailed READ detailed WRITE setDetailed NOTIFY changed)
    Q_PROPERTY(bool counting READ counting NOTIFY changed)
    Q_PROPERTY(bool tooLarge MEMBER tooLarge_ NOTIFY changed)
    Q_PROPERTY(QString whyUncounted READ whyUncounted NOTIFY changed)
    Q_PROPERTY(bool numeric MEMBER numeric_ NOTIFY changed)
    Q_PROPERTY(QString mean MEMBER mean_ NOTIFY changed)
    Q_PROPERTY(QString standardDeviation MEMBER standardDeviation_ NOTIFY changed)
    Q_PROPERTY(QString range MEMBER range_ NOTIFY changed)
    Q_PROPERTY(QString tally MEMBER tally_ NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* targetChances READ targetChances CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* rollChances READ rollChances CONSTANT)

public:
    /// `plain` counts the field's roll without holds.
    OddsPanel(ExpressionField& field, const LiveOdds& plain, const Holds& holds, const LastResult& last,
              Tallies& tallies, WindowState& state);

    Q_INVOKABLE void rollMany(int rolls);
    Q_INVOKABLE void clearTally() { tallies_.clear(); }
    /// A row's chance in lowest terms. Reducing is slow for the largest odds, so it is done on demand.
    Q_INVOKABLE QString exactFraction(int key) const;

    Figure* chart() { return chart_.figure(); }
    bool detailed() const;
    void setDetailed(bool detailed);
    bool counting() const { return liveOdds().counting(); }
    QString whyUncounted() const;
    /// The chance of meeting the target. For a game, the chance of any success and of each band.
    RowModel* targetChances() { return &targetChances_; }
    /// The chances of exactly the last roll's total, and of one at least as good.
    RowModel* rollChances() { return &rollChances_; }

Q_SIGNALS:
    void changed();

private:
    void refresh();
    const LiveOdds& liveOdds() const { return holds_.any() ? givenHolds_ : plain_; }
    /// The last result, if it came from the odds that are shown.
    std::optional<lang::Value> lastResult() const;
    Row rowOf(const QString& label, odds::Fraction chance, bool cameUp = false);
    QList<Row> targetRows(const ExactOdds& exact);
    QList<Row> rollRows(const odds::Distribution& distribution);
    QString describeTally(const analysis::ResultTally& tally) const;

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    const LiveOdds& plain_;
    const Holds& holds_;
    const LastResult& last_;
    Tallies& tallies_;
    WindowState& state_;

    ResultChart chart_;
    bool tooLarge_ = false;
    bool numeric_ = true; ///< Whether there is a mean to show.
    QString mean_;
    QString standardDeviation_;
    QString range_;
    QString tally_;
    std::vector<std::function<QString()>> exactFractions_; ///< A row's key is its index here.
    RowModel targetChances_;
    RowModel rollChances_;
    LiveOdds givenHolds_;
};

} // namespace astragal::app
