#include "campaign/resolved_set.h"

#include "campaign/attack.h"
#include "campaign/bag.h"
#include "campaign/combatant_line.h"
#include "campaign/initiative.h"
#include "campaign/inline_dice.h"
#include "campaign/table.h"
#include "campaign/tr.h"
#include "frontend/external_name_resolver.h"
#include "frontend/layout.h"
#include "lang/edits.h"
#include "readers/tables/braces.h"
#include "storage/declaration.h"
#include "syntax/print/print.h"

#include <QRegularExpression>

namespace astragal::campaign {
namespace {

/// Visits what each pair of braces in `line` holds.
void eachBracedIn(QString& line, const std::function<void(QString&)>& visit) {
    if (!line.contains('{')) {
        return;
    }
    const std::string before = std::exchange(line, {}).toStdString();
    const std::vector<readers::tables::Stretch> stretches = readers::tables::stretchesOf(before);
    for (const auto& [words, inside] : std::span(stretches).first(stretches.size() - 1)) {
        QString text = QString::fromUtf8(inside);
        if (!text.isEmpty()) {
            visit(text);
        }
        line += QString::fromUtf8(words) + '{' + text + '}';
    }
    line += QString::fromUtf8(stretches.back().words);
}

/// Visits the initiative that `line` gives its entrant, if it gives one.
void eachValueIn(QString& line, const std::function<void(QString&)>& visit) {
    qsizetype growth = 0;
    for (const QRegularExpressionMatch& match :
         entrantPattern().globalMatch(line.first(lengthOfEntrant(line)))) {
        if (QString text = match.captured("value"); !text.isEmpty()) {
            visit(text);
            line.replace(match.capturedStart("value") + growth, match.capturedLength("value"), text);
            growth += text.size() - match.capturedLength("value");
        }
    }
}

} // namespace

std::optional<std::string> definedBy(const storage::SavedRoll& roll) {
    const bool isName = roll.name.normalized(QString::NormalizationForm_KC).trimmed().startsWith('@');
    return isName && !roll.expression.isEmpty() ? syntax::plainName(roll.name.toStdString()) : std::nullopt;
}

QString shownNameOf(const storage::SavedRoll& roll) {
    return definedBy(roll) && !roll.form.isEmpty() ? roll.name.trimmed().mid(1).replace('_', ' ') : roll.name;
}

QString valueNameFor(const QString& typed) {
    const QString bare = typed.normalized(QString::NormalizationForm_KC);
    return '@' + bare.mid(bare.startsWith('@') ? 1 : 0).trimmed().replace(' ', '_');
}

QString keyOf(const QString& name) {
    QString key =
        name.normalized(QString::NormalizationForm_KC).replace('_', ' ').simplified().toCaseFolded();
    return key.startsWith('@') ? key.mid(1) : key;
}

QString sampleCallOf(const storage::SavedRoll& roll) {
    const std::optional<int> parameters =
        definedBy(roll) ? storage::parametersOf(roll.expression) : std::nullopt;
    return parameters ? roll.name + '(' + QStringList(*parameters, QStringLiteral("1")).join(u", ") + ')'
                      : QString();
}

void eachExpression(storage::SavedRoll& roll, const std::function<void(QString&)>& visit) {
    storage::Form form = storage::formOf(roll);
    if (auto* attack = std::get_if<storage::Attack>(&form)) {
        for (QString* field : {&attack->bonus, &attack->extraDice, &attack->armour}) {
            visit(*field);
        }
        for (storage::Damage& damage : attack->damage) {
            visit(damage.dice);
        }
    } else if (auto* table = std::get_if<storage::TableForm>(&form)) {
        visit(table->die);
        for (QString& line : table->lines) {
            eachBracedIn(line, visit);
        }
    } else if (auto* initiative = std::get_if<storage::Initiative>(&form)) {
        visit(initiative->die);
        for (QString& line : initiative->lines) {
            eachValueIn(line, visit);
        }
    } else {
        if (auto* flag = std::get_if<storage::Switch>(&form); flag && !flag->spends.isEmpty()) {
            visit(flag->spends);
        }
        visit(roll.expression);
    }
    roll.form = storage::jsonOf(form);
}

ResolvedSet::ResolvedSet(storage::RollSet set, frontend::GameSet games,
                         std::optional<storage::Combatant> target)
    : set_(std::move(set)), games_(std::move(games)), target_(std::move(target)) {
    for (const storage::SavedRoll& roll : std::as_const(set_.rolls)) {
        if (std::optional<std::string> name = definedBy(roll)) {
            const bool counts = storage::formAs<storage::Switch>(roll).value_or(storage::Switch{true}).on;
            indexOfName_[*name] = definitions_.size();
            definitions_.push_back({std::move(*name), counts ? roll.expression.toStdString() : "0"});
        }
    }
    // A bag's copies may be other values, so these come last.
    for (const storage::SavedRoll& roll : std::as_const(set_.rolls)) {
        if (roll.form["kind"] == "bag" && bagNamed(definedBy(roll).value_or("")) == &roll) {
            contentsOf(roll).map([&](const lang::Dice& full) {
                const lang::Dice left = without(full, storage::formAs<storage::Bag>(roll)->drawn);
                definitions_[indexOfName_.at(*definedBy(roll))].text =
                    "bag " + contentsText(left).toStdString();
            });
        }
    }
}

ResolvedSet ResolvedSet::with(const storage::SavedRoll& roll) const {
    storage::RollSet set = set_;
    const auto place = std::ranges::find(set.rolls, roll.id, &storage::SavedRoll::id);
    (place == set.rolls.end() ? set.rolls.emplace_back() : *place) = roll;
    return ResolvedSet(std::move(set), games_);
}

const storage::SavedRoll* ResolvedSet::named(const QString& name) const {
    auto found = std::ranges::find(set_.rolls, name, &storage::SavedRoll::name);
    if (found == set_.rolls.end()) {
        found = std::ranges::find(set_.rolls, keyOf(name),
                                  [](const storage::SavedRoll& roll) { return keyOf(roll.name); });
    }
    return found == set_.rolls.end() ? nullptr : &*found;
}

const storage::SavedRoll* ResolvedSet::withId(qint64 id) const {
    const auto found = std::ranges::find(set_.rolls, id, &storage::SavedRoll::id);
    return found == set_.rolls.end() ? nullptr : &*found;
}

const storage::SavedRoll* ResolvedSet::bagNamed(const std::string& name) const {
    // It runs at each key, and reading a name takes far longer than reading a kind.
    const auto last = std::ranges::find_if(
        set_.rolls.crbegin(), set_.rolls.crend(), [&name](const storage::SavedRoll& roll) {
            return roll.form[u"kind"] == "bag" && definedBy(roll) == name &&
                   storage::formAs<storage::Bag>(roll);
        });
    return last == set_.rolls.crend() ? nullptr : &*last;
}

Expected<lang::Dice> ResolvedSet::contentsOf(const storage::SavedRoll& bag) const {
    const syntax::Definition full{definedBy(bag).value_or(""), bag.expression.toStdString()};
    const Expected<lang::Plan> plan = readWith("draw(1, " + bag.name + ')', full);
    if (!plan || !storage::declaresBag(bag.expression)) {
        return tl::unexpected(plan ? Tr::tr("Say what the bag holds.") : plan.error());
    }
    // Each definition comes after those that it needs, and the draw comes last.
    const lang::Node& contents = plan->script().block.children.end()[-2].first();
    std::vector<lang::Total> copies;
    for (const lang::Node& number : contents.children) {
        const lang::NodeInfo& info = plan->program().of(number);
        if (!info.constant) {
            return tl::unexpected(Tr::tr("What a saved bag holds cannot depend on dice."));
        }
        copies.push_back(info.numberOf(*info.constant));
    }
    lang::Dice dice = contents.as<lang::Dice>()->given(copies);
    if (dice.die.sides > mostKindsInBag) {
        return tl::unexpected(Tr::tr("A saved bag can hold at most %1 kinds of things.")
                                  .arg(storage::translated(Text(lang::Total{mostKindsInBag}))));
    }
    return dice;
}

Expected<lang::Plan> ResolvedSet::read(const QString& text) const {
    return readWith(text, {});
}

// The reader is given only the definitions that it may need, so that reading costs the same in any set.
auto ResolvedSet::neededBy(const QString& text, const syntax::Definition& own) const
    -> std::vector<syntax::Definition> {
    std::vector<syntax::Definition> needed;
    const auto addThoseOf = [&](const std::string& user) {
        for (const std::string& name : syntax::outerNamesIn(user)) {
            const auto index = indexOfName_.find(name);
            if (std::ranges::count(needed, name, &syntax::Definition::name) == 0 &&
                (name == own.name || index != indexOfName_.end())) {
                needed.push_back(name == own.name ? own : definitions_[index->second]);
            }
        }
    };
    addThoseOf(text.toStdString());
    for (std::size_t next = 0; next < needed.size() && next <= lang::limits::names; ++next) {
        addThoseOf(std::string(needed[next].text));
    }
    return needed;
}

Expected<lang::Plan> ResolvedSet::readWith(const QString& text, const syntax::Definition& own) const {
    return frontend::read(text.toStdString(), {neededBy(text, own), games_})
        .plan.map_error([](const Diagnostic& error) { return storage::translated(error.message); });
}

Expected<Setup> ResolvedSet::withAdvantage(const QString& text, bool highest) const {
    return read(text).and_then([&](const lang::Plan& plan) -> Expected<Setup> {
        if (!lang::takesAdvantage(plan.script())) {
            return tl::unexpected(Tr::tr("Advantage and disadvantage need a roll with a single d20."));
        }
        const std::string favoured = syntax::printOwn(lang::withAdvantage(plan.script(), highest).value());
        return Setup{QString::fromStdString(
            frontend::withLayoutOf(text.toStdString(), favoured, {definitions(), games_}))};
    });
}

Expected<Setup> ResolvedSet::setupOf(const storage::SavedRoll& roll, int advantage) const {
    storage::Form form = storage::formOf(roll);
    if (auto* attack = std::get_if<storage::Attack>(&form)) {
        attack->advantage = advantage == 0 ? attack->advantage : advantage;
        attack->armour = target_ && target_->armour > 0 ? QString::number(target_->armour) : attack->armour;
        return campaign::setupOf(*attack, *this);
    }
    if (const auto* bag = std::get_if<storage::Bag>(&form)) {
        return contentsOf(roll).map([&](const lang::Dice& full) {
            const lang::Total left = without(full, bag->drawn).left(); // The last draw may be a short one.
            return Setup{drawText(roll.name, full, std::clamp<lang::Total>(left, 1, bag->count))};
        });
    }
    if (const QString call = sampleCallOf(roll); !call.isEmpty()) {
        return tl::unexpected(Tr::tr("It is a function. Call it in a roll, like this: %1").arg(call));
    }
    if (advantage != 0) {
        return withAdvantage(storage::standsAlone(form) ? QStringLiteral("0") : roll.expression,
                             advantage > 0);
    }
    if (const auto* initiative = std::get_if<storage::Initiative>(&form)) {
        return campaign::setupOf(*initiative, *this);
    }
    if (std::holds_alternative<storage::TableForm>(form)) {
        return TableBook(*this).open(roll).setup();
    }
    // A die with a look is rolled by its name, or it would lose the look.
    return Setup{roll.look == storage::Look() || !definedBy(roll) ? roll.expression : "1d" + roll.name};
}

// It is only parsed. Whether it can be rolled depends on its arguments.
QString ResolvedSet::problemWithFunction(const storage::SavedRoll& function) const {
    const QString call = sampleCallOf(function);
    const auto needed = neededBy(call, {definedBy(function).value(), function.expression.toStdString()});
    try {
        frontend::ExternalNameResolver(needed, games_)
            .scriptFor(call.toStdString(), syntax::LineBreaks::AreSpaces);
        return {};
    } catch (const Diagnostic& error) {
        return storage::translated(error.message);
    }
}

QString ResolvedSet::problemWith(const storage::SavedRoll& roll) const {
    const auto causeOf = [](const auto& outcome) { return outcome ? QString() : outcome.error(); };
    if (storage::formAs<storage::Bag>(roll)) {
        return causeOf(contentsOf(roll));
    }
    if (!sampleCallOf(roll).isEmpty()) {
        return problemWithFunction(roll);
    }
    if (const std::optional<std::string> name = definedBy(roll)) {
        // A switch is tried as it would be when on. A list of faces is valid only as a kind of die.
        const syntax::Definition switchedOn{*name, roll.expression.toStdString()};
        return roll.expression.contains('{') && readWith("1d" + roll.name, switchedOn)
                   ? QString()
                   : causeOf(readWith(roll.name, switchedOn));
    }
    return causeOf(setupOf(roll).and_then([this](const Setup& setup) { return read(setup.text); }));
}

QList<storage::SavedRoll> ResolvedSet::askedBy(storage::SavedRoll roll) const {
    std::set<std::string> used;
    if (target_ && target_->armour > 0) {
        roll.form.remove(u"armour");
    }
    if (storage::formAs<storage::TableForm>(roll)) {
        used = TableBook(*this).open(roll).values;
    } else {
        eachExpression(roll, [&](const QString& text) {
            if (const auto plan = mayUseValue(text) ? read(text) : tl::unexpected(QString())) {
                used.merge(valuesUsedBy(*plan));
            }
        });
    }
    QList<storage::SavedRoll> asked;
    std::ranges::copy_if(set_.rolls, std::back_inserter(asked), [&used](const storage::SavedRoll& value) {
        return used.contains(definedBy(value).value_or("")) && storage::formAs<storage::Asked>(value);
    });
    return asked;
}

} // namespace astragal::campaign
