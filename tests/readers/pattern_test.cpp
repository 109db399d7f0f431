#include "readers/pattern.h"

#include <gtest/gtest.h>

namespace astragal::readers {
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

} // namespace
} // namespace astragal::readers
