#pragma once

#include "app/compose/current_roll.h"
#include "app/core/row_model.h"
#include "app/odds/live_odds.h"

namespace astragal::app {

/// The exact answer for the roll in the field: the chance of its event, or else E(X) and V(X).
class Solution : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::RowModel* figures READ figures CONSTANT)
    Q_PROPERTY(bool counting MEMBER counting_ NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note_ NOTIFY changed)

public:
    Solution(const CurrentRoll& currentRoll, const LiveOdds& liveOdds);

    /// It works only while it is on show.
    void setOnShow(bool onShow);
    /// A figure has no denominator if it is whole, or too long to write as a fraction.
    RowModel* figures() { return &figures_; }

Q_SIGNALS:
    void changed();

private:
    void refresh();

    const CurrentRoll& currentRoll_;
    const LiveOdds& liveOdds_;
    bool onShow_ = false;
    bool counting_ = false;
    QString note_; ///< Why there is no answer.
    RowModel figures_{{"name", "numerator", "denominator", "decimal"}};
};

} // namespace astragal::app
