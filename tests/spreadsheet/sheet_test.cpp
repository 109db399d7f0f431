#include "support/sheets.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

TEST(Sheet, FindsTheSameCountsInEveryLayout) {
    for (const char* text :
         {"눈,도수\n①,9회\n②,\n③,14회\n④,8회\n⑤,12회\n⑥,6회\n계,49\n평균,8.2",
          "3반,,,,,,,\n\n눈,1,2,3,4,5,6,합계\n도수,9,0,14,8,12,6,49\n상대도수,0.2,0,0.3,0.2,0.2,0.1,1",
          "1의 눈\t2의 눈\t3의 눈\t4의 눈\t5의 눈\t6의 눈\n9\t-\t14\t8\t12\t6",
          ",1,2,Total\n1,4,5,9\n2,0,0,0\n3,7,7,14\n4,5,3,8\n5,6,6,12\n6,2,4,6\n,24,25,49",
          ("Face;Count;Share;Expected;Remarks\n1;9;18,4%;8;ok\n3;14;28,6%;8;\n4;8;16%;8;ok\n5;12;24%;8;\n"
           "6;6;12%;8;ok\nSource: class 3"),
          "student,ones,twos,threes,fours,fives,sixes\nAnn,4,0,7,5,6,2\nBo,5,0,7,3,6,4",
          "Total rolls\n1,2,3,4,5,6\n9,0,14,8,12,6",
          "group,1,2,3,4,5,6\n1,4,0,7,0,6,2\n2,5,0,0,3,6,4\n3,0,0,7,5,0,0",
          "die,face,count\nred,1,4\nred,3,7\nred,4,8\nblue,1,5\nblue,3,7\nblue,5,12\nblue,6,6",
          "1모둠\n눈,도수\n1,4\n3,14\n4,8\n\n2모둠\n눈,도수\n1,5\n5,12\n6,6",
          "| Face | Count |\n|--|--|\n| 1 | 9 |\n| 3 | 14 |\n| 4 | 8 |\n| 5 | 12 |\n| 6 | 6 |",
          "\"나온\n눈\",\"나온\n횟수\"\n1,9\n3,14\n4,8\n5,12\n6,6", "1\t\t9\n3\t14\n4\t\t8\n5\t12\n6\t6"}) {
        EXPECT_EQ(countsIn(sheetIn(text)), "1:9 3:14 4:8 5:12 6:6") << text;
    }
}

TEST(Sheet, FindsTheSameRollsInEveryLayout) {
    for (const char* text :
         {"# against 6 4 2\n3\n1\n6\n# later, 5 more\n6\n2\n3\n6\n4\nmean 3.9",
          "# Source: us\n3,1,6\n6,2,3\n6,4", "[3, 1, 6, 6, 2, 3, 6, 4]", "31662\n364",
          "Day,Roll\n1-Mar,3\n2-Mar,1\n3-Mar,6\n4-Mar,6\n5-Mar,2\n6-Mar,3\n7-Mar,6\n8-Mar,4",
          "12:01,3\n12:02,1\n12:03,6\n12:04,6\n12:05,2\n12:06,3\n12:07,6\n12:08,4",
          "회차,1,2,3,4,5,6,7,8\n눈,3,1,6,6,2,3,6,4", "이름,1회,2회,3회,4회\n민수,3,1,6,6\n서연,2,3,6,4",
          "Red,Blue\n3,2\n1,3\n6,6\n6,NA\n4,",
          "Roll,Bonus,Total\n3,2,5\n1,2,3\n6,2,8\n6,2,8\n2,2,4\n3,2,5\n6,2,8\n4,2,6"}) {
        EXPECT_EQ(countsIn(sheetIn(text)), "1:1 2:1 3:2 4:1 6:3") << text;
    }
}

TEST(Sheet, PutsAColumnForEachDieThroughTheExpression) {
    const char* text = "Trial,Red,Blue,Sum\n1,3,4,7\n2,6,6,12\n3,1,2,3\n4,4,3,7";
    EXPECT_EQ(countsIn(sheetIn(text, "2d6")), "3:1 7:2 12:1");
    EXPECT_EQ(countsIn(sheetIn(text, "1d6*1d6")), "2:1 12:2 36:1");
    EXPECT_EQ(sheetIn(text).groups.at(1).name, "Blue");
    EXPECT_EQ(countsIn(sheetIn("a,b\n3,4\n3,\n1,1", "2d6")),
              "Line 3: a die is missing, or the expression rules these dice out.");
    EXPECT_EQ(countsIn(sheetIn("앞면,뒷면\n23,27", "coin")), "0:27 1:23");
}

