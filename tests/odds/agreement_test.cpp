// Walks every sequence of draws through the real roller, and requires exactly the odds that were counted.

#include "frontend/game_set.h"
#include "odds/enumeration.h"
#include "odds/result_odds.h"
#include "roll/bulk_roller.h"
#include "roll/seed_order.h"
#include "support/expressions.h"
#include "support/plans.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <random>
#include <ranges>

namespace astragal::test {
namespace {

using Chances = std::map<lang::Total, Rational>;

Rational shareOf(const odds::BigInt& count, const odds::Distribution& distribution) {
    return Rational(count.str()) / Rational(distribution.denominator().str());
}

Chances counted(const lang::Plan& plan, std::span<const lang::Hold> holds = {}) {
    const odds::Distribution distribution = odds::distributionOf(plan, holds).value();
    Chances chances;
    for (const auto& [total, count] : distribution.outcomes()) {
        chances[total] = shareOf(count, distribution);
    }
    return chances;
}

/// Nothing when there are more than `mostPaths` sequences of draws.
template <class Run>
std::optional<Chances> walkedChances(int mostPaths, Run run) {
    std::map<std::pair<lang::Total, std::uint64_t>, int> paths;
    DrawWalker walker(DrawWalker::Fives::RerollWithoutEnd);
    const bool finished = walker.walk(mostPaths, [&] {
        const lang::Total outcome = run(walker);
        ++paths[{outcome, walker.ways()}];
    });
    Chances chances;
    for (const auto& [key, count] : paths) {
        chances[key.first] += Rational(count) / key.second;
    }
    return finished ? std::optional(chances) : std::nullopt;
}

std::optional<Chances> rolled(const lang::Plan& plan, int mostPaths, std::span<const lang::Hold> holds = {}) {
    return walkedChances(mostPaths, [&](random::Draws& draws) {
        return valueOf(roll::recordRoll(plan, draws, holds)->rounds[0]).total;
    });
}

std::optional<Chances> rolledInBulk(const lang::Plan& plan, int mostPaths) {
    roll::BulkRoller roller(plan.program(), 1);
    return walkedChances(mostPaths,
                         [&](random::Draws& draws) { return roller.roll(draws).front().totals.front(); });
}

/// With chains of at most `extraDice`, so that they can be walked.
std::optional<lang::Plan> shortPlanOf(std::string_view text, int extraDice) {
    const auto plan = frontend::read(text).plan;
    const auto capped = plan ? frontend::check(plan->script(), extraDice) : plan;
    return capped ? std::optional(*capped) : std::nullopt;
}

lang::Plan anySmallPlan(int depth) {
    const std::string text = anyTerm(depth);
    RC_LOG() << text << '\n';
    const auto capped = shortPlanOf(text, *rc::gen::element(1, 2));
    RC_PRE(capped.has_value());
    return *capped;
}

constexpr int mostPaths = 4000;

RC_GTEST_PROP(Agreement, BothRollersGiveExactlyTheCountedOdds, ()) {
    const lang::Plan plan = anySmallPlan(*rc::gen::element(0, 0, 1, 1, 2));
    const auto walked = rolled(plan, mostPaths);
    RC_PRE(walked.has_value());
    RC_ASSERT_FALSE(*walked != counted(plan));
    RC_ASSERT_FALSE(walked != rolledInBulk(plan, mostPaths));
}

/// Draws sides that RapidCheck can shrink.
class GeneratedDraws final : public random::Draws {
public:
    int below(int sides) override {
        return sides == 5 ? 4 : *rc::gen::resize(100, rc::gen::inRange(0, sides));
    }
};

RC_GTEST_PROP(Agreement, HoldsGivenAnyHeldDice, ()) {
    const lang::Plan plan = anySmallPlan(*rc::gen::element(0, 0, 1));
    GeneratedDraws draws;
    const roll::Round first = roll::recordRoll(plan, draws)->rounds[0];
    std::vector<lang::Hold> holds;
    for (const roll::ThrownDie& die : first.dice) {
        if (die.wave == 0 && *rc::gen::arbitrary<bool>()) {
            holds.push_back(roll::holdOf(first, die.pool, die.slot));
        }
    }
    const auto walked = rolled(plan, mostPaths, holds);
    RC_PRE(walked.has_value());
    RC_ASSERT_FALSE(*walked != counted(plan, holds));
}

TEST(Agreement, HoldsWhenHeldDiceAreFewerThanThoseKept) {
    const roll::Record first = scriptedRoll("1d6!kh3", {4});
    const std::vector holds{roll::holdOf(first.rounds[0], 0, 0)};
    EXPECT_TRUE(counted(first.plan, holds) == (Chances{{4, 1}}));
}

TEST(Agreement, HoldsForEachFormAndFastPath) {
    for (const char* text : {"4d6kh3",
                             "5d4kl3",
                             "6d3dh2",
                             "3d6!kh2",
                             "3d4!dl1",
                             "3d4!pdh2",
                             "1d4!kh3",
                             "3d4!!kl2",
                             "3d5rr<3kh2",
                             "2d4ro1!kh2",
                             "3d4!cs>=3cf1",
                             "4d4kh2cs>=3",
                             "3d6+2d4-2d3",
                             "2d{1,100,10000}+2d{3,3,8}",
                             "{1d4!!,1d6!!,2d2}kh2",
                             "{1d4,1d6}kl1",
                             "1d6*1d6/1d3",
                             "round((1d8-4)/2)",
                             "2d20kl1",
                             "5d4kh1",
                             "5d4dh1",
                             "4d6kl1",
                             "5d6",
                             "4d9dh1dl1",
                             "3d3!pdl2cs>=2",
                             "2d21kh1"}) {
        const lang::Plan plan = shortPlanOf(text, 2).value();
        EXPECT_TRUE(rolled(plan, 1'000'000) == counted(plan)) << text;
        EXPECT_TRUE(rolledInBulk(plan, 1'000'000) == counted(plan)) << text;
    }
}

/// What the odds of an answer say, in a form that two sources can be compared in.
struct Summary {
    Chances totals;
    Chances successes;             ///< By total.
    std::map<int, Rational> bands; ///< By rank.
    Rational success;

