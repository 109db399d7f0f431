#include "app/script/script_of_rolls.h"

#include "app/core/words.h"
#include "app/script/lines.h"
#include "syntax/print/printer.h"

#include <QJsonObject>

namespace astragal::app {
namespace {

struct ScriptLine {
    QString code;
    QString comment;
};

/// A name of a set that is not chosen now must not keep a roll out of the script.
frontend::ReadOptions withAllNamesOf(const QString& expression, frontend::ReadOptions options) {
    for (std::string& name : syntax::outerNamesIn(expression.toStdString())) {
        options.names.insert(options.names.begin(), {std::move(name), "1"}); // A later definition wins.
    }
    return options;
}

/// The result `index` alone. Its names and conditions go in brackets with it, apart from those of other
/// lines.
lang::Node resultAlone(const lang::Script& script, int index) {
    using enum lang::Statement::Kind;
    lang::Node block{lang::Block{}};
    std::string label;
    for (int result = 0; const lang::Node& statement : script.block.children) {
        if (statement.is(Result) && result++ == index) {
            block.adopt(lang::Node::of(lang::Statement{}, statement.first()));
            label = statement.label;
        } else if (!statement.is(Result) && !statement.is(Further) &&
                   !statement.as<lang::Statement>()->external) {
            block.adopt(statement);
        }
    }
    lang::Node alone = block.children.size() == 1 ? block.first() : lang::Node::of(lang::Statement{}, block);
    alone.label = label;
    return alone;
}

ScriptLine lineOfRoll(const QJsonObject& row, const frontend::ReadOptions& options) {
    const QString expression = row["expression"].toString();
    const QString name =
        withoutBidiControls(row["name"].toString()).replace('[', '(').replace(']', ')').simplified();
    const auto plan = readingOf(expression, withAllNamesOf(expression, options.asWritten())).plan;
    if (!plan) {
        return {{}, dotted(withBreaksRestored(expression).split('\n').join(u"; "), name)};
    }
    const std::vector<lang::ResultSpec>& answers = plan->program().answers;
    const lang::ResultSpec& chosen =
        answers.at(std::clamp(row["result"].toInt(), 0, static_cast<int>(answers.size()) - 1));
    lang::Node result = resultAlone(plan->script(), chosen.written);
    result.label = name.isEmpty() ? result.label : name.toStdString();
    const bool isWhole = answers.back().written == 0;
    return {QString::fromStdString(syntax::printStatement(result, true)),
            QString::fromStdString(isWhole ? plan->script().comment : syntax::printOwn(plan->script()))};
}

} // namespace

QString scriptOfRolls(const QJsonArray& rows, const frontend::ReadOptions& options) {
    QList<ScriptLine> lines;
    for (const QJsonValue row : rows) {
        const ScriptLine line = lineOfRoll(row.toObject(), options);
        const auto previous = std::ranges::find_if(
            lines.rbegin(), lines.rend(), [](const ScriptLine& each) { return !each.code.isEmpty(); });
        if (line.code.startsWith('-') && previous != lines.rend()) { // Or it would go on from that line.
            previous->code += ';';
        }
        lines.append(line);
    }
    const QStringList texts = stringsOf(lines, [](const ScriptLine& line) {
        return line.comment.isEmpty() ? line.code : (line.code + " # " + line.comment).trimmed();
    });
    return typedFor(texts.join('\n'), options);
}

} // namespace astragal::app
