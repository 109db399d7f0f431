#include "app/campaign/campaign.h"

#include "app/campaign/bag_board.h"
#include "app/campaign/sample.h"
#include "app/compose/link.h"
#include "app/core/words.h"
#include "campaign/counter.h"
#include "campaign/renaming.h"
#include "campaign/table_draw.h"
#include "frontend/layout.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace astragal::app {
namespace {

/// A saved roll was valid once, so a word in it that is unknown now was a game's.
bool callsMissingGame(const std::string& saved, const frontend::GameSet& games) {
    const auto plan = frontend::read(saved, {.games = games}).plan;
    return !plan && plan.error().code == Diagnostic::UnknownText && saved[plan.error().span.begin] != '@';
}

/// Splits "Longsword adv" into the name, and 1 or -1. Any other text comes with 0.
std::pair<QString, int> splitOffAdvantage(const QString& typed) {
    static const QRegularExpression word(QStringLiteral(
        R"( (?:with )?(?:(adv|advantage|유리함?|이점)|dis|disadv|disadvantage|불리함?|불이익)$)"));
    const QRegularExpressionMatch match = word.match(typed);
    return {typed.left(match.capturedStart()), match.hasMatch() ? (match.hasCaptured(1) ? 1 : -1) : 0};
}

/// The history writes out what each value was. A counter or a bag is read as it is now, since the roll may
/// change it.
QString withLiveValues(const storage::HistoryEntry& entry, const campaign::ResolvedSet& resolvedSet) {
    const QString& stored = entry.expression;
    const auto plan = stored.contains('@') ? resolvedSet.read(stored) : tl::unexpected(QString());
    const storage::SavedRoll* saved = entry.name.isEmpty() ? nullptr : resolvedSet.named(entry.name);
    const QString typed = saved ? saved->expression : (entry.title.isEmpty() ? stored : entry.title);
    lang::Script script = plan ? plan->script() : lang::Script();
    const auto isLive = [&](const lang::Node& statement) {
        const std::string& name = statement.as<lang::Statement>()->name;
        if (statement.is(
                lang::Statement::Kind::Bag)) { // The roll may have had a bag of its own by that name.
            return resolvedSet.bagNamed(name) &&
                   !typed.contains("bag @" + QString::fromStdString(name), Qt::CaseInsensitive);
        }
        return statement.is(lang::Statement::Kind::Let) && statement.first().isPlainNumber() &&
               campaign::counterIn(resolvedSet.set(), std::array{name});
    };
    return std::erase_if(script.block.children, isLive) > 0
               ? QString::fromStdString(
                     frontend::withLayoutOf(stored.toStdString(), syntax::printOwn(script),
                                            {resolvedSet.definitions(), resolvedSet.games()}))
               : stored;
}

QList<int> drawnSince(const storage::SavedRoll& earlier, const storage::SavedRoll& later) {
    const QList<int> before = storage::formAs<storage::TableForm>(earlier)->drawn;
    const QList<int> after = storage::formAs<storage::TableForm>(later)->drawn;
    const bool restarted = after.size() <= before.size() || after.first(before.size()) != before;
    return restarted ? after : after.mid(before.size());
}

/// Notes which of the table's drawn rows are secret. `spent` are the rows that a draw has just used. If they
/// are all that is drawn, the table has started over and its earlier secrets are dropped.
storage::SavedRoll withDrawMarked(const storage::SavedRoll& roll, const QList<int>& spent, bool hidden) {
    storage::TableForm table = storage::formAs<storage::TableForm>(roll).value();
    if (table.drawn == spent) {
        table.unseen.clear();
    }
    table.unseen += hidden ? spent : QList<int>();
    return withForm(roll, table);
}

} // namespace

Campaign::Campaign(SavedRolls& saved, ExpressionField& field, Roller& roller, const SecretRolls& secrets,
                   Notices& notices)
    : saved_(saved), field_(field), roller_(roller), secrets_(secrets), notices_(notices) {
    connect(&saved, &SavedRolls::changed, this, &Campaign::followSet);
    connect(&secrets, &SecretRolls::readableChanged, this, &Campaign::giveFieldItsNames);
    connect(&saved, &SavedRolls::renamed, this, [this](const auto& from, const auto& to) {
        if (const QString text = campaign::renamedIn(field_.text(), from, to); text != field_.text()) {
            field_.type(text);
        }
    });
    connect(&field, &ExpressionField::changed, this, &Campaign::typedNameChanged);
    connect(&field, &ExpressionField::queried, this, [this](const QString& macro) { rollMacro(macro, {}); });
    connect(&roller, &Roller::settled, this, [this](const auto& show) { markDrawsAsSeen(*show); });
    roller.setSubstitute([this](random::Draws& draws) { return drawFromTable(draws); });
}

