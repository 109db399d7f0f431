#include "posing.h"
#include "problems/wording.h"

namespace astragal::test {
namespace {

struct Exercise {
    const char* steps;
    const char* answer;
};

// The first fourteen are the problems of a school unit on probability.
const std::vector<Exercise> exercises{
    {"event0/testNumber=4|event/or|event1/testNumber=7", "1/4"},
    {"event0/measure=The difference|event0/testNumber=2", "2/9"},
    {"part0/kind=Coins|addPart|event0/measure=The coin|event/and|event1/each=Prime", "1/4"},
    {"part0/kind=Coins|part0/count=3", "7/8"},
    {"part0/kind=Balls from a bag|part0/item1/copies=4|event0/measure=All the same", "3/7"},
    {"part0/kind=Number cards|part0/numbers=1~20|event0/each=A multiple of|event/or|event1/eachNumber=4",
     "1/2"},
    {"part0/kind=Lots|part0/winning=3|event0/measure=A's lot|event0/each=Blank|event/and|event1/each=Win",
     "7/30"},
    {"part0/kind=Number cards|part0/numbers=1~5|part0/count=2|"
     "event0/measure=The number made of the digits|event0/test=At least|event0/testNumber=32",
     "11/20"},
    {"event0/testNumber=6|addGiven|given0/measure=The product|given0/test=Even", "2/27"},
    {"part0/kind=Choosing a bag|addGiven", "1/3"},
    {"part0/kind=Binomial trials|part0/count=5|part0/chance=0.8|event0/measure=How many are…|"
     "event0/test=At least|event0/testNumber=4",
     "2304/3125"},
    {"part0/kind=Binomial trials|part0/count=5|part0/chance=0.8|ask=E(X) and V(X), where X is", "4, 4/5"},
    {"part0/kind=Lottery|part0/item1/prize=5,000|part0/item1/copies=4|part0/addItem|"
     "part0/item2/prize=1000|part0/item2/copies=15|part0/item3/copies=80|ask=E(X) and V(X), where X is",
     "450, 1947500"},
    {"part0/count=1|event0/each=Equal to|event0/eachNumber=1", "1/6"},

    {"part0/manner=One after another|event0/measure=ax + by|event0/testNumber=8", "1/12"},
    {"part0/kind=Balls from a bag|part0/count=3|part0/item0/name=빨간 공|part0/item0/copies=4|"
     "part0/item1/name=blue|part0/item1/copies=3|part0/addItem|part0/item2/name=노란색|part0/item2/copies=2|"
     "event0/measure=All different",
     "2/7"},
    {"part0/kind=Number cards|part0/numbers=0,1,2,3,4|part0/count=2|"
     "event0/measure=The number made of the digits|event0/test=Even",
     "5/8"},
    {"part0/kind=Choosing people|part0/item0/copies=4|part0/item1/copies=3|event0/each=Girl", "5/7"},
    {"part0/kind=People in a row|part0/addItem", "2/5"},
    {"part0/kind=Binomial trials|part0/count=1|part0/chance=2/3|addPart|part1/chance=3/4|"
     "event0/measure=How many are…",
     "5/12"},
    {"part0/kind=Number spinner|part0/count=2|event0/measure=The first spin|event0/each=A divisor of|"
     "event0/eachNumber=8|event/and|event1/each=A multiple of|event1/eachNumber=3",
     "1/8"},
    {"part0/kind=Balls from a bag|part0/count=1|addPart|part1/item0/copies=2|part1/item1/copies=4|"
     "event0/measure=All different",
     "8/15"},
    {"part0/kind=Groups and rates|part0/group0/share=60%|part0/group1/share=40%|part0/group0/rate=2%|"
     "part0/group1/rate=3%|addGiven",
     "1/2"},
    {"part0/kind=Balls from a bag|ask=E(X) and V(X), where X is", "6/5, 9/25"},
    {"part0/kind=Coins|part0/count=4|part0/manner=One after another|"
     "event0/measure=The score, with points for…|event0/factor1=-1|event0/testNumber=2",
     "3/8"},
    {"part0/kind=Moving a ball|part0/item0/A=3|part0/item1/A=2|part0/item0/B=2|part0/item1/B=4|"
     "part0/count=2|event0/measure=All are…",
     "11/105"},
    {"part0/kind=Balls from a bag|part0/manner=One after another, putting each back|"
     "event0/measure=None is…",
     "4/25"},
    {"part0/kind=Colour spinner|part0/count=2|event0/measure=All the same|event0/testNot", "11/18"},
    {"part0/count=720|part0/manner=One after another|ask=E(X) and V(X), where X is|"
     "event0/measure=How many are…|event0/each=Equal to|event0/eachNumber=1",
     "120, 100"},
    {"part0/kind=People in a row|part0/addItem|part0/addItem|part0/addItem|part0/addItem|event/and|"
     "event1/measure=The first person|event1/each=C",
     "1/28"},
};

} // namespace

TEST(Textbook, EachProblemIsPosedWithTheFormAndHasItsExactAnswer) {
    for (const Exercise& exercise : exercises) {
        SCOPED_TRACE(exercise.steps);
        const problems::Problem problem = posed(exercise.steps);
        EXPECT_EQ(answerTo(problem), exercise.answer);
        EXPECT_EQ(answerTo(problem, &lang::Phrase::korean), exercise.answer);
        EXPECT_EQ(problems::problemFrom(problems::jsonOf(problem)), problem);
    }
}

TEST(Textbook, SaysAProblemInBothLanguages) {
    const std::vector<std::tuple<int, std::string, std::string>> said{
        {0, "Two dice are thrown. Find the probability that the sum of the numbers is 4 or 7.",
         "서로 다른 주사위 두 개를 동시에 던질 때, 나온 두 눈의 수의 합이 4 또는 7일 확률을 구하시오."},
        {2,
         "A coin is tossed. A die is thrown. Find the probability that the coin is heads and the number on "
         "the die is prime.",
         "동전 한 개와 주사위 한 개를 동시에 던질 때, 동전이 앞면이고 주사위의 눈의 수가 소수일 확률을 "
         "구하시오."},
        {4,
         "A bag holds 3 white and 4 black balls. Two are drawn together at random. Find the probability that "
         "the balls are the same colour.",
         "흰 공 3개, 검은 공 4개가 들어 있는 주머니에서 임의로 공 두 개를 동시에 꺼낼 때, 꺼낸 공의 색이 "
         "서로 같을 확률을 구하시오."},
        {6,
         "A box holds 10 lots, of which 3 win. A and B each draw one in turn, without replacement. Find the "
         "probability that A's lot is blank and B's lot is a winner.",
         "10개의 제비 중에 당첨 제비가 3개 들어 있다. A, B가 차례로 제비를 한 개씩 뽑을 때, A는 당첨되지 "
         "않고 B는 당첨될 확률을 구하시오. (단, 뽑은 제비는 다시 넣지 않는다.)"},
        {8,
         "Two dice are thrown. Given that the product of the numbers is even, find the probability that the "
         "sum of the numbers is 6.",
         "서로 다른 주사위 두 개를 동시에 던진다. 나온 두 눈의 수의 곱이 짝수일 때, 나온 두 눈의 수의 합이 "
         "6일 확률을 구하시오."},
        {9,
         "Bag A holds 2 white and 3 black balls. Bag B holds 4 white and 1 black ball. A bag is chosen at "
         "random. Of its balls, one is drawn at random. Given that the ball drawn is white, find the "
         "probability that the chosen bag is A.",
         "주머니 A에는 흰 공 2개, 검은 공 3개가, 주머니 B에는 흰 공 4개, 검은 공 1개가 들어 있다. 두 주머니 "
         "중 하나를 골라 임의로 공 한 개를 꺼낸다. 꺼낸 공이 흰 공일 때, 고른 주머니가 A일 확률을 구하시오."},
        {10,
         "An attempt succeeds with probability 0.8. It is made five times, independently. Find the "
         "probability that at least four attempts are successes.",
         "성공할 확률이 0.8인 시행을 5번 독립적으로 반복할 때, 4번 이상 성공할 확률을 구하시오."},
        {12,
         "A lottery has 100 tickets: 1 wins 10,000, 4 win 5,000, 15 win 1,000 and 80 win nothing. One is "
         "drawn at random. Let X be the prize. Find E(X) and V(X).",
         "상금이 10,000원인 복권 1장, 상금이 5,000원인 복권 4장, 상금이 1,000원인 복권 15장, 꽝 80장이 있다. "
         "이 중에서 임의로 복권 한 장을 뽑을 때, 받는 상금을 확률변수 X라 하자. E(X)와 V(X)를 구하시오."},
        {17,
         "From 4 boys and 3 girls, two are chosen at random. Find the probability that at least one person "
         "is a girl.",
         "남학생 4명, 여학생 3명 중에서 임의로 두 명을 뽑을 때, 여학생이 적어도 한 명 뽑힐 확률을 구하시오."},
        {18,
         "A, B, C, D and E stand in a row in random order. Find the probability that A and B stand together.",
         "A, B, C, D, E가 임의로 한 줄로 설 때, A와 B가 이웃할 확률을 구하시오."},
        {26,
         "A bag holds 3 white and 2 black balls. Two are drawn one after another, with replacement. Find the "
         "probability that no ball is white.",
         "흰 공 3개, 검은 공 2개가 들어 있는 주머니에서 임의로 공을 한 개씩 두 번 꺼낼 때, 흰 공이 한 번도 "
         "나오지 않을 확률을 구하시오. (단, 꺼낸 공은 다시 넣는다.)"},
    };
    for (const auto& [exercise, english, korean] : said) {
        const problems::Problem problem = problems::fitted(posed(exercises[exercise].steps));
        EXPECT_EQ(problems::englishOf(problem), english);
        EXPECT_EQ(problems::koreanOf(problem), korean);
    }
}

} // namespace astragal::test
