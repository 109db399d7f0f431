#include "app/campaign/questions.h"

#include "app/compose/macro.h"
#include "app/core/words.h"
#include "dialects/roll20_queries.h"

namespace astragal::app {

Questions::Questions(SavedRolls& saved, const frontend::ReadOptions& options)
    : saved_(saved), options_(options) {}

void Questions::askValuesOf(const storage::SavedRoll& roll, std::function<void()> then) {
    close();
    values_ = saved_.resolvedSet().askedBy(roll);
    if (values_.isEmpty()) {
        then();
        return;
    }
    roll_ = roll;
    macro_.clear();
    open([this, then = std::move(then)] {
        saved_.amend(values_);
        then();
    });
}

void Questions::askQueriesOf(const QString& macro, const QString& name,
                             std::function<void(const QString&)> then) {
    close();
    roll_ = {0, name.isEmpty() ? tr("Before you roll") : name, {}};
    macro_ = macro;
    open([this, then = std::move(then)] { then(QString(roll_.expression)); });
}

void Questions::open(std::function<void()> then) {
    then_ = std::move(then);
    answers_.clear();
    review();
    Q_EMIT opened();
}

void Questions::type(int row, const QString& text) {
    answers_[prompts_.value(row)].typed = text;
    review();
}

void Questions::choose(int row, int choice) {
    answers_[prompts_.value(row)].choice = choice;
    review();
}

void Questions::review() {
    prompts_.clear();
    problem_.clear();
    complete_ = true;
    macro_.isEmpty() ? reviewValues() : reviewQueries();
    Q_EMIT reviewed();
}

void Questions::reviewValues() {
    QList<Row> rows;
    campaign::ResolvedSet withAnswers = saved_.resolvedSet();
    for (storage::SavedRoll& value : values_) {
        prompts_.append(value.name);
        const std::optional<QString> typed = answers_.value(value.name).typed;
        rows.append({{"name", bidiIsolated(campaign::shownNameOf(value))},
                     {"last", typed.value_or(typedFor(value.expression, options_))},
                     {"choices", QStringList()},
                     {"choice", 0}});
        if (const frontend::Reading reading = readingOf(typed.value_or(QString()), options_); reading.plan) {
            value.expression = QString::fromStdString(reading.plain);
        } else if (typed) {
            problem_ = explanationOf(reading.plan.error());
        }
        withAnswers = withAnswers.with(value);
    }
    problem_ = problem_.isEmpty() ? withAnswers.problemWith(roll_) : problem_;
    rows_.assign(std::move(rows));
}

// A choice may bring further queries, so the rows are made again from the start after each answer.
void Questions::reviewQueries() {
    QList<Row> rows;
    std::string text = macro_.toStdString();
    while (const std::optional<dialects::Query> query = dialects::firstQueryIn(text)) {
        prompts_.append(QString::fromStdString(query->prompt));
        const Answer given = answers_.value(prompts_.back());
        const int choice = given.choice < std::ssize(query->choices) ? given.choice : 0;
        const QString typed = given.typed.value_or(QString::fromStdString(query->firstAnswer));
        const auto labelOf = [](const dialects::Query::Choice& each) {
            return bidiIsolated(QString::fromStdString(each.label));
        };
        rows.append({{"name", bidiIsolated(prompts_.back())},
                     {"last", typed},
                     {"choices", stringsOf(query->choices, labelOf)},
                     {"choice", choice}});
        complete_ = complete_ && !(query->choices.empty() && typed.trimmed().isEmpty());
        text = dialects::answered(
            text, *query, query->choices.empty() ? typed.toStdString() : query->choices[choice].value);
    }
    const frontend::Reading reading = readMacro(QString::fromStdString(text), options_);
    roll_.expression = QString::fromStdString(reading.plain);
    problem_ = reading.plan || !complete_ ? QString() : explanationOf(reading.plan.error());
    complete_ = reading.plan.has_value();
    rows_.assign(std::move(rows));
}

void Questions::accept() {
    if (const std::function<void()> then = then_; then && answered()) {
        close();
        then();
    }
}

void Questions::close() {
    if (std::exchange(then_, nullptr)) {
        rows_.assign({});
        Q_EMIT closed();
    }
}

} // namespace astragal::app
