#include "problems/event.h"
#include "problems/notation.h"
#include "problems/terms.h"
#include "problems/typed.h"
#include "problems/wording.h"

#include <fmt/format.h>

namespace astragal::problems {
namespace english {
namespace {

using fmt::format;
using std::string;

struct Nouns {
    string owner; ///< What the picks come from.
    string one;
    string many = one + 's';
};

Nouns nounsOf(const Part& part) {
    const bool together = part.manner == Manner::Together || part.count == 1;
    switch (part.kind) {
    case Kind::Dice:
        return together ? Nouns{"die", "die", "dice"} : Nouns{"die", "throw"};
    case Kind::Coins:
        return together ? Nouns{"coin", "coin"} : Nouns{"coin", "toss", "tosses"};
    case Kind::Spinner:
    case Kind::ColourSpinner:
        return {"spinner", "spin"};
    case Kind::Cards:
        return {"pack", "card"};
    case Kind::Lots:
        return {"box", "lot"};
    case Kind::Prizes:
        return {"lottery", "prize"};
    case Kind::Attempts:
        return {"attempt", "attempt"};
    case Kind::Groups:
        return {"whole", "one chosen"};
    case Kind::People:
    case Kind::Row:
        return {"group", "person", "people"};
    default:
        return {"bag", hasOnlyColours(part) ? "ball" : "item"};
    }
}

string spelled(Total count) {
    constexpr std::array words{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    return count >= 1 && count <= std::ssize(words) ? words.at(count - 1) : digits(count);
}

string times(int count) {
    return count == 1 ? "once" : (count == 2 ? "twice" : spelled(count) + " times");
}

string capitalised(string text) {
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

/// "a, b and c".
template <class Range, class TextOf>
string listed(const Range& all, TextOf textOf) {
    string text;
    for (std::size_t i = 0; i < all.size(); ++i) {
        text += (i == 0 ? "" : (i + 1 == all.size() ? " and " : ", ")) + string(std::invoke(textOf, all[i]));
    }
    return text;
}

/// What follows "is" or "are".
string complementOf(const string& name, bool many) {
    const Term* term = termOf(name);
    return term ? string(many ? term->many : term->one) : name;
}

// The trial.

/// "a bag", or "bag A".
string owner(const Trial& trial, int part) {
    const string noun = nounsOf(trial[part]).owner;
    const string letter = letterOf(trial, part);
    return letter.empty() ? (noun[0] == 'a' ? "an " : "a ") + noun : noun + ' ' + letter;
}

string numbersOf(const Part& part) {
    return isRange(part.numbers) ? format("{} to {}", part.numbers.front(), part.numbers.back())
                                 : listed(part.numbers, [](Total number) { return std::to_string(number); });
}

string itemsOf(const Part& part, int source = 0) {
    std::vector<Item> items = part.items;
    std::erase_if(items, [source](const Item& item) { return item.copies.at(source) == 0; });
    const string list = listed(items, [&](const Item& item) {
        const int copies = item.copies.at(source);
        if (part.kind == Kind::Prizes) {
            return format("{} win{} {}", digits(copies), copies == 1 ? "s" : "",
                          item.prize == 0 ? "nothing" : digits(item.prize));
        }
        const string name = complementOf(item.name, copies > 1);
        return isIndividual(part, item.name)
                   ? name
                   : digits(copies) + ' ' + name.substr(name.starts_with("a ") ? 2 : 0);
    });
    if (items.empty()) {
        return "nothing";
    }
    const Nouns nouns = nounsOf(part);
    return nouns.owner == "bag" ? list + ' ' + (items.back().copies.at(source) == 1 ? nouns.one : nouns.many)
                                : list;
}

string replacement(const Part& part) {
    return part.manner == Manner::PutBack ? ", with replacement" : ", without replacement";
}

string drawing(const Part& part, const string& from = {}) {
    if (part.count == 1) {
        return format("one is drawn{} at random.", from);
    }
    return format("{} are drawn{} {}.", spelled(part.count), from,
                  part.manner == Manner::Together ? "together at random"
                                                  : "one after another" + replacement(part));
}

string throwing(const Trial& trial, int index) {
    const Part& part = trial[index];
    const string verb = part.kind == Kind::Dice ? "thrown" : "tossed";
    const string faces =
        part.numbers == usualPart(part.kind).numbers ? "" : " with the faces " + numbersOf(part);
    if (part.count > 1 && part.manner == Manner::Together) {
        return format("{}{} are {}.",
                      trimmed(spelled(part.count) + ' ' + nounsOf(part).many + ' ' + letterOf(trial, index)),
                      faces, verb);
    }
    return format("{}{} is {}{}.", owner(trial, index), faces, verb,
                  part.count > 1 ? ' ' + times(part.count) : "");
}

string twoStages(const Part& part) {
    const string shares = listed(part.sources, &Source::share);
    if (part.kind == Kind::Groups) {
        return format(
            "{} make up {} of the whole. Of these, {} respectively are {}. One is chosen at random.",
            listed(part.sources, [](const Source& group) { return complementOf(group.name, true); }), shares,
            listed(part.sources, &Source::rate), complementOf(part.items[0].name, true));
    }
    string text;
    for (int bag = 0; bag < std::ssize(part.sources); ++bag) {
        text += format("Bag {} holds {}. ", part.sources[bag].name, itemsOf(part, bag));
    }
    if (part.kind == Kind::MovedBall) {
        return format("{}One {} is moved at random from bag A to bag B. Then {}", text, nounsOf(part).one,
                      drawing(part, " from bag B"));
    }
    return format("{}A bag is chosen {}. Of its {}, {}", text,
                  hasEqualShares(part) ? "at random" : "with the probabilities " + shares, nounsOf(part).many,
                  drawing(part));
}

string sayPart(const Trial& trial, int index) {
    const Part& part = trial[index];
    const string name = owner(trial, index);
    const string size = digits(sizeOf(part));
    const string drawn = capitalised(drawing(part));
    switch (part.kind) {
    case Kind::Dice:
    case Kind::Coins:
        return throwing(trial, index);
    case Kind::Spinner:
    case Kind::ColourSpinner:
        return format("{} has {} equal sectors{}. It is spun {}.", name, size,
                      isNumeric(part) ? ", numbered " + numbersOf(part) : ": " + itemsOf(part),
                      times(part.count));
    case Kind::Bag:
        return format("{} holds {}. {}", name, itemsOf(part), drawn);
    case Kind::Cards:
        return format("{} has {} cards, numbered {}. {}", name, size, numbersOf(part), drawn);
    case Kind::Lots:
        return format("{} holds {} lots, of which {} win{}. {}", name, size, digits(part.items[0].copies[0]),
                      part.items[0].copies[0] == 1 ? "s" : "",
                      isDrawnByTurns(trial) ? format("{} each draw one in turn{}.",
                                                     listed(string("ABCDEFGH", part.count),
                                                            [](char each) { return string(1, each); }),
                                                     replacement(part))
                                            : drawn);
    case Kind::Prizes:
        return format("{} has {} tickets: {}. {}", name, size, itemsOf(part), drawn);
    case Kind::Attempts:
        return format("{} succeeds with probability {}. It is made {}{}.", name, part.chance,
                      times(part.count), part.count > 1 ? ", independently" : "");
    case Kind::People:
        return format("From {}, {} {} chosen at random{}.", itemsOf(part), spelled(part.count),
                      part.count == 1 ? "is" : "are",
                      part.count > 1 && part.manner == Manner::InTurn ? ", one after another" : "");
    case Kind::Row:
        return itemsOf(part) + " stand in a row in random order.";
    default:
        return twoStages(part);
    }
}

// The event.

string complementOf(const Test& test, bool many) {
    const string number = digits(test.number);
    switch (test.is) {
    case Is::AtLeast:
        return "at least " + number;
    case Is::AtMost:
        return "at most " + number;
    case Is::Above:
        return "greater than " + number;
    case Is::Below:
        return "less than " + number;
    case Is::Between:
        return format("between {} and {} inclusive", digits(std::min(test.number, test.upper)),
                      digits(std::max(test.number, test.upper)));
    case Is::Even:
        return "even";
    case Is::Odd:
        return "odd";
    case Is::Prime:
        return "prime";
    case Is::Multiple:
        return (many ? "multiples of " : "a multiple of ") + number;
    case Is::Divisor:
        return (many ? "divisors of " : "a divisor of ") + number;
    default:
        return digits(test.number);
    }
}

class ClauseWriter {
public:
    ClauseWriter(const Trial& trial, const Clause& clause) : trial_(trial), clause_(clause) {}

    /// The sentence that must come before it, if any.
    string definition() const {
        if (clause_.measure == Measure::Linear) {
            return format("Let x be {}, and y {}. ", englishOf(trial_, scope_[0]),
                          englishOf(trial_, scope_[1]));
        }
        return clause_.measure == Measure::Score
                   ? format("Each {} scores {} if it is {}, and {} otherwise. ", nouns_.one,
                            digits(clause_.factors[0]), complement(clause_.each), digits(clause_.factors[1]))
                   : "";
    }

    string quantity() const {
        switch (clause_.measure) {
        case Measure::Sum:
            return "the sum of the " + nouns_.many;
        case Measure::Difference:
            return "the difference between the " + nouns_.many;
        case Measure::Product:
            return "the product of the " + nouns_.many;
        case Measure::Digits:
            return format("the {}-digit number that they make in order", spelled(std::ssize(scope_)));
        case Measure::Count:
            return format("the count of {} that are {}", nouns_.many, complement(clause_.each, true));
        case Measure::Largest:
            return (scope_.size() == 2 ? "the larger " : "the largest ") + nouns_.one;
        case Measure::Smallest:
            return (scope_.size() == 2 ? "the smaller " : "the smallest ") + nouns_.one;
        case Measure::Linear:
            return linearText(clause_.factors, {"x", "y"});
        case Measure::Score:
            return "the total score";
        default:
            return englishOf(trial_, scope_.front());
        }
    }

    /// Whether its statement is its quantity, "is" and the complement of its test.
    bool isTested() const {
        const Test& test = clause_.test;
        return clause_.measure == Measure::Count
                   ? test.negated || test.is > Is::AtMost
                   : clause_.measure == Measure::Pick || worksOutNumber(clause_.measure);
    }

    string complement(const Test& test, bool many = false) const {
        return (test.negated ? "not " : "") +
               (test.is == Is::Word ? complementOf(wordOf(trial_, clause_), many) : complementOf(test, many));
    }

    string statement() const {
        const string no = clause_.test.negated ? "not " : "";
        const bool two = scope_.size() == 2;
        switch (isTested() ? Measure::Pick : clause_.measure) {
        case Measure::AtLeastOne:
            return isOnePerson() ? wordOf(trial_, clause_) + " is chosen" : howMany("at least one", false);
        case Measure::All:
            return howMany(two ? "both" : "all " + spelled(std::ssize(scope_)), true);
        case Measure::None:
            return isOnePerson() ? wordOf(trial_, clause_) + " is not chosen" : howMany("no", false);
        case Measure::Count: {
            const string bound = clause_.test.is == Is::AtLeast ? "at least " : "at most ";
            return howMany((clause_.test.is == Is::Equal ? "exactly " : bound) + spelled(clause_.test.number),
                           clause_.test.number != 1);
        }
        case Measure::Same:
            return format("the {} are {}{}the same{}", nouns_.many, no, two ? "" : "all ",
                          nouns_.one == "ball" ? " colour" : "");
        case Measure::Different:
            return format("the {} are {}{}different{}", nouns_.many, no, two ? "" : "all ",
                          nouns_.one == "ball" ? " colours" : "");
        case Measure::Falling:
        case Measure::Rising:
            return format("{} is {}{} than {}", englishOf(trial_, scope_[0]), no,
                          clause_.measure == Measure::Rising ? "less" : "greater",
                          englishOf(trial_, scope_[1]));
        case Measure::Adjacent:
            return format("{}{} {}stand together", people(clause_.each.word),
                          clause_.partner == clause_.each.word ? "" : " and " + people(clause_.partner),
                          no.empty() ? "" : "do not ");
        default:
            return quantity() + " is " + complement(decidingTest(clause_));
        }
    }

private:
    bool isOnePerson() const {
        return clause_.each.is == Is::Word && !clause_.each.negated &&
               isIndividual(part_, wordOf(trial_, clause_));
    }

    string people(int word) const {
        const string& name = part_.items[word].name;
        return isIndividual(part_, name) ? name : "the " + complementOf(name, true);
    }

    string howMany(const string& quantifier, bool many) const {
        return format("{} {} {}", quantifier, many ? nouns_.many + " are" : nouns_.one + " is",
                      complement(clause_.each, many));
    }

    const Trial& trial_;
    const Clause& clause_;
    std::vector<Pick> scope_ = scopeOf(trial_, clause_);
    const Part& part_ = trial_[scope_.front().part];
    Nouns nouns_ = part_.numbers.empty() ? nounsOf(part_) : Nouns{"", "number"};
};

string sayEvent(const Trial& trial, const Event& event) {
    const bool hasAnd = std::ranges::count(event.begin() + 1, event.end(), false, &Clause::orElse) > 0;
    string text = ClauseWriter(trial, event[0]).statement();
    for (std::size_t i = 1; i < event.size(); ++i) {
        const Clause& clause = event[i];
        const ClauseWriter writer(trial, clause);
        // "Not even or prime" and "a multiple of 3 or 4" would each be misread.
        const Test& before = decidingTest(event[i - 1]);
        const bool isClear =
            !before.negated && (decidingTest(clause).is != Is::Equal || before.is == Is::Equal);
        const bool goesOn = isClear && measureAlike(clause, event[i - 1]) &&
                            clause.measure != Measure::Count && !(hasAnd && clause.orElse);
        text += clause.orElse ? (hasAnd ? ", or " : " or ") : " and ";
        text += goesOn ? writer.complement(decidingTest(clause)) : writer.statement();
    }
    return text;
}

string sayProblem(const Problem& problem) {
    const Trial& trial = problem.trial;
    string text;
    for (int part = 0; part < std::ssize(trial); ++part) {
        text += capitalised(sayPart(trial, part)) + ' ';
    }
    for (const Event* event : {&problem.given, &problem.event}) {
        for (const Clause& clause : *event) {
            const string definition = ClauseWriter(trial, clause).definition();
            text += text.find(definition) == string::npos ? definition : "";
        }
    }
    if (problem.asksMoments) {
        text += format("Let X be {}. ", ClauseWriter(trial, problem.event[0]).quantity());
    }
    text += problem.given.empty() ? "Find " : format("Given that {}, find ", sayEvent(trial, problem.given));
    return text + (problem.asksMoments ? "E(X) and V(X)."
                                       : format("the probability that {}.", sayEvent(trial, problem.event)));
}

string sayPick(const Trial& trial, Pick pick) {
    constexpr std::array ordinals{"first ", "second ", "third ",   "fourth ",
                                  "fifth ", "sixth ",  "seventh ", "eighth "};
    const Part& part = trial[pick.part];
    const Nouns nouns = nounsOf(part);
    if (pick.leads()) {
        return part.kind == Kind::MovedBall ? "the moved " + nouns.one
                                            : (part.kind == Kind::Groups ? "its group" : "the chosen bag");
    }
    if (isDrawnByTurns(trial)) {
        return format("{}'s lot", static_cast<char>('A' + pick.index));
    }
    const bool several = pickCountOf(part) > 1;
    string name = format("the {}{}", several ? ordinals.at(pick.index) : "", nouns.one);
    if (!letterOf(trial, pick.part).empty()) {
        const string joint = isDrawn(part) ? " from " : " of ";
        name = (!several && nouns.one == nouns.owner ? "" : name + joint) + owner(trial, pick.part);
    } else if (!several && isDrawn(part) && !isNumeric(part)) {
        name += part.kind == Kind::People ? " chosen" : " drawn";
    }
    return nouns.one == "die" || nouns.one == "card" ? "the number on " + name : name;
}

} // namespace
} // namespace english

std::string englishOf(const Problem& problem) {
    return english::sayProblem(problem);
}

std::string englishOf(const Trial& trial, Pick pick) {
    return english::sayPick(trial, pick);
}

} // namespace astragal::problems
