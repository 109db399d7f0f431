#include "readers/read.h"
#include "readers/tables/ranges.h"
#include "support/cli.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace astragal::test {
namespace {

/// "Sky, 1d6: 1–3 a / 4–6 b" for each table, then what was left out, a line each. Or else the refusal.
std::string tablesIn(const std::string& text, std::string_view file = "T.txt") {
    const auto contents = readers::read(text, {}, file);
    if (!contents) {
        return contents.error().message.render();
    }
    readers::tables::Strings lines;
    for (const readers::Contents::Table& table : contents->tables) {
        readers::tables::Strings rows;
        for (const auto& [range, words] : table.rows) {
            rows.push_back(readers::tables::rangeText(range) + ' ' + words);
        }
        lines.push_back(table.name + ", " + table.die + ": " + readers::tables::joined(rows, " / "));
    }
    for (const auto& [what, why] : contents->leftOut) {
        lines.push_back("Left out " + what + ": " + why.render());
    }
    return readers::tables::joined(lines, "\n");
}

TEST(ImportedTables, AreNotMadeOfAListOfAttacks) {
    const readers::Contents contents =
        readers::read("# Ogre\n\n- Club: +6 to hit, 2d8+4 damage\n- Javelin: +6 to hit, 2d6+4 damage\n", {})
            .value();
    EXPECT_TRUE(contents.tables.empty());
    EXPECT_EQ(contents.rolls.size(), 4);
}

void expectTables(std::initializer_list<std::pair<std::string, std::string>> cases) {
    for (const auto& [text, tables] : cases) {
        EXPECT_EQ(tablesIn(text), tables) << text;
    }
}

void expectNoTable(std::initializer_list<std::pair<std::string, std::string>> cases) {
    for (const auto& [text, cause] : cases) {
        EXPECT_FALSE(readers::read(text, {})) << text;
        EXPECT_NE(tablesIn(text).find(cause), std::string::npos) << text << '\n' << tablesIn(text);
    }
}

TEST(ImportedTables, GiveEachRowItsChanceOnTheCommandLine) {
    for (const auto& [file, name, row, chance, rows] :
         {std::tuple("markdown-a.md", "Sounds", "Frogs", "1/6", 6U),
          {"markdown-a.md", "Finds", "Hook", "1/8", 8},
          {"markdown-a.md", "Meetings", "Peat cutters", "5/9", 4},
          {"markdown-a.md", "Boats", "Punt", "1/4", 4},
          {"weights-a.csv", "weights-a", "Nothing", "1/2", 4},
          {"weights-a.csv", "weights-a", "Pedlars, lost", "1/4", 4},
          {"min-max-a.csv", "min-max-a", "Fog", "7/20", 4},
          {"min-max-a.csv", "min-max-a", "A whale", "1/100", 4},
          {"shifted-a.md", "Mood", "Hostile", "1/6", 4},
          {"shifted-a.md", "Mood", "Helpful", "1/6", 4},
          {"shifted-a.md", "Tide", "Slack", "19/81", 5},
          {"shifted-a.md", "Luck", "Even", "1/3", 3},
          {"foundry-table-a.json", "Night watch", "Wind & rain", "4/9", 5},
          {"foundry-table-a.json", "Night watch", "Cave bear", "1/36", 5},
          {"foundry-table-a.json", "Night watch", "{1d4} foxes", "1/4", 5},
          {"foundry-table-a.json", "Night watch", "A distant fire", "1/4", 5}}) {
        const nlohmann::json json =
            runCli({"read", ASTRAGAL_SOURCE_DIR "/tests/readers/tables/" + std::string(file), "--json"})
                .json();
        std::map<std::string, std::string> chances;
        for (const nlohmann::json& table : json["tables"]) {
            for (const nlohmann::json& each : table["name"] == name ? table["rows"] : nlohmann::json()) {
                chances[each["text"]] = each["probability"];
            }
        }
        EXPECT_EQ(chances.size(), rows) << name;
        EXPECT_EQ(chances[row], chance) << name << ' ' << row;
        EXPECT_TRUE(json["left_out"].empty()) << file;
    }
    EXPECT_EQ(runCli({"read", "-"}, "Sky,Weight\nSun,3\nRain,1\nSnow,0").out,
              "A spreadsheet\n  Sky: a table for 1d4\n        1–3  3/4     Sun\n          4  1/4     Rain\n"
              "          5  0       Snow\n");
}

TEST(ImportedTables, AreTheSameHoweverTheyWereSaved) {
    for (const char* text :
         {"d4,Sky\n1-3,\"Sun, hot\"\n4,Rain",
          "sep=;\r\nSky;Weight\r\nSun, hot;3\r\n;\r\nRain;1\r\nTotal;4\r\n",
          "\uFEFF가중치\t날씨\n3\tSun, hot\n1\tRain", "Sky;Chance\nSun, hot;0,75\nRain;1/4",
          "Skies,,\n,,\nNo.,Sky,Weight\n1,\"Sun, hot\",3.0\n2,Rain,1.0",
          "Sky\tFrom\tTo\nRain\t4\t4\nSun, hot\t1\t3", "\t1\t3\tSun, hot\n\t4\t\tRain\n\t\t\t",
          "Range,Weight,Text\n1–3,3,\"Sun, hot\"\n4,1,Rain",
          "Sky\tWeight\nSun, hot\t1,500\nSky\tWeight\nRain\t500", "d4 Sky\n1-3 Sun, hot\n4 Rain",
          "max;Sky;min\n3;Sun, hot;1\n4;Rain;4", "Spring;Odds\nSky;Weight\nSun, hot;3\nRain;1",
          "Sky | d4\n-|-\nSun, hot | 1-3\nRain | 4", "# T\n1-3. Sun, hot\n4. Rain",
          "# T\n- 1–3: Sun, hot\n- 4: Rain",
          "---\ntitle: x\n---\nRoll:\n|d4|Sky|\n|:-|-:|\n|4|*Rain*|\n|3-1|[Sun](x),<br>hot|\nTwice at night.",
          "> [!note]\n> |`dice: 1d4`|Sky|\n> |-|-|\n> |1-3|Sun&#44; hot|\n> | >3 |[[Page\\|Rain]]|\n^sky"}) {
        EXPECT_EQ(readers::tables::replaced(tablesIn(text), "4+", "4"), "T, 1d4: 1–3 Sun, hot / 4 Rain")
            << text;
    }
}

TEST(ImportedTables, TellColumnsOfResultsFromHalvesAndDetails) {
    expectTables({
        {"# N\n|d2|Name|Surname|\n|-|-|-|\n|1|a|c|\n|2|b|d|",
         "N: Name, 1d2: 1 a / 2 b\nN: Surname, 1d2: 1 c / 2 d"},
        {"# N\n|d2|Name|Surname|\n|-|-|-|\n|1|a|c|\n|2|b||",
         "N: Name, 1d2: 1 a / 2 b\nLeft out N: Surname: No row is for 2, which 1d2 can roll."},
        {"# N\n|d2|Wound|Effect|\n|-|-|-|\n|1|a|c|\n|2|b||", "N, 1d2: 1 a · c / 2 b"},
        {"# N\n|d2|How many|Who|\n|-|-|-|\n|1|2d6|rats|\n|2|1|bear|", "N, 1d2: 1 2d6 · rats / 2 1 · bear"},
        {"# N\n|d4|A|d4|A|\n|-|-|-|-|\n|1|a|3-4|c|\n|2|b|||", "N, 1d4: 1 a / 2 b / 3–4 c"},
        {"# N\n|d2|A|d3|B|\n|-|-|-|-|\n|1|a|1|c|\n|2|b|2|d|\n|||3|e|",
         "N: A, 1d2: 1 a / 2 b\nN: B, 1d3: 1 c / 2 d / 3 e"},
        {"# N\n|1|a|\n|-|-|\n|2|b \\| c|d|\n|3||", "N, 1d3: 1 a / 2 b | c|d / 3 —"},
        {"# N\n|X|\n|-|\n|a|\n|b|\n\n|X|\n|-|\n|c|\n|d|", "N: X, 1d2: 1 a / 2 b\nN: X (2), 1d2: 1 c / 2 d"},
        {"Sky\nd2,Sky\n1,a\n2,b\n\nWind\nd2,Wind\n1,c\n2,d\n\nBy Ann",
         "Sky, 1d2: 1 a / 2 b\nWind, 1d2: 1 c / 2 d\nLeft out By Ann: It stands apart below the table, so it "
         "is no row."},
    });
}

TEST(ImportedTables, FindTheirDie) {
    expectTables({
        {"d10,X\n0,z\n1-9,a", "T, 1d10: 1–9 a / 10 z"},
        {"d10-1,X\n1-9,a\n0,z", "T, 1d10-1: 0 z / 1–9 a"},
        {"d100,X\n00-49,a\n50-99,b", "T, 1d100-1: 0–49 a / 50–99 b"},
        {"d%,X\n01-49,a\n50-00,b", "T, 1d100: 1–49 a / 50–100 b"},
        {"D66,X\n11-36,a\n41-66,b", "T, 1d6*10+1d6: 11–36 a / 41–66 b"},
        {"d6,X\n1-6,a\n7+,b", "T, 1d6: 1–6 a / 7+ b"},
        {"Roll,Sky (1d8+1d12)\n2-9,a\n10-20,b", "T, 1d8+1d12: 2–9 a / 10–20 b"},
        {"# N\nRoll 2d6 for 1d4 days.\n\n|Roll|X|\n|-|-|\n|6 or less|a|\n|7+|b|", "N, 2d6: ≤6 a / 7+ b"},
        {"X,%\na,70\nb,30", "T, 1d100: 1–70 a / 71–100 b"},
        {"X,%\na,33.3\nb,33.3\nc,33.3", "T, 1d3: 1 a / 2 b / 3 c"},
    });
}

TEST(ImportedTables, MayBeLists) {
    expectTables({
        {"# A\n- a\n- b\n# B\n1. c\nand d\n2. e\n# C\n1. f\n1. g\n# D\n- [ ] h\n- [x] i",
         "A, 1d2: 1 a / 2 b\nB, 1d2: 1 c and d / 2 e\nC, 1d2: 1 f / 2 g"},
        {"# A\n1. a\n2-6. b\n7. c\n8. d", "A, 1d8: 1 a / 2–6 b / 7 c / 8 d"},
        {"# A\n|X|\n|-|\n|a|\n|b|\n\n- A note\n- Another", "A, 1d2: 1 a / 2 b"},
        {"# A\n||\n|-|\n|**Boat**|\n|a|\n|b|", "A, 1d2: 1 a / 2 b"},
        {"이름\n민수\n서연\n지우", "T, 1d3: 1 민수 / 2 서연 / 3 지우"},
        {"d2 Meetings\n2d6 rats\nA bear", "T, 1d2: 1 2d6 rats / 2 A bear"},
        {"Ann\nBo\nCy", "T, 1d3: 1 Ann / 2 Bo / 3 Cy"},
        {"# A\n- [[1d4]] rats\n- [[Bear]]", "A, 1d2: 1 {1d4} rats / 2 Bear"},
        {"d2,X\n1,[[/r 1d4]] rats\n2,A bear", "T, 1d2: 1 {1d4} rats / 2 A bear"},
        {"번호,이름\n1,민수\n2,서연", "T, 1d2: 1 민수 / 2 서연"},
    });
}

TEST(ImportedTables, AreLeftOutWholeWithTheCause) {
    expectNoTable({
        {"d8,X\n1-5,a\n6,b", "No row is for 7–8, which 1d8 can roll."},
        {"# A\n1. a\n2. b\n4. c", "No row is for 3"},
        {"d6,X\n1-4,a\n4-6,b", "Two rows are both for 4."},
        {"d2,X\n1,a\n2,b\n50,c", "far from all that 1d2 can roll"},
        {"d4,X\n1,a\ntwo,b\n3-4,c", "“two” is no range"},
        {"d4,X\n2026-01-02,a\n3,b\n4,c", "turned a range into the date"},
        {"Roll,X\n3-5,a\n6-8,b", "one die with a modifier, or for several"},
        {"d6 + level,X\n1-5,a\n6+,b", "rolled with “d6 + level”"},
        {"|d2|1|2|\n|-|-|-|\n|1|a|b|\n|2|c|d|", "takes two rolls"},
        {"|d6|\n|-|\n|a|\n|b|", "names 1d6, but it has 2 rows"},
        {"# A\n- a\n  - b\n- c", "lists of their own"},
        {"X,Chance\na,50%\nb,30%", "add up to 80"},
        {"X,Weight\na,1\nb,\nc,3", "“b” has no weight"},
        {"X,Weight\na,1.500\nb,500", "decimals or thousands"},
        {"X,Weight\na,1\nb,100000", "fit no die"},
        {"Item,Cost,Weight\nRope,1 gp,10\nAxe,5 gp,4", "list of prices"},
        {"|Level|Features|\n|-|-|\n|1|Spells|\n|2|School|", "headed “Level”"},
        {"|Condition|Effect|\n|-|-|\n|Prone|a|\n|Blind|b|", "no random table"},
        {"d3,횟수\n1,5\n2,7\n3,4", "record of real rolls"},
        {"눈,횟수,비고\n1,5,\n2,7,많음\n3,4,", "record of real rolls"},
        {"눈,1모둠,2모둠,비고\n1,9회,30\n2,11,6,확인\n3,10,6\n합계,30,42", "record of real rolls"},
        {"roll,result\n1,5\n2,3\n3,4", "record of real rolls"},
        {"No.,Name,1st,2nd,3rd\n1,Ann,5,3,6\n2,Bo,2,6,1", "record of real rolls"},
        {"Dear Bo,\nHow are you?\nAll is well.", "No character, rolls or random table"},
    });
}

TEST(ImportedTables, KeepOtherBracesAsText) {
    EXPECT_EQ(tablesIn("# A\n- {1d4} {b} {5} {d6 of them}\n- } {A} {\n# B\n- {a}\n- `dice: 2d6`"),
              "A, 1d2: 1 {1d4} {b} ｛5｝ ｛d6 of them｝ / 2 ｝ ｛A｝ ｛\nB, 1d2: 1 ｛a｝ / 2 {2d6}");
}

TEST(ImportedTables, ComeFromFoundry) {
    const std::string tables = R"([
        {"results": [{"range": [3, 4], "text": "B", "documentCollection": "RollTable"},
                     {"range": [1, 2], "weight": 9,
                      "text": "<p>@UUID[Actor.x]{Wolf}</p><p>[[/r 2d6 # x]]{2d6 gold}&nbsp;&eacute; 1 < 2</p>"}],
         "name": "A", "formula": "d4", "replacement": false},
        {"name": "B", "formula": "", "results": [{"weight": 3, "range": [1, 1], "name": "Fog", "description": "Thick"},
                                                 {"weight": 1, "range": [2, 2], "text": "[[/damage 2d6 fire]]"}]},
        {"name": "C", "formula": "1d1", "results": [{"range": [1, 1], "text": "a"}, {"range": [1, 1], "text": "b"}]},
        {"name": "D", "formula": "1d2", "results": [{"range": [null, null], "text": "a"}]}])";
    EXPECT_EQ(
        tablesIn(tables),
        "A, 1d4: 1–2 Wolf {2d6} gold é 1 < 2 / 3–4 {B}\nB, 1d4: 1–3 Fog: Thick / 4 2d6 fire\n"
        "Left out C: Two rows are both for 1. Foundry draws both at once, but a table here gives one row.\n"
        "Left out D: The row “a” has no range.");
    const readers::Contents contents = readers::read(tables, {}).value();
    EXPECT_TRUE(contents.tables[0].withoutRepeats);
    EXPECT_FALSE(contents.tables[1].withoutRepeats);
}

TEST(ImportedTables, HaveLimits) {
    std::string rows = "X,Weight\n";
    for (int row = 1; row <= 10'000; ++row) {
        rows += fmt::format("Room {},2\n", row);
    }
    EXPECT_EQ(readers::read(rows, {}).value().tables.front().rows.size(), 10'000U);
    std::string tables;
    for (int table = 0; table <= 500; ++table) {
        tables += "# A\n- a\n- b\n";
    }
    expectNoTable({{rows + "More,1", "at most 10,000 rows"},
                   {tables, "more than 500 tables"},
                   {"# A\n" + std::string(500'000, '|'), "more than 500,000 cells"}});
}

} // namespace
} // namespace astragal::test
