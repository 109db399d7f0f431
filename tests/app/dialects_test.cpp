// Typing and pasting as one does in another tool.

#include "app/compose/link.h"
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

TEST_F(Typing, AHiddenRollShowsNothingUntilItIsRevealedIn3D) {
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

} // namespace astragal::test
