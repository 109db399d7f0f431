#include "frontend/ambiguity.h"
#include "support/expressions.h"
#include "support/plans.h"
#include "syntax/lex/whole_number.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace astragal::test {
namespace {

using Strings = std::vector<std::string>;

Diagnostic errorIn(const std::string& text) {
    const auto plan = frontend::read(text).plan;
    if (plan) {
        throw std::invalid_argument(text + " is valid");
    }
    return plan.error();
}

TEST(Parse, ReadsWhatPeopleTypeAsThePlainForm) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"4ㅇ6ㅏㅗ3", "4d6kh3"},
        {"4ㅇ6이1", "4d6dl1"},
        {"\uFEFF2d6\u3000+\u00A03\r\n", "2d6+3"},
        {"/R d20 — 1", "1d20-1"},
        {"／ｒｏｌｌ　ｄ％", "1d100"},
        {"1d20 - -3", "1d20+3"},
        {"1d100 ≤ 60", "1d100<=60"},
        {"4d6 kh 3", "4d6kh3"},
        {"2d20kh>=15", "2d20kh1>=15"},
        {"d20+5>=15 불리함", "2d20kl1+5>=15"},
        {"1d6+d20 adv >= 9", "1d6+2d20kh1>=9"},
        {"x6 4d6k3", "6x 4d6kh3"},
        {"2 × 1d6", "2*1d6"},
        {"2d6 = 8~6", "2d6=6..8"},
        {"1d6!-3", "1d6!-3"},
        {"(1d8!)>=4", "(1d8!)>=4"},
        {"4dFkh1", "4dFkh1"},
        {"4dFek3", "4dF!kh3"},
        {"4dFxd6", "4dF*1d6"},
        {"2xdFepkxd6", "2x 1dF!pkh1*1d6"},
        {"ceil(1d6/2+1)", "1d6/2+1"},
        {"ceil(floor(1d6/2))", "1d6/2"},
        {"2d6［ Ｆire ］＃ a\tB ", "2d6[Ｆire] # a B"},
        {"CC(+1) <= 60", "cc(1)<=60"},
        {"savage(1d8)", "savage(d8)>=4"},
        {"1d6/d{-1,1}", "1d6/1d{-1,1}"},
        {"1d6/(2*1d2-3)", "1d6/(2*1d2-3)"}};
    for (const auto& [typed, plain] : cases) {
        EXPECT_EQ(syntax::print(planOf(typed)), plain);
    }
}

