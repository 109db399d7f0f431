// What follows a throw: the camera closes in, and the values fly to the total.

#include "support/inspection.h"
#include "support/plans.h"
#include "window_test.h"

#include <QSignalSpy>

namespace astragal::test {
namespace {

std::vector<int> diceThatFly(const char* text, const ScriptedDraws& draws) {
    return app::diceThatMakeTotal({scriptedRoll(text, draws), {}, {}});
}

QRectF drawnBoundsOf(const app::Body& body, const app::TrayLayout& layout) {
    QPolygonF pixels;
    for (const geometry::Mesh::Vertex& vertex : keptMeshOf(body.solid).vertices) {
        pixels << layout.pixelOf(body.pose.position + body.pose.orientation * vertex.position);
    }
    return pixels.boundingRect();
}

} // namespace

TEST(Zoom, ShowsAllOfItsSubjectAndNothingBeyondTheRoom) {
    const QRectF room(20, 20, 800, 400);
    const QMarginsF rounding(0.01, 0.01, 0.01, 0.01);
    for (const QRectF subject :
         {QRectF(400, 200, 60, 60), QRectF(20, 20, 90, 50), QRectF(300, 170, 520, 250)}) {
        const app::Zoom zoom = app::Zoom::onto(subject, room, 2);
        const auto mapped = [&zoom](const QRectF& box) {
            return QRectF(zoom.map(box.topLeft()), zoom.map(box.bottomRight()));
        };
        EXPECT_GT(zoom.factor, 1.5);
        EXPECT_LE(zoom.factor, 2);
        EXPECT_TRUE((room + rounding).contains(mapped(subject)));
        EXPECT_TRUE((mapped(room) + rounding).contains(room));
    }
    EXPECT_EQ(app::Zoom::onto({30, 100, 770, 50}, room, 2).factor, 1);
}

TEST(FlyingValues, AreThoseThatMakeTheTotal) {
    EXPECT_EQ(diceThatFly("4d6kh3+2", {3, 1, 6, 4}), (std::vector{0, 2, 3}));
    EXPECT_EQ(diceThatFly("3d6cs>=5", {5, 2, 6}), (std::vector{0, 2}));
    EXPECT_EQ(diceThatFly("if 1d20>=10 then 2d6", {12, 3, 4}), (std::vector{1, 2}));
    EXPECT_TRUE(diceThatFly("2x 1d6", {3, 4}).empty());
    EXPECT_TRUE(diceThatFly("d{North,South}", {1}).empty());
}

class AfterAThrow : public WindowTest {
protected:
    app::TrayController& scene() const { return *ui->session.scene(); }

    void expectNoBadgeCoversADie() const {
        ASSERT_GT(scene().badges()->count(), 0);
        const double height = app::BadgePlacer::heightFor(ui->item("tray").property("badgeSize").toInt());
        for (const app::Row& row : scene().badges()->all()) {
            const double span = app::cellOf(row, "span").toDouble();
            const QRectF frame(app::cellOf(row, "place").toPointF() - QPointF(span / 2, 0),
                               QSizeF(span, height));
            for (const app::Body& body : scene().bodies()) {
                EXPECT_FALSE(frame.intersects(drawnBoundsOf(body, scene().layout())));
            }
        }
    }
};

TEST_F(AfterAThrow, TheCameraClosesInAndValuesFlyUnlessMotionIsOff) {
    const QSignalSpy flights(scene().flyingValues(), &app::FlyingValues::awaitedChanged);
    for (const char* pace : {"Fast", "Off"}) {
        prefer("animation", pace);
        ui->session.roller()->rollText("2d6+3");
        Driver::until([&] { return !scene().animating() && !scene().bodies().empty(); });
        EXPECT_EQ(flights.size(), 2) << pace;
        EXPECT_LT(scene().closeUp()->cloth().width(), 0.85) << pace;
        for (const app::Body& body : scene().bodies()) {
            const QRectF bounds = drawnBoundsOf(body, scene().layout());
            EXPECT_TRUE(ui->item("tray").property("inside").toRectF().contains(bounds)) << pace;
            EXPECT_EQ(scene().dieAt(bounds.center()), body.staged.die) << pace;
        }
    }
    ui->window().resize(800, 700);
    Driver::until([&] { return ui->window().contentItem()->size() == QSize(800, 700); });
    const QPoint onRim = ui->placeIn("tray", QPointF(ui->item("tray").width() - 6, 100));
    const QColor wood = ui->window().grabWindow().pixelColor(onRim);
    EXPECT_GT(wood.red(), wood.green()) << "the rim follows a resize during a close-up";
    ui->roll("20d6");
    EXPECT_EQ(scene().closeUp()->cloth(), QRectF(0, 0, 1, 1));
}

TEST_F(AfterAThrow, NoBadgeCoversADieAsTheyFellOrLinedUp) {
    prefer("animation", "Off");
    ui->roll("let @p = 16d6; count(@p, >=2)");
    expectNoBadgeCoversADie();
    ui->key(Qt::Key_L);
    expectNoBadgeCoversADie();
    ui->roll("40d6");
    ui->key(Qt::Key_H);
    EXPECT_NE(ui->find("dieCursor"), nullptr);
}

} // namespace astragal::test
