// What stands around the lab's pages.

#include "window_test.h"

namespace astragal::test {

class LabFrame : public WindowTest {
protected:
    Page page() const { return ui->session.lab()->property("page").value<Page>(); }
};

TEST_F(LabFrame, EachJobKeepsItsPageAndEscGoesBackOneStepAtATime) {
    ui->click("tab3");
    ui->openLab(Page::Sweep);
    ui->openLab(Page::Experiment);
    ui->click("labJob2");
    EXPECT_EQ(page(), Page::Sweep);
    ui->click("labJob1");
    ui->key(Qt::Key_F11);
    ui->fill("runSeed", "a");
    ui->key(Qt::Key_Escape);
    EXPECT_TRUE(ui->session.table()->lecturing());
    ui->key(Qt::Key_Escape);
    EXPECT_FALSE(ui->session.table()->lecturing());
    ui->click("runSeed");
    ui->openLab(Page::Lessons);
    Driver::until([&] { return ui->window().activeFocusItem()->isAncestorOf(&ui->item("leaveLab")); });
    ui->draw();
    ui->key(Qt::Key_Escape);
    ui->item("exportHistory");
}

TEST_F(LabFrame, TheProblemIsInWordsUntilTheFieldIsAskedFor) {
    ui->openLab(Page::Experiment);
    const QString twoDice = ui->text("wording");
    ui->type("4d");
    EXPECT_EQ(ui->find("field"), nullptr);
    ui->click("typeRoll");
    ui->type("3d6+");
    ui->key(Qt::Key_Escape);
    EXPECT_EQ(ui->text("wording"), twoDice);
    ui->fill("field", "1d8");
    ui->click("typeRoll");
    EXPECT_SHOWS("wording", "8");
    ui->click("changeProblem");
    EXPECT_EQ(page(), Page::Problem);
}

TEST_F(LabFrame, TheTrayComesWithAThrowAndGoesAgainIn3D) {
    ui->roll("2d6");
    ui->openLab(Page::Experiment);
    restart();
    ui->draw();
    EXPECT_EQ(ui->find("tray"), nullptr);
    ui->click("throwOnce");
    ui->item("tray");
    const lang::Total total = ui->rest().total;
    EXPECT_EQ(ui->text("labTotal"), QString::number(total));
    Driver::until([&] { return !ui->find("tray"); }, "the tray to go");
}

TEST_F(LabFrame, APastedTableIsPreviewedAndThenTheLabComesBack) {
    ui->openLab(Page::Lessons);
    QGuiApplication::clipboard()->setText("d4\tWeather\n1\tRain\n2\tFog\n3\tSun\n4\tSnow\n");
    ui->key(Qt::Key_V, Qt::ControlModifier);
    ui->item("saveFound");
    ui->key(Qt::Key_Escape);
    ui->item("lesson0");
}

TEST_F(LabFrame, TheTabsOfEarlierReleasesOpenOnTheirPages) {
    ui->openLab(Page::Lessons);
    for (const auto& [tab, expected] :
         {std::pair(0, Page::Experiment), {2, Page::Script}, {3, Page::Problem}}) {
        ui.reset();
        sql(QString(R"(UPDATE window_parts SET contents = '{"page": %1}' WHERE key = 'lab/page')").arg(tab));
        restart();
        ui->item("leaveLab");
        EXPECT_EQ(page(), expected);
    }
}

} // namespace astragal::test
