#include "frontend/stated_rules.h"

#include "base/pattern.h"
#include "syntax/lex/folded_chars.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace astragal::frontend {
namespace {

struct Matcher {
    RulePhrase phrase;
    Pattern expression;
};

std::vector<Matcher> makeMatchers() {
    // Korean words take particles and endings.
    constexpr std::string_view ending =
        "(으로|로|을|를|은|는|이|가|만|의|인|일|이면|면|기|고|게|서|다|함|한|하기|하고|하게|해서|해|하여)?";
    std::vector<Matcher> matchers;
    for (RulePhrase& phrase : rulePhrases()) {
        std::string pattern;
        for (const char sign : phrase.pattern) {
            pattern += sign == '#' ? "[0-9]+(?![0-9])" : (sign == ' ' ? " ?" : std::string(1, sign));
        }
        matchers.push_back({std::move(phrase), Pattern(fmt::format("(?n)^({}){}(?= |$)", pattern, ending))});
    }
    return matchers;
}

/// Lowers the case and turns punctuation into spaces. A hyphen joins, so that "half-elf" is one word.
std::string wordsOnly(std::string_view text) {
    std::string words;
    std::size_t copied = 0;
    for (const syntax::FoldedChar& character : syntax::foldChars(text)) {
        const std::string_view typed = syntax::textAt(text, character.span);
        if (std::exchange(copied, character.span.end) == character.span.end || character.plain == U'\'') {
            continue;
        }
        if (syntax::startsWithSyllable(typed) ||
            (character.plain >= 0x80 && syntax::isWordy(character.plain))) {
            words += typed;
        } else if (character.isDigit() || syntax::isWordy(character.plain) || character.plain == U'+' ||
                   character.plain == U'/') {
            words += static_cast<char>(character.plain);
        } else if (character.plain != U'-' || words.empty() || words.back() < 'a') {
            words += ' ';
        }
    }
    return words;
}

/// Writes numbers as digits, and drops the words that no rule depends on.
std::string keywordsOf(std::string_view text) {
    static const Pattern filler(
        "the|a|an|and|then|of|on|with|w/?|it|is|are|if|all|any|only|dic?e|rolls?|results?|"
        "values?|(주사위|눈|값|결과)(을|를|은|는|이|가|의)?|가장|제일|중|중에서|모두|후");
    static const std::vector<Pattern> numbers = [] {
        std::vector<Pattern> all;
        for (const std::string_view number :
             {"one|하나|한", "two|둘|두", "three|셋|세", "four|넷|네", "five|다섯", "six|여섯", "seven|일곱",
              "eight|여덟", "nine|아홉", "ten|열"}) {
            all.emplace_back(
                fmt::format("(?:{}|{})(?:e?s|(?<ending>[개배번만를].{{0,10}}))?", number, all.size() + 1));
        }
        return all;
    }();
    std::istringstream words(wordsOnly(syntax::cleanWord(text)));
    std::string keywords;
    for (std::string word; words >> word;) {
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (const Pattern::Match number = numbers[i].match(word)) {
                word = fmt::format("{}{}", i + 1, number["ending"]);
                break;
            }
        }
        if (!filler.match(word)) {
            keywords += (keywords.empty() ? "" : " ") + word;
        }
    }
    return keywords;
}

std::vector<std::string> numbersIn(const std::string& words) {
    static const Pattern number("[0-9]+");
    std::vector<std::string> numbers;
    for (const Pattern::Match& found : number.all(words)) {
        numbers.emplace_back(found.whole());
    }
    return numbers;
}

} // namespace

StatedRules rulesStatedBy(std::string_view words) {
    static const std::vector<Matcher> matchers = makeMatchers();
    const std::string keywords = keywordsOf(words);
    StatedRules stated;
    for (std::size_t place = 0; place < keywords.size();) {
        // Each search checks the encoding of all that it is given, so it gets little more than a phrase can
        // take.
        constexpr std::size_t reach = 200;
        const std::string ahead = keywords.substr(place, keywords.find(' ', place + reach) - place);
        std::vector<const RulePhrase*> longest;
        std::size_t length = 0;
        for (const auto& [phrase, expression] : matchers) {
            const Pattern::Match match = expression.search(ahead);
            if (match && match.end() >= length) {
                longest.resize(match.end() == length ? longest.size() : 0);
                longest.push_back(&phrase);
                length = match.end();
            }
        }
        const std::string taken = keywords.substr(place, keywords.find(' ', place + length) - place);
        if (longest.empty()) {
            stated.hasOtherWords = true;
            stated.hasOtherNumbers =
                stated.hasOtherNumbers || taken.find_first_of("+0123456789") != std::string::npos;
        } else {
            stated.rules.push_back({std::move(longest), numbersIn(taken)});
        }
        place += taken.size() + 1;
    }
    return stated;
}

} // namespace astragal::frontend
