#include "posing.h"
#include "problems/cases.h"
#include "problems/typed.h"
#include "problems/wording.h"
#include "problems/wording/hangul.h"

#include <random>

namespace astragal::test {

TEST(Form, ReadsNumbersAndChancesAsPeopleTypeThem) {
    using Numbers = std::vector<lang::Total>;
    for (const char* typed :
         {"1~4", "1-4", " 1 - 4 ", "1..4", "1 to 4", "1부터 4까지", "4, 3, 2 1", "1~3, 4,"}) {
        EXPECT_EQ(problems::numbersIn(typed), (Numbers{1, 2, 3, 4})) << typed;
    }
    EXPECT_EQ(problems::numbersIn("1 -1 −2"), (Numbers{-2, -1, 1}));
    for (const char* typed : {"", "1~", "1.5", "one", "1~1001"}) {
        EXPECT_FALSE(problems::numbersIn(typed)) << typed;
    }
    for (const char* typed : {"0.8", ".80", "0,8", "80 %", "4/5", "8 / 10", "5분의 4"}) {
        EXPECT_EQ(problems::ratioIn(typed), (problems::Ratio{4, 5})) << typed;
    }
    for (const char* typed : {"", "%", "80", "5/4", "0/0", "-0.5"}) {
        EXPECT_FALSE(problems::ratioIn(typed)) << typed;
    }
}

TEST(Form, SaysWhyAProblemCannotBeRolled) {
    EXPECT_EQ(answerTo(posed("part0/kind=Balls from a bag|part0/count=6")),
              "You cannot draw 6 from 5 without putting any back.");
    EXPECT_EQ(answerTo(posed("part0/kind=Balls from a bag|part0/item1/name=흰 공")),
              "“White” is listed twice.");
    EXPECT_EQ(answerTo(posed("part0/kind=Groups and rates|part0/addGroup")),
              "The shares of the groups must add up to 100%.");
    EXPECT_EQ(answerTo(posed("part0/kind=Lots|part0/all=1")), "More lots win than there are.");
    EXPECT_EQ(problems::edited(problems::usualProblem(), "part0/count", "0").error().render(),
              "Enter a whole number from 1 to 1,000.");
}

TEST(Form, TheEventComesBackWithItsTrial) {
    EXPECT_EQ(posed("part0/count=1|part0/kind=Coins|part0/kind=Dice|part0/count=2"),
              problems::usualProblem());
}

TEST(Form, ANewProblemKeepsNothingOfTheLast) {
    EXPECT_EQ(posed("event0/measure=ax + by|part0/count=3|newProblem"), problems::usualProblem());
}

TEST(Form, RefusesAStoredProblemThatItCannotHaveMade) {
    problems::Problem problem = posed("part0/kind=Lots");
    problem.trial[0].items.clear();
    for (const std::string& json : {std::string("{"), std::string("{}"), problems::jsonOf(problem)}) {
        EXPECT_FALSE(problems::problemFrom(json)) << json;
    }
}

TEST(Korean, ParticlesAndEndingsFollowTheLastSound) {
    using namespace problems::hangul;
    EXPECT_EQ(subject("공") + subject("제비") + subject("7") + subject("12") + subject("M"),
              "공이제비가7이12가M이");
    EXPECT_EQ(prospective("던지") + prospective("뽑") + declarative("꺼내") + declarative("뽑"),
              "던질뽑을꺼낸다뽑는다");
}

// Each round starts by choosing a kind of trial. Whatever is then clicked, the problem can be said and
// stored, and its cases agree with the counted odds.
TEST(Form, EveryProblemThatClicksMakeHasCasesThatAgreeWithItsOdds) {
    std::mt19937 random(1);
    const std::array typed{"1", "2", "3", "2", "0", "-1", "4", "1/4", "0~4", "1,1,2", "red", "then, x"};
    problems::Problem problem = problems::usualProblem();
    int compared = 0;
    for (int click = 0; click < 200; ++click) {
        problem = click % 25 == 0 ? problems::usualProblem() : problem;
        std::vector<problems::Control> form = problems::formOf(problem);
        std::erase_if(form, [](const problems::Control& control) { return control.id.empty(); });
        const problems::Control& control = form[click % 25 == 0 ? 1 : random() % form.size()];
        const problems::Input input = control.options.empty()
                                          ? problems::Input(typed.at(random() % typed.size()))
                                          : static_cast<int>(random() % control.options.size());
        problem = problems::edited(problem, control.id, input).value_or(problem);
        ASSERT_EQ(problems::problemFrom(problems::jsonOf(problem)), problem);

        const problems::Problem shown = problems::fitted(problem);
        SCOPED_TRACE(problems::englishOf(shown) + '\n' + problems::koreanOf(shown));
        const auto notation = problems::notationOf(shown);
        if (!notation) {
            const bool faulty = std::ranges::any_of(
                shown.trial, [](const problems::Part& part) { return problems::faultOf(part).has_value(); });
            EXPECT_TRUE(faulty || !shown.given.empty()) << notation.error().render();
        } else if (const auto cases = problems::casesOf(planOf(notation->korean), 0);
                   cases && !shown.asksMoments) {
            const auto [allowed, succeeding] = problems::chancesIn(*cases);
            const odds::Fraction chance{succeeding.numerator * allowed.denominator,
                                        succeeding.denominator * allowed.numerator};
            EXPECT_EQ(chance.toString(), answerTo(problem));
            ++compared;
        } else if (!cases) {
            EXPECT_EQ(cases.error(), problems::Unlisted::TooMany);
        }
    }
    EXPECT_GT(compared, 50);
}

} // namespace astragal::test
