#include "support/sketch.h"
#include "window_test.h"

#include <QRegularExpression>

namespace astragal::test {

class Charts : public WindowTest {
protected:
    Charts() {
        colours.rolled = Qt::blue;
        colours.line = Qt::gray;
    }

    /// What the scale reads at height `y`, from its lowest and highest rule.
    static double readScale(const Sketch& sketch, double y) {
        QList<Sketch::Label> ticks = sketch.labels;
        ticks.removeIf([](const Sketch::Label& label) { return !label.text.endsWith('%'); });
        const auto value = [](Sketch::Label tick) { return tick.text.remove('%').toDouble(); };
        const double bottom = ticks.at(0).box.center().y();
        const double top = ticks.last().box.center().y();
        return std::lerp(value(ticks.first()), value(ticks.last()), (bottom - y) / (bottom - top));
    }

    void expectEachRollToBeADotOrInABarOnTheScale() const {
        const app::Figure& chart = *ui->session.odds()->chart();
        const Sketch sketch(chart, {340, 600}, colours);
        QList<Sketch::Shape> marks = sketch.fills;
        marks.removeIf([this](const Sketch::Shape& shape) { return shape.colour != colours.rolled; });
        for (int position = 0; position < chart.positions(); ++position) {
            const auto read = QRegularExpression(R"(rolled (\d+) of (\d+))").match(chart.reading(position));
            const int rolled = read.captured(1).toInt();
            if (chart.caption().contains("Each dot")) {
                ASSERT_GE(marks.size(), rolled);
                for (int dot = 0; dot < rolled; ++dot) {
                    EXPECT_EQ(chart.positionAt(marks.takeFirst().box.center(), {340, 600}, colours),
                              position);
                }
            } else if (rolled > 0) {
                ASSERT_FALSE(marks.isEmpty());
                const double percent = 100 * rolled / read.captured(2).toDouble();
                EXPECT_NEAR(readScale(sketch, marks.takeFirst().box.top()), percent, 0.04 * percent);
            }
        }
        EXPECT_TRUE(marks.isEmpty());
        EXPECT_FALSE(ui->text("tally").contains("many times"));
    }

    void expectLegibleLabels(const app::Figure& figure) const {
        for (int width = 250; width < 1100; width += 23) {
            const QSize size(width, 70 + width % 200);
            const QList<Sketch::Label> labels = Sketch(figure, size, colours).labels;
            ASSERT_GE(labels.size(), 3);
            for (auto label = labels.begin(); label != labels.end(); ++label) {
                const std::string what = QString("%1 at width %2").arg(label->text).arg(width).toStdString();
                ASSERT_GE(label->pixelSize, 11) << what;
                ASSERT_TRUE(QRectF({}, size).adjusted(-1, -1, 1, 1).contains(label->box)) << what;
                for (const Sketch::Label& other : std::span(labels.begin(), label)) {
                    ASSERT_FALSE(label->box.adjusted(-2, -1, 2, 1).intersects(other.box)) << what;
                    ASSERT_FALSE(label->text == other.text && label->box.right() == other.box.right())
                        << what;
                }
            }
        }
    }

    app::ChartColours colours;
};

TEST_F(Charts, AFewRollsAreDotsAndMoreAreBarsOnTheScaleOfChances) {
    ui->click("moreOdds");
    prefer("animation", "Off");
    for (const QString expression : {"2d6", "1d20", "1d100"}) {
        ui->session.field()->load(expression);
        EXPECT_SHOWS("oddsChartCaption", expression + '.');
        for (int rolls = 1; rolls <= 60 && !HasFailure(); ++rolls) {
            ui->session.roller()->roll();
            expectEachRollToBeADotOrInABarOnTheScale();
        }
    }
}

TEST_F(Charts, AFewFarValuesKeepTheirOwnBarsAndRows) {
    ui->session.field()->load("d{10000:1,5000:4,1000:15,0:80}");
    EXPECT_SHOWS("oddsChartCaption", "spaced evenly");
    app::Comparison& comparison = *ui->session.lab()->comparison();
    comparison.editor()->setText("d{10000:1,5000:4,0:80}\nd{0,1000}");
    Driver::until([&] {
        return comparison.chart()->table().headings.size() == 3 &&
               comparison.chart()->caption().contains("10000");
    });
    for (const app::Figure* chart : {ui->session.odds()->chart(), comparison.chart()}) {
        QStringList values;
        for (const QStringList& row : chart->table().rows) {
            values.append(row.front());
        }
        EXPECT_EQ(values.join(' '), "0 1,000 5,000 10,000");
        EXPECT_EQ(Sketch(*chart, {400, 300}, colours).labels.last().text, "10,000");
        expectLegibleLabels(*chart);
    }
}

TEST_F(Charts, NoScaleOfChancesPassesCertainty) {
    ui->session.field()->load("1d1");
    EXPECT_SHOWS("oddsChartCaption", "1d1.");
    for (int height = 100; height < 900; height += 50) {
        for (Sketch::Label label : Sketch(*ui->session.odds()->chart(), {400, height}, colours).labels) {
            EXPECT_LE(label.text.remove('%').toDouble(), 100) << height;
        }
    }
}

TEST_F(Charts, LabelsNeitherOverprintNorShrinkAtAnySize) {
    app::LabRun& run = *ui->session.lab()->run();
    run.setSeed("a");
    for (const auto& [expression, rolls] : {std::pair{"1d6", "2,000,000"},
                                            {"1d6", "1,300,000"},
                                            {"1d1000*2000", "10"},
                                            {"1d4+900000000000000", "100"},
                                            {"1d1000000*1d1000000", "1000"}}) {
        ui->session.field()->load(expression);
        run.reset();
        run.setSize(rolls);
        run.start();
        Driver::until([&] { return !run.running() && !ui->session.odds()->counting(); });
        SCOPED_TRACE(expression);
        expectLegibleLabels(*run.histogram());
        expectLegibleLabels(*run.convergence());
    }
}

TEST_F(Charts, CompareMarksEveryPossibleTotalAndDrawsNoLineAcrossTheOthers) {
    app::Comparison& comparison = *ui->session.lab()->comparison();
    for (const auto& [expression, totals] :
         {std::pair{"1d{2,2,4,4,9,9}", 3}, {"1d{1,2,3,7,8}", 5}, {"1d40*2", 40}}) {
        comparison.editor()->setText(expression);
        Driver::until([&, name = expression] { return comparison.chart()->caption().contains(name); });
        const QSize size(600, 300);
        const Sketch sketch(*comparison.chart(), size, colours);
        const auto isPossibleAt = [&](QPointF point) {
            return !comparison.chart()
                        ->reading(comparison.chart()->positionAt(point, size, colours))
                        .contains(" 0.0%");
        };
        for (const auto& [colour, line] : sketch.strokes) {
            for (int step = 0; colour == app::colourOfSeries(0) && step <= 20; ++step) {
                ASSERT_TRUE(isPossibleAt(line.pointAt(step / 20.0))) << expression;
            }
        }
        EXPECT_EQ(std::ranges::count(sketch.fills, app::colourOfSeries(0), &Sketch::Shape::colour), totals);
    }
}

} // namespace astragal::test
