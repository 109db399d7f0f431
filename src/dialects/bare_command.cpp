#include "dialects/bare_command.h"

#include "syntax/game_file/call_forms.h"
#include "syntax/lex/lexer.h"
#include "syntax/lex/whole_number.h"

#include <ranges>

namespace astragal::dialects {
namespace {

using lang::BareCommand;
using lang::CommandForm;
using lang::GameSystem;
using SlotValues = std::map<std::string, Fragment, std::less<>>;

Fragment fragmentOf(const std::string& notation) {
    return {notation, Precedence::Whole, syntax::parseWholeNumber(notation)};
}

/// Tries the text that comes next against one form of a command.
class FormMatcher {
public:
    FormMatcher(BcdiceScanner& input, const GameSystem& system, const BareCommand& command,
                const CommandForm& form)
        : input_(input), system_(system), parts_(form.parts), onlyStart_(command.refusal.has_value()) {}

    /// Matches the parts from `first` on. It prefers to take an optional part.
    std::optional<SlotValues> match(std::size_t first = 0, SlotValues slots = {}) {
        for (std::size_t index = first; index < parts_.size(); ++index) {
            const CommandForm::Part& part = parts_[index];
            if (part.kind == Kind::Optional) {
                const Scanner::Place before = input_.place();
                if (auto with = match(index + 1, slots)) {
                    return with;
                }
                input_.goTo(before);
                index = part.end - 1;
            } else if (part.kind == Kind::Text ? !input_.accept(part.text) : !fill(part, slots)) {
                return std::nullopt;
            }
        }
        return onlyStart_ || input_.seesEndOfCommand() ? std::optional(std::move(slots)) : std::nullopt;
    }

private:
    using Kind = CommandForm::Part::Kind;

    bool fill(const CommandForm::Part& slot, SlotValues& slots) {
        const std::optional<Fragment> value =
            slot.kind == Kind::Word ? word(slot.text) : arithmetic(slot.kind);
        if (value) {
            if (const auto [place, isFirst] = slots.emplace(slot.text, *value); !isFirst) {
                place->second = place->second + *value;
            }
        }
        return value.has_value();
    }

    /// The words are sorted, so the last that fits is the longest.
    std::optional<Fragment> word(const std::string& slot) {
        for (const auto& [typed, notation] : std::views::reverse(system_.words.at(slot))) {
            if (input_.accept(typed)) {
                return fragmentOf(notation);
            }
        }
        return std::nullopt;
    }

    std::optional<Fragment> arithmetic(Kind kind) {
        const bool hasSign = input_.seesOneOf(U"+-");
        const bool starts = kind == Kind::Signed
                                ? hasSign
                                : input_.seesTerm() || (hasSign && kind != Kind::Term) || kind == Kind::Dice;
        if (!starts) {
            return std::nullopt;
        }
        input_.allow(kind == Kind::Dice ? BcdiceScanner::Values::NumbersAndDice
                                        : BcdiceScanner::Values::Numbers);
        try {
            return kind == Kind::Term ? input_.term() : input_.sum();
        } catch (const Diagnostic&) {
            return std::nullopt;
        }
    }

    BcdiceScanner& input_;
    const GameSystem& system_;
    const std::vector<CommandForm::Part>& parts_;
    bool onlyStart_;
};

/// Writes what a command means, with the values of its slots.
class MeaningWriter {
public:
    MeaningWriter(const GameSystem& system, SlotValues slots, const PlainReader& readPlain)
        : system_(system), slots_(std::move(slots)), readPlain_(readPlain) {}

    Notation write(const BareCommand::Piece& piece) const {
        using enum BareCommand::Piece::Kind;
        if (piece.kind == Text || piece.kind == Computed) {
            return piece.kind == Text ? piece.text : computed(piece.text);
        }
        const Fragment value = valueOf(piece.text);
        if (piece.kind == SignedSlot && value.text == "0") {
            return {};
        }
        return piece.kind == Slot || value.text.starts_with('-') ? value.text : '+' + value.text;
    }

private:
    Fragment valueOf(const std::string& slot) const {
        if (const auto given = slots_.find(slot); given != slots_.end()) {
            return given->second;
        }
        const auto omitted = system_.omitted.find(slot);
        return fragmentOf(omitted != system_.omitted.end() ? omitted->second
                                                           : (system_.words.contains(slot) ? "" : "0"));
    }

    /// It stays a calculation if it has one of the player's names, whose value may change.
    Notation computed(std::string value) const {
        bool isFixed = true;
        const std::vector<syntax::Token> tokens = syntax::tokenize(value);
        for (const syntax::Token& token : std::views::reverse(tokens)) {
            if (token.kind == syntax::Token::Kind::Name) {
                const Fragment slot = valueOf(token.text);
                isFixed = isFixed && slot.constant;
                value = syntax::spliced(value, token.span, '(' + slot.text + ')');
            }
        }
        const std::optional<lang::Plan> plan = isFixed ? readPlain_(value) : std::nullopt;
        const lang::NodeInfo* info = plan ? &plan->program().of(plan->program().answers.front()) : nullptr;
        return info && info->constant ? Fragment::of(info->numbers().low).within(Precedence::Whole)
                                      : '(' + value + ')';
    }

    const GameSystem& system_;
    SlotValues slots_;
    const PlainReader& readPlain_;
};

std::optional<CommandMeaning> acceptTable(BcdiceScanner& input, const GameSystem& system) {
    const Scanner::Place begin = input.place();
    for (const std::string& table : system.tables) {
        if (input.accept(syntax::plainKeys(table)) && input.seesEndOfCommand()) {
            return CommandMeaning{
                {},
                Text::tr(
                    "{0} is a table from the publisher’s book, which Astragal does not ship. Add a random "
                    "table called {0} to your set, and the window will roll it.")
                    .with(table)};
        }
        input.goTo(begin);
    }
    return std::nullopt;
}

} // namespace

std::optional<CommandMeaning> acceptBareCommand(BcdiceScanner& input, const GameSystem& system,
                                                const PlainReader& readPlain) {
    const Scanner::Place begin = input.place();
    for (const BareCommand& command : system.commands) {
        for (const CommandForm& form : command.forms) {
            std::optional<SlotValues> slots = FormMatcher(input, system, command, form).match();
            input.allow(BcdiceScanner::Values::NumbersAndDice);
            if (!slots) {
                input.goTo(begin);
                continue;
            }
            if (command.refusal) {
                return CommandMeaning{{}, syntax::textOf(*command.refusal)};
            }
            const MeaningWriter writer(system, std::move(*slots), readPlain);
            CommandMeaning meaning;
            for (const BareCommand::Piece& piece : command.meaning) {
                meaning.roll += writer.write(piece);
            }
            return meaning;
        }
    }
    return acceptTable(input, system);
}

} // namespace astragal::dialects
