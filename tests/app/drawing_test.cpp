#include "app/tray/die_geometry.h"
#include "app/tray/lettering.h"
#include "geometry/solids.h"
#include "support/inspection.h"
#include "support/memory.h"
#include "window_test.h"

#include <QOpenGLContext>
#include <QThread>
#include <QtQuick3D/qquick3d.h>

namespace astragal::test {
namespace {

/// Gives the pixel of a place on the numeral that counts.
std::function<QPointF(glm::vec2)> faceSetOf(const app::Body& body, app::TrayController& scene) {
    const float spread = scene.diceScene()->spread() * app::spreadSizeOf(body.solid);
    const float size = body.solid == geometry::Solid::Coin ? 0.8F : 1;
    return [=, die = Lying(body.solid, body.pose), layout = scene.layout()](glm::vec2 place) {
        return layout.pixelOf(spread > 0 ? body.pose.position +
                                               glm::vec3(spread * place, 0.35F * body.pose.position.z)
                                         : die.onPrint(size * place));
    };
}

/// From 0 to 1, between the four nearest pixels. By the nearest alone, a small 13 can pass for an 18.
double inkAt(const QImage& picture, QPointF place, const app::DieStyle& style) {
    const QPointF inGrid = place - QPointF(0.5, 0.5);
    const QPoint corner(qFloor(inGrid.x()), qFloor(inGrid.y()));
    const int body = qGray(style.body.rgb());
    double ink = 0;
    for (const QPoint pixel : {corner, corner + QPoint(1, 0), corner + QPoint(0, 1), corner + QPoint(1, 1)}) {
        const double share = 1.0 * (qGray(picture.pixel(pixel)) - body) / (qGray(style.inlay.rgb()) - body);
        const double weight = (1 - std::abs(inGrid.x() - pixel.x())) * (1 - std::abs(inGrid.y() - pixel.y()));
        ink += weight * std::clamp(2 * share - 0.5, 0.0, 1.0);
    }
    return ink;
}

/// Which of the die's faces the inked pixels on top of it look most like.
std::string readFromPixels(const QImage& tray, app::TrayController& scene, const app::Body& body) {
    const auto pixelOf = faceSetOf(body, scene);
    const auto& [solid, faces] = scene.throwLayout().faceSets[body.staged.faceSet];
    const bool hasNine = std::ranges::count(faces, "9") > 0;
    const auto area = solid == geometry::Solid::D6 ? app::PrintArea::Square : app::PrintArea::Round;
    const auto likeness = [&](const std::string& face) {
        const QString text = QString::fromStdString(face);
        const QPainterPath lettering = app::letteringOf(hasNine ? app::dotted(text) : text, 1.3, area);
        double agreeing = 0;
        for (int row = -9; row <= 9; ++row) {
            for (int column = -9; column <= 9; ++column) {
                const glm::vec2 place = glm::vec2(column, row) / 12.0F;
                const double ink = inkAt(tray, pixelOf(place), body.style);
                agreeing += lettering.contains(QPointF(place.x, -place.y)) ? ink : 1 - ink;
            }
        }
        return agreeing;
    };
    return std::ranges::max(faces, {}, likeness);
}

} // namespace

class Drawing : public WindowTest {
protected:
    QImage trayPicture() const {
        ui->item(ui->session.graphics().flat ? "tray" : "diceView");
        const QPoint corner = ui->placeIn("tray", QPointF());
        return ui->window().grabWindow().copy({corner, ui->item("tray").size().toSize()});
    }
};

TEST_F(Drawing, TheNumeralOnScreenIsTheOneRolled) {
    ASSERT_FALSE(ui->session.graphics().flat);
    ui->session.table()->setActive(true);
    Driver::until([&] { return ui->window().size() == ui->window().screen()->size(); });
    app::TrayController& scene = *ui->session.scene();
    prefer("animation", "Fast");
    for (const QString expression : {"1d2", "1d3", "1d4", "1d5", "1d6", "1d7", "1d8", "1d9", "1d10", "1d12",
                                     "1d14", "1d16", "1d20", "1d24", "1d30", "1dF", "1d{7,7,-3,40,5,5}"}) {
        for (const bool skipped : {false, true}) {
            ui->skipsThrows = skipped;
            ui->session.roller()->rollText(expression);
            const lang::Total face = ui->rest().total;
            const std::string printed =
                expression == "1dF" ? std::array{"−", "", "+"}.at(face + 1) : std::to_string(face);
            EXPECT_EQ(readFromPixels(trayPicture(), scene, scene.bodies()[0]), printed)
                << expression.toStdString();
        }
    }
}

TEST_F(Drawing, SmallDiceShowANewPrintToo) {
    ui->roll("1d4");
    trayPicture();
    const std::vector<roll::ThrownDie> dice = ui->roll("14d{1,2,3,0,5,5}").dice;
    app::TrayController& scene = *ui->session.scene();
    const QImage picture = trayPicture();
    for (const app::Body& body : scene.bodies()) {
        EXPECT_EQ(readFromPixels(picture, scene, body), std::to_string(dice[body.staged.die].face));
    }
}

TEST_F(Drawing, AD4CanBeReadWhicheverWayItLies) {
    const std::vector<roll::ThrownDie> dice = ui->roll("12d4").dice;
    app::TrayController& scene = *ui->session.scene();
    const QImage picture = trayPicture();
    ASSERT_EQ(scene.bodies().size(), 12);
    for (const app::Body& body : scene.bodies()) {
        EXPECT_EQ(readFromPixels(picture, scene, body), std::to_string(dice[body.staged.die].face));
    }
}

TEST_F(Drawing, AStickShowsItsPaleSideWhenItIsFlatSideUp) {
    app::TrayController& scene = *ui->session.scene();
    ui->roll("3x yut");
    const QImage picture = trayPicture();
    for (const app::Body& body : scene.bodies()) {
        const QPointF besideMark = scene.layout().pixelOf(Lying(body.solid, body.pose).onPrint({0.33F, 0}));
        EXPECT_EQ(picture.pixelColor(besideMark.toPoint()).green() > 150,
                  scene.show()->dieOf(body.staged).face == 1);
    }
}

TEST_F(Drawing, TwoHundredDiceLineUpWithNumeralsOfTenPixels) {
    ui->window().resize(1366, 700);
    Driver::until([&] { return ui->window().contentItem()->size() == QSize(1366, 700); });
    prefer("animation", "Off");
    app::TrayController& scene = *ui->session.scene();
    for (const char* expression :
         {"200d20", "100d100", "200d8", "200d4", "200d30", "40d6+40d10+40d12+40d16+40d3"}) {
        ui->roll(expression);
        ASSERT_TRUE(scene.linedUp());
        const QImage picture = trayPicture();
        double lowest = 100;
        int misread = 0;
        for (const app::Body& body : scene.bodies()) {
            const auto pixelOf = faceSetOf(body, scene);
            const std::string& face =
                scene.throwLayout().faceSets[body.staged.faceSet].faces[body.staged.side];
            const QRectF box = app::letteringOf(QString::fromStdString(face), 1.3).boundingRect();
            lowest = std::min(lowest, pixelOf({0, box.top()}).y() - pixelOf({0, box.bottom()}).y());
            misread += body.staged.die % 8 == 0 && readFromPixels(picture, scene, body) != face;
        }
        EXPECT_GE(lowest, 10) << expression;
        EXPECT_EQ(misread, 0) << expression;
    }
}

TEST_F(Drawing, MovingDiceAreDrawnWhereTheyAre) {
    trayPicture();
    app::TrayController& scene = *ui->session.scene();
    for (int thrown = 0; thrown < 2; ++thrown) {
        ui->session.roller()->rollText("1d6");
        const auto place = [&] {
            const glm::vec2 pixel = scene.layout().camera().project(scene.bodies()[0].pose.position);
            return ui->item("tray").mapToScene({pixel.x, pixel.y}).toPoint();
        };
        Driver::until([&] { return !scene.bodies().empty() && scene.bodies()[0].pose.position.z < 2; });
        const QColor colour = ui->window().grabWindow().pixelColor(place());
        EXPECT_GT(colour.red(), colour.green()); // A red die, on green felt.
        ui->rest();
    }
}

TEST_F(Drawing, DiceThatFlyInAreNotDrawnOutsideTheTray) {
    trayPicture();
    ui->session.roller()->rollText("30d6");
    const QPoint corner = ui->placeIn("tray", QPointF());
    const QRect tray(corner, ui->item("tray").size().toSize());
    const QRegion beside = QRegion(tray.adjusted(-12, -7, 8, 7)) - tray.adjusted(-4, -4, 4, 4);
    const QColor desk = ui->window().color();
    do {
        const QImage frame = ui->window().grabWindow();
        for (const QRect& strip : beside) {
            QImage plain(strip.size(), frame.format());
            plain.fill(desk);
            ASSERT_EQ(frame.copy(strip), plain);
        }
        ui->draw();
    } while (ui->session.scene()->moving());
}

TEST_F(Drawing, EveryDieEndsInViewAtAnyShapeAlsoAfterAResize) {
    ui->roll("5d4+5d6+5d8+5d10+5d12+5d20+2d50");
    app::TrayController& scene = *ui->session.scene();
    for (const QSize size : {QSize(640, 740), QSize(1360, 460), QSize(800, 600)}) {
        ui->window().resize(size);
        Driver::until([&] { return ui->window().contentItem()->size() == size; });
        ui->draw();
        for (const app::Body& body : scene.bodies()) {
            for (const glm::vec3& corner : geometry::shapeOf(body.solid).core) {
                const glm::vec2 pixel =
                    scene.layout().camera().project(body.pose.position + body.pose.orientation * corner);
                EXPECT_TRUE(ui->item("tray").contains({pixel.x, pixel.y}));
                EXPECT_LT(pixel.y, scene.tileArea().top() + 1);
            }
        }
        ui->click("roll");
        ui->rest();
    }
}

TEST_F(Drawing, MemoryDoesNotGrowWithTheSizesThatTheWindowHasHad) {
    if (sanitized) {
        GTEST_SKIP();
    }
    ui->skipsThrows = true;
    const auto rollAt = [&](QSize size) {
        ui->window().resize(size);
        Driver::until([&] { return ui->window().contentItem()->size() == size; });
        ui->session.roller()->rollText("1d20");
        ui->rest();
        ui->draw();
    };
    const QSize first = ui->window().size();
    rollAt(first);
    const double before = residentMegabytes();
    for (int step = 0; step < 24; ++step) {
        rollAt({900 + 19 * step, 570 + step * 37 % 170});
    }
    rollAt(first);
    EXPECT_LT(residentMegabytes() - before, 20);
}

TEST_F(Drawing, EveryFinishAndLiningLooksDifferent) {
    ui->roll("1d20+2d6");
    QList<QImage> seen{trayPicture()};
    for (const QString choice :
         {"finish1", "finish2", "finish3", "finish4", "finish5", "pips1", "lining1", "lining2", "lining3"}) {
        ui->click("settings");
        ui->click(choice);
        ui->key(Qt::Key_Escape);
        EXPECT_FALSE(seen.contains(trayPicture())) << choice.toStdString();
        seen.append(trayPicture());
    }
}

TEST_F(Drawing, TheFullQualityMeantForAGpuShowsTheSameFace) {
    ui.reset();
    ui = std::make_unique<Driver>(app::Graphics{.flat = false, .gpu = true, .samples = 4});
    const lang::Total face = ui->roll("1d12").total;
    app::TrayController& scene = *ui->session.scene();
    EXPECT_EQ(readFromPixels(trayPicture(), scene, scene.bodies()[0]), std::to_string(face));
}

TEST_F(Drawing, ADieAtRestHasASmoothOutline) {
    // A red die on the one green of the key lining. Any other green is a blend of the two.
    const auto blendedPixels = [&](const app::Graphics& kind) {
        ui.reset();
        ui = std::make_unique<Driver>(kind);
        prefer("lining", "Key");
        ui->roll("1d6");
        const QImage picture = trayPicture();
        const QRect middle = picture.rect().adjusted(40, 40, -40, -40);
        const QRgb key = picture.pixel(middle.topLeft());
        int blended = 0;
        for (int y = middle.top(); y < middle.bottom(); ++y) {
            for (int x = middle.left(); x < middle.right(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                blended += pixel != key && qGreen(pixel) > qRed(pixel) + 20 ? 1 : 0;
            }
        }
        return blended;
    };
    EXPECT_LT(blendedPixels({.flat = false, .samples = 1}), 10);
    EXPECT_GT(blendedPixels({.flat = false, .softwareGl = true, .samples = 1}), 80);
}

TEST_F(Drawing, ADeviceWithLittleOrNoAntiAliasingIsAskedForNoMore) {
    for (const int samples : {1, 2}) {
        ui.reset();
        ui = std::make_unique<Driver>(app::Graphics{.flat = false, .samples = samples});
        const lang::Total face = ui->roll("1d12").total;
        app::TrayController& scene = *ui->session.scene();
        EXPECT_EQ(readFromPixels(trayPicture(), scene, scene.bodies()[0]), std::to_string(face));
    }
}

TEST_F(Drawing, StillPartsKeptAsPicturesLookAsIfDrawnAfresh) {
    const auto picture = [&](const app::Graphics& kind) {
        ui.reset();
        ui = std::make_unique<Driver>(kind);
        prefer("theme", "Light");
        ui->window().resize(1000, 700);
        ui->draw();
        prefer("theme", "Dark");
        ui->window().resize(901, 643);
        ui->session.field()->load("3d8>=12");
        ui->session.scene()->openWith({}); // A GPU draws dice more richly.
        EXPECT_SHOWS("targetChance0", "68.4%");
        Driver::until([&] { return ui->window().contentItem()->size() == QSize(901, 643); });
        ui->draw();
        return ui->window().grabWindow();
    };
    const QImage kept = picture({.flat = false, .softwareGl = true, .samples = 4});
    const QImage afresh = picture({.flat = false, .gpu = true, .samples = 4});
    int unlike = 0;
    for (int y = 0; y < kept.height(); ++y) {
        for (int x = 0; x < kept.width(); ++x) {
            constexpr int rounding = 2;
            const QRgb one = kept.pixel(x, y);
            const QRgb other = afresh.pixel(x, y);
            unlike +=
                std::max(std::abs(qRed(one) - qRed(other)), std::abs(qBlue(one) - qBlue(other))) > rounding;
        }
    }
    EXPECT_EQ(unlike, 0);
}

// Some drivers have no OpenGL past 2.1 except in a core profile.
TEST_F(Drawing, TheProbeAndTheWindowAskForTheOpenGlThatQuick3dWants) {
    const QSurfaceFormat wanted = QQuick3D::idealSurfaceFormat();
    ASSERT_EQ(wanted.profile(), QSurfaceFormat::CoreProfile);
    for (const QSurfaceFormat& asked : {QOpenGLContext().format(), ui->window().requestedFormat()}) {
        EXPECT_EQ(asked.profile(), wanted.profile());
        EXPECT_EQ(asked.version(), wanted.version());
    }
}

TEST_F(Drawing, TheFlatTraySaysWhyAndRollsTheSame) {
    const auto totals = [&] { return std::array{ui->roll("4d6kh3+d100").total, ui->roll("3d8!").total}; };
    const auto solid = totals();
    ui.reset();
    ui = std::make_unique<Driver>(app::Graphics());
    EXPECT_EQ(totals(), solid);
    EXPECT_SHOWS("trayNote", "no graphics for 3D were found");
}

TEST_F(Drawing, ThePreviewOfADieIsNotDeletedInTheMiddleOfAFrame) {
    // Frames are slow here, so that one is under way whenever this thread has a turn.
    const auto drawing = std::make_shared<std::atomic<bool>>();
    const auto beginSlowly = [drawing] {
        *drawing = true;
        QThread::msleep(30);
    };
    QQuickWindow* window = &ui->window();
    QObject::connect(window, &QQuickWindow::beforeRendering, window, beginSlowly, Qt::DirectConnection);
    QObject::connect(
        window, &QQuickWindow::afterRendering, window, [drawing] { *drawing = false; }, Qt::DirectConnection);

    ui->session.editors()->dieDraft()->openLooks();
    const QPointer view(&ui->item("previewView"));
    QObject::connect(view, &QObject::destroyed, [drawing] { EXPECT_FALSE(*drawing); });
    Driver::until([&] { return drawing->load(); }, "a frame to begin");
    ui->key(Qt::Key_Escape);
    Driver::until([&] { return view.isNull(); }, "the view to go");
}

// This one also runs under Qt's software renderer.
TEST_F(Drawing, DiceWithNoSolidAreTiles) {
    const QImage bare = trayPicture();
    ui->roll("2d50+1d40");
    app::TrayController& scene = *ui->session.scene();
    ASSERT_EQ(scene.layout().tiles().shown(), 3);
    const QPoint middle = scene.layout().tiles().place(2).center().toPoint() + QPoint(0, 40);
    EXPECT_GT(trayPicture().pixelColor(middle).blue(), bare.pixelColor(middle).blue() + 20);
    EXPECT_EQ(ui->find("trayNote") != nullptr, ui->session.graphics().flat);
    ui->roll("201d6");
    EXPECT_EQ(scene.layout().tiles().shown(), 201);
}

} // namespace astragal::test
