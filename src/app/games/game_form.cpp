#include "app/games/game_form.h"

#include "app/core/words.h"
#include "app/games/bag_games.h"
#include "app/games/usual_rolls.h"
#include "campaign/counter.h"

namespace astragal::app {
namespace {

constexpr auto quickRollsKey = "quick_rolls";

QString formKeyOf(const lang::GameRules& game) {
    return "form/" + QString::fromStdString(game.id);
}

} // namespace

GameForm::GameForm(ExpressionField& field, const SavedRolls& saved, Preferences& preferences,
                   WindowState& state)
    : field_(field), saved_(saved), preferences_(preferences), state_(state) {
    connect(&currentRoll_, &CurrentRoll::changed, this, &GameForm::refresh);
    connect(&saved, &SavedRolls::changed, this, &GameForm::refresh);
}

std::shared_ptr<const lang::GameRules> GameForm::game() const {
    return field_.options().games.withId(preferences_.game.toStdString());
}

QString GameForm::name() const {
    return chosen() ? translated(familyMembers().front()->name) : QString();
}

syntax::Games GameForm::familyMembers() const {
    syntax::Games members;
    std::ranges::copy_if(
        field_.options().games.all(), std::back_inserter(members),
        [family = family().toStdString()](const auto& each) { return each->family() == family; });
    std::ranges::stable_sort(members, {}, [](const auto& each) {
        return std::pair(!each->variantOf.empty(),
                         each->featured.value_or(std::numeric_limits<lang::Total>::max()));
    });
    return members;
}

QStringList GameForm::variants() const {
    const syntax::Games members = familyMembers();
    return members.size() > 1 ? stringsOf(members, [](const auto& each) { return translated(each->variant); })
                              : QStringList();
}

int GameForm::variant() const {
    const syntax::Games members = familyMembers();
    return static_cast<int>(std::ranges::find(members, game()) - members.begin());
}

void GameForm::chooseVariant(int index) {
    const lang::GameCall before = call();
    lang::GameCall& next = formOf(familyMembers().at(index));
    for (std::size_t i = 0; i < next.arguments.size(); ++i) {
        const int shared = before.rules->parameterNamed(next.rules->parameters[i].name);
        next.arguments[i] = shared < 0 ? next.arguments[i] : before.arguments[shared];
    }
    choose(QString::fromStdString(next.rules->id));
}

void GameForm::useCounters(lang::GameCall& call) {
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const lang::GameParameter& parameter = call.rules->parameters[i];
        if (const storage::SavedRoll* counter =
                campaign::counterIn(saved_.resolvedSet().set(), parameter.counter)) {
            call.arguments[i] = {lang::Name{campaign::definedBy(*counter).value_or("")}};
        } else if (!parameter.counter.empty()) {
            const lang::Node own = formOf(call.rules).arguments[i];
            const auto* name = own.as<lang::Name>();
            const bool isGone = name && !saved_.resolvedSet().named(QString::fromStdString(name->text));
            call.arguments[i] = isGone ? lang::Node{parameter.usual} : own;
        }
    }
}

QString GameForm::about() const {
    return chosen() ? translated(game()->about) : QString();
}

bool GameForm::inField() const {
    const lang::GameCall* typed = callIn(currentRoll_.writtenAnswer().node());
    return currentRoll_.valid() && typed && typed->rules == game();
}

lang::GameCall& GameForm::formOf(const std::shared_ptr<const lang::GameRules>& rules) {
    lang::GameCall& filled = filled_[rules->id];
    if (filled.rules != rules) {
        const auto plan = frontend::read(state_.part(formKeyOf(*rules))["call"].toString().toStdString(),
                                         field_.options().asWritten())
                              .plan;
        const lang::GameCall* stored = plan ? plan->script().result(0).as<lang::GameCall>() : nullptr;
        filled =
            stored && stored->rules == rules ? *stored : *syntax::usualCallOf(rules).as<lang::GameCall>();
    }
    return filled;
}

bool GameForm::allQuickRolls() const {
    return state_.part(quickRollsKey)["all"].toBool() || !saved_.none();
}

void GameForm::setAllQuickRolls(bool all) {
    state_.setPart(quickRollsKey, {{"all", all}});
    refresh();
}

