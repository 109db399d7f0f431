// Asking a school question without knowing the language.

#include "frontend/read.h"
#include "window_test.h"

namespace astragal::test {

class TargetEditor : public WindowTest {
protected:
    void aim(const QString& relation) const {
        ui->choose("targetRelation", static_cast<int>(ui->session.target()->relations().indexOf(relation)));
    }
};

TEST_F(TargetEditor, TheTargetWritesEachOneAndItsChanceFollows) {
    ui->fill("field", "1d6*1d6");
    for (const auto& [relation, written, chance] : {std::tuple("even", "1d6*1d6 is even", "75.0%"),
                                                    {"odd", "1d6*1d6 is odd", "25.0%"},
                                                    {"all the same", "same({1d6,1d6}) = 2", "16.7%"},
                                                    {"all different", "distinct({1d6,1d6}) = 2", "83.3%"}}) {
        aim(relation);
        EXPECT_EQ(ui->session.currentRoll()->plan(), *frontend::read(written).plan);
        EXPECT_SHOWS("targetChance0", chance);
    }
    ui->click("targetClear");
    EXPECT_EQ(ui->text("field"), "1d6*1d6");
    aim("a multiple of");
    ui->fill("targetValue", "25");
    EXPECT_SHOWS("targetChance0", "1 of 36");
    aim("not equal to");
    EXPECT_SHOWS("targetChance0", "35 of 36");
}

TEST_F(TargetEditor, ATypedQuestionSetsTheControlsAndThePickerKeepsIt) {
    ui->fill("field", "same(2d6) = 2");
    EXPECT_EQ(ui->item("targetRelation").property("displayText"), "all the same");
    ui->session.picker()->addDie(6);
    EXPECT_EQ(ui->session.currentRoll()->plan(), *frontend::read("same(3d6) = 3").plan);
    ui->fill("field", "1d20");
    aim("all different");
    EXPECT_EQ(ui->text("field"), "1d20");
    EXPECT_FALSE(ui->session.target()->problem().isEmpty());
}

TEST_F(TargetEditor, ThePickerChangesOnlyTheDiceOfTheChosenResult) {
    ui->fill("field", "let @a = 1d20; @a>=10 [hit]; 2d6 [damage]");
    const app::CurrentRoll& current = *ui->session.currentRoll();
    const lang::Plan before = current.plan();
    ui->session.picker()->removeDie(6);
    EXPECT_EQ(current.plan(), before);
    ui->click("answer1");
    ui->session.picker()->addDie(6);
    EXPECT_EQ(current.plan(), *frontend::read("let @a = 1d20; @a>=10 [hit]; 3d6 [damage]").plan);
}

TEST_F(TargetEditor, AWordIsChosenFromAList) {
    ui->fill("field", "d{Wolves:3, Bandits}");
    ui->choose("targetWord", 2);
    EXPECT_SHOWS("targetChance0", "25.0%");
    ui->choose("targetWord", 0);
    EXPECT_EQ(ui->session.currentRoll()->plan(), *frontend::read("d{Wolves:3, Bandits}").plan);
}

TEST_F(TargetEditor, IsNotShownBesideAGameThatTakesNoTarget) {
    ui->fill("field", "3d10>=25");
    EXPECT_SHOWS("targetValue", "25");
    ui->fill("field", "yut");
    EXPECT_EQ(ui->find("targetValue"), nullptr);
    ui->fill("field", "2d6");
    EXPECT_EQ(ui->text("targetValue"), "");
}

TEST_F(TargetEditor, TheFieldCompletesFunctionsAndNames) {
    ui->fill("field", "let @attack = 3d20; hig");
    EXPECT_SHOWS("completion0", "highest(");
    ui->key(Qt::Key_Tab);
    ui->type("@a");
    EXPECT_SHOWS("completion0", "@attack");
    ui->key(Qt::Key_Return);
    ui->type(")");
    EXPECT_EQ(ui->text("field"), "let @attack = 3d20; highest(@attack)");
    ui->fill("field", "4d6kh");
    EXPECT_EQ(ui->find("completion0"), nullptr);
    EXPECT_EQ(ui->historySize(), 0);
}

TEST_F(TargetEditor, EveryExampleInTheHelpCanBeRolledInBothLanguages) {
    for (const char* language : {"English", "Korean"}) {
        prefer("language", language);
        ASSERT_GT(ui->session.help()->examples()->count(), 0);
        for (const app::Row& example : ui->session.help()->examples()->all()) {
            const QString expression = app::cellOf(example, "expression").toString();
            ui->session.field()->load(expression);
            EXPECT_TRUE(ui->session.currentRoll()->valid()) << expression.toStdString();
            Driver::until([&] { return !ui->session.odds()->counting(); });
            EXPECT_FALSE(ui->session.odds()->property("tooLarge").toBool()) << expression.toStdString();
        }
    }
}

} // namespace astragal::test
