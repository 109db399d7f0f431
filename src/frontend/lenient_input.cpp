#include "frontend/lenient_input.h"

#include "base/pattern.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/parse/trailing_comment.h"
#include "syntax/print/print.h"

#include <array>

namespace astragal::frontend {
namespace {

bool hasDice(const lang::Script& script) {
    return script.block.any([](const lang::Node& node) {
        return node.as<lang::Dice>() || node.as<lang::GameCall>() || node.as<lang::Call>() ||
               node.as<lang::Name>();
    });
}

/// Korean and Japanese words often touch the roll, and cannot be the letters of a rule.
bool mayStartComment(std::string_view text, const syntax::Token& token) {
    if (token.spaced) {
        return token.lettered || token.is("(") || token.kind == syntax::Token::Kind::Quoted ||
               text.substr(token.span.begin).starts_with("【");
    }
    return token.kind == syntax::Token::Kind::Word &&
           syntax::startsWithSyllable(text.substr(token.span.begin));
}

/// In `if 1d2=1 then hit else near miss`, the last two words belong together.
bool endsInBareWord(const lang::Script& roll, const syntax::Token& last) {
    return last.lettered && roll.block.any([&last](const lang::Node& node) {
        return node.as<lang::Word>() && node.span.end == last.span.end;
    });
}

/// In some tools a `!` between spaces starts a comment.
std::optional<Ambiguity> ambiguityOfBang(std::string_view text, const syntax::Token& last) {
    if (!last.is("!") || !last.spaced || last.lettered) {
        return std::nullopt;
    }
    return Ambiguity{Text::tr("This ! explodes the dice, but could only start the comment."),
                     {syntax::spliced(text, last.span, "#")},
                     last.span};
}

std::optional<Tidied> withTrailingComment(std::string_view text, const Diagnostic& error,
                                          const StrictReader& strictly, const GameSet& games) {
    const std::vector<syntax::Token> tokens =
        syntax::tokenize(text, syntax::LineBreaks::AreSpaces, games.all());
    const auto atError = std::ranges::find_if(
        tokens, [&error](const syntax::Token& token) { return token.span.end > error.span.begin; });
    // The parser may have taken the first words for notation, as in `2d6 max damage`.
    for (auto first = atError; first != tokens.end() && first != tokens.begin(); --first) {
        const syntax::Token& last = first[-1];
        const bool separated = first->isAnyOf({",", ":"}) && first[1].spaced;
        const auto words = separated ? first + 1 : first;
        const bool followsLoneLetter = last.lettered && last.spaced && last.span.end - last.span.begin == 1;
        if (!followsLoneLetter && mayStartComment(text, *words) &&
            syntax::isSurelyComment(text, {words, tokens.end()})) {
            const auto roll = strictly(text.substr(0, last.span.end));
            if (roll && hasDice(*roll) && !endsInBareWord(*roll, last)) {
                return Tidied{syntax::spliced(text, {last.span.end, words->span.begin}, " # "),
                              ambiguityOfBang(text, last),
                              syntax::cleanProse(text.substr(words->span.begin))};
            }
        }
        if (!last.lettered || last.kind == syntax::Token::Kind::Word) {
            break;
        }
    }
    return std::nullopt;
}

/// A stat block's `7 (2d6)`: an average, and then the dice.
struct Average {
    syntax::Token number;
    Span dice;
    bool spaced = false;
    bool endsText = false;
};

std::optional<Average> averageIn(std::string_view text) {
    const syntax::TokenStream input(text);
    if (!input.seesKind(syntax::Token::Kind::Number) || !input.sees("(", 1)) {
        return std::nullopt;
    }
    const std::size_t after = input.pastBrackets(1);
    if (!input.seesEnd(after) && !input.peek(after).lettered) {
        return std::nullopt;
    }
    return Average{input.peek(),
                   {input.peek(1).span.begin, input.peek(after - 1).span.end},
                   input.peek(1).spaced,
                   input.seesEnd(after)};
}

std::optional<lang::Bounds> totalsOf(std::string_view dice, const StrictReader& strictly) {
    const auto script = strictly(dice);
    if (!script || !hasDice(*script)) {
        return std::nullopt;
    }
    const auto program = lang::compile(*script, lang::limits::extraDice);
    return program ? std::optional((*program)->of((*program)->answers.front()).totals) : std::nullopt;
}

tl::expected<Tidied, Diagnostic> withoutAverage(std::string_view text, const Average& average,
                                                lang::Bounds totals, const StrictReader& strictly,
                                                const GameSet& games) {
    const Span number = average.number.span;
    const std::string product = syntax::spliced(text, {number.end, average.dice.begin}, "*");
    const bool isMean = std::abs(2 * average.number.number - totals.low - totals.high) <= 1;
    const Text cause = Text::tr("This number could multiply the dice, or be a stat block’s average.");
    const bool isAverage =
        average.spaced ? totals.contains(average.number.number) : isMean && !average.endsText;
    if (!isAverage) {
        return tl::unexpected(
            Diagnostic{Diagnostic::Ambiguous,
                       number,
                       cause,
                       {product, syntax::spliced(text, {number.begin, average.dice.begin}, "")}});
    }
    Tidied tidied{syntax::spliced(text, number, std::string(number.end - number.begin, ' '))};
    if (const auto script = strictly(tidied.text); !script) {
        std::optional<Tidied> commented = withTrailingComment(tidied.text, script.error(), strictly, games);
        if (!commented) {
            return tl::unexpected(script.error());
        }
        tidied = std::move(*commented);
    }
    if (!isMean) {
        tidied.ambiguity = {cause, {product}, number};
    }
    return tidied;
}

} // namespace

tl::expected<Tidied, Diagnostic> tidy(std::string_view text, Diagnostic error, const StrictReader& strictly,
                                      const GameSet& games) {
    if (error.code == Diagnostic::PastLimit) {
        return tl::unexpected(std::move(error));
    }
    if (const std::optional<Average> average = averageIn(text)) {
        if (const auto totals = totalsOf(syntax::textAt(text, average->dice), strictly)) {
            return withoutAverage(text, *average, *totals, strictly, games);
        }
    }
    if (std::optional<Tidied> commented = withTrailingComment(text, error, strictly, games)) {
        return std::move(*commented);
    }
    return tl::unexpected(std::move(error));
}

Texts respellingsOf(std::string_view text) {
    const auto spelled = [](const std::string& pattern, const char* ours) {
        return std::pair(Pattern("(?i)" + pattern), ours);
    };
    static const std::array spellings{
        // The letter of a die in German, Swedish, Polish and Russian. After a die, k keeps.
        spelled(R"((^|[^a-z0-9])([0-9]*)[wtkдк](?=[0-9%]))", "$1$2d"),
        spelled(R"((d[0-9]+) ?- ?([lh])(?![a-z0-9_]))", "$1d$2"),
        spelled(R"((d[0-9]+)([lh])(?![a-z_]))", "$1k$2"),
        spelled(R"((d[0-9]+)b(?=[0-9]))", "$1kh"),
        spelled(R"( ?= ?([0-9]+(?: or [0-9]+)+))", " in {$1}"),
        spelled(" ?(?:또는|혹은) ?", " or "),
        spelled(" ?그리고 ?", " and "),
        spelled(R"( ?[*x] ?0?\.5(?![a-z0-9_]))", "/2"),
        spelled(R"(^(?:half(?: of)?|½) ?(.{1,80})$)", "($1)/2"),
    };
    Texts texts;
    if (syntax::offsetAfterCharacters(text, lang::limits::characters) < text.size()) {
        return texts; // A long button, which is in another tool's spelling.
    }
    for (const auto& [pattern, ours] : spellings) {
        if (std::string respelled = pattern.substitute(text, ours); respelled != text) {
            texts.push_back(std::move(respelled));
        }
    }
    return texts;
}

} // namespace astragal::frontend
