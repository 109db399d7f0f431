// Follows Roll20's Dice Reference.

#include "dialects/translator.h"

namespace astragal::dialects {
namespace {

class Roll20 : public Translator {
public:
    Roll20(std::string_view text, const PlainReader& readPlain)
        : Translator(text, readPlain, Dialect::Roll20) {}

private:
    /// What follows a group, or a sum that is counted like one.
    struct GroupRules {
        std::vector<Pick> picks;
        std::optional<Compare> success;
        std::optional<Compare> failure;
    };

    /// The `cs` and `cf` of some dice.
    struct Marks {
        bool count = false; ///< Whether one is written as the plain form would count.
        int written = 0;
    };

    Notation roll() override {
        const std::string_view command = acceptWord({"/gmroll", "/gr", "/roll", "/r"});
        return (command.starts_with("/g") ? "/gmroll " : "") + whole(counted(true)).text;
    }

    /// `1d20+13>21` counts as `{1d20+13}>21` does.
    RationalFragment counted(bool outermost) {
        const Place begin = place();
        RationalFragment value = sum();
        while (!acceptSpaced({"&{tracker", "&{noerror"}).empty()) {
            until(U"}");
            expect("}");
        }
        const bool strict = seesStrictComparison();
        const std::optional<Compare> success = successPoint();
        if (!success) {
            return value;
        }
        if (strict && value.pools == 1 && !value.severalDice) {
            noteComparisons();
        }
        if (outermost) {
            warn(Text::tr("As in {0}, this counts successes. To check the total:"),
                 floorOf(value).asSubject() + success->asTest());
        }
        RationalFragment count =
            countedAmongDice(value, {{}, success, accept("f") ? comparePoint() : std::nullopt}, begin);
        readLabels(count);
        return count;
    }

    RationalFragment primary() override {
        const Place begin = place();
        if (accept("[[")) {
            RationalFragment inner = counted(false);
            skipSpaces();
            if (!sees("]]") && !(followsSpace() && seesLetter())) {
                failUnknown();
            }
            addToComment(until(U"]"));
            expect("]]");
            return {inner.exact, inner.floored}; // It stands for a number, with no dice to pick among.
        }
        if (accept("{")) {
            return group(begin);
        }
        if (accept("@{")) {
            return attribute();
        }
        if (accept("%{")) {
            failUnsupported(begin, Text::tr("Roll20’s abilities"));
        }
        RationalFragment value = Translator::primary();
        if (accept("t[")) {
            failUnsupported(begin, Text::tr("Roll20’s rollable tables"));
        }
        return value;
    }

    /// `@{selected|str}` is the name `@str`. A target is someone else, so its `ac` is `@target_ac`.
    RationalFragment attribute() {
        const bool ofTarget = sees("target|");
        std::string name = until(U"|}");
        while (accept("|")) {
            const std::string part = until(U"|}");
            name = part == "max" ? name.append("_max") : ofTarget ? name.append("_").append(part) : part;
        }
        expect("}");
        noteForm(Text::tr("An attribute of {0} is a name here:"));
        return RationalFragment::of(nameFor(name));
    }

    bool seesStrictComparison() {
        const Place before = place();
        const bool strict = !acceptSpaced({">", "<"}).empty() && !sees("=");
        goTo(before);
        return strict;
    }

    void noteComparisons() {
        noteForm(Text::tr("In {0}, > and < include the number, and count the dice that pass:"));
    }

    std::optional<Compare> successPoint() {
        const std::string_view sign = acceptSpaced({">=", "<=", ">", "<", "="});
        if (sign.empty()) {
            return std::nullopt;
        }
        skipSpaces();
        const std::string relation = sign == "=" ? "=" : std::string{sign.front(), '='};
        Fragment value = accept("-") ? -parameter() : parameter();
        return Compare{relation, std::move(value)};
    }

    /// Reads the comparison after a rule's keyword, where a bare number means "equals".
    std::optional<Compare> comparePoint() {
        if (seesOneOf(U"<>") && peek(1) != U'=') {
            noteForm(Text::tr("In {0}, > and < include the number:"));
        }
        if (seesOneOf(U"<>=")) {
            return successPoint();
        }
        if (!seesParameter()) {
            return std::nullopt;
        }
        Fragment face = parameter();
        return Compare{"=", std::move(face)};
    }

