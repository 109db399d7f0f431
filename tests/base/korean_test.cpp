#include "base/korean.h"

#include "base/text.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

TEST(KoreanEnding, SuitsTheSoundOfWordsNumbersAndLetters) {
    for (const char* closed : {"앞면", "“흰”", "1d6", "1d20", "(@a+1)", "@n", "@str", "@ball", "@attack"}) {
        EXPECT_EQ(withKoreanEnding(closed, "이/가"), closed + std::string("이"));
    }
    for (const char* open : {"늑대", "1d4", "1d12", "@a", "@armor", "@x()", "★", ""}) {
        EXPECT_EQ(withKoreanEnding(open, "이/가"), open + std::string("가"));
    }
    EXPECT_EQ(withKoreanEnding("3", "으로/로"), "3으로");
    EXPECT_EQ(withKoreanEnding("7", "으로/로"), "7로");
}

TEST(KoreanEnding, ConjugatesAVerb) {
    EXPECT_EQ(withKoreanEnding("굴리기", "-고"), "굴리고");
    EXPECT_EQ(withKoreanEnding("굴리기", "-은/ㄴ"), "굴린");
    EXPECT_EQ(withKoreanEnding("뽑기", "-은/ㄴ"), "뽑은");
    EXPECT_EQ(withKoreanEnding("다르기", "-음/ㅁ"), "다름");
    EXPECT_EQ(withKoreanEnding("같기", "-으면/면"), "같으면");
    EXPECT_EQ(withKoreanEnding("명중 굴림", "-고"), "명중 굴림,");
}

TEST(KoreanEnding, IsGivenToAPlaceByATranslation) {
    const Text text = Text::tr("{0} equals {1}").with(std::string("@a"), 3);
    EXPECT_EQ(text.render([](const char*) { return "{0:과/와} {1:이/가} 같다"; }), "@a와 3이 같다");
}

} // namespace
} // namespace astragal::test
