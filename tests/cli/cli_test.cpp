#include "lang/plan.h"
#include "support/cli.h"
#include "syntax/lex/whole_number.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <regex>

namespace astragal::test {
namespace {

TEST(Cli, RollsAlikeFromASeedAndListsEveryDie) {
    const Reply reply = runCli({"roll", "--json", "--seed", "a", "2x 4D6k3"});
    EXPECT_EQ(reply.out, runCli({"roll", "2x 4d6kh3", "--seed", "a", "--json"}).out);
    const nlohmann::json json = reply.json();
    EXPECT_EQ(json["expression"], "2x 4d6kh3");
    ASSERT_EQ(json["rolls"].size(), 2U);
    int sum = 0;
    for (const auto& die : json["rolls"][1]["dice"]) {
        EXPECT_EQ(die["sides"], 6);
        sum += die["kept"] ? die["face"].get<int>() : 0;
    }
    EXPECT_EQ(json["rolls"][1]["total"], sum);
}

TEST(Cli, GivesOddsAsJsonCsvAndBars) {
    const nlohmann::json json = runCli({"odds", "--json", "2d6>=9"}).json();
    EXPECT_EQ(json["success"], "5/18");
    EXPECT_EQ(json["denominator"], "36");
    EXPECT_EQ(json["mean"], 7);
    EXPECT_EQ(runCli({"odds", "--csv", "1d2"}).out,
              "total,count,probability,at_least,at_most\r\n1,1,0.5,1,0.5\r\n2,1,0.5,0.5,1\r\n");
    EXPECT_NE(runCli({"odds", "2d6"}).out.find("█  16.7% (6 of 36)"), std::string::npos);
}

TEST(Cli, PrintsOutcomesAsCompactJson) {
    for (const char* text : {"2d6[hit]; 1d4-9", R"(1d{"a\b", "검"})", "tries(1d2 = 1)"}) {
        const std::string printed = runCli({"odds", "--json", text}).out;
        const auto json = nlohmann::ordered_json::parse(printed);
        EXPECT_EQ(json.dump() + '\n', printed);
        EXPECT_EQ(json["outcomes"], json["results"][0]["outcomes"]);
    }
    EXPECT_TRUE(runCli({"odds", "--json", "tries(1d2 = 1)"}).json()["rest"].is_string());
}

TEST(Cli, TalliesAnExperiment) {
    const nlohmann::json json =
        runCli({"experiment", "2d6", "--rolls", "10,000", "--seed", "a", "--json"}).json();
    int observed = 0;
    for (const auto& outcome : json["outcomes"]) {
        observed += outcome["observed"].get<int>();
    }
    EXPECT_EQ(observed, 10'000);
    EXPECT_NEAR(json["mean"].get<double>(), 7, 0.1);
    EXPECT_EQ(runCli({"experiment", "1d1", "--rolls", "5", "--csv"}).out,
              "total,observed,frequency,probability,expected\r\n1,5,1,1,5\r\n");
}

TEST(Cli, ShowsHowOftenAnExperimentSucceeded) {
    const auto out = [](const char* text) { return runCli({"experiment", text, "--rolls", "9"}).out; };
    EXPECT_TRUE(out("1d6>=1").ends_with("\nat least 1: 100.0% (9), exact 100.0%\n"));
    EXPECT_TRUE(out("pbta(+5)").ends_with("\nany success, at least 7: 100.0% (9), exact 100.0%\n"));
}

TEST(Cli, FitsCountsFromStandardInput) {
    const nlohmann::json json = runCli({"fit", "1d2", "-", "--json"}, "side,count\n1,60\n2,40\n").json();
    EXPECT_EQ(json["chi_square"], 4);
    EXPECT_EQ(json["degrees_of_freedom"], 1);
    EXPECT_NEAR(json["p"].get<double>(), 0.0455, 1e-4);
}

TEST(Cli, SaysWhichSheetItFitsAndWhatAnotherFileIs) {
    const Reply reply =
        runCli({"fit", "1d6", ASTRAGAL_SOURCE_DIR "/tests/spreadsheet/files/class.ods", "--json"});
    EXPECT_EQ(reply.err, "From the sheet “3반”:\n");
    EXPECT_EQ(reply.json()["sheet"], "3반");
    const Reply refused = runCli({"fit", "1d6", "-"}, "%PDF-1.7\n1\n2\n3\n4\n");
    EXPECT_EQ(refused.status, 2);
    EXPECT_NE(refused.err.find("seems to be a document (PDF)"), std::string::npos);
}

TEST(Cli, NamesTheReadingsOfATableWithTheirFlags) {
    const std::string table = "1,3\n2,5\n3,4\n4,1\n5,3\n6,5";
    const Reply asked = runCli({"fit", "1d6", "-"}, table);
    EXPECT_EQ(asked.status, 2);
    EXPECT_TRUE(
        asked.err.ends_with("\n  21 rolls: values in column 1, counts in column 2\n    --roles value,count"
                            "\n  6 rolls: results in column 2\n    --roles skip,roll\n"))
        << asked.err;
    EXPECT_EQ(runCli({"fit", "1d6", "-", "--json", "--roles", "value,count"}, table).json()["rolls"], 21);
    const std::string named = "name,roll\nAnn,3\nBo,5\nCy,1\nDi,4\nMax,5";
    EXPECT_TRUE(runCli({"fit", "1d6", "-"}, named).err.ends_with("--skip='Max'\n"));
    EXPECT_EQ(runCli({"fit", "1d6", "-", "--json", "--keep=Max"}, named).json()["rolls"], 5);
    EXPECT_EQ(runCli({"fit", "1d6", "-", "--json", "--skip", "Max"}, named).json()["rolls"], 4);
    EXPECT_NE(runCli({"fit", "1d6", "-", "--skip", "Max"}, named).out.find("p is simulated"),
              std::string::npos);
}

TEST(Cli, ReadsNumbersAsDecimalAndTakesNoFlagForAValue) {
    const std::string ten = "@n;2;3;4;5;6;7;8;9;1d1*77";
    EXPECT_EQ(
        runCli({"sweep", ten, "--over", "n=1..2", "--result", "010", "--json"}).json()["cells"][0]["mean"],
        77);
    for (const auto& arguments :
         std::vector<std::vector<std::string>>{{"sweep", ten, "--over", "n=1..2", "--result", "0x2"},
                                               {"experiment", "1d6", "--rolls", "5", "--threads", "0400"},
                                               {"roll", "1d6", "--seed", "--json"},
                                               {"experiment", "1d6", "--rolls", "5", "--seed", "--csv"},
                                               {"roll", "--seed", "-h", "1d6"}}) {
        EXPECT_EQ(runCli(arguments).status, 2) << arguments.back();
    }
    EXPECT_EQ(runCli({"roll", "1d6", "--seed=--json"}).status, 0);
    EXPECT_EQ(runCli({"roll", "1d6", "--seed", "-5"}).status, 0);
}

TEST(Cli, WarnsThatAFewRollsShowLittle) {
    EXPECT_NE(runCli({"fit", "1d6", "-"}, "1 2 3 4 5 6 1 2 3 4 5 6").out.find("So few rolls"),
              std::string::npos);
    EXPECT_NE(runCli({"fit", "1d2", "-"}, "1 6\n2 6").out.find("These rolls pass"), std::string::npos);
}

TEST(Cli, SaysHowAFileWasReadEvenWhenItCannotBeTested) {
    const Reply reply = runCli({"fit", "1d6", "-"}, "face\n1\n2\n3\n");
    EXPECT_EQ(reply.status, 2);
    EXPECT_TRUE(reply.err.starts_with("1d6: 3 rolls, read as raw results under a 1-line heading\nToo few"));
}

TEST(Cli, ReadsAnUnquotedExpressionWithoutJoiningItsNumbers) {
    EXPECT_EQ(runCli({"odds", "d20", "[hit]", "-", "3", "adv", "--json"}).json()["expression"],
              "2d20kh1[hit]-3");
    EXPECT_EQ(runCli({"odds", "--json", "--", "-d4", "+", "1"}).json()["expression"], "-1d4+1");
    EXPECT_EQ(runCli({"odds", "--json", "--", "-d4", "-d6", "-(1d4)"}).json()["expression"], "-1d4-1d6-1d4");
    EXPECT_EQ(runCli({"roll", "2d6", "--d4"}).status, 2);
    EXPECT_EQ(runCli({"roll", "2d6", "3"}).status, 2);
}

TEST(Cli, GivesEachOfAFewDistantTotalsItsOwnBar) {
    const std::string out = runCli({"odds", "1d3*1000"}).out;
    EXPECT_EQ(std::ranges::count(out, '%'), 3);
    EXPECT_NE(out.find("\n2000  █"), std::string::npos);
}

TEST(Cli, HintsBesideItsOutputAndMarksASeededExperiment) {
    EXPECT_TRUE(runCli({"roll", "d66"}).err.ends_with("1d6*10+1d6  (or use --dialect bcdice)\n"));
    EXPECT_NE(runCli({"experiment", "1d6", "--rolls", "9", "--seed", "3반"}).out.find("Seeded with “3반”"),
              std::string::npos);
    EXPECT_NE(runCli({"rol", "2d6"}).err.find("experiment"), std::string::npos) << "it lists the commands";
}

TEST(Cli, PutsTheCaretUnderThePlaceEvenAfterWideLetters) {
    EXPECT_EQ(runCli({"roll", "2d6[불] 3"}).err,
              "An operator such as + is missing before “3”.\n  2d6[불] 3\n          ^\nTry: 2d6[불]+3\n");
}

TEST(Cli, ExitsWithTheStatedStatus) {
    EXPECT_EQ(runCli({"odds", "1000d1000000"}).status, 3);
    EXPECT_EQ(runCli({"roll", "1000d1000000"}).status, 0);
    EXPECT_EQ(runCli({"range", "5", "-5"}).status, 0);
    EXPECT_EQ(runCli({"--help"}).status, 0);
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"roll"},
                                               {"experiment", "1d6", "--rolls", "0"},
                                               {"experiment", "1d6", "--rolls", "1000000001"},
                                               {"range", "1", "x"},
                                               {"range", "1", "2000000"},
                                               {"fit", "1d6", "no such file"},
                                               {"odds", "1d6", "--csv", "--json"}}) {
        const Reply reply = runCli(arguments);
        EXPECT_EQ(reply.status, 2);
        EXPECT_FALSE(reply.err.empty());
    }
}

