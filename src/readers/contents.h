#pragma once

#include "base/text.h"
#include "lang/condition.h"

#include <optional>

/// Reads what people bring: characters, palettes, stat blocks and random tables. See docs/importing.md.
namespace astragal::readers {

/// What a file or a paste holds. Expressions are in the plain form, and may use `values`.
struct Contents {
    struct Roll {
        std::string name;
        std::string expression;
        /// The Roll20 text, if it asks questions. `expression` then has their first answers.
        std::string macro = {};
    };

    struct Value {
        std::string name; ///< Without its @.
        std::string expression;
        int most = 0; ///< Above 0 for a counter, whose expression is the number that is left.
    };

    struct Damage {
        std::string dice;
        std::string type = {};
    };

    /// A d20 against an armour class.
    struct Attack {
        std::string name;
        lang::Total bonus = 0;
        std::vector<Damage> damage = {};
        bool doublesAll = false; ///< Whether a critical hit doubles the whole damage, and not the dice.
    };

    struct Table {
        struct Row {
            lang::Bounds range; ///< The totals of `die` that choose it.
            std::string text;   ///< Braces hold dice to roll, or the name of another table.
        };

        std::string name;
        std::string die;
        std::vector<Row> rows;
        bool withoutRepeats = false;
    };

    /// What a fight needs to know of a character or a monster. A number that is not known is 0.
    struct Combatant {
        lang::Total initiative = 0; ///< The bonus to its d20.
        int hitPoints = 0;
        int armour = 0;
    };

    struct LeftOut {
        std::string what; ///< In the user's own words.
        Text why;
    };

    Text kind = {};        ///< Such as "A ccfolia character".
    std::string name = {}; ///< Of the character, if it has one.
    std::string game = {}; ///< As `--game` takes it, if the text tells.
    std::vector<Roll> rolls = {};
    std::vector<Attack> attacks = {};
    std::vector<Value> values = {};
    std::vector<Table> tables = {};
    std::optional<Combatant> combatant = std::nullopt;
    std::vector<LeftOut> leftOut = {};
    bool hasCommands = false; ///< Whether another game would read it differently.

    bool empty() const { return rolls.empty() && attacks.empty() && values.empty() && tables.empty(); }
};

/// Why a file or a paste gives nothing.
struct Refusal {
    enum Cause { Other, Unknown, RecordedRolls };

    Text message;
    Cause cause = Other;
};

} // namespace astragal::readers
