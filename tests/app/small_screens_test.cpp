#include "support/sketch.h"
#include "window_test.h"

#include <QQuickPaintedItem>
#include <QScreen>

namespace astragal::test {

/// These tests run on several screens.
class SmallScreens : public WindowTest {
protected:
    /// Of a label, that of its letters.
    static QRectF placeOf(const QQuickItem& item) {
        return item.mapRectToScene(item.inherits("QQuickText") ? item.boundingRect()
                                                               : QRectF({}, item.size()));
    }

    static bool scrolls(const QQuickItem* item) {
        return item && (item->inherits("QQuickFlickable") ? item->clip() : scrolls(item->parentItem()));
    }

    void expectAllInTheWindow() const {
        ui->draw();
        ui->draw();
        const QRectF window = QRectF({}, ui->window().size()).adjusted(-1, -1, 1, 1);
        for (const QQuickItem* item : ui->visibleItems()) {
            const QString text = item->property("text").toString();
            if (!text.isEmpty() && item->width() > 0) {
                QRectF place = placeOf(*item);
                if (scrolls(item)) {
                    place = {place.left(), 0, place.width(), 1};
                }
                EXPECT_TRUE(window.contains(place))
                    << text.toStdString() << " at " << QDebug::toString(place).toStdString();
            }
        }
    }

    /// No item that shows `words` cuts them short, shrinks them to a speck or lies over another text.
    void expectWhole(const QString& words) const {
        QList<const QQuickItem*> texts;
        std::ranges::copy_if(ui->visibleItems(), std::back_inserter(texts), [](const QQuickItem* item) {
            return item->inherits("QQuickText") && !item->property("text").toString().isEmpty() &&
                   !scrolls(item);
        });
        int found = 0;
        for (const QQuickItem* item : texts) {
            if (item->property("text") == words) {
                ++found;
                EXPECT_FALSE(item->property("truncated").toBool()) << words.toStdString();
                EXPECT_LE(item->property("contentWidth").toDouble(), item->width() + 1)
                    << words.toStdString();
                EXPECT_GE(item->property("contentHeight").toDouble(), 12) << words.toStdString();
                EXPECT_EQ(std::ranges::count_if(
                              texts,
                              [&](const QQuickItem* other) {
                                  return placeOf(*item).adjusted(2, 2, -2, -2).intersects(placeOf(*other));
                              }),
                          1)
                    << words.toStdString();
            }
        }
        EXPECT_GT(found, 0) << words.toStdString();
    }

