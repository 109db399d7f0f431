#pragma once

#include "app/charts/overlay_chart.h"
#include "app/charts/word_bars.h"
#include "app/core/exports.h"
#include "app/core/window_state.h"
#include "app/script/script_editor.h"
#include "app/workarounds/qt64/delay.h"

#include <QJsonObject>
#include <QUrl>

namespace astragal::app {

struct ComparisonResults;

/// The lab's script, and its results side by side.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::ScriptEditor* editor READ editor CONSTANT)
    Q_PROPERTY(astragal::app::Figure* chart READ chart NOTIFY refreshed)
    Q_PROPERTY(astragal::app::RowModel* entries READ entries CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* duels READ duels CONSTANT)
    Q_PROPERTY(int view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(bool hasChecks READ hasChecks NOTIFY refreshed)
    Q_PROPERTY(bool byWord READ byWord NOTIFY refreshed)
    Q_PROPERTY(bool stale READ stale NOTIFY refreshed)
    Q_PROPERTY(bool sweepable READ sweepable NOTIFY refreshed)
    Q_PROPERTY(QString remark READ remark NOTIFY refreshed)

public:
    Comparison(const frontend::ReadOptions& options, WindowState& state, Notices& notices, Exports& exports);

    /// Brings back the script as it was left. It is counted once it is on show.
    void restore();

    QJsonObject contents() const;
    /// It can be undone. It also takes the `rows` of a comparison of separate rolls.
    void replace(const QJsonObject& other);
    void replaceScript(const QString& script) { replace({{"script", script}, {"view", view()}}); }
    /// The script in the plain form, unless it has an error.
    std::optional<QString> plainText();
    /// Asks for the script to be rolled, or else points at its error.
    Q_INVOKABLE void roll();

    Q_INVOKABLE void saveCurves(const QUrl& file) const;
    Q_INVOKABLE void saveTable(const QUrl& file) const;
    void count();
    void refresh();

    ScriptEditor* editor() { return &editor_; }
    Figure* chart() { return byWord() ? static_cast<Figure*>(&words_) : &curves_; }
    RowModel* entries() { return &entries_; }
    /// For each pair, the exact chance that one beats the other.
    RowModel* duels() { return &duels_; }
    bool hasChecks() const;
    bool byWord() const;
    /// Whether the chart and the figures are still those of an earlier text.
    bool stale() const { return editor_.mistaken() || slow_; }
    bool sweepable() const;
    QString remark() const;
    int view() const { return static_cast<int>(view_); }
    void setView(int view);

Q_SIGNALS:
    void viewChanged();
    void refreshed();
    /// Another script has taken the place of the one that was edited.
    void replaced();
    void rollWanted();

private:
    void fill(const QJsonObject& contents);
    void show(const QJsonObject& contents);
    void store();
    void followTyping();
    void countResults();
    void takeResults(std::shared_ptr<const ComparisonResults> results);

    WindowState& state_;
    Notices& notices_;
    Exports& exports_;
    ScriptEditor editor_;
    frontend::Reading reading_{tl::unexpected(Diagnostic())};
    std::shared_ptr<const ComparisonResults> compared_;
    bool slow_ = false;
    Delay pause_;
    Delay patience_;
    OverlayChart::View view_ = OverlayChart::View::Exactly;
    OverlayChart curves_;
    WordBars words_;
    RowModel entries_{{"title", "symbol", "tint", "problem", "words", "mean", "deviation", "median", "range",
                       "success", "exact"}};
    RowModel duels_{{"odds", "exact"}};
    BackgroundReader reader_;
    LatestJobRunner jobs_;
};

} // namespace astragal::app
