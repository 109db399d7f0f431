#include "campaign/bag.h"
#include "campaign/bag_draws.h"
#include "campaign/name_list.h"
#include "campaign/renaming.h"
#include "campaign/sets.h"
#include "campaign/table_draw.h"
#include "odds/result_odds.h"
#include "random/generator.h"
#include "storage/set_file.h"
#include "syntax/print/print.h"

namespace astragal::test {
namespace {

using campaign::Insight;
using campaign::ResolvedSet;

storage::SavedRoll savedBag(const QString& contents, const storage::Bag& state = {}) {
    return formed("@b", state, "bag " + contents);
}

std::string chanceIn(const ResolvedSet& set, const QString& check) {
    const lang::Plan plan = must(set.read(check));
    return odds::chanceOfSuccess(plan.program().answers[0], *odds::oddsOf(plan, 0))->toString();
}

/// Rolls as the window does, and leaves the draw unseen.
roll::Record rollIn(ResolvedSet& set, const QString& text, random::Draws& draws) {
    const lang::Plan actual = must(campaign::fromActualBags(must(set.read(text)), set));
    roll::Record record = must(campaign::fromKnownBags(roll::recordRoll(actual, draws).value(), set));
    for (const storage::SavedRoll& bag : campaign::bagsAfter(record, set, {text, true})) {
        set = set.with(bag);
    }
    return record;
}

QStringList allOutOf(const ResolvedSet& set) {
    return campaign::drawnFrom(storage::formAs<storage::Bag>(*set.named("b")).value(), Insight::All);
}

TEST(SavedBag, HasTheOddsOfWhatIsLeft) {
    EXPECT_EQ(chanceIn(resolvedSetOf({savedBag("{White:4, Black:3}", {1, {"White", "Black", "White"}})}),
                       "draw(1, @b) = White"),
              "1/2");
    EXPECT_EQ(chanceIn(resolvedSetOf({savedBag("cards", {1, {"A♠", "A♥"}})}), "draw(1, @b) = 14"), "1/25");
    EXPECT_EQ(chanceIn(resolvedSetOf({savedBag("-2..2", {1, {"-2"}})}), "draw(1, @b) < 0"), "1/4");
    EXPECT_EQ(
        chanceIn(resolvedSetOf({savedBag("{Hit=1, Hit=3, Miss=0}", {1, {"Hit=3"}})}), "draw(1, @b) >= 1"),
        "1/2");
    EXPECT_EQ(chanceIn(resolvedSetOf({savedBag("{A:(@n), B}", {1, {"A", "Gone"}}), {0, "@n", "4"}}),
                       "draw(1, @b) = B"),
              "1/4");
}

TEST(SavedBag, GivesEachThingOnceOverSeveralRollsAndThenRefuses) {
    ResolvedSet set = resolvedSetOf({savedBag("cards"), {0, "@pair", "draw(2, @b)"}});
    random::Generator generator(random::Key::fromSeed("deck"));
    for (const char* text : {"draw(20, @b)", "25x draw(1, @b)", "@pair+1d6", "draw(1, @b); draw(2, @b)"}) {
        rollIn(set, text, generator.draws());
    }
    EXPECT_TRUE(refused(campaign::fromActualBags(must(set.read("draw(3, @b)")), set), "only 2"));
    rollIn(set, "draw(2, @b)", generator.draws());
    QStringList cards = allOutOf(set);
    EXPECT_EQ(cards.removeDuplicates(), 0);
    EXPECT_EQ(cards.size(), 52);
    EXPECT_EQ(chanceIn(set.with(campaign::refilled(*set.named("b"))), "draw(1, @b) = 14"), "1/13");
}

TEST(SavedBag, IsLeftAloneByARollsOwnBagAndCannotBeRefilledByRepeats) {
    ResolvedSet set = resolvedSetOf({savedBag("1..5")});
    Faces faces({1});
    rollIn(set, "bag @b = 1..9; draw(1, @b)", faces);
    EXPECT_TRUE(allOutOf(set).isEmpty());
    EXPECT_TRUE(refused(set.read("3x let @a = draw(1, @b); @a"), "Repeat one result"));
}

TEST(SavedBag, KeepsAnUnseenDrawOutOfTheOddsAndOfLaterRecords) {
    ResolvedSet set = resolvedSetOf({savedBag("1..3")});
    Faces faces({1, 1});
    rollIn(set, "draw(1, @b)", faces);
    EXPECT_EQ(chanceIn(set, "draw(1, @b) = 2"), "1/3");
    EXPECT_EQ(chanceIn(campaign::knownWith(Insight::Hidden, set), "draw(1, @b) = 2"), "1/2");
    const roll::Record next = rollIn(set, "draw(1, @b)+0", faces);
    EXPECT_EQ(next.rounds[0].dice[0].face, 2);
    EXPECT_EQ(syntax::print(next.plan), "bag @b = 1..3; draw(1, @b)+0");
    EXPECT_TRUE(next.rounds[0].kinds[0].gone.empty());

    const auto isFirst = [](const storage::UnseenDraw& draw) { return draw.roll == "draw(1, @b)"; };
    set = set.with(campaign::bagsAfterSeeing(set.set(), isFirst).value(0));
    EXPECT_EQ(chanceIn(set, "draw(1, @b) = 2"), "1/2");
    const storage::RollSet exported = must(storage::readSets(must(storage::exportSets({set.set()})))).front();
    EXPECT_EQ(allOutOf(ResolvedSet(exported)), QStringList{"1"});
}

TEST(SavedBag, IsDrawnOnByTheRowsOfATable) {
    const ResolvedSet set =
        resolvedSetOf({savedBag("{A, B, C}", {1, {}, {{"earlier", true, {"A"}}}}),
                       formed("Pair", storage::TableForm{{"{draw(1, @b)} and {draw(1, @b)}"}})});
    Faces faces({1, 1, 1});
    const campaign::TableDraw draw = must(campaign::drawFrom(*set.named("Pair"), set, faces));
    EXPECT_EQ(draw.text, "B and C");
    EXPECT_EQ(allOutOf(set.with(campaign::bagsAfter(draw.record, set, {}).value(0))),
              (QStringList{"A", "B", "C"}));
}

TEST(SavedBag, SaysWhatIsWrongWithItButNotThatItIsEmpty) {
    const auto problemOf = [](const storage::SavedRoll& bag) {
        const ResolvedSet set = resolvedSetOf({bag});
        return set.problemWith(set.set().rolls.front());
    };
    EXPECT_EQ(problemOf(savedBag("{A}", {1, {"A"}})), "");
    EXPECT_TRUE(problemOf(savedBag("{A:(1d4)}")).contains("cannot depend on dice"));
    EXPECT_TRUE(problemOf(savedBag("1..1001")).contains("at most 1,000"));
    EXPECT_TRUE(problemOf(savedBag("marbles")).contains("Say what the bag holds"));
}

TEST(SavedBag, IsTidiedWhenAFileBringsIt) {
    const storage::RollSet set =
        must(storage::readSets(
                 R"json({"format": "astragal-sets", "version": 5, "sets": [{"name": "S", "rolls": [
            {"name": "@Deck", "expression": "bag @d = cards"},
            {"name": "@wait", "expression": "def @w(@n) = if 1d@n = 1 then 1 else 1+@w(@n)"},
            {"name": "Both", "expression": "draw(1, @deck)+@wait(6)"}]}]})json"))
            .front();
    EXPECT_EQ(set.rolls[0].expression, "bag cards");
    EXPECT_TRUE(storage::formAs<storage::Bag>(set.rolls[0]));
    EXPECT_EQ(set.rolls[1].expression, "def(@n) = if 1d@n = 1 then 1 else 1+@wait(@n)");
    for (const storage::SavedRoll& roll : set.rolls) {
        EXPECT_EQ(ResolvedSet(set).problemWith(roll), "");
    }
    EXPECT_TRUE(storage::writeSets({{0, "S", {set.rolls[1]}}}).contains(R"("version": 5)"));
}

