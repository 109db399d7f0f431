// Typing and pasting as one does in another tool.

#include "app/compose/link.h"
#include "app/compose/paragraph.h"
#include "window_test.h"

#include <QClipboard>

namespace astragal::test {

class Typing : public WindowTest {
protected:
    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        ui->key(Qt::Key_L, Qt::ControlModifier);
        ui->key(Qt::Key_V, Qt::ControlModifier);
    }

    QString plan() const { return QString::fromStdString(syntax::print(ui->session.currentRoll()->plan())); }
};

TEST_F(Typing, AHintOffersTheOtherReadingOnceOrForGood) {
    ui->fill("field", "1d20cs>19+5 to hit");
    EXPECT_SHOWS("message", "Roll20 reads this as another roll");
    ui->click("useHint0");
    EXPECT_EQ(ui->text("field"), "1d20+5 # to hit");
    ui->fill("field", "6d10>7f1");
    ui->click("adoptHint0");
    EXPECT_EQ(ui->text("field"), "6d10>7f1");
    EXPECT_SHOWS("message", "From Roll20: 6d10cs>=7cf1");
    EXPECT_EQ(ui->session.preferences()->dialect, app::Preferences::Dialect::Roll20);
}

TEST_F(Typing, AHintWaitsForAPauseAndShowsAtTheTable) {
    ui->fill("field", "2");
    EXPECT_EQ(ui->session.hints()->rows()->count(), 0);
    ui->roll("2d6ro<2");
    ui->key(Qt::Key_F11);
    ui->item("hints");
    EXPECT_SHOWS("hint0", "Roll20");
}

TEST_F(Typing, AnAmbiguousRollWaitsForItsReading) {
    ui->fill("field", "8d6 half");
    ui->key(Qt::Key_Return);
    EXPECT_SHOWS("message", "“half” could be a rule of the roll");
    EXPECT_FALSE(ui->session.result()->present());
    ui->click("fix0");
    EXPECT_EQ(plan(), "8d6/2");
    ui->fill("field", "10d6>=5");
    EXPECT_SHOWS("fix1", "=10d6>=5");
    ui->click("fix1");
    EXPECT_EQ(plan(), "10d6>=5");
    EXPECT_EQ(ui->session.currentRoll()->plainText(), "10d6>=5");
}

TEST_F(Typing, AStoredRollIsNotAskedAbout) {
    paste(app::linkTo(*frontend::read("10d6>=5").plan));
    EXPECT_EQ(ui->text("field"), "=10d6>=5");
    EXPECT_TRUE(ui->session.currentRoll()->valid());
    ui->session.roller()->rollText("8d6 half");
    EXPECT_EQ(ui->rest().plan, *frontend::read("8d6 # half").plan);
}

TEST_F(Typing, ADialectReadsRightlyOrRefuses) {
    ui->fill("field", "4d6rr1");
    EXPECT_TRUE(ui->session.field()->hints().empty());
    prefer("dialect", "Roll20");
    ui->fill("field", "1d6rr6");
    EXPECT_EQ(plan(), "1d6rr6");
    ui->fill("field", "[[1d20+7]] vs AC for [[2d6]]");
    EXPECT_EQ(plan(), "1d20+7; 2d6");
}

TEST_F(Typing, WhatIsKeptDoesNotDependOnTheDialect) {
    prefer("dialect", "Roll20");
    ui->fill("field", "3d6>4");
    ui->key(Qt::Key_S, Qt::ControlModifier);
    ui->item("editorName");
    ui->type("Pool");
    EXPECT_SHOWS("editorRemarks", "3d6cs>=4");
    ui->key(Qt::Key_Return);
    ui->click("savedChip0");
    EXPECT_EQ(ui->session.saved()->chosen().rolls.front().expression, "3d6cs>=4");
    ui->click("showNotation");
    EXPECT_EQ(ui->text("field"), "=3d6cs>=4");
    EXPECT_EQ(ui->session.field()->contents()["expression"].toString(), "3d6cs>=4");
    paste(app::linkTo(*frontend::read("3d6>4").plan));
    EXPECT_EQ(plan(), "3d6>4");
    prefer("dialect", "Avrae");
    EXPECT_EQ(plan(), "3d6>4");
}

