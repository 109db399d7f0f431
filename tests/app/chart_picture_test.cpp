// What every chart can do, whichever page it is on.

#include "window_test.h"

namespace astragal::test {

class AnyChart : public WindowTest {
protected:
    void openPicture() const {
        EXPECT_SHOWS("oddsChartCaption", "3d6");
        ui->session.odds()->setDetailed(true);
        ui->click("oddsChartShare");
        ui->click("makePicture");
    }

    QString savedDrawing(const QString& name) const {
        ui->click("saveSVG");
        answerFileDialog(name);
        const QString drawing = saved(name);
        Driver::until([&] { return ui->window().isActive(); });
        return drawing;
    }
};

TEST_F(AnyChart, APictureHasNoNotationAndKeepsTheWordsThatAreTypedForIt) {
    ui->fill("field", "3d6");
    openPicture();
    const QString plain = savedDrawing("a.svg");
    EXPECT_TRUE(plain.contains(">chance<"));
    EXPECT_FALSE(plain.contains(QRegularExpression(">[^<]*3d6")));
    openPicture();
    ui->fill("pictureTitle", "Three <dice>");
    ui->fill("pictureAcross", "sum");
    ui->fill("pictureUp", "");
    restart();
    openPicture();
    const QString named = savedDrawing("b.svg");
    EXPECT_TRUE(named.contains("Three &lt;dice&gt;") && named.contains(">sum<"));
    EXPECT_FALSE(named.contains(">chance<"));
}

TEST_F(AnyChart, AClickOnABarHandsItToTheArrowKeys) {
    ui->fill("field", "2d6");
    EXPECT_SHOWS("oddsChartCaption", "2d6");
    const QSizeF size = ui->item("oddsChartView").size();
    ui->click("oddsChartView", QPointF(size.width() - 10, size.height() / 2));
    QTest::mouseMove(&ui->window(), ui->placeIn("tray"));
    EXPECT_SHOWS("oddsChartReading", "12: ");
    ui->key(Qt::Key_Left);
    EXPECT_SHOWS("oddsChartReading", "11: ");
}

TEST_F(AnyChart, TheLastRowOfALoopWithNoEndIsOpen) {
    ui->fill("field", "tries(1d6=6)");
    EXPECT_SHOWS("oddsChartCaption", "or more");
    const app::NumberTable table = ui->session.odds()->chart()->table();
    EXPECT_TRUE(table.rows.back().front().endsWith("or more"));
    EXPECT_EQ(table.rows[1].join('|'), "2|5/36|13.9%|83.3%|30.6%");
}

} // namespace astragal::test