// Over 1,048,576 different totals come up, so the tally is in bins, and the first of them starts at 0.
TEST(Cli, CountsChecksAndBarsExactlyWhenTotalsShareBins) {
    const auto out = [](const std::string& check) {
        return runCli({"experiment", "min(1d20-1,1)*1d1000000*1d1000000+1" + check, "--rolls", "1200000",
                       "--seed", "a"})
            .out;
    };
    const std::string certain = out(">=1");
    EXPECT_NE(certain.find("\nat least 1: 100.0% (1,200,000)\n"), std::string::npos) << certain;
    EXPECT_NE(out("<1").find("\nless than 1: 0.0% (0)\n"), std::string::npos);

    std::smatch found;
    ASSERT_TRUE(std::regex_search(certain, found, std::regex("in bins of ([0-9,]+)")));
    const lang::Total width = syntax::parseWholeNumber(found.str(1)).value();
    const std::regex bar("([0-9]+) to ([0-9]+) ");
    int bars = 0;
    for (auto each = std::sregex_iterator(certain.begin(), certain.end(), bar);
         each != std::sregex_iterator(); ++each, ++bars) {
        EXPECT_EQ(std::stoll(each->str(1)) % width, 0) << "a bar starts inside a bin";
        EXPECT_EQ((std::stoll(each->str(2)) + 1) % width, 0) << "a bar ends inside a bin";
    }
    EXPECT_GT(bars, 20);
}

