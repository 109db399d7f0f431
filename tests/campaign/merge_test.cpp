#include "campaign/merge.h"
#include "campaign/sets.h"

namespace astragal::test {
namespace {

using Fate = campaign::Merge::Fate;

campaign::Source anna() {
    return {"character", "Anna"};
}

/// As the database would give it back.
storage::RollSet storedImport(const QList<storage::SavedRoll>& rolls,
                              const campaign::Source& source = anna()) {
    storage::RollSet set = campaign::merge({0, "Anna", {}}, {0, "Anna", rolls, {}, "cthulhu"}, source).set;
    set.id = 1;
    set.rolls = resolvedSetOf(set.rolls).set().rolls;
    return set;
}

QString listingOf(const storage::RollSet& set) {
    QStringList rolls;
    for (const storage::SavedRoll& roll : set.rolls) {
        rolls.append(roll.name + '=' + roll.expression);
    }
    return rolls.join(' ');
}

TEST(Merge, TakesTheSourcesChangesAndKeepsTheUsers) {
    storage::RollSet set = storedImport({{0, "Spot", "cc<=50"},
                                         {0, "Hear", "cc<=40"},
                                         {0, "Swim", "cc<=20"},
                                         {0, "Ride", "cc<=5"},
                                         {0, "Law", "cc<=1"},
                                         {0, "Art", "cc<=9"},
                                         formed("@HP", storage::Counter{11}, "11")});
    EXPECT_EQ(set.game, "cthulhu");
    set.rolls[0].look.body = "#c0283c";
    set.rolls[1].expression = "cc(1)<=40";
    set.rolls[5].expression = "cc<=10";
    set.rolls[6].expression = "7";
    set.rolls.remove(3);
    set.rolls.append({20, "Knife", "1d4"});
    set.name = "Renamed";
    ASSERT_TRUE(campaign::cameFrom(set, anna()));
    EXPECT_FALSE(campaign::cameFrom(set, {"character", "Bert"}));

    const storage::RollSet again{0,
                                 "Anna",
                                 {{0, "spot", "cc<=65"},
                                  {0, "Hear", "cc<=40"},
                                  {0, "Swim", "cc<=20"},
                                  {0, "Ride", "cc<=5"},
                                  {0, "Knife", "1d6"},
                                  {0, "Climb", "cc<=30"},
                                  formed("@HP", storage::Counter{11}, "11")}};
    const campaign::Merge merged = campaign::merge(set, again, anna());
    EXPECT_EQ(listingOf(merged.set),
              "Spot=cc<=65 Hear=cc(1)<=40 Swim=cc<=20 Art=cc<=10 @HP=7 Knife=1d4 Climb=cc<=30");
    EXPECT_EQ(merged.fates, (QList{Fate::Updated, Fate::Kept, Fate::Same, Fate::Deleted, Fate::Kept,
                                   Fate::Added, Fate::Kept}));
    EXPECT_EQ(listingOf({0, {}, merged.removed}), "Law=cc<=1");
    EXPECT_EQ(merged.set.rolls[0].look.body, "#c0283c");
    EXPECT_EQ(merged.set.game, "cthulhu");
    EXPECT_TRUE(campaign::merge(merged.set, again, anna()).set == merged.set);
}

TEST(Merge, KeepsAValueThatTheUsersRollNeeds) {
    storage::RollSet set = storedImport({{0, "@STR", "70"}, {0, "@DB", "@STR/50"}, {0, "@DEX", "60"}});
    set.rolls.append({20, "Club", "1d6+@DB"});
    EXPECT_EQ(listingOf(campaign::merge(set, {}, anna()).set), "@STR=70 @DB=@STR/50 Club=1d6+@DB");
}

TEST(Merge, ASourceWithNoNameOrAnotherNameRemovesNothing) {
    const campaign::Source paste{"palette", {}};
    const storage::RollSet set = storedImport({{0, "Spot", "cc<=50"}, {0, "Hear", "cc<=40"}}, paste);
    EXPECT_FALSE(campaign::cameFrom(set, paste));
    const storage::RollSet next{0, {}, {{0, "Spot", "cc<=60"}}, {}, "insane"};
    EXPECT_EQ(listingOf(campaign::merge(set, next, paste).set), "Spot=cc<=60 Hear=cc<=40");
    EXPECT_EQ(listingOf(campaign::merge(set, next, anna()).set), "Spot=cc<=50 Hear=cc<=40");
    EXPECT_EQ(campaign::merge(set, next, anna()).set.game, "cthulhu");
}

} // namespace
} // namespace astragal::test
