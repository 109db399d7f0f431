// The odds of scripts that are too large to walk, against figures from elsewhere and against each other.

#include "frontend/read.h"
#include "odds/proof.h"
#include "odds/result_odds.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

lang::Plan scriptPlan(std::string_view text) {
    const auto plan = frontend::read(text).plan;
    if (!plan) {
        throw std::invalid_argument(std::string(text) + ": " + plan.error().message.render());
    }
    return *plan;
}

odds::Distribution totalsOf(std::string_view text) {
    return odds::oddsOf(scriptPlan(text), 0).value().totals;
}

std::string successOf(std::string_view text) {
    const lang::Plan plan = scriptPlan(text);
    return odds::chanceOfSuccess(plan.program().answers.front(), odds::oddsOf(plan, 0).value())->toString();
}

bool sameChances(std::string_view first, std::string_view second) {
    const odds::Distribution left = totalsOf(first);
    const odds::Distribution right = totalsOf(second);
    return std::ranges::equal(
        left.outcomes(), right.outcomes(), [&](const odds::Outcome& a, const odds::Outcome& b) {
            return a.total == b.total && a.count * right.denominator() == b.count * left.denominator();
        });
}

TEST(LanguageOdds, GiveTheTextbooksAnswers) {
    EXPECT_EQ(successOf("let @p = 5d6; same(@p) = 3 and distinct(@p) = 2"), "25/648");
    EXPECT_EQ(successOf("run(5d6) = 5"), "5/162");
    EXPECT_EQ(successOf("same(23d365) >= 2"), "38093904702297390785243708291056390518886454060947061/"
                                              "75091883268515350125426207425223147563269805908203125");
    // Monty Hall: the first door is picked, the host opens the third, and switching wins.
    EXPECT_EQ(
        successOf(
            "let @car = 1d3; let @opens = match @car {1: 1d2+1, 2: 3, 3: 2}; given @opens = 3; @car = 2"),
        "2/3");
    // Risk: three attackers take both defenders.
    EXPECT_EQ(
        successOf("let @a = 3d6; let @d = 2d6; highest(@a) > highest(@d) and highest(@a, 2) > lowest(@d)"),
        "1445/3888");
    EXPECT_EQ(totalsOf("(1d100)d20").mean().toString(), "2121/4");
}

TEST(LanguageOdds, KeepTheCountOfCombinations) {
    EXPECT_EQ(totalsOf("let @a = 1d6; let @b = 1d6; @a*@b + @a").denominator(), 36);
    EXPECT_EQ(totalsOf("let @p = 2d6; given lowest(@p) >= 3; @p").denominator(), 16);
    EXPECT_EQ(totalsOf("same(5d6)").denominator(), 7776);
}

TEST(LanguageOdds, ServeAnyTargetWhereTheTotalDecides) {
    const odds::ResultOdds fixed = odds::oddsOf(scriptPlan("2d6 in {7, 11}"), 0).value();
    EXPECT_EQ(fixed.totals.range(), (lang::Bounds{2, 12}));
    EXPECT_TRUE(fixed.successes.empty());
    EXPECT_EQ(odds::oddsOf(scriptPlan("1d3 > 1d3"), 0).value().successes,
              (std::vector<odds::BigInt>{0, 1, 2}));

    const lang::Plan plain = scriptPlan("max(1d6, 3)");
    EXPECT_FALSE(odds::chanceOfSuccess(plain.program().answers.front(), odds::oddsOf(plain, 0).value()));
}

