#include "syntax/game_file/game_systems.h"

#include "syntax/game_file/call_forms.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"

namespace astragal::syntax {
namespace {

using lang::BareCommand;
using lang::CommandForm;
using lang::GameSystem;
using lang::Total;

[[noreturn]] void refuseUnclosed(const toml::node& node) {
    refuseAt(node, Text::tr("This bracket is never closed."));
}

constexpr std::size_t mostInSystem = 32;

/// Takes `{…}` off the start of `text`, and gives what is between the braces.
std::string takeBraced(const toml::node& node, std::string_view& text) {
    const std::size_t close = text.find('}');
    if (close == std::string_view::npos) {
        refuseUnclosed(node);
    }
    return std::string(std::exchange(text, text.substr(close + 1)).substr(1, close - 1));
}

/// Reads one pattern of a command's `typed`.
class CommandFormReader {
public:
    CommandFormReader(const toml::node& node, const GameSystem& system) : node_(node), system_(system) {}

    CommandForm read() && {
        const std::string pattern = plainKeys(stringIn(node_));
        for (std::string_view rest = pattern; !rest.empty();) {
            if (rest.front() == '{') {
                addSlot(takeBraced(node_, rest));
                continue;
            }
            const bool escaped = rest.front() == '\\' && rest.size() > 1;
            const char key = rest[escaped ? 1 : 0];
            rest.remove_prefix(escaped ? 2 : 1);
            if (!escaped && key == '[') {
                open_.push_back(parts_.size());
                parts_.push_back({Kind::Optional});
            } else if (!escaped && key == ']') {
                closeOptional();
            } else {
                parts_.push_back({Kind::Text, {key}});
            }
        }
        requireWellFormed();
        return {std::move(parts_)};
    }

private:
    using Kind = CommandForm::Part::Kind;

    void addSlot(std::string name) {
        const bool compared = !parts_.empty() && parts_.back().kind == Kind::Text &&
                              parts_.back().text.find_first_of("<=>") != std::string::npos;
        Kind kind = compared ? Kind::Sum : Kind::Term;
        if (name.starts_with('+')) {
            kind = Kind::Signed;
            name.erase(0, 1);
        } else if (name.ends_with(":sum") || name.ends_with(":dice")) {
            kind = name.ends_with(":sum") ? Kind::Sum : Kind::Dice;
            name.erase(name.rfind(':'));
        } else if (system_.words.contains(name)) {
            kind = Kind::Word;
        }
        if (name.empty() || nameLength(name) < name.size()) {
            refuseAt(node_, Text::tr("Use only a to z, digits and _ here."));
        }
        parts_.push_back({kind, std::move(name)});
    }

    void closeOptional() {
        if (open_.empty()) {
            refuseAt(node_, Text::tr("This bracket was never opened."));
        }
        parts_[open_.back()].end = parts_.size();
        open_.pop_back();
    }

    /// Each optional part doubles the ways to try.
    void requireWellFormed() const {
        constexpr Total mostOptional = 8;
        constexpr Total mostParts = 100;
        if (!open_.empty()) {
            refuseUnclosed(node_);
        }
        if (parts_.empty() || std::ssize(parts_) > mostParts ||
            std::ranges::count(parts_, Kind::Optional, &CommandForm::Part::kind) > mostOptional) {
            refuseAt(node_,
                     Text::tr("A command has 1 to {0} characters and slots, and at most {1} optional parts.")
                         .with(mostParts, mostOptional));
        }
    }

