#include "problems/event.h"
#include "problems/notation.h"
#include "problems/terms.h"
#include "problems/typed.h"
#include "problems/wording.h"
#include "problems/wording/korean_trial.h"

#include <algorithm>

namespace astragal::problems {
namespace korean {
namespace {
string ordinal(int index) {
    constexpr std::array words{"첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟"};
    return format("{} 번째", words.at(index));
}

/// A clause whose verb still lacks its ending.
struct Statement {
    string subject; ///< With its particle and a space, or else empty.
    string stem;
    string past = stem; ///< What is given has happened already.
};

Statement verbal(const string& about, const string& stem, const string& past, bool negated) {
    return negated ? Statement{about, stem + "지 않", stem + (stem == past ? "지 않" : "지 않았")}
                   : Statement{about, stem, past};
}

string nounOf(const Test& test) {
    const string number = digits(test.number);
    switch (test.is) {
    case Is::AtLeast:
        return number + " 이상";
    case Is::AtMost:
        return number + " 이하";
    case Is::Above:
        return number + " 초과";
    case Is::Below:
        return number + " 미만";
    case Is::Between:
        return format("{} 이상 {} 이하", digits(std::min(test.number, test.upper)),
                      digits(std::max(test.number, test.upper)));
    case Is::Even:
        return "짝수";
    case Is::Odd:
        return "홀수";
    case Is::Prime:
        return "소수";
    case Is::Multiple:
        return number + "의 배수";
    case Is::Divisor:
        return number + "의 약수";
    default:
        return digits(test.number);
    }
}

/// What the picks of `scope` show, such as "눈의 수".
string valueOf(const Trial& trial, const std::vector<Pick>& scope) {
    const Part& part = trial[scope.front().part];
    const Nouns nouns = nounsOf(part);
    if (std::ranges::any_of(scope, [&](Pick pick) { return trial[pick.part].kind != part.kind; })) {
        return "나온 수";
    }
    switch (part.kind) {
    case Kind::Dice:
        return scope.size() == 2 ? "나온 두 눈의 수" : "나온 눈의 수";
    case Kind::Cards:
        return "뽑은 카드에 적힌 수";
    case Kind::Prizes:
        return "받는 상금";
    default:
        return nouns.came + ' ' + nouns.thing;
    }
}

class ClauseWriter {
public:
    ClauseWriter(const Trial& trial, const Clause& clause) : trial_(trial), clause_(clause) {}

    /// The sentence that must come before it, if any.
    string definition() const {
        if (clause_.measure == Measure::Linear) {
            return format("{} x, {} y라 하자. ", object(koreanOf(trial_, scope_[0])),
                          object(koreanOf(trial_, scope_[1])));
        }
        return clause_.measure == Measure::Score
                   ? format("매번 {}면 {}점, 그렇지 않으면 {}점을 얻는다. ",
                            comesUp("").subject + comesUp("").stem, digits(clause_.factors[0]),
                            digits(clause_.factors[1]))
                   : "";
    }

    string quantity() const {
        const string values = valueOf(trial_, scope_);
        switch (clause_.measure) {
        case Measure::Sum:
            return values + "의 합";
        case Measure::Difference:
            return values + "의 차";
        case Measure::Product:
            return values + "의 곱";
        case Measure::Digits:
            return format("{} 차례로 놓아 만든 {} 자연수",
                          part_.kind == Kind::Cards ? "뽑은 카드를" : "나온 수를",
                          counted(std::ssize(scope_), "자리"));
        case Measure::Count:
            if (counter_ == "번") {
                return comesUp("").subject + comesUp("").stem + "는 횟수";
            }
            return format("{} {}의 {}", nounsOf(part_).came, passing(), counter_ == "명" ? "수" : "개수");
        case Measure::Largest:
            return values + "의 최댓값";
        case Measure::Smallest:
            return values + "의 최솟값";
        case Measure::Linear:
            return linearText(clause_.factors, {"x", "y"}) + "의 값";
        case Measure::Score:
            return "얻은 점수의 합";
        default:
            return koreanOf(trial_, scope_.front());
        }
    }

