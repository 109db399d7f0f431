#pragma once

#include "storage/records.h"

#include <QStringList>

#include <variant>

// What a saved roll can be besides an expression. See docs/file-formats.md.
namespace astragal::storage {

/// A value that is its expression while it is on, and otherwise 0.
struct Switch {
    bool on = false;
    QString spends = {}; ///< The name of a counter that loses 1 when it is added after a hit.
};

/// A value that is spent and regained in play. Its expression is what is left, from 0 to `most`.
struct Counter {
    static constexpr int largest = 1'000'000;

    int most = 1;
};

/// A value that is asked for when a roll uses it. Its expression is the last answer.
struct Asked {};

/// A roll that was written for Roll20 and asks questions. Its expression has the last answers.
struct Macro {
    QString text = {};
};

struct Damage {
    QString dice;
    QString type = {};
};

struct Attack {
    static constexpr int mostAttacks = 20;

    QString bonus = {};
    QString extraDice = {};
    int advantage = 0;   ///< -1 for disadvantage.
    QString armour = {}; ///< Empty when someone else says whether it hits.
    QList<Damage> damage = {};
    int critical = 20; ///< The lowest face that is a critical hit.
    int attacks = 1;
    bool doublesAll = false; ///< Whether a critical hit doubles the whole damage, and not the dice.
};

struct TableForm {
    QStringList lines = {};
    QString die = {};      ///< Empty for the one that its rows call for.
    bool numbered = false; ///< Whether the number at the start of a line is its range, or part of its text.
    bool withoutRepeats = false;
    QList<int> drawn = {};  ///< The rows that have been drawn, counted from 0.
    QList<int> unseen = {}; ///< The drawn rows that hidden rolls drew.
};

/// What one roll has taken from a bag, while the table has not seen it.
struct UnseenDraw {
    QString roll;        ///< The time of the roll, in milliseconds.
    bool hidden = false; ///< If not, the roll is still in the air.
    QStringList things = {};
};

/// A bag or a deck that lasts between rolls. Its expression gives what it holds when it is full.
struct Bag {
    static constexpr int mostAtOnce = 100;

    int count = 1; ///< How many a click draws.
    QStringList drawn = {};
    QList<UnseenDraw> unseen = {}; ///< These are out too, but are not among the `drawn`.
};

struct Combatant {
    /// What the players see of it.
    enum Shown { Nothing = -1, Name = 0, Numbers = 1 };

    QString name;
    int total = 0; ///< Its initiative.
    int hitPoints = 0;
    int mostHitPoints = 0; ///< 0 if they are not counted.
    int armour = 0;        ///< 0 if it is not known.
    QString conditions = {};
    int shown = Name;
    bool totalHidden = false; ///< Whether a hidden roll gave its initiative.
    bool targeted = false;

    bool isDown() const { return mostHitPoints > 0 && hitPoints == 0; }
    bool operator==(const Combatant&) const = default;
};

struct Initiative {
    QStringList lines = {};
    QString die = {};
    QList<Combatant> order = {}; ///< Empty unless a fight is on.
    int turn = 0;
    int round = 1;
};

using Form = std::variant<std::monostate, Switch, Asked, Attack, TableForm, Initiative, Counter, Macro, Bag>;

Form formOf(const SavedRoll& roll);
QJsonObject jsonOf(const Form& form);
/// Validates a form that comes from a file.
Expected<Form> checkedFormFrom(const QJsonValue& json);
/// The first version of the file of sets that holds all of `form`.
int firstVersionWith(const Form& form);
/// Whether the form makes the roll, which then has no expression of its own.
bool standsAlone(const Form& form);

/// The roll as if no hidden roll had drawn from its table or its bag.
SavedRoll withoutUnseenDraws(SavedRoll roll);

template <class Kind>
std::optional<Kind> formAs(const SavedRoll& roll) {
    Form form = formOf(roll);
    return std::holds_alternative<Kind>(form) ? std::optional(std::get<Kind>(std::move(form))) : std::nullopt;
}

} // namespace astragal::storage
