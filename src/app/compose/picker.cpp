#include "app/compose/picker.h"

#include "app/core/palette.h"
#include "app/core/words.h"
#include "lang/edits.h"
#include "lang/range.h"
#include "odds/odds.h"

namespace astragal::app {
namespace {

const odds::Distribution& oddsOfStandardDie(int sides) {
    static const auto counted = [] {
        std::map<int, odds::Distribution> bySides;
        for (const int each : lang::standardSides) {
            bySides.emplace(each, *odds::distributionOf(*frontend::read("d" + std::to_string(each)).plan));
        }
        return bySides;
    }();
    return counted.at(sides);
}

QString infoOfDie(int sides) {
    const odds::Distribution& die = oddsOfStandardDie(sides);
    return Picker::tr("d%1: each face %2 · mean %3 · standard deviation %4")
        .arg(sides)
        .arg(percentText(die.chance(lang::Bounds{1, 1})), decimalText(die.mean().toDouble()),
             decimalText(die.standardDeviation()));
}

/// The first dice of `sides`, under any question or in any branch.
lang::Node* firstPoolIn(lang::Node& node, int sides) {
    if (lang::countAnywhere(node, sides) == 0) {
        return nullptr;
    }
    for (lang::Node& child : node.children) {
        if (lang::Node* pool = firstPoolIn(child, sides)) {
            return pool;
        }
    }
    return node.as<lang::Dice>() ? &node : nullptr;
}

/// Whether one more die or a modifier can stand after it as part of a sum.
bool isSummand(const lang::Node& node) {
    const auto* dice = node.as<lang::Dice>();
    return dice ? !dice->numberless
                : node.as<lang::Total>() || node.as<lang::Name>() || node.as<lang::Arithmetic>() ||
                      node.as<lang::Group>() || node.as<lang::Remainder>() || node.as<lang::Question>();
}

} // namespace

Picker::Picker(ExpressionField& field) : field_(field) {
    connect(&currentRoll_, &CurrentRoll::changed, this, &Picker::refresh);
    refresh();
}

void Picker::refresh() {
    lang::Script script = currentRoll_.base();
    const std::vector<lang::Node*> parts = partsOfResult(script);
    QList<Row> rows;
    for (const int sides : lang::standardSides) {
        int count = 0;
        for (const lang::Node* part : parts) {
            count += lang::countAnywhere(*part, sides);
        }
        rows.append({{"sides", sides}, {"count", count}, {"info", infoOfDie(sides)}});
    }
    dice_.assign(std::move(rows));
    Q_EMIT changed();
}

QColor Picker::tintOf(int sides, int finish) {
    return colourOfTone(toneOfKind(lang::Die::numbered(sides)), Finish{finish});
}

std::vector<lang::Node*> Picker::partsOfResult(lang::Script& script) const {
    std::vector<lang::Node*> parts{&script.result(currentRoll_.baseIndex())};
    const lang::Program& program = currentRoll_.program();
    const lang::Names read = program.closureOf(program.of(currentRoll_.writtenAnswer()).uses);
    for (lang::Node& statement : script.block.children) {
        if (statement.is(lang::Statement::Kind::Let) && !statement.as<lang::Statement>()->external &&
            read[program.of(statement).index]) {
            parts.push_back(&statement.first());
        }
    }
    return parts;
}

lang::Node* Picker::firstPoolOfResult(lang::Script& script, int sides) const {
    for (lang::Node* part : partsOfResult(script)) {
        if (lang::Node* pool = firstPoolIn(*part, sides)) {
            return pool;
        }
    }
    return nullptr;
}

TargetedRoll Picker::roll() const {
    if (currentRoll_.empty()) {
        return {};
    }
    return targetedRollOf(currentRoll_.program(), currentRoll_.writtenAnswer())
        .value_or(TargetedRoll{currentRoll_.writtenAnswer().node()});
}

void Picker::edit(const std::function<void(lang::Script&, lang::Node&)>& change) {
    lang::Script script = currentRoll_.base();
    TargetedRoll targeted = roll();
    lang::Node& result = script.result(currentRoll_.baseIndex()) = targeted.subject;
    change(script, result.as<lang::Check>() ? result.first() : result);
    targeted.subject = result;
    if (targeted.target && !targeted.target->word.empty() && targeted.subject != roll().subject) {
        targeted.target.reset();
    }
    result = resultOf(targeted, script, currentRoll_.baseIndex()).value_or(targeted.subject);
    field_.write(script);
}

void Picker::addDie(int sides) {
    edit([this, sides](lang::Script& script, lang::Node& subject) {
        // In `same(5d6)` or `let @p = 5d6; @p`, the die joins the pool.
        const bool isSum = isSummand(subject) && !subject.as<lang::Name>() && !subject.as<lang::Question>();
        lang::Node* pool = firstPoolOfResult(script, sides);
        if (pool && !isSum) {
            *pool = lang::withDieAdded(*pool, sides);
        } else {
            subject = lang::withDieAdded(isSummand(subject) ? subject : lang::Node{}, sides);
        }
    });
}

void Picker::removeDie(int sides) {
    edit([this, sides](lang::Script& script, lang::Node& subject) {
        if (lang::countAnywhere(subject, sides) > 0) {
            subject = lang::withAnyDieRemoved(subject, sides);
        } else if (lang::Node* pool = firstPoolOfResult(script, sides)) {
            *pool = lang::withDieRemoved(*pool, sides);
        }
    });
}

void Picker::adjustModifier(int step) {
    edit([step](lang::Script& /*script*/, lang::Node& subject) {
        if (isSummand(subject)) {
            subject = lang::withModifier(subject, lang::modifierOf(subject) + step);
        }
    });
}

QString Picker::modifier() const {
    lang::Node result = roll().subject;
    lang::Node& subject = result.as<lang::Check>() ? result.first() : result;
    const lang::Total value = lang::modifierOf(subject);
    return (value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + grouped(std::abs(value));
}

} // namespace astragal::app
