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

    /// What the scale whose labels `belongs` picks reads at height `y`, from its lowest and highest rule.
    double readScale(const Sketch& sketch, double y,
                     const std::function<bool(const Sketch::Label&)>& belongs) const {
        QList<Sketch::Label> ticks;
        std::ranges::copy_if(sketch.labels, std::back_inserter(ticks), belongs);
        const auto value = [](Sketch::Label tick) { return tick.text.remove('%').remove(',').toDouble(); };
        const double bottom = ticks.at(0).box.center().y();
        const double top = ticks.last().box.center().y();
        return std::lerp(value(ticks.first()), value(ticks.last()), (bottom - y) / (bottom - top));
    }

    void expectDarkBarsToAgreeWithAScale() const {
        const app::Figure& chart = *ui->session.odds()->chart();
        const QSize size(340, 600);
        const Sketch sketch(chart, size, colours);
        const auto isPercent = [](const Sketch::Label& label) { return label.text.endsWith('%'); };
        const auto isCount = [&](const Sketch::Label& label) {
            return label.box.left() > size.width() / 2.0 && label.box.bottom() < size.height() - 12;
        };
        const bool counted = std::ranges::any_of(sketch.labels, isCount);
        EXPECT_EQ(chart.caption().contains("on the right"), counted);
        auto bar = sketch.fills.begin();
        for (int position = 0; position < chart.positions(); ++position) {
            const auto read = QRegularExpression(R"(rolled (\d+) of (\d+))").match(chart.reading(position));
            if (const double rolled = read.captured(1).toDouble(); rolled > 0) {
                bar = std::ranges::find(bar, sketch.fills.end(), colours.rolled, &Sketch::Shape::colour);
                ASSERT_NE(bar, sketch.fills.end());
                const double wanted = counted ? rolled : 100 * rolled / read.captured(2).toDouble();
                const double top = bar++->box.top();
                EXPECT_NEAR(counted ? readScale(sketch, top, isCount) : readScale(sketch, top, isPercent),
                            wanted, 0.04 * wanted);
            }
        }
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

TEST_F(Charts, EveryBarOfRollsAgreesWithAScaleThatIsShown) {
    prefer("animation", "Off");
    for (const QString expression : {"2d6", "1d20", "1d100"}) {
        ui->session.field()->load(expression);
        EXPECT_SHOWS("oddsChartCaption", expression + '.');
        for (int rolls = 1; rolls <= 60 && !HasFailure(); ++rolls) {
            ui->session.roller()->roll();
            expectDarkBarsToAgreeWithAScale();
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