TEST(Cli, TakesASeedAsTheWindowDoes) {
    const auto rolled = [](const char* seed) { return runCli({"roll", "9d1000", "--seed", seed}).out; };
    for (const char* seed : {" 3반 ", "3반\r\n", "\u30003반\u00A0", "3\u1107\u1161\u11AB"}) {
        EXPECT_EQ(rolled(seed), rolled("3반")) << seed;
    }
    for (const char* seed : {"3 반", "３반", "3반\u200B", "3반\xFF"}) {
        EXPECT_NE(rolled(seed), rolled("3반")) << seed;
    }
    EXPECT_NE(rolled("\xFE"), rolled("\xFF"));
    EXPECT_EQ(rolled("3반"), "9d1000: (394, 917, 294, 761, 972, 135, 79, 184, 880) = 4616\n");
}

TEST(Cli, GivesAGamesOverallChance) {
    EXPECT_EQ(runCli({"odds", "attack(+5)>=15", "--json"}).json()["success"], "11/20");
    EXPECT_EQ(runCli({"odds", "cc<=60", "--json"}).json()["success"], "3/5");
    EXPECT_TRUE(runCli({"odds", "pbta(+0)"}).out.ends_with("\nany success, at least 7: 58.3% (21 of 36)\n"));
}

TEST(Cli, PrintsNoLabelThatWouldTurnTheRestOfTheLineAround) {
    EXPECT_EQ(runCli({"roll", "1d1[a\u202Eb\u202C]+12 # \u2067c\u2069"}).out,
              "1d1[ab]+12 # c: (1)[ab 1] + 12 = 13\n");
}

} // namespace
} // namespace astragal::test