    const toml::node& node_;
    const GameSystem& system_;
    std::vector<CommandForm::Part> parts_;
    std::vector<std::size_t> open_;
};

void requireSlot(const toml::node& node, const std::set<std::string>& slots, const std::string& name) {
    if (!slots.contains(name)) {
        refuseAt(node, Text::tr("This command has no slot “{0}”.").with(cleanProse(name)));
    }
}

void readMeaning(const toml::node& node, BareCommand& command) {
    using enum BareCommand::Piece::Kind;
    std::set<std::string> slots;
    for (const CommandForm& form : command.forms) {
        for (const CommandForm::Part& part : form.parts) {
            if (part.kind != CommandForm::Part::Kind::Text &&
                part.kind != CommandForm::Part::Kind::Optional) {
                slots.insert(part.text);
            }
        }
    }
    const std::string meaning = stringIn(node);
    for (std::string_view rest = meaning; !rest.empty();) {
        if (rest.front() != '{') {
            command.meaning.push_back({Text, std::string(rest.substr(0, rest.find('{')))});
            rest.remove_prefix(command.meaning.back().text.size());
        } else if (const std::string braced = takeBraced(node, rest); braced.find('@') != std::string::npos) {
            for (const Token& token : tokenize(braced)) {
                if (token.kind == Token::Kind::Name) {
                    requireSlot(node, slots, token.text);
                }
            }
            command.meaning.push_back({Computed, braced});
        } else {
            const bool isSigned = braced.starts_with('+');
            command.meaning.push_back(
                {isSigned ? SignedSlot : Slot, plainKeys(braced.substr(isSigned ? 1 : 0))});
            requireSlot(node, slots, command.meaning.back().text);
        }
    }
}

BareCommand commandIn(const toml::node& node, const GameSystem& system) {
    constexpr std::size_t mostForms = 8;
    TomlSection table(node);
    BareCommand command;
    const toml::node& typed = table.at("typed");
    for (const toml::node* form : typed.is_array() ? table.list("typed", mostForms) : std::vector{&typed}) {
        command.forms.push_back(CommandFormReader(*form, system).read());
    }
    if (const toml::node* refusal = table.find("refused")) {
        command.refusal = phraseIn(*refusal);
    } else {
        readMeaning(table.at("means"), command);
    }
    table.finish();
    return command;
}

/// Calls `visit` with each key of the table `node`, if there is one, and its value.
template <class Visit>
void forEachKey(const toml::node* node, const Visit& visit) {
    if (!node) {
        return;
    }
    if (!node->is_table() || node->as_table()->size() > mostInSystem) {
        refuseAt(*node, Text::tr("A table of at most {0} keys must stand here.").with(Total{mostInSystem}));
    }
    for (const auto& [key, value] : *node->as_table()) {
        visit(plainKeys(key.str()), value);
    }
}

GameSystem::Notations notationsIn(const toml::node* node) {
    GameSystem::Notations notations;
    forEachKey(node, [&notations](const std::string& key, const toml::node& value) {
        notations[key] = value.is_integer() ? std::to_string(numberIn(value)) : stringIn(value);
    });
    return notations;
}

void readOrder(const toml::node& node, GameSystem& system) {
    const std::string order = stringIn(node);
    if (order != "ascending" && order != "descending") {
        refuseAt(node, Text::tr("The order is “ascending” or “descending”."));
    }
    system.d66 = order == "ascending" ? GameSystem::Order::Ascending : GameSystem::Order::Descending;
}

GameSystem systemIn(const toml::node& node, const lang::GameRules& game) {
    TomlSection table(node);
    GameSystem system{table.find("id") ? cleanProse(stringIn(table.at("id"))) : game.id,
                      table.find("name") ? phraseIn(table.at("name")) : game.name};
    system.sides = table.number("sides").value_or(system.sides);
    if (const toml::node* order = table.find("d66")) {
        readOrder(*order, system);
    }
    for (const toml::node* name : table.list("tables", mostInSystem)) {
        system.tables.push_back(cleanProse(stringIn(*name)));
    }
    system.omitted = notationsIn(table.find("omitted"));
    forEachKey(table.find("words"), [&system](const std::string& slot, const toml::node& words) {
        system.words[slot] = notationsIn(&words);
    });
    for (const toml::node* command : table.list("commands", mostInSystem)) {
        system.commands.push_back(commandIn(*command, system));
    }
    table.finish();
    return system;
}

} // namespace

std::vector<GameSystem> systemsIn(TomlSection& file, const lang::GameRules& game) {
    constexpr std::size_t mostSystems = 8;
    std::vector<GameSystem> systems;
    for (const toml::node* node : file.list("systems", mostSystems)) {
        systems.push_back(systemIn(*node, game));
    }
    return systems;
}

} // namespace astragal::syntax
