#pragma once

#include "lang/dice.h"

#include <map>

// See "Bare commands" in docs/game-files.md.
namespace astragal::lang {

/// One way to type a bare command.
struct CommandForm {
    struct Part {
        enum class Kind {
            Text,
            Optional, ///< The parts from here up to `end` may be left out.
            Term,     ///< A number, a name or brackets.
            Sum,
            Signed, ///< A sum that starts with its sign.
            Dice,   ///< A sum that may have dice.
            Word,   ///< One of the system's `words`.
        };

        Kind kind = Kind::Text;
        std::string text = {}; ///< The keys of a text, or else the name of the slot.
        std::size_t end = 0;
    };

    std::vector<Part> parts;
};

/// What players type, which has its meaning only once their game is named.
struct BareCommand {
    /// A piece of the plain form that the command stands for.
    struct Piece {
        enum class Kind {
            Text,
            Slot,
            SignedSlot,
            Computed, ///< `text` is a value in which each @name is a slot.
        };

        Kind kind = Kind::Text;
        std::string text = {};
    };

    std::vector<CommandForm> forms;
    std::vector<Piece> meaning;
    std::optional<Phrase> refusal; ///< Why it cannot be rolled, in place of a meaning.
};

/// A game as its players name it. Several games' files may hold its rules.
struct GameSystem {
    enum class Order { AsRolled, Ascending, Descending };
    using Notations = std::map<std::string, std::string, std::less<>>;

    std::string id = {};
    Phrase name = {};
    Total sides = 6; ///< Of dice that are typed without any.
    Order d66 = Order::AsRolled;
    std::vector<BareCommand> commands = {};
    std::vector<std::string> tables = {};                     ///< Commands that roll a publisher's table.
    std::map<std::string, Notations, std::less<>> words = {}; ///< By slot, what each word stands for.
    Notations omitted = {};                                   ///< By slot, what stands in for it.
};

} // namespace astragal::lang
