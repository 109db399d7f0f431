#include "problems/event.h"

#include <algorithm>

namespace astragal::problems {
namespace {

template <class Wanted>
std::vector<Pick> picksWhere(const Trial& trial, Wanted wanted) {
    std::vector<Pick> picks = picksOf(trial);
    std::erase_if(picks, [&](Pick pick) { return pick.leads() || !wanted(trial[pick.part]); });
    return picks;
}

/// Counting makes no sense for a row, which always has everyone, nor for the one member of a group.
bool hasCountedWords(const Part& part) {
    return !isNumeric(part) && part.kind != Kind::Row && part.kind != Kind::Groups;
}

/// The worded picks of the kind of the first part that is `wanted`.
template <class Wanted>
std::vector<Pick> picksLike(const Trial& trial, Wanted wanted) {
    const auto first =
        std::ranges::find_if(trial, [&](const Part& part) { return hasCountedWords(part) && wanted(part); });
    return picksWhere(trial,
                      [&](const Part& part) { return first != trial.end() && part.kind == first->kind; });
}

bool canBeNamed(const Trial& trial, Pick pick) {
    const Part& part = trial[pick.part];
    const bool isOneOfHandful = isDrawn(part) && part.manner == Manner::Together && part.count > 1;
    return pick.leads() || (!isOneOfHandful && part.count <= limits::ordered);
}

bool suits(const Trial& trial, Measure measure, bool asNumber) {
    const std::vector<Pick> scope = scopeOf(trial, {measure});
    const auto all = [&scope](auto holds) { return std::ranges::all_of(scope, holds); };
    const auto isDigit = [&trial](Pick pick) {
        const std::vector<Total>& numbers = trial[pick.part].numbers;
        return !numbers.empty() && numbers.front() >= 0 && numbers.back() <= 9;
    };
    if (counts(measure)) {
        const auto isCounted = [](const Part& part) { return isNumeric(part) || hasCountedWords(part); };
        const bool isOneTry = asNumber && !picksWhere(trial, hasCountedWords).empty();
        return isOneTry || picksWhere(trial, isCounted).size() >= 2;
    }
    switch (measure) {
    case Measure::Difference:
        return scope.size() == 2;
    case Measure::Linear:
    case Measure::Falling:
    case Measure::Rising:
        return scope.size() == 2 && all([&trial](Pick pick) { return canBeNamed(trial, pick); });
    case Measure::Digits:
        return scope.size() >= 2 && scope.size() <= 4 && all(isDigit);
    case Measure::Product:
        return scope.size() >= 2 && scope.size() <= limits::ordered;
    default:
        return scope.size() >= 2;
    }
}

void fit(Test& test) {
    if (test.is == Is::Multiple || test.is == Is::Divisor) {
        test.number = std::max<Total>(test.number, 1);
    }
}

void fit(Clause& clause, const Trial& trial, bool asNumber) {
    const std::vector<Clause> offered = measuresOf(trial, asNumber);
    const auto isOffered = [&](const Clause& each) {
        return each.measure == clause.measure && (each.measure != Measure::Pick || each.pick == clause.pick);
    };
    if (asNumber && counts(clause.measure) && !worksOutNumber(clause.measure)) {
        clause.measure = Measure::Count;
    }
    if (std::ranges::none_of(offered, isOffered)) {
        const auto isAboutAll = [](const Clause& each) { return each.measure != Measure::Pick; };
        const auto usual = std::ranges::find_if(offered, isAboutAll);
        const Clause& instead = usual == offered.end() ? offered.front() : *usual;
        clause.measure = instead.measure;
        clause.pick = instead.pick;
    }
    const auto words = static_cast<int>(wordsOf(trial, clause).size());
    if (words == 0 && clause.each.is == Is::Word) {
        clause.each.is = Is::Even;
    } else if (words > 0 && !takesNumbers(trial, clause)) {
        clause.each.is = Is::Word;
    }
    if (words > 0) {
        clause.each.word = std::clamp(clause.each.word, 0, words - 1);
        clause.partner = std::clamp(clause.partner, 0, words - 1);
    }
    if (clause.measure == Measure::Adjacent && clause.partner == clause.each.word &&
        trial[scopeOf(trial, clause).front().part].items[clause.partner].copies[0] < 2) {
        clause.partner = (clause.partner + 1) % words;
    }
    clause.test.is = clause.test.is == Is::Word ? Is::Equal : clause.test.is;
    fit(clause.each);
    fit(clause.test);
}

} // namespace

bool counts(Measure measure) {
    using enum Measure;
    return measure == AtLeastOne || measure == All || measure == None || measure == Count || measure == Score;
}

bool worksOutNumber(Measure measure) {
    using enum Measure;
    constexpr std::array numeric{Sum, Difference, Product, Digits, Count, Largest, Smallest, Linear, Score};
    return std::ranges::count(numeric, measure) > 0;
}

bool needsOrder(Measure measure) {
    using enum Measure;
    constexpr std::array ordered{Pick, Difference, Product, Digits, Falling, Rising, Linear, Adjacent};
    return std::ranges::count(ordered, measure) > 0;
}

const Test& decidingTest(const Clause& clause) {
    return clause.measure == Measure::Pick ? clause.each : clause.test;
}

bool measureAlike(const Clause& first, const Clause& second) {
    if (first.measure != second.measure) {
        return false;
    }
    if (first.measure == Measure::Pick) {
        return first.pick == second.pick;
    }
    return worksOutNumber(first.measure) && first.factors == second.factors &&
           (!counts(first.measure) || first.each == second.each);
}

std::vector<Pick> scopeOf(const Trial& trial, const Clause& clause) {
    if (clause.measure == Measure::Pick) {
        return {picksOf(trial).at(clause.pick)};
    }
    if (clause.measure == Measure::Adjacent) {
        const auto row = std::ranges::find(trial, Kind::Row, &Part::kind);
        return picksWhere(trial, [&](const Part& part) { return row != trial.end() && &part == &*row; });
    }
    if (counts(clause.measure) && clause.each.is == Is::Word) {
        return picksLike(trial, [word = wordOf(trial, clause)](const Part& part) {
            return std::ranges::count(part.items, word, &Item::name) > 0;
        });
    }
    std::vector<Pick> numeric = picksWhere(trial, isNumeric);
    if (numeric.size() < 2 && (clause.measure == Measure::Same || clause.measure == Measure::Different)) {
        return picksLike(trial, [](const Part&) { return true; });
    }
    return numeric;
}

std::vector<std::string> wordsOf(const Trial& trial, const Clause& clause) {
    std::vector<std::string> words;
    const auto add = [&words](const auto& named) {
        for (const auto& each : named) {
            if (!each.name.empty() && std::ranges::count(words, each.name) == 0) {
                words.push_back(each.name);
            }
        }
    };
    if (clause.measure == Measure::Pick || clause.measure == Measure::Adjacent) {
        const Pick pick = scopeOf(trial, clause).front();
        const Part& part = trial[pick.part];
        pick.leads() && part.kind != Kind::MovedBall ? add(part.sources) : add(part.items);
    }
    for (const Part& part : trial) {
        if (counts(clause.measure) && hasCountedWords(part)) {
            add(part.items);
        }
    }
    return words;
}

std::string wordOf(const Trial& trial, const Clause& clause) {
    return wordsOf(trial, clause).at(clause.each.word);
}

bool takesNumbers(const Trial& trial, const Clause& clause) {
    return counts(clause.measure) ? std::ranges::any_of(trial, isNumeric) : wordsOf(trial, clause).empty();
}

std::vector<Clause> measuresOf(const Trial& trial, bool asNumber) {
    std::vector<Clause> offered;
    for (int index = 0; const Pick pick : picksOf(trial)) {
        if (canBeNamed(trial, pick) && (!asNumber || isNumeric(trial[pick.part]))) {
            offered.push_back({Measure::Pick, index});
        }
        ++index;
    }
    for (int index = 1; index <= static_cast<int>(Measure::Adjacent); ++index) {
        const auto measure = static_cast<Measure>(index);
        if ((!asNumber || worksOutNumber(measure)) && suits(trial, measure, asNumber)) {
            offered.push_back({measure});
        }
    }
    return offered;
}

Problem fitted(Problem problem) {
    problem.asksMoments = problem.asksMoments && !measuresOf(problem.trial, true).empty();
    if (problem.asksMoments) {
        problem.event.resize(1);
    }
    for (Clause& clause : problem.event) {
        fit(clause, problem.trial, problem.asksMoments);
    }
    for (Clause& clause : problem.given) {
        fit(clause, problem.trial, false);
    }
    return problem;
}

} // namespace astragal::problems
