#include "problems/wording/korean_trial.h"

#include "problems/terms.h"
#include "problems/typed.h"
#include "problems/wording.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace astragal::problems::korean {

Nouns nounsOf(const Part& part) {
    const string counter = part.manner == Manner::Together ? "개" : "번";
    switch (part.kind) {
    case Kind::Dice:
        return {"주사위", "눈", counter, "나온", "던지"};
    case Kind::Coins:
        return {"동전", "면", counter, "나온", "던지"};
    case Kind::Spinner:
        return {"원판", "수", "번", "바늘이 가리킨"};
    case Kind::ColourSpinner:
        return {"원판", hasOnlyColours(part) ? "색" : "칸", "번", "바늘이 가리킨"};
    case Kind::Cards:
        return {"카드 묶음", "카드", "장", "뽑은", "뽑"};
    case Kind::Lots:
        return {"상자", "제비", "개", "뽑은", "뽑"};
    case Kind::Prizes:
        return {"추첨", "복권", "장", "뽑은", "뽑"};
    case Kind::Attempts:
        return {"시행", "결과", "번", "나온"};
    case Kind::Groups:
        return {"전체", "것", "개", "택한"};
    case Kind::People:
        return {"모둠", "사람", "명", "뽑힌"};
    case Kind::Row:
        return {"줄", "사람", "명", "선"};
    default:
        return {"주머니", hasOnlyColours(part) ? "공" : "것", "개", "꺼낸", "꺼내"};
    }
}

string counted(Total count, const string& counter) {
    constexpr std::array native{"한", "두", "세", "네"};
    return count >= 1 && count <= std::ssize(native) ? format("{} {}", native.at(count - 1), counter)
                                                     : digits(count) + counter;
}

string owner(const Trial& trial, int part) {
    return trimmed(nounsOf(trial[part]).owner + ' ' + letterOf(trial, part));
}

string nameIn(const Part& part, const string& name) {
    return name == "Win" ? "당첨 제비" : shownName(name, part.kind).korean;
}

bool isThrownAtOnce(const Part& part) {
    return (part.kind == Kind::Dice || part.kind == Kind::Coins) &&
           (part.count == 1 || part.manner == Manner::Together);
}