TEST(FastPaths, EveryWayToAskAboutAPoolEqualsTheSweep) {
    // A second question that changes nothing leaves only the sweep.
    const auto equalsSweep = [](const std::string& pool, const std::string& asked) {
        const std::string script = "let @p = " + pool + "; " + asked;
        return sameChances(script, script + " + 0*count(@p, =0) + 0*highest(@p)");
    };
    EXPECT_TRUE(equalsSweep("14d9", "same(@p)"));
    EXPECT_TRUE(equalsSweep("9d14", "distinct(@p)"));
    EXPECT_TRUE(equalsSweep("12d7", "20*same(@p) + distinct(@p)"));
    for (const char* pool : {"1d1", "1d6", "3d20", "12d7", "9d9", "6dF", "5d{-1,0,1,3,4,9}", "7d6rr3"}) {
        for (const char* asked : {"run(@p)", "20*run(@p) + distinct(@p)", "(run(@p) >= 3)*1"}) {
            EXPECT_TRUE(equalsSweep(pool, asked)) << pool << asked;
        }
    }
    EXPECT_TRUE(equalsSweep("{3d6!, 4d8}", "lowest(@p)"));
    EXPECT_TRUE(equalsSweep("{5d6ro1, 4d8, 2dF}", "lowest(@p, 3)"));
    EXPECT_TRUE(equalsSweep("{8d10kh5, 2d6!p}", "count(@p, >=5)"));
    for (const char* pool : {"4d6!dl1", "5d4!odh3", "3d4!!kh2", "7d8ro1kl4", "6d6min3dl1", "5d{1,2,2,7,9}kh3",
                             "4d6ro1kh4", "6d4!kh5", "5d6!kl2", "4d8!dh2", "4d4ro1!kl3", "4d6!min2dl2"}) {
        EXPECT_TRUE(equalsSweep(pool, "@p")) << pool;
    }
    EXPECT_TRUE(equalsSweep("{4d6!o, 3dFkh2}", "100*count(@p, >=5) - 10*count(@p, <=1) + @p"));
}

TEST(FastPaths, KeepingTheMiddleOrAmongPenetratingDiceEqualsTheSweep) {
    for (const std::string pool :
         {"12d10dh1dl1", "9d20dh3dl2", "14d6dl5dh2", "7d{-2,-1,0,1,2,3}dh1dl2", "6d8dh0dl2", "5d6!pdl3",
          "4d4ro1!pmin2dl2", "5d6!pkh4", "4d4ro1!pkh6", "5d6!pdh4", "4d6min2dh1dl1", "4d4ro1!pmin2dh3",
          "4d6!>=5dh3", "4d6!>=5kh3"}) {
        const std::string swept = "let @p = " + pool + "; @p + 0*highest(@p)";
        EXPECT_TRUE(sameChances(pool, swept)) << pool;
        EXPECT_EQ(totalsOf(pool).denominator(), totalsOf(swept).denominator()) << pool;
    }
}

TEST(FastPaths, ARankFromTheTopEqualsTheSweepOfTheWholePool) {
    for (const std::string pool : {"12d6", "9d4ro1dh2", "{6d4!, 7d8, 3d6}", "{7d4!p, 5d6kl3}"}) {
        const std::string script = "let @p = " + pool + "; 100*highest(@p) + highest(@p, 3)";
        EXPECT_TRUE(sameChances(script, script + " + 0*count(@p, =0)")) << pool;
    }
}

TEST(FastPaths, BothEndsOfAPoolEqualTheSweep) {
    for (const std::string pool : {"6d6", "5d4!!kh3", "5d4ro1!!dh2", "{3d6!p, 4d8kl2}",
                                   "{2d4!!, 3d10, 2d6!dl1}", "6d8dh1dl2", "{draw(3, 1..9), 2d{1,5,20}}"}) {
        const std::string script = "let @p = " + pool + "; 1000*highest(@p) + lowest(@p)";
        EXPECT_TRUE(sameChances(script, script + " + 0*count(@p, =0)")) << pool;
    }
}

TEST(FastPaths, CountEverySideOfAFaceThatIsRepeated) {
    for (const std::string question : {"same", "distinct", "run", "highest"}) {
        EXPECT_EQ(totalsOf(question + "(4d{1,1,2,2,4,4})").denominator(), 1296) << question;
    }
}

TEST(FastPaths, AConditionOnAQuestionEqualsOneOnItsWholeAnswer) {
    for (const std::string question : {"same(@p)", "run(@p)", "distinct(@p)", "count(@p, >=4)"}) {
        for (const char* test : {" >= 2", " = 3", " < 3", " <> 2", " in {1, 3}", " >= 0", " > 9"}) {
            const auto asking = [&](const std::string& subject) {
                return "let @p = {3d4!o, 3d6kh2}; if " + subject + test + " then 2*@p else @p";
            };
            EXPECT_TRUE(sameChances(asking(question), asking("0+" + question))) << question << test;
        }
    }
    EXPECT_TRUE(sameChances("let @p = 6d6ro1; if same(@p) >= 2 then same(@p)",
                            "let @p = 6d6ro1; if 0+same(@p) >= 2 then same(@p)"));
}

