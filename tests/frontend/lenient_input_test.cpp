#include "frontend/read.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

TEST(LenientInput, ReadWithNoSetting) {
    for (const auto& [typed, plain] : std::initializer_list<std::pair<const char*, const char*>>{
             {"1d20+2 wis", "1d20+2 # wis"},
             {"1d20+5 adv Stealth", "2d20kh1+5 # Stealth"},
             {"2d6 max damage", "2d6 # max damage"},
             {"2d6 mad dog", "2d6 # mad dog"},
             {"1d20 e mail", "1d20 # e mail"},
             {"1d20 keep watch", "1d20 # keep watch"},
             {"1d20 in the dark", "1d20 # in the dark"},
             {"1d20+5 (stealth)", "1d20+5 # (stealth)"},
             {"2d6, fire", "2d6 # fire"},
             {"CC<=65관찰력", "cc<=65 # 관찰력"},
             {"1d8 유리창", "1d8 # 유리창"},
             {"1d100<=50 【SAN】", "1d100<=50 # 【SAN】"},
             {"1 (1d4 − 1) bludgeoning", "1d4-1 # bludgeoning"},
             {"7(2d6)점의 피해", "2d6 # 점의 피해"},
             {"[[1d8[fire]]]+[[1d4]]d6", "1d8[fire]+(1d4)d6"},
             {"1d[3..1,9]", "1d{3,2,1,9}"},
             {"{2d20+5}kl1", "2d20kl1+5"},
             {"{2d6+1d8+2}dl1", "{1d6,1d6,1d8}dl1+2"},
             {"{(2d20)}kh1", "{(2d20)}kh1"},
             {"/gr =2d6", "/gmroll 2d6"}}) {
        const auto plan = frontend::read(typed).plan;
        EXPECT_EQ(plan ? syntax::print(*plan) : plan.error().message.render(), plain) << typed;
    }
}

TEST(LenientInput, AFixKeepsWhatWasMeantOrIsNotOffered) {
    using Fixes = std::vector<std::string>;
    for (const auto& [typed, fixes] : std::initializer_list<std::pair<const char*, Fixes>>{
             {"1d20 avd", {"1d20 adv", "1d20 # avd"}},
             {"1d20 sneak with adv", {"1d20 adv # sneak with adv", "1d20 # sneak with adv"}},
             {"4d6 drop the lowest", {"4d6dl1"}},
             {"4d6 keep 3", {"4d6kh3"}},
             {"3d6 vs 2d6", {"3d6 > 2d6"}},
             {"1d20+5 vs AC 15", {"1d20+5 >= 15"}},
             {"2d6 for 2 rounds", {"2d6 # for 2 rounds"}},
             {"4d6 hk3", {}},
             {"1d20 str + prof", {}},
             {"7 (2d6) fire plus 3 (1d6) cold", {}},
             {"if 1d2=1 then hit else near miss", {}},
             {"3(1d6)", {"3*(1d6)", "(1d6)"}},
             {"6 4d6kh3", {"6x 4d6kh3", "6+4d6kh3"}},
             {"1d2 0", {}},
             {"1d20,100", {}},
             {"4d6kh3kh2", {}},
             {"2d6+3)*2", {"(2d6+3)*2"}},
             {"(1d6+1*2", {}},
             {"2d6[fire+1d8", {}},
             {"{2d6-1d4}kh1", {}}}) {
        const auto plan = frontend::read(typed).plan;
        ASSERT_FALSE(plan) << typed;
        EXPECT_EQ(plan.error().fixes, fixes) << typed;
    }
}

} // namespace
} // namespace astragal::test
