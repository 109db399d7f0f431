#include "app/tray/die_style.h"
#include "storage/records.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace astragal::test {
namespace {

double luminanceOf(const QColor& colour) {
    const auto linear = [](double value) { return std::pow((value + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

/// How far apart they are in CIE's lightness, which runs from 0 to 100 and needs no colour vision.
double lightnessApart(const QColor& one, const QColor& other) {
    return 116 * std::abs(std::cbrt(luminanceOf(one)) - std::cbrt(luminanceOf(other)));
}

} // namespace

class EverySet : public testing::TestWithParam<int> {
protected:
    static app::DieStyle styleOf(const app::PartialStyle& style) {
        return style.completedFor(app::Finish{GetParam()});
    }
};

TEST_P(EverySet, HasTonesThatDifferWithoutColourVision) {
    for (int tone = 0; tone < app::tonesInSet; ++tone) {
        const app::DieStyle style = styleOf({tone});
        EXPECT_GT(lightnessApart(style.body, style.ink), 35) << tone;
        EXPECT_GT(lightnessApart(style.body, styleOf({.tone = tone, .tens = true}).body), 10) << tone;
        for (int other = 0; other < tone; ++other) {
            EXPECT_GT(lightnessApart(style.body, styleOf({other}).body), 8) << tone << " and " << other;
        }
    }
}

TEST_P(EverySet, GivesWayToALookOfOnesOwn) {
    EXPECT_EQ(styleOf({.body = Qt::magenta}).body, Qt::magenta);
    EXPECT_EQ(styleOf({.ink = Qt::cyan}).inlay, Qt::cyan);
    EXPECT_EQ(styleOf({.tone = 0, .finish = app::Finish::Metal}).body,
              app::colourOfTone(0, app::Finish::Metal));
}

INSTANTIATE_TEST_SUITE_P(Palette, EverySet,
                         testing::Range(0, static_cast<int>(storage::Look::finishes.size())));

TEST(Palette, SolidsThatLookAlikeFromAboveHaveDifferentTones) {
    for (const std::vector<int>& alike :
         {std::vector{4, 8, 10, 100}, {8, 10, 12, 16, 20}, {3, 5, 7, 10}, {12, 20, 24, 30}}) {
        std::set<int> tones;
        for (const int sides : alike) {
            tones.insert(app::toneOfKind(lang::Die::numbered(sides)));
        }
        EXPECT_EQ(tones.size(), alike.size());
    }
}

} // namespace astragal::test
