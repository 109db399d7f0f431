// Making a die, dressing a set, and watching dice leave and line up.

#include "window_test.h"

#include <QSignalSpy>

namespace astragal::test {

class OwnDice : public WindowTest {
protected:
    void open(const QString& button) const {
        ui->click("tab2");
        ui->click(button);
        ui->item("dieName");
    }

    void save() const {
        ui->click("dieSave");
        Driver::until([&] { return !ui->find("dieName"); }, "the editor to close");
    }

    const app::TrayController& scene() const { return *ui->session.scene(); }

    QColor colourOnTopOf(const app::Body& body) const {
        ui->item("diceView");
        const QPointF top = scene().layout().pixelOf(
            body.pose.position + geometry::shapeOf(body.solid).inradius * geometry::upward);
        const QPoint place = ui->placeIn("tray", top);
        return ui->window().grabWindow().pixelColor(place);
    }
};

TEST_F(OwnDice, ABlackDieShowsItsNumeralInEveryFinish) {
    prefer("animation", "Off");
    for (const char* finish : storage::Look::finishes) {
        addSet({0, finish, {}, {{"", {.body = "#000000", .ink = "#ff00ff", .finish = finish}}}});
        ui->session.notices()->dismiss();
        ui->roll("1d6");
        ui->item("diceView");
        const QPoint centre =
            ui->placeIn("tray", scene().layout().pixelOf(scene().bodies()[0].pose.position));
        const QImage die = ui->window().grabWindow().copy(QRect(centre - QPoint(50, 50), QSize(100, 100)));
        int inked = 0;
        for (int pixel = 0; pixel < die.width() * die.height(); ++pixel) {
            const QColor colour = die.pixelColor(pixel % die.width(), pixel / die.width());
            inked += colour.red() > 180 && colour.green() < 110 && colour.blue() > 180 ? 1 : 0;
        }
        EXPECT_GT(inked, 30) << finish;
    }
}

TEST_F(OwnDice, ASetsColourShowsInEveryFinish) {
    prefer("animation", "Off");
    addSet({0, "Pink", {}, {{"", {.body = "#e020e0"}}}});
    ui->session.notices()->dismiss();
    ui->roll("1d12");
    ui->item("diceView");
    for (const char* finish : {"Resin", "Ivory", "Metal", "Obsidian", "Gem", "Stone"}) {
        prefer("finish", finish);
        const QPoint centre =
            ui->placeIn("tray", scene().layout().pixelOf(scene().bodies()[0].pose.position));
        const QImage die = ui->window().grabWindow().copy(QRect(centre - QPoint(50, 50), QSize(100, 100)));
        const QColor mean =
            die.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        EXPECT_GT(std::min(mean.red(), mean.blue()), mean.green() + 10) << finish;
    }
}

TEST_F(OwnDice, ADieIsMadeRolledByNameAndKept) {
    QImage picture(300, 300, QImage::Format_RGB32);
    picture.fill(Qt::magenta);
    picture.save(home.filePath("face.png"));
    open("newDie");
    ui->type("운명");
    ui->choose("dieSolid", 0);
    ui->fill("faceWeight0", "999999");
    ui->fill("faceNumber1", "");
    EXPECT_SHOWS("dieRemark", "Face 2: it needs a number or a word");
    ui->fill("faceNumber1", "−1");
    EXPECT_SHOWS("dieRemark", "It is weighted");
    ui->session.editors()->dieDraft()->setPicture(0, scratch("missing.png"));
    EXPECT_SHOWS("dieRemark", "missing.png");
    ui->session.editors()->dieDraft()->setPicture(0, scratch("face.png"));
    EXPECT_SHOWS("dieRemark", "It is weighted");
    save();

    restart();
    ui->click("savedChip0");
    EXPECT_EQ(ui->rest().total, 1);
    const QColor shown = colourOnTopOf(scene().bodies()[0]);
    EXPECT_TRUE(shown.red() > 200 && shown.green() < 90 && shown.blue() > 200) << shown.name().toStdString();
    ui->item("weighted");
    ui->roll("2d6");
    EXPECT_EQ(ui->find("weighted"), nullptr);
    ui->menu("savedRoll0", "editRoll");
    EXPECT_EQ(ui->text("faceNumber1"), "-1");
}

TEST_F(OwnDice, OnlyABoardGameGivesItsDicePips) {
    ui->roll("yacht");
    EXPECT_EQ(scene().throwLayout().faceSets.front().faces.back(), "⚅");
    ui->roll("5d6");
    EXPECT_EQ(scene().throwLayout().faceSets.front().faces.back(), "6");
}

TEST_F(OwnDice, ASetAndALabelHaveLooksOfTheirOwn) {
    open("looks");
    ui->click("dieBody6");
    ui->choose("dieFinish", 6);
    save();
    open("looks");
    ui->type("Fire");
    ui->fill("dieBodyCode", "E0B422");
    save();
    ui->roll("1d8+1d6[fire]");
    const app::DieStyle plain = scene().bodies()[0].style;
    const app::DieStyle fire = scene().bodies()[1].style;
    EXPECT_EQ((QStringList{plain.body.name(), fire.body.name()}), (QStringList{"#2559c9", "#e0b422"}));
    EXPECT_TRUE(plain.finish == app::Finish::Stone && fire.finish == app::Finish::Stone);
}

TEST_F(OwnDice, TheLastDiceLeaveAndAFlourishFollowsOnlyWithAnimation) {
    ui->skipsThrows = false;
    const QSignalSpy flourishes(ui->session.scene(), &app::TrayController::flourished);
    const auto drawnAsItStarts = [&](const QString& expression) {
        ui->session.roller()->rollText(expression);
        const std::size_t others =
            ui->session.scene()->diceScene()->bodies().size() - scene().bodies().size();
        ui->rest();
        return others;
    };
    drawnAsItStarts("3d6");
    EXPECT_EQ(flourishes.size(), 0);
    EXPECT_EQ(drawnAsItStarts("blades(30)"), 3);
    EXPECT_EQ(ui->session.scene()->diceScene()->bodies().size(), 30);
    EXPECT_EQ(flourishes.size(), 1);
    prefer("animation", "Off");
    EXPECT_EQ(drawnAsItStarts("blades(30)"), 0);
    EXPECT_EQ(flourishes.size(), 1);
}

TEST_F(OwnDice, LinedUpDiceCanBeHeldAndThrownAround) {
    const std::vector<roll::ThrownDie> dice = ui->roll("5d6").dice;
    EXPECT_FALSE(scene().linedUp());
    ui->key(Qt::Key_L);
    ui->rest();
    ASSERT_TRUE(scene().linedUp());
    const app::Body first =
        std::ranges::min(scene().bodies(), {}, [](const app::Body& body) { return body.pose.position.x; });
    EXPECT_EQ(dice[first.staged.die].face, std::ranges::max(dice, {}, &roll::ThrownDie::face).face);
    ui->click("hold");
    ui->click("tray", scene().layout().pixelOf(first.pose.position));
    prefer("lineUp", true);
    ui->key(Qt::Key_Space);
    const roll::ThrownDie kept = ui->rest().dice[first.staged.die];
    EXPECT_TRUE(kept.held && kept.face == dice[first.staged.die].face && scene().linedUp());
}

} // namespace astragal::test
