// Balls, cards, pairs and the turns of a loop. These tests also run in the 2D tray.

#include "app/tray/drawn_styles.h"
#include "app/tray/stored_roll.h"
#include "window_test.h"

namespace astragal::test {

class DrawsInTray : public WindowTest {
protected:
    app::TrayController& scene() const { return *ui->session.scene(); }
    QColor colourOnTile(int tile, QPointF share) const {
        const QRectF place = scene().layout().tiles().place(tile);
        const QPointF point(place.left() + share.x() * place.width(),
                            place.top() + share.y() * place.height());
        const QPoint pixel = ui->placeIn("tray", point);
        return ui->window().grabWindow().pixelColor(pixel);
    }
    /// The middle of each die of the first round, whether it is a body or a tile.
    QMap<int, QPointF> placesOfDice() const {
        QMap<int, QPointF> places;
        for (const app::Body& body : scene().bodies()) {
            places[body.staged.die] = scene().layout().pixelOf(body.pose.position);
        }
        for (int tile = 0; tile < scene().layout().tiles().shown(); ++tile) {
            places[scene().throwLayout().tiles[tile].die] = scene().layout().tiles().place(tile).center();
        }
        return places;
    }
    static std::vector<int> sidesOf(const Landed& landed) {
        std::vector<int> sides;
        std::ranges::transform(landed.dice, std::back_inserter(sides), &roll::ThrownDie::side);
        return sides;
    }
};

TEST(BallColours, AreReadFromEnglishAndKoreanWords) {
    for (const auto& [word, colour] : {std::pair("흰 공", "White"),
                                       {"흰공", "white"},
                                       {"하얀색", "WHITE"},
                                       {"검은 바둑돌", "Black"},
                                       {"빨간", "red ball"},
                                       {"파란색공", "Dark blue"}}) {
        EXPECT_TRUE(app::colourNamedBy(word).isValid()) << word;
        EXPECT_EQ(app::colourNamedBy(word), app::colourNamedBy(colour)) << word;
    }
    for (const char* word : {"Fred", "청소", "공", "백지민", ""}) {
        EXPECT_FALSE(app::colourNamedBy(word).isValid()) << word;
    }
}

TEST_F(DrawsInTray, ABallHasTheColourThatItsWordNames) {
    const Landed landed = ui->roll("count(draw(4, {White:2, Black:2}), White)");
    for (int ball = 0; ball < 4; ++ball) {
        EXPECT_EQ(colourOnTile(ball, {0.5, 0.72}).lightness() > 128, landed.dice[ball].side == 0);
    }
    EXPECT_FALSE(scene().weighted());
    EXPECT_GT(scene().badges()->all().size(), 0);
}

TEST_F(DrawsInTray, OtherWordsAllDifferInColour) {
    ui->roll("distinct(draw(14, {Yellow,Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal,Io,Jo,Kit,Lu,Max}))");
    QSet<QRgb> colours;
    for (const app::PartialStyle& style : scene().show()->styles.front()) {
        colours.insert(style.body.rgb());
    }
    EXPECT_EQ(colours.size(), 14);
}

TEST_F(DrawsInTray, AnAceBearsItsSuitInRedOrBlack) {
    const Landed landed = ui->roll("let @c = draw(1, cards); given @c = 14; @c");
    const int suit = landed.dice.front().side % 4;
    const QColor middle = colourOnTile(0, {0.5, 0.5});
    EXPECT_LT(middle.green(), 60);
    EXPECT_EQ(middle.red() > 150, suit == 1 || suit == 2);
    EXPECT_PRED2(holdsText, ui->item("breakdown").property("spoken").toString(), "Card 1 of 1 is A of ");
}

TEST_F(DrawsInTray, ABallIsNoDie) {
    ui->roll("draw(20, 1..20)+1d6");
    EXPECT_FALSE(scene().show()->isCelebrated());
    EXPECT_TRUE(scene().badges()->all().isEmpty());
    EXPECT_EQ(ui->session.lab()->fairness()->property("kinds").toStringList().size(), 1);
    ui->session.holds()->toggle(0);
    EXPECT_SHOWS("notice", "A ball or a card cannot be held");
    ui->session.holds()->toggle(20);
    const int held = scene().show()->record.rounds.front().dice[20].side;
    ui->session.roller()->roll();
    EXPECT_EQ(ui->rest().dice[20].side, held);
}

TEST_F(DrawsInTray, PairsStandSideBySide) {
    ui->roll("wins(3d6, 2d6)");
    const QMap<int, QPointF> places = placesOfDice();
    const app::ShownRoll& show = *scene().show();
    for (const roll::Pair& pair : show.record.rounds.front().pairs) {
        const QPointF own = places[pair.own.first];
        const auto distance = [own](QPointF other) {
            return other == own ? 1e9 : QLineF(own, other).length();
        };
        EXPECT_EQ(std::ranges::min(places.values(), {}, distance), places[pair.opposing.first]);
        EXPECT_NE(show.styles[0][pair.own.first].tone, show.styles[0][pair.opposing.first].tone);
    }
}

TEST_F(DrawsInTray, TilesKeepClearOfEachOtherAndOfTheBagAndTheDeck) {
    for (const char* text : {"draw(52, cards)", "draw(45, 1..45)+draw(2, cards)", "draw(900, 1..1000)"}) {
        ui->roll(text);
        const app::TileGrid& grid = scene().layout().tiles();
        QList<QRectF> taken{grid.bag(), grid.deck()};
        for (int tile = 0; tile < grid.shown(); ++tile) {
            const QRectF place = grid.place(tile);
            ASSERT_TRUE(scene().tileArea().contains(place)) << text;
            ASSERT_TRUE(std::ranges::none_of(taken, [&](const QRectF& other) {
                return other.intersects(place);
            })) << text;
            taken.append(place);
        }
    }
}

TEST_F(DrawsInTray, AHiddenHandShowsNothingAndOutlastsARestart) {
    ui->session.secrets()->setHiding(true);
    ui->session.roller()->rollText("bag @d = cards; draw(5, @d)-draw(5, @d)");
    Driver::until([&] { return ui->session.secrets()->waiting().size() == 1; });
    EXPECT_TRUE(scene().empty());
    const QJsonValue rolled = app::jsonOf(*ui->session.secrets()->waiting().front()).value("rounds");
    restart();
    ASSERT_EQ(ui->session.secrets()->waiting().size(), 1);
    ui->session.roller()->reveal(0);
    ui->rest();
    EXPECT_EQ(app::jsonOf(*scene().show()).value("rounds"), rolled);
}

TEST_F(DrawsInTray, ALoopTooLongToRecordReturnsAfterARestart) {
    const Landed landed = ui->roll("def @f(@n) = if @n = 0 then 0 else 3d6+@f(@n-1); @f(400)");
    ASSERT_TRUE(scene().show()->omitsTurns());
    restart();
    EXPECT_EQ(ui->rest().total, landed.total);
    EXPECT_EQ(sidesOf(ui->rest()), sidesOf(landed));
}

} // namespace astragal::test
