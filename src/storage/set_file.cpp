#include "storage/set_file.h"

#include "frontend/read.h"
#include "storage/declaration.h"
#include "storage/forms.h"
#include "storage/looks.h"
#include "storage/storage_error.h"
#include "storage/words.h"
#include "syntax/lex/whole_number.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace astragal::storage {
namespace {

constexpr QLatin1StringView setFileFormat("astragal-sets");

QJsonObject rootOf(const QByteArray& bytes) {
    if (bytes.size() > maxSetFileBytes) {
        throw StorageError{Tr::tr("A file of sets may be %1 MiB at most. Export fewer sets at a time.")
                               .arg(maxSetFileBytes >> 20)};
    }
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QByteArray json = QString(decode(bytes)).toUtf8();
    if (decode.hasError()) {
        throw StorageError{Tr::tr("The file is not UTF-8 text. Save it as UTF-8 and try again.")};
    }
    if (json.trimmed().isEmpty()) {
        throw StorageError{Tr::tr("The file is empty. Choose an exported set.")};
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        // Qt has skipped the white space after the fault by the time it stops.
        const QByteArray read = QByteArray(json.left(error.offset)).prepend('.').trimmed();
        throw StorageError{Tr::tr("The file is not valid JSON near line %1 (%2). "
                                  "Check the commas, quotes and brackets there, and take out any comments.")
                               .arg(QString::number(read.count('\n') + 1), error.errorString())};
    }
    return document.object();
}

void checkFormat(const QJsonObject& root) {
    if (root["format"] != setFileFormat) {
        throw StorageError{
            Tr::tr(R"(This is not a file of Astragal sets, which has "format": "%1".)").arg(setFileFormat)};
    }
    const int version = root["version"].toInt();
    if (version < 1) {
        throw StorageError{
            Tr::tr("The file needs \"version\": %1, with no quotes around the number.").arg(1)};
    }
    if (version > setFileVersion) {
        throw StorageError{
            Tr::tr("The file is from a newer Astragal (version %1). Update Astragal to use it.")
                .arg(version)};
    }
}

QJsonArray listField(const QJsonValue& object, const QString& key) {
    if (!object[key].isArray()) {
        throw StorageError{Tr::tr(R"("%1" is missing or is not a list. Write "%1": [ ... ].)").arg(key)};
    }
    return object[key].toArray();
}

QString textField(const QJsonValue& object, const QString& key) {
    QString text = object[key].toString().trimmed();
    if (text.isEmpty()) {
        throw StorageError{Tr::tr(R"("%1" is missing, empty or not in quotes. Write "%1": "...".)").arg(key)};
    }
    return text;
}

QString nameField(const QJsonValue& object) {
    QString name = textField(object, "name").simplified();
    if (name.size() > maxNameLength) {
        throw StorageError{Tr::tr("The name is longer than %1 characters. Shorten it.").arg(maxNameLength)};
    }
    return name;
}

/// Reads each item of a list. `place` is the pattern for a failure, where %1 is the item and %2 the cause.
template <class Item>
QList<Item> readEach(const QJsonArray& list, const std::function<Item(const QJsonValue&)>& read,
                     const QString& place) {
    constexpr int shownLength = 40;
    QList<Item> items;
    for (const QJsonValue item : list) {
        try {
            if (!item.isObject()) {
                throw StorageError{Tr::tr("Write it in braces: { \"name\": ... }.")};
            }
            items.append(read(item));
        } catch (const StorageError& failure) {
            const QString number = QString::number(items.size() + 1);
            const QString name = item["name"].toString().simplified().left(shownLength);
            throw StorageError{
                place.arg(name.isEmpty() ? number : QString("%1 (%2)").arg(number, name), failure.message)};
        }
    }
    return items;
}

/// Such an error does not fail the import, since the set may define the name, or the game be added later.
bool isAboutAName(const Diagnostic& error, const std::string& text) {
    const QString place =
        QString::fromStdString(text.substr(error.span.begin, error.span.end - error.span.begin));
    const bool isCall = error.code == Diagnostic::UnknownText && text[error.span.end] == '(';
    return (isCall || place.normalized(QString::NormalizationForm_KC).startsWith('@')) &&
           syntax::plainName(place.toStdString());
}

SavedRoll rollFrom(const QJsonValue& object, const frontend::GameSet& games) {
    const Expected<Form> form = checkedFormFrom(object["form"]);
    if (!form) {
        throw StorageError{form.error()};
    }
    SavedRoll roll{.name = nameField(object),
                   .expression = {},
                   .look = checkedLookFrom(object["look"]),
                   .form = jsonOf(*form)};
    if (standsAlone(*form)) {
        return roll;
    }
    const bool isValue = !roll.form.isEmpty() && !std::holds_alternative<Macro>(*form);
    const bool hasValuesName = roll.name.startsWith('@') && syntax::plainName(roll.name.toStdString());
    if (isValue && !hasValuesName) {
        throw StorageError{
            Tr::tr("A switch, a counter, a bag or an asked value needs a name such as @bless.")};
    }
    roll.expression = textField(object, "expression");
    if (std::holds_alternative<Bag>(*form) && !declaresBag(roll.expression)) {
        throw StorageError{Tr::tr(R"(A bag's expression says what it holds, as in "bag cards".)")};
    }
    // These may use the set's other values, so a mistake in one is left for the list to show.
    if (hasValuesName && (declaresBag(roll.expression) || parametersOf(roll.expression))) {
        return withDeclarationTidied(roll);
    }
    const std::string text = roll.expression.toStdString();
    if (const auto* counter = std::get_if<Counter>(&*form);
        counter && !lang::Bounds{0, counter->most}.contains(syntax::parseWholeNumber(text).value_or(-1))) {
        throw StorageError{Tr::tr("This counter holds a whole number from 0 to %1.").arg(counter->most)};
    }
    if (const auto plan = frontend::read(text, {.games = games}).plan;
        !plan && !isAboutAName(plan.error(), text)) {
        throw StorageError{translated(plan.error().message)};
    }
    return roll;
}

Looks looksField(const QJsonValue& object) {
    if (!object["looks"].isUndefined() && !object["looks"].isObject()) {
        throw StorageError{Tr::tr(R"(Write "looks" in braces, with a look for each label.)")};
    }
    Looks looks;
    for (const QString& label : object["looks"].toObject().keys()) {
        looks[label] = checkedLookFrom(object["looks"][label]);
    }
    return looks;
}

RollSet setFrom(const QJsonValue& object, const frontend::GameSet& games,
                const std::function<void()>& beforeEachRoll) {
    const auto readRoll = [&](const QJsonValue& roll) {
        beforeEachRoll();
        return rollFrom(roll, games);
    };
    return {.name = nameField(object),
            .rolls = readEach<SavedRoll>(listField(object, "rolls"), readRoll, Tr::tr("Roll %1: %2")),
            .looks = looksField(object),
            .game = object["game"].toString().trimmed(),
            .imported = object["imported"].toObject()};
}

} // namespace