void Campaign::giveFieldItsNames() {
    field_.setNames(campaign::knownWith(insightOf(secrets_), resolvedSet()).definitions());
}

void Campaign::followSet() {
    giveFieldItsNames();
    roller_.setSkins(DiceSkins(resolvedSet().set()));
    // A form writes the dice of its values out, so its text does not follow them by itself.
    const storage::SavedRoll* inField = resolvedSet().withId(currentRoll_.origin().roll);
    const int answer = currentRoll_.answerIndex();
    if (inField && setUp(*inField, {currentRoll_.origin().hidden, currentRoll_.origin().advantage})) {
        currentRoll_.chooseAnswer(answer);
    } else if (currentRoll_.fromForm() && currentRoll_.origin().roll != 0) {
        field_.load({});
    }
}

storage::Expected<> Campaign::setUp(const storage::SavedRoll& roll, Manner manner) {
    return resolvedSet().setupOf(roll, manner.advantage).map([&](const campaign::Setup& setup) {
        const storage::Combatant target = storage::formAs<storage::Attack>(roll)
                                              ? resolvedSet().target().value_or(storage::Combatant())
                                              : storage::Combatant();
        field_.setUp(setup.text, {roll.id, campaign::shownNameOf(roll), setup.gloss, manner.hidden,
                                  manner.advantage, target.name, target.hitPoints});
        currentRoll_.chooseAnswer(0);
    });
}

void Campaign::press(int row, int advantage) {
    if (const storage::SavedRoll roll = resolvedSet().set().rolls.value(row); roll.id != 0) {
        start(roll, {false, advantage});
    }
}

void Campaign::click(int row) {
    const Qt::KeyboardModifiers held = QGuiApplication::keyboardModifiers();
    press(row, (held.testFlag(Qt::ShiftModifier) ? 1 : 0) - (held.testFlag(Qt::ControlModifier) ? 1 : 0));
}

void Campaign::rollWithAdvantage(bool highest) {
    const Manner manner{currentRoll_.origin().hidden, highest ? 1 : -1};
    const storage::SavedRoll* inField = resolvedSet().withId(currentRoll_.origin().roll);
    if (inField && resolvedSet().setupOf(*inField, manner.advantage)) {
        throwDice(storage::SavedRoll(*inField), manner);
        return;
    }
    if (currentRoll_.fromForm()) {
        field_.load({});
    }
    roller_.rollWithAdvantage(highest);
}

void Campaign::start(storage::SavedRoll roll, Manner manner) {
    if (const auto flipped = storage::formAs<storage::Switch>(roll)) {
        saved_.amend({withForm(roll, storage::Switch{!flipped->on, flipped->spends})});
        return;
    }
    if (const auto macro = storage::formAs<storage::Macro>(roll)) {
        questions_.askQueriesOf(macro->text, roll.name, [this, roll, manner](const QString& plain) mutable {
            roll.expression = plain;
            saved_.amend({roll});
            throwDice(roll, manner);
        });
    } else {
        questions_.askValuesOf(roll, [this, roll, manner] { throwDice(roll, manner); });
    }
}

void Campaign::throwDice(const storage::SavedRoll& roll, Manner manner) {
    if (const storage::Expected<> ready = setUp(roll, manner); !ready) {
        notices_.warn(tr("“%1” cannot be rolled. %2").arg(roll.name, ready.error()));
        return;
    }
    roller_.rollAfresh();
    if (!storage::formAs<storage::Bag>(roll) &&
        callsMissingGame(roll.expression.toStdString(), resolvedSet().games())) {
        notices_.warn(
            tr("The game of “%1” is not installed. The roll is kept for when it is.").arg(roll.name));
    }
}

std::optional<storage::Expected<Roller::Drawn>> Campaign::drawFromTable(random::Draws& draws) {
    const storage::SavedRoll* table = resolvedSet().withId(currentRoll_.origin().roll);
    if (!table || !storage::formAs<storage::TableForm>(*table)) {
        return std::nullopt;
    }
    return campaign::drawFrom(*table, resolvedSet(), draws).map([this](campaign::TableDraw draw) {
        if (!draw.restarted.isEmpty()) {
            notices_.tell(
                tr("Every row of %1 had been drawn, so all are back in.").arg(draw.restarted.join(u", ")));
        }
        TableResult tableResult{draw.text, draw.row, currentRoll_.plainText(), {}};
        for (const storage::SavedRoll& changed : std::as_const(draw.changed)) {
            tableResult.spent[changed.id] = drawnSince(*resolvedSet().withId(changed.id), changed);
        }
        auto spend = [this, changed = draw.changed, spent = tableResult.spent](bool hidden) mutable {
            for (storage::SavedRoll& roll : changed) {
                roll = withDrawMarked(roll, spent[roll.id], hidden);
            }
            saved_.amend(changed);
        };
        return Roller::Drawn{std::move(draw.record), std::move(tableResult), spend};
    });
}

