// Follows Foundry VTT's `Die` and `PoolTerm`, which apply their modifiers from left to right.

#include "dialects/foundry_functions.h"

namespace astragal::dialects {
namespace {

class Foundry : public FoundryFunctions {
public:
    using FoundryFunctions::FoundryFunctions;

private:
    /// The target of a reroll or an explosion, as in `r1=1`: at most one die, on a 1.
    struct Trigger {
        std::optional<Total> most;
        std::optional<Compare> faces;
    };

    Notation roll() override {
        const bool inlined = accept("[[");
        const bool hidden =
            !acceptWord({"/gmroll", "/gmr", "/blindroll", "/broll", "/br", "/selfroll", "/sr"}).empty();
        acceptWord({"/roll", "/r", "/publicroll", "/pr"});
        const std::string total = whole(sum()).text;
        if (inlined) {
            addToComment(acceptSpaced({"#"}).empty() ? "" : until(U"]"));
            expect("]]");
            if (accept("{")) {
                addToComment(until(U"}"));
                expect("}");
            }
        }
        return (hidden ? "/gmroll " : "") + total;
    }

    RationalFragment primary() override { return accept("{") ? poolOfTotals() : FoundryFunctions::primary(); }

    std::optional<Compare> comparison() {
        const std::string_view relation = acceptAnyOf({">=", "<=", ">", "<", "="});
        if (!seesParameter() && (relation.empty() || relation == "=")) {
            return std::nullopt;
        }
        Fragment value = parameter();
        return Compare{relation.empty() ? "=" : std::string(relation), std::move(value)};
    }

    Trigger trigger() {
        const Place begin = place();
        const bool bare = seesParameter();
        const std::optional<Compare> first = comparison();
        if (!bare || !first || !seesOneOf(U"<>=")) {
            return {{}, first};
        }
        if (!first->value.constant) {
            failUnsupported(begin, Text::tr("a limit on how many dice are rerolled or explode"));
        }
        return {first->value.constant, comparison()};
    }

    RationalFragment poolOfTotals() {
        const Place begin = place();
        const std::vector<Fragment> totals = wholes(members("}"));
        const std::optional<Pick> picked = pick();
        if (pick()) {
            failUnsupported(begin, Text::tr("two keeps or drops on a group"));
        }
        const bool counts = !acceptAnyOf({"cs", "cf"}).empty();
        const std::string members =
            totals.size() == 1 ? "{(" + listOf(totals) + ")}" : "{" + listOf(totals) + "}";
        if (!counts) {
            return RationalFragment::of(Fragment{members + (picked ? picked->text() : "")});
        }
        const std::optional<Compare> test = comparison();
        if (!test) {
            failUnknown();
        }
        // With a keep, a question is about the totals and not about their dice.
        const Pick kept = picked.value_or(Pick{true, true, Fragment::of(std::ssize(totals))});
        noteForm(Text::tr("In {0}, this counts the totals that pass:"));
        return RationalFragment::of(Fragment{"count(" + members + kept.text() + ", " + test->asTest() + ")"});
    }

    RationalFragment dice(Fragment count) override {
        if (accept("c")) {
            const std::string coins = count.asParameter() + "dc";
            return RationalFragment::of(
                Fragment{accept("c") ? "count(" + coins + ", =" + std::to_string(number()) + ")" : coins});
        }
        DiceBuilder pool = readSides(std::move(count));
        while (readReroll(pool) || readExplosion(pool) || readClampOrPick(pool)) {
        }
        const RationalFragment total = scored(pool);
        if ((seesOneOf(U"rxkd") && !sees("ro")) || sees("min") || sees("max")) {
            failOutOfOrder(place());
        }
        return accept("ms") ? marginOf(total) : total;
    }

    bool readReroll(DiceBuilder& pool) {
        const Place begin = place();
        const std::string_view keyword = sees("ro") ? "" : acceptAnyOf({"rr", "r"});
        if (keyword.empty()) {
            return false;
        }
        const auto [most, faces] = trigger();
        if (!pool.explosion.empty() || !pool.clamps.empty() || !pool.picks.empty()) {
            failOutOfOrder(begin);
        }
        if (!pool.rerolls.empty()) {
            failUnsupported(begin, Text::tr("one reroll after another"));
        }
        // With one reroll in all, a lone die is rerolled once, whichever keyword asks.
        const bool once = keyword == "r" || most == 1;
        if (most && (!once || !pool.count.constant || most < pool.count.constant)) {
            failUnsupported(begin, Text::tr("a limit on how many dice are rerolled or explode"));
        }
        if (keyword == "r") {
            noteForm(Text::tr("In {0}, r rerolls once:"));
        }
        pool.rerolls = (once ? "ro" : "rr") + faces.value_or(Compare{"=", Fragment::of(1)}).asRule();
        return true;
    }

