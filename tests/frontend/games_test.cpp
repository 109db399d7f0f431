#include "frontend/ambiguity.h"
#include "frontend/game_set.h"
#include "frontend/read.h"
#include "lang/plan.h"
#include "odds/result_odds.h"
#include "report/result_summary.h"
#include "support/cli.h"
#include "support/plans.h"
#include "syntax/print/print.h"

#include <boost/algorithm/string.hpp>
#include <gtest/gtest.h>

#include <fstream>
#include <set>

namespace astragal::test {
namespace {

std::string textOfFile(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(ASTRAGAL_SOURCE_DIR "/" + path).rdbuf();
    return text.str();
}

std::vector<std::string> piecesOf(const std::string& text, const char* separators) {
    std::vector<std::string> pieces;
    return boost::split(pieces, boost::trim_copy(text), boost::is_any_of(separators));
}

/// The total, the band and the further results, as a game's table writes them.
std::vector<std::string> playedOut(const std::string& call, const std::string& sides,
                                   const frontend::GameSet& games = {}) {
    std::deque<int> faces;
    for (const std::string& side : piecesOf(sides, " ")) {
        faces.insert(faces.end(), side == "-" ? 0 : 1, side == "-" ? 0 : std::stoi(side));
    }
    ScriptedDraws draws(faces);
    const roll::Record record =
        roll::recordRoll(frontend::read(call, {.games = games}).plan.value(), draws).value();
    EXPECT_TRUE(draws.usedUp());
    const std::vector<report::ResultSummary> summaries =
        report::summariesOf(record.program(), record.rounds[0]);
    std::string further;
    for (const report::ResultSummary& summary : std::span(summaries).subspan(1)) {
        further += (further.empty() ? "" : " ") +
                   (summary.word.empty() ? std::to_string(summary.total) : summary.word);
    }
    return {std::to_string(summaries[0].total),
            record.program().of(record.program().answers[0]).game ? summaries[0].verdict->id : "-",
            further.empty() ? "-" : further};
}

TEST(GameFiles, EachGivesTheVerdictsOfItsTableAndTheTableHasEveryBand) {
    ASSERT_GT(frontend::shippedGames().size(), 20);
    for (const auto& game : frontend::shippedGames()) {
        const std::vector<std::string> lines =
            piecesOf(textOfFile("resources/games/" + game->id + ".tsv"), "\n");
        ASSERT_GT(lines.size(), 4) << game->id;
        std::set<std::string> bands;
        for (const std::string& line : std::span(lines).subspan(1)) {
            SCOPED_TRACE(line);
            const std::vector<std::string> cells = piecesOf(line, "\t");
            EXPECT_EQ(playedOut(cells.at(0), cells.at(1)), std::vector(cells.begin() + 2, cells.end()));
            bands.insert(cells.at(3));
        }
        for (const lang::Verdict& band : game->bands) {
            EXPECT_TRUE(bands.contains(band.id)) << game->id << ' ' << band.id;
        }
    }
}

TEST(GameFiles, EachHasKoreanAndRollsThatReadBackAndHaveOdds) {
    for (const auto& game : frontend::shippedGames()) {
        EXPECT_NE(game->about.korean, game->about.english);
        std::vector<std::string> rolls = game->usual;
        rolls.push_back(syntax::print(syntax::usualCallOf(game)));
        for (const std::string& text : rolls) {
            const lang::Plan plan = planOf(text);
            EXPECT_EQ(planOf(syntax::print(plan)), plan) << text;
            EXPECT_EQ(syntax::describe(plan).render().find("…"), std::string::npos) << text;
            EXPECT_TRUE(std::ranges::all_of(odds::oddsOfAll(plan), &odds::CountedOdds::has_value)) << text;
        }
    }
}

TEST(GameFiles, ACallIsReadHoweverItIsTyped) {
    for (const auto& [typed, plain] : {std::pair("5DX+3@8≥20", "5dx8+3>=20"),
                                       {"5d x8", "5dx8"},
                                       {"cc-1<=50", "cc(-1)<=50"},
                                       {"윷", "yut"},
                                       {"V5( hunger: 2, dice: 5 ) >= 3", "v5(5,2)>=3"},
                                       {"3xpbta", "3x pbta(+0)"},
                                       {"attackadv>=9", "attack(+0)>=9 adv"},
                                       {"(1d4+1)dx", "(1d4+1)dx"},
                                       {"if coin then red else blue", R"(if coin then "red" else "blue")"}}) {
        EXPECT_EQ(syntax::print(planOf(typed)), plain);
    }
    EXPECT_EQ(frontend::hintsFor(planOf("1/1d4+1")).at(0).firstFix(), "sanity(55,1,1d4+1)");
}

TEST(GameFiles, AWrongCallNamesItsCause) {
    for (const auto& [typed, cause] : {std::pair("genesys(abilty: 2)", "It has: "),
                                       {"v5(5, dice: 3)>=1", "given twice"},
                                       {"risk(4,2)", "from 1 to 3"},
                                       {"risk(1d4,2)", "Some rolls"},
                                       {"3dm", "written like"},
                                       {"yut(1d99)", "written out"},
                                       {"sanity(50,0,sanity(50,0,1))", "written out"},
                                       {"lantern(1)", "No game"},
                                       {"2*3dm<=5", "in brackets"}}) {
        EXPECT_PRED2((boost::contains<std::string, std::string>),
                     frontend::read(typed).plan.error().message.render(), std::string(cause));
    }
}

TEST(GameFiles, ACallWithoutATargetIsItsTotalInsideAValue) {
    EXPECT_EQ(playedOut("(2dx)+100", "3 7")[0], "107");
    EXPECT_EQ(playedOut("(2dx>=5)+100", "3 7")[0], "101");
}

TEST(GameFiles, TheDieThatTheLimitStopsCountsAsTheOddsCountIt) {
    std::string fives = "5";
    for (int extra = 0; extra < 196; ++extra) {
        fives += " 5";
    }
    EXPECT_EQ(playedOut("1dx2", fives)[0], "1970");
}

TEST(GameFiles, CyberpunksExamplesFailOnATie) {
    const auto game = (*std::ranges::find(frontend::shippedGames(), "cyberpunk", &lang::GameRules::id));
    for (const auto& [example, dice] : {std::pair(1, "3"), {2, "5"}, {3, "3 5"}}) {
        std::deque<int> faces;
        for (const std::string& face : piecesOf(dice, " ")) {
            faces.push_back(std::stoi(face));
        }
        ScriptedDraws draws(faces);
        const roll::Round round = roll::recordRoll(planOf(game->usual.at(example)), draws).value().rounds[0];
        EXPECT_FALSE(round.valueOf(round.results[0]).succeeded()) << game->usual[example];
    }
}

TEST(GameFiles, TheCommandLineListsAndExplainsThem) {
    EXPECT_EQ(runCli({"games", "--json"}).json()["games"].size(), frontend::shippedGames().size());
    for (const char* name : {"vampire", "V5"}) {
        EXPECT_NE(runCli({"games", name}).out.find("messy"), std::string::npos);
    }
    EXPECT_EQ(runCli({"games", "chess"}).status, 2);
    EXPECT_NE(runCli({"games"}).out.find("(--game Insane, MagicaLogia)"), std::string::npos);
    EXPECT_EQ(runCli({"games", "--json", "DoubleCross:Korean"}).json()["games"][0]["id"], "double-cross");
    EXPECT_EQ(runCli({"roll", "--game", "chess", "=1d6"}).status, 2);
}

/// The example of the manual.
std::string lantern() {
    const std::string manual = textOfFile("docs/game-files.md");
    const std::size_t start = manual.find("```toml\n") + 8;
    return manual.substr(start, manual.find("```", start) - start);
}

class UsersGames : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }
    void write(const std::string& name, const std::string& text) const {
        std::ofstream(folder / name, std::ios::binary) << text;
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("games-" + std::to_string(getpid()));
};

TEST_F(UsersGames, TheManualsExampleWorksHoweverItWasSaved) {
    for (const std::string& text :
         {lantern(), "\xEF\xBB\xBF" + boost::replace_all_copy(lantern(), "\n", "\r\n")}) {
        write("lantern.toml", text);
        const auto [games, errors] = frontend::loadGames(folder);
        ASSERT_TRUE(errors.empty());
        EXPECT_FALSE(frontend::read("lantern(+1)>=6").plan);
        const lang::Plan plan = frontend::read("lantern(+1)>=6", {.games = games}).plan.value();
        EXPECT_EQ(odds::chanceOfSuccess(plan.program().answers[0], *odds::oddsOf(plan, 0))->toString(),
                  "3/4");
        EXPECT_EQ(playedOut("lantern(+1)>=6", "5 5", games)[1], "blaze");
    }
}

/// The same, with the manual's bare commands.
std::string lanternWithCommands() {
    const std::string manual = textOfFile("docs/game-files.md");
    const std::size_t start = manual.find("[[systems]]\n");
    return lantern() + manual.substr(start, manual.find("```", start) - start);
}

TEST_F(UsersGames, TheManualsBareCommandsWork) {
    write("lantern.toml", lanternWithCommands());
    const auto [games, errors] = frontend::loadGames(folder);
    ASSERT_TRUE(errors.empty());
    for (const auto& [typed, plain] : {std::pair("L+1>=7", "lantern(+1)>=7"),
                                       {"l", "lantern(+0)>=6"},
                                       {"1 + 1d8 + 1d8 >= 7", "lantern(+1)>=7"},
                                       {"3D", "3d8"}}) {
        EXPECT_EQ(frontend::read(typed, {{}, games, dialects::Dialect::Plain, "Lantern"}).plain, plain);
    }
}

TEST_F(UsersGames, AMistakeInABareCommandNamesItsCause) {
    for (const auto& [right, wrong, message] : std::vector<std::array<std::string, 3>>{
             {"({grit})>={dark}\"\n", "({grip})>={dark}\"\n", "no slot “grip”"},
             {"({grit})>={dark}\"\n", "({@grip+1})>={dark}\"\n", "no slot “grip”"},
             {"l[{+grit}]", "l[{+grit}", "never closed"},
             {"l[{+grit}]", "l{+grit}]", "never opened"},
             {"l[{+grit}]", "[a][b][c][d][e][f][g][h]l", "at most 8 optional parts"},
             {"sides = 8", "d66 = \"sorted\"", "“ascending” or “descending”"},
             {"sides = 8", "id = \"INSANE\"", "Another game has the id"}}) {
        write("bad.toml", boost::replace_last_copy(lanternWithCommands(), right, wrong));
        const auto [games, errors] = frontend::loadGames(folder);
        ASSERT_EQ(errors.size(), 1) << message;
        EXPECT_PRED2((boost::contains<std::string, std::string>), errors[0].message.render(), message);
    }
}

TEST_F(UsersGames, AMistakeGivesItsFileLineAndCauseAndHarmsNoOtherGame) {
    write("good.toml", boost::replace_all_copy(lantern(), "lantern(", "torch("));
    struct Case {
        std::string right;
        std::string wrong;
        std::string message;
    };
    for (const auto& [right, wrong, message] : std::vector<Case>{
             {"name = \"Lantern\"", "name = Lantern", "line 1: This is not valid TOML"},
             {"+ @grit", "+ @grip", "line 7: @grip is not defined"},
             {"\"let @dice = 2d8\"", "\"\"\"\nlet @x = 1\nlet @dice = 2d\n\"\"\"",
              "line 8: The number of sides"},
             {"else lit", "else lid", "line 8: There is no band “lid”"},
             {"added = true", "aded = true", "line 14: The key “aded” is unknown"},
             {"= 2d8", "= 2000d8", "line 6: lantern(+0)>=6 cannot be rolled. A roll can have at most"},
             {"lantern(", "attack(", "line 3: The word “attack” is taken"},
             {"lantern(", "kh(", "line 3: The word “kh” is taken"},
             {"lantern(", std::string(10'001, 'q') + "(", "at most 10,000 characters"},
             {"[[bands]]", std::string(syntax::mostGameBytes, '\n'), "at most 1 MiB"}}) {
        write("bad.toml", boost::replace_all_copy(lantern(), right, wrong));
        const auto [games, errors] = frontend::loadGames(folder);
        ASSERT_EQ(errors.size(), 1) << message;
        const std::string said = errors[0].message.render();
        EXPECT_TRUE(said.starts_with("bad.toml") && boost::contains(said, message)) << said;
        EXPECT_TRUE(frontend::read("torch(+1)>=6", {.games = games}).plan &&
                    frontend::read("attack(+1)>=6", {.games = games}).plan);
    }
}

TEST_F(UsersGames, NoFileCanCrashOrStallTheStart) {
    const auto times = [](int count, const std::string& text) {
        return boost::join(std::vector(count, text), "");
    };
    const auto rolling = [](const std::string& value) {
        return boost::replace_first_copy(lantern(), "= 2d8", "= 2d8; let @more = " + value);
    };
    std::string dice;
    for (int kind = 0; kind < 300; ++kind) {
        dice += "[dice.k" + std::to_string(kind) + "]\nfaces = \"d6\"\n";
    }
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {times(100'000, "a.") + "a = 1", "line 1: A game file can have at most 1,000 dots"},
             {"\n[" + times(100'000, "\"a\" . ") + "a]", "line 2: A game file can have at most 1,000 dots"},
             {"x = " + times(100, "[\n{" + times(1000, "a.") + "a = ") + "1" + times(100, "}]"),
              "1,000 dots"},
             {lantern() + dice, "at most 256 kinds of dice"},
             {lantern() + "[words]\nroll = [\"" + times(3000, "{1}") + "\"]", "at most 32 values in braces"},
             {boost::replace_first_copy(lantern(), "Lantern", times(10'001, "a")),
              "at most 10,000 characters"},
             {rolling("sum(1000x sum(1000x sum(1000x 1)))"), "cannot be rolled"},
             {rolling("sum(1000x sum(30x 0d(1d4000+1)!))"), "cannot be rolled"}}) {
        write("bad.toml", text);
        const auto [games, errors] = frontend::loadGames(folder);
        ASSERT_EQ(errors.size(), 1) << message;
        EXPECT_PRED2((boost::contains<std::string, std::string>), errors[0].message.render(), message);
    }
    for (const std::string& text : {times(5000, "# A remark. And another.\n") + lantern(),
                                    rolling(times(30, "if ") + "1d2=1" + times(30, " then 1 else 0"))}) {
        write("bad.toml", text);
        EXPECT_TRUE(frontend::loadGames(folder).errors.empty());
    }
}

} // namespace
} // namespace astragal::test
