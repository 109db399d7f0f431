#include "readers/button.h"

#include "base/pattern.h"
#include "dialects/button.h"
#include "dialects/foundry_enrichers.h"
#include "dialects/markup.h"
#include "dialects/roll20_queries.h"
#include "readers/checked.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/print/print.h"

namespace astragal::readers {
namespace {

using dialects::Dialect;

/// The roll is named by its comment, which is the button's own name. Without one, it gets `otherName`.
void addButton(Contents& contents, std::string_view button, const frontend::Reading& reading,
               const std::string& otherName = {}, bool hidden = false) {
    if (!reading.plan) {
        contents.leftOut.push_back({std::string(button), reading.plan.error().message});
        return;
    }
    lang::Script script = reading.plan->script();
    script.hidden = script.hidden || hidden;
    const std::string name = std::exchange(script.comment, {});
    contents.rolls.push_back({name.empty() ? otherName : name, syntax::printOwn(script),
                              std::string(dialects::firstQueryIn(button) ? button : "")});
}

Contents roll20ButtonsIn(std::string_view text, const frontend::GameSet& games) {
    // The lines of a macro are rolled together. Only a blank line before a template starts another.
    static const Pattern gap(R"(\R\h*+\R\s*+(*SKIP)(?=(?:/w\h+\S+\h+|@\{[^{}]*+\}\h*)?&\{template:))");
    const std::vector<std::string_view> buttons = gap.split(text);
    checkNumberOfRolls(buttons.size());
    Contents contents{.kind = Text::tr("Roll20 buttons")};
    for (const std::string_view button : buttons) {
        addButton(contents, button, frontend::read(button, {.games = games, .typedIn = Dialect::Roll20}));
    }
    return contents;
}

/// The last few words of the last sentence.
std::string wordsAtEndOf(std::string_view prose) {
    static const Pattern blockEnd(R"(</(?:p|li|td|h\d)>|<br\h?/?>)");
    static const Pattern link(R"([@&]\w++\[[^\[\]]*+\](?:\{(?<label>[^{}]*+)\})?)");
    static const Pattern words(R"((?<words>\b\w[\w'’-]*+(?:\h[\w'’-]++){0,4})[\h:(]*+\z)");
    constexpr std::size_t looked = 500;
    const std::string_view tail = prose.substr(prose.size() - std::min(prose.size(), looked));
    prose = tail.size() == prose.size() ? prose : tail.substr(std::min(tail.find(' '), tail.size()));
    const std::string lines = blockEnd.replace(prose, "\n");
    const std::string line =
        link.replace(lines.substr(lines.rfind('\n') + 1),
                     [](const Pattern::Match& each) { return std::string(each["label"]); });
    const std::string plain = dialects::withoutMarkup(line);
    const Pattern::Match found = words.search(plain);
    return std::string(found ? found["words"] : "");
}

Contents foundryRollsIn(std::string_view text, const frontend::GameSet& games) {
    const std::vector<dialects::Enricher> enrichers = dialects::enrichersIn(text);
    checkNumberOfRolls(enrichers.size());
    Contents contents{.kind = Text::tr("Text from Foundry VTT")};
    const bool hidden = dialects::isFoundryWhisper(text);
    std::size_t place = 0;
    for (const dialects::Enricher& enricher : enrichers) {
        const std::string_view button = syntax::textAt(text, enricher.span);
        const frontend::Reading reading =
            frontend::read(button, {.games = games, .typedIn = Dialect::Foundry});
        addButton(contents, button, reading, wordsAtEndOf(text.substr(place, enricher.span.begin - place)),
                  hidden);
        place = enricher.span.end;
    }
    return contents;
}

} // namespace

std::optional<Contents> readButtons(std::string_view text, const frontend::GameSet& games) {
    if (const std::optional<Dialect> tool = dialects::toolOfButton(text)) {
        return tool == Dialect::Roll20 ? roll20ButtonsIn(text, games) : foundryRollsIn(text, games);
    }
    if (!dialects::isButton(text, Dialect::Roll20)) {
        return std::nullopt;
    }
    // Double brackets are also a wiki's links. So such a text is a macro only if there is nothing to remark.
    const frontend::Reading reading = frontend::read(text, {.games = games, .typedIn = Dialect::Roll20});
    if (!reading.plan || !reading.hints.empty()) {
        return std::nullopt;
    }
    Contents contents{.kind = Text::tr("Roll20 buttons")};
    addButton(contents, text, reading);
    return contents;
}

} // namespace astragal::readers
