// Draws the pictures from which Settings offers the sets of dice. Usage: set-pictures FOLDER

#include "app/desktop/graphics.h"
#include "app/tray/dice_scene.h"
#include "qml/window.h"
#include "staging/line_up.h"
#include "staging/staging.h"
#include "storage/records.h"

#include <QDir>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickView>
#include <QTest>

using namespace astragal;

namespace {

struct Placed {
    int sides;
    int side;
    glm::vec2 place;
    float degrees;
};

void arrange(app::DiceScene& scene, app::Finish finish) {
    constexpr std::array dice{Placed{8, 7, {2.5F, 0.2F}, -14}, Placed{20, 19, {0.05F, 0.25F}, 4},
                              Placed{6, 4, {-2.55F, 0.25F}, 17}};
    std::vector<staging::FaceSet> faceSets;
    std::vector<app::Body> bodies;
    for (const auto& [sides, side, place, degrees] : dice) {
        const lang::Dice kind{1, lang::Die::numbered(sides)};
        const geometry::Solid solid =
            faceSets.emplace_back(staging::faceSetOf(staging::usualAppearanceOf(kind))).solid;
        bodies.push_back({.staged = {.faceSet = static_cast<int>(bodies.size()), .side = side},
                          .solid = solid,
                          .pose = {{place, geometry::shapeOf(solid).inradius},
                                   glm::angleAxis(glm::radians(degrees), geometry::upward) *
                                       staging::uprightShowing(solid, side)},
                          .style = app::PartialStyle{app::toneOfKind(kind.die)}.completedFor(finish),
                          .grain = sides,
                          .stillness = 1});
    }
    scene.setFaceSets(std::move(faceSets));
    scene.show(std::move(bodies));
}

} // namespace

int main(int argc, char** argv) {
    app::setUpProcess();
    const QGuiApplication application(argc, argv);
    app::setUpApplication();
    app::setUpGraphics();
    const QDir folder(QGuiApplication::arguments().value(1));
    const QSize size(840, 336);

    app::Preferences preferences;
    app::DiceScene scene;
    scene.frame(geometry::Camera({7.5F, 2.6F}, {}, {size.width(), size.height()}), size);
    QQuickView view;
    view.engine()->addImportPath("qrc:/qml");
    view.setInitialProperties(
        {{"diceScene", QVariant::fromValue(&scene)}, {"preferences", QVariant::fromValue(&preferences)}});
    view.setSource(QUrl::fromLocalFile(ASTRAGAL_SET_PICTURE));
    view.setResizeMode(QQuickView::SizeRootObjectToView);
    view.resize(size);
    view.show();
    bool saved = QTest::qWaitForWindowExposed(&view);
    for (int finish = 0; const QString name : storage::Look::finishes) {
        arrange(scene, app::Finish{finish++});
        const QImage picture =
            view.grabWindow().scaled(size / 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        saved = saved && picture.save(folder.filePath(name + ".jpg"), nullptr, 93);
    }
    return saved ? 0 : 1;
}