    Statement statement() const {
        const bool negated = clause_.test.negated;
        const bool two = scope_.size() == 2;
        switch (clause_.measure) {
        case Measure::AtLeastOne:
            return comesUp(isOnePerson() ? "" : format("적어도 한 {} ", counter_));
        case Measure::All:
            return comesUp(counted(std::ssize(scope_), counter_) + " 모두 ", false, true);
        case Measure::None:
            return comesUp(isOnePerson() ? "" : format("한 {}도 ", counter_), true);
        case Measure::Count:
            return howOften();
        case Measure::Same:
            return negated && two
                       ? Statement{alike(), "서로 다르"}
                       : verbal(alike(), two ? "서로 같" : "모두 같", two ? "서로 같" : "모두 같", negated);
        case Measure::Different:
            return negated ? Statement{alike(), "적어도 둘은 같"}
                           : Statement{alike(), two ? "서로 다르" : "모두 다르"};
        case Measure::Falling:
        case Measure::Rising: {
            const string stem =
                koreanOf(trial_, scope_[1]) + (clause_.measure == Measure::Rising ? "보다 작" : "보다 크");
            return verbal(subject(koreanOf(trial_, scope_[0])) + ' ', stem, stem, negated);
        }
        case Measure::Adjacent: {
            const string partner = nameIn(part_, wordsOf(trial_, clause_)[clause_.partner]);
            return verbal(partner == word() ? word() + "끼리 "
                                            : format("{} {} ", with(word()), subject(partner)),
                          "이웃하", "이웃했", negated);
        }
        default:
            return tested();
        }
    }

private:
    string word() const { return nameIn(part_, wordOf(trial_, clause_)); }
    bool isWord() const { return clause_.each.is == Is::Word; }
    bool isOnePerson() const {
        return isWord() && !clause_.each.negated && isIndividual(part_, wordOf(trial_, clause_));
    }

    string alike() const {
        const bool coloured = !isNumeric(part_) && nounsOf(part_).thing == "공";
        const bool isResult = part_.kind == Kind::Lots || part_.kind == Kind::Attempts;
        const string sort =
            part_.kind == Kind::People ? "이 속한 집단" : (nounsOf(part_).thing == "것" ? "의 종류" : "");
        return subject(isResult ? "결과" : valueOf(trial_, scope_) + (coloured ? "의 색" : sort)) + ' ';
    }

    /// A pick that passes, such as "흰 공" or "3의 배수의 눈".
    string passing() const {
        const Test& each = clause_.each;
        const string thing = nounsOf(part_).thing;
        if (isWord()) {
            return each.negated ? format("{} 아닌 {}", subject(word()), thing) : word();
        }
        const bool namesNumber = each.is == Is::Equal || each.is >= Is::Even;
        const string noun = nounOf(each);
        if (part_.kind == Kind::Dice) {
            return each.negated ? subject(noun) + " 아닌 눈" : noun + "의 눈";
        }
        const string number = each.negated ? subject(noun) + " 아닌 수" : noun + (namesNumber ? "" : "의 수");
        if (part_.kind == Kind::Prizes) {
            return format("상금이 {} 복권", each.negated ? subject(noun) + " 아닌" : noun + "인");
        }
        return part_.kind == Kind::Cards ? subject(number) + " 적힌 카드" : number;
    }

    Statement comesUp(const string& often, bool negated = false, bool oftenFirst = false) const {
        if (part_.kind == Kind::Attempts) {
            const string result = (clause_.each.word == 0) != clause_.each.negated ? "성공" : "실패";
            return verbal("", often + result + "하", often + result + "했", negated);
        }
        const string about = subject(passing()) + ' ';
        const string before = oftenFirst ? often + about : often;
        const bool people = part_.kind == Kind::People;
        return verbal(oftenFirst ? "" : about, before + (people ? "뽑히" : "나오"),
                      before + (people ? "뽑혔" : "나왔"), negated);
    }

    Statement howOften() const {
        const Test& test = clause_.test;
        if (test.negated || test.is > Is::AtMost) {
            return tested();
        }
        const string bound = test.is == Is::AtLeast ? " 이상 " : " 이하로 ";
        return comesUp(digits(test.number) + counter_ + (test.is == Is::Equal ? " " : bound));
    }

