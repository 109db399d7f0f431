#include "dialects/roll20_macro.h"

#include "base/pattern.h"
#include "dialects/button_rolls.h"
#include "dialects/markup.h"
#include "dialects/roll20_attributes.h"
#include "dialects/roll20_chat.h"
#include "dialects/roll20_queries.h"
#include "syntax/lex/folded_chars.h"

namespace astragal::dialects {
namespace {

/// Stands on both sides of the prompt of a query that has no first answer. Only a roll needs one.
constexpr std::string_view unansweredMark = "\x1f";

/// Each answer reads the whole text again.
constexpr int mostQueries = 50;

struct AnsweredMacro {
    std::string text;
    std::vector<Diagnostic> notes = {};
};

AnsweredMacro withFirstAnswers(std::string_view text) {
    AnsweredMacro macro{std::string(text)};
    int count = 0;
    while (const std::optional<Query> query = firstQueryIn(macro.text)) {
        if (++count > mostQueries) {
            failButton(Text::tr("A button can have at most {0} queries.").with(mostQueries),
                       Diagnostic::PastLimit);
        }
        if (query->choices.empty() && query->firstAnswer.empty()) {
            macro.text = answered(macro.text, *query,
                                  std::string(unansweredMark).append(query->prompt).append(unansweredMark));
            continue;
        }
        const std::string& shown = query->choices.empty() ? query->firstAnswer : query->choices.front().label;
        macro.notes.push_back(
            Diagnostic::hint(Text::tr("Roll20 would ask “{0}”. This takes the first answer: {1}")
                                 .with(query->prompt, syntax::cleanProse(shown))));
        macro.text = answered(macro.text, *query, query->firstAnswer);
    }
    requireButtonFits(macro.text);
    return macro;
}

void requireAnswers(std::string_view formula) {
    if (const std::size_t mark = formula.find(unansweredMark); mark != std::string_view::npos) {
        const std::string_view rest = formula.substr(mark + 1);
        failButton(Text::tr("The query “{0}” has no default. Write one after a | in its braces.")
                       .with(syntax::cleanProse(rest.substr(0, rest.find(unansweredMark)))));
    }
}

/// The words that a field shows: `[Longsword](~link)` and `^{longsword}` are a link and a translation's key.
std::string shownWordsOf(std::string_view field) {
    static const Pattern wrapping(
        R"(\[([^\[\]]{0,200})\]\([^()]{0,200}\)|\^\{([^{}]{0,200})\}|@\{[^{}]{0,200}\})");
    return withoutMarkup(wrapping.substitute(field, "$1$2"));
}

class MacroReader {
public:
    explicit MacroReader(const PlainReader& readPlain)
        : readPlain_(readPlain), rolls_(Dialect::Roll20, readPlain) {}

    Translation read(std::string_view text) && {
        requireOneOwnerOfEachAttribute(text);
        const std::vector<ChatLine> lines = chatLinesOf(text);
        bool isMarked = false;
        for (const ChatLine& line : lines) {
            // A lone formula keeps its comment and its hints, as if it had been typed with the answers.
            if (lines.size() == 1 && line.command != ChatLine::Speech && !line.hasTemplate &&
                !holds(line.text, "[[")) {
                return translated(text);
            }
            isMarked = isMarked || line.hasTemplate || line.command != ChatLine::None;
            readLine(line);
        }
        return std::move(rolls_).joined(isMarked);
    }

private:
    Translation translated(std::string_view formula) const {
        requireAnswers(formula);
        return translatePart(withoutEntities(formula), Dialect::Roll20, readPlain_);
    }

    void readLine(const ChatLine& line) {
        if (line.command == ChatLine::Unknown) { // It may be one that hides.
            failButton(Text::tr("Astragal has no form for {0}.").with(slashCommandOf(line.text).word));
        }
        if (line.hidden) {
            rolls_.hide();
        }
        if (line.command == ChatLine::Roll && !line.hasTemplate) {
            readRollCommand(line.text);
        } else if (line.command != ChatLine::None || line.hasTemplate || !readSumOfInlineRolls(line.text)) {
            requireNoSheetText(line);
            for (const ChatLine::Part& part : line.parts) {
                readPart(part, line.hasTemplate);
            }
        }
        rolls_.addProse("\n");
    }

    void readRollCommand(std::string_view formula) {
        Translation roll = translated(formula);
        const std::string words = roll.words;
        if (holds(words, "[[")) {
            roll.comment.clear();
        }
        rolls_.addRoll(std::move(roll), "");
        readProse(" " + words, "");
    }

    /// `[[1d4]]d6+2` is read as it is after /roll, like any other formula without the command.
    bool readSumOfInlineRolls(std::string_view line) {
        if (!holds(line, "[[")) {
            return false;
        }
        requireAnswers(line);
        std::optional<Translation> roll = formulaIn(withoutEntities(line), Dialect::Roll20, readPlain_);
        if (!roll || holds(roll->words, "[[")) {
            return false;
        }
        const std::string words = roll->words;
        rolls_.addRoll(std::move(*roll), "");
        rolls_.addProse(" " + words);
        return true;
    }

    void readPart(const ChatLine::Part& part, bool inTemplate) {
        const std::string key = lowercase(part.key);
        if ((key == "name" || key == "rname" || key == "title") && !named_ && !holds(part.text, "[[")) {
            const std::string name = shownWordsOf(part.text);
            named_ = !name.empty();
            rolls_.setName(name);
            return;
        }
        if (part.isField || !inTemplate || holds(part.text, "[[")) {
            readProse(part.text, shownWordsOf(part.key));
            rolls_.addProse(" ");
        }
    }

    void readProse(std::string_view text, const std::string& key) {
        for (std::size_t begin = text.find("[["); begin != std::string_view::npos; begin = text.find("[[")) {
            const std::size_t end = pastClosingBracket(text, begin);
            const std::string_view before = text.substr(0, begin);
            addProse(before);
            if (!before.ends_with('$')) { // `$[[0]]` shows an earlier roll again.
                const std::string caption = captionAtEndOf(before);
                rolls_.addRoll(translated(text.substr(begin, end - begin)), key.empty() ? caption : key);
            }
            text.remove_prefix(std::min(end, text.size()));
        }
        addProse(text);
    }

    void addProse(std::string_view prose) {
        if (const std::optional<Text> note = noteOnSheetText(prose)) {
            rolls_.warn(Diagnostic::hint(*note));
        }
        rolls_.addProse(prose);
    }

    const PlainReader& readPlain_;
    ButtonRolls rolls_;
    bool named_ = false;
};

} // namespace

bool hasTemplateOrQuery(std::string_view text) {
    return holds(text, "&{template:") || text.find('}', text.find("?{")) != std::string_view::npos;
}

bool hasSpeech(std::string_view text) {
    return std::ranges::count(chatLinesOf(text), ChatLine::Speech, &ChatLine::command) > 0;
}

bool hasLaterCommand(std::string_view text) {
    const std::vector<ChatLine> lines = holds(text, "\n") ? chatLinesOf(text) : std::vector<ChatLine>();
    return std::ranges::any_of(lines, [&lines](const ChatLine& line) {
        return &line != &lines.front() && line.command != ChatLine::None && line.command != ChatLine::Unknown;
    });
}

Translation fromMacro(std::string_view text, const PlainReader& readPlain) {
    requireButtonFits(text);
    const AnsweredMacro macro = withFirstAnswers(text);
    Translation translation = MacroReader(readPlain).read(macro.text);
    translation.caveats.insert(translation.caveats.begin(), macro.notes.begin(), macro.notes.end());
    return translation;
}

} // namespace astragal::dialects
