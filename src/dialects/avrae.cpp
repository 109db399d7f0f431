// Follows the grammar and the operators of Avrae's d20 library.

#include "dialects/translator.h"

#include <set>

namespace astragal::dialects {
namespace {

class Avrae : public Translator {
public:
    Avrae(std::string_view text, const PlainReader& readPlain)
        : Translator(text, readPlain, Dialect::Avrae) {}

private:
    /// One operator with its selectors. Repeats of it merge, and apply to all that any of them selects.
    struct Operation {
        std::string_view keyword;
        Place begin = 0;
        std::vector<Pick> ranks = {};
        std::vector<Compare> faces = {};

        void addRank(const Pick& rank) {
            const auto sameEnd = std::ranges::find(ranks, rank.highest, &Pick::highest);
            if (sameEnd == ranks.end()) {
                ranks.push_back(rank);
            } else if (rank.count.constant > sameEnd->count.constant) {
                *sameEnd = rank;
            }
        }

        std::string selected(const std::string& value) const {
            std::string tests;
            for (const Compare& face : faces) {
                tests += (tests.empty() ? "" : " or ") + value + face.asTest();
            }
            return tests;
        }
    };

    Notation roll() override {
        std::string repeats;
        const bool hasDifficulty = !acceptWord({"!rrr", "!iterroll"}).empty();
        if (hasDifficulty || !acceptWord({"!rr", "!multiroll"}).empty()) {
            skipSpaces();
            repeats = std::to_string(number()) + "x ";
        }
        if (!repeats.empty() || !acceptWord({"!roll", "!r"}).empty()) {
            noteForm(Text::tr("Without the command of {0}:"));
        }
        const std::string total = hasDifficulty ? check() : roundedTowardsZero(comparison(true)).text;
        const Place end = place();
        skipSpaces();
        const std::string_view advantage = acceptWord({"adv", "dis"});
        if (advantage.empty()) {
            goTo(end);
        }
        return repeats + total + (advantage.empty() ? "" : " " + std::string(advantage));
    }

    /// Reads what `!rrr` rolls, in quotes if it has spaces, and the total that it must reach.
    Notation check() {
        const bool quoted = !acceptSpaced({"\""}).empty();
        const Fragment total = roundedTowardsZero(comparison(false));
        if (quoted) {
            expect("\"");
        }
        skipSpaces();
        if (!seesDigit() || !followsSpace()) {
            return total.text;
        }
        return total.asSubject() + ">=" + std::to_string(number());
    }

    RationalFragment comparison(bool outermost) {
        RationalFragment left = sum();
        for (;;) {
            const std::string_view sign = acceptSpaced({"==", ">=", "<=", "!=", "<", ">"});
            if (sign.empty()) {
                return left;
            }
            RationalFragment right = sum();
            if (!left.isWhole() || !right.isWhole()) {
                const auto [numerator, denominator] = ratioOf(left - right);
                if (!denominator.constant) {
                    failUnsupported(0, Text::tr("a sum of fractions with dice in a divisor"));
                }
                left = RationalFragment::of(numerator);
                right = RationalFragment::of(Fragment::of(0));
            }
            const std::string relation(sign == "==" ? "=" : sign == "!=" ? "<>" : sign);
            const std::string check = left.floored->asSubject() + Compare{relation, *right.floored}.asTest();
            if (std::exchange(outermost, false)) {
                warn(Text::tr("As in {0}, a comparison gives 1 or 0. To see the total and a verdict:"),
                     check);
            }
            left = RationalFragment::of(Fragment{"if " + check + " then 1", Precedence::Choice});
        }
    }

    /// It has the sign of the divisor, as in Python.
    Fragment remainderOf(const Fragment& dividend, const Fragment& divisor) override {
        return remainder(dividend, divisor);
    }

    std::optional<Operation> operation() {
        Operation operation{{}, place()};
        for (;;) {
            const Place before = place();
            const std::string_view keyword = acceptSpaced({"k", "p", "rr", "ro", "ra", "e", "mi", "ma"});
            const std::string_view selector = acceptAnyOf({"l", "h", "<", ">"});
            if (keyword.empty() || !seesDigit() ||
                (!operation.keyword.empty() && keyword != operation.keyword)) {
                goTo(before);
                return operation.keyword.empty() ? std::nullopt : std::optional(operation);
            }
            operation.keyword = keyword;
            const Fragment value = Fragment::of(number());
            if (selector == "l" || selector == "h") {
                operation.addRank({keyword == "k", selector == "h", value});
            } else {
                operation.faces.push_back({selector.empty() ? "=" : std::string(selector), value});
            }
        }
    }

    RationalFragment primary() override {
        if (seesLetter()) {
            failUnknown();
        }
        if (!accept("(")) {
            return Translator::primary();
        }
        std::vector<RationalFragment> members;
        bool isSet = false;
        while (acceptSpaced({")"}).empty()) {
            if (!members.empty() && !std::exchange(isSet, false)) {
                failUnknown();
            }
            members.push_back(comparison(false));
            isSet = !acceptSpaced({","}).empty();
        }
        if (members.size() != 1 || isSet) {
            noteForm(Text::tr("In {0}, brackets with commas are a group:"));
            return set(members);
        }
        // The operators after brackets reach the dice in them.
        const RationalFragment& inner = members.front();
        const Place end = place();
        const bool operates = operation().has_value();
        goTo(end);
        if (!operates) {
            return inner;
        }
        return inner.pool() && inner.offset == 0 ? operated(*inner.pool()) : set(members);
    }

