#include "frontend/layout.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

using frontend::withLayoutOf;

TEST(Layout, AnEditChangesOnlyWhatItMust) {
    const auto cases = std::to_array<std::array<const char*, 3>>({
        {"# Attack\nlet @a = d20  # to hit\n@a + 5", "let @a = 1d20; @a+5 >= 15 # Attack to hit",
         "# Attack\nlet @a = d20  # to hit\n@a + 5 >= 15"},
        {"let @a = d20  # to hit\n@a + 5", "let @a = 2d20kh1; @a+5 # to hit",
         "let @a = 2d20kh1  # to hit\n@a + 5"},
        {"3D6 >= 10 [a] # old\r\n3D6 [b]\r\n", "3d6 [a]; 3d6 [b] # old", "3D6 [a] # old\r\n3D6 [b]\r\n"},
        {"2d6 # first\n2d6 # second", "2d6+1; 2d6 # first second", "2d6+1 # first\n2d6 # second"},
        {"let @c = d{앞, 뒤}\n@c = 앞", "let @c = 1d{앞,뒤}; @c = 뒤", "let @c = d{앞, 뒤}\n@c = 뒤"},
        {"# Move\nmatch 2d6 {\n  6-: Miss # ouch\n  else: Hit\n}",
         R"((match 2d6 {<=6: "Miss", else: "Hit"}) = Hit # Move ouch)",
         "# Move\n(match 2d6 {\n  6-: Miss # ouch\n  else: Hit\n}) = Hit"},
        {"let @hp = 9; let @a = 1d6\n@hp - @a", "let @a = 1d6; @hp-@a", "let @a = 1d6\n@hp - @a"},
        // The spelling cannot stay where the edit falls on it.
        {"1d4 # first\n1d20+5 adv", "1d4; 2d20kh1+6 # first", "1d4 # first\n2d20kh1+6"},
        {"2D6 + 3 # one line", "2d6+4 # one line", "2d6+4 # one line"},
    });
    for (const auto& [written, printed, expected] : cases) {
        EXPECT_EQ(withLayoutOf(written, printed, {{{"hp", "9"}}}), expected);
    }
}

TEST(Layout, AFixKeepsTheLinesAndTheComments) {
    const auto refused =
        frontend::read("# Pools\nd4  # small\n10d6>=5 [hits]", {.typedIn = dialects::Dialect::Plain});
    EXPECT_EQ(refused.plan.error().fixes,
              (std::vector<std::string>{"# Pools\nd4  # small\n10d6cs>=5 [hits]",
                                        "=# Pools\nd4  # small\n10d6>=5 [hits]"}));
}

TEST(Layout, ACommentNeverSwallowsTheDiceOfTheNextLine) {
    const auto printed = [](const char* text) { return syntax::print(frontend::read(text).plan.value()); };
    EXPECT_EQ(printed("2d6 # old\n1d12 # new"), "2d6; 1d12 # old new");
    EXPECT_EQ(printed("2d6 # dice\n+ 3"), "2d6+3 # dice");
    EXPECT_FALSE(frontend::read("2d6 # old\n1d12+").plan);
}

} // namespace
} // namespace astragal::test
