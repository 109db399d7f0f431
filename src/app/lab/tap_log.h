#pragma once

#include "app/compose/current_roll.h"
#include "app/core/notices.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "app/lab/class_throws.h"
#include "app/odds/live_odds.h"

namespace astragal::app {

/// Real rolls that are entered by tapping what came up. Each expression keeps its own until it is cleared.
class TapLog : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::RowModel* faces READ faces CONSTANT)
    /// The group that is tapping, from 0.
    Q_PROPERTY(int group READ group WRITE setGroup NOTIFY changed)
    Q_PROPERTY(int mostGroups READ mostGroups CONSTANT)
    Q_PROPERTY(QString groupName READ groupName NOTIFY changed)
    Q_PROPERTY(bool any READ any NOTIFY changed)
    Q_PROPERTY(bool canTakeBack READ canTakeBack NOTIFY changed)

public:
    static constexpr int mostFaces = 100;

    TapLog(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, WindowState& state, Notices& notices);

    /// `face` is a row of `faces`.
    Q_INVOKABLE void tap(int face);
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void clear();
    void list();

    ClassThrows throws() const;
    int group() const { return group_; }
    void setGroup(int group);
    static int mostGroups() { return 100; }
    QString groupName() const { return ClassThrows::nameOf(group_); }
    bool isTooMany() const { return totals_.isEmpty(); }
    bool any() const { return !state_.part(key()).isEmpty(); }
    bool canTakeBack() const { return !taps().isEmpty(); }
    RowModel* faces() { return &faces_; }

Q_SIGNALS:
    void changed();

private:
    QString key() const;
    QList<QList<lang::Total>> tapsOfAll() const;
    QList<lang::Total> taps() const { return tapsOfAll().value(group_); }
    void setTaps(const QList<lang::Total>& taps);

    const CurrentRoll& currentRoll_;
    const LiveOdds& liveOdds_;
    WindowState& state_;
    Notices& notices_;
    int group_ = 0;
    QList<lang::Total> totals_; ///< The total of each row of `faces_`.
    RowModel faces_{{"face", "count"}};
};

} // namespace astragal::app
