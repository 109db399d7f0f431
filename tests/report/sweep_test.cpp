#include "odds/odds.h"
#include "odds/summary.h"
#include "report/sweep.h"
#include "support/cli.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

TEST(Sweep, GivesEachCellTheOddsOfItsOwnRoll) {
    const nlohmann::json swept = runCli({"sweep", "(@n)d6cs>=5>=@need", "--over", "n=-1..4", "--over",
                                         "@NEED=1-3", "--set", "n=9", "--json"})
                                     .json();
    ASSERT_EQ(swept["cells"].size(), 18);
    for (const nlohmann::json& cell : swept["cells"]) {
        const Reply alone = runCli(
            {"odds", "((" + cell["values"][0].dump() + ")d6cs>=5)>=" + cell["values"][1].dump(), "--json"});
        EXPECT_EQ(cell.contains("error"), alone.status != 0);
        if (alone.status == 0) {
            EXPECT_EQ(cell["success"], alone.json()["success"]);
            EXPECT_EQ(cell["exact_mean"], alone.json()["exact_mean"]);
        }
    }
    EXPECT_EQ(runCli({"sweep", "1d@s", "--over", "s=8,4", "--csv"}).out, "\"s\",mean\r\n4,2.5\r\n8,4.5\r\n");
}

TEST(Sweep, GivesEachCellTheBandsAndTheTotalsOfItsOwnRoll) {
    for (const char* script :
         {"pbta(@n)", "match 2d6+@n {6-: Miss, 7..9: Partial, else: Hit}", "tries(1d6 <= @n)"}) {
        const nlohmann::json cells =
            runCli({"sweep", script, "--over", "n=1..3", "--distribution", "--json"}).json()["cells"];
        ASSERT_EQ(cells.size(), 3);
        for (nlohmann::json cell : cells) {
            nlohmann::json alone =
                runCli({"odds", script, "--set", "n=" + cell["values"][0].dump(), "--json"}).json();
            EXPECT_EQ(cell["bands"], alone["bands"]) << script;
            for (const char* field : {"denominator", "outcomes", "rest"}) {
                EXPECT_EQ(cell[field], alone["mean"].is_null() ? nlohmann::json() : alone[field]) << script;
            }
        }
    }
}

TEST(Sweep, WritesBandsAndTotalsAsCsv) {
    EXPECT_EQ(runCli({"sweep", "if 1d4 > @n then Hit else Miss", "--over", "n=1,4", "--csv"}).out,
              "\"n\",mean,\"shows Hit\",\"shows Miss\"\r\n1,,0.75,0.25\r\n4,,0,1\r\n");
    EXPECT_EQ(runCli({"sweep", "1d@s", "--over", "s=0..2", "--distribution", "--csv"}).out,
              "\"s\",total,count,probability,at_least,at_most\r\n1,1,1,1,1,1\r\n2,1,1,0.5,1,0.5\r\n2,2,1,0.5,"
              "0.5,1\r\n");
    EXPECT_NE(runCli({"sweep", "1d@s", "--over", "s=2", "--bands"}).err.find("has no bands"),
              std::string::npos);
}

TEST(Sweep, TakesThePlaceOfAPlainNumberInTheScript) {
    const char* script = "let @a = -1 # the bonus\nlet @b = 2+1\n1d3+@a+@b";
    EXPECT_EQ(runCli({"sweep", script, "--over", "a=0,5", "--csv"}).out, "\"a\",mean\r\n0,5\r\n5,10\r\n");
    EXPECT_NE(runCli({"sweep", script, "--over", "b=0,5"}).err.find("nothing to sweep"), std::string::npos);
}

TEST(Sweep, TranslatesADialectForEachCell) {
    // Cutting a fraction off takes another plain form below 0.
    EXPECT_EQ(runCli({"sweep", "--dialect", "foundry", "trunc((1d1-@n)/2)", "--over", "n=0,2", "--csv"}).out,
              "\"n\",mean\r\n0,0\r\n2,0\r\n");
}

TEST(Sweep, ReadsRangesAndRefusesWhatIsNone) {
    for (const char* text : {"0..10:5", "10 to 0:5", "０～１０:5", "0, 5, 10"}) {
        EXPECT_EQ(report::SweepAxis::of("n", text).value().values, (std::vector<lang::Total>{0, 5, 10}))
            << text;
    }
    EXPECT_EQ(report::SweepAxis::of("n", "-2--1").value().values, (std::vector<lang::Total>{-2, -1}));
    EXPECT_EQ(report::SweepAxis::of("n", "10..1:4").value().values, (std::vector<lang::Total>{2, 6, 10}));
    for (const char* text : {"", "1..", "1..5:0", "1:2..10", "1,000", "1..9:2:2", "1..2..3", "a", "1..201"}) {
        EXPECT_FALSE(report::SweepAxis::of("n", text)) << text;
    }
    EXPECT_NE(runCli({"sweep", "2d6", "--over", "n=1..3"}).err.find("nothing to sweep"), std::string::npos);
    EXPECT_NE(runCli({"sweep", "@a+@b", "--over", "a=1..200", "--over", "b=1..200"}).err.find("10,000 cells"),
              std::string::npos);
}

TEST(Summary, GivesTheFiguresOfSchool) {
    const auto of = [](const char* text) {
        return odds::distributionOf(frontend::read(text).plan.value()).value();
    };
    EXPECT_EQ(odds::middleOf(of("1d12")), 6.5);
    EXPECT_EQ(odds::middleOf(of("2d6")), 7);
    EXPECT_EQ(odds::middleOf(of("1d{1,10}")), 5.5);
    EXPECT_EQ(odds::varianceOf(of("2d6")).toString(), "35/6");
    EXPECT_EQ(odds::percentileOf(of("1d20"), 25), 5);
    // 45 to 55 heads in 100 lie within 1.1 standard deviations, whatever a head is worth.
    EXPECT_NEAR(odds::NormalCurve(of("100dc"), 50, 5).chance({45, 55}), 0.728668, 1e-6);
    EXPECT_NEAR(odds::NormalCurve(of("100dc*10"), 500, 50).chance({441, 550}), 0.728668, 1e-6);
}

} // namespace
} // namespace astragal::test
