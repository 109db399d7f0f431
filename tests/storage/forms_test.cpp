#include "database_fixture.h"
#include "storage/forms.h"
#include "storage/set_file.h"

namespace astragal::test {
namespace {

RollSet campaignSet() {
    const auto formed = [](qint64 id, const QString& name, const storage::Form& form,
                           const QString& expression = {}) {
        return SavedRoll{id, name, expression, {}, storage::jsonOf(form)};
    };
    return {1,
            "Mira",
            {formed(1, "@Bless", storage::Switch{true}, "1d4"), formed(2, "@dc", storage::Asked(), "15"),
             formed(3, "Sword", storage::Attack{"+5", "@bless", 1, "@dc", {{"1d8+3", "베기"}}, 19, 2}),
             formed(4, "Road", storage::TableForm{{"1-5 {2d6} orcs", "6 Dust"}, "1d6", true, true, {1}}),
             formed(5, "Fight",
                    storage::Initiative{{"Mira +1", "Orc"}, "1d20", {{"Orc", 12}, {"Mira", 7}}, 1, 3})}};
}

TEST_F(StoreDatabase, OpensAVersion4File) {
    writeBytes(path(), bytesOf(ASTRAGAL_SOURCE_DIR "/tests/storage/version-4.sqlite"));
    ASSERT_EQ(sql("PRAGMA user_version"), "4");
    EXPECT_EQ(must(open()->sets()), QList{campaignSet()});
}

TEST_F(StoreDatabase, OpensAVersion5FileAndKeepsStudiesByKindAndName) {
    writeBytes(path(), bytesOf(ASTRAGAL_SOURCE_DIR "/tests/storage/version-5.sqlite"));
    ASSERT_EQ(sql("PRAGMA user_version"), "5");
    const auto database = open();
    const storage::SavedAnalysis kept{"명중", {{"expression", "1d20+@n"}}};
    must(database->setStudy("comparison", {"명중", {{"view", 1}}}));
    EXPECT_EQ(must(database->studies("sweep")), QList{kept});
    must(database->setStudy("sweep", {"명중", {}}));
    EXPECT_EQ(must(database->studies("sweep")).size() + must(database->studies("comparison")).size(), 1);
}

TEST_F(StoreDatabase, OpensAVersion8FileWithItsGamesAndImports) {
    writeBytes(path(), bytesOf(ASTRAGAL_SOURCE_DIR "/tests/storage/version-8.sqlite"));
    ASSERT_EQ(sql("PRAGMA user_version"), "8");
    const QList<RollSet> sets = must(open()->sets());
    ASSERT_EQ(sets.size(), 2);
    EXPECT_EQ(sets[0].name + ' ' + sets[0].game, "탐사자 A Cthulhu7th");
    EXPECT_EQ(sets[0].imported.begin()->toObject().size(), 11);
    EXPECT_EQ(sets[0].rolls.size() + sets[1].rolls.size(), 20);
}

TEST(SetFile, IsOfVersion4OnlyWithWhatAnEarlierOneWouldLose) {
    using storage::jsonOf;
    const storage::Initiative fight{
        {"Orc"}, {}, {{"Orc", 12, 3, 7, 15, "prone", storage::Combatant::Nothing}}};
    for (const SavedRoll& roll : {SavedRoll{0, "@hp", "3", {}, jsonOf(storage::Counter{9})},
                                  {0, "@smite", "2d8", {}, jsonOf(storage::Switch{false, "@slots"})},
                                  {0, "Pick", {}, {}, jsonOf(storage::Attack{.doublesAll = true})},
                                  {0, "Fight", {}, {}, jsonOf(fight)}}) {
        const QByteArray json = storage::writeSets({{0, "Set", {roll}}});
        EXPECT_TRUE(json.contains("\"version\": 4"));
        EXPECT_TRUE(must(storage::readSets(json))[0].rolls[0] == roll);
    }
    EXPECT_TRUE(storage::writeSets({campaignSet()}).contains("\"version\": 3"));
    const SavedRoll overfull{0, "@hp", "10", {}, jsonOf(storage::Counter{9})};
    EXPECT_TRUE(refused(storage::readSets(storage::writeSets({{0, "Set", {overfull}}})), "from 0 to 9"));
}

TEST(SetFile, IsOfVersion5WithAGameAnImportOrAMacro) {
    const SavedRoll macro{0, "Bow", "1d20-2", {}, storage::jsonOf(storage::Macro{"1d20+?{Cover|-2}"})};
    for (const RollSet& set : {RollSet{0, "Set", {macro}}, RollSet{.name = "Set", .game = "insane"},
                               RollSet{.name = "Set", .imported = {{"source", QJsonObject{{"a", "b"}}}}}}) {
        const QByteArray json = storage::writeSets({set});
        EXPECT_TRUE(json.contains("\"version\": 5"));
        EXPECT_TRUE(must(storage::readSets(json))[0] == set);
    }
}

TEST_F(StoreDatabase, AnUpdateOfASetAndItsInverseLeaveOtherChangesAlone) {
    const auto database = open();
    must(database->addSets({setOf("Mira", {"a", "b", "c", "d"})}));
    const RollSet before = must(database->sets())[0];
    RollSet after = before;
    after.game = "insane";
    after.rolls[0].name = "A";
    after.rolls.remove(1);
    after.rolls.append({0, "e", "1d4"});
    must(database->updateSet(before, after));
    after = must(database->sets())[0];
    EXPECT_EQ(outlineOf(*open()), "Mira(A c d e)");
    EXPECT_EQ(after.game, "insane");

    must(database->updateRoll({before.rolls[3].id, "D", "1d8"}));
    must(rename(*database, before.id, "Mirabel"));
    must(database->updateSet(after, before));
    EXPECT_EQ(outlineOf(*open()), "Mirabel(a b c D)");
    EXPECT_EQ(must(open()->sets())[0].game, "");
}

TEST_F(StoreDatabase, EveryEarlierFormatTakesFormsAndKeepsAllThatItHeld) {
    for (int version = 1; version < Database::formatVersion; ++version) {
        writeBytes(path(),
                   bytesOf(QString(ASTRAGAL_SOURCE_DIR "/tests/storage/version-%1.sqlite").arg(version)));
        EXPECT_EQ(must(open()->studies("sweep")).isEmpty(), version != 5);
        if (must(open()->sets()).isEmpty()) { // That sample has only history.
            const QList<HistoryEntry> history = historyOf(*open());
            must(open()->addSets({campaignSet()}));
            EXPECT_TRUE(historyOf(*open()) == history);
        }
        auto expected = contentsOf(*open());
        SavedRoll& roll = expected.first[0].rolls[0];
        roll.form = campaignSet().rolls[3].form;
        must(open()->updateRoll(roll));
        EXPECT_TRUE(contentsOf(*open()) == expected) << version;
        EXPECT_EQ(sql("PRAGMA user_version").toInt(), Database::formatVersion);
    }
}

TEST_F(StoreDatabase, UpdatesSeveralRollsOrNone) {
    fill();
    const auto database = open();
    const qint64 bow = must(database->sets())[0].rolls[0].id;
    EXPECT_TRUE(refused(database->updateRolls({{bow, "Sling", "1d4"}, {999, "Gone", "1"}}), "deleted"));
    EXPECT_EQ(outlineOf(*database), "Mira(Bow Dagger)");
}

using Forms = StoreFixture;

TEST_F(Forms, TravelInAFileAndABadOneNamesItsKey) {
    RollSet set = campaignSet();
    set.id = 0;
    std::ranges::for_each(set.rolls, [](SavedRoll& roll) { roll.id = 0; });
    const QByteArray json = storage::writeSets({set});
    EXPECT_TRUE(json.contains("\"version\": 3"));
    EXPECT_EQ(must(storage::readSets(json)), QList{set});
    for (const auto& [from, to, cause] :
         {std::tuple("\"critical\": 19", "\"critical\": 21",
                     "Roll 3 (Sword): In a form, \"critical\" takes a whole number from 2 to 20"),
          {R"("on": true)", R"("on": "yes")", "true or false"},
          {"\"turn\": 1", "\"turn\": 2", "from 0 to 1"},
          {"\"6 Dust\"", "6", "\"rows\" takes text"},
          {"\"table\"", "\"list\"", "\"initiative\""},
          {"@Bless", "Bless", "a name such as @bless"}}) {
        EXPECT_TRUE(refused(storage::readSets(QByteArray(json).replace(from, to)), cause));
    }
}

} // namespace
} // namespace astragal::test