    bool readExplosion(DiceBuilder& pool) {
        const Place begin = place();
        const std::string_view keyword = acceptAnyOf({"xo", "x"});
        if (keyword.empty()) {
            return false;
        }
        const auto [most, faces] = trigger();
        if (!pool.explosion.empty()) {
            failUnsupported(begin, Text::tr("two rules of explosion on the same dice"));
        }
        if (!pool.clamps.empty() || !pool.picks.empty()) {
            failOutOfOrder(begin);
        }
        if (most && (most != 1 || pool.count.constant != 1)) {
            failUnsupported(begin, Text::tr("a limit on how many dice are rerolled or explode"));
        }
        if (!pool.rerolls.empty()) {
            noteExtraDiceRerolled();
        }
        const bool onTop =
            !faces || (faces->relation == "=" && pool.faces && faces->value.constant == pool.faces->high);
        // Everyone means 3d6x100 as a product.
        if (onTop || faces->relation != "=" || keyword == "xo") {
            noteTypicalForm(Text::tr("In {0}, x explodes the dice:"));
        }
        pool.explosion = (keyword == "xo" || most ? "!o" : "!") + (onTop ? "" : faces->asRule());
        return true;
    }

    /// A clamp after a keep comes to the same as before it.
    bool readClampOrPick(DiceBuilder& pool) {
        if (const std::string_view clamp = acceptAnyOf({"min", "max"}); !clamp.empty()) {
            pool.clamps += std::string(clamp) + parameter().asParameter();
            return true;
        }
        const std::optional<Pick> picked = pick();
        if (picked) {
            pool.picks.push_back(*picked);
        }
        return picked.has_value();
    }

    static Compare opposite(const Compare& compare) {
        const std::string& relation = compare.relation;
        const std::string other{relation.front() == '<' ? '>' : '<'};
        return {relation == "=" ? "<>" : relation.size() == 1 ? other + "=" : other, compare.value};
    }

    RationalFragment scored(DiceBuilder& pool) {
        const Place begin = place();
        if (const std::string_view parity = acceptAnyOf({"even", "odd"}); !parity.empty()) {
            noteForm(Text::tr("In {0}, this counts the dice that pass:"));
            return eachScored(pool, "if @face is " + std::string(parity) + " then 1", begin);
        }
        std::optional<Compare> failing; // The faces that the last count marks as failures.
        for (auto count = acceptAnyOf({"cs", "cf"}); !count.empty(); count = acceptAnyOf({"cs", "cf"})) {
            const Compare usual{"=", Fragment::of(count == "cs" && pool.faces ? pool.faces->high : 1)};
            if (count == "cf" && !pool.success) {
                noteForm(Text::tr("In {0}, cf counts the failures, and df takes them off:"));
            }
            pool.success = comparison().value_or(usual);
            failing = count == "cs" ? opposite(*pool.success) : *pool.success;
            pool.clamps.clear(); // A count sees the faces as they fell.
        }
        const std::string_view deduction = acceptAnyOf({"df", "sf"});
        if (deduction.empty()) {
            return RationalFragment::of(pool);
        }
        noteForm(Text::tr("In {0}, cf counts the failures, and df takes them off:"));
        const std::optional<Compare> written = comparison();
        return deducted(pool, written.value_or(failing.value_or(Compare{"=", Fragment::of(1)})),
                        deduction == "sf", begin);
    }

    RationalFragment deducted(DiceBuilder& pool, const Compare& failure, bool byFace, Place begin) {
        const std::optional<lang::Bounds> fails = failure.passing();
        const std::optional<lang::Bounds> passes = pool.success ? pool.success->passing() : std::nullopt;
        if (!byFace && fails && passes && (fails->high < passes->low || passes->high < fails->low)) {
            pool.failure = failure;
            return RationalFragment::of(pool);
        }
        const std::string otherwise =
            pool.success ? "if @face" + pool.success->asTest() + " then 1" : "@face";
        return eachScored(pool,
                          "if @face" + failure.asTest() + (byFace ? " then -@face else " : " then -1 else ") +
                              otherwise,
                          begin);
    }

    RationalFragment eachScored(const DiceBuilder& pool, const std::string& worth, Place begin) const {
        const std::optional<Fragment> total = pool.scoredBy(worth);
        if (!total) {
            failUnsupported(begin, Text::tr("this rule on dice that explode or are dropped"));
        }
        return RationalFragment::of(*total);
    }

    RationalFragment marginOf(const RationalFragment& total) {
        const std::optional<Compare> target = comparison();
        if (!target) {
            failUnknown();
        }
        noteForm(Text::tr("In {0}, ms gives the margin of success:"));
        const RationalFragment number = RationalFragment::of(target->value);
        return target->relation.starts_with('<') ? number - total : total - number;
    }
};

} // namespace

Translation fromFoundry(std::string_view text, const PlainReader& readPlain) {
    return Foundry(text, readPlain).run();
}

} // namespace astragal::dialects
