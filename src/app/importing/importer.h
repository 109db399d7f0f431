#pragma once

#include "app/campaign/turn_order.h"
#include "app/core/exports.h"
#include "app/games/game_names.h"
#include "app/importing/found_list.h"

namespace astragal::app {

/// The one way in for a paste, a dropped file and Import. It shows what it finds, and stores that on request.
class Importer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool shown READ shown NOTIFY shownChanged)
    Q_PROPERTY(astragal::app::FoundList* list READ list CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString kind READ kind NOTIFY changed)
    Q_PROPERTY(QStringList games READ games NOTIFY changed)
    Q_PROPERTY(int game READ game WRITE chooseGame NOTIFY changed)
    Q_PROPERTY(QStringList destinations READ destinations NOTIFY changed)
    Q_PROPERTY(int destination READ destination WRITE chooseDestination NOTIFY changed)
    Q_PROPERTY(QString action READ action NOTIFY changed)
    Q_PROPERTY(bool storable READ storable NOTIFY changed)
    Q_PROPERTY(bool fights READ fights NOTIFY changed)

public:
    Importer(ExpressionField& field, SavedRolls& saved, TurnOrder& turns, Roller& roller, Exports& exports,
             WindowState& state);

    Q_INVOKABLE void open(const QUrl& file);
    /// Takes a text that was pasted or dropped outside the field. If it is one roll, it goes into the field.
    Q_INVOKABLE void take(const QString& text);
    Q_INVOKABLE void save();
    /// Saves it, and puts it into the fight that is on, or else into the list for the next.
    Q_INVOKABLE void addToFight();
    Q_INVOKABLE void dismiss();
    /// Brings back a paste that was on show when the window closed.
    void restore();
    void retranslate();

    bool shown() const { return found_.has_value(); }
    FoundList* list() { return &list_; }
    QString title() const;
    QString kind() const;
    /// The games that it may be read for. Empty unless it has commands that depend on one.
    QStringList games() const;
    int game() const;
    void chooseGame(int row);
    /// A new set, and then the sets that it may join. Empty if there is no choice.
    QStringList destinations() const;
    int destination() const;
    void chooseDestination(int row);
    /// The label of the button that saves it.
    QString action() const;
    bool storable() const { return found_ && (!found_->contents || !found_->contents->empty()); }
    bool fights() const { return found_ && found_->contents && found_->contents->combatant; }

Q_SIGNALS:
    void shownChanged();
    void changed();
    void saved();
    /// These files belong elsewhere.
    void gameBrought(const QUrl& file);
    void recordedRollsBrought(const QUrl& file);

private:
    using Outcome = tl::expected<Found, readers::Refusal>;

    frontend::ReadOptions options(const QString& game = {}) const;
    void read(const Brought& brought, const QString& game, std::function<void(Outcome)> then);
    void followPaste(const QString& text);
    void show(Brought brought, Found found);
    void follow();
    void store(SavedRolls::Then then);

    ExpressionField& field_;
    SavedRolls& saved_;
    TurnOrder& turns_;
    Exports& exports_;
    Notices& notices_ = *exports_.notices();
    WindowState& state_;
    Brought brought_;
    std::optional<Found> found_;
    qint64 destination_ = 0; ///< The id of a set, or 0 for a new one.
    FoundList list_;
    LatestJobRunner jobs_;
};

} // namespace astragal::app