TEST_F(Typing, AHiddenRollShowsNothingUntilItIsRevealed) {
    prefer("dialect", "Bcdice");
    ui->fill("field", "S2D6");
    ui->key(Qt::Key_Return);
    ui->item("reveal");
    EXPECT_TRUE(!ui->session.result()->present() && ui->session.scene()->throwLayout().bodies.empty());
    EXPECT_EQ(sql("SELECT count(*) FROM history WHERE secret = 0"), 0);
    ui->roll("1D20");
    ui->key(Qt::Key_V);
    EXPECT_EQ(ui->rest().dice.size(), 2);
    EXPECT_EQ(ui->historySize(), 2);
    EXPECT_EQ(ui->find("reveal"), nullptr);
}

TEST_F(Typing, APastedParagraphOffersItsRolls) {
    paste("Bite. Melee Weapon Attack: +4 to hit, reach 5 ft.\nHit: 7 (2d4 + 2) piercing damage.");
    ui->click("found1");
    EXPECT_EQ(ui->rest().plan, *frontend::read("2d4+2").plan);
    ui->click("saveFound");
    EXPECT_SHOWS("savedChip0", "Bite: to hit");
    EXPECT_EQ(ui->session.saved()->chosen().rolls.size(), 2);
    EXPECT_EQ(ui->find("found0"), nullptr);
}

TEST_F(Typing, TheRollsOfAHiddenParagraphAreHidden) {
    paste("/gmroll [[1d20+5]] to hit for [[2d6]] damage");
    ui->click("found1");
    ui->item("reveal");
    EXPECT_FALSE(ui->session.result()->present());
}

TEST_F(Typing, APastedFormulaIsOfferedWholeAndAPastedScriptGetsItsError) {
    paste("let @a = 1d20; if @a >= 10 thne 2d6");
    EXPECT_SHOWS("message", "“then” must follow");
    EXPECT_EQ(ui->find("found0"), nullptr);
    paste("The chest holds 2d4 × 1,000 gold pieces.");
    ui->click("found0");
    EXPECT_EQ(ui->rest().plan, *frontend::read("2d4*1000").plan);
}

namespace {

std::string expressionsIn(const QString& prose) {
    QStringList expressions;
    for (const storage::SavedRoll& roll : app::rollsIn(prose, {.typedIn = dialects::Dialect::Plain})) {
        expressions.append(roll.expression);
    }
    return expressions.join("; ").toStdString();
}

} // namespace

TEST(Paragraph, GivesAFormulaWholeOrNotAtAll) {
    for (const auto& [formula, offered] :
         std::initializer_list<std::pair<const char*, const char*>>{{"2d4 × 1,000", "2d4*1000"},
                                                                    {"(1d6 + 2) × 10", "(1d6+2)*10"},
                                                                    {"1d6 — 1", "1d6-1"},
                                                                    {"10 × 1d6", "10*1d6"},
                                                                    {"2 * (1d6 + 1)", "2*(1d6+1)"},
                                                                    {"2 + 1d4", "2+1d4"},
                                                                    {"1d6 / 2", "1d6/2"},
                                                                    {"1d8+3/19–20", "1d8+3"},
                                                                    {"1d6 times 10", "1d6*10"},
                                                                    {"1d20 + 5 ≥ 15", "1d20+5>=15"},
                                                                    {"*2d6*", "2d6"},
                                                                    {"an extra +1d6", "1d6"},
                                                                    {"2d6 slashing + 1d6", "2d6; 1d6"},
                                                                    {"7 (2d6) plus 3 (1d6)", "2d6; 1d6"},
                                                                    {"1d6 — a lot —", "1d6"},
                                                                    {"1D3+{DB}", ""},
                                                                    {"{DB}+1D3", ""},
                                                                    {"1d8 + your modifier", ""},
                                                                    {"1d8 plus your level", ""},
                                                                    {"1d6 - STR", ""},
                                                                    {"level × 1d6", ""},
                                                                    {"level × (1d6 + 2)", ""},
                                                                    {"(1d6 + STR) × 10", ""},
                                                                    {"1d6 * 1.5", ""},
                                                                    {"2d6+1d4r1", ""},
                                                                    {"1d1,000", ""},
                                                                    {"ceil(1d6/2)", ""},
                                                                    {"1/1d6", ""},
                                                                    {"1d6!>4", "1d6!>4"}}) {
        EXPECT_EQ(expressionsIn(QString("In the end you get %1 gold.").arg(formula)), offered) << formula;
    }
}

