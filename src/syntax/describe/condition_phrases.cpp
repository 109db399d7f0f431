#include "lang/edits.h"
#include "lang/questions.h"
#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Logic;
using lang::Node;
using lang::Program;
using lang::QueryKind;
using lang::Relation;
using lang::Total;

/// Absent unless `check` only compares an unlabelled subject with bare numbers.
std::optional<lang::Condition> plainConditionOf(const Node& check) {
    return check.children.size() == 2 && check.first().label.empty() ? lang::conditionOf(check.children[1])
                                                                     : std::nullopt;
}

/// A check as people say it: `X mod 3 = 0` is about X, and asks for a multiple.
class SpokenCheck {
public:
    explicit SpokenCheck(const Node& check) : check_(check) {
        const Node& test = check.children[1];
        const lang::Test& form = *test.as<lang::Test>();
        const Node& subject = check.first();
        if (check.children.size() > 2 || !subject.as<lang::Remainder>() || !subject.label.empty() ||
            !form.compares() || form.relation != Relation::Equal) {
            return;
        }
        const auto* divisor = subject.children[1].as<Total>();
        const auto* left = test.first().as<Total>();
        if (divisor && left && (*left == 0 || (*divisor == 2 && *left == 1))) {
            multiple_ =
                lang::propertyTest(lang::Test::Property::Multiple, *divisor, form.negated != (*left == 1));
        }
    }

    const Node& subject() const { return multiple_ ? check_.first().first() : check_.first(); }
    std::span<const Node> tests() const { return multiple_ ? std::span(&*multiple_, 1) : check_.rest(); }

private:
    const Node& check_;
    std::optional<Node> multiple_;
};

enum class Likeness { AllSame, AllDifferent };

/// `same(3d6) = 3` and the like.
std::optional<Likeness> likenessIn(const Program& program, const Node& check) {
    const auto* question = check.first().as<lang::Question>();
    const std::optional<lang::Condition> condition = plainConditionOf(check);
    if (!question || !condition ||
        (question->ask != QueryKind::Same && question->ask != QueryKind::Distinct)) {
        return std::nullopt;
    }
    const auto [fewest, most] = infoOf(program, check.first().first()).memberCount;
    const auto [low, high] = condition->passing();
    const bool isAll = fewest == most && low == most && high >= most;
    if (fewest < 2 || (!isAll && (low > 1 || high != 1))) {
        return std::nullopt;
    }
    return isAll == (question->ask == QueryKind::Same) ? Likeness::AllSame : Likeness::AllDifferent;
}

Text numberOfTimes(Total number) {
    if (number == 1 || number == 2) {
        return number == 1 ? Text::tr("once") : Text::tr("twice");
    }
    return Text::tr("{0} times").with(number);
}

Text howOften(const lang::Condition& condition) {
    const auto [low, high] = condition.passing();
    switch (condition.relation) {
    case Relation::Greater:
    case Relation::AtLeast:
        return relationPattern(Relation::AtLeast).with(numberOfTimes(low));
    case Relation::Less:
    case Relation::AtMost:
        return relationPattern(Relation::AtMost).with(numberOfTimes(high));
    case Relation::Between:
        return relationPattern(Relation::Between).with(low, Text::tr("{0} times").with(high));
    case Relation::Equal:
        break;
    }
    return relationPattern(Relation::Equal).with(numberOfTimes(low));
}

/// What a check calls the value of the steps that were just told.
Text nameOfOutcome(const Node& thrown) {
    const auto* dice = thrown.as<lang::Dice>();
    if (dice ? dice->count < 2 || dice->counting : !lang::isSum(thrown)) {
        return Text::tr("the result");
    }
    return dice && dice->drawn ? Text::tr("their sum") : Text::tr("the total");
}

/// "6 comes up at least once in 4d6".
Text clauseOfCount(const Program& program, const Node& count, const lang::Condition& condition) {
    Text members = membersPassing(program, count.first(), count.rest());
    Text pool = nounOf(program, count.first());
    if (condition.holds(0) && condition.passing().high == 0) {
        return Text::tr("{0} never comes up in {1}").with(std::move(members), std::move(pool));
    }
    return Text::tr("{0} comes up {1} in {2}").with(std::move(members), howOften(condition), std::move(pool));
}

/// The checks on a pool that have everyday words of their own.
std::optional<Text> clauseAboutPool(const Program& program, const Node& check) {
    const auto* question = check.first().as<lang::Question>();
    const std::optional<lang::Condition> condition = plainConditionOf(check);
    if (!question || !condition) {
        return std::nullopt;
    }
    const Node& pool = check.first().first();
    if (const std::optional<Likeness> likeness = likenessIn(program, check)) {
        return (likeness == Likeness::AllSame ? Text::tr("{0} come up the same")
                                              : Text::tr("{0} come up all different"))
            .with(nounOf(program, pool));
    }
    if (question->ask == QueryKind::Count) {
        return clauseOfCount(program, check.first(), *condition);
    }
    const bool isRun = kindOf(question->ask).keyword == "run";
    if (condition->relation != Relation::AtLeast || (question->ask != QueryKind::Same && !isRun)) {
        return std::nullopt;
    }
    return (isRun ? Text::tr("there is a straight of {1} or more in {0}")
                  : Text::tr("there are {1} or more of a kind in {0}"))
        .with(nounOf(program, pool), condition->value);
}

