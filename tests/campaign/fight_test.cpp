#include "campaign/fight.h"
#include "campaign/initiative.h"
#include "campaign/sets.h"

namespace astragal::test {
namespace {

using storage::Combatant;

TEST(Fight, ReadsHitPointsAndArmourAsTheyAreWritten) {
    for (const char* line :
         {"Orc +2, hp 7, AC 15", "Orc +2 AC15 HP7", "Orc, hp 7, AC 15, +2", "Orc (AC 15) +2 hp 7",
          "Orc (+2, 7 hp, 15 ac)", "Orc +2 hp: 7/7; armor class 15.", "Orc\t+2\t체력 7\t방어도 15",
          "Orc ＋２ ＨＰ ７ ＡＣ １５"}) {
        const campaign::Entrant orc = must(campaign::entrantsOf({{line}}, {})).at(0);
        EXPECT_TRUE(orc.combatant == (Combatant{"Orc", 0, 7, 7, 15})) << line;
        EXPECT_EQ(orc.roll, "1d20+2") << line;
    }
    for (const auto& [line, name, shown] :
         {std::tuple("Unseen Servant +1", "Unseen Servant", Combatant::Name),
          {"Imp +1 (hidden)", "Imp", Combatant::Nothing},
          {"Imp, 숨김, 공개", "Imp", Combatant::Nothing},
          {"Imp (unseen) +4", "Imp", Combatant::Nothing},
          {"The Unseen +2", "The Unseen", Combatant::Name},
          {"Xan the Hidden, hp 7", "Xan the Hidden", Combatant::Name},
          {"Imp, Unseen", "Imp", Combatant::Nothing},
          {"Imp +1 7 HP Unseen", "Imp", Combatant::Nothing},
          {"\"Agent x3 +1\" +2 unseen", "Agent x3 +1", Combatant::Nothing},
          {"Isaac open", "Isaac", Combatant::Numbers}}) {
        const Combatant read = must(campaign::entrantsOf({{line}}, {})).at(0).combatant;
        EXPECT_TRUE(read.name == name && read.shown == shown) << line;
    }
    for (const char* line : {"Orc +2, hp 2d6+1", "Orc hp 9/7", "Orc hp 0", "Orc hp 99999999999"}) {
        EXPECT_TRUE(refused(campaign::entrantsOf({{line}}, {}), "hit points as a number")) << line;
    }
}

TEST(Fight, WhoeverHasTheTurnKeepsItThroughEveryMove) {
    const storage::Initiative start{{}, {}, {{"A", 20}, {"B", 15}, {"C", 10}, {"D", 5}}};
    for (int turn = 0; turn < 4; ++turn) {
        const auto expectKept = [&](const std::function<void(storage::Initiative&)>& change) {
            storage::Initiative fight = start;
            fight.turn = turn;
            change(fight);
            EXPECT_EQ(fight.order.at(fight.turn).name, start.order[turn].name);
        };
        for (int from = 0; from < 4; ++from) {
            for (int to = 0; to < 4; ++to) {
                expectKept([=](storage::Initiative& fight) { campaign::move(fight, from, to); });
                if (from != turn) {
                    expectKept([&](storage::Initiative& fight) {
                        campaign::replace(fight, from, {start.order[from].name, 7 * to});
                    });
                }
            }
            expectKept([=](storage::Initiative& fight) { campaign::join(fight, {"E", 7 * from}); });
        }
    }
}

TEST(Fight, ALatecomerFollowsThoseWhoTieAndGetsANameOfItsOwn) {
    storage::Initiative fight{{}, {}, {{"Orc", 15}, {"Orc 2", 15}, {"Mira", 3}}};
    campaign::join(fight, {"Orc", 15});
    EXPECT_EQ(fight.order[2].name, "Orc 3");
    EXPECT_EQ(campaign::withUniqueNames({{}, {}, {{"Orc", 9}, {"Orc", 4}}}).order[1].name, "Orc 2");
}

TEST(Fight, OneWhoLowersTheirInitiativeInTheirTurnPassesItOn) {
    storage::Initiative fight{{}, {}, {{"A", 20}, {"B", 15}, {"C", 10}}};
    campaign::replace(fight, 0, {"A", 5});
    EXPECT_EQ(fight.order[fight.turn].name + fight.order.back().name, "BA");
}

} // namespace
} // namespace astragal::test