TEST(Paragraph, AScriptWithAMistakeIsNone) {
    for (const char* script :
         {"let @a = 1d20; if @a >= 10 thne 2d6", "cuont(5d6, >=5)", "if 1d20>10 thne 2d6",
          "match 1d6 {1..3: 1d4, esle: 2d4}", "1d20+5 [to hit]; 2d6+ [fire damage]",
          "let @a = 1d6 # the first roll\n@a ++* 2d6", "let a = 1d6\nlet b = 2d6"}) {
        EXPECT_EQ(expressionsIn(script), "") << script;
    }
}

TEST(Paragraph, AHidingCommandHidesEveryRoll) {
    for (const QString command :
         {"/gmroll", "/gr", " /GMR", "/blindroll", "/w gm", "／ｇｒ", "Ambush\n/gr", "S1D100"}) {
        EXPECT_EQ(expressionsIn(command + " [[1d20+5]] to hit for 2d6 damage"), "/gmroll 1d20+5; /gmroll 2d6")
            << command.toStdString();
    }
    EXPECT_EQ(expressionsIn("/roll [[1d20+5]] to hit for 2d6 damage"), "1d20+5; 2d6");
}

TEST(Paragraph, GivesEachRollUnderItsAction) {
    const auto found = [](const QString& prose) {
        QStringList lines;
        for (const storage::SavedRoll& roll : app::rollsIn(prose, {.typedIn = dialects::Dialect::Roll20})) {
            lines.append(roll.name + "=" + roll.expression);
        }
        return lines.join("; ").toStdString();
    };
    EXPECT_EQ(found("Hit Points 75 (10d8 + 30)\r\n***Tail Swipe.*** *Melee Attack Roll:* −1, reach 10 ft. "
                    "*Hit:* 2\u00a0(1d6\u00a0–\u00a01) "
                    "Slashing damage plus 3 (1d6) fire damage. Fire Breath (Recharge 5–6). DC 13, taking 24 "
                    "(7d6) fire\ndamage."),
              "hit points=10d8+30; Tail Swipe: to hit=1d20-1; Tail Swipe: Slashing damage=1d6-1; "
              "Tail Swipe: fire damage=1d6; Fire Breath: fire damage=7d6");
    EXPECT_EQ(found("물기. 근접 무기 공격: 명중 +4, 간격 5ft. 명중시: 7(2d4+2)점의 관통 피해."),
              "물기: to hit=1d20+4; 물기: 관통 피해=2d4+2");
    EXPECT_EQ(found("I swing for [[1d20cs>19+5[STR]]], then 2d4 x 10 gold and 1d6 - 5 ft. of rope"),
              "1d20+5[STR]=1d20+5[STR]; 2d4*10=2d4*10; 1d6=1d6");
    EXPECT_EQ(found("+4 to hit"), "to hit=1d20+4");
    EXPECT_EQ(found("R2D2 and d6s"), "");
    EXPECT_EQ(found("4d6r1"), "");
}

} // namespace astragal::test
