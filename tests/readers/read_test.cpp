#include "readers/limits.h"
#include "support/cli.h"
#include "support/contents.h"

namespace astragal::test {
namespace {

std::string timesOver(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

TEST(Read, SaysWhatElseItSeemsToBe) {
    for (const auto& [text, kind] : std::initializer_list<std::pair<const char*, const char*>>{
             {"", "empty"},
             {"Nothing happens here today.", "No character"},
             {"A:rolling 1d20\n(\n6\n)\n=6", "chat log of Roll20"},
             {"A Request: [1d20] Roll: [16] Result: 16", "chat log of Discord"},
             {"CC<=40 듣기 (1D100<=40) 보너스, 패널티 주사위[0] ＞ 32 ＞ 32 ＞ 보통 성공",
              "chat log of ccfolia"},
             {"face,count\n1,9\n2,12\n3,8\n4,11\n5,10\n6,10", "real dice"},
             {"1d6\n3\n5\n1\n6\n6\n2", "real dice"},
             {"<!DOCTYPE html><p>It deals 2d6 damage.</p>", "web page"},
             {R"({"name": "A", "system": {}, "items": []})", "Foundry actor"},
             {R"({"data": {"baseHitPoints": 9, "stats": []}})", "D&D Beyond"},
             {R"({"format": "astragal-sets", "sets": []})", "Astragal’s sets"},
             {"{\"kind\": \"character\",\n\"data\": {\"이름", "cut short at line 2, column 12"},
             {R"({"kind": "character",, })", "mistake at line 1, column 22"},
             {R"(s": 1, "die": "d8", "pot": 1, "display": "A fine long sword"}]}})", "part of some JSON"},
             {R"({"kind": "character", "data": {"commands": []}})", "wrong type"},
             {"It deals 1d8 + your level in damage.", "Nothing could be taken"}}) {
        EXPECT_TRUE(mentions(refusalFor(text), kind)) << text;
    }
}

TEST(Read, RefusesWhatIsPastALimit) {
    EXPECT_TRUE(mentions(refusalFor(std::string(readers::limits::bytes + 1, 'a')), "4 MB"));
    EXPECT_TRUE(mentions(refusalFor(timesOver("It is long. ", 30'000)), "256 KB"));
    EXPECT_TRUE(mentions(refusalFor(timesOver("{\"a\":", 65) + "1" + std::string(65, '}')), "64 deep"));
    EXPECT_TRUE(mentions(refusalFor(timesOver("CC<=50 듣기\n", 1001)), "1,000 rolls"));
}

TEST(Read, ANameIsOnlyText) {
    const readers::Contents contents =
        contentsIn("1D6 @a] +1d4 # \"b\x01\n" + timesOver("1D6 " + timesOver("🎲", 150) + "\n", 2) + "CC<=5");
    ASSERT_EQ(contents.rolls.size(), 4);
    EXPECT_EQ(listed(std::span(contents.rolls).first(1)), "a] +1d4 # \"b=1d6");
    EXPECT_EQ(contents.rolls[1].name, timesOver("🎲", 100));
    EXPECT_EQ(contents.rolls[2].name, timesOver("🎲", 98) + " (2)");
}

TEST(Read, TheWayOfSavingMakesNoDifference) {
    // With a byte order mark and Windows' line ends, in CP949, and as separate letters.
    for (const char* bytes : {"\xEF\xBB\xBF"
                              "CC<=50 듣기\r\nCC<=40 회피\r\n",
                              "CC<=50 \xB5\xE8\xB1\xE2\rCC<=40 \xC8\xB8\xC7\xC7",
                              "CC<=50\t\u1103\u1173\u11AE\u1100\u1175\n\nCC<=40\u00A0회피"}) {
        EXPECT_EQ(listed(contentsIn(bytes).rolls), "듣기=cc<=50; 회피=cc<=40");
    }
}

TEST(Read, TheFileNamesAPalette) {
    EXPECT_EQ(readers::read("CC<=50 듣기", {}, "C:\\sheets\\민아.v2.txt").value().name, "민아.v2");
}

TEST(ReadCommand, PrintsEachRollWithItsValuesFilledIn) {
    const nlohmann::json json = runCli({"read", "-", "--json"}, characterFile("ccfolia.json"), true).json();
    EXPECT_EQ(json["game"], "Cthulhu7th");
    EXPECT_EQ(json["rolls"][0], nlohmann::json({{"name", "이성 판정"}, {"expression", "cc<=52"}}));
    EXPECT_EQ(json["values"][0]["most"], 13);
    EXPECT_EQ(json["left_out"][1]["why"], "This is talk, not a command.");
    EXPECT_TRUE(
        mentions(runCli({"read", "-"}, characterFile("pathfinder.txt")).out, "  jaws: damage: 1d10+6\n"));
    EXPECT_EQ(runCli({"read", "-", "--json", "--game", "Insane"}, "2D6>=5 a").json()["game"], "Insane");
    EXPECT_EQ(runCli({"read", "-"}, "Nothing happens here today.").status, 2);
}

} // namespace
} // namespace astragal::test