/// What each of the offered readings gives, once it is chosen.
std::vector<std::string> readingsOf(std::string_view text, const char* dice = "1d6") {
    std::vector<std::string> readings;
    for (const auto& option : sheetIn(text, dice).options) {
        readings.push_back(countsIn(sheetIn(text, dice, option.choices)));
    }
    return readings;
}

using Readings = std::vector<std::string>;

TEST(Sheet, TakesNoPupilForAHeadingOrASummary) {
    for (const std::string name :
         {"이면우", "김총명", "Max", "Min", "Total", "Mean", "합계", "평균", "Value"}) {
        EXPECT_EQ(countsIn(sheetIn("번호,이름,1회,2회,3회,4회\n1,Ann,3,1,6,6\n2," + name +
                                   ",6,3,1,4\n3,Bo,2,2,5,5")),
                  "1:2 2:2 3:2 4:1 5:2 6:3")
            << name;
    }
    EXPECT_EQ(countsIn(sheetIn("face,Ann,Max\n1,9,4\n2,3,8\n3,7,7", "1d3")), "1:13 2:11 3:14");
}

TEST(Sheet, AsksAboutARowThatMayBeASummaryOrAHeader) {
    EXPECT_EQ(readingsOf("name,roll\nAnn,3\nBo,5\nMax,5"), Readings({"3:1 5:2", "3:1 5:1"}));
    EXPECT_EQ(readingsOf("name,2,1,3\nAnn,6,6,5\nBo,5,6,6"), Readings({"1:1 2:1 3:1 5:2 6:4", "5:2 6:4"}));
    EXPECT_EQ(countsIn(sheetIn("name,a,b,c\nAnn,6,6,5\nBo,5,2,6\nSumme,11,8,11\nMean,5.5,4,5.5")),
              "2:1 5:2 6:3");
}

TEST(Sheet, ReadsAQuotedCellOfManyLinesAsOne) {
    for (const std::string remark :
         {"chipped, we think\nused it anyway", "1,2,3,4,5,6\r\n\r\n# no\n\n\n\"\"7\"\",8"}) {
        const std::string text =
            "team,remark,1,2,3,4,5,6\nA,,7,11,12,9,14,7\nC,\"" + remark + "\",18,11,10,4,7,10\n";
        EXPECT_EQ(countsIn(sheetIn(text)), "1:25 2:22 3:22 4:13 5:21 6:17") << remark;
    }
    EXPECT_TRUE(countsIn(sheetIn("name,roll\n\"Ann\nLee\",3\nBo,9\nCy,2\nDi,2"))
                    .starts_with("Line 4: these dice cannot give 9"));
    for (const char* text : {"name,roll\n\"Ann,3\nBo,4\n\"Cy\",5\nDi,1", "name,roll\n\"Ann\" Lee,3\nBo,4",
                             "name,roll\n\"Ann,3\nBo,4"}) {
        EXPECT_TRUE(countsIn(sheetIn(text)).starts_with("Line 2: a quotation mark")) << text;
    }
}

TEST(Sheet, LeavesOutWhatTheNumbersShowToBeWorkedOut) {
    // Percentages, running sums, running percentages and products, under headings that say nothing.
    for (const auto& derived : std::vector<std::vector<int>>{{18, 22, 28, 16, 12, 4},
                                                             {9, 20, 34, 42, 48, 50},
                                                             {18, 40, 68, 84, 96, 100},
                                                             {9, 22, 42, 32, 30, 12}}) {
        std::string after = "a,b,c\n";
        std::string before;
        for (int face = 1; const int count : {9, 11, 14, 8, 6, 2}) {
            after += fmt::format("{},{},{}\n", face, count, derived[face - 1]);
            before += fmt::format("{};{};{}\n", face, derived[face - 1], count);
            ++face;
        }
        EXPECT_EQ(countsIn(sheetIn(after)), "1:9 2:11 3:14 4:8 5:6 6:2") << after;
        EXPECT_EQ(countsIn(sheetIn(before)), "1:9 2:11 3:14 4:8 5:6 6:2") << before;
    }
}