Text denialOf(Text clause) {
    return Text::tr("it is not so that ({0})").with(std::move(clause));
}

Text clauseOfCheck(const Program& program, const Node& check, bool denied) {
    if (std::optional<Text> clause = clauseAboutPool(program, check)) {
        return denied ? denialOf(std::move(*clause)) : std::move(*clause);
    }
    const SpokenCheck spoken(check);
    return clauseOfTests(program, spoken.subject(), subjectOf(program, spoken.subject()), spoken.tests(),
                         denied);
}

Text clauseOfList(const Program& program, const Node& node, bool isWithinOther);

void addClauses(const Program& program, const Node& node, Logic::Kind kind, std::vector<Text>& clauses) {
    const auto* logic = node.as<Logic>();
    if (logic && logic->kind == kind) {
        addClauses(program, node.first(), kind, clauses);
        addClauses(program, node.children[1], kind, clauses);
    } else {
        clauses.push_back(logic && logic->kind != Logic::Kind::Not ? clauseOfList(program, node, true)
                                                                   : clauseOf(program, node));
    }
}

/// An `and` or an `or`.
Text clauseOfList(const Program& program, const Node& node, bool isWithinOther) {
    const Logic::Kind kind = node.as<Logic>()->kind;
    std::vector<Text> clauses;
    addClauses(program, node, kind, clauses);
    //: These join two clauses, such as "1d6 is even".
    const Text pattern = kind == Logic::Kind::And ? Text::tr("{0}, and {1}") : Text::tr("{0}, or {1}");
    Text list = joined(std::move(clauses), pattern);
    //: A clause in brackets. The :s only tells this from the pattern for a noun.
    return isWithinOther ? Text::tr("({0:s})").with(std::move(list)) : list;
}

} // namespace

Text subjectOf(const Program& program, const Node& node) {
    if (node.as<lang::GameCall>()) {
        return Text::tr("the outcome of {0}").with(nounOf(program, node));
    }
    const auto* dice = node.as<lang::Dice>();
    const bool isPool =
        dice ? dice->count > 1 : node.as<lang::Name>() && infoOf(program, node).memberCount.low > 1;
    return isPool && isAtom(node) ? Text::tr("the total of {0}").with(nounOf(program, node))
                                  : valueOf(program, node);
}

Text clauseOf(const Program& program, const Node& condition) {
    if (const auto* logic = condition.as<Logic>()) {
        if (logic->kind != Logic::Kind::Not) {
            return clauseOfList(program, condition, false);
        }
        const Node& denied = condition.first();
        return denied.as<lang::Check>() ? clauseOfCheck(program, denied, true)
                                        : denialOf(clauseOf(program, denied));
    }
    if (condition.as<lang::Check>()) {
        return clauseOfCheck(program, condition, false);
    }
    const lang::NodeInfo& info = infoOf(program, condition);
    Text name = valueOf(program, condition);
    if (info.game || condition.as<lang::GameCall>()) {
        return Text::tr("{0} succeeds").with(std::move(name));
    }
    return (info.judged() || !isCompiled(program, condition) ? Text::tr("{0} holds")
                                                             : Text::tr("{0} is not 0"))
        .with(std::move(name));
}

Text verdictOf(const Program& program, const Node& condition) {
    if (condition.as<lang::Check>()) {
        const SpokenCheck spoken(condition);
        const Node& subject = spoken.subject();
        if (startsWithThrow(subject) && !infoOf(program, subject).showsWord) {
            return Text::tr("{0}, succeed if {1}")
                .with(stepsOf(program, subject),
                      clauseOfTests(program, subject, nameOfOutcome(subject), spoken.tests()));
        }
    }
    return Text::tr("succeed if {0}").with(clauseOf(program, condition));
}

Text describeSuccess(const Program& program, const lang::ResultSpec& answer) {
    const Node& node = answer.node();
    if (node.as<lang::Check>()) {
        if (const std::optional<Likeness> likeness = likenessIn(program, node)) {
            return likeness == Likeness::AllSame ? Text::tr("all the same") : Text::tr("all different");
        }
        const SpokenCheck spoken(node);
        const std::optional<lang::Condition> plain =
            spoken.tests().size() == 1 ? lang::conditionOf(spoken.tests().front()) : std::nullopt;
        return plain ? describe(*plain) : passingOf(program, spoken.subject(), spoken.tests());
    }
    if (!node.as<lang::GameCall>() || !answer.successSet || answer.successSet->ranges.size() != 1) {
        return Text::tr("a success");
    }
    const auto [low, high] = answer.successSet->ranges.front();
    if (high > lang::limits::total) {
        return describe({lang::Relation::AtLeast, std::max(low, program.of(node).totals.low)});
    }
    return describe(low < -lang::limits::total ? lang::Condition{lang::Relation::AtMost, high}
                                               : lang::Condition{lang::Relation::Between, low, high});
}

} // namespace astragal::syntax
