// Several results, words, names and conditions, everywhere that a roll goes.

#include "app/compose/link.h"
#include "window_test.h"

namespace astragal::test {

class ScriptResults : public WindowTest {
protected:
    void save(const QString& name, const QString& expression) const {
        ui->key(Qt::Key_S, Qt::ControlModifier);
        ui->fill("editorName", name);
        ui->fill("editorExpression", expression);
        ui->click("editorSave");
        Driver::until([&] { return ui->find("editorSave") == nullptr; });
    }
};

TEST_F(ScriptResults, SeveralStandSideBySideAndThePanelSwitchesAmongThem) {
    ui->click("moreOdds");
    const Landed landed = ui->roll("1d20+5>=15 [hit]; 2d6+3 [damage]");
    const QString damage = QString::number(landed.dice[1].face + landed.dice[2].face + 3);
    EXPECT_EQ(ui->text("resultsTotal0"), QString::number(landed.total));
    EXPECT_EQ(ui->text("resultsVerdict0"), landed.total >= 15 ? "Success" : "Failure");
    EXPECT_EQ(ui->text("resultsTotal1"), damage);
    EXPECT_SHOWS("targetChance0", "55.0%");
    ui->click("answer1");
    EXPECT_SHOWS("rollChance0", "Exactly " + damage);
    ui->fill("targetValue", "15");
    EXPECT_SHOWS("targetChance0", "1 of 36");
    EXPECT_SHOWS("field", "2d6+3>=15");
    EXPECT_EQ(ui->historyCard(0).row(1).figure, damage);
    EXPECT_EQ(ui->historyCard(0).row(0).label, "hit");
    ui->key(Qt::Key_F11);
    EXPECT_EQ(ui->text("resultsTotal1"), damage);
}

TEST_F(ScriptResults, AWordIsTheTotalTheBarsAndTheHistory) {
    prefer("language", "Korean");
    const QString word = ui->roll("동전").total == 1 ? "앞면" : "뒷면";
    EXPECT_EQ(ui->text("total"), word);
    Driver::until([&] { return ui->session.odds()->chart()->positions() == 2; });
    EXPECT_TRUE(ui->session.odds()->chart()->reading(0).startsWith("앞면: 50.0%"));
    EXPECT_EQ(ui->find("mean"), nullptr);
    restart();
    Driver::until([&] { return ui->historySize() == 1; });
    EXPECT_EQ(ui->historyCard(0).headline, word);
}

TEST_F(ScriptResults, ThePairIsMarkedInTheTrayIn3D) {
    const Landed landed = ui->roll("same(7d6)");
    const auto marked = std::ranges::count_if(landed.dice, &roll::ThrownDie::marked);
    EXPECT_GE(marked, landed.total);
    EXPECT_EQ(ui->session.scene()->badges()->count(), marked);
}

TEST_F(ScriptResults, HoldingTheAttackKeepsItsBranchAndLettingGoOfItDropsHeldDamageIn3D) {
    ui->click("moreOdds");
    while (ui->roll("if 1d20>=11 then 2d6").dice.size() == 1) {
    }
    ui->session.holds()->toggle(0);
    ui->session.holds()->toggle(1);
    const lang::Total held = ui->rest().dice[1].face;
    Driver::until([&] {
        return ui->item("span").property("value") == QString("%1 to %2").arg(held + 1).arg(held + 6);
    });
    ui->session.holds()->toggle(0);
    do {
        ui->key(Qt::Key_Space);
        ui->key(Qt::Key_Escape);
        EXPECT_TRUE(ui->session.scene()->throwLayout().tiles.empty());
    } while (ui->rest().dice.size() > 1);
    EXPECT_FALSE(ui->session.holds()->any());
}

TEST_F(ScriptResults, AGivenSaysThatItDrewAgain) {
    EXPECT_EQ(ui->roll("let @a = 1d1000; given @a = 7; @a").total, 7);
    EXPECT_SHOWS("remark", "unseen");
}

TEST_F(ScriptResults, ASetGivesNamesWhichHistoryAndLinksCarry) {
    save("@str", "4");
    ui->roll("1d1+@str");
    EXPECT_EQ(ui->text("total"), "5");
    EXPECT_EQ(ui->text("field"), "1d1+@str");
    ui->session.picker()->addDie(4);
    EXPECT_FALSE(ui->text("field").contains("let"));
    const QString link = app::linkTo(ui->session.currentRoll()->plan());
    EXPECT_EQ(ui->historyCard(0).title, "1d1+@str");
    ui->session.saved()->removeRoll(0);
    Driver::until([&] { return !ui->session.currentRoll()->valid(); });
    ui->session.history()->rollAgain(0);
    EXPECT_EQ(ui->rest().total, 5);
    EXPECT_EQ(ui->historySize(), 2);
    EXPECT_TRUE(app::readLink(link));
}

TEST_F(ScriptResults, AnExperimentTalliesEachResultAndItsVerdict) {
    ui->fill("field", "1d6 > 1d6 [duel]; pbta(+0) [move]; coin [toss]");
    ui->openLab(Page::Experiment);
    ui->fill("runSeed", "class");
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "10,000 rolls");
    EXPECT_SHOWS("runSummary", "(exact 41.67%)");
    ui->click("answer1");
    EXPECT_SHOWS("runSummary", "10,000 rolls");
    EXPECT_SHOWS("verdictTally1", "Partial success 4");
    ui->click("answer2");
    EXPECT_SHOWS("convergenceCaption", "“Heads”");
    ui->session.lab()->run()->saveTable(scratch("run.csv"));
    EXPECT_SHOWS("notice", "run.csv");
    EXPECT_TRUE(saved("run.csv").contains(R"(,0.5,5000,"Tails","toss")"));
}

TEST_F(ScriptResults, AScriptIsComparedResultByResultAndChartsWords) {
    ui->openLab(Page::Script);
    ui->fill("scriptText", "1d12 [b]; 1d12");
    EXPECT_SHOWS("duel0", "b beats 1d12: 45.8%");
    ui->fill("scriptText", "d{Hit, Miss}; d{Miss, Hit:3}");
    EXPECT_SHOWS("compareChartCaption", "Hit:3");
    EXPECT_EQ(ui->session.lab()->comparison()->chart()->reading(0).simplified(), "Hit: ● 50.0% ■ 75.0%");
}

TEST_F(ScriptResults, TheGridTakesAQuestionAboutADieAndACoin) {
    ui->fill("field", "coin = Heads and 1d6 >= 5");
    ui->openLab(Page::Problem);
    EXPECT_SHOWS("pairsCaption", "12 cases in all");
    EXPECT_SHOWS("pairsCaption", "The event happens in 2");
    ui->fill("field", "let @a = 1d6; given @a is even; @a+1d6 = 8");
    EXPECT_SHOWS("pairsCaption", "leaves 18 of the 36 cases. The event happens in 3");
}

} // namespace astragal::test