TEST(Sheet, AsksWhetherCountsAreRunningTotals) {
    const Readings both{"1:32 2:29 3:21 4:40", "1:62 2:64 3:44 4:81"};
    EXPECT_EQ(readingsOf("Throws,1,2,3,4\n45,10,14,7,14\n84,20,21,16,27\n122,32,29,21,40", "1d4"), both);
    EXPECT_EQ(readingsOf("눈,가,나,다\n1,10,20,32\n2,14,21,29\n3,7,16,21\n4,14,27,40", "1d4"), both);
    EXPECT_EQ(sheetIn("face,x\n1,9\n2,20\n3,34\n4,42\n5,54\n6,60").options.size(), 1U);
}

TEST(Sheet, CountsOnlyTheLastOfTalliesThatAreSaidToRun) {
    for (const char* text :
         {"Throws so far,1,2,3,4\n45,10,14,7,14\n84,20,21,16,27\n100,22,29,21,28",
          "So\u00A0far,1,2,3,4,Total\n100,22,29,21,28,100\n50,11,14,11,14,50",
          "누적 도수\n횟수,1,2,3,4\n45,10,14,7,14\n84,20,21,16,27\n100,22,29,21,28",
          "눈,50회까지,100회까지\n1,11,22\n2,14,29\n3,11,21\n4,14,28\n계,50,100",
          "Face,After 45,After 84,At the end\n1,10,20,22\n2,14,21,29\n3,7,16,21\n4,14,27,28",
          "face,count,cumulative,cumulative %\n1,22,22,22\n2,29,51,51\n3,21,72,72\n4,28,100,100"}) {
        EXPECT_EQ(countsIn(sheetIn(text, "1d4")), "1:22 2:29 3:21 4:28") << text;
    }
    EXPECT_EQ(countsIn(sheetIn("so far,1,2,3,4\n45,10,14,7,14\n84,20,12,25,27", "1d4")),
              "The headings speak of running totals, but some counts fall.");
}

TEST(Sheet, ReadsYutByName) {
    for (const char* text :
         {"결과,횟수\n도,3\n개,5\n걸,4\n윷,2\n모,1\n빽도,1\n합계,16", "도,개,걸,윷,모,백도\n3,5,4,2,1,1",
          "윷\n뒷도: 1\n도: 3\n개: 5\n걸: 4\n윷: 2\n모: 1",
          "Yut,Count\nDo,3\nGae,5\nGeol,4\nYut,2\nMo,1\nBack-do,1",
          "결과,칸 수,횟수\n도(돼지),1,3\n개,2,5\n걸,3,4\n윷,4,2\n모,5,1\n빽도,-1,1",
          "이름,도,개,걸,윷,모,빽도\n민수,1,4,1,2,0,1\n지우,2,1,3,0,1,0",
          "횟수,결과\n3,도\n5,개\n4,걸\n2,윷\n1,모\n1,빽도\n16,합계",
          "개 도 걸 개 윷 빽도 걸 개 도 모 걸 개 윷 도 걸 개"}) {
        EXPECT_EQ(countsIn(sheetIn(text, "yut")), "-1:1 1:3 2:5 3:4 4:2 5:1") << text;
    }
    EXPECT_EQ(countsIn(sheetIn("yut\n3\n1\n3", "yut")), "1:1 3:2");
    EXPECT_EQ(sheetIn("도,3\n개,5\n걸,4\n윷,2\n모,1", "yut").notes.size(), 1U);
    EXPECT_TRUE(countsIn(sheetIn("도,25\n개,84\n갈,89\n윷,43\n모,5", "yut")).starts_with("Line 3"));
}

TEST(Sheet, ReadsATallyWithOneDieDownAndOneAcross) {
    for (const char* text :
         {"red \\ white,1,2,3\n1,2,5,3\n2,4,4,6\n3,3,2,5",
          "Two dice\nface,3,2,1,Total\n1,3,5,2,10\n2,6,4,4,14\n3,5,2,3,10\n,14,11,9,34",
          "눈 1 2 3\n1 2 5 3\n2 4 4 6\n3 3 2 5\n합계 9 11 14",
          "die 1 / die 2,White 1,White 2,White 3\nRed 1,2,5,3\nRed 2,4,4,6\nRed 3,3,2,5"}) {
        EXPECT_EQ(countsIn(sheetIn(text, "2d3")), "2:2 3:9 4:10 5:8 6:5") << text;
    }
    EXPECT_EQ(countsIn(sheetIn("  1 2 3\n1 9 5 3\n2 4 4 6\n3 3 2 5", "2d3")), "2:9 3:9 4:10 5:8 6:5");
    // The dice are told apart by their faces, and a blank is 0.
    const char* unequal = ",1,2,3\n1,9,,\n2,,,\n3,,,\n4,1,,7";
    EXPECT_EQ(countsIn(sheetIn(unequal, "1d4-1d3")), "0:9 1:7 3:1");
    EXPECT_EQ(countsIn(sheetIn(unequal, "1d3-1d4")), "-3:1 -1:7 0:9");
}