QByteArray writeSets(const QList<RollSet>& sets) {
    int version = 1;
    const auto addSince = [&version](int first, QJsonObject& object, const char* key, const auto& value) {
        if (!value.isEmpty()) {
            object[key] = value;
            version = std::max(version, first);
        }
    };
    QJsonArray list;
    for (const RollSet& set : sets) {
        QJsonArray rolls;
        for (const SavedRoll& roll : set.rolls) {
            QJsonObject object{{"name", roll.name}};
            if (!standsAlone(formOf(roll))) {
                object["expression"] = roll.expression;
            }
            version = parametersOf(roll.expression) ? std::max(version, 5) : version;
            addSince(2, object, "look", jsonOf(roll.look));
            addSince(firstVersionWith(formOf(roll)), object, "form", roll.form);
            rolls.append(object);
        }
        QJsonObject object{{"name", set.name}, {"rolls", rolls}};
        addSince(2, object, "looks", jsonOf(set.looks));
        addSince(5, object, "game", set.game);
        addSince(5, object, "imported", set.imported);
        list.append(object);
    }
    return QJsonDocument(QJsonObject{{"format", setFileFormat}, {"version", version}, {"sets", list}})
        .toJson();
}

bool mayBeSetFile(QByteArrayView bytes) {
    return bytes.contains('"' + QByteArray(setFileFormat.data()) + '"');
}

Expected<QList<RollSet>> readSets(const QByteArray& json, const ReadProgress& progress,
                                  const frontend::GameSet& games) {
    try {
        const QJsonObject root = rootOf(json);
        checkFormat(root);
        const QJsonArray sets = listField(root, "sets");
        if (sets.isEmpty()) {
            throw StorageError{Tr::tr("There are no sets. Add one first.")};
        }
        qsizetype all = 0;
        for (const QJsonValue set : sets) {
            all += set["rolls"].toArray().size();
        }
        double done = 0;
        const auto report = [&] {
            if (progress && !progress(done++ / static_cast<double>(all))) {
                throw StorageError{};
            }
        };
        return readEach<RollSet>(
            sets, [&](const QJsonValue& set) { return setFrom(set, games, report); }, Tr::tr("Set %1: %2"));
    } catch (const StorageError& failure) {
        return tl::unexpected(failure.message);
    }
}

Expected<QByteArray> exportSets(QList<RollSet> sets, const ReadProgress& progress,
                                const frontend::GameSet& games) {
    for (RollSet& set : sets) {
        std::ranges::transform(set.rolls, set.rolls.begin(), withoutUnseenDraws);
    }
    // Reading them back finds now what would fail on the day of the import, and cleans their pictures.
    return readSets(writeSets(sets), progress, games).map(writeSets);
}

} // namespace astragal::storage