void GameForm::refresh() {
    if (const lang::GameCall* typed = callIn(currentRoll_.writtenAnswer().node())) {
        filled_[typed->rules->id] = *typed;
        state_.setPart(formKeyOf(*typed->rules), {{"call", printed(lang::Node{*typed})}});
    }
    QList<Row> rows;
    QList<UsualRoll> plain{{"d6", "d6"}, {"2d6", "2d6"}, {"d20", "d20"}, {"d100", "d100"}};
    if (allQuickRolls()) {
        plain.append(UsualRoll{"4d6kh3", "4d6kh3"});
    }
    for (const auto& [expression, label] :
         chosen()
             ? usualRollsFor(call(), field_.options(), [this](lang::GameCall& each) { useCounters(each); })
             : plain) {
        rows.append({{"expression", expression}, {"label", label}});
    }
    quickRolls_.assign(std::exchange(rows, {}));
    for (std::size_t i = 0; chosen() && i < call().arguments.size(); ++i) {
        const lang::GameParameter& parameter = call().rules->parameters[i];
        const lang::Node& argument = call().arguments[i];
        const auto choice = std::ranges::find_if(
            parameter.choices, [&](const auto& each) { return lang::Node{each.value} == argument; });
        rows.append({{"label", translated(parameter.label)},
                     {"value", choice == parameter.choices.end() ? bidiIsolated(printed(argument))
                                                                 : translated(choice->name)},
                     {"typable", parameter.choices.empty()}});
    }
    fields_.assign(std::move(rows));
    Q_EMIT changed();
}

void GameForm::choose(const QString& id) {
    constexpr qsizetype mostRecent = 5;
    preferences_.remember(&Preferences::game, id);
    if (!chosen() && !fillingOfGame(id)) {
        return;
    }
    QStringList recent = preferences_.recentGames.split('/', Qt::SkipEmptyParts);
    recent.removeAll(family());
    preferences_.remember(&Preferences::recentGames,
                          (QStringList{family()} + recent).mid(0, mostRecent).join('/'));
    if (!chosen()) {
        refresh();
        Q_EMIT bagChosen();
        return;
    }
    useCounters(call());
    write();
    if (game()->showsTally) {
        Q_EMIT tallyWanted();
    }
}

void GameForm::followField() {
    const lang::GameCall* typed = callIn(currentRoll_.writtenAnswer().node());
    if (currentRoll_.valid() && typed && !inField()) {
        choose(QString::fromStdString(typed->rules->id));
        refresh();
    }
}

void GameForm::showQuickRollsOf(const QString& id) {
    preferences_.remember(&Preferences::game, id);
    refresh();
}

void GameForm::write() {
    if (!chosen()) {
        return;
    }
    lang::Script script = currentRoll_.base();
    lang::GameCall* typed = callIn(script.result(currentRoll_.baseIndex()));
    if (typed && typed->rules == game()) {
        *typed = call();
    } else {
        // With nothing to fill in, the game is its example, which may be plain dice.
        const auto example = frontend::read(game()->usual.front(), field_.options().asWritten()).plan;
        script = example && call().arguments.empty() ? example->script() : lang::Script::of({call()});
        script.hidden = currentRoll_.base().hidden;
    }
    field_.write(script);
}

void GameForm::set(int field, lang::Total value) {
    const lang::Bounds offered = call().rules->parameters.at(field).offered;
    call().arguments[field] = {std::clamp(value, offered.low, offered.high)};
    write();
}

void GameForm::adjust(int field, int step) {
    const lang::GameParameter& parameter = call().rules->parameters.at(field);
    const auto* number = call().arguments[field].as<lang::Total>();
    if (!parameter.counter.empty() && call().arguments[field].as<lang::Name>()) {
        return; // A step would part it from its counter.
    }
    set(field, number ? *number + step * parameter.step : parameter.usual);
}

// A number is held to what the form offers. Any other value, such as 1d6 or @str, is taken as it is.
void GameForm::type(int field, const QString& text) {
    if (const auto number = wholeNumberIn(text)) {
        set(field, *number);
    } else if (const auto plan = readingOf(text, field_.options()).plan) {
        const lang::Program& typed = plan->program();
        if (syntax::printOwn(typed.script) == syntax::print(typed.script.result(0))) {
            call().arguments.at(field) = typed.script.result(0);
            write();
        }
    }
}

} // namespace astragal::app
