#include "frontend/game_set.h"
#include "window_test.h"

namespace astragal::test {

class Games : public WindowTest {
protected:
    void choose(const QString& search) const {
        ui->click("games");
        ui->fill("gameSearch", search);
        ui->key(Qt::Key_Return);
    }
    void throwDice() const {
        ui->key(Qt::Key_Space);
        ui->key(Qt::Key_Escape);
        ui->rest();
    }

    QByteArray flip = "name = 'Flip'\ncalls = ['flip']\nusual = ['flip']\ntotal = '1d1+6'\n";
};

TEST_F(Games, ChoosingOneGivesItsFormItsChancesAndItsQuickRolls) {
    choose("섀도");
    ui->fill("gameValue0", "6");
    ui->fill("gameValue1", "2");
    EXPECT_EQ(ui->text("field"), "shadowrun(6)>=2");
    EXPECT_SHOWS("gameChance5", "64.9%");
    ui->fill("gameValue0", "1d4+2");
    EXPECT_EQ(ui->text("field"), "shadowrun(1d4+2)>=2");
    ui->click("gameRoll");
    EXPECT_EQ(ui->find("quick-d6"), nullptr);
    restart();
    ui->click("quick-shadowrun(6)>=2");
    ui->click("leaveGame");
    ui->item("quick-d6");
    ui->click("games");
    ui->item("gameSearch");
    EXPECT_EQ(ui->session.gameList()->idAt(0), "shadowrun");
}

TEST_F(Games, ItsQuickRollsUseTheSkillInItsForm) {
    ui->session.gameForm()->choose("cthulhu");
    ui->click("games");
    ui->fill("gameValue0", "15");
    ui->key(Qt::Key_Escape);
    ui->roll("1d6");
    restart();
    ui->click("quick-cc(1)<=15");
    EXPECT_EQ(syntax::print(ui->rest().plan), "cc(1)<=15");
    EXPECT_NE(ui->find("quick-cc<=15"), nullptr);
    EXPECT_NE(ui->find("quick-cc<=15h"), nullptr);
}

TEST_F(Games, AreFoundByWhatPeopleCallThemAndTheBestKnownComeFirst) {
    app::GameList& list = *ui->session.gameList();
    EXPECT_EQ((QStringList{list.idAt(0), list.idAt(1), list.idAt(2)}),
              (QStringList{"attack", "cthulhu", "yacht"}));
    for (const auto& [search, game] : {std::pair("야추", "yacht"),
                                       {"coc", "cthulhu"},
                                       {"D&D", "attack"},
                                       {"ＤＮＤ", "attack"},
                                       {"던전", "attack"},
                                       {"윷", "yut"},
                                       {"이성", "sanity"}}) {
        list.setSearch(search);
        EXPECT_EQ(list.idAt(0), game) << search;
    }
    list.setSearch("cthulhu");
    EXPECT_EQ(list.games()->count(), 1);
    choose("카탄");
    ui->click("gameRoll");
    EXPECT_EQ(syntax::print(ui->rest().plan), "catan");
    EXPECT_SHOWS("eveningTitle", "catan");
}

TEST_F(Games, CthulhusVariantsShareTheSkillAndItsChipsAreInWords) {
    choose("coc");
    ui->fill("gameValue0", "45");
    EXPECT_EQ(ui->text("quick-cc<=45"), "Skill 45");
    EXPECT_EQ(ui->text("quick-cc(-1)<=45"), "1 penalty");
    ui->click("variant2");
    EXPECT_EQ(ui->text("field"), "cc<=45h");
    ui->click("variant4");
    EXPECT_EQ(ui->text("field"), "ccb<=45");
    EXPECT_EQ(ui->text("games"), "Call of Cthulhu");
}

TEST_F(Games, TheTallyDoesNotCallAFailureASuccessWhenTheSkillRises) {
    for (int roll = 0; roll < 3; ++roll) {
        ASSERT_FALSE(ui->roll("cc<=2").verdict->success);
    }
    ui->fill("field", "cc<=99");
    Driver::until([&] { return !ui->session.odds()->counting(); });
    ui->click("moreOdds");
    EXPECT_SHOWS("tally", "Rolls 3");
    EXPECT_PRED2(holdsText, ui->text("tally"), "succeeded 0");
}

TEST_F(Games, HistoryNamesAVerdictAsItsOwnGameDoes) {
    const auto verdictInHistory = [&] {
        Driver::until([&] { return ui->historySize() == 1; });
        return ui->historyCard(0).headline;
    };
    ui->roll("pf2(+0)>=99 # attack");
    EXPECT_EQ(verdictInHistory(), "Critical failure");
    restart();
    EXPECT_EQ(verdictInHistory(), "Critical failure");
    ui->session.history()->setSearch("fumble");
    ui->roll("1d1");
    ui->draw();
    EXPECT_EQ(ui->historySize(), 0);

    sql("DELETE FROM history WHERE verdict = ''");
    sql("UPDATE history SET game = ''"); // As in earlier formats.
    restart();
    EXPECT_EQ(verdictInHistory(), "Critical failure");
}

TEST_F(Games, AFailureCanBePushedOnceAndIsMarked) {
    while (ui->roll("cc<=30").verdict->id != "failure") {
        EXPECT_EQ(ui->find("secondStep"), nullptr);
    }
    EXPECT_SHOWS("secondStep", "Push: 30.0%");
    ui->key(Qt::Key_Escape);
    ui->key(Qt::Key_P);
    ui->rest();
    EXPECT_EQ(ui->text("remark"), "pushed");
    EXPECT_EQ(ui->find("secondStep"), nullptr);
    EXPECT_EQ(ui->historyCard(0).remark, "pushed");
    prefer("language", "Korean");
    EXPECT_EQ(ui->historyCard(0).remark, "강행함");
}

TEST_F(Games, APushKeepsTheDiceThatTheFileSays) {
    const Landed first = ui->roll("yearzero(8,6,4)");
    ui->click("secondStep");
    const Landed pushed = ui->rest();
    for (std::size_t i = 0; i < first.dice.size(); ++i) {
        const bool stays = first.dice[i].face == 6 || (first.dice[i].face == 1 && first.dice[i].pool != 1);
        EXPECT_EQ(pushed.dice[i].held, stays) << i;
        EXPECT_TRUE(!stays || pushed.dice[i].face == first.dice[i].face);
    }
    EXPECT_FALSE(ui->session.holds()->any());
}

TEST_F(Games, ATurnHasThreeThrowsAndTheSheetSurvivesARestart) {
    ui->fill("field", "yacht");
    ui->click("addPlayer");
    EXPECT_SHOWS("categoryChance0", "59.8%");
    ui->key(Qt::Key_Escape);
    throwDice();
    for (int die = 0; die < 4; ++die) {
        ui->session.holds()->toggle(die);
    }
    throwDice();
    throwDice();
    EXPECT_EQ(ui->text("turn"), "Player 1 · Throw 3 of 3");
    throwDice();
    EXPECT_EQ(ui->historySize(), 3);
    const QString sum = QString::number(ui->rest().total);
    restart();
    EXPECT_EQ(ui->text("score6-0"), sum);
    ui->click("category6");
    EXPECT_EQ(ui->text("turn"), "Player 2 · Throw 0 of 3");
    ui->click("newGame");
    ui->click("undo");
    restart();
    EXPECT_EQ(ui->text("score13-0"), sum);
}

TEST_F(Games, AScoreThatIsTakenBackLeavesTheDiceToHoldAndNoThrowIsHidden) {
    ui->roll("yacht");
    ui->click("category6");
    EXPECT_FALSE(ui->session.holds()->possible());
    ui->click("undo");
    EXPECT_TRUE(ui->session.holds()->active());
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->session.roller()->roll();
    EXPECT_SHOWS("notice", "in the open");
    EXPECT_EQ(ui->session.secrets()->count(), 0);
}

TEST_F(Games, AUsersGameIsImportedExportedAndMissedWhenItIsGone) {
    writeFile("flip.toml", flip);
    ui->click("games");
    ui->click("importGame");
    answerFileDialog("flip.toml");
    EXPECT_SHOWS("notice", "Imported");
    ui->fill("gameSearch", "flip");
    ui->click("game-flip");
    ui->session.gameList()->exportGame(scratch("copy.toml"));
    EXPECT_SHOWS("notice", "copy.toml");
    EXPECT_EQ(saved("copy.toml"), flip);
    ui->click("gameRoll");
    EXPECT_EQ(ui->rest().total, 7);

    writeFile("astragal/games/flip.toml", flip + "totl = 1\n");
    ui->click("games");
    ui->click("reloadGames");
    EXPECT_SHOWS("gameMistakes", "flip.toml, line 5");
    EXPECT_FALSE(ui->session.currentRoll()->valid());
    ui->item("quick-d6");
}

TEST_F(Games, ASavedRollWhoseGameIsGoneSaysSoAndIsKept) {
    const QString file = "astragal/games/flip.toml";
    writeFile(file, flip);
    restart();
    ui->fill("field", "flip");
    ui->key(Qt::Key_S, Qt::ControlModifier);
    ui->fill("editorName", "Toss");
    ui->click("editorSave");
    Driver::until([&] { return ui->find("editorSave") == nullptr; });

    QFile::remove(home.filePath(file));
    restart();
    ui->click("tab2");
    ui->click("savedRoll0");
    EXPECT_SHOWS("notice", "The game of “Toss” is not installed");

    writeFile(file, flip);
    restart();
    ui->click("tab2");
    ui->click("savedRoll0");
    EXPECT_EQ(ui->rest().total, 7);
}

TEST_F(Games, TheFolderIsMadeAndHandedToTheDesktop) {
    ui->click("games");
    ui->click("openGames");
    QFile opened(home.filePath("opened"));
    Driver::until([&] { return opened.open(QIODevice::ReadOnly); }, "the opener");
    EXPECT_EQ(QUrl::fromEncoded(opened.readAll()).toLocalFile(), home.filePath("astragal/games"));
    EXPECT_TRUE(std::filesystem::is_directory(frontend::gamesFolder()));
}

} // namespace astragal::test
