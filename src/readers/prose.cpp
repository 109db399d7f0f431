#include "readers/prose.h"

#include "readers/characters.h"
#include "readers/checked.h"
#include "readers/letters.h"
#include "readers/notation.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/print/print.h"

#include <boost/algorithm/string/replace.hpp>

namespace astragal::readers {
namespace {

/// Its brackets nest only so far, since a search with no bound takes quadratic time on "[[[[…".
std::string inlinePattern() {
    constexpr int deepest = 6;
    std::string inside = R"([^\[\]]++)";
    for (int depth = 0; depth < deepest; ++depth) {
        inside.insert(0, R"((?:[^\[\]]++|\[)").append(R"(\])++)");
    }
    return R"(\[\[(?<inline>)" + inside + R"()\]\])";
}

/// The next average and dice of a stat block, as in "plus 3 (1d6)", are a roll of their own.
constexpr const char* notAverage = R"((?!\h*+\d++\h*+\(\d*[dD]\d))";

/// A weapon's criticals, as in "1d8/19-20" and "1d8/×3", are no divisor.
constexpr const char* notCritical = R"((?!/(?:1\d\p{Pd}20|[x×]\d)))";

/// Dice and numbers with operators between them. Its brackets may not pair up.
std::string formulaPattern() {
    const std::string dice = R"(\d*+[dDｄＤ](?:\d++|%|F)(?:!|(?:[kd][hl]?|r[or])\d++){0,8})";
    // A distance after a dash is no modifier.
    const std::string number = R"(\d++(?:,\d{3}){0,5}+(?![.,]\d|\s*+(?:ft|feet)\b))";
    const std::string term = R"((?:\(\h?){0,4}(?:)" + dice + "|" + number + R"()(?:\h?\)){0,4})";
    return term + "(?:" + notCritical + R"((?:\s*+[+＋×*x]|\h*+[-\p{Pd}−/÷]|\s++(?:plus|minus|times)\b))" +
           notAverage + R"(\s*+)" + term + R"()*(?:\h*+(?:[<>]=?|[≥≤])\h*+)" + number + ")?";
}

/// Each match is a bonus to hit, or a roll with what follows it.
const Pattern& rollPattern() {
    static const Pattern pattern(
        toHitPattern() + R"(|(?<life>(?i:hit\s++points|\bhp|히트\s*+포인트):?\s*+(?:[\d,]++\s*+\()?)?)" +
        "(?:" + inlinePattern() + R"(|(?<![A-Za-z\d.])(?<formula>)" + formulaPattern() +
        R"()(?![A-Za-z0-9])))" + R"((?:\s*+(?:점?의\s*+)?(?<damage>(?:\p{L}++\s++)?(?i:damage|피해)))?)");
    return pattern;
}

/// If the formula starts or goes on with something that cannot be read, as in "1D3+{DB}" and "level × 1d6",
/// this gives it with the words around it.
std::optional<std::string> largerFormula(std::string_view prose, std::string_view formula) {
    // A dash between spaces before a word is punctuation, and one before a distance too.
    static const Pattern goesOn(
        R"(\A)" + std::string(notCritical) + R"((?:(?:\s*[+＋×*÷^]|\h+(?:x|plus|minus|times)\h))" +
        notAverage +
        R"(|[-−–/][^\s]|\h*[-\p{Pd}−/]\h*(?:[{@(\[½]|\p{Lu}{2}|your\b|\d++(?!\s*(?:ft|feet)\b)))"
        R"(|\h*[<>=≥≤]\h*\d|[.,]\d|\h000|[²³!]\d|[²³])(?:\h*\S+)?)");
    // In "2d6 slashing + 1d6 fire" each is a roll, and so are the dice of "an extra +1d6".
    static const Pattern startedEarlier(
        R"((?:d\d+(?:\h?[-+]\h?\d+)?\)?(?:\h+\p{L}+){1,2}\h*\+\h*\z(*COMMIT)(*FAIL))"
        R"(|\S(?:\+\h*|\h+\+\h+|\h*[×*÷]\h*|\h+x\h+)|(?:[})\]]|\p{Lu}{2})\h?[-−–/]\h?|\d[.,])"
        R"(|\b(?:floor|ceil|round|abs|min|max)\([^()]*)\z)");
    constexpr std::size_t reach = 100;
    const auto begin = static_cast<std::size_t>(formula.data() - prose.data());
    const std::size_t end = begin + formula.size();
    const std::string_view before = wholeCharacters(prose, begin - std::min(begin, reach), begin);
    const Pattern::Match earlier = startedEarlier.search(before);
    const Pattern::Match later = goesOn.search(wholeCharacters(prose, end, end + reach));
    if (!earlier && !later) {
        return std::nullopt;
    }
    return std::string(earlier ? before.substr(earlier.before().find_last_of(" \n") + 1) : "")
        .append(formula)
        .append(later ? later.whole() : "");
}

/// Whether it has dice, and cannot be a table's numbered row: "3 - 1d6 goblins".
bool isRolled(std::string_view formula) {
    static const Pattern dice(R"([dDｄＤ][\d%F])");
    static const Pattern numberedRow(R"(\A[\d\p{Pd}]++\h++\p{Pd}\h)");
    return dice.search(formula) && !numberedRow.search(formula);
}

std::string notationOfFormula(std::string_view formula) {
    // Unpaired brackets belong to the prose around it.
    auto unclosed = std::ranges::count(formula, '(') - std::ranges::count(formula, ')');
    for (; unclosed > 0 && formula.starts_with('('); --unclosed) {
        formula.remove_prefix(1);
    }
    for (; unclosed < 0 && formula.ends_with(')'); ++unclosed) {
        formula.remove_suffix(1);
    }
    std::string notation(formula);
    for (const auto& [word, sign] :
         {std::pair{",", ""}, {"plus", "+"}, {"minus", "-"}, {"times", "*"}, {"x", "*"}}) {
        boost::replace_all(notation, word, sign);
    }
    return notation;
}

Text purposeOf(const Pattern::Match& found) {
    if (found.has("bonus")) {
        return Text::tr("to hit");
    }
    return found.has("life") ? Text::tr("hit points") : Text(syntax::cleanProse(found["damage"]));
}

/// Whether it is sentences, and not a roll or a script with a mistake in it.
bool isProse(std::string_view text) {
    static const Pattern inlineRoll(inlinePattern());
    static const Pattern notCode(R"(\[[^\[\]]*+\]|"[^"]*+"|(?<=\d\h)#.*)");
    static const Pattern word(R"((?<![\d\p{L}])(?:\p{L}{3}|to\b)|[가-힣])");
    static const Pattern code(
        R"(@\w|(?<![-+×*])\{|[\d)]\h*+[<>=≥≤]|[a-z]\((?:\d|d\d)|;\s*+\d*+[dD]\d|\A\s*+(?:let|given|match)\b|\A\s*+if\h++\d)");
    static const std::string plainWord =
        R"((?<![@\w])(?!(?:let|die|given|if|then|else|and|or|not|mod|in|is|match|coin)\b)\p{L}++)";
    static const Pattern sentence(plainWord + R"(\h++)" + plainWord + R"(\h++)" + plainWord);
    if (inlineRoll.search(text)) {
        return static_cast<bool>(word.search(text));
    }
    const std::string bare = notCode.replace(text, "");
    return sentence.search(bare) || (word.search(bare) && !code.search(bare));
}

/// Whether a line starts with a command by which some tool keeps a roll from the players.
bool hidesItsRolls(std::string_view prose) {
    static const Pattern command(
        R"((?im)^[\h\p{Cf}]*+=?(?:/(?:gmroll|gmr|gr|blindroll|broll|br|selfroll|sr|w|whisper)(?![a-ce-z])|s(?:\d*+d\d|\d++[bd]|ccb?[(<\d])))");
    return static_cast<bool>(command.search(inUsualWidth(prose)));
}

} // namespace

std::string headingPattern() {
    const std::string title = R"(\p{Lu}[\p{L}'’-]++(?:[ /](?:\p{Lu}[\p{L}'’-]++|of|the|and|or|in)){0,4})";
    const std::string koreanTitle = R"([가-힣]{1,8}(?: [가-힣]{1,8}){0,2}(?<!다|피해))";
    return R"((?m:^\h*+|(?<=[.!])\s++)(?<heading>)" + title + "|" + koreanTitle +
           R"()(?:\s*+\([^()\n]*+\))?\.(?=\s))";
}

std::vector<Passage> passagesIn(std::string_view prose, const Pattern& heading) {
    std::vector<Passage> passages{{{}, prose}};
    for (const Pattern::Match& found : heading.all(prose)) {
        passages.back().text.remove_suffix(prose.size() - found.begin());
        passages.push_back({syntax::cleanProse(found["heading"]), found.after()});
    }
    return passages;
}

std::string toHitPattern() {
    const std::string bonus = R"((?<bonus>[-+−–＋]\s?\d++))";
    return "(?|" + bonus + R"(\s*+(?i:to\s++hit|명중)|(?i:attack\s++roll|명중|공격\s*+굴림):?\s*+)" + bonus +
           R"((?![dD]|\h*+(?:\+|plus\b))))";
}

void addRollsOf(const Passage& passage, const Source& source, Contents& contents) {
    static const Pattern wikiLink(R"((?!d[%F]|coin)\D++)");
    for (const Pattern::Match& found : rollPattern().all(passage.text)) {
        const bool isWikiLink = found.has("inline") && wikiLink.match(found["inline"]);
        if (isWikiLink || (found.has("formula") && !isRolled(found["formula"]))) {
            continue;
        }
        checkNumberOfRolls(contents.rolls.size() + contents.leftOut.size() + 1);
        const std::string heading = found.has("life") ? "" : passage.heading;
        const auto under = [&heading](const std::string& words) {
            return heading.empty() || words.empty() ? heading + words : (heading + ": ").append(words);
        };
        std::string typed =
            found.has("bonus") ? "1d20" + std::string(found["bonus"]) : std::string(found["inline"]);
        if (found.has("formula")) {
            if (const std::optional<std::string> larger = largerFormula(passage.text, found["formula"])) {
                contents.leftOut.push_back({under(*larger), partOfFormula()});
                continue;
            }
            typed = notationOfFormula(found["formula"]);
        }
        const auto dialect = found.has("inline") ? source.options.typedIn : dialects::Dialect::Plain;
        if (const auto plan =
                frontend::read(syntax::cleanProse(typed), {{}, source.options.games, dialect}).plan) {
            contents.rolls.push_back(
                {under(purposeOf(found).render(source.translator)), syntax::printOwn(plan->script())});
        } else {
            contents.leftOut.push_back({under(typed), plan.error().message});
        }
    }
}

std::string withoutEmphasis(std::string_view prose) {
    static const Pattern emphasis(
        R"((?:(?<=\S\h)\*(?=\h)|(?<=[\d)}]|\p{Lu})\*(?=[\w({@])|(?<=\d)\*(?=\h\d)|(?<=\d\h)\*(?=\d++\b))(*SKIP)(*FAIL)|\*++|_++)");
    return emphasis.replace(prose, "");
}

MaybeContents readProse(const Source& source) {
    static const Pattern heading(headingPattern());
    const std::string prose = withoutEmphasis(source.text);
    if (!isProse(prose)) {
        return std::nullopt;
    }
    Contents contents{.kind = Text::tr("Text with rolls")};
    for (const Passage& passage : passagesIn(prose, heading)) {
        addRollsOf(passage, source, contents);
    }
    if (hidesItsRolls(prose)) {
        const std::string command = "/gmroll ";
        for (Contents::Roll& roll : contents.rolls) {
            roll.expression.insert(0, roll.expression.starts_with(command) ? "" : command);
        }
    }
    return contents;
}

} // namespace astragal::readers