    RationalFragment set(const std::vector<RationalFragment>& members) {
        const std::optional<Operation> picking = operation();
        RationalFragment total = RationalFragment::of(Fragment::of(0));
        if (!picking || members.empty()) {
            for (const RationalFragment& member : members) {
                total = &member == &members.front() ? member : total + member;
            }
            return {total.exact, total.floored};
        }
        const std::vector<Fragment> values = wholes(members);
        const bool keeps = picking->keyword == "k";
        if ((!keeps && picking->keyword != "p") || picking->ranks.size() > (picking->faces.empty() ? 1 : 0) ||
            operation()) {
            failUnsupported(picking->begin, Text::tr("two keeps or drops on a group"));
        }
        if (!picking->ranks.empty()) {
            const std::string list = values.size() == 1 ? "(" + listOf(values) + ")" : listOf(values);
            return RationalFragment::of(Fragment{"{" + list + "}" + picking->ranks.front().text()});
        }
        for (const Fragment& value : values) {
            const RationalFragment kept = RationalFragment::of(
                Fragment{"(let @face = " + value.text + "; " + worthAfter(*picking) + ")"});
            total = &value == &values.front() ? kept : total + kept;
        }
        return total;
    }

    static Notation worthAfter(const Operation& picking) {
        return "if " + picking.selected("@face") +
               (picking.keyword == "k" ? " then @face" : " then 0 else @face");
    }

    RationalFragment dice(Fragment count) override {
        if (accept("%")) {
            noteForm(Text::tr("In {0}, d% is the tens die, from 0 to 90:"));
            return operated({std::move(count), "d{0,10,20,30,40,50,60,70,80,90}"});
        }
        return operated(DiceBuilder::numbered(std::move(count), Fragment::of(number())));
    }

    RationalFragment operated(DiceBuilder pool) {
        while (const std::optional<Operation> next = operation()) {
            const std::string_view keyword = next->keyword;
            const bool picks = keyword == "k" || keyword == "p";
            if (keyword == "ra" ||
                (picks && (!next->faces.empty() || (keyword == "k" && next->ranks.size() > 1)))) {
                return lastOperated(pool, *next);
            }
            if (picks) {
                pool.picks.insert(pool.picks.end(), next->ranks.begin(), next->ranks.end());
            } else {
                applyToEachDie(pool, *next);
            }
        }
        return RationalFragment::of(pool);
    }

    void applyToEachDie(DiceBuilder& pool, const Operation& rule) {
        if (!rule.ranks.empty()) {
            failUnsupported(rule.begin, Text::tr("a rule for only the highest or the lowest dice"));
        }
        const std::string keyword(rule.keyword);
        if (keyword == "mi" || keyword == "ma") {
            pool.clamps += keyword + rule.faces.back().asRule();
            return;
        }
        if (!pool.clamps.empty() || !pool.picks.empty() || !pool.explosion.empty()) {
            failOutOfOrder(rule.begin);
        }
        if (keyword == "e") {
            explode(pool, rule);
            return;
        }
        if (!pool.rerolls.empty()) {
            failUnsupported(rule.begin, Text::tr("one reroll after another"));
        }
        for (const Compare& face : rule.faces) {
            pool.rerolls += keyword + face.asRule();
        }
    }

    /// `e9e10` is one range of faces.
    void explode(DiceBuilder& pool, const Operation& rule) {
        if (!pool.rerolls.empty()) {
            noteExtraDiceRerolled();
        }
        if (rule.faces.size() == 1) {
            pool.explosion = "!" + rule.faces.front().asRule();
            return;
        }
        std::set<Total> faces;
        for (const Compare& face : rule.faces) {
            faces.insert(face.relation == "=" ? *face.value.constant : -lang::limits::total);
        }
        if (*faces.rbegin() - *faces.begin() >= std::ssize(faces) || *faces.begin() < 0) {
            failUnsupported(rule.begin, Text::tr("two rules of explosion on the same dice"));
        }
        pool.explosion = "!=" + std::to_string(*faces.begin()) + ".." + std::to_string(*faces.rbegin());
    }

    /// Translates the operators that no rule of the plain form stands for. Nothing can follow them.
    RationalFragment lastOperated(const DiceBuilder& pool, const Operation& last) {
        std::optional<Fragment> total;
        if (last.keyword == "ra" && last.ranks.empty() && last.faces.size() == 1) {
            noteForm(Text::tr("In {0}, ra adds one die at most:"));
            total = {"(let @pool = " + pool.term().text + "; @pool+(if count(@pool, " +
                     last.faces.front().asTest() + ")>0 then 1" + pool.die + "))"};
        } else if (last.ranks.empty() && last.keyword != "ra") {
            // To everyone else, 4d6k3 keeps three dice. That is too common to be a sign of Avrae.
            if (last.faces.front().relation != "=" || last.keyword == "p") {
                noteForm(Text::tr("In {0}, k and p keep and drop by face:"));
            } else {
                warn(Text::tr("In {0}, a bare number after k keeps the dice that show it. Write kh to keep "
                              "the highest."));
            }
            total = pool.scoredBy(worthAfter(last));
        } else if (last.keyword == "k" && last.faces.empty() && last.ranks.size() == 2 &&
                   pool.count.constant > 1 && last.ranks[0].highest != last.ranks[1].highest &&
                   pool.picks.empty() && (last.ranks[0].count * last.ranks[1].count).constant == 1) {
            total = {"(let @pool = " + pool.term().text + "; highest(@pool)+lowest(@pool))"};
        }
        if (!total || operation()) {
            failUnsupported(last.begin, Text::tr("this mix of Avrae’s operators"));
        }
        return RationalFragment::of(*total);
    }
};

} // namespace

Translation fromAvrae(std::string_view text, const PlainReader& readPlain) {
    return Avrae(text, readPlain).run();
}

} // namespace astragal::dialects
