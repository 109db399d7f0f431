#pragma once

#include "app/tray/dice_skins.h"
#include "report/breakdown.h"
#include "storage/records.h"

#include <QColor>
#include <QDateTime>
#include <QHash>
#include <QString>

namespace astragal::app {

/// What a table says of a roll, in place of its totals.
struct TableResult {
    QString text;
    int row = 0;
    QString die;                     ///< What stands for the table in the field.
    QHash<qint64, QList<int>> spent; ///< The rows that it used up, by their table.
};

/// What a roll's card holds besides its own results.
struct Sequel {
    storage::HistoryRoll before; ///< The card that it continues, such as the hit before a smite.
    storage::HistoryEntry::Part part = storage::HistoryEntry::Part::Result; ///< What it is to that card.
    QString label = {};
    storage::HistoryRoll after = {};  ///< What has followed without dice, such as spending Luck.
    QMap<QString, qint64> taken = {}; ///< How much of each offer has been taken, so that none is taken twice.
};

/// A roll as the window shows it.
struct ShownRoll {
    ShownRoll(roll::Record rolled, QString rollName, std::vector<lang::Hold> heldDice, DiceSkins looks = {});

    const lang::Program& program() const { return record.program(); }
    const roll::ThrownDie& dieOf(const staging::StagedDie& staged) const {
        return record.rounds[staged.result].dice[staged.die];
    }
    const lang::Dice& kindOf(const staging::StagedDie& staged) const {
        return record.rounds[staged.result].kindOf(dieOf(staged));
    }
    DieStyle styleOf(const staging::StagedDie& staged, Finish usual) const;
    /// Whether it deserves a flourish: a band that its game celebrates, or a natural 20 among a few dice.
    bool isCelebrated() const;
    /// Whether some face of a die is likelier than another, other than by a game's rules.
    bool isWeighted() const;
    /// Whether a loop was so long that the record lacks some of its turns.
    bool omitsTurns() const;
    /// Held dice and draws from tables would not follow the odds, a saved bag's odds change with each draw,
    /// and extra damage is no roll of its own.
    bool belongsInTallies() const;
    /// The call of a game, if that is all that was rolled, and only once. Otherwise null.
    const lang::GameCall* loneCall() const;
    /// Whether its game's turn goes on with another throw.
    bool throwsAgain() const { return loneCall() && verdict() && verdict()->again; }
    const lang::Verdict* verdict() const { return valuesOf(0).front().verdict; }
    /// What an answer came to, each time that it was rolled.
    std::vector<lang::Value> valuesOf(int answer) const;

    roll::Record record;
    std::vector<int> everyDraw; ///< Only if it `omitsTurns`, since its dice cannot then roll it again.
    QDateTime time = QDateTime::currentDateTimeUtc();
    QString name;         ///< The saved roll's name, if it was one.
    qint64 savedRoll = 0; ///< Its id, if it was rolled unchanged.
    QString gloss;        ///< What that roll says in place of its read-back.
    QString script; ///< A roll of several lines as it was laid out, with the set's values. Otherwise empty.
    QString who;
    qint64 set = 0; ///< The id of the set that was chosen.
    QString target;
    Sequel sequel;
    std::optional<TableResult> tableResult;
    bool revealed = false;         ///< Whether it was made hidden, and is shown now.
    qint64 secret = 0;             ///< Its number in the history while it is hidden, and otherwise 0.
    std::vector<lang::Hold> holds; ///< The dice that were held when it was rolled.
    /// The game's second step that made this roll, if one did.
    const lang::SecondStep* secondStep = nullptr;
    std::vector<std::vector<report::BreakdownLine>> lines; ///< By round.
    DiceSkins skins;
    std::vector<std::vector<PartialStyle>> styles; ///< By round, then die.
};

bool isHeld(const roll::ThrownDie& die, std::span<const lang::Hold> holds);

} // namespace astragal::app
