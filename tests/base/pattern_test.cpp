#include "base/pattern.h"

#include <gtest/gtest.h>

namespace astragal {
namespace {

TEST(Pattern, FindsGroupsInAnyScript) {
    const Pattern skill(R"((?<name>\w+)\s(?<chance>\d+)(?<percent>%)?)");
    const auto found = skill.all("관찰력 65%, Listen 35");
    ASSERT_EQ(found.size(), 2);
    EXPECT_EQ(found[0]["name"], "관찰력");
    EXPECT_TRUE(found[0].has("percent"));
    EXPECT_FALSE(found[1].has("percent"));
    EXPECT_FALSE(skill.match("Listen 35 or so"));
    EXPECT_EQ(Pattern("x*").replace("가x", "-"), "-가-");
}

TEST(Pattern, SubstitutesGroupsHoweverLongTheResult) {
    const Pattern dice("([0-9]+)?w([0-9]+)");
    EXPECT_EQ(dice.substitute("3w6 + w8", "roll($1d$2)"), "roll(3d6) + roll(d8)");
    EXPECT_EQ(dice.substitute("주사위", "$1"), "주사위");
    EXPECT_EQ(dice.substitute("3w6 \xff", "$1"), "3w6 \xff");
}

} // namespace
} // namespace astragal
