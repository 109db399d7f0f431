// What a value is compared with.

#include "lang/cards.h"
#include "syntax/describe/phrases.h"
#include "syntax/game_file/games.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Program;
using lang::Relation;
using lang::Test;
using lang::Total;

bool isEquality(const Test& test) {
    return test.compares() && test.relation == Relation::Equal;
}

bool isParity(const Node& test) {
    return test.as<Test>()->property == Test::Property::Multiple && *test.first().as<Total>() == 2;
}

bool isLiteral(const Node& node) {
    return node.as<Total>() || node.as<lang::Word>() ||
           (node.is(lang::Operator::Negate) && node.first().as<Total>());
}

/// Whether its members are the faces of dice, and not totals or things from a bag.
bool isOfFaces(const Program& program, const Node& pool) {
    if (const auto* dice = pool.as<lang::Dice>()) {
        return !dice->drawn;
    }
    if (const int index = infoOf(program, pool).index; pool.as<lang::Name>()) {
        return index >= 0 && program.names[index]->as<lang::Dice>() &&
               isOfFaces(program, *program.names[index]);
    }
    return (pool.as<lang::Group>() || pool.as<lang::Keep>() || pool.as<lang::Opposed>()) &&
           isOfFaces(program, pool.first());
}

/// Puts the tests of one subject into words.
class TestWriter {
public:
    /// `ofMembers` says that the tests are of each member of the subject, and not of its total.
    TestWriter(const Program& program, const Node& subject, bool ofMembers = false)
        : program_(program), subject_(subject),
          ofRanks_(isCompiled(program, subject) && (ofMembers || program.of(subject).memberCount.high == 1) &&
                   !program.cardDrawsOf(subject).empty()) {}

    Text operand(const Node& test, std::size_t index = 0) const {
        const Node& value = test.children[index];
        const std::optional<lang::Value>& rank = infoOf(program_, value).constant;
        if (infoOf(program_, test).onVerdict && rank) {
            return Text::tr("“{0}”").with(textOf(infoOf(program_, subject_).verdicts[rank->total].name));
        }
        const auto* number = value.as<Total>();
        if (ofRanks_ && test.as<Test>()->compares() && number && lang::Bounds{11, 14}.contains(*number)) {
            return lang::letterOfRank(*number);
        }
        return test.children.size() == 1 ? valueOf(program_, value) : termOf(program_, value);
    }

    /// What would pass if the test were not negated.
    Text affirmed(const Node& node) const {
        const Test& test = *node.as<Test>();
        switch (test.property) {
        case Test::Property::Prime:
            return Text::tr("a prime");
        case Test::Property::Divisor:
            return Text::tr("a divisor of {0}").with(operand(node));
        case Test::Property::Multiple:
            return isParity(node) ? Text::tr("even") : Text::tr("a multiple of {0}").with(operand(node));
        case Test::Property::None:
            break;
        }
        if (test.relation == Relation::Between) {
            return relationPattern(test.relation).with(operand(node), operand(node, 1));
        }
        return isEquality(test) ? operand(node) : relationPattern(test.relation).with(operand(node));
    }

    Text passing(const Node& node) const {
        const Test& test = *node.as<Test>();
        if (!test.negated) {
            return affirmed(node);
        }
        if (test.compares() && test.relation == Relation::Between) {
            return Text::tr("outside {0} to {1}").with(operand(node), operand(node, 1));
        }
        return isParity(node) ? Text::tr("odd") : Text::tr("other than {0}").with(affirmed(node));
    }

    Text member(const Node& node) const {
        const Test& test = *node.as<Test>();
        const bool isFace = isOfFaces(program_, subject_);
        if (!test.negated && isEquality(test)) {
            return isFace && node.first().as<Total>() ? Text::tr("the number {0}").with(operand(node))
                                                      : operand(node);
        }
        if (test.compares() && (test.relation == Relation::AtLeast || test.relation == Relation::AtMost)) {
            return (test.relation == Relation::AtLeast ? Text::tr("{0} or more") : Text::tr("{0} or less"))
                .with(operand(node));
        }
        if (test.negated && !isParity(node)) {
            return (isFace ? Text::tr("a face that is not {0}") : Text::tr("one that is not {0}"))
                .with(affirmed(node));
        }
        return (isFace ? Text::tr("a face that is {0}") : Text::tr("one that is {0}")).with(passing(node));
    }

    Text clause(Text name, const Node& node, bool denied) const {
        const Test& test = *node.as<Test>();
        const bool negated = test.negated != denied;
        if (isEquality(test) && !isLiteral(node.first())) {
            return (negated ? Text::tr("{0} differs from {1}") : Text::tr("{0} equals {1}"))
                .with(std::move(name), operand(node));
        }
        if (isParity(node) && negated) {
            return Text::tr("{0} is {1}").with(std::move(name), Text::tr("odd"));
        }
        if (!negated && test.compares() &&
            (test.relation == Relation::Greater || test.relation == Relation::Less)) {
            return (test.relation == Relation::Greater ? Text::tr("{0} is more than {1}")
                                                       : Text::tr("{0} is less than {1}"))
                .with(std::move(name), operand(node));
        }
        return (negated ? Text::tr("{0} is not {1}") : Text::tr("{0} is {1}"))
            .with(std::move(name), affirmed(node));
    }

    Text anyOf(std::span<const Node> tests, Text (TestWriter::*textOfTest)(const Node&) const) const {
        std::vector<Text> texts;
        for (const Node& test : tests) {
            texts.push_back((this->*textOfTest)(test));
        }
        return joined(std::move(texts), Text::tr("{0} or {1}"));
    }

private:
    const Program& program_;
    const Node& subject_;
    bool ofRanks_;
};

} // namespace

Text relationPattern(Relation relation) {
    switch (relation) {
    case Relation::Less:
        return Text::tr("less than {0}");
    case Relation::AtMost:
        return Text::tr("at most {0}");
    case Relation::AtLeast:
        return Text::tr("at least {0}");
    case Relation::Greater:
        return Text::tr("more than {0}");
    case Relation::Between:
        return Text::tr("from {0} to {1}");
    case Relation::Equal:
        break;
    }
    return Text::tr("exactly {0}");
}

Text passingOf(const Program& program, const Node& subject, std::span<const Node> tests) {
    return TestWriter(program, subject).anyOf(tests, &TestWriter::passing);
}

Text membersPassing(const Program& program, const Node& pool, std::span<const Node> tests) {
    return TestWriter(program, pool, true).anyOf(tests, &TestWriter::member);
}

Text clauseOfTests(const Program& program, const Node& subject, Text name, std::span<const Node> tests,
                   bool denied) {
    if (tests.size() == 1) {
        return TestWriter(program, subject).clause(std::move(name), tests.front(), denied);
    }
    return (denied ? Text::tr("{0} is not {1}") : Text::tr("{0} is {1}"))
        .with(std::move(name), passingOf(program, subject, tests));
}

Text describe(const lang::Condition& condition) {
    return relationPattern(condition.relation).with(condition.value, condition.upper);
}

} // namespace astragal::syntax
