#include "window_test.h"

namespace astragal::test {
namespace {

QString investigator(int spot) {
    return QString(R"({"kind": "character", "data": {"name": "서윤",
        "status": [{"label": "이성", "value": 55, "max": 60}], "params": [{"label": "DB", "value": "+1d4"}],
        "commands": "CC<=%1 관찰력\nCC<={이성} 이성 판정\n1d3{DB} 주먹\n:이성-1\n"}})")
        .arg(spot);
}

const char* const ogre = "Ogre\nLarge giant, chaotic evil\nArmor Class 11 (hide armor)\n"
                         "Hit Points 59 (7d10 + 21)\nSpeed 40 ft.\nSTR DEX CON INT WIS CHA\n"
                         "19 (+4) 8 (-1) 16 (+3) 5 (-3) 7 (-2) 7 (-2)\nActions\n"
                         "Club. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. "
                         "Hit: 13 (2d8 + 4) bludgeoning damage.\n";

class Importing : public WindowTest {
protected:
    /// With no field in focus, as the window opens.
    void bring(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        ui->key(Qt::Key_V, Qt::ControlModifier);
    }
    void save() const {
        ui->click("saveFound");
        Driver::until([&] { return ui->find("saveFound") == nullptr; }, "the preview to close");
    }
    storage::RollSet chosen() const { return ui->session.saved()->chosen(); }
    QString expressionOf(const QString& name) const {
        const QList<storage::SavedRoll> rolls = chosen().rolls;
        const auto roll = std::ranges::find(rolls, name, &storage::SavedRoll::name);
        return roll == rolls.end() ? QString() : roll->expression;
    }
};

TEST_F(Importing, ACopiedInvestigatorRollsACheckAfterOnePasteAndTwoClicks) {
    bring(investigator(65));
    EXPECT_SHOWS("importTitle", "서윤");
    EXPECT_SHOWS("found0", "관찰력");
    save();
    ui->click("savedChip0");
    EXPECT_EQ(ui->rest().plan, *frontend::read("cc<=65").plan);
    EXPECT_EQ(chosen().name + ' ' + chosen().game, "서윤 Cthulhu7th");
    EXPECT_EQ(expressionOf("@이성"), "55");
}

TEST_F(Importing, ACharacterThatComesAgainIsUpdatedAndKeepsWhatWasAdded) {
    bring(investigator(65));
    save();
    ui->session.saved()->editSet(
        chosen().id,
        [](storage::RollSet set) {
            set.rolls.append({0, "행운", "1d100<=40"});
            return set;
        },
        {}, [] {});
    Driver::until([&] { return !expressionOf("행운").isEmpty(); });
    restart();
    bring(investigator(70));
    EXPECT_SHOWS("saveFound", "Update the set");
    save();
    EXPECT_EQ(ui->session.saved()->setNames(), QStringList{"서윤"});
    EXPECT_PRED2(holdsText, expressionOf("관찰력"), "70");
    EXPECT_EQ(expressionOf("행운"), "1d100<=40");
    ui->session.notices()->undo();
    Driver::until([&] { return expressionOf("관찰력").contains("65"); }, "the update to be undone");
}

TEST_F(Importing, APreviewOutlastsARestartAndEscapeSavesNothing) {
    bring(investigator(65));
    ui->item("saveFound");
    restart();
    EXPECT_SHOWS("importTitle", "서윤");
    ui->item("saveFound").forceActiveFocus();
    ui->key(Qt::Key_Escape);
    EXPECT_EQ(ui->find("saveFound"), nullptr);
    EXPECT_EQ(sql("SELECT count(*) FROM sets"), 0);
}

TEST_F(Importing, AMonsterGoesIntoTheFightWithItsArmourAndHitPoints) {
    bring(ogre);
    ui->click("addToFight");
    Driver::until([&] { return chosen().name == "Ogre"; }, "the set");
    EXPECT_SHOWS("savedChip0", "Club");
}

TEST_F(Importing, AButtonAsksItsQuestions) {
    bring("&{template:default} {{name=Bow}} {{attack=[[1d20+?{Cover|None,0|Half,-2}]]}}");
    save();
    ui->click("savedChip0");
    ui->choose("choice0", 1);
    ui->click("answerRoll");
    EXPECT_PRED2(holdsText, QString::fromStdString(syntax::print(ui->rest().plan)), "1d20-2");
}

TEST_F(Importing, ADroppedFileOfTablesIsShownRowByRowAndAnotherFileIsNamed) {
    writeFile("wilds.md", "# Weather\n\n| d6 | Sky |\n|---|---|\n| 1-4 | <b>Fair</b> |\n| 5-6 | Rain |\n");
    ui->session.takeDropped(scratch("wilds.md"));
    ui->click("found0");
    ui->item("closeFoundTable");
    save();
    EXPECT_SHOWS("savedChip0", "Weather");
    writeFile("page.html", "<!doctype html><html></html>");
    ui->session.takeDropped(scratch("page.html"));
    EXPECT_SHOWS("notice", "This is a web page");
}

TEST_F(Importing, ADroppedTallyOpensInTheLab) {
    writeFile("class.csv", "face,count\n1,10\n2,12\n3,9\n4,11\n5,8\n6,10\n");
    ui->session.takeDropped(scratch("class.csv"));
    Driver::until([&] { return ui->session.lab()->showsRealThrows(); }, "the lab");
    EXPECT_EQ(ui->find("saveFound"), nullptr);
}

TEST_F(Importing, TheGameOfTheChosenSetDecidesWhatABareCommandMeans) {
    const lang::Plan inInsane = *frontend::read("insane(+3)>=5").plan;
    ASSERT_NE(inInsane, *frontend::read("2D6+3>=5").plan);
    addSet({.name = "봉마인", .rolls = {{0, "공격", "2d6"}}, .game = "Insane"});
    EXPECT_EQ(ui->roll("2D6+3>=5").plan, inInsane);
    addSet({0, "Plain", {{0, "Axe", "1d12"}}});
    EXPECT_EQ(ui->roll("2D6+3>=5").plan, *frontend::read("2D6+3>=5").plan);
}

TEST_F(Importing, AParagraphPastedInTheFieldOffersItsRolls) {
    paste("field", "The chest holds 2d4 × 1,000 gold pieces and 1d6 gems.");
    ui->click("found0");
    EXPECT_EQ(ui->rest().plan, *frontend::read("2d4*1000").plan);
    save();
    EXPECT_EQ(chosen().rolls.size(), 2);
}

TEST_F(Importing, TheRollsOfAHiddenParagraphAreHidden) {
    paste("field", "/gmroll Ambush! 1d20+5 to hit for 2d6 damage");
    ui->click("found1");
    ui->item("reveal");
    EXPECT_FALSE(ui->session.result()->present());
}

TEST_F(Importing, APastedScriptGetsItsError) {
    paste("field", "let @a = 1d20; if @a >= 10 thne 2d6");
    EXPECT_SHOWS("message", "“then” must follow");
    EXPECT_EQ(ui->find("found0"), nullptr);
}

} // namespace
} // namespace astragal::test