    RationalFragment dice(Fragment count) override {
        DiceBuilder pool = readSides(std::move(count));
        Marks marks;
        while (readRule(pool, marks)) {
        }
        if (marks.count && pool.keepsOne()) {
            noteForm(marking());
        }
        // Counting on a lone d20 is rare, and counting twice or adding to the count is rarer.
        if (pool.keepsOne() && pool.die == "d20" && marks.written > 0 && (marks.written > 1 || seesSign())) {
            noteTypicalForm(marking());
        }
        // Sheets add `0d0` to make a number into a roll.
        return pool.die == "d0" ? RationalFragment::of(Fragment::of(0)) : RationalFragment::of(pool);
    }

    static Text marking() { return Text::tr("In {0}, cs and cf only mark criticals, and the total stays:"); }

    bool seesSign() {
        const Place before = place();
        const bool seen = !acceptSpaced({"+", "-"}).empty();
        goTo(before);
        return seen;
    }

    void noteMark(std::string_view mark, Marks& marks) {
        ++marks.written;
        if (sees(">=") || sees("<=") || (marks.count && mark == "cf")) {
            marks.count = true;
        } else {
            noteForm(marking());
        }
    }

    /// `rr` is not Roll20's, but can only mean what its `r` does.
    bool readReroll(DiceBuilder& pool) {
        const std::string_view keyword = acceptAnyOf({"ro", "rr", "r"});
        if (keyword.empty()) {
            return false;
        }
        if (keyword == "r") {
            noteForm(Text::tr("In {0}, r rerolls until the die passes:"));
        }
        const Compare lowest{"=", Fragment::of(pool.faces ? pool.faces->low : 1)};
        pool.rerolls += (keyword == "ro" ? "ro" : "rr") + comparePoint().value_or(lowest).asRule();
        return true;
    }

    bool readRule(DiceBuilder& pool, Marks& marks) {
        const Place begin = place();
        if (const std::string_view mark = acceptAnyOf({"cs", "cf"}); !mark.empty()) {
            noteMark(mark, marks);
            comparePoint();
        } else if (const std::string_view bang = acceptAnyOf({"!!", "!p", "!"}); !bang.empty()) {
            if (!pool.explosion.empty()) {
                failUnsupported(begin, Text::tr("two rules of explosion on the same dice"));
            }
            const std::optional<Compare> faces = comparePoint();
            pool.explosion = std::string(bang) + (faces ? faces->asRule() : "");
        } else if (const std::optional<Pick> picked = pick()) {
            pool.picks.push_back(*picked);
        } else if (const std::string_view order = acceptAnyOf({"sa", "sd", "s"}); !order.empty()) {
            pool.order = order == "sd" ? "sd" : "s";
        } else if (accept("mt")) {
            failUnsupported(begin, Text::tr("Roll20’s count of matches"));
        } else if (accept("m")) {
            while (comparePoint()) { // Matches are only shown.
            }
        } else {
            return readReroll(pool) || readCounting(pool);
        }
        return true;
    }

    bool readCounting(DiceBuilder& pool) {
        if (pool.success) {
            if (pool.failure || !accept("f")) {
                return false;
            }
            noteComparisons();
            pool.failure = comparePoint().value_or(Compare{"=", Fragment::of(1)});
            return true;
        }
        const bool strict = seesStrictComparison();
        pool.success = successPoint();
        // Nobody who types 2d6>7 wants to count the sevens.
        const std::optional<Total> threshold = pool.success ? pool.success->value.constant : std::nullopt;
        if (strict && threshold && pool.faces &&
            (pool.faces->contains(*threshold) || !pool.explosion.empty())) {
            noteComparisons();
        }
        return pool.success.has_value();
    }

