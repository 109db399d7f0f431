// Dice, their rules and their checks, where they are pointless as written or as likely meant another way.
// The comment on each `meant` function gives examples of the texts that it finds.

#include "base/pattern.h"
#include "frontend/ambiguity.h"
#include "lang/edits.h"
#include "syntax/parse/grammar.h"
#include "syntax/print/printer.h"
#include "syntax/print/spelling.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace astragal::frontend {
namespace {

using lang::Bounds;
using lang::Condition;
using lang::Dice;
using lang::Node;
using lang::Operator;
using lang::Relation;
using lang::Total;

/// Null unless the node is numbered dice with no computed number.
const Dice* fixedDiceOf(const Node& node) {
    const auto* dice = node.as<Dice>();
    return dice && node.children.empty() && dice->die.kind == lang::Die::Kind::Numbered ? dice : nullptr;
}

bool passesAnyOf(const Condition& condition, Bounds values) {
    return std::max(condition.passing().low, values.low) <= std::min(condition.passing().high, values.high);
}

bool passesAllOf(const Condition& condition, Bounds values) {
    return condition.holds(values.low) && condition.holds(values.high);
}

/// Gives `node` without its label, and with `change` made to its dice.
template <class Change>
Node withDice(Node node, const Change& change) {
    change(*node.as<Dice>());
    node.label.clear();
    return node;
}

/// Whether a check on these dice is more likely about each of them than about their total.
bool suitsEachDie(const Condition& test, std::span<const Dice> pools, Bounds totals) {
    const int count = std::accumulate(pools.begin(), pools.end(), 0,
                                      [](int sum, const Dice& pool) { return sum + pool.count; });
    const int sides = std::ranges::max(pools, {}, [](const Dice& pool) { return pool.die.sides; }).die.sides;
    if (count < 2 || !Bounds{1, sides}.contains(test.value) || test.upper > sides) {
        return false;
    }
    // Textbooks and some games ask for the small sums of three dice.
    const bool asksForSmallSum = count == 3 && sides <= 6 && test.passing().high <= sides;
    return passesAllOf(test, totals) || !passesAnyOf(test, totals) ||
           (pools.size() == 1 && count >= 3 && !asksForSmallSum);
}

/// `10d6>=5`.
std::optional<Texts> meantAsCount(const Node& node, const TypedRoll& source) {
    // `if 10d6>=5 then 1` is the same check as a number.
    if (node.as<lang::If>() && node.children.size() == 2 && syntax::literalOf(node.children[1]) == 1) {
        return meantAsCount(node.first(), source);
    }
    if (!node.as<lang::Check>()) {
        return std::nullopt;
    }
    std::vector<Dice> pools;
    Texts dice;
    for (const auto& [addend, negative] : lang::addendsOf(node.first())) {
        const Dice* pool = fixedDiceOf(*addend);
        if (!pool || negative || pool->selection || pool->counting || pool->compounds()) {
            return std::nullopt;
        }
        pools.push_back(*pool);
        dice.push_back(syntax::print(*addend));
    }
    Texts tests;
    std::optional<Condition> test;
    for (const Node& each : node.rest()) {
        test = lang::conditionOf(each);
        if (!test || !suitsEachDie(*test, pools, source.program.of(node.first()).totals)) {
            return std::nullopt;
        }
        tests.push_back(syntax::print(each));
    }
    if (pools.size() > 1 || tests.size() > 1) {
        return Texts{fmt::format("count({{{}}}, {})", fmt::join(dice, ","), fmt::join(tests, ","))};
    }
    Node counted = node.first();
    counted.as<Dice>()->counting = {*test, {}};
    return Texts{syntax::print(counted)};
}

/// `d66`, `d666`, `d88`.
std::optional<Texts> meantAsDigits(const Node& node, const TypedRoll& /*source*/) {
    const Dice* pool = fixedDiceOf(node);
    const std::string sides = pool && pool->isPlain() ? std::to_string(pool->die.sides) : "";
    if (sides != "66" && sides != "666" && sides != "88") {
        return std::nullopt;
    }
    const std::string digits =
        fmt::format(fmt::runtime(sides.size() == 2 ? "{0}*10+{0}" : "{0}*100+{0}*10+{0}"),
                    std::string("1d") + sides.front());
    return Texts{pool->count == 1 ? digits : fmt::format("sum({}x ({}))", pool->count, digits)};
}

bool isInfix(const Node& node) {
    return node.as<lang::Remainder>() || (node.as<lang::Arithmetic>() && node.children.size() == 2);
}

/// Whether the last rule of these dice is an explosion whose condition may be a check: one that no face
/// meets, or `!=` on any face but the top one.
bool endsInCheck(const Node& node) {
    const auto* dice = node.as<Dice>();
    if (!dice || !dice->explosion || !dice->explosion->condition) {
        return false;
    }
    const Condition& faces = *dice->explosion->condition;
    if (dice->minimum || dice->maximum || dice->selection || dice->counting) {
        return false;
    }
    return node.typedUnequal ? dice->count != 1 || faces.value != dice->die.highestFace()
                             : fixedDiceOf(node) && !passesAnyOf(faces, {1, dice->die.sides});
}

/// Takes the condition off the explosion of `node`, and gives it as a test. With `!=` the explosion goes too.
Node takeTest(Node& node) {
    Dice& dice = *node.as<Dice>();
    Node test = lang::testFor(*std::exchange(dice.explosion->condition, std::nullopt));
    if (dice.computes(lang::Parameter::Part::Explosion)) {
        test.first() = std::move(node.children.back());
        node.children.pop_back();
        dice.computed.pop_back();
    }
    if (node.typedUnequal) {
        dice.explosion.reset();
        test.as<lang::Test>()->negated = true;
    }
    return test;
}

/// `2d6!=7`, `2d6!>=8`. The dice may start a sum, as in `2d6!=7+1`, or end one, as in `1d4+2d6!=7`.
std::optional<Texts> meantAsCheck(const Node& node, const TypedRoll& /*source*/) {
    if (!isInfix(node) && !node.as<Dice>()) {
        return std::nullopt;
    }
    Node whole = node;
    Node* first = &whole;
    Node* last = &whole;
    while (isInfix(*first)) {
        first = &first->first();
    }
    while (isInfix(*last)) {
        last = &last->children.back();
    }
    if (endsInCheck(*last)) {
        const Node test = takeTest(*last);
        return Texts{printSubject(whole) + syntax::print(test)};
    }
    if (!endsInCheck(*first)) {
        return std::nullopt;
    }
    Node dice = std::move(*first);
    Node test = takeTest(dice);
    *first = std::move(test.first());
    test.first() = std::move(whole);
    return Texts{syntax::print(Node::of(lang::Check{}, std::move(dice), std::move(test)))};
}

/// `1d8!<>1`, where `1d8!>1` would say when the dice explode.
std::optional<Texts> meantAsExplosion(const Node& node, const TypedRoll& source) {
    const Dice* pool = node.as<lang::Check>() ? fixedDiceOf(node.first()) : nullptr;
    if (!pool || !syntax::wouldCapture(printBare(node.first())) ||
        source.textOf(node.first()).ends_with(')') || source.typed.empty()) {
        return std::nullopt;
    }
    const Node& test = node.children[1];
    const std::optional<Total> face = syntax::literalOf(test.first());
    if (*test.as<lang::Test>() != lang::Test{Relation::Equal, true} || !face || *face > pool->die.sides) {
        return std::nullopt;
    }
    if (*face != 1 && *face != pool->die.sides) {
        return Texts();
    }
    return Texts{fmt::format("{}{}{}", printBare(node.first()), *face == 1 ? '>' : '<', *face)};
}

/// `3d6cs>=10`, `2d6ro7`.
std::optional<Texts> meantForTotal(const Node& node, const TypedRoll& /*source*/) {
    const Dice* pool = fixedDiceOf(node);
    if (!pool || pool->count < 2 || pool->compounds()) {
        return std::nullopt;
    }
    const Bounds faces{pool->clamped(1), pool->clamped(pool->die.sides)};
    if (pool->counting && pool->counting->success.passing().low > faces.high) {
        return Texts{printSubject(withDice(node, [](Dice& each) { each.counting.reset(); })) +
                     syntax::print(pool->counting->success)};
    }
    if (!pool->reroll || pool->reroll->conditions.front().passing().low <= pool->die.sides) {
        return std::nullopt;
    }
    const std::string dice = syntax::print(withDice(node, [](Dice& each) { each.reroll.reset(); }));
    return Texts{
        fmt::format(fmt::runtime(pool->reroll->once ? "let @total = {0}; if @total{1} then {0} else @total"
                                                    : "let @total = {0}; given not @total{1}; @total"),
                    dice, syntax::print(pool->reroll->conditions.front()))};
}

/// `3d6min8`, `2d20max1`.
std::optional<Texts> meantOtherThanClamp(const Node& node, const TypedRoll& /*source*/) {
    const Dice* pool = fixedDiceOf(node);
    if (!pool || pool->count < 2 || pool->explosion ||
        pool->minimum.has_value() == pool->maximum.has_value()) {
        return std::nullopt;
    }
    const Total limit = pool->minimum.value_or(pool->maximum.value_or(0));
    const std::string dice =
        syntax::print(withDice(node, [](Dice& each) { each.minimum = each.maximum = std::nullopt; }));
    if (limit > pool->die.sides) {
        return Texts{fmt::format("{}({}, {})", pool->minimum ? "max" : "min", dice, limit)};
    }
    return limit == 1 ? std::optional(Texts{dice + (pool->minimum ? "kl1" : "kh1")}) : std::nullopt;
}

/// The one face that the last rule of the dice is about. Null if there is none.
Condition* lastFaceOf(Dice& pool) {
    Condition* last = pool.reroll ? &pool.reroll->conditions.back() : nullptr;
    if (pool.explosion) {
        last = pool.explosion->condition ? &*pool.explosion->condition : nullptr;
    }
    if (pool.minimum || pool.maximum || pool.selection) {
        last = nullptr;
    }
    if (pool.counting) {
        last = pool.counting->failure ? &*pool.counting->failure : &pool.counting->success;
    }
    return last && last->relation == Relation::Equal ? last : nullptr;
}

/// `2d6ro1-2`, `5d10cs8-10`.
std::optional<Texts> meantAsFaces(const Node& node, const TypedRoll& source) {
    if (!node.is(Operator::Subtract) || !fixedDiceOf(node.first()) ||
        node.children[1].span.begin != node.first().span.end + 1 ||
        source.textOf(node.first()).ends_with(')')) {
        return std::nullopt;
    }
    Node dice = node.first();
    Dice& pool = *dice.as<Dice>();
    Condition* faces = lastFaceOf(pool);
    const std::optional<Total> upper = syntax::literalOf(node.children[1]);
    if (!faces || !upper || *upper <= faces->value || *upper > pool.die.sides) {
        return std::nullopt;
    }
    *faces = {Relation::Between, faces->value, *upper};
    return Texts{syntax::print(dice)};
}

/// `choice[tea coffee]`, `choice[tea or coffee]`, `1d{6}`.
std::optional<Texts> meantAsSeveralFaces(const Node& node, const TypedRoll& source) {
    const auto* dice = node.as<Dice>();
    if (!dice || dice->die.listed.size() != 1 || !dice->kind.empty() || !dice->isPlain() ||
        source.textOf(node).find('"') != std::string_view::npos) {
        return std::nullopt;
    }
    if (!dice->numberless) {
        const Total sides = dice->die.listed.front();
        return sides > 1 ? std::optional(Texts{fmt::format("{}d{}", dice->count, sides)}) : std::nullopt;
    }
    static const Pattern separator(R"((?i) ?(?:[/|]|·|，) ?| (?:or|vs|또는|아니면|혹은) )");
    static const Pattern spaces(" +");
    const std::string words = spaces.replace(dice->faces.front().caption(), " ");
    const std::string faces = (separator.search(words) ? separator : spaces).replace(words, "\",\"");
    return faces == words ? std::nullopt
                          : std::optional(Texts{fmt::format("{}d{{\"{}\"}}", dice->count, faces)});
}

/// `draw(2, {4 white, 3 black})`, `{흰 공 3개, 검은 공 4개}`. But `{Room 1, Room 2}` are two rooms.
std::optional<Texts> meantAsCopies(const Node& node, const TypedRoll& source) {
    const auto* dice = node.as<Dice>();
    if (!dice || !dice->drawn || !dice->numberless || dice->isWeighted() || !dice->computed.empty() ||
        source.typed.find(dice->caption(0)) == std::string_view::npos ||
        source.typed.find('"') != std::string_view::npos) {
        return std::nullopt;
    }
    static const Pattern counted(
        R"((?<count>[0-9]{1,6})x? (?<name>[^0-9]+)|)"
        R"((?<nameBefore>[^0-9]+?) ?(?: x|×)? ?(?<countAfter>[0-9]{1,6}) ?(?:개|장|명)?)");
    Dice meant = *dice;
    std::set<std::string> words;
    for (lang::Face& face : meant.faces) {
        const std::string caption = face.caption();
        const Pattern::Match parts = counted.match(caption);
        const bool countIsFirst = parts.has("count");
        const std::string name(parts[countIsFirst ? "name" : "nameBefore"]);
        if (!parts || !words.insert(name).second) {
            return std::nullopt;
        }
        face = {{name}, std::stoi(std::string(parts[countIsFirst ? "count" : "countAfter"]))};
    }
    return dice->bag.empty() ? Texts{syntax::print(Node{meant})} : Texts();
}

/// `cc(80)<=90`, where another edition's 80 is no number of bonus dice.
std::optional<Texts> meantAsOtherArgument(const Node& node, const TypedRoll& /*source*/) {
    const auto* call = node.as<lang::GameCall>();
    for (std::size_t i = 0; call && i < call->arguments.size(); ++i) {
        const lang::GameParameter& parameter = call->rules->parameters[i];
        const auto [low, high] = parameter.offered;
        const Bounds likely{low - (high - low), high + (high - low)};
        if (!parameter.choices.empty() &&
            !likely.contains(syntax::literalOf(call->arguments[i]).value_or(low))) {
            return Texts();
        }
    }
    return std::nullopt;
}

} // namespace

std::span<const Rereading> rereadingsOfDice() {
    static const std::vector<Rereading> all{
        {Text::tr("This checks the total, but could be meant to count the dice that pass."), meantAsCount},
        {Text::tr("This is one die with many sides, but could be dice that are read as digits."),
         meantAsDigits},
        {Text::tr("This says when the dice explode, but could be a check on the total."), meantAsCheck},
        {Text::tr("This checks the total, but could say when the dice explode."), meantAsExplosion},
        {Text::tr("This rule is for each die, and no die can meet it."), meantForTotal},
        {Text::tr("After dice, min and max limit each die, which is pointless with this number."),
         meantOtherThanClamp},
        {Text::tr("This subtracts, but could be a range."), meantAsFaces},
        {Text::tr("This die has only one face."), meantAsSeveralFaces},
        {Text::tr("These numbers could say how many the bag holds. For that, write {0}.")
             .with(std::string("{White:4, Black:3}")),
         meantAsCopies},
        {Text::tr("This number is far outside those that the game offers, so it may mean something else."),
         meantAsOtherArgument},
    };
    return all;
}

} // namespace astragal::frontend