    void expectVerdictsWhole() const {
        for (const QString language : {"English", "Korean"}) {
            prefer("language", language);
            for (const QString expression : {"6x 1d20+2>=15 # Dex save", "100x 1d20>=11", "pbta(+0)",
                                             "cc<=500", "9d1000000*1000000>=5", "12x 3d1000000>=9"}) {
                SCOPED_TRACE(expression.toStdString());
                ui->session.roller()->rollText(expression);
                expectAllInTheWindow();
                const app::Card card = ui->session.result()->card();
                expectWhole(card.verdict.isEmpty() ? card.headline : card.verdict);
                if (card.naturals.size() > 10) {
                    expectWhole(card.naturals);
                }
            }
        }
    }
};

TEST_F(SmallScreens, TheWindowLiesOnItsScreenWithItsTitleBarAndHasRoomForEveryPage) {
    Driver::until([&] { return ui->window().frameMargins().top() > 0; }, "the title bar");
    EXPECT_TRUE(ui->window().screen()->availableGeometry().contains(ui->window().frameGeometry()));
    ui->roll("1d20+4d6kh3>=15");
    for (const QString language : {"English", "Korean"}) {
        prefer("language", language);
        for (const QString page : {"tab2", "tab3", "tab0"}) {
            SCOPED_TRACE(page.toStdString());
            ui->click(page);
            expectAllInTheWindow();
            EXPECT_GE(ui->item("tray").height(), 120);
            EXPECT_LE(placeOf(ui->item("tray")).bottom(), placeOf(ui->item("breakdown")).top());
        }
        ui->tourLab([&] { expectAllInTheWindow(); });
        ui->session.gameForm()->setAllQuickRolls(true);
        for (const QString sheet : {"games", "range", "settings", "help"}) {
            SCOPED_TRACE(sheet.toStdString());
            ui->click(sheet);
            expectAllInTheWindow();
            ui->key(Qt::Key_Escape);
        }
    }
}

TEST_F(SmallScreens, ATableOfNumbersShowsSixRows) {
    const auto expectSixRows = [&](const QString& chart) {
        EXPECT_SHOWS(chart + "Caption", "2d6");
        ui->click(chart + "Tabled");
        ui->draw();
        EXPECT_LE(placeOf(ui->item(chart + "NumbersRow5")).bottom(),
                  placeOf(ui->item(chart + "NumbersList")).bottom());
    };
    ui->click("moreOdds");
    expectSixRows("oddsChart");
    ui->openLab(Page::Experiment);
    expectSixRows("runChart");
}

TEST_F(SmallScreens, AVerdictIsNeverCut) {
    prefer("animation", "Off");
    expectVerdictsWhole();
    ui->key(Qt::Key_F11);
    Driver::until([&] { return ui->window().size() == ui->window().screen()->size(); });
    expectVerdictsWhole();
}

TEST_F(SmallScreens, EveryResultOfAGameShowsInASmallWindow) {
    prefer("animation", "Off");
    ui->window().resize(800, 600);
    Driver::until([&] { return ui->window().width() == 800; });
    ui->click("tab3");
    ui->roll("genesys(ability: 2, proficiency: 2, difficulty: 2, challenge: 1)");
    expectAllInTheWindow();
    const QString caption = ui->session.result()->card().caption;
    EXPECT_EQ(caption.count(u'·'), 3);
    expectWhole(caption);
}

TEST_F(SmallScreens, TheTrayHasHalfTheWindowAndNoMessageMovesItIn3D) {
    ui->window().resize(ui->window().screen()->size().boundedTo({1024, 600}) - QSize(0, 24));
    ui->session.campaign()->addSample();
    ui->item("savedChip0");
    ui->draw();
    const QRectF tray = placeOf(ui->item("tray"));
    EXPECT_GE(tray.height(), ui->window().height() / 2.0);
    const auto expectUnmoved = [&] {
        expectAllInTheWindow();
        EXPECT_EQ(placeOf(ui->item("tray")), tray) << ui->text("field").toStdString();
    };
    for (const char* text :
         {"10d6>=5", "2d6ro<2", "Bite. +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) piercing damage."}) {
        ui->session.field()->type(text);
        expectUnmoved();
    }
    ui->click("savedChip0");
    ui->rest();
    expectUnmoved();
    EXPECT_EQ(ui->find("d6Plus"), nullptr);
    ui->session.gameForm()->choose("genesys");
    ui->session.roller()->roll();
    ui->rest();
    expectUnmoved();
}

TEST_F(SmallScreens, ALongFractionGivesWayToTheNameOfItsChance) {
    ui->roll("2d10+3d4+1d20-2>=27");
    EXPECT_SHOWS("targetChance0", "67,144");
    const QSize narrow = ui->window().size().boundedTo({800, 600});
    ui->window().resize(narrow);
    Driver::until([&] { return ui->window().contentItem()->size() == narrow; });
    for (const QString language : {"English", "Korean"}) {
        prefer("language", language);
        expectAllInTheWindow();
        const auto* label = ui->item("targetChance0").findChild<QQuickItem*>("chanceName");
        ASSERT_TRUE(label);
        EXPECT_FALSE(label->property("truncated").toBool()) << language.toStdString();
    }
}

TEST_F(SmallScreens, NoLineEndsWithinTheEquationOfARepeat) {
    for (const QString expression : {"6x 1d20+2>=15", "7x 2d6+1", "12x 1d8+1d4"}) {
        ui->roll(expression);
        ui->draw();
        auto& view = dynamic_cast<QQuickPaintedItem&>(ui->item("breakdown"));
        const auto labels =
            Sketch(view.size().toSize(), [&](QPainter& painter) { view.paint(&painter); }).labels;
        ASSERT_GT(labels.size(), 8);
        for (auto label = labels.begin(); label + 1 != labels.end(); ++label) {
            const bool endsLine = (label + 1)->box.top() > label->box.bottom();
            EXPECT_TRUE(!endsLine || label->text.startsWith('=')) << expression.toStdString();
        }
    }
}

TEST_F(SmallScreens, BothPlotsOfAnExperimentKeepTheirHeight) {
    prefer("language", "Korean");
    ui->window().showMaximized();
    Driver::until([&] { return ui->window().width() == ui->window().screen()->size().width(); });
    for (int visit = 0; visit < 2; ++visit) {
        ui->openLab(Page::Lessons);
        ui->openLab(Page::Experiment);
        ui->fill("runSize", "1,000,000");
        ui->click("runStart");
        for (const QString rolls : {"1,000,000", "2,000,000"}) {
            EXPECT_SHOWS("runSummary", rolls);
            ui->draw();
            EXPECT_GE(ui->item("convergenceView").height(), 90);
            EXPECT_NEAR(ui->item("convergenceView").height(), ui->item("runChartView").height(), 32);
            ui->session.lab()->run()->start();
        }
        ui->session.lab()->run()->reset();
    }
}

} // namespace astragal::test