TEST(SavedFunction, ServesRollsAndAttacksAndIsFollowedWhenRenamed) {
    const ResolvedSet set =
        resolvedSetOf({{0, "@mod", "def(@s) = (@s-10)/2"},
                       {0, "@str", "16"},
                       {0, "Check", "1d20+@mod(@str) >= 14"},
                       formed("Axe", storage::Attack{"@mod(@str)", {}, 0, "14", {{"1d8+@mod(@str)"}}}),
                       {0, "@bad", "def(@s) = @s+@missing"}});
    EXPECT_EQ(chanceIn(set, set.named("Check")->expression), "1/2");
    EXPECT_EQ(set.problemWith(*set.named("Axe")), "");
    EXPECT_TRUE(set.problemWith(*set.named("bad")).contains("@missing is not defined"));
    const QList<storage::SavedRoll> followers =
        must(campaign::followersOf({1, "@bonus", "def(@s) = @s"}, set));
    ASSERT_EQ(followers.size(), 2);
    EXPECT_EQ(followers[0].expression, "1d20+@bonus(@str) >= 14");
}

TEST(NameList, TakesALineForANameAndSplitsOnlyALoneLine) {
    EXPECT_EQ(campaign::namesIn(" Kim,  Minjun \r\n\r\n7\t이서연\r\n\"Jo \"\"JJ\"\" Li\"\r\n"),
              (QStringList{"Kim, Minjun", "7 이서연", "Jo 'JJ' Li"}));
    EXPECT_EQ(campaign::namesIn("Kim, M\tLee\n"), (QStringList{"Kim, M", "Lee"}));
    EXPECT_EQ(campaign::namesIn("민준, 서연，도윤,"), (QStringList{"민준", "서연", "도윤"}));
}

TEST(NameList, StaysTextInABag) {
    const QStringList names =
        campaign::namesIn("12\n007\n2d6\nd20\n1번 김민준\nKim, "
                          "Minjun\nO'Neil\n'Al'\nA+B\nx=1\nA:2\n@home\n#1\n{a}\n[b]\nif\ncards\nLee; Jo\n"
                          "“Ace”\n-3\n1..5\nAnn-Marie\nㅇ\nJ. Doe\nA♠\n🎲\nhttp://x\n김민준\n김민준\n50%");
    ASSERT_EQ(names.size(), 30);
    ResolvedSet set = resolvedSetOf({savedBag(campaign::contentsText(campaign::bagOfWords(names)))});
    random::Generator generator(random::Key::fromSeed("names"));
    rollIn(set, "10x draw(1, @b)", generator.draws());
    rollIn(set, "20x draw(1, @b)", generator.draws());
    EXPECT_TRUE(std::ranges::is_permutation(allOutOf(set), names)) << allOutOf(set).join('|').toStdString();
}

} // namespace
} // namespace astragal::test
