#include "app/result/entries.h"

#include "app/core/words.h"
#include "campaign/attack.h"
#include "report/csv.h"
#include "report/result_summary.h"

#include <mutex>
#include <numeric>

namespace astragal::app {
namespace {

using Game = std::shared_ptr<const lang::GameRules>;
using Part = storage::HistoryEntry::Part;

/// The first game in `program` that `fits`, or null.
Game gameIn(const lang::Program& program, const std::function<bool(const lang::GameRules&)>& fits) {
    for (const lang::Node* node : program.nodes) {
        if (const auto* call = node->as<lang::GameCall>(); call && fits(*call->rules)) {
            return call->rules;
        }
    }
    return nullptr;
}

/// The id of the game whose words a result has, or an empty string.
QString gameIdOf(const ShownRoll& show, const lang::ResultSpec& answer, const lang::Verdict* verdict) {
    const Game game = gameIn(show.program(), [&](const lang::GameRules& rules) {
        const auto isIn = [](const auto& list, const auto* member) {
            return std::ranges::any_of(list, [member](const auto& each) { return &each == member; });
        };
        const auto* call = answer.node().as<lang::GameCall>();
        return (call && call->rules.get() == &rules) || isIn(rules.bands, verdict) ||
               answer.name == &rules.totalName || isIn(rules.furtherResults, answer.name) ||
               (rules.secondStep && show.secondStep == &*rules.secondStep);
    });
    return game ? QString::fromStdString(game->id) : QString();
}

const lang::Verdict* verdictWithId(std::span<const lang::Verdict> verdicts, const QString& id) {
    const auto found = std::ranges::find(verdicts, id.toStdString(), &lang::Verdict::id);
    return found == verdicts.end() ? nullptr : &*found;
}

/// A long history has runs of one expression, so the last plan is kept.
std::optional<lang::Plan> planOf(const QString& expression, const frontend::GameSet& games) {
    // Not in a thread_local, which MinGW frees before it destroys it.
    static std::pair<QString, frontend::GameSet> lastRead;
    static std::optional<lang::Plan> plan;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const std::pair wanted(expression, games); std::exchange(lastRead, wanted) != wanted) {
        const auto read = frontend::read(expression.toStdString(), {.games = games}).plan;
        plan = read ? std::optional(*read) : std::nullopt;
    }
    return plan;
}

/// An old entry does not store its game, which must then be found from its expression.
Game gameCalledBy(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    const std::optional<lang::Plan> plan = planOf(entry.expression, games);
    const bool plain = entry.verdict.isEmpty() || verdictWithId(lang::plainVerdicts(), entry.verdict);
    const auto fits = [&](const lang::GameRules& game) {
        return plain || verdictWithId(game.bands, entry.verdict);
    };
    return plan ? gameIn(plan->program(), fits) : nullptr;
}

/// The expression without the set's values. A game's call has their numbers, from which it is put in words.
QString ownExpressionOf(const ShownRoll& show) {
    lang::Script script = show.program().script;
    if (show.loneCall()) {
        script.result(0).form =
            lang::withKnownArguments(show.program(), show.program().answers.front().node());
    }
    return QString::fromStdString(syntax::printOwn(script));
}

/// "(6) + 3 slashing + (4, 7) radiant".
QString workingOfDamage(const ShownRoll& show, int step) {
    const roll::Round& round = show.record.rounds.front();
    const lang::Node& node = *show.program().nodes[round.steps[step].node];
    if (node.is(lang::Operator::Add) && node.label.empty()) {
        const std::vector<int> terms = round.partsOf(step);
        return workingOfDamage(show, terms.front()) + " + " + workingOfDamage(show, terms.back());
    }
    return QString::fromStdString(report::workingAt(show.program(), round, step) + ' ' + node.label)
        .trimmed();
}

storage::HistoryRoll attackEntriesOf(const ShownRoll& show, const storage::HistoryEntry& common) {
    const roll::Round& round = show.record.rounds.front();
    storage::HistoryRoll entries;
    for (const auto& [toHit, damage, hasArmour] : campaign::attacksIn(show.record)) {
        const auto [total, verdict] = round.steps[toHit].value;
        storage::HistoryEntry& entry = entries.emplace_back(common);
        entry.part = Part::Attack;
        entry.game = QStringLiteral("attack");
        entry.toHit = total;
        entry.working = QString::fromStdString(report::workingAt(show.program(), round, toHit));
        const bool isDecided = hasArmour || verdict->id == "critical" || verdict->id == "fumble";
        entry.verdict = isDecided ? QString::fromStdString(verdict->id) : QString();
        entry.total = round.steps[damage].value.total;
        if (verdict->success || !isDecided) {
            entry.working += " → " + workingOfDamage(show, damage);
        }
        for (const roll::ThrownDie& die : round.diceOf(round.steps[toHit])) {
            // Of two d20, only the one that counts is a natural.
            entry.naturalTwenty |= round.naturalOf(die) == roll::Natural::Twenty && verdict->id == "critical";
            entry.naturalOne |= round.naturalOf(die) == roll::Natural::One && verdict->id == "fumble";
        }
        entry.held = !show.holds.empty();
    }
    return entries;
}

/// "A♠ 10♥" or "3, 11, 17". Nobody asks for the sum of a hand of cards, or of a draw that is sorted. It is
/// empty for any other result.
QString handOf(const lang::Program& program, const roll::Round& round, const roll::ResultRef& result) {
    const lang::Node& node = program.answers[result.answer].node();
    const std::span<const roll::ThrownDie> thrown = round.diceOf(round.steps[result.step]);
    if (thrown.empty() || !(node.as<lang::Dice>() || node.as<lang::GameCall>()) ||
        program.of(node).judged()) {
        return {};
    }
    std::vector<roll::ThrownDie> hand(thrown.begin(), thrown.end());
    const lang::Dice& kind = round.kindOf(hand.front());
    const bool isSorted = kind.order != lang::Dice::Order::AsThrown;
    const lang::Total sum = std::transform_reduce(hand.begin(), hand.end(), lang::Total{0}, std::plus(),
                                                  std::mem_fn(&roll::ThrownDie::face));
    if (!kind.drawn || !kind.isPlain() || !(kind.isCards() || isSorted) ||
        hand.back().kind != hand.front().kind || sum != round.valueOf(result).total) {
        return {};
    }
    if (isSorted) {
        const lang::Total sign = kind.order == lang::Dice::Order::Rising ? 1 : -1;
        std::ranges::stable_sort(hand, {}, [sign](const roll::ThrownDie& die) { return sign * die.face; });
    }
    const auto caption = [&kind](const roll::ThrownDie& die) {
        return QString::fromStdString(kind.caption(die.side));
    };
    return stringsOf(hand, caption).join(kind.isCards() ? " " : ", ");
}

storage::HistoryRoll resultEntriesOf(const ShownRoll& show, const storage::HistoryEntry& common) {
    const QString step = show.secondStep ? QString::fromStdString(show.secondStep->done.english) : QString();
    storage::HistoryRoll entries;
    for (const roll::Round& round : show.record.rounds) {
        for (auto resultRef = round.results.begin();
             const report::ResultSummary& summary : report::summariesOf(show.program(), round)) {
            storage::HistoryEntry& entry = entries.emplace_back(common);
            entry.working = QString::fromStdString(summary.working);
            entry.total = summary.total;
            entry.verdict = summary.verdict ? QString::fromStdString(summary.verdict->id) : QString();
            entry.naturalTwenty = summary.naturalTwenty;
            entry.naturalOne = summary.naturalOne;
            entry.held = std::ranges::any_of(summary.dice, [&](int die) { return round.dice[die].held; });
            entry.label = dotted(QString::fromStdString(summary.title), step);
            entry.word = summary.word.empty() ? handOf(show.program(), round, *resultRef)
                                              : QString::fromStdString(summary.word);
            entry.game = gameIdOf(show, show.program().answers[(resultRef++)->answer], summary.verdict);
        }
    }
    return entries;
}

} // namespace

