#include "problems/event.h"
#include "problems/notation.h"
#include "problems/terms.h"
#include "problems/typed.h"
#include "problems/wording.h"
#include "problems/wording/english_trial.h"

#include <algorithm>

namespace astragal::problems {
namespace english {
namespace {

string phraseOf(const Test& test, bool many) {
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
               (test.is == Is::Word ? complementOf(wordOf(trial_, clause_), many) : phraseOf(test, many));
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
            return allAre("the same", " colour");
        case Measure::Different:
            return allAre("different", " colours");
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

    string allAre(const char* likeness, const char* ofBalls) const {
        return format("the {} are {}{}{}{}", nouns_.many, clause_.test.negated ? "not " : "",
                      scope_.size() == 2 ? "" : "all ", likeness, nouns_.one == "ball" ? ofBalls : "");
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
    string text = sayTrial(trial);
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