    RationalFragment group(Place begin) {
        const std::vector<RationalFragment> all = members("}");
        GroupRules rules;
        for (Place before = begin; before != place();) {
            before = place();
            acceptAnyOf({"sa", "sd", "s"});
            if (const std::optional<Pick> picked = pick()) {
                rules.picks.push_back(*picked);
            } else if (!rules.success) {
                rules.success = successPoint();
            } else if (!rules.failure && accept("f")) {
                rules.failure = comparePoint();
            }
        }
        if (rules.success) {
            noteComparisons();
        }
        if (all.size() == 1 && rules.success) {
            return all.front().addedDice.size() > 1 && rules.picks.empty()
                       ? countedAmongEach(all.front(), rules, begin)
                       : countedAmongDice(all.front(), rules, begin);
        }
        if (rules.picks.size() > 1) {
            failUnsupported(begin, Text::tr("two keeps or drops on a group"));
        }
        return totalOfGroup(all, rules);
    }

    RationalFragment totalOfGroup(const std::vector<RationalFragment>& all, const GroupRules& rules) {
        if (rules.picks.empty()) {
            const auto worth = [&](const RationalFragment& member) {
                return rules.success ? scoreOf(member, rules) : member;
            };
            RationalFragment total = worth(all.front());
            for (const RationalFragment& member : std::span(all).subspan(1)) {
                total = total + worth(member);
            }
            return {total.exact, total.floored};
        }
        const std::vector<Fragment> totals = wholes(all);
        const bool isNumber = all.size() == 1 && all.front().pools == 0;
        const std::string kept =
            "{" + (isNumber ? "(" + listOf(totals) + ")" : listOf(totals)) + "}" + rules.picks.front().text();
        if (!rules.success) {
            return RationalFragment::of(Fragment{kept});
        }
        if (!rules.failure) {
            return RationalFragment::of(Fragment{"count(" + kept + ", " + rules.success->asTest() + ")"});
        }
        return RationalFragment::of(Fragment{"(let @kept = " + kept + "; count(@kept, " +
                                             rules.success->asTest() + ")-count(@kept, " +
                                             rules.failure->asTest() + "))"});
    }

    /// Scores the total of `member`: 1 for a success, -1 for a failure, and otherwise 0.
    RationalFragment scoreOf(const RationalFragment& member, const GroupRules& rules) {
        const Fragment total =
            rules.success->relation == ">=" && !rules.failure ? floorOf(member) : whole(member);
        if (!rules.failure) {
            return RationalFragment::of(Fragment{
                "if " + total.asSubject() + rules.success->asTest() + " then 1", Precedence::Choice});
        }
        return RationalFragment::of(Fragment{"match (" + total.text + ") {" + rules.success->asTest() +
                                                 ": 1, " + rules.failure->asTest() + ": -1, else: 0}",
                                             Precedence::Choice});
    }

    /// `{3d6+2d8}>4` counts among the dice of each kind.
    RationalFragment countedAmongEach(const RationalFragment& member, const GroupRules& rules, Place begin) {
        std::optional<RationalFragment> total;
        for (const DiceBuilder& pool : member.addedDice) {
            const RationalFragment count = countedAmongDice(
                RationalFragment::of(pool) + RationalFragment::of(Fragment::of(member.offset)), rules, begin);
            total = total ? *total + count : count;
        }
        return *total;
    }

    /// In a group of one member, its arithmetic is done for each of its dice.
    RationalFragment countedAmongDice(const RationalFragment& member, const GroupRules& rules, Place begin) {
        if (member.pools == 0 || (member.pools == 1 && !member.pool() && !member.severalDice)) {
            return scoreOf(member, rules);
        }
        if (!member.pool() || member.pool()->success) {
            failUnsupported(
                begin,
                Text::tr("counting among the dice of a sum, unless they are of one kind plus a number"));
        }
        const auto lessOffset = [&member](Compare compare) {
            const Fragment lowered = compare.value - Fragment::of(member.offset);
            compare.value = lowered.constant ? Fragment::of(*lowered.constant) : lowered;
            return compare;
        };
        DiceBuilder pool = *member.pool();
        pool.picks.insert(pool.picks.end(), rules.picks.begin(), rules.picks.end());
        pool.success = lessOffset(*rules.success);
        pool.failure = rules.failure ? std::optional(lessOffset(*rules.failure)) : std::nullopt;
        return RationalFragment::of(pool.term());
    }
};

} // namespace

Translation fromRoll20(std::string_view text, const PlainReader& readPlain) {
    return Roll20(text, readPlain).run();
}

} // namespace astragal::dialects