    Statement tested() const {
        const Test& test = decidingTest(clause_);
        if (test.is == Is::Word && isDrawnByTurns(trial_)) {
            return verbal(topic(string(1, static_cast<char>('A' + scope_[0].index))) + ' ', "당첨되",
                          "당첨되었", (test.word != 0) != test.negated);
        }
        const string about = subject(quantity()) + ' ';
        if (test.is == Is::Above || test.is == Is::Below) {
            const string stem = digits(test.number) + (test.is == Is::Above ? "보다 크" : "보다 작");
            return verbal(about, stem, stem, test.negated);
        }
        const string noun = test.is == Is::Word ? word() : nounOf(test);
        return {about, test.negated ? subject(noun) + " 아니" : noun + "이"};
    }

    const Trial& trial_;
    const Clause& clause_;
    std::vector<Pick> scope_ = scopeOf(trial_, clause_);
    const Part& part_ = trial_[scope_.front().part];
    string counter_ = part_.manner == Manner::PutBack ? "번" : nounsOf(part_).counter;
};

/// The event in its form before 확률 or 때.
string sayEvent(const Trial& trial, const Event& event, bool happened) {
    const string copula = "이";
    const bool hasAnd = std::ranges::count(event.begin() + 1, event.end(), false, &Clause::orElse) > 0;
    string text;
    Statement before;
    for (std::size_t i = 0; i < event.size(); ++i) {
        const Clause& clause = event[i];
        const Statement next = ClauseWriter(trial, clause).statement();
        const bool goesOn = i > 0 && next.subject == before.subject &&
                            clause.measure == event[i - 1].measure && !(hasAnd && clause.orElse);
        if (goesOn && clause.orElse && text.ends_with(copula) && next.stem.ends_with(copula)) {
            text.replace(text.size() - copula.size(), copula.size(), " 또는 ");
        } else if (i > 0) {
            text += clause.orElse ? (hasAnd ? "거나, " : "거나 ") : "고 ";
        }
        text += (goesOn ? "" : next.subject) + (happened && i + 1 == event.size() ? next.past : next.stem);
        before = next;
    }
    return prospective(text);
}

string sayProblem(const Problem& problem) {
    const Trial& trial = problem.trial;
    string definitions;
    for (const Event* event : {&problem.given, &problem.event}) {
        for (const Clause& clause : *event) {
            const string definition = ClauseWriter(trial, clause).definition();
            definitions += definitions.find(definition) == string::npos ? definition : "";
        }
    }
    string text = definitions.empty() && problem.given.empty()
                      ? prospective(sayTrial(trial)) + " 때, "
                      : declarative(sayTrial(trial)) + ". " + definitions;
    if (!problem.given.empty()) {
        text += sayEvent(trial, problem.given, true) + " 때, ";
    }
    text += problem.asksMoments ? object(ClauseWriter(trial, problem.event[0]).quantity()) +
                                      " 확률변수 X라 하자. E(X)와 V(X)를"
                                : sayEvent(trial, problem.event, false) + " 확률을";
    return text + " 구하시오." + provisoOf(trial);
}

string sayPick(const Trial& trial, Pick pick) {
    const Part& part = trial[pick.part];
    const string name = owner(trial, pick.part);
    if (pick.leads()) {
        return part.kind == Kind::MovedBall
                   ? "옮긴 " + nounsOf(part).thing
                   : (part.kind == Kind::Groups ? "그것이 속한 집단" : "고른 주머니");
    }
    const bool several = pickCountOf(part) > 1;
    const string place = several ? ordinal(pick.index) : "";
    if (isDrawnByTurns(trial)) {
        return subject(string(1, static_cast<char>('A' + pick.index))) + " 뽑은 제비";
    }
    if (part.kind == Kind::Attempts || (isThrownAtOnce(part) && (several || trial.size() > 1))) {
        const string shown =
            part.kind == Kind::Dice ? "의 눈의 수" : (part.kind == Kind::Coins ? "" : "의 결과");
        return trimmed(place + ' ' + name) + shown;
    }
    return (trial.size() > 1 ? name + "에서 " : "") + (several ? place + "에 " : "") + valueOf(trial, {pick});
}

} // namespace
} // namespace korean

std::string koreanOf(const Problem& problem) {
    return korean::sayProblem(problem);
}

std::string koreanOf(const Trial& trial, Pick pick) {
    return korean::sayPick(trial, pick);
}

} // namespace astragal::problems
