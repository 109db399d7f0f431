// Where the words beside dice go.

#include "app/tray/badges.h"

#include <QLineF>
#include <gtest/gtest.h>

namespace astragal::test {
namespace {

app::Footprint dieAt(double x, double y, bool inRow = false) {
    return {{x - 14, y - 14, 28, 28}, inRow};
}

/// One for each of the first dice.
QList<app::Badge> badgesOn(const QList<app::Footprint>& dice, const QStringList& texts) {
    app::BadgePlacer placer(dice, {400, 300}, 12);
    for (qsizetype die = 0; die < texts.size(); ++die) {
        placer.place(die, texts[die], Qt::white);
    }
    return placer.badges();
}

} // namespace

TEST(Badges, StayAtTheFootWhereThereIsRoom) {
    const app::Badge badge = badgesOn({dieAt(100, 100), dieAt(200, 130)}, {"Proficiency"}).front();
    EXPECT_FALSE(badge.leader);
    EXPECT_DOUBLE_EQ(badge.frame.center().x(), 100);
    EXPECT_DOUBLE_EQ(badge.frame.top(), 115);
}

TEST(Badges, HideNeitherADieNorEachOtherWhereverANeighbourLies) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const QPointF other = QLineF::fromPolar(36, degrees).p2() + QPointF(200, 150);
        const QList dice{dieAt(200, 150), dieAt(other.x(), other.y())};
        const QList<app::Badge> badges = badgesOn(dice, {"Proficiency", "Difficulty"});
        EXPECT_FALSE(badges[0].frame.intersects(dice[1].bounds)) << degrees;
        EXPECT_FALSE(badges[1].frame.intersects(dice[0].bounds)) << degrees;
        EXPECT_FALSE(badges[0].frame.intersects(badges[1].frame)) << degrees;
    }
}

TEST(Badges, GoBesideADieThatIsHemmedInAtAWall) {
    const QList dice{dieAt(15, 130), dieAt(15, 100), dieAt(15, 160)};
    EXPECT_GT(badgesOn(dice, {"Ability"}).front().frame.left(), dice[0].bounds.right());
}

TEST(Badges, CoverNoDieOfAHuddleAndPointToTheirOwn) {
    QList<app::Footprint> dice;
    for (const int row : {0, 1, 2}) {
        for (const int column : {0, 1, 2}) {
            dice.append(dieAt(170 + 30 * column, 120 + 30 * row));
        }
    }
    const QList<app::Badge> badges = badgesOn(dice, QStringList(dice.size(), "Ability"));
    ASSERT_EQ(badges.size(), dice.size());
    for (qsizetype i = 0; i < badges.size(); ++i) {
        EXPECT_TRUE(!badges[i].leader || dice[i].bounds.contains(badges[i].leader->p2()));
        for (qsizetype other = 0; other < dice.size(); ++other) {
            EXPECT_FALSE(badges[i].frame.intersects(dice[other].bounds));
            EXPECT_TRUE(other == i || !badges[i].frame.intersects(badges[other].frame));
        }
    }
}

TEST(Badges, StayAtTheFootInRowsWhereLikeOnesJoin) {
    const QList dice{dieAt(100, 100, true), dieAt(200, 100, true), dieAt(150, 100, true),
                     dieAt(150, 160, true)};
    const QList<app::Badge> badges = badgesOn(dice, {"Proficiency", "Proficiency", "Proficiency", "Ability"});
    ASSERT_EQ(badges.size(), 2);
    EXPECT_FALSE(badges[0].leader);
    EXPECT_TRUE(badges[0].frame.contains(100, 120) && badges[0].frame.contains(200, 120));
}

} // namespace astragal::test