namespace {

string numbersOf(const Part& part) {
    const std::vector<Total>& all = part.numbers;
    return isRange(all)
               ? format("{}부터 {}까지의 {}", all.front(), all.back(), all.front() > 0 ? "자연수" : "정수")
               : format("수 {}", fmt::join(all, ", "));
}

string itemsOf(const Part& part, const string& counter, int source = 0) {
    std::vector<string> items;
    for (const Item& item : part.items) {
        const string prize = item.prize == 0 ? "꽝" : format("상금이 {}원인 복권", digits(item.prize));
        const string name = part.kind == Kind::Prizes ? prize : nameIn(part, item.name);
        if (const int copies = item.copies.at(source); copies > 0) {
            items.push_back(isIndividual(part, item.name) ? name
                                                          : format("{} {}{}", name, digits(copies), counter));
        }
    }
    return items.empty() ? "0" + counter : format("{}", fmt::join(items, ", "));
}

string eachSource(const Part& part, string Source::* member) {
    std::vector<string> texts;
    texts.reserve(part.sources.size());
    for (const Source& source : part.sources) {
        texts.push_back(shownName(source.*member, part.kind).korean);
    }
    return format("{}", fmt::join(texts, ", "));
}

/// What there is before anything is done, where that needs a sentence of its own.
string settingOf(const Trial& trial, int index) {
    const Part& part = trial[index];
    if (part.kind == Kind::Groups) {
        return format("전체에서 {}의 비율은 각각 {}이고, 그중 {}의 비율은 각각 {}이다. ",
                      eachSource(part, &Source::name), eachSource(part, &Source::share),
                      nameIn(part, part.items[0].name), eachSource(part, &Source::rate));
    }
    if (part.kind == Kind::Lots) {
        return format("{}{}개의 제비 중에 당첨 제비가 {}개 들어 있다. ",
                      trial.size() > 1 ? owner(trial, index) + "에는 " : "", digits(sizeOf(part)),
                      digits(part.items[0].copies[0]));
    }
    if (part.kind == Kind::Prizes) {
        return subject(itemsOf(part, "장")) + " 있다. ";
    }
    std::vector<string> bags;
    bags.reserve(part.sources.size());
    for (int bag = 0; bag < std::ssize(part.sources); ++bag) {
        bags.push_back(format("주머니 {}에는 {}", part.sources[bag].name, subject(itemsOf(part, "개", bag))));
    }
    return bags.empty() ? "" : format("{} 들어 있다. ", fmt::join(bags, ", "));
}

string drawing(const Part& part) {
    const Nouns nouns = nounsOf(part);
    const bool isNamed = nouns.thing != "것";
    if (part.count > 1 && part.manner != Manner::Together) {
        return format("임의로 {}한 {}씩 {} {}", isNamed ? object(nouns.thing) + ' ' : "", nouns.counter,
                      counted(part.count, "번"), nouns.verb);
    }
    return format("임의로 {}{} {}{}", isNamed ? nouns.thing + ' ' : "",
                  object(counted(part.count, nouns.counter)), part.count > 1 ? "동시에 " : "", nouns.verb);
}

string thrown(const Trial& trial, int index) {
    const Part& part = trial[index];
    const int count = isThrownAtOnce(part) ? part.count : 1;
    const bool isUsual = part.numbers == usualPart(part.kind).numbers;
    return (isUsual ? "" : format("각 면에 {} 하나씩 적힌 ", subject(numbersOf(part)))) +
           (count > 1 ? "서로 다른 " : "") + owner(trial, index) +
           (count == 1 && !letterOf(trial, index).empty() ? "" : ' ' + counted(count, "개"));
}

string choosingBag(const Part& part) {
    return hasEqualShares(part) ? counted(std::ssize(part.sources), "주머니") + " 중 하나를 골라 "
                                : format("주머니 {} 중 하나를 각각 {}의 확률로 골라 ",
                                         eachSource(part, &Source::name), eachSource(part, &Source::share));
}

/// What is done, up to the stem of its verb.
string actionOf(const Trial& trial, int index) {
    const Part& part = trial[index];
    const string name = owner(trial, index);
    const string times = counted(part.count, "번");
    const string lettered = letterOf(trial, index).empty() ? "" : name + "에서 ";
    switch (part.kind) {
    case Kind::Dice:
    case Kind::Coins:
        return format("{} {}던지", object(thrown(trial, index)),
                      part.count == 1 ? "" : (isThrownAtOnce(part) ? "동시에 " : times + ' '));
    case Kind::Spinner:
        return format("{}등분하여 {} 하나씩 적은 {} {} 돌리", sizeOf(part), object(numbersOf(part)),
                      object(name), times);
    case Kind::ColourSpinner:
        return format("{}등분하여 {}으로 나눈 {} {} 돌리", sizeOf(part), itemsOf(part, "칸"), object(name),
                      times);
    case Kind::Bag:
        return format("{} 들어 있는 {}에서 {}", subject(itemsOf(part, "개")), name, drawing(part));
    case Kind::Cards:
        return format("{} 하나씩 적힌 {}장의 {}에서 {}", subject(numbersOf(part)), digits(sizeOf(part)),
                      lettered.empty() ? "카드 중" : name, drawing(part));
    case Kind::Attempts:
        return format("성공할 확률이 {}인 {} {} {}하", part.chance, object(name), times,
                      part.count > 1 ? "독립적으로 반복" : "");
    case Kind::EitherBag:
        return choosingBag(part) + drawing(part);
    case Kind::MovedBall:
        return "주머니 A에서 임의로 한 개를 꺼내 주머니 B에 넣은 후, 주머니 B에서 " + drawing(part);
    case Kind::Groups:
        return "임의로 하나를 택하";
    case Kind::People:
        return format("{}{} 중에서 임의로 {} {}뽑", lettered, itemsOf(part, "명"),
                      object(counted(part.count, "명")),
                      part.count > 1 && part.manner == Manner::InTurn ? "차례로 " : "");
    case Kind::Row:
        return subject(itemsOf(part, "명")) + " 임의로 한 줄로 서";
    default:
        break;
    }
    if (isDrawnByTurns(trial)) {
        return format("{} 차례로 제비를 한 개씩 뽑",
                      subject(format("{}", fmt::join(string("ABCDEFGH", part.count), ", "))));
    }
    return (trial.size() > 1 ? name + "에서 " : "이 중에서 ") + drawing(part);
}

string actionOf(const Trial& trial) {
    const bool atOnce = trial.size() > 1 && std::ranges::all_of(trial, isThrownAtOnce);
    string text;
    for (int part = 0; part < std::ssize(trial); ++part) {
        if (atOnce) {
            text = (part == 0 ? "" : with(text) + ' ') + thrown(trial, part);
        } else {
            text += (part == 0 ? "" : "고, ") + actionOf(trial, part);
        }
    }
    return atOnce ? object(text) + " 동시에 던지" : text;
}

} // namespace

string sayTrial(const Trial& trial) {
    string text;
    for (int part = 0; part < std::ssize(trial); ++part) {
        text += settingOf(trial, part);
    }
    return text + actionOf(trial);
}

string provisoOf(const Trial& trial) {
    std::vector<string> notes;
    for (int index = 0; index < std::ssize(trial); ++index) {
        const Part& part = trial[index];
        if (const Nouns nouns = nounsOf(part);
            isDrawn(part) && !nouns.verb.empty() && part.count > 1 && part.manner != Manner::Together) {
            notes.push_back(format("{}{} {} 다시 {}", trial.size() > 1 ? owner(trial, index) + "에서 " : "",
                                   nouns.came, topic(nouns.thing),
                                   part.manner == Manner::PutBack ? "넣는다." : "넣지 않는다."));
        }
    }
    return notes.empty() ? "" : format(" (단, {})", fmt::join(notes, " "));
}

} // namespace astragal::problems::korean
