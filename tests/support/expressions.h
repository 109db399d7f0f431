#pragma once

#include "frontend/read.h"
#include "lang/questions.h"

#include <rapidcheck.h>

#include <functional>
#include <string>

// Generates small expressions in every form of the language. Some break a rule, and are to be discarded.
namespace astragal::test {

inline std::string oneOf(std::vector<std::string> choices) {
    return *rc::gen::elementOf(std::move(choices));
}

/// The keyword of one that needs only a pool.
inline std::string anyQuestion() {
    std::vector<std::string> keywords;
    for (const lang::QuestionKind& kind : lang::questionKinds()) {
        if (!kind.takesTests) {
            keywords.emplace_back(kind.keyword);
        }
    }
    return oneOf(std::move(keywords));
}

/// A usual roll of any shipped game that throws few enough dice to be walked.
inline std::string anySmallGame() {
    static const std::vector<std::string> calls = [] {
        std::vector<std::string> small;
        for (const auto& game : frontend::shippedGames()) {
            std::ranges::copy_if(game->usual, std::back_inserter(small), [](const std::string& usual) {
                const lang::Plan plan = frontend::read(usual).plan.value();
                return plan.program().expectedDice <= 3 && plan.script().loneResult();
            });
        }
        return small;
    }();
    return oneOf(calls);
}

/// Only a d5 rerolls without end, and always its 1s and 2s. The draw walker relies on that.
inline std::string anyPool() {
    const std::string die = oneOf({"d2", "d3", "d3", "d4", "dF", "d{1,1,4}", "d{-2,0,3}", "d5"});
    const std::string reroll =
        die == "d5" ? oneOf({"rr<3", "rr1rr2"}) : oneOf({"", "", "", "ro1", "ro>=3", "ro<1ro2"});
    return oneOf({"0", "1", "1", "2", "2", "2", "3", "3", "4"}) + die + reroll +
           oneOf({"", "", "", "", "!", "!", "!!", "!p", "!>=3", "!!1", "!p<2"}) +
           oneOf({"", "", "", "", "min2", "max2", "min0max3"}) +
           oneOf({"", "", "", "kh1", "kh2", "kh3", "kl1", "kl2", "dl1", "dh1", "dl2"}) +
           oneOf({"", "", "", "", "cs>=2", "cs3cf1", "cs<3cf<2"});
}

inline std::string anyTerm(int depth) {
    const int form = depth == 0 ? *rc::gen::element(0, 0, 0, 1) : *rc::gen::element(0, 0, 2, 2, 3, 4, 5, 6);
    if (form < 2) {
        return (form == 0 ? anyPool() : oneOf({"1", "2", "7"})) + oneOf({"", "", "", "[fire]"});
    }
    const std::string left = anyTerm(depth - 1);
    if (form == 6) {
        return oneOf({"abs(", "-("}) + left + ")";
    }
    const std::string right = anyTerm(depth - 1);
    if (form == 5) {
        return "{" + left + "," + right + oneOf({"", ",1d2", ",2"}) + "}" +
               oneOf({"", "kh1", "kl1", "kh2", "dl1", "dh1"});
    }
    if (form == 4) {
        return oneOf({"", "floor", "ceil", "round"}) + "((" + left + ")/(" +
               oneOf({right, "2", "-2", "1d3"}) + "))";
    }
    return form == 2 ? left + oneOf({"+", "-", "*"}) + right
                     : "(" + left + oneOf({"+", "-"}) + right + ")" + oneOf({"", "[ice]"});
}

/// Scripts whose names are read often and from afar. No die in them rerolls without end.
class ScriptMaker {
public:
    std::string script(int depth) {
        std::string text = statements(depth, *rc::gen::element(0, 1, 1, 2, 2, 3));
        text += result(depth);
        return oneIn(4) ? text + "; " + result(depth) : text;
    }

private:
    using Form = std::function<std::string()>;

