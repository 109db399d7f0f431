#pragma once

#include "astragal/rules/plan.h"
#include "charts/overlay_chart.h"
#include "core/exports.h"
#include "core/lane.h"
#include "core/rows.h"

#include <QUrl>

namespace astragal::app {

/// Up to four expressions side by side.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::Figure* chart READ chart CONSTANT)
    Q_PROPERTY(astragal::app::Rows* entries READ entries CONSTANT)
    Q_PROPERTY(astragal::app::Rows* duels READ duels CONSTANT)
    Q_PROPERTY(int view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(bool hasChecks READ hasChecks NOTIFY refreshed)

public:
    static constexpr int mostEntries = 4;

    explicit Comparison(Exports& exports) : exports_(exports) {}

    Q_INVOKABLE void type(int slot, const QString& text);
    void compare(const QStringList& texts, OverlayChart::View view);
    Q_INVOKABLE void saveTable(const QUrl& file) const;
    void count();
    void refresh();

    Figure* chart() { return &chart_; }
    Rows* entries() { return &entries_; }
    /// For each pair, the exact chance that one beats the other.
    Rows* duels() { return &duels_; }
    bool hasChecks() const;
    int view() const { return static_cast<int>(view_); }
    void setView(int view);

Q_SIGNALS:
    void viewChanged();
    void refreshed();

private:
    struct Counted;

    QVariantList entryRow(int slot) const;

    Exports& exports_;
    std::array<QString, mostEntries> texts_{QStringLiteral("2d6"), QStringLiteral("1d12")};
    std::shared_ptr<const Counted> counted_;
    OverlayChart::View view_ = OverlayChart::View::Exactly;
    OverlayChart chart_;
    Rows entries_{{"expression", "symbol", "tint", "problem", "mean", "deviation", "median", "range",
                   "success", "exact"}};
    Rows duels_{{"odds", "exact"}};
    Lane lane_;
};

} // namespace astragal::app