TEST(FastPaths, RolledCountsAndOpposedChecksEqualTheirCasesOneByOne) {
    EXPECT_TRUE(sameChances("(2d6-2)d8", "let @n = 2d6-2; (@n)d8 + 0*@n"));
    EXPECT_TRUE(sameChances("(1d4*3)d6!cs>=5", "let @n = 1d4*3; (@n)d6!cs>=5 + 0*@n"));
    for (const std::string relation : {"<", "<=", "=", "<>", ">=", ">"}) {
        EXPECT_EQ(successOf("5d8 " + relation + " 3d12"), successOf("5d8 - 3d12 " + relation + " 0"))
            << relation;
    }
}

TEST(Budget, CoversQuestionsAboutExplodingPools) {
    for (const char* text : {"let @p = 13d20!; if same(@p) >= 2 then 2*@p else @p",
                             "let @p = {16d6!!dh4, 2d10!!dl1}; highest(@p) - lowest(@p)",
                             "distinct({5d8!pkl4, 14d12})", "run({3d10!p, 7d8!!})", "14d10!pdl9"}) {
        EXPECT_TRUE(odds::oddsOf(scriptPlan(text), 0).has_value()) << text;
    }
}

TEST(Budget, CoversAHundredDiceLessBothEndsAndARolledThousand) {
    const odds::Distribution middle = totalsOf("100d100dh1dl1");
    EXPECT_EQ(middle.denominator(), pow(odds::BigInt(100), 100));
    EXPECT_EQ(middle.mean().toString(), "4949");
    EXPECT_EQ(middle.outcomes().front().count, 1 + 100 * 99); // All ones, but for the highest.
    EXPECT_EQ(totalsOf("(1d1000)d6").mean().toString(), "7007/4");
}

TEST(Budget, DropsANameAfterItsLastUse) {
    // A walk of 20 steps, in which each place is read twice. Going through every walk would take 6^20 cases.
    const auto stepFrom = [](int place) {
        const std::string last = "@s" + std::to_string(place);
        return "let @s" + std::to_string(place + 1) + " = 2*" + last + "-" + last + "+1d6; ";
    };
    std::string walk = "let @s0 = 1d6; ";
    for (int place = 0; place < 19; ++place) {
        walk += stepFrom(place);
    }
    EXPECT_TRUE(sameChances(walk + "@s19", "20d6"));
}

TEST(Budget, RefusesOneAnswerAndKeepsTheOthers) {
    const auto all = odds::oddsOfAll(scriptPlan("1d6; run(200d100); same(5d6)"), {}, {.work = 1e7});
    ASSERT_EQ(all.size(), 3U);
    EXPECT_TRUE(all[0].has_value());
    EXPECT_EQ(all[1].error(), odds::OddsError::TooLarge);
    EXPECT_TRUE(all[2].has_value());

    const std::stop_source source;
    source.request_stop();
    EXPECT_EQ(odds::oddsOfAll(scriptPlan("1d6; 1d8"), source.get_token()).at(1).error(),
              odds::OddsError::Cancelled);
}

TEST(Budget, HasNoOddsWhereHeldDiceLeaveAGivenNoChance) {
    const std::array holds{lang::Hold{0, 0, {0}, {1}}};
    EXPECT_EQ(odds::oddsOf(scriptPlan("let @a = 1d6; given @a > 1; @a"), 0, holds).error(),
              odds::OddsError::TooLarge);
}

TEST(Proof, PassesWhatAGuardKeepsSound) {
    for (const char* text :
         {"let @a = 1d6; if @a > 1 then 6/(@a-1)", "let @a = 1d6; given @a > 1; 6/(@a-1)",
          "let @a = 1d6; given @a > 1; let @b = 6/(@a-1); @b*@b + @a",
          "let @a = 1d3-1; match @a {0: 0, else: 1d(@a)}", "let @a = 1d3-1; sum((@a)x (6/@a))",
          "let @n = 1d4; if @n >= 2 then highest((@n)d6, 2)", "let @a = 1d6; (@a-@a)d6",
          "let @a = 1d4; (@a+1)d6kh(@a)", "match 2*1d3 {2: 1, 4: 2, 6: 3}",
          "let @a = 1d6; if @a > 6 then (let @b = 1/(1d2-1); given @b > 0; @b)"}) {
        EXPECT_TRUE(odds::oddsOf(scriptPlan(text), 0).has_value()) << text;
    }
}

