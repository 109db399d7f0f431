#include "frontend/named_games.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>

#include <fstream>
#include <regex>
#include <set>

namespace astragal::test {
namespace {

using Ids = std::vector<std::string>;

frontend::ReadOptions playing(std::string game, dialects::Dialect dialect = dialects::Dialect::Plain) {
    return {.names = {{"str", "3"}, {"민첩", "12"}}, .typedIn = dialect, .game = std::move(game)};
}

std::string meaningIn(const frontend::ReadOptions& options, std::string_view typed) {
    const frontend::Reading reading = frontend::read(typed, options);
    return reading.plan ? syntax::printOwn(reading.plan->script()) : "refused";
}

std::string refusalIn(std::string game, std::string_view typed) {
    return frontend::read(typed, playing(std::move(game))).plan.error().message.render();
}

TEST(NamedGames, AnyAcceptedIdFindsTheOneToStore) {
    for (const auto& [typed, id] : {std::pair("doublecross:KOREAN", "DoubleCross"),
                                    {"double-cross", "DoubleCross"},
                                    {"Cthulhu", "Cthulhu"},
                                    {"cthulhu:korean", "Cthulhu"},
                                    {"cthulhu6", "Cthulhu"},
                                    {"cthulhu", "Cthulhu7th"},
                                    {"sanity", "Cthulhu7th"},
                                    {"Blades", "blades"}}) {
        EXPECT_EQ(frontend::findGame(typed).value().id, id) << typed;
    }
    for (const frontend::NamedGame& game : frontend::namedGames()) {
        EXPECT_EQ(frontend::findGame(game.id).value().id, game.id);
    }
    EXPECT_TRUE(frontend::findGame("SwordWorld").error().message.render().ends_with("mean: SwordWorld2.5"));
    EXPECT_NE(frontend::findGame("zzz").error().message.render().find("Insane, "), std::string::npos);
    EXPECT_FALSE(frontend::read("2d6>=5", playing("zzz")).plan);
}

TEST(NamedGames, TheManualSaysWhatEachCommandGivesInEveryDialect) {
    const std::regex row(R"(^\| `(\w[\w.]*)` \| `([^`]+)` \| `?([^`|]+)`? \|.*)");
    std::ifstream page(ASTRAGAL_SOURCE_DIR "/docs/games.md");
    std::set<std::string> shown;
    for (std::string line; std::getline(page, line);) {
        if (std::smatch cells; std::regex_match(line, cells, row)) {
            shown.insert(cells.str(1));
            for (const dialects::DialectName& name : dialects::dialectNames) {
                EXPECT_EQ(meaningIn(playing(cells.str(1), name.dialect), cells.str(2)), cells.str(3))
                    << name.id;
            }
        }
    }
    for (const frontend::NamedGame& game : frontend::namedGames()) {
        EXPECT_EQ(shown.contains(game.id), game.system != nullptr) << game.id;
    }
}

TEST(NamedGames, ACommandIsReadHoweverItIsTypedAndItsPlainFormStandsAlone) {
    for (const auto& [game, typed, plain] : std::vector<std::array<std::string, 3>>{
             {"Cthulhu", "ＣＣＢ＜＝６０　目星", "ccb<=60 # 目星"},
             {"Cthulhu", "CCB<=45관찰력", "ccb<=45 # 관찰력"},
             {"Cthulhu", "CCB<=@민첩*5 DEX×5", "ccb<=@민첩*5 # DEX×5"},
             {"Cthulhu", "1D100<=60 【STR×5】", "1d100<=60 # 【STR×5】"},
             {"Cthulhu", "rep3 SCCB<=50", "/gmroll 3x ccb<=50"},
             {"Cthulhu", "2*(cc <= 50)", "2*(ccb(skill: 50, critical: 1, fumble: 100))"},
             {"Cthulhu7th", "SCC<=60【目星】", "/gmroll cc<=60 # 【目星】"},
             {"Insane", "S2D6", "/gmroll 2d6"},
             {"Insane", "x2 2D>=5", "2x insane(+0)>=5"},
             {"Insane", "1 + 1d6 + 1d6 >= 5 [fear]; 1d6", "insane(+1)>=5 [fear]; 1d6"},
             {"Insane", "let @x = 2; 2d6+@x>=5", "let @x = 2; insane(@x)>=5"},
             {"Insane", "2D6+1D6>=10", "2d6+1d6>=10"},
             {"Insane", "2d6>7", "2d6>7"},
             {"Insane", "1d20+5 adv", "2d20kh1+5"},
             {"Insane", "=2d6>=5", "2d6>=5"},
             {"ShinobiGami", "SSG#3+1>=5", "/gmroll shinobigami(bonus: 1, fumble: 3)>=5"},
             {"Arianrhod", "2D6+1D6+2!=12", "arianrhod(3,2) except 12"},
             {"SRS", "2D6>=9[,3]", "srs(+0,12,3)>=9"},
             {"DoubleCross", "(@str)DX@8", "(@str)dx8"},
             {"Emoklore", "1DM<=6E-3", "0dm<=6"},
             {"Emoklore", "DA(@str)", "1dm<=@str"},
             {"YearZeroEngine", "YZE4+1+1-3", "yearzero pool(3,0,0)"},
             {"blades", "2d6>=5", "2d6>=5"}}) {
        const frontend::Reading reading = frontend::read(typed, playing(game));
        ASSERT_TRUE(reading.plan) << typed;
        EXPECT_EQ(syntax::printOwn(reading.plan->script()), plain);
        EXPECT_EQ(frontend::read(reading.plain, playing(game).asWritten()).plan.value(), *reading.plan)
            << typed;
    }
}

TEST(NamedGames, AStoredRollKeepsItsMeaning) {
    frontend::ReadOptions stored = playing("Insane");
    stored.typedIn.reset();
    EXPECT_EQ(meaningIn(stored, "2d6>=5"), "2d6>=5");
    for (const auto& [game, plain, typed] :
         std::vector<std::array<std::string, 3>>{{"Insane", "2d6>=5", "=2d6>=5"},
                                                 {"Insane", "2d6+@unset>=5", "=2d6+@unset>=5"},
                                                 {"Insane", "insane(+1)>=5", "insane(+1)>=5"},
                                                 {"Cthulhu", "1d6; cc<=60", "=1d6; cc<=60"},
                                                 {"Cthulhu", "ccb<=12*5", "ccb<=12*5"},
                                                 {"DoubleCross", "5dx8+3>=20", "5dx8+3>=20"}}) {
        EXPECT_EQ(frontend::typedFor(plain, playing(game)), typed);
    }
}

TEST(NamedGames, WhatCannotBeTheGamesSaysWhy) {
    EXPECT_NE(refusalIn("Cthulhu7th", "sph").find("table called PH"), std::string::npos);
    EXPECT_NE(refusalIn("CyberpunkRed", "CP9>=9").find("A tie fails"), std::string::npos);
    EXPECT_NE(refusalIn("VampireTheMasquerade5th", "VMF3+6").find("from 0 to 5"), std::string::npos);
    EXPECT_TRUE(refusalIn("Insane", "5DX@8+3").ends_with("belongs to: DoubleCross"));
    EXPECT_EQ(frontend::read("3D + 4", playing("DoubleCross")).plan.error().fixes,
              (Ids{"3d10+4", "3d10 # + 4"}));
    EXPECT_TRUE(frontend::read("2D6*2>=10", playing("Insane"))
                    .hints.at(0)
                    .message.render()
                    .starts_with("This is a plain check"));
}

TEST(NamedGames, WithNoneNamedEachReadingIsOffered) {
    EXPECT_TRUE(refusalIn("", "2D6@10+7>=22").ends_with("command of: SRS, SwordWorld2.5"));
    EXPECT_TRUE(refusalIn("", "BMR").ends_with("command of: Cthulhu7th"));
    for (const auto& [typed, fixes] :
         {std::pair("2D6@10+7>=22", Ids{"srs(+7,10,2)>=22", "swordworld(+7,10)>=22"}),
          {"CC(80)<=90", {"ccb(skill: 90, critical: 1, fumble: 100, malfunction: 80)", "=CC(80)<=90"}},
          {"K20", {"d20"}}}) {
        EXPECT_EQ(frontend::read(typed, playing("")).plan.error().fixes, fixes);
    }
}

TEST(NamedGames, ACommandTellsItsGames) {
    for (const auto& [command, ids] : {std::pair("CCB<=60 【目星】", Ids{"Cthulhu"}),
                                       {"CC(1)<=45", {"Cthulhu7th", "Cthulhu"}},
                                       {"x2 SCC<=45h", {"Cthulhu7th"}},
                                       {"5DX@8", {"DoubleCross"}},
                                       {"2D6+1>=5", {}},
                                       {"hello", {}}}) {
        EXPECT_EQ(frontend::gamesKnowing(command), ids) << command;
    }
}

} // namespace
} // namespace astragal::test