TEST(Sheet, TakesNothingElseForATwoWayTally) {
    EXPECT_EQ(readingsOf(",1,2,3\n1,2,5,3\n2,4,4,6\n3,3,2,5", "2d3"),
              Readings({"2:2 3:9 4:10 5:8 6:5", "2:2 3:2 4:2 5:2 6:1"}));
    EXPECT_EQ(countsIn(sheetIn("번호,1회,2회,3회\n1,2,5,3\n2,4,4,6\n3,3,2,5", "2d3")), "2:2 3:2 4:2 5:2 6:1");
    for (const auto& [text, cause] :
         {std::pair("+,1,2,3\n1,2,3,4\n2,3,4,5\n3,4,5,6", "Each cell shows the total"),
          {",1,2,3,Total\n1,9,5,3,18\n2,4,4,6\n3,3,2,5", "Line 2: “18”"},
          {",1,2,3\n1,9,5,3\n2,4,4,6\n3,3,2,5\nmore,1,1,1", "Line 5: “1”"},
          {",1,2,3\n1,9,5,3\n2,4,x,6\n3,3,2,5", "Line 3: “x”"}}) {
        EXPECT_TRUE(countsIn(sheetIn(text, "2d3")).starts_with(cause)) << countsIn(sheetIn(text, "2d3"));
    }
}

TEST(Sheet, CountsNoDieNumbersAsRolls) {
    std::string rows;
    for (int roll = 0; roll < 18; ++roll) {
        rows += fmt::format("{},{}\n", roll * roll % 3 + 1, roll * 5 % 6 + 1);
    }
    const std::string even = "1:3 2:3 3:3 4:3 5:3 6:3";
    EXPECT_EQ(countsIn(sheetIn("die,roll\n" + rows)), even);
    EXPECT_EQ(readingsOf("Würfel,Wurf\n" + rows).at(0), even);
    EXPECT_EQ(readingsOf(rows).at(0), even);
    for (const char* header :
         {"Player,Result", "player,throw", "die_id,value", "주사위 번호,눈", "모둠,주사위"}) {
        EXPECT_EQ(countsIn(sheetIn(header + ('\n' + rows))), even) << header;
        EXPECT_EQ(sheetIn(header + ('\n' + rows)).groups.size(), 2U) << header;
    }
    EXPECT_EQ(countsIn(sheetIn("player,roll\n6,2\n1,2\n4,5\n6,3")), "2:2 3:1 5:1");
    EXPECT_EQ(countsIn(sheetIn("player,red,blue\n6,2,1\n1,2,6\n4,5,2", "2d6")), "3:1 7:1 8:1");
    for (const char* unclear : {"die,throw\n6,2\n1,2\n4,5\n6,3", "student,teacher\n6,2\n1,2\n4,5\n6,3",
                                "die,roll\n6,2\n20,2\n6,5\n20,3"}) {
        EXPECT_FALSE(sheetIn(unclear).options.empty()) << unclear;
    }
}

TEST(Sheet, TakesNoRollsOfOtherDiceForATally) {
    EXPECT_TRUE(countsIn(sheetIn("name,a,b,c\nAnn,2,4,5\nBo,9,7,11\nCy,8,12,7"))
                    .starts_with("Line 3: these dice cannot give 9"));
}