    static bool oneIn(int chances) { return *rc::gen::resize(100, rc::gen::inRange(0, chances)) == 0; }
    static std::string anyOf(const std::vector<Form>& forms) {
        return forms[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, forms.size()))]();
    }
    static std::string bracketed(const std::string& text) { return "(" + text + ")"; }
    static std::string binding(const std::string& name, const std::string& value) {
        return "let " + name + " = " + value + "; ";
    }

    std::string statements(int depth, int names) {
        std::string text;
        for (int i = 0; i < names; ++i) {
            if (oneIn(4)) {
                text += oneIn(2) ? bag() : function(depth);
            }
            const bool isPool = oneIn(2);
            const std::string value = isPool ? pool(depth - 1) : result(depth - 1, false);
            const std::string name = "@n" + std::to_string(++namesMade_);
            (isPool ? pools_ : values_).push_back(name);
            text += binding(name, value);
            if (oneIn(4)) {
                const std::string subject = isPool ? question(name, 0) : name;
                text +=
                    "given " + subject + oneOf({" >= 2", " <> 2", " <> 1", " >= 1d2", " mod 2 = 1"}) + "; ";
            }
        }
        return text;
    }

    std::string bag() {
        const std::string name = bags_.emplace_back("@b" + std::to_string(++namesMade_));
        return "bag " + name + " = " + oneOf({"1..4", "{1:2,2:2,3}", "{0,2:3}", "1..5 except {2}"}) + "; ";
    }

    std::string function(int depth) {
        const std::string parameter = values_.emplace_back("@x" + std::to_string(++namesMade_));
        const std::string body = parameter + oneOf({" + ", " * "}) + number(depth - 1);
        values_.pop_back();
        const std::string name = functions_.emplace_back("@f" + std::to_string(++namesMade_));
        return "def " + name + "(" + parameter + ") = " + body + "; ";
    }

    std::string draw(int depth) {
        const std::string from = !bags_.empty() && !oneIn(4) ? oneOf(bags_)
                                 : oneIn(4) && depth > 0     ? "{1:" + count(depth) + ",2:2}"
                                                             : oneOf({"1..4", "{1:2,2:2,3}", "{-1,0:2,3}"});
        return "draw(" + (depth > 0 && oneIn(4) ? count(depth) : oneOf({"1", "1", "2", "2", "3"})) + ", " +
               from + ")" + oneOf({"", "", "", "", "kh1", "dl1"});
    }

    std::string result(int depth, bool mayBeWord = true) {
        if (mayBeWord && oneIn(10)) {
            return word(depth);
        }
        return oneIn(3) ? condition(depth) : number(depth);
    }

    std::string word(int depth) {
        return anyOf(
            {[] { return oneOf({"d{A:2,B,C}", "choice[A,B]", "d{A,B,A}"}); },
             [&] { return "(if " + condition(depth - 1) + " then \"A\" else d{B,A:2})"; },
             [&] { return "(match " + number(depth - 1) + R"( {<2: "B", 2..3: "A", else: "C"}))"; }});
    }

    static std::string dice() {
        if (oneIn(2)) {
            return oneOf({"1d2", "1d3", "2d2", "2d3", "3d2", "3d3", "2dc", "2d{1,2:2}", "2dF"});
        }
        return oneOf({"0", "1", "2", "2", "3", "3", "4"}) +
               oneOf({"d2", "d2", "d3", "d{1:2,3}", "d{0,2,2}"}) + oneOf({"", "", "", "", "ro1"}) +
               oneOf({"", "", "", "!", "!o", "!!", "!!p", "!p", "!o>=1"}) +
               oneOf({"", "", "", "", "min2", "max2"}) +
               oneOf({"", "", "", "kh1", "kh2", "kl2", "dl1", "dh1", "dh1dl1", "s"});
    }

    /// From 1 to 3, or now and then from 0.
    std::string count(int depth) {
        return bracketed(anyOf({[] { return oneOf({"1d2", "1d3", "1+1", "1d2-1"}); },
                                [&] { return number(depth - 1) + " mod 2 + 1"; }}));
    }

    std::string computedDice(int depth) {
        const std::string n = count(depth);
        return oneOf({n + "d2", n + "d3kh1", "2d" + n, "3d2kh" + n, "3d2dl1dh(" + n + "-1)", "2d3min" + n,
                      "1d4ro" + n, "1d3!o>=" + n, n + "d2!"});
    }

    std::string pool(int depth) {
        if (!pools_.empty() && !oneIn(3)) {
            return oneOf(pools_);
        }
        if (oneIn(bags_.empty() ? 6 : 2)) {
            return draw(depth);
        }
        if (depth <= 0) {
            return dice();
        }
        const auto members = [&] { return "{" + number(depth - 1) + ", " + number(depth - 1) + ", 2}"; };
        return anyOf({dice, [&] { return computedDice(depth); },
                      [&] { return "without(" + pool(depth - 1) + ", " + pool(depth - 1) + ")"; },
                      [&] {
                          return (pools_.empty() ? "{3x 1d2+1}" : oneOf(pools_)) +
                                 oneOf({" kh1", " kl2", " dl1"});
                      },
                      [&] { return "{" + pool(depth - 1) + ", " + pool(depth - 1) + "}"; },
                      [&] { return "{" + pool(depth - 1) + ", " + number(depth - 1) + "}"; },
                      [&] { return members() + oneOf({"kh2", "dh1", "kl1", "kh" + count(depth)}); },
                      [&] { return oneOf({"2", "3", count(depth)}) + "x " + number(depth - 1); }});
    }

    std::string question(const std::string& asked, int depth) {
        return anyOf(
            {[&] { return anyQuestion() + "(" + asked + ")"; },
             [&] { return oneOf({"same(", "distinct("}) + asked + ")"; },
             [&] { return oneOf({"highest(", "lowest("}) + asked + oneOf({")", ")", ", 2)", ", 1d2)"}); },
             [&] { return oneOf({"count(", "count(", "sum("}) + asked + ", " + test(depth) + ")"; }});
    }

    std::string test(int depth) {
        return anyOf({[] { return oneOf({">= 2", "= 1", "< 3", "<> 2", "in {1, 3}"}); },
                      [&] { return oneOf({">= ", "> ", "= ", "<> ", "< ", "<= "}) + number(depth - 1); }});
    }

    std::string game(int depth) {
        return bracketed(
            oneOf({anySmallGame(), anySmallGame(), "blades(1)", "blades(" + count(depth) + ")"}));
    }

    std::string condition(int depth) {
        const Form check = [&] {
            return number(depth - 1) + " " +
                   anyOf({[&] { return test(depth); }, [&] { return test(depth); },
                          [] {
                              return oneOf(
                                  {"is even", "is odd", "is a multiple of 3", "is prime", "divides 6"});
                          }});
        };
        if (depth <= 0) {
            return bracketed(check());
        }
        return bracketed(
            anyOf({check, check, check, [&] { return "not " + condition(depth - 1); },
                   [&] { return condition(depth - 1) + oneOf({" and ", " or "}) + condition(depth - 1); },
                   [&] { return "if " + condition(depth - 1) + " then " + check() + " else " + check(); },
                   [&] { return word(depth) + " = \"A\""; }}));
    }

    std::string leaf() {
        if (!functions_.empty() && oneIn(2)) {
            return oneOf(functions_) + "(" + (values_.empty() ? "1d2" : oneOf(values_)) + ")";
        }
        if (!bags_.empty() && oneIn(2)) {
            return "draw(1, " + oneOf(bags_) + ")";
        }
        if (!values_.empty() && oneIn(2)) {
            return oneOf(values_);
        }
        if (!pools_.empty() && !oneIn(3)) {
            return oneIn(3) ? oneOf(pools_) : question(oneOf(pools_), 0);
        }
        return oneOf({"1d2", "1d2", "1d3", "2d2", "coin", "1", "2", "3"});
    }

    /// Its names end with it.
    std::string block(int depth) {
        const auto outer = std::tuple(values_, pools_, bags_, functions_);
        std::string text = statements(depth, 1);
        text += result(depth - 1, false);
        std::tie(values_, pools_, bags_, functions_) = outer;
        return text;
    }

    std::string number(int depth) {
        if (depth <= 0) {
            return leaf();
        }
        const auto part = [&] { return number(depth - 1); };
        const auto division = [&] { // Sound only because of its guard.
            const std::string divisor = leaf();
            return "if " + divisor + " <> 1 then " + part() + oneOf({" / (", " mod ("}) + divisor + " - 1)";
        };
        return bracketed(anyOf(
            {[&] { return part() + oneOf({" + ", " - ", " * "}) + part(); },
             [&] { return part() + " + " + part() + " - " + part(); },
             [&] { return part() + " mod " + oneOf({"2", "(-3)", "1d3"}); },
             [&] { return oneOf({"max(", "min("}) + part() + ", " + part() + ")"; },
             [&] { return "|" + part() + " - 3|"; }, [&] { return condition(depth - 1) + " * " + part(); },
             [&] {
                 return "if " + condition(depth - 1) + " then " + part() +
                        (oneIn(3) ? "" : " else " + part());
             },
             [&] { return "match " + part() + " {<2: " + part() + ", 2..3: " + part() + ", else: 1d2}"; },
             [&] { return "match " + game(depth) + " {critical: " + part() + ", else: " + part() + "}"; },
             [&] { return question(pool(depth), depth); }, [&] { return question(pool(depth), depth); },
             [&] { return "sum(" + pool(depth) + ")"; }, [&] { return "2d3cs>=" + count(depth); },
             [&] { return oneIn(2) ? game(depth) : "count(2d{A:2,B}, A)"; }, [&] { return block(depth); },
             [&] { return "wins(" + pool(depth - 1) + ", " + pool(depth - 1) + ")"; },
             [&] { return part() + oneOf({"^2", "^1d2"}); }, division}));
    }

    std::vector<std::string> values_;
    std::vector<std::string> pools_;
    std::vector<std::string> bags_;
    std::vector<std::string> functions_;
    int namesMade_ = 0;
};

inline std::string anyScript(int depth) {
    return ScriptMaker().script(depth);
}

} // namespace astragal::test
