#include "app/tray/flat_solid.h"
#include "app/tray/lettering.h"
#include "app/tray/pips.h"
#include "geometry/solids.h"

#include <QRawFont>
#include <gtest/gtest.h>

namespace astragal::test {

TEST(Lettering, HasItsOwnTypeface) {
    EXPECT_EQ(QRawFont::fromFont(app::diceFont()).familyName(), "Caladea");
}

TEST(Lettering, WrapsLongWordsAndLeavesShortOnesWhole) {
    for (const auto& [face, lines] : {std::pair("Success", "Success"),
                                      {"Lightning", "Light-/ning"},
                                      {"Wandering monster appears", "Wandering/monster/appears"},
                                      {"Sword+Skull", "Sword/+Skull"},
                                      {"-1000000", "-1000000"},
                                      {"대성공", "대성공"},
                                      {"파이어볼", "파이/어볼"},
                                      {"설거지 당번", "설거지/당번"}}) {
        EXPECT_EQ(app::linesOnFace(face, app::PrintArea::Square).join('/').toStdString(), lines);
    }
}

TEST(Lettering, StaysWithinItsCircle) {
    for (const char* face :
         {"8", "6.", "20", "1000", "−3", "Disadvantage", "무인도에서세번쉬기", "W W W W W W W"}) {
        double reach = 0;
        for (const QPointF& point :
             app::letteringOf(face, 1.3).toFillPolygon(QTransform::fromScale(100, 100))) {
            reach = std::max(reach, std::hypot(point.x(), point.y()) / 100);
        }
        EXPECT_LT(reach, 1.02) << face;
        EXPECT_GT(reach, 0.6) << face;
    }
}

TEST(Lettering, PipsCountTheFace) {
    for (int face = 1; face <= 6; ++face) {
        const QString pipped = app::withPips(QString::number(face));
        EXPECT_EQ(app::pipsOf(pipped).value_or(QPainterPath()).toSubpathPolygons().size(), face);
    }
    EXPECT_EQ(app::withPips("7"), "7");
}

TEST(Lettering, EveryFlatSolidHasRoomForIt) {
    for (const geometry::solids::Entry& entry : geometry::solids::all()) {
        const app::FlatSolid& flat = app::flatSolidOf(entry.solid);
        EXPECT_TRUE(QRectF(-1, -1, 2, 2).contains(flat.outline.boundingRect())) << entry.name;
        EXPECT_TRUE(flat.facets.back().corners.containsPoint(flat.print.center(), Qt::OddEvenFill))
            << entry.name;
        EXPECT_GT(flat.print.width(), 0.5) << entry.name;
    }
}

} // namespace astragal::test