TEST(Sheet, NamesWhatIsNoTableOfItsOwn) {
    for (const auto& [text, dice, cause] :
         {std::tuple("roll 1: 1d20=11\nroll 2: 1d20=17\nroll 3: 1d20=20\nroll 1: 1d20=4", "1d20", "chat log"),
          {"Ann Request: [1d20] Roll: [16] Result: 16\nBo Request: [1d20] Roll: [6] Result: 6", "1d20",
           "chat log"},
          {"die,roll\nd6,3\nd20,17\nd6,1\nd20,2", "1d20", "different dice"},
          {"1회,2회,3회,4회,5회", "1d6", "look like a numbering"},
          {"die,roll\n1,\n4,\n2,\n1,", "1d6", "look like a numbering"},
          {"결과,횟수\n도,25\n개,84\n걸,89\n합계,198", "1d6", "no column has their values"}}) {
        EXPECT_NE(countsIn(sheetIn(text, dice)).find(cause), std::string::npos)
            << countsIn(sheetIn(text, dice));
    }
}

std::string repeatedLines(std::string_view line, int times) {
    std::string text;
    for (int done = 0; done < times; ++done) {
        text += line;
    }
    return text;
}

TEST(Sheet, KnowsRoll20sChatLog) {
    const std::string log =
        repeatedLines("Ann:rolling 1d20\n(\n6\n)\n=6\nrolling 1d20+2\n(\n9\n)+2\n=11\n", 6);
    EXPECT_TRUE(countsIn(sheetIn(log, "1d20")).starts_with("This looks like a chat log"));
}

TEST(Sheet, ReadsARaggedTableOrRefusesItAtOnce) {
    const auto ragged = [](int size) {
        return repeatedLines("3,1,", size / 2) + '\n' + repeatedLines("6\n1\n4\n2\n", size / 4);
    };
    EXPECT_EQ(countsIn(sheetIn(ragged(20'000))), "1:15000 2:5000 3:10000 4:5000 6:5000");
    EXPECT_TRUE(countsIn(sheetIn(ragged(100'002))).starts_with("The table is too large both ways"));
}

TEST(Sheet, ReportsItsProgressAndStopsAtAnyPoint) {
    const std::string text = "name,roll\n" + repeatedLines("Ann,3\nBo,5\n", 500);
    std::vector<double> shares;
    sheetIn(text, "1d6", {}, spreadsheet::Progress({}, [&shares](double share) { shares.push_back(share); }));
    EXPECT_TRUE(std::ranges::is_sorted(shares) && shares.front() < 0.05 && shares.back() > 0.8 &&
                shares.back() < 1);
    for (std::size_t last = 1; last < shares.size(); last += 9) {
        const std::stop_source source;
        std::size_t reports = 0;
        const auto stopAtLast = [&](double /*share*/) { ++reports == last&& source.request_stop(); };
        EXPECT_EQ(countsIn(sheetIn(text, "1d6", {}, spreadsheet::Progress(source.get_token(), stopAtLast))),
                  "Cancelled.");
        EXPECT_EQ(reports, last);
    }
}

TEST(Sheet, SaysWhatCouldBeReadTwoWaysAndTakesTheUsersWord) {
    const char* text = "1,3\n2,5\n3,4\n4,1\n5,3\n6,5";
    EXPECT_EQ(readingsOf(text), Readings({"1:3 2:5 3:4 4:1 5:3 6:5", "1:1 3:2 4:1 5:2"}));
    const spreadsheet::SheetReading asRolls = sheetIn(text, "1d6", {false, {{1, spreadsheet::Role::Roll}}});
    EXPECT_EQ(countsIn(asRolls), "1:1 3:2 4:1 5:2");
    EXPECT_TRUE(asRolls.notes.empty());
    EXPECT_TRUE(countsIn(sheetIn("1,53,222\n2,52,118\n3,52,465")).starts_with("The last comma"));
    EXPECT_TRUE(
        countsIn(sheetIn(text, "1d6", {false, {{0, spreadsheet::Role::Count}, {1, spreadsheet::Role::Roll}}}))
            .starts_with("Give columns"));
}

TEST(Sheet, SuggestsTheDiceThatTheDataFits) {
    const auto suggestion = [](const char* text) { return spreadsheet::diceThatFit(text, {}); };
    EXPECT_EQ(suggestion("Value,Count\n1,9\n2,11\n3,14\n4,8\n5,12\n6,6"), "1d6");
    EXPECT_EQ(suggestion("Value,Count\n2,3\n3,7\n4,8\n5,12\n6,15\n7,17\n8,13\n9,11\n10,9\n11,5\n12,2"),
              "2d6");
    EXPECT_EQ(suggestion("Value,Count\n1,90\n2,11\n3,14\n4,8\n5,12\n6,6"), "");
}

} // namespace
} // namespace astragal::test
