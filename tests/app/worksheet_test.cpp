#include "support/sketch.h"
#include "window_test.h"

namespace astragal::test {

class Worksheet : public WindowTest {
protected:
    using Pages = app::WorksheetPages;

    static Pages::Problem problemOf(const char* roll, std::set<app::Blank> blanks) {
        return {"Find the chance.",
                {},
                std::move(blanks),
                std::make_shared<app::SolvedProblem>(
                    app::SolvedProblem::of(frontend::read(roll).plan.value(), 0))};
    }

    static QString textOn(const Pages& pages, int page, bool withAnswers) {
        const Sketch sketch(Pages::paper.toSize(),
                            [&](QPainter& painter) { pages.paint(painter, page, withAnswers); });
        QStringList texts;
        for (const auto& label : sketch.labels) {
            texts.append(label.text);
        }
        return texts.join('|');
    }

    void add(const QString& roll) const {
        ui->session.field()->load(roll);
        ui->click("addProblem");
    }
};

TEST_F(Worksheet, OnlyTheKeyHasTheAnswersAndNeitherHasNotation) {
    using enum app::Blank;
    const Pages pages("Dice", {},
                      {problemOf("let @a = 1d6; @a*1d6 >= 20", {Cases, Chance}),
                       problemOf("B(5, 0.8)", {Distribution, Moments})});
    ASSERT_EQ(pages.count(), 1);
    const QString sheet = textOn(pages, 0, false);
    const QString key = textOn(pages, 0, true);
    for (const char* answer : {"|2|9|", "|36|", "|8|", "|1024|3125|", "|4|5|"}) {
        EXPECT_TRUE(key.contains(answer)) << answer << " in " << key.toStdString();
    }
    EXPECT_FALSE(sheet.contains("3125") || sheet.contains("36")) << sheet.toStdString();
    EXPECT_FALSE(key.contains('@') || key.contains("d6") || key.contains('%'));
}

TEST_F(Worksheet, ProblemsAreSharedEvenlyAmongThePages) {
    const Pages pages({}, {}, QList<Pages::Problem>(6, problemOf("2d6=7", {app::Blank::Chance})));
    ASSERT_EQ(pages.count(), 2);
    EXPECT_EQ(textOn(pages, 1, false).count("Probability"), 3);
}

TEST_F(Worksheet, IsWrittenSavedAndPrinted) {
    ui->openLab(Page::Worksheet);
    ui->fill("worksheetTitle", "확률 1");
    add("let @first = 1d6; @first+1d6 = 7");
    EXPECT_FALSE(ui->text("wording0").contains('@'));
    add("draw(1, {White:3, Black:4})");
    ui->fill("wording1", "A ball is drawn.");
    ui->click("raiseProblem1");
    ui->click("blank1_5");
    ui->click("removeProblem0");
    ui->click("undo");
    EXPECT_SHOWS("wording0", "A ball is drawn.");
    ui->fill("studyName", "3반");
    ui->click("saveStudy");
    EXPECT_SHOWS("saveStudy", "Replace");
    restart();
    EXPECT_SHOWS("worksheetTitle", "확률 1");
    ui->click("clearWorksheet");
    EXPECT_EQ(ui->find("wording0"), nullptr);
    ui->item("studies").forceActiveFocus();
    ui->key(Qt::Key_Down);
    EXPECT_TRUE(ui->item("blank1_5").property("checked").toBool());
    Driver::until([&] { return ui->session.lab()->worksheet()->ready(); });
    ui->click("worksheetSide1");
    ui->click("saveWorksheet");
    answerFileDialog("key.pdf");
    const QByteArray key = saved("key.pdf");
    EXPECT_TRUE(key.startsWith("%PDF") && key.contains("/Count 1"));
}

} // namespace astragal::test
