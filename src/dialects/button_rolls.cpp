#include "dialects/button_rolls.h"

#include "base/pattern.h"
#include "dialects/markup.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"

namespace astragal::dialects {
namespace {

constexpr std::string_view rollMark = "…";

/// Labels and comments count towards the limit of a roll, so they are cut short.
std::string shortened(std::string_view words, int characters) {
    const std::string clean = syntax::cleanProse(words);
    const std::size_t end = syntax::offsetAfterCharacters(clean, characters);
    return end == clean.size() ? clean : syntax::cleanProse(clean.substr(0, end)).append(rollMark);
}

} // namespace

void failButton(Text why, Diagnostic::Code code) {
    throw Diagnostic{code, {}, std::move(why)};
}

void requireButtonFits(std::string_view text) {
    if (!fitsButton(text)) {
        failButton(Text::tr("A button can have at most {0} characters.").with(buttonCharacters),
                   Diagnostic::PastLimit);
    }
}

std::optional<Translation> formulaIn(std::string_view text, Dialect dialect, const PlainReader& readPlain) {
    try {
        return (dialect == Dialect::Roll20 ? fromRoll20 : fromFoundry)(text, readPlain);
    } catch (const Diagnostic& error) {
        if (error.code != Diagnostic::UnknownText) {
            throw;
        }
        return std::nullopt;
    }
}

Translation translatePart(std::string_view formula, Dialect dialect, const PlainReader& readPlain) {
    std::optional<Translation> roll = formulaIn(formula, dialect, readPlain);
    if (!roll) {
        constexpr int quoted = 80;
        failButton(Text::tr("“{0}” is not a roll in the notation of {1}.")
                       .with(shortened(formula, quoted), std::string(nameOf(dialect).tool)));
    }
    return std::move(*roll);
}

std::string captionAtEndOf(std::string_view prose) {
    std::string words = withoutMarkup(prose.substr(prose.rfind('\n') + 1));
    if (!words.ends_with(':')) {
        return {};
    }
    words.pop_back();
    return syntax::cleanProse(words.substr(words.find_last_of(".,;:|") + 1));
}

void ButtonRolls::addRoll(Translation roll, std::string_view label) {
    if (std::ssize(rolls_) == lang::limits::repeats) {
        failButton(Text::tr("A button can have at most {0} rolls.").with(lang::limits::repeats),
                   Diagnostic::PastLimit);
    }
    if (roll.roll.starts_with(syntax::hidingCommand)) {
        roll.roll.erase(0, syntax::hidingCommand.size() + 1);
        hide();
    }
    constexpr int longestLabel = 30;
    std::string name = shortened(label.empty() ? roll.comment : label, longestLabel);
    std::erase_if(name, [](char sign) { return sign == '[' || sign == ']'; });
    rolls_.push_back({std::move(roll.roll), syntax::cleanProse(name)});
    prose_ += rollMark;
    translation_.mismatch = translation_.mismatch ? translation_.mismatch : roll.mismatch;
    for (Diagnostic& caveat : roll.caveats) {
        if (caveat.fixes.empty()) { // A fix would take the place of the whole button.
            warn(std::move(caveat));
        }
    }
}

void ButtonRolls::warn(Diagnostic caveat) {
    const auto words = [](const Diagnostic& each) { return each.message.render(); };
    if (std::ranges::count(translation_.caveats, words(caveat), words) == 0) {
        translation_.caveats.push_back(std::move(caveat));
    }
}

// Sheets put every number in brackets, as in `{{dc=[[8+2+3]]}}`, and fill unused fields with `[[0]]`.
void ButtonRolls::leaveOutNumbers() {
    std::vector<Roll> withDice;
    std::string numbers;
    for (const Roll& roll : rolls_) {
        const auto plan = holds(roll.text, "@") ? std::nullopt : readPlain_(roll.text);
        const auto totals =
            plan ? std::optional(plan->program().of(plan->program().answers.front()).totals) : std::nullopt;
        if (!totals || totals->low != totals->high) {
            withDice.push_back(roll);
        } else if (totals->low != 0) {
            numbers += (numbers.empty() ? "" : ", ") +
                       syntax::cleanProse(roll.label + " " + std::to_string(totals->low));
        }
    }
    if (withDice.empty()) {
        return;
    }
    rolls_ = std::move(withDice);
    if (!numbers.empty()) {
        warn(Diagnostic::hint(Text::tr("The fixed numbers are not rolled: {0}.").with(numbers)));
    }
}

void ButtonRolls::noteLooseNotation(bool isSurelyButton) {
    static const Pattern sum(R"(… ?[-+*/<>] ?=?[0-9(@][^ …]{0,20}|…d[^ …]{0,20}|[0-9)] ?[-+*/d] ?…|let @)");
    static const Pattern dice(R"((?<![0-9A-Za-z_])[0-9]{1,4}d[0-9]{1,7})");
    const std::string prose = withoutMarkup(prose_);
    const Pattern::Match runsIn = sum.search(prose);
    const Pattern::Match found = runsIn ? runsIn : dice.search(prose);
    if (!found) {
        return;
    }
    Text note = Text::tr("“{0}” is outside the brackets, so {1} shows it and does not roll it.")
                    .with(syntax::cleanProse(found.whole()), std::string(nameOf(dialect_).tool));
    if (runsIn && !isSurelyButton) {
        translation_.mismatch = std::move(note);
    } else {
        warn(Diagnostic::hint(std::move(note)));
    }
}

std::string ButtonRolls::comment() const {
    constexpr int longest = 80;
    if (!name_.empty() || rolls_.size() > 1) {
        return shortened(name_, longest);
    }
    if (!rolls_.front().label.empty()) {
        return rolls_.front().label;
    }
    const std::string prose = withoutMarkup(prose_);
    std::string_view words = prose;
    words.remove_prefix(words.starts_with(rollMark) ? rollMark.size() : 0);
    words.remove_suffix(words.ends_with(rollMark) ? rollMark.size() : 0);
    return shortened(words, longest);
}

Translation ButtonRolls::joined(bool isSurelyButton) && {
    if (rolls_.empty()) {
        failButton(Text::tr("This has no roll. {0} rolls what is in [[ ]] or after /roll.")
                       .with(std::string(nameOf(dialect_).tool)));
    }
    leaveOutNumbers();
    noteLooseNotation(isSurelyButton);
    translation_.roll = hidden_ ? std::string(syntax::hidingCommand) + " " : "";
    for (const Roll& roll : rolls_) {
        translation_.roll += (&roll == &rolls_.front() ? "" : "; ") + roll.text;
        translation_.roll += rolls_.size() == 1 || roll.label.empty() ? "" : " [" + roll.label + "]";
    }
    translation_.comment = comment();
    translation_.dialectHint = Text::tr("As a button of {0}:").with(std::string(nameOf(dialect_).tool));
    return std::move(translation_);
}

} // namespace astragal::dialects