Game gameOf(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    return entry.game.isEmpty() ? gameCalledBy(entry, games) : games.withId(entry.game.toStdString());
}

std::optional<lang::Verdict> bandOf(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    if (entry.verdict.isEmpty()) {
        return std::nullopt;
    }
    const lang::Verdict* plain = verdictWithId(lang::plainVerdicts(), entry.verdict);
    const Game game = plain && entry.game.isEmpty() ? nullptr : gameOf(entry, games);
    const lang::Verdict* own = game ? verdictWithId(game->bands, entry.verdict) : nullptr;
    const std::string id = entry.verdict.toStdString();
    return own || plain ? *(own ? own : plain) : lang::Verdict{id, {id, id}};
}

QString titleOf(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    if (!entry.name.isEmpty()) {
        return entry.name;
    }
    const Game game = games.withId(entry.game.toStdString());
    if (game && entry.part == Part::Attack) {
        return translated(game->name);
    }
    QString expression = entry.title.isEmpty() ? entry.expression : entry.title;
    // A script of several statements may be slow to check, and is no lone call.
    const auto plan = game && !expression.contains(';') ? planOf(expression, games) : std::nullopt;
    const lang::Node* result = plan && plan->script().repeats == 1 ? plan->script().loneResult() : nullptr;
    if (!result || !result->as<lang::GameCall>() || !result->label.empty()) {
        return expression;
    }
    const Game family = games.withId(game->family());
    return dotted(dotted(translated((family ? family : game)->name),
                         translated(syntax::titleOf(*result->as<lang::GameCall>()).value_or(Text()))),
                  QString::fromStdString(plan->script().comment));
}

