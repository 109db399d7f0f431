#include "app/core/words.h"
#include "window_test.h"

namespace astragal::test {

using Lessons = WindowTest;

TEST_F(Lessons, EachAsksShowsAndOnlyThenExplains) {
    const std::map<int, std::pair<QString, QString>> explained{{0, {"lessonChartCaption", "1/6"}},
                                                               {4, {"lessonFigureName2", "2/5"}},
                                                               {5, {"lessonText", "7/30"}},
                                                               {6, {"lessonChartCaption", "1/11"}},
                                                               {7, {"lessonText", "1/3"}},
                                                               {8, {"lessonFigureName2", "1/12"}},
                                                               {11, {"lessonFigure2", "50.73%"}},
                                                               {13, {"lessonFigure2", "450"}},
                                                               {16, {"lessonChartCaption", "2.87%"}},
                                                               {17, {"lessonFigure2", "16.667%"}},
                                                               {19, {"lessonStatistics", "χ² = 35.49"}}};
    prefer("language", "Korean");
    ui->openLab(Page::Lessons);
    ui->click("lesson0");
    app::LessonScene& scene = *ui->session.lab()->lessonRunner()->scene();
    for (int lesson = 0; lesson < app::allLessons().size(); ++lesson) {
        SCOPED_TRACE(lesson);
        EXPECT_TRUE(ui->text("question").contains(QRegularExpression("[가-힣]")));
        ui->click("guess0");
        EXPECT_FALSE(ui->text("lessonChartCaption").contains(QRegularExpression(R"(\d[%/])")));
        EXPECT_TRUE(scene.headline()->count() == 0 || ui->text("lessonFigure2") == "?");
        EXPECT_GT(scene.chart()->positions(), 0);
        ui->click("lessonStep");
        EXPECT_SHOWS("lessonVerdict", "정답");
        EXPECT_FALSE(ui->text("lessonText").contains('{'));
        if (explained.contains(lesson)) {
            EXPECT_SHOWS(explained.at(lesson).first, explained.at(lesson).second);
        }
        if (lesson == 12) {
            EXPECT_EQ(
                app::stringsOf(scene.chart()->table().rows, [](const QStringList& row) { return row[0]; })
                    .join(""),
                "도개걸윷모");
        }
        ui->click(ui->find("lessonStep") ? "lessonStep" : "endLesson");
    }
    EXPECT_EQ(ui->session.field()->text(), "2d6");
    prefer("language", "English");
    for (const app::Lesson& lesson : app::allLessons()) {
        EXPECT_EQ(lesson.setUp.rolls.front().plan().program().answers.size(), 1);
        EXPECT_FALSE(lesson.explained().contains('{'));
    }
}

TEST_F(Lessons, OneGoesOnToTheGroupsAndTheWorksheet) {
    ui->openLab(Page::Lessons);
    for (const char* control : {"lesson4", "guess2", "lessonStep", "printLesson", "throwLesson"}) {
        ui->click(control);
    }
    EXPECT_SHOWS("groupsFigureName2", "2/5");
    ui->openLab(Page::Worksheet);
    EXPECT_SHOWS("wording0", "② 2/5");
    EXPECT_SHOWS("solution0", "② 2/5. Whichever ball");
    ui->openLab(Page::Lessons);
    EXPECT_SHOWS("lessonVerdict", "you guessed 1/2");
}

} // namespace astragal::test
