#include "syntax/lex/keywords.h"

#include "lang/questions.h"

#include <algorithm>

namespace astragal::syntax {
namespace {

std::vector<Keyword> listKeywords() {
    using enum Keyword::Place;
    std::vector<Keyword> all{
        {"let", StartsStatement, " @", Text::tr("roll once and give it a name")},
        {"die", StartsStatement, " @", Text::tr("name a kind of die")},
        {"given", StartsStatement, " ", Text::tr("take only the rolls that meet a condition")},
        {"bag", StartsStatement, " @", Text::tr("name a bag, from which draws go on"), false, "주머니"},
        {"def", StartsStatement, " @", Text::tr("define a function"), false, "함수"},
        {"draw", StartsValue, "(", Text::tr("take things from a bag without putting them back"), false,
         "뽑기"},
        {"suits", StartsValue, "(", Text::tr("the suits of some cards"), false, "무늬"},
        {"wins", StartsValue, "(", Text::tr("how many sorted pairs the first pool wins"), false},
        {"without", StartsValue, "(", Text::tr("a pool, less the dice that another cancels"), false},
        {"tries", StartsValue, "(", Text::tr("how many throws it takes until a condition holds"), false},
        {"binomial", StartsValue, "(", Text::tr("the successes in some trials with one chance"), false,
         "이항분포"},
        {"if", StartsValue, " ", Text::tr("choose by a condition")},
        {"match", StartsValue, " ", Text::tr("look a roll up in a table")},
        {"not", StartsValue, " ", Text::tr("the opposite of a condition")},
        {"max", StartsValue, "(", Text::tr("the largest of several values")},
        {"min", StartsValue, "(", Text::tr("the smallest of several values")},
        {"abs", StartsValue, "(", Text::tr("a value without its sign")},
        {"floor", StartsValue, "(", Text::tr("a division, rounded down")},
        {"ceil", StartsValue, "(", Text::tr("a division, rounded up")},
        {"round", StartsValue, "(", Text::tr("a division, rounded to the nearest")},
        {"coin", StartsValue, "", Text::tr("heads as 1 or tails as 0")},
        {"choice", StartsValue, "[", Text::tr("one from a list of words")},
        {"then", FollowsValue, " ", Text::tr("the value if the condition holds")},
        {"else", FollowsValue, " ", Text::tr("the value in every other case")},
        {"and", FollowsValue, " ", Text::tr("both conditions hold")},
        {"or", FollowsValue, " ", Text::tr("at least one condition holds")},
        {"mod", FollowsValue, " ", Text::tr("the remainder of a division")},
        {"in", FollowsValue, " {", Text::tr("one of the listed values")},
    };
    for (auto place = std::ranges::find(all, "max", &Keyword::word);
         const lang::QuestionKind& kind : lang::questionKinds()) {
        if (std::ranges::count(all, kind.keyword, &Keyword::word) == 0) {
            place = all.insert(place, {kind.keyword, StartsValue, "(", kind.meaning}) + 1;
        }
    }
    return all;
}

} // namespace

std::span<const Keyword> keywords() {
    static const std::vector<Keyword> all = listKeywords();
    return all;
}

const Keyword* keywordSpelled(std::string_view word) {
    const auto found = std::ranges::find_if(keywords(), [word](const Keyword& keyword) {
        return keyword.word == word || (keyword.korean == word && !word.empty());
    });
    return found == keywords().end() ? nullptr : &*found;
}

bool isReserved(std::string_view word) {
    const Keyword* keyword = keywordSpelled(word);
    return keyword && keyword->reserved;
}

} // namespace astragal::syntax