    bool operator==(const Summary&) const = default;
};

Summary summaryOf(const lang::Program& program, std::size_t answer, const std::vector<Path>& paths) {
    const lang::NodeInfo& info = program.of(program.answers[answer]);
    Summary summary;
    for (const Path& path : paths) {
        const lang::Value value = path.answers[answer];
        summary.totals[value.total] += path.chance;
        if (info.judged() && value.succeeded()) {
            summary.successes[value.total] += path.chance;
            summary.success += path.chance;
        }
        if (info.game) {
            summary.bands[value.verdict->rank] += path.chance;
        }
    }
    return summary;
}

Summary summaryOf(const lang::ResultSpec& answer, const odds::ResultOdds& counted) {
    Summary summary;
    for (std::size_t i = 0; const auto& [total, count] : counted.totals.outcomes()) {
        summary.totals[total] = shareOf(count, counted.totals);
        if (answer.successSet && answer.successSet->holds(total)) {
            summary.successes[total] = summary.totals[total];
        } else if (!counted.successes.empty() && counted.successes[i] != 0) {
            summary.successes[total] = shareOf(counted.successes[i], counted.totals);
        }
        ++i;
    }
    for (int rank = 0; rank < std::ssize(counted.bands); ++rank) {
        if (counted.bands[rank] != 0) {
            summary.bands[rank] = shareOf(counted.bands[rank], counted.totals);
        }
    }
    if (const auto chance = odds::chanceOfSuccess(answer, counted)) {
        summary.success = shareOf(chance->numerator, counted.totals);
    }
    return summary;
}

/// No paths mean that the held dice leave a `given` no chance. The odds need then only come back.
bool oddsAgree(const lang::Plan& plan, const std::vector<Path>& paths,
               std::span<const lang::Hold> holds = {}) {
    const lang::Program& program = plan.program();
    return std::ranges::all_of(
        std::views::iota(std::size_t{0}, program.answers.size()), [&](std::size_t answer) {
            const odds::CountedOdds counted = odds::oddsOf(plan, answer, holds);
            return paths.empty() || (counted && summaryOf(program.answers[answer], *counted) ==
                                                    summaryOf(program, answer, paths));
        });
}

/// Dice that are drawn by column come in another order, so every way that they can go is walked afresh.
bool columnWalkAgrees(const lang::Program& program, const std::vector<Path>& paths) {
    const lang::ResultSpec& answer = program.answers.front();
    std::vector<Path> walked;
    roll::BulkRoller roller(program, 1);
    DrawWalker walker(DrawWalker::Fives::ArePlain);
    const bool finished = walker.walk(1'000'000, [&] {
        const auto& [totals, ranks] = roller.roll(walker).front();
        const lang::Value value =
            ranks.empty()
                ? lang::Value::checked(totals[0], answer.successSet && answer.successSet->holds(totals[0]))
                : lang::Value{totals[0], &program.of(answer).verdicts[ranks[0]]};
        walked.push_back({.chance = Rational(1) / walker.ways(), .answers = {value}});
    });
    return finished && summaryOf(program, 0, walked) == summaryOf(program, 0, paths);
}

bool columnsAgree(const lang::Plan& plan, const std::vector<Path>& paths) {
    const lang::Program& program = plan.program();
    if (roll::drawsByColumn(program)) {
        return columnWalkAgrees(program, paths);
    }
    roll::BulkRoller roller(program, 1);
    return std::ranges::all_of(paths, [&](const Path& path) {
        ReplayedDraws draws(path.draws);
        return std::ranges::equal(
            roller.roll(draws), path.answers, [](const roll::AnswerRolls& rolled, lang::Value value) {
                return rolled.totals.front() == value.total &&
                       (rolled.ranks.empty() || rolled.ranks.front() == value.verdict->rank);
            });
    });
}

lang::Plan anySmallScript() {
    const std::string text = anyScript(*rc::gen::element(1, 1, 1, 2));
    RC_LOG() << text << '\n';
    const auto plan = shortPlanOf(text, *rc::gen::element(1, 2));
    RC_PRE(plan.has_value());
    return *plan;
}

constexpr int mostScriptPaths = 600;

RC_GTEST_PROP(Agreement, EveryAnswerOfAScriptHasExactlyItsCountedOdds, ()) {
    const lang::Plan plan = anySmallScript();
    const auto paths = pathsOf(plan, mostScriptPaths);
    RC_PRE(paths.has_value());
    RC_ASSERT(!paths->empty());
    RC_ASSERT(oddsAgree(plan, *paths));
    RC_ASSERT(columnsAgree(plan, *paths));
}

/// RapidCheck's own draws shrink to sides that a `given` may turn down for ever.
class SeededDraws final : public random::Draws {
public:
    explicit SeededDraws(unsigned seed) : engine_(seed) {}
    int below(int sides) override { return static_cast<int>(engine_() % sides); }

private:
    std::mt19937 engine_;
};

RC_GTEST_PROP(Agreement, HoldsInAScriptGivenAnyHeldDice, ()) {
    const lang::Plan plan = anySmallScript();
    SeededDraws draws(*rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
    const roll::Round first = roll::recordRoll(plan, draws).value().rounds.front();
    std::vector<lang::Hold> holds;
    for (const roll::ThrownDie& die : first.dice) {
        if (die.wave == 0 && plan.program().pools[die.pool].holdable && draws.below(2) == 0) {
            holds.push_back(roll::holdOf(first, die.pool, die.slot));
        }
    }
    const auto paths = pathsOf(plan, mostScriptPaths, holds);
    RC_PRE(paths.has_value());
    RC_ASSERT(oddsAgree(plan, *paths, holds));
}

TEST(Agreement, HoldsForTheGamesThatAreDrawnByColumn) {
    for (const char* text :
         {"attack(+5)>=15", "attack(-1)>=12 adv", "attack(+2)>=9 dis", "cc<=45", "cc(2)<=60", "cc(-1)<=50",
          "pbta(-1)", "blades(0)", "blades(1)", "blades(4)", "savage(d4-2)>=4", "savage(d8+1)>=6"}) {
        const lang::Plan plan = shortPlanOf(text, 2).value();
        const std::vector<Path> paths = pathsOf(plan, 100'000).value();
        EXPECT_TRUE(roll::drawsByColumn(plan.program()) && oddsAgree(plan, paths) &&
                    columnsAgree(plan, paths))
            << text;
    }
}

/// Lowers by one step the largest argument that adds to the dice. False if there is none.
bool takeDiceFrom(lang::Node& call) {
    const auto diceOf = [](const lang::Node& node) {
        const auto plan = frontend::check(lang::Script::of(node), 1);
        return plan ? plan->program().expectedDice : HUGE_VAL;
    };
    std::optional<lang::Node> best;
    lang::Total largest = 0;
    for (std::size_t i = 0;
         const lang::GameParameter& parameter : call.as<lang::GameCall>()->rules->parameters) {
        lang::Node smaller = call;
        auto* number = smaller.as<lang::GameCall>()->arguments[i++].as<lang::Total>();
        if (!number) {
            continue;
        }
        *number -= parameter.step;
        if (*number >= largest && diceOf(smaller) < diceOf(call)) {
            largest = *number;
            best = smaller;
        }
    }
    call = best.value_or(call);
    return best.has_value();
}

/// Weights out of a hundred have too many tickets to walk, so they become 1, 2, 3.
void shrinkWeights(lang::Node& node) {
    if (auto* dice = node.as<lang::Dice>(); dice && dice->look) {
        lang::DieLook look = *dice->look;
        for (lang::Total weight = 0; lang::Node & each : look.weights) {
            each = {++weight};
        }
        dice->look = std::make_shared<lang::DieLook>(std::move(look));
    }
    std::ranges::for_each(node.children, shrinkWeights);
}

/// So has a lottery, which is left with seven balls.
void shrinkBags(lang::Node& node) {
    constexpr int balls = 7;
    if (auto* dice = node.as<lang::Dice>(); dice && dice->drawn) {
        dice->die = lang::Die::numbered(balls);
        if (dice->computes(lang::Parameter::Part::Sides)) {
            node.children.back() = {lang::Total{balls}};
        }
    }
    std::ranges::for_each(node.children, shrinkBags);
}

TEST(Agreement, HoldsForEveryShippedGame) {
    for (const auto& shipped : frontend::shippedGames()) {
        const auto game = std::make_shared<lang::GameRules>(*shipped);
        shrinkWeights(game->body);
        shrinkBags(game->body);
        lang::Node call = syntax::usualCallOf(game);
        const auto planOfCall = [&call] { return frontend::check(lang::Script::of(call), 1).value(); };
        while (planOfCall().program().expectedDice > 3 && takeDiceFrom(call)) {
        }
        const lang::Plan plan = planOfCall();
        const std::optional<std::vector<Path>> paths = pathsOf(plan, 50'000);
        EXPECT_TRUE(paths && !paths->empty() && oddsAgree(plan, *paths) && columnsAgree(plan, *paths))
            << game->id << (paths ? "" : " has too many ways to walk");
    }
}

TEST(Agreement, HoldsForChainsThatAreSummedAsASeries) {
    for (const char* text : {"1d4!>=2", "1d4!!p>=2", "1d4!>=2cs>=3cf2", "1dF!<1"}) {
        const lang::Plan plan = shortPlanOf(text, 4).value();
        EXPECT_TRUE(oddsAgree(plan, pathsOf(plan, mostScriptPaths).value())) << text;
    }
}

TEST(Agreement, HoldsForKeepsAndQuestionsAmongExplodingDice) {
    for (const std::string pool :
         {"3d3!pdl2", "3d4!pdl1", "3d3!pmin2dl2", "3d3!pkh3", "3d4!pdh2", "3d3!pkl2", "3d3!dh1dl1",
          "3d3!!dh1", "2d2ro1!pdl1", "{2d3!p, 2d4}", "{1d4!, 2d3!pkh2}", "{2d2!, 1d3!p, 1d2}",
          "{2d3!!kl1, 2d4dl1}", "{1d3!, draw(2, 1..4)}"}) {
        const std::string text = "let @p = " + pool + "; @p; same(@p); distinct(@p); run(@p); " +
                                 "10*highest(@p) + lowest(@p); same(@p) = 2 and distinct(@p) = 2; " +
                                 "if same(@p) >= 2 then 100+@p else @p; if same(@p) < 3 then 100+@p else @p";
        const lang::Plan plan = shortPlanOf(text, 2).value();
        EXPECT_TRUE(oddsAgree(plan, pathsOf(plan, 100'000).value())) << pool;
    }
}

TEST(Agreement, HoldsForEachMethodOfTheLanguage) {
    for (const char* text :
         {"let @p = 5d4; same(@p) = 3 and distinct(@p) = 2",
          "let @p = 5d4; 10*same(@p) + distinct(@p); same(@p); distinct(@p); run(@p)",
          "let @p = 4d6; if run(@p) >= 3 then 30 else count(@p, =6)*6 + @p",
          "same(3d7); distinct(3d{1,1,2,2})",
          "let @p = 3d3!p; 100*run(@p) + 10*lowest(@p, 2) + same(@p)",
          "highest({2d4!kh2, 3d3dl1}, 3)",
          "let @p = {2d2, 1d4, 2d6, 1d3}; 10*same(@p) + run(@p)",
          "5d4dh1dl2",
          "3d3!dh1dl1",
          "let @a = 3d3; let @d = 2d3; (highest(@a) > highest(@d)) + (highest(@a, 2) > lowest(@d))",
          "let @p = 4d4; count(@p, = highest(@p))",
          "let @a = 2d3; let @b = 1d4; same({@a, @b}) + @a - @b",
          "let @a = 1d4; let @b = @a + 1d3; let @c = @b + 1d3; @a*@b + @b*@c + @c",
          "sum(2x (let @a = 1d4; if @a = 4 then 2d3 else if @a + 1d2 >= 4 then 1d3))",
          "let @a = 1d3; count(3x (1d3 + @a), >= 4)",
          "let @a = 1d6; given @a > 1d3; @a + (let @b = 2d3; given @b <> 4; @b*@a)",
          "if 1d2 = 1 then (let @a = (let @b = 1d4; given @b > 1; @b); given @a < 4; @a)",
          "2d4 >= 1d6 + 1; 1d4 <> 1d4",
          "let @a = attack(+5)>=15; @a; match @a {critical: 2d2, hit: 1d2, else: 0}",
          "if 1d2 = 1 then pbta(+1) else pbta(1d2)"}) {
        const lang::Plan plan = shortPlanOf(text, 2).value();
        const std::vector<Path> paths = pathsOf(plan, 100'000).value();
        EXPECT_TRUE(!paths.empty() && oddsAgree(plan, paths)) << text;
        EXPECT_TRUE(columnsAgree(plan, paths)) << text;
    }
}

TEST(Agreement, HoldsForDrawsPairsAndFunctions) {
    for (const char* text :
         {"draw(3, 1..6)",
          "same(draw(3, {A:3, B:2, C}))",
          "let @h = draw(3, {1:2, 2:2, 3:2, 5}); 10*run(@h) + distinct(@h); highest(@h, 2); @h",
          "draw(4, 1..6)dh1dl1",
          "3d5u",
          "count(3d{A:2,B:2} no repeats, A)",
          "bag @b = 1..5; 10*draw(1, @b) + draw(1, @b)",
          "bag @b = {1:2, 2:3}; let @x = draw(1, @b); given @x = 2; @x + draw(2, @b)",
          "bag @b = 1..4; if draw(1, @b) > 2 then draw(2, @b) else 10*draw(1, @b)",
          "bag @b = 1..5; draw(1d2, @b); draw(2, @b)",
          "bag @b = 1..4; sum(3x 2*draw(1, @b))",
          "let @w = 1d3; count(draw(2, {White:(@w), Black:(4-@w)}), White)",
          "draw(2, {1:3, 2:2} except {1, 2})",
          "let @h = draw(2, cards); same(@h) + 10*same(suits(@h)); count(@h, Hearts)",
          "draw(2, {A:(1d2), B})",
          "wins(3d4, 2d4)",
          "wins(1d3, 2d3)",
          "wins({1d4, 2d2}, draw(2, 1..4))",
          "let @a = 2d3; let @d = 2d3; wins(@a, @d) - wins(@d, @a) + @a",
          "wins(2d3!, 3d3kh2)",
          "let @left = without(3d3, 2d3); highest(@left); count(@left, =3); @left",
          "let @p = 4d3; @p kh2 + (@p kl1)",
          "{4x 2d2}kh2",
          "sum(3d4, >=3)",
          "die @stat = 3d2kh2; 2d@stat",
          "def @f(@x) = @x*@x + 1d2; @f(1d3) - @f(2)",
          "def @top(@p) = highest(@p) - lowest(@p); def @twice(@n) = 2*@n; @twice(@top(3d3))",
          "def @down(@n) = if @n <= 0 then 0 else 1 + @down(@n - 1d3); @down(4); @down(1d3) >= 2",
          "binomial(3, 0.4)",
          "1d3^1d2; 2d4 is prime; 1d6 divides 4; d{1:0.5, 2:0.25}"}) {
        const std::optional<lang::Plan> plan = shortPlanOf(text, 2);
        ASSERT_TRUE(plan) << text;
        const std::vector<Path> paths = pathsOf(*plan, 10'000).value_or(std::vector<Path>());
        EXPECT_TRUE(!paths.empty() && oddsAgree(*plan, paths)) << text;
        EXPECT_TRUE(columnsAgree(*plan, paths)) << text;
    }
}

} // namespace
} // namespace astragal::test