void Campaign::markDrawsAsSeen(const ShownRoll& show) {
    if (!show.tableResult) {
        return;
    }
    QList<storage::SavedRoll> changed;
    for (const qint64 id : show.tableResult->spent.keys()) {
        const storage::SavedRoll* roll = saved_.rollWithId(id);
        auto table = roll && roll->form.contains(u"unseen") ? storage::formAs<storage::TableForm>(*roll)
                                                            : std::nullopt;
        const auto isShown = [&](int row) { return show.tableResult->spent[id].contains(row); };
        if (table && table->unseen.removeIf(isShown) > 0) {
            changed.append(withForm(*roll, *table));
        }
    }
    saved_.amend(changed);
}

void Campaign::adjust(int row, int step) {
    storage::SavedRoll value = resolvedSet().set().rolls.value(row);
    if (campaign::countOf(value)) {
        saved_.amend({campaign::changedBy(value, step)});
    } else if (const auto number = wholeNumberIn(value.expression)) {
        value.expression =
            QString::number(std::clamp(*number + step, -lang::limits::total, lang::limits::total));
        saved_.amend({value});
    }
}

const storage::SavedRoll* Campaign::typedRoll() const {
    const QString whole = campaign::keyOf(withoutBidiControls(field_.text()));
    const QString typed = resolvedSet().named(whole) ? whole : splitOffAdvantage(whole).first;
    if (!currentRoll_.mistaken() || currentRoll_.origin().roll != 0 || field_.text().contains('@')) {
        return nullptr;
    }
    const QList<storage::SavedRoll>& rolls = resolvedSet().set().rolls;
    const auto begins = [&typed](const storage::SavedRoll& roll) {
        return campaign::keyOf(roll.name).startsWith(typed);
    };
    return typed.size() > 1 && std::ranges::count_if(rolls, begins) == 1
               ? &*std::ranges::find_if(rolls, begins)
               : resolvedSet().named(typed);
}

QString Campaign::typedName() const {
    return typedRoll() ? bidiIsolated(campaign::shownNameOf(*typedRoll())) : QString();
}

void Campaign::rollTyped() {
    field_.finishReading();
    if (const storage::SavedRoll* named = typedRoll()) {
        const storage::SavedRoll roll = *named;
        const QString typed = campaign::keyOf(withoutBidiControls(field_.text()));
        field_.takeBack();
        start(roll, {false, typed == campaign::keyOf(roll.name) ? 0 : splitOffAdvantage(typed).second});
    } else {
        roller_.roll();
    }
}

void Campaign::rollMacro(const QString& macro, const QString& name) {
    questions_.askQueriesOf(macro, name,
                            [this, name](const QString& plain) { roller_.rollText(plain, name); });
}

void Campaign::rollAgain(const storage::HistoryEntry& entry) {
    const bool hidden = entry.secret != 0;
    const storage::SavedRoll* roll = entry.name.isEmpty() ? nullptr : resolvedSet().named(entry.name);
    if (roll && storage::standsAlone(storage::formOf(*roll))) {
        start(*roll, {hidden, 0});
    } else {
        field_.setUp(withLiveValues(entry, resolvedSet()), {.name = entry.name, .hidden = hidden});
        roller_.rollAfresh();
    }
}

void Campaign::rollRequested(const QString& text) {
    saved_.reload([this, text] {
        const auto hasIt = [&text](const storage::RollSet& set) {
            return campaign::ResolvedSet(set).named(text) != nullptr;
        };
        const auto owner = std::ranges::find_if(saved_.sets(), hasIt);
        if (!resolvedSet().named(text) && owner != saved_.sets().end()) {
            saved_.setCurrentSet(static_cast<int>(owner - saved_.sets().begin()));
        }
        if (const storage::SavedRoll* roll = resolvedSet().named(text)) {
            start(*roll);
            return;
        }
        field_.type(text);
        if (linkIn(text).isEmpty()) {
            roller_.rollAfresh();
        }
    });
}

void Campaign::addSample() {
    if (!saved_.busy()) {
        saved_.addWholeSets({sampleCharacter()}, [] {});
    }
}

} // namespace astragal::app
