#include "app/core/stored_forms.h"

#include "app/core/words.h"
#include "lang/program.h"

namespace astragal::app {

QString diceKeyOf(const lang::Plan& plan) {
    return printed(lang::diceOf(plan.program()));
}

// The set's values are stored apart, since writing them out might make the expression too long.
QJsonObject jsonOf(const lang::Plan& plan) {
    const lang::Script& script = plan.script();
    QJsonObject values;
    for (const lang::Node& node : script.block.children) {
        if (const auto* statement = node.as<lang::Statement>(); statement->external) {
            const bool needsKeyword =
                node.is(lang::Statement::Kind::Bag) || node.is(lang::Statement::Kind::Def);
            values[QString::fromStdString(statement->name)] =
                needsKeyword ? printed(node) : printed(node).section('=', 1).trimmed();
        }
    }
    return {{"expression", QString::fromStdString(syntax::printOwn(script))}, {"values", values}};
}

std::optional<lang::Plan> planFrom(const QJsonObject& json, const frontend::GameSet& games) {
    const QJsonObject values = json["values"].toObject();
    std::vector<syntax::Definition> definitions;
    for (const QString& name : values.keys()) {
        definitions.push_back({name.toStdString(), values[name].toString().toStdString()});
    }
    const auto plan = frontend::read(json["expression"].toString().toStdString(), {definitions, games}).plan;
    return plan ? std::optional(*plan) : std::nullopt;
}

QJsonArray jsonOf(const analysis::Tally& tally) {
    QJsonArray pairs;
    for (const auto& [total, observed] : tally.counts()) {
        pairs << qint64{total} << qint64{observed};
    }
    return pairs;
}

analysis::Tally tallyFrom(const QJsonValue& json) {
    const QJsonArray pairs = json.toArray();
    std::vector<analysis::Tally::Count> counts;
    for (qsizetype i = 0; i + 1 < pairs.size(); i += 2) {
        counts.push_back({pairs[i].toInteger(), pairs[i + 1].toInteger()});
    }
    return analysis::Tally::ofCounts(std::move(counts));
}

} // namespace astragal::app
