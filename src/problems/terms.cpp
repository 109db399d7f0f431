#include "problems/terms.h"

#include <algorithm>

namespace astragal::problems {
namespace {

constexpr auto terms = std::to_array<Term>({
    {"White", "흰색", "white", "white", "흰"},
    {"Black", "검은색", "black", "black", "검은"},
    {"Red", "빨간색", "red", "red", "빨간"},
    {"Blue", "파란색", "blue", "blue", "파란"},
    {"Yellow", "노란색", "yellow", "yellow", "노란"},
    {"Green", "초록색", "green", "green", "초록"},
    {"Purple", "보라색", "purple", "purple", "보라색"},
    {"Orange", "주황색", "orange", "orange", "주황색"},
    {"Heads", "앞면", "heads"},
    {"Tails", "뒷면", "tails"},
    {"Win", "당첨", "a winner", "winners"},
    {"Blank", "꽝", "blank"},
    {"Success", "성공", "a success", "successes"},
    {"Failure", "실패", "a failure", "failures"},
    {"Boy", "남학생", "a boy", "boys"},
    {"Girl", "여학생", "a girl", "girls"},
    {"Faulty", "불량품", "faulty"},
    {"Other", "그 외", "something else"},
});

bool isColour(const Term* term) {
    return term && !term->beforeBall.empty();
}

bool holdsPeople(Kind kind) {
    return kind == Kind::People || kind == Kind::Row;
}

} // namespace

const Term* termOf(std::string_view name) {
    const auto* term = std::ranges::find(terms, name, &Term::key);
    return term == terms.end() ? nullptr : term;
}

std::string keyFor(const std::string& typed) {
    const auto* term = std::ranges::find_if(terms, [&typed](const Term& each) {
        const std::string colour(each.beforeBall);
        const auto sameLetter = [](unsigned char a, unsigned char b) {
            return std::tolower(a) == std::tolower(b);
        };
        return std::ranges::equal(typed, each.key, sameLetter) || typed == each.korean ||
               typed == each.many ||
               (isColour(&each) && (typed == colour || typed == colour + " 공" || typed == colour + "공"));
    });
    return term == terms.end() ? typed : std::string(term->key);
}

std::string unusedNameIn(const Part& part) {
    for (std::size_t i = 0;; ++i) {
        std::string name = holdsPeople(part.kind) ? std::string(1, static_cast<char>('A' + i))
                                                  : std::string(terms.at(i).key);
        if (std::ranges::count(part.items, name, &Item::name) == 0) {
            return name;
        }
    }
}

lang::Phrase shownName(const std::string& name, Kind kind) {
    const Term* term = termOf(name);
    if (isColour(term) && kind != Kind::ColourSpinner && !holdsPeople(kind)) {
        return {name, std::string(term->beforeBall) + " 공"};
    }
    return {name, term ? std::string(term->korean) : name};
}

bool hasOnlyColours(const Part& part) {
    return std::ranges::all_of(part.items, [](const Item& item) { return isColour(termOf(item.name)); });
}

bool isIndividual(const Part& part, const std::string& name) {
    const auto item = std::ranges::find(part.items, name, &Item::name);
    return holdsPeople(part.kind) && item != part.items.end() && item->copies[0] == 1 && !termOf(name);
}

} // namespace astragal::problems