// A game's names for its results and its second step are stored in English.
QString labelOf(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    QStringList parts = entry.label.split(QStringLiteral(" · "));
    const auto translate = [&parts](const lang::Phrase& phrase) {
        std::ranges::replace(parts, QString::fromStdString(phrase.english), translated(phrase));
    };
    if (const Game game = entry.label.isEmpty() ? nullptr : gameOf(entry, games)) {
        translate(game->totalName);
        std::ranges::for_each(game->furtherResults, translate);
        translate(game->secondStep ? game->secondStep->done : lang::Phrase());
        translate(game->spending ? game->spending->name : lang::Phrase());
    }
    return parts.join(QStringLiteral(" · "));
}

storage::HistoryRoll entriesOf(const ShownRoll& show) {
    const QString expression = show.script.isEmpty() ? printed(show.record.plan) : show.script;
    const QString own = show.name.isEmpty() ? ownExpressionOf(show) : expression;
    storage::HistoryEntry common{.time = show.time,
                                 .name = show.name,
                                 .expression = expression,
                                 .working = {},
                                 .verdict = {},
                                 .secret = show.secret,
                                 .part = show.sequel.part,
                                 .who = show.who,
                                 .target = show.target,
                                 .title = own == expression ? QString() : own};
    storage::HistoryRoll entries = attackEntriesOf(show, common);
    if (entries.isEmpty()) {
        entries = resultEntriesOf(show, common);
    }
    if (show.tableResult) {
        common.working = stringsOf(entries, &storage::HistoryEntry::working).join(u"; ");
        common.total = entries.front().total;
        common.word = show.tableResult->text;
        entries = {common};
    } else if (show.sequel.part == Part::Extra) {
        entries.front().label = show.sequel.label;
        entries.front().working = workingOfDamage(show, show.record.rounds.front().results.front().step + 1);
    }
    return show.sequel.before + entries + show.sequel.after;
}

QString valueText(const storage::HistoryEntry& entry) {
    return entry.word.isEmpty() ? grouped(entry.total) : wordText(entry.word.toStdString());
}

QString verdictText(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    const std::optional<lang::Verdict> band = bandOf(entry, games);
    return band ? translated(report::nameOf(*band)) : QString();
}

QString naturalsText(const storage::HistoryEntry& entry) {
    return translated(report::naturalsOf(entry.naturalTwenty, entry.naturalOne).value_or(Text()));
}

storage::Search searchFor(const QString& text, const frontend::GameSet& games) {
    const auto names = [&](const Text& words) {
        return translated(words).contains(text.normalized(QString::NormalizationForm_KC),
                                          Qt::CaseInsensitive);
    };
    storage::Search search{
        text, {}, names(*report::naturalsOf(true, false)), names(*report::naturalsOf(false, true))};
    const auto searchAmong = [&](const std::string& game, std::span<const lang::Verdict> bands) {
        for (const lang::Verdict& band : bands) {
            if (names(report::nameOf(band))) {
                // The second is for entries from before games were stored.
                search.verdicts << QString::fromStdString(game + '/' + band.id)
                                << QString::fromStdString('/' + band.id);
            }
        }
    };
    searchAmong({}, lang::plainVerdicts());
    for (const auto& game : games.all()) {
        searchAmong(game->id, game->bands);
    }
    search.verdicts.removeDuplicates();
    return search;
}

std::string csvHeader() {
    return std::string(report::byteOrderMark)
        .append("time,name,expression,working,total,verdict,natural,held,who")
        .append(report::csvLineEnd);
}

std::string csvRowOf(const storage::HistoryEntry& entry, const frontend::GameSet& games) {
    if (entry.part == Part::Half) { // It is no result.
        return {};
    }
    const auto cell = [](const QString& text) { return report::csvText(text.toStdString()) + ','; };
    return cell(entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss")) +
           cell(dotted(entry.name, labelOf(entry, games))) + cell(entry.expression) + cell(entry.working) +
           (entry.word.isEmpty() ? std::to_string(entry.total) + ','
                                 : cell(withoutBidiControls(valueText(entry)))) +
           cell(verdictText(entry, games)) + cell(naturalsText(entry)) + (entry.held ? "1," : "0,") +
           report::csvText(entry.who.toStdString()) + std::string(report::csvLineEnd);
}

} // namespace astragal::app