TEST(Proof, RefusesWhatSomeRollCanReach) {
    for (const char* text :
         {"1d6 mod (1d2-1)", "let @a = 1d6; if 1d6 > 1 then 6/(@a-1)",
          "let @a = 1d6; if @a > 1 then 1 else 6/(@a-1)", "let @a = 1d6; let @b = 6/(@a-1); given @a > 1; @b",
          "let @a = 1d6; @a > 1 and 6/(@a-1) > 1", "(1d4-2)d6", "1d(1d6-1)", "sum((1d3-2)x 1d6)",
          "(1d4)d6kh2", "{1d6, 1d8}kh(1d3)", "highest((1d4)d6, 2)", "match 1d6 {1..3: 1}",
          "let @p = 2d6; if @p > 3 then highest(@p, 0)", "1d6/(500d1000-500d1000)"}) {
        EXPECT_FALSE(frontend::read(text).plan.has_value()) << text;
    }
}

TEST(Proof, CountsHowOftenABlockIsDrawn) {
    const lang::Plan plan = scriptPlan("let @a = 1d6; given @a > 2; let @b = 1d6; given @b = @a; @a");
    const lang::Program& program = plan.program();
    EXPECT_EQ(odds::triesOf(program, program.script.block), 9.0);
}

TEST(Chains, ComeNearThoseWithNoEnd) {
    struct Case {
        const char* text;
        double mean;
        lang::Total target;
        double atLeast;
    };
    for (const auto& [text, mean, target, atLeast] :
         std::vector<Case>{{"1d6!", 4.20000000, 15, 0.0185185185},
                           {"1d2!", 3.00000000, 51, 0.0000000298},
                           {"3d6!", 12.60000000, 25, 0.0389231824},
                           {"1d10!>=9", 6.87500000, 30, 0.0075000000},
                           {"1d6!>=2", 21.00000000, 130, 0.0027593160},
                           {"5d10!cs>=8", 1.66666667, 4, 0.0756370500},
                           {"2d6!!kh1", 5.80000000, 13, 0.0547839506},
                           {"6d10!!kh3", 26.54182196, 40, 0.0788438494},
                           {"5dx8+3", 21.61931065, 30, 0.1674982224},
                           {"10dx5", 54.99658554, 100, 0.0588471549},
                           {"7dx2", 242.09381660, 300, 0.2615569095},
                           {"1+1d20!>2cs>2", 10, 31, 0.0423911583},
                           {"1d20!p>=2cs>=0", 20, 101, 0.0059205292},
                           {"1d{1:1,2:99}!", 199, 201, 0.3660323413},
                           {"1d100!!>=10", 5050.0 / 9, 10, 0.91}}) {
        const odds::Distribution totals = totalsOf(text);
        EXPECT_NEAR(totals.mean().toDouble(), mean, 1e-5) << text;
        EXPECT_NEAR(totals.chance(lang::Condition{lang::Relation::AtLeast, target}).toDouble(), atLeast, 1e-7)
            << text;
    }
}

TEST(Chains, OfFacesThatLieCloseAreCountedLikeThoseOfFacesFarApart) {
    constexpr int extraDice = 8;
    const auto countsOf = [](const std::string& text, lang::Total scale) {
        const lang::Plan plan = frontend::check(scriptPlan(text).program().script, extraDice).value();
        const odds::Distribution totals = odds::oddsOf(plan, 0).value().totals;
        std::vector<std::pair<lang::Total, odds::BigInt>> counts;
        for (const auto& [total, count] : totals.outcomes()) {
            counts.emplace_back(total * scale, count);
        }
        return counts;
    };
    for (const std::string rule :
         {"!>0", "!!>0kh2", "!<=0", "!>0dl2", "!<=0dh2", "!>0kh3", "!<=0kl3", "ro0!>0"}) {
        EXPECT_TRUE(countsOf("3d{-2,-1,0,1,2,3:2,4}" + rule, 100) ==
                    countsOf("3d{-200,-100,0,100,200,300:2,400}" + rule, 1))
            << rule;
    }
}

TEST(Chains, ThatAreTooLongAreRefusedAndNeverCutShort) {
    EXPECT_EQ(odds::oddsOf(scriptPlan("1d1000!>=2"), 0).error(), odds::OddsError::TooLarge);
    EXPECT_NE(frontend::read("1d1000000!>=2").plan.error().message.render().find("1,000,000 dice"),
              std::string::npos);
}

} // namespace
} // namespace astragal::test
