#include "campaign/sets.h"
#include "campaign/table.h"
#include "campaign/table_draw.h"
#include "random/generator.h"
#include "readers/tables/braces.h"

namespace astragal::test {
namespace {

namespace tables = readers::tables;

storage::SavedRoll tableOf(const QString& name, const QString& text, bool once = false) {
    const QStringList lines = text.split('\n');
    return formed(name, storage::TableForm{lines, {}, tables::looksNumbered(campaign::utf8Of(lines)), once});
}

/// "1d6: 1–3 a / 4–6 b", or else its errors.
QString outlineOf(const QList<storage::SavedRoll>& rolls) {
    const campaign::ResolvedSet set = resolvedSetOf(rolls);
    campaign::TableBook book(set);
    const campaign::RandomTable& table = book.open(set.set().rolls.front());
    QStringList rows;
    for (const campaign::TableRow& row : table.rows) {
        rows.append(QString::fromStdString(tables::rangeText(row.range)) + ' ' + row.text);
    }
    return table.errors.isEmpty() ? table.die + ": " + rows.join(" / ") : table.errors.join(' ');
}

TEST(Table, IsReadAsBooksAndSpreadsheetsPrintIt) {
    for (const char* text :
         {"01–15 Wolves, hungry\n16–95 2 orcs\n96–00 A dragon",
          "\uFEFFd100\tEncounter\r\n01-15\tWolves, hungry\t\r\n\r\n16-95\t2 orcs\r\n96-00\tA dragon\r\n",
          "| d% | Event |\n|:--|--|\n| 1—15 | Wolves, hungry |\n| 16—95 | 2 orcs |\n| 96—100 | A dragon |",
          "Roll,Result\n\"01-15\",\"Wolves, hungry\"\n16-95,2 orcs\n96-00,A dragon",
          "1\t15\tWolves, hungry\n16\t95\t2 orcs\n96\t100\tA dragon",
          "1 to 15: Wolves,\nhungry\n16 - 95 - 2 orcs\n９６～００. A dragon",
          "01–15\tWolves, hungry\t96–00\tA dragon\n16–95\t2 orcs"}) {
        EXPECT_EQ(outlineOf({tableOf("T", text)}),
                  "1d100: 1–15 Wolves, hungry / 16–95 2 orcs / 96–100 A dragon")
            << text;
    }
    for (const auto& [text, read] :
         {std::pair("민수, 서연,지우", "1d3: 1 민수 / 2 서연 / 3 지우"),
          {"- Ann\n• Bo", "1d2: 1 Ann / 2 Bo"},
          {"1번 민수\n2번 서연", "1d2: 1 민수 / 2 서연"},
          {"2 wolves\n5 orcs\nA bear", "1d3: 1 2 wolves / 2 5 orcs / 3 A bear"},
          {"2-6 Miss\n7-9 Partial\n10-12 Hit", "2d6: 2–6 Miss / 7–9 Partial / 10–12 Hit"},
          {"2d6+1d4\n6 or less Miss\n7-9 So\n10+ Hit", "2d6+1d4: ≤6 Miss / 7–9 So / 10+ Hit"},
          {"00-49 Low\n50-99 High", "1d100-1: 0–49 Low / 50–99 High"},
          {"1-5 Low\n6-0 High", "1d10: 1–5 Low / 6–10 High"},
          {"D66\n11-36 Low\n41-66 High", "1d6*10+1d6: 11–36 Low / 41–66 High"},
          {"1\tSword\t15\tgp\n2\tAxe\t10\tgp", "1d2: 1 Sword · 15 · gp / 2 Axe · 10 · gp"}}) {
        EXPECT_EQ(outlineOf({tableOf("T", text)}), read);
    }
    EXPECT_EQ(tables::withDiceInBraces("1d4 + 1 orcs, {2d6} rats, 2d6마리, 3d6 - 100 ft"),
              "{1d4 + 1} orcs, {2d6} rats, {2d6}마리, {3d6 - 100} ft");
}

TEST(Table, TakesTheOneReadingThatFits) {
    for (const auto& [text, read] :
         {std::pair(
              "## Sounds\n\n| | |\n|---|---|\n| **d2** | **Sound** |\n| **1** | Frogs |\n| **2** | Oars |",
              "1d2: 1 Frogs / 2 Oars"),
          {"| **1** | Net | **3** | Lamp |\n| **2** | Boot | **4** | Hook |",
           "1d4: 1 Net / 2 Boot / 3 Lamp / 4 Hook"},
          {"| 2d6 | Who |\n|--|--|\n| **2–4** | Leeches |\n| **5–12** | A heron |",
           "2d6: 2–4 Leeches / 5–12 A heron"},
          {"## Boats\n\n| Boat |\n| --- |\n| Punt |\n| Raft |\n^boats", "1d2: 1 Punt / 2 Raft"},
          {"d3 Weather\nRain\nSun\nFog", "1d3: 1 Rain / 2 Sun / 3 Fog"},
          {"1d2 goblins\nWolves\nA bear", "1d3: 1 1d2 goblins / 2 Wolves / 3 A bear"},
          {"Names:\nAnn\nBo", "1d2: 1 Ann / 2 Bo"},
          {"| 1d6+2 | Mood |\n|--|--|\n| 3 or less | Bad |\n| 4–7 | Wary |\n| 8+ | Good |",
           "1d6+2: ≤3 Bad / 4–7 Wary / 8+ Good"},
          {"Roll 4dF\tTide\n-4 to -1\tOut\n0\tSlack\n1\tRising\n2 to 4\tFlood",
           "4dF: -4–-1 Out / 0 Slack / 1 Rising / 2–4 Flood"},
          {"d3 - 2\tLuck\n-1\tBad\n0\tEven\n1\tGood", "1d3-2: -1 Bad / 0 Even / 1 Good"},
          {"d4 - 20 things in a pocket\n1-2 Lint\n3-4 String", "1d4: 1–2 Lint / 3–4 String"},
          {"Roll 1d4 times on a d6\n1-4 Lint\n5-6 String", "1d6: 1–4 Lint / 5–6 String"},
          {"d20 Rooms, with 2d6 gold\n1-10 Hall\n11-20 Cell", "1d20: 1–10 Hall / 11–20 Cell"},
          {"10:00\n11:00\n12:00", "1d3: 1 10:00 / 2 11:00 / 3 12:00"},
          {"2 Good\n1 Even\n0 Bad", "1d3-1: 2 Good / 1 Even / 0 Bad"},
          {"min,max,result\n1,40,Calm\n41,99,\"Gale, rising\"\n100,100,A whale",
           "1d100: 1–40 Calm / 41–99 Gale, rising / 100 A whale"},
          {"1,5,gold\n2,7,gems", "1d2: 1 5,gold / 2 7,gems"},
          {"1 A cart\nwith a\nbad wheel\n2 A dog\nthat\nlimps\n3 A crow\nthat\ntalks",
           "1d3: 1 A cart with a bad wheel / 2 A dog that limps / 3 A crow that talks"},
          {"1-4\nFrogs\n5-6\n2 herons", "1d6: 1–4 Frogs / 5–6 2 herons"},
          {"1,000 gold, 2,500 gold, a gem", "1d3: 1 1,000 gold / 2 2,500 gold / 3 a gem"},
          {"100,200,300", "1d3: 1 100 / 2 200 / 3 300"},
          {"a sword (long, sharp), \"salt, coarse\"", "1d2: 1 a sword (long, sharp) / 2 salt, coarse"},
          {"21 Ann\n22 Bo\n23 Cy", "1d3+20: 21 Ann / 22 Bo / 23 Cy"}}) {
        EXPECT_EQ(outlineOf({tableOf("T", text)}), read);
        EXPECT_FALSE(tables::questionAboutLayout(campaign::utf8Of(QString(text).split('\n')))) << text;
    }
}

TEST(Table, RefusesWhatItWouldMisreadAndNamesTheCause) {
    for (const auto& [text, cause] :
         {std::pair("Encounter,Weight\nNothing,10\n\"Pedlars, lost\",5\nWolves,4",
                    "Line 1 heads a column of numbers"),
          {"Weight,Encounter\n10,Nothing\n5,Pedlars\n1,Wolves", "Line 1 heads a column of numbers"},
          {"| Who | Weight |\n|--|--|\n| Nobody | 10 |\n| Wolves | 4 |", "Line 1 heads a column of numbers"},
          {"Weight,Encounter\n1,A giant\n2,Wolves\n3,Nothing", "holds weights"},
          {"Result,From,To\nCalm,1,40\nFog,41,100", "Line 1 heads a column of numbers"},
          {"Calm\t1-40\nFog\t41-100", "chances of their own"},
          {"Calm 70%\nFog (30%)", "chances of their own"},
          {"70% Calm\n30% Fog", "chances of their own"},
          {"1 Frogs\n2 Oars\n\n## Finds\n3 Net", "Another table starts at line 4"},
          {"| Boat |\n|--|\n| Punt |\n\n| Fish |\n|--|\n| Eel |", "Another table starts at line 5"},
          {"| 1 | Frogs |\n| 2 | Oars |\n\nRoll twice at night.", "Line 4 starts with no range"},
          {"1-5 Low\n6-10 Fair\n>10 High", "Line 3 starts with no range"},
          {"• A cart with a\nbad wheel\n• A dog", "Line 2 is not written like the other rows"},
          {"d2\n1 Nothing\n2 A purse of\n50 gold", "Line 4 starts with 50, which 1d2 never rolls"},
          {"1 Net 4 Lamp\n2 Boot 5 Hook\n3 Oar 6 Pipe", "may hold two rows"},
          {"d2\t1\t2\n1\ta\tb\n2\tc\td", "takes two rolls"},
          {"6 or less Miss\n7-9 Partial\n10+ Hit", "Type the roll under Die"},
          {"3-5 Low\n6-8 High", "Type the roll under Die"},
          {"d6 + level\n1-3 Low\n4+ High", "The heading says “d6 + level”"},
          {"d6 by day, d8 by night\n1-3 Low\n4+ High", "any of 1d6, 1d8"},
          {"| d6 |\n|--|\n| Rain |\n| Sun |", "names 1d6, but there are 2 rows"},
          {"1,000 gold,2,500 gold", "A comma between digits"},
          {"1-4 Dust, 5-6 Orcs", "Give each a line of its own"}}) {
        const QString outline = outlineOf({tableOf("T", text)});
        EXPECT_TRUE(outline.contains(cause)) << outline.toStdString();
    }
    EXPECT_EQ(outlineOf({formed("T", storage::TableForm{{"6 or less Miss", "7+ Hit"}, "2d6", true})}),
              "2d6: ≤6 Miss / 7+ Hit");
}

TEST(Table, AsksWhereTwoReadingsFitAndKeepsTheAnswer) {
    for (const auto& [text, numbered, read] :
         {std::tuple("Nothing,10\nWolves,4", false, "1d2: 1 Nothing,10 / 2 Wolves,4"),
          {"25 Fog\n60 Rain\n100 Sun", false, "1d3: 1 25 Fog / 2 60 Rain / 3 100 Sun"},
          {"Ann\tBo\nCy\tDee", false, "1d2: 1 Ann · Bo / 2 Cy · Dee"},
          {"A cart that has lost one of its\nwheels", false,
           "1d2: 1 A cart that has lost one of its / 2 wheels"},
          {"1 gem\n2 gems\nA sword", false, "1d3: 1 1 gem / 2 2 gems / 3 A sword"},
          {"1 Frogs\n2 Oars\n\nThey creak.", true, "1d2: 1 Frogs / 2 Oars They creak."}}) {
        const QStringList lines = QString(text).split('\n');
        EXPECT_TRUE(tables::questionAboutLayout(campaign::utf8Of(lines))) << text;
        EXPECT_EQ(outlineOf({formed("T", storage::TableForm{lines, {}, numbered})}), read);
    }
}

// The editor asks about a new one.
TEST(Table, KeepsTheMeaningOfASavedD66) {
    EXPECT_EQ(outlineOf({tableOf("T", "Room {d66}\nx")}), "1d2: 1 Room {d66} / 2 x");
    EXPECT_EQ(outlineOf({tableOf("T", "Room {=d66}\nx")}), "1d2: 1 Room {=d66} / 2 x");
}

TEST(Table, TellsDigitDiceFromOneDieByItsRows) {
    for (const char* heading : {"d666\n", ""}) {
        EXPECT_EQ(outlineOf({tableOf("T", heading + QString("111-366 Low\n411-666 High"))}),
                  "1d6*100+1d6*10+1d6: 111–366 Low / 411–666 High");
    }
    EXPECT_EQ(outlineOf({formed("T", storage::TableForm{{"11-36 Low", "41-66 High"}, "1d66", true})}),
              "1d6*10+1d6: 11–36 Low / 41–66 High");
    EXPECT_EQ(outlineOf({tableOf("T", "d66\n1-33 Low\n34-66 High")}), "1d66: 1–33 Low / 34–66 High");
}

TEST(Table, IsReadAgainOnlyWhenWhatItDependsOnChanges) {
    const campaign::ResolvedSet set = resolvedSetOf(
        {tableOf("T", "{@gold} gp\n{1d4} rats", true), {0, "@gold", "1d6"}, {0, "Axe", "1d12"}});
    campaign::TableBook book(set);
    const campaign::RandomTable* first = &book.open(*set.named("T"));
    Faces draws({1, 6, 1, 8});
    const campaign::ResolvedSet drawn =
        set.with(must(campaign::drawFrom(*set.named("T"), set, draws)).changed.front())
            .with({3, "Axe", "2d6"});
    EXPECT_EQ(&campaign::TableBook(drawn).open(*drawn.named("T")), first);
    const campaign::ResolvedSet richer = set.with({2, "@gold", "1d8"});
    EXPECT_EQ(must(campaign::drawFrom(*richer.named("T"), richer, draws)).text, "8 gp");
}

TEST(Table, ThatLiesTooDeepWithinAnotherIsSoundByItself) {
    QList<storage::SavedRoll> nested;
    for (int level = 0; level <= 21; ++level) {
        nested.append(tableOf(QString("T%1").arg(level), level < 21 ? QString("{T%1}").arg(level + 1) : "x"));
    }
    const campaign::ResolvedSet set = resolvedSetOf(nested);
    EXPECT_TRUE(refused(set.setupOf(*set.named("T0")), "at most 20 deep"));
    EXPECT_TRUE(set.setupOf(*set.named("T10")).has_value());
}

TEST(Table, RefusesFarTooManyRowsOnOneLineOrOnMany) {
    for (const char* separator : {"\n", ", "}) {
        const QStringList lines = QStringList(100'000, "Room").join(separator).split('\n');
        EXPECT_TRUE(tables::readTable(campaign::utf8Of(lines), false).rows.empty());
        EXPECT_EQ(outlineOf({formed("T", storage::TableForm{lines})}),
                  "A table can have at most 10,000 rows.");
    }
}

TEST(Table, PointsOutGapsOverlapsAndLoops) {
    EXPECT_EQ(outlineOf({tableOf("T", "d20\n1-5 a\n8-12 b\n11-18 c")}),
              "No row is for 6–7, which 1d20 can roll. Lines 3 and 4 are both for 11–12. "
              "No row is for 19–20, which 1d20 can roll.");
    EXPECT_EQ(outlineOf({tableOf("A", "x\n{b}"), tableOf("B", "{A}\ny")}),
              "Line 2: B: Line 1: This is a loop: A → B → A.");
    EXPECT_TRUE(outlineOf({tableOf("T", "{Tresure}\nx")}).startsWith("Line 1: {Tresure} is neither a table"));
    EXPECT_EQ(outlineOf({tableOf("T", "x\n{2d6 orcs")}), "Line 2: A brace is never closed.");
    QList<storage::SavedRoll> doubling;
    for (int level = 0; level < 19; ++level) {
        doubling.append(
            tableOf(QString("T%1").arg(level), level < 18 ? QString("{T%1} {T%1}").arg(level + 1) : "x"));
    }
    EXPECT_TRUE(outlineOf(doubling).contains("too many rolls"));
}

TEST(Table, TakesTenThousandRowsAndNoMore) {
    QStringList lines;
    for (std::size_t row = 1; row <= tables::mostRows; ++row) {
        lines.append(QString("%1 Room %1").arg(row));
    }
    const campaign::ResolvedSet set = resolvedSetOf({tableOf("T", lines.join('\n'))});
    Faces draws({9876});
    EXPECT_EQ(must(campaign::drawFrom(*set.named("T"), set, draws)).text, "Room 9876");
    EXPECT_EQ(outlineOf({tableOf("T", lines.join('\n') + "\n10001 More")}),
              "A table can have at most 10,000 rows.");
}

TEST(Table, ThrowsTheDiceOfARowAfterItsOwnAndTellsWhatTheyShow) {
    const campaign::ResolvedSet set =
        resolvedSetOf({tableOf("Road", "1-3 Dust\n4-6 {2d6} orcs with {loot} and {@gold} gp"),
                       tableOf("Loot", "a key\n{d{red,blue}} wine"),
                       {0, "@gold", "1d8*100"}});
    Faces draws({5, 3, 4, 2, 2, 7});
    const campaign::TableDraw draw = must(campaign::drawFrom(*set.named("Road"), set, draws));
    EXPECT_EQ(draw.text, "7 orcs with blue wine and 700 gp");
    QList<int> faces;
    QList<int> delays;
    for (const roll::ThrownDie& die : draw.record.rounds.front().dice) {
        faces.append(die.side + 1);
        delays.append(die.delay);
    }
    EXPECT_EQ(faces, (QList{5, 3, 4, 2, 2, 7}));
    EXPECT_TRUE(delays[0] < delays[1] && delays[1] == delays[3] && delays[3] < delays[4]);
}

TEST(Table, WithoutRepeatsGivesEveryRowOnceOnItsOwnNumberAndThenStartsAgain) {
    campaign::ResolvedSet set = resolvedSetOf({tableOf("Class", "1 a\n2 b\n3 c\n4 d\n5 e\n6 f\n7 g", true)});
    random::Generator generator(random::Key::fromSeed("class"));
    QSet<QString> called;
    for (int turn = 0; turn < 8; ++turn) {
        const campaign::TableDraw draw =
            must(campaign::drawFrom(*set.named("Class"), set, generator.draws()));
        EXPECT_EQ(draw.record.rounds.front().dice.front().face, draw.text[0].unicode() - 'a' + 1);
        EXPECT_EQ(called.contains(draw.text), turn == 7);
        EXPECT_EQ(draw.restarted.size(), turn == 7 ? 1 : 0);
        called.insert(draw.text);
        set = set.with(draw.changed.front());
    }
}

TEST(Table, WithoutRepeatsDrawsOnceAmongTheRowsThatAreLeftEachWithItsShare) {
    const campaign::ResolvedSet set = resolvedSetOf({formed(
        "Weather", storage::TableForm{{"2-3 snow", "4-10 rain", "11-12 sun"}, "2d6", true, true, {1}})});
    QStringList drawn;
    for (int ticket = 1; ticket <= 6; ++ticket) {
        Faces one({ticket});
        const campaign::TableDraw draw = must(campaign::drawFrom(*set.named("Weather"), set, one));
        drawn.append(draw.text + QString::number(draw.record.rounds.front().dice.front().face));
    }
    EXPECT_EQ(drawn.join(' '), "snow2 snow3 snow3 sun11 sun11 sun12");
}

TEST(Table, WithoutRepeatsReachesARowHoweverRareItIs) {
    campaign::ResolvedSet set = resolvedSetOf(
        {formed("Luck", storage::TableForm{{"20 never", "21-200 always"}, "20d10", true, true})});
    random::Generator generator(random::Key::fromSeed("rare"));
    for (const char* row : {"always", "never"}) {
        const campaign::TableDraw draw = must(campaign::drawFrom(*set.named("Luck"), set, generator.draws()));
        EXPECT_EQ(draw.text, row);
        set = set.with(draw.changed.front());
    }
}

} // namespace
} // namespace astragal::test
