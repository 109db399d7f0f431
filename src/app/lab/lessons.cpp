#include "app/lab/lessons.h"

#include "app/charts/number_tables.h"
#include "app/core/words.h"
#include "odds/result_odds.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace astragal::app {
namespace {

QString inLanguage(const QJsonValue& text) {
    return text.isString() ? text.toString()
                           : translated(lang::Phrase{text["en"].toString().toStdString(),
                                                     text["ko"].toString().toStdString()});
}

LessonSetUp setUpIn(const QJsonObject& json) {
    const QStringList kinds{"grid", "tree", "experiment", "counts", "streaks", "comparison"};
    LessonSetUp setUp{.kind = static_cast<LessonSetUp::Kind>(kinds.indexOf(json["show"].toString())),
                      .trials = json["trials"].toInteger(),
                      .settles = json["settles"].toBool(),
                      .normal = json["normal"].toBool(),
                      .atLeast = json["at_least"].toBool()};
    for (const QJsonValue roll : json["rolls"].toArray()) {
        setUp.rolls.append({inLanguage(roll["roll"]), inLanguage(roll["name"])});
    }
    std::vector<analysis::Tally::Count> counts;
    for (const QJsonValue count : json["counts"].toArray()) {
        counts.push_back({std::ssize(counts), count.toInteger()});
    }
    setUp.counts = analysis::Tally::ofCounts(std::move(counts));
    return setUp;
}

Lesson lessonIn(const QJsonObject& json) {
    return {.title = inLanguage(json["title"]),
            .question = inLanguage(json["question"]),
            .guesses = stringsOf(json["guesses"].toArray(), inLanguage),
            .right = json["right"].toInt(),
            .setUp = setUpIn(json["set_up"].toObject()),
            .explanation = inLanguage(json["explanation"]),
            .figures = json["figures"].toVariant().toStringList()};
}

} // namespace

lang::Plan LessonSetUp::Roll::plan() const {
    return frontend::read(text.toStdString()).plan.value();
}

QStringList Lesson::numberedGuesses() const {
    char16_t number = u'①';
    return stringsOf(guesses, [&number](const QString& guess) { return QChar(number++) + (u' ' + guess); });
}

QString Lesson::explained() const {
    QString text = explanation;
    for (int place = 0; const QString& figure : figures) {
        const lang::Plan plan = frontend::read(figure.toStdString()).plan.value();
        const odds::ResultOdds counted = odds::oddsOf(plan, 0).value();
        const std::optional<odds::Fraction> chance =
            odds::chanceOfSuccess(plan.program().answers.front(), counted);
        text.replace(QStringLiteral("{%1}").arg(place++),
                     chance ? Numbers::chanceText(*chance) : decimalText(counted.totals.mean().toDouble()));
    }
    return text;
}

QList<Lesson> allLessons() {
    QList<Lesson> lessons;
    for (const QFileInfo& info : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly)) {
            lessons.append(lessonIn(QJsonDocument::fromJson(file.readAll()).object()));
        }
    }
    return lessons;
}

} // namespace astragal::app
