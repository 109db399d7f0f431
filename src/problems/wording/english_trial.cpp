#include "problems/wording/english_trial.h"

#include "problems/terms.h"
#include "problems/typed.h"
#include "problems/wording.h"

namespace astragal::problems::english {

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

string complementOf(const string& name, bool many) {
    const Term* term = termOf(name);
    return term ? string(many ? term->many : term->one) : name;
}

string owner(const Trial& trial, int part) {
    const string noun = nounsOf(trial[part]).owner;
    const string letter = letterOf(trial, part);
    return letter.empty() ? (noun[0] == 'a' ? "an " : "a ") + noun : noun + ' ' + letter;
}

namespace {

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

} // namespace

string sayTrial(const Trial& trial) {
    string text;
    for (int part = 0; part < std::ssize(trial); ++part) {
        text += capitalised(sayPart(trial, part)) + ' ';
    }
    return text;
}

} // namespace astragal::problems::english
