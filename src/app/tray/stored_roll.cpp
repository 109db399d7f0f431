#include "app/tray/stored_roll.h"

#include "app/core/stored_forms.h"
#include "roll/draws_of.h"
#include "storage/history_entry.h"

namespace astragal::app {
namespace {

std::vector<int> numbersIn(const QJsonValue& list) {
    std::vector<int> numbers;
    for (const QJsonValue number : list.toArray()) {
        numbers.push_back(number.toInt());
    }
    return numbers;
}

QJsonArray arrayOf(std::span<const int> numbers) {
    return QJsonArray::fromVariantList({numbers.begin(), numbers.end()});
}

std::vector<int> drawsIn(const QJsonObject& json) {
    if (json.contains(u"every_draw")) {
        return numbersIn(json["every_draw"]);
    }
    std::vector<int> draws;
    for (const QJsonValue round : json["rounds"].toArray()) {
        std::ranges::copy(numbersIn(round["draws"]), std::back_inserter(draws));
    }
    return draws;
}

QJsonArray resultsOf(const roll::Round& round) {
    QJsonArray results;
    for (const roll::ResultRef& resultRef : round.results) {
        const auto [total, verdict] = round.valueOf(resultRef);
        results << qint64{total} << QString::fromStdString(verdict ? verdict->id : "");
    }
    return results;
}

QJsonObject jsonOfRound(const lang::Program& program, const roll::Round& round) {
    QJsonArray delays;
    for (const roll::ThrownDie& die : round.dice) {
        delays << die.delay;
    }
    return {{"draws", arrayOf(roll::drawsOf(program, round))},
            {"delays", delays},
            {"redraws", qint64{round.redraws}},
            {"results", resultsOf(round)}};
}

std::optional<roll::Record> recordFrom(const QJsonObject& json, const frontend::GameSet& games) {
    const std::optional<lang::Plan> plan = planFrom(json, games);
    const QJsonArray rounds = json["rounds"].toArray();
    std::optional<roll::Record> record;
    try {
        random::ReplayedDraws draws(drawsIn(json));
        record = plan ? roll::recordRoll(*plan, draws) : std::nullopt;
    } catch (const random::ReplayedDraws::Mismatch&) {
        return std::nullopt;
    }
    for (qsizetype index = 0; record && index < std::ssize(record->rounds); ++index) {
        roll::Round& round = record->rounds[index];
        const QJsonArray delays = rounds[index]["delays"].toArray();
        if (delays.size() != std::ssize(round.dice) || rounds[index]["results"] != resultsOf(round)) {
            return std::nullopt;
        }
        round.redraws = rounds[index]["redraws"].toInteger();
        for (qsizetype die = 0; die < delays.size(); ++die) {
            round.dice[die].delay = delays[die].toInt();
        }
    }
    return record;
}

QJsonObject jsonOfTableResult(const TableResult& tableResult) {
    QJsonObject spent;
    for (const auto& [table, rows] : tableResult.spent.asKeyValueRange()) {
        spent[QString::number(table)] = QJsonArray::fromVariantList({rows.begin(), rows.end()});
    }
    return {{"text", tableResult.text}, {"row", tableResult.row}, {"die", tableResult.die}, {"spent", spent}};
}

TableResult tableResultFrom(const QJsonValue& json) {
    TableResult tableResult{json["text"].toString(), json["row"].toInt(), json["die"].toString(), {}};
    for (const QString& table : json["spent"].toObject().keys()) {
        for (const QJsonValue row : json["spent"][table].toArray()) {
            tableResult.spent[table.toLongLong()].append(row.toInt());
        }
    }
    return tableResult;
}

QJsonArray jsonOfEntries(const storage::HistoryRoll& entries) {
    QJsonArray list;
    for (const storage::HistoryEntry& entry : entries) {
        list.append(storage::jsonOf(entry));
    }
    return list;
}

storage::HistoryRoll entriesFrom(const QJsonValue& list) {
    storage::HistoryRoll entries;
    for (const QJsonValue entry : list.toArray()) {
        entries.append(storage::historyEntryFrom(entry.toObject()));
    }
    return entries;
}

QJsonObject jsonOfSequel(const Sequel& sequel) {
    QJsonObject taken;
    for (const auto& [offer, amount] : sequel.taken.asKeyValueRange()) {
        taken[offer] = amount;
    }
    return {{"before", jsonOfEntries(sequel.before)},
            {"label", sequel.label},
            {"after", jsonOfEntries(sequel.after)},
            {"taken", taken}};
}

Sequel sequelFrom(const QJsonValue& json) {
    using enum storage::HistoryEntry::Part;
    Sequel sequel{entriesFrom(json["before"]), Result, json["label"].toString(), entriesFrom(json["after"])};
    if (!sequel.before.isEmpty()) {
        sequel.part = sequel.before.front().part == Attack ? Extra : Again;
    }
    for (const QString& offer : json["taken"].toObject().keys()) {
        sequel.taken[offer] = json["taken"][offer].toInteger();
    }
    return sequel;
}

} // namespace

QJsonObject jsonOf(const ShownRoll& show) {
    QJsonArray rounds;
    for (const roll::Round& round : show.record.rounds) {
        rounds.append(jsonOfRound(show.program(), round));
    }
    QJsonObject json = jsonOf(show.record.plan);
    json["rounds"] = rounds;
    json["held"] = jsonOf(show.holds);
    json["time"] = show.time.toMSecsSinceEpoch();
    json["name"] = show.name;
    json["saved_roll"] = show.savedRoll;
    json["gloss"] = show.gloss;
    json["script"] = show.script;
    json["who"] = show.who;
    json["set"] = show.set;
    json["target"] = show.target;
    json["sequel"] = jsonOfSequel(show.sequel);
    json["revealed"] = show.revealed;
    json["second_step"] = show.secondStep != nullptr;
    json["secret"] = show.secret;
    if (!show.everyDraw.empty()) {
        json["every_draw"] = arrayOf(show.everyDraw);
    }
    if (show.tableResult) {
        json["table"] = jsonOfTableResult(*show.tableResult);
    }
    return json;
}

std::shared_ptr<ShownRoll> rollFrom(const QJsonObject& json, const DiceSkins& skins,
                                    const frontend::GameSet& games) {
    std::optional<roll::Record> record = recordFrom(json, games);
    if (!record) {
        return nullptr;
    }
    std::vector<lang::Hold> holds = holdsFrom(json["held"], record->rounds.front());
    for (roll::ThrownDie& die : record->rounds.front().dice) {
        die.held = isHeld(die, holds);
    }
    auto show =
        std::make_shared<ShownRoll>(std::move(*record), json["name"].toString(), std::move(holds), skins);
    show->everyDraw = numbersIn(json["every_draw"]);
    show->time = QDateTime::fromMSecsSinceEpoch(json["time"].toInteger()).toUTC();
    show->savedRoll = json["saved_roll"].toInteger();
    show->gloss = json["gloss"].toString();
    show->script = json["script"].toString();
    show->who = json["who"].toString();
    show->set = json["set"].toInteger();
    show->target = json["target"].toString();
    show->sequel = sequelFrom(json["sequel"]);
    show->revealed = json["revealed"].toBool();
    show->secret = json["secret"].toInteger();
    if (json.contains(u"table")) {
        show->tableResult = tableResultFrom(json["table"]);
    }
    const auto* call = show->program().answers.front().node().as<lang::GameCall>();
    if (json["second_step"].toBool() && call && call->rules->secondStep) {
        show->secondStep = &*call->rules->secondStep;
    }
    return show;
}

QJsonArray jsonOf(std::span<const lang::Hold> holds) {
    QJsonArray places;
    for (const lang::Hold& hold : holds) {
        places.append(QJsonArray{hold.pool, hold.slot});
    }
    return places;
}

std::vector<lang::Hold> holdsFrom(const QJsonValue& json, const roll::Round& round) {
    std::vector<lang::Hold> holds;
    for (const QJsonValue place : json.toArray()) {
        if (lang::Hold hold = roll::holdOf(round, place[0].toInt(), place[1].toInt()); !hold.sides.empty()) {
            holds.push_back(std::move(hold));
        }
    }
    return holds;
}

} // namespace astragal::app