TEST(Parse, PointsAtTheFaultAndOffersFixesThatWork) {
    struct Case {
        std::string typed;
        Diagnostic::Code code;
        std::string place;
        Strings fixes;
    };
    const std::vector<Case> cases{
        {"2d6 3", Diagnostic::MissingOperator, "3", {"2d6+3"}},
        {"2ㅇ6²", Diagnostic::UnknownText, "²", {}},
        {"1d20+5 to hit 2 orcs", Diagnostic::UnknownText, "to", {"1d20+5 # to hit 2 orcs"}},
        {"2d6red", Diagnostic::UnknownText, "red", {}},
        {"1d1,000", Diagnostic::NotWhole, ",", {"1d1000"}},
        {"1.5d6", Diagnostic::NotWhole, ".", {}},
        {"2d", Diagnostic::Incomplete, "d", {"2d6"}},
        {"(2d6>=7", Diagnostic::Incomplete, "(", {"(2d6)>=7"}},
        {"1d6x", Diagnostic::Incomplete, "x", {"1d6!"}},
        {"1d20=>15", Diagnostic::UnknownText, "=>", {"1d20>=15"}},
        {"4d6r1", Diagnostic::Ambiguous, "r", {"4d6ro1", "4d6rr1"}},
        {"2+1d8! >= 4", Diagnostic::Ambiguous, ">= 4", {"2+1d8!>=4", "2+(1d8!)>=4"}},
        {"10d6 d4", Diagnostic::Ambiguous, "d4", {"10d6+d4", "10d6dl4"}},
        {"8d4kh4!+1", Diagnostic::OutOfOrder, "!", {"8d4!kh4+1"}},
        {"4d6kh3kl1", Diagnostic::Repeated, "kl1", {}},
        {"adv", Diagnostic::Incomplete, "adv", {"1d20 adv"}},
        {"2d6 adv", Diagnostic::Impossible, "adv", {}},
        {"1+4d6kh5", Diagnostic::Impossible, "4d6kh5", {}},
        {"4d6dl4", Diagnostic::Impossible, "4d6dl4", {}},
        {"1d6/(1d3-1)", Diagnostic::Impossible, "(1d3-1)", {}},
        {"1d6rr<6!", Diagnostic::Endless, "1d6rr<6!", {}},
        {"600d6+401d4", Diagnostic::PastLimit, "401d4", {}},
        {"1d1000000rr>1", Diagnostic::PastLimit, "1d1000000rr>1", {}},
        {"1d6,５", Diagnostic::OutOfOrder, ",", {}},
        {"1d1,０００", Diagnostic::NotWhole, ",", {"1d1０００"}},
        {"4d6!ro1>=10", Diagnostic::OutOfOrder, "ro1", {"(4d6ro1!)>=10"}},
        {"1d6e6e6>=4", Diagnostic::Repeated, "e6", {"1d6!6>=4"}},
        {"1d6!e6!", Diagnostic::Repeated, "e6", {}},
        {"4d6ro1rr2", Diagnostic::Repeated, "rr2", {}},
        {"1d20>=15 3", Diagnostic::MissingOperator, "3", {"1d20>=15+3"}},
        {"1d1x", Diagnostic::Incomplete, "x", {}},
        {"((2d6 3", Diagnostic::MissingOperator, "3", {"((2d6+3))"}},
        {"4d6 drop", Diagnostic::UnknownText, "drop", {"4d6 # drop"}},
        {"4d6 exp", Diagnostic::UnknownText, "exp", {"4d6!", "4d6 # exp"}},
        {"cc>=60", Diagnostic::Incomplete, ">=", {}}};
    for (const Case& expected : cases) {
        const Diagnostic error = errorIn(expected.typed);
        EXPECT_EQ(error.code, expected.code) << expected.typed;
        EXPECT_EQ(expected.typed.substr(error.span.begin, error.span.end - error.span.begin), expected.place);
        EXPECT_EQ(error.fixes, expected.fixes);
        for (const std::string& fix : error.fixes) {
            EXPECT_TRUE(frontend::read(fix).plan.has_value()) << fix;
        }
    }
}

TEST(Parse, NamesTheRuleThatApplied) {
    EXPECT_EQ(errorIn("1d6!kh22").message.render(), "This keeps 22 but rolls at most 21.");
    EXPECT_TRUE(errorIn("1d20!+5 adv").message.render().starts_with("“adv” cannot apply to a d20 that adds"));
    EXPECT_TRUE(errorIn("2d20 adv").message.render().starts_with("“adv” needs a single d20"));
}

TEST(Parse, AllowsEachLimitAndRefusesOneMore) {
    const auto nested = [](int depth) { return std::string(depth, '(') + "1d6" + std::string(depth, ')'); };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1000d6", "1001d6"},
        {"(1d1000)d6", "(1d1001)d6"},
        {"(500d2/1000)d6+(500d2/1000)d6", "(500d2/1000)d6+(501d2/1000)d6"},
        {"1d1000000", "1d1000001"},
        {"100x 1d6", "101x 1d6"},
        {nested(32), nested(33)},
        {"1d2+999999999999998", "1d2+999999999999999"},
        {"100x 1000d6", "100x 1000d6ro1"},
        {"1d6 # " + std::string(9993, 'a') + "가", "1d6 # " + std::string(9995, 'a')}};
    for (const auto& [within, past] : cases) {
        EXPECT_TRUE(frontend::read(within).plan.has_value()) << within;
        EXPECT_EQ(errorIn(past).code, Diagnostic::PastLimit) << past;
    }
}

