#include "app/lab/face_tallies.h"

#include "app/core/stored_forms.h"
#include "app/core/words.h"

namespace astragal::app {
namespace {

/// Call of Cthulhu's tens and units dice have no notation of their own, so they go by their faces.
lang::Dice writable(lang::Dice dice) {
    const lang::Die die = dice.die;
    if (die.kind == lang::Die::Kind::Tens || die.kind == lang::Die::Kind::Units) {
        std::vector<lang::Total> faces(die.sides);
        std::ranges::generate(faces, [&die, side = 0]() mutable { return die.face(side++); });
        dice.die = lang::Die::withFaces(std::move(faces));
    }
    return dice;
}

const lang::Dice& onlyDieOf(const lang::Plan& plan) {
    return plan.program().pools.front().dice;
}

QString notationOfDie(const lang::Plan& plan) {
    return QString::fromStdString(syntax::printDie(onlyDieOf(plan)));
}

QString facesKey(const QString& die = {}) {
    return WindowState::records + "faces/" + die;
}

} // namespace

void FaceTallies::restore() {
    std::multimap<int, lang::Plan> ordered;
    for (const QString& key : state_.keysUnder(facesKey())) {
        const QJsonObject part = state_.part(key);
        const std::optional<lang::Plan> plan = planFrom(part["die"].toObject(), {});
        if (plan && !plan->program().pools.empty()) {
            ordered.emplace(part["order"].toInt(), *plan);
        }
    }
    dice_.clear();
    for (const auto& [order, die] : ordered) {
        dice_.push_back(die);
    }
}

void FaceTallies::add(const ShownRoll& show) {
    if (!show.program().conditionalBlocks().empty() || show.omitsTurns()) {
        return;
    }
    for (const roll::Round& round : show.record.rounds) {
        // Each turn of a loop has kinds of its own, so equal dice are gathered under the first.
        std::vector<lang::Dice> dice;
        std::vector<std::vector<int>> sides;
        std::vector<std::size_t> dieOfKind;
        for (const lang::Dice& kind : round.kinds) {
            lang::Dice bare = kind.bareDie();
            bare.drawn = kind.drawn;
            dieOfKind.push_back(std::ranges::find(dice, bare) - dice.begin());
            if (dieOfKind.back() == dice.size()) {
                dice.push_back(std::move(bare));
                sides.emplace_back();
            }
        }
        for (const roll::ThrownDie& die : round.dice) {
            if (!die.held) {
                sides[dieOfKind[die.kind]].push_back(die.side);
            }
        }
        for (std::size_t kind = 0; kind < sides.size(); ++kind) {
            if (!dice[kind].drawn) { // What is not put back does not fall as a die's faces do.
                count(writable(dice[kind]), sides[kind]);
            }
        }
    }
}

void FaceTallies::count(const lang::Dice& die, std::span<const int> sides) {
    const QString name = QString::fromStdString(syntax::printDie(die));
    const auto kind = static_cast<int>(std::ranges::find(dice_, name, notationOfDie) - dice_.begin());
    if (kind == std::ssize(dice_)) {
        const auto plan = frontend::check(lang::Script::of({die}));
        if (!plan) {
            return;
        }
        dice_.push_back(*plan);
    }
    // A word's number depends on its script, so it is looked up in the die's own.
    const lang::Die& own = onlyDieOf(dice_[kind]).die;
    std::vector<lang::Total> thrown;
    std::ranges::transform(sides, std::back_inserter(thrown), [&own](int side) { return own.face(side); });
    analysis::Tally tally = faces(kind);
    tally.merge(analysis::Tally(thrown));
    state_.setPart(facesKey(name), {{"die", jsonOf(dice_[kind])}, {"order", kind}, {"faces", jsonOf(tally)}});
}

QStringList FaceTallies::names() const {
    return stringsOf(dice_, [](const lang::Plan& die) { return bidiIsolated(notationOfDie(die)); });
}

analysis::Tally FaceTallies::faces(int kind) const {
    return tallyFrom(state_.part(facesKey(notationOfDie(die(kind)))).value(u"faces"));
}

} // namespace astragal::app