TEST(Parse, HintsAtWhatOtherToolsMean) {
    const auto fixesFor = [](const char* text) {
        Strings fixes;
        for (const Diagnostic& hint : frontend::hintsFor(planOf(text))) {
            fixes.push_back(hint.firstFix());
        }
        return fixes;
    };
    EXPECT_EQ(fixesFor("10d6>=5"), Strings{"10d6cs>=5"});
    EXPECT_EQ(fixesFor("d66"), Strings{"1d6*10+1d6"});
    EXPECT_EQ(fixesFor("1d10x10"), Strings{"1d10!"});
    EXPECT_EQ(fixesFor("1d10[a]x10"), Strings{"1d10![a]"});
    EXPECT_EQ(fixesFor("1d10*10[a]"), Strings{"1d10![a]"});
    EXPECT_EQ(fixesFor("1d10[a]x10[b]"), Strings{});
    EXPECT_EQ(fixesFor("ceil(7/2+1)"), Strings{"ceil(7/2)+1"});
    EXPECT_EQ(fixesFor("round(floor(1d6/2)+ceil(1d6/2))"), Strings{});
    EXPECT_EQ(fixesFor("2x3+1"), Strings{"2*3+1"});
    EXPECT_EQ(fixesFor("2x1d6"), Strings{});
    EXPECT_EQ(fixesFor("3d6>=12"), Strings{});
}

TEST(Parse, ReadsWholeNumbersAlone) {
    EXPECT_EQ(syntax::parseWholeNumber(" −１,000,000 "), -1'000'000);
    EXPECT_EQ(syntax::parseWholeNumber("１,０００"), 1000);
    for (const char* text : {"", "1,00", "1,５", "1.5", "1 2", "2d6", "9999999999999999999999"}) {
        EXPECT_EQ(syntax::parseWholeNumber(text), std::nullopt) << text;
    }
}

TEST(Print, HasRoomForTheLongestTextsOfTheFirstRelease) {
    constexpr std::size_t longest = 1000;
    const auto filled = [](const std::string& term) {
        std::string text = term;
        while (text.size() + 1 + term.size() <= longest) {
            text += "+" + term;
        }
        return text;
    };
    const auto commented = [](const std::string& text) {
        return text + "#" + std::string(longest - 1 - text.size(), 'a');
    };
    std::string deep = "d2";
    for (int depth = 0; depth < lang::limits::nesting; ++depth) {
        deep.insert(0, "abs(").append(")");
    }
    for (const std::string& text :
         {filled("d6"), filled("d%"), filled("2d6k"), filled("3d6d2"), filled("d6mi2[1d100 kh1 #]"),
          filled("2b6>4"), filled("d6ro1~2"), commented("2xd6"), commented("pbta"), commented("savage(d100)"),
          deep + "+(d6!)>3"}) {
        EXPECT_TRUE(planOf(syntax::print(planOf(text))) == planOf(text)) << text;
    }
}

RC_GTEST_PROP(Print, ParsesBackToTheSamePlan, ()) {
    const std::string game =
        oneOf({"attack(-2)>=15 dis", "cc(-2)<=43", "pbta", "blades(0)", "savage(d12-1)>=6"});
    const std::string body =
        *rc::gen::element(0, 1, 2, 3, 4) == 0
            ? game
            : "(" + anyTerm(*rc::gen::element(0, 1, 2)) + ")" + oneOf({"", ">=4", "<-1", "=2..5"});
    const auto plan = frontend::read(oneOf({"", "", "3x "}) + body + oneOf({"", " # [불꽃] #1"})).plan;
    RC_PRE(plan.has_value());
    const std::string printed = syntax::print(*plan);
    RC_LOG() << printed;
    RC_ASSERT_FALSE(planOf(printed) != *plan);

    lang::Script tooLong = plan->script();
    tooLong.comment.assign(lang::limits::characters, 'a');
    const std::string shortened = syntax::printOwn(tooLong);
    RC_LOG() << shortened;
    tooLong.comment.clear();
    RC_ASSERT_FALSE(planOf(shortened.substr(0, shortened.find('#'))).script() != tooLong);
}

} // namespace
} // namespace astragal::test
