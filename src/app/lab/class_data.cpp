#include "app/lab/class_data.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "spreadsheet/first_table.h"

#include <QFile>

namespace astragal::app {
namespace {

// The text may be megabytes long, so it is not written again with each choice.
constexpr auto classTextKey = "lab/data/text";
constexpr auto classChoicesKey = "lab/data/choices";

QJsonObject jsonOfChoices(const spreadsheet::SheetChoices& choices) {
    QJsonObject roles;
    for (const auto& [column, role] : choices.roles) {
        roles[QString::number(column)] =
            QString::fromUtf8(spreadsheet::roleNames.at(static_cast<std::size_t>(role)));
    }
    QJsonObject kept;
    for (const auto& [label, isKept] : choices.kept) {
        kept[QString::fromStdString(label)] = isKept;
    }
    return {{"across", choices.across ? QJsonValue(*choices.across) : QJsonValue()},
            {"roles", roles},
            {"kept", kept}};
}

spreadsheet::SheetChoices choicesFrom(const QJsonObject& json) {
    spreadsheet::SheetChoices choices;
    if (json["across"].isBool()) {
        choices.across = json["across"].toBool();
    }
    const QJsonObject roles = json["roles"].toObject();
    for (const QString& column : roles.keys()) {
        const auto* name = std::ranges::find(spreadsheet::roleNames, roles[column].toString().toStdString());
        if (name != spreadsheet::roleNames.end()) {
            choices.roles[column.toInt()] =
                static_cast<spreadsheet::Role>(name - spreadsheet::roleNames.begin());
        }
    }
    const QJsonObject kept = json["kept"].toObject();
    for (const QString& label : kept.keys()) {
        choices.kept[label.toStdString()] = kept[label].toBool();
    }
    return choices;
}

std::shared_ptr<const std::string> sharedUnlessBlank(const QString& text) {
    return text.trimmed().isEmpty() ? nullptr : std::make_shared<std::string>(text.toStdString());
}

} // namespace

ClassData::ClassData(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, WindowState& state,
                     Notices& notices)
    : currentRoll_(currentRoll), liveOdds_(liveOdds), state_(state), notices_(notices) {
    connect(this, &ClassData::asked, this, &ClassData::store);
}

void ClassData::restore() {
    const QJsonObject source = state_.part(classTextKey);
    const QJsonObject choices = state_.part(classChoicesKey);
    const QString text = source["text"].toString();
    const QString fileName = source["file"].toString();
    storedText_ = sharedUnlessBlank(text);
    input_ = {fileName.isEmpty() ? text : QString(), fileName, storedText_, choicesFrom(choices)};
}

void ClassData::store() {
    if (std::exchange(storedText_, input_.text) != input_.text) {
        state_.setPart(classTextKey, input_.text ? QJsonObject{{"text", QString::fromStdString(*input_.text)},
                                                               {"file", input_.fileName}}
                                                 : QJsonObject());
    }
    state_.setPart(classChoicesKey, input_.text ? jsonOfChoices(input_.choices) : QJsonObject());
}

void ClassData::read() {
    readings_.cancel();
    cancelled_ = false;
    const std::shared_ptr<const ExactOdds> odds = liveOdds_.odds();
    if (!odds || !input_.text) {
        show({});
        return;
    }
    // A short table is read before a progress bar could be seen, and the page would only jump.
    const bool isLong = input_.text->size() > 100'000;
    if (isLong) {
        show({});
        setProgress(0);
    }
    readings_.start([this, isLong, input = input_, odds,
                     subject =
                         SheetSubject::of(currentRoll_, odds->totals)](const LatestJobRunner::Job& job) {
        const auto onProgress = [&](double share) {
            job.deliver([this, share, isLong] { setProgress(isLong ? share : -1); });
        };
        job.deliver([this, odds,
                     report = SheetReport::of(*input.text, input.choices, subject, job.stop, onProgress)] {
            readAgainst_ = odds;
            show(report);
        });
    });
}

void ClassData::cancel() {
    readings_.cancel();
    cancelled_ = true;
    show({});
}

void ClassData::setProgress(double progress) {
    progress_ = progress;
    Q_EMIT progressed();
}

void ClassData::show(SheetReport report) {
    report_ = std::move(report);
    grid_.assign(report_.grid);
    setProgress(-1);
    Q_EMIT shown();
}

ClassThrows ClassData::throws() const {
    return readAgainst_ == liveOdds_.odds() ? report_.throws : ClassThrows();
}

QString ClassData::problem() const {
    if (cancelled_) {
        return tr("Cancelled.");
    }
    if (!liveOdds_.odds() && input_.text && !liveOdds_.counting()) {
        return tr("A table is read against exact odds, and these are too large to count.");
    }
    return translated(report_.reading.fault.value_or(Text()));
}

void ClassData::setInput(Input input) {
    openings_.cancel();
    input_ = std::move(input);
    Q_EMIT asked();
}

void ClassData::replace(Input input, const QString& news) {
    const Input before = input_;
    setInput(std::move(input));
    if (before.text) {
        notices_.offerUndo(news, [this, before] { setInput(before); });
    }
}

void ClassData::clear() {
    replace({}, tr("Cleared the data"));
}

void ClassData::setPasted(const QString& pasted) {
    // The choices survive the correction of a typo, but not the pasting of another table.
    const bool smallEdit = std::abs(pasted.size() - input_.pasted.size()) <= 2;
    setInput(
        {pasted, {}, sharedUnlessBlank(pasted), smallEdit ? input_.choices : spreadsheet::SheetChoices()});
}

void ClassData::takePaste(const QString& text) {
    constexpr qsizetype longestEdited = 4000;
    if (text.size() > longestEdited) {
        takeLongPaste(text);
    } else {
        replace({text, {}, sharedUnlessBlank(text)}, tr("Replaced the data"));
    }
}

void ClassData::takeLongPaste(const QString& text) {
    replace({{}, tr("Pasted text"), sharedUnlessBlank(text)}, tr("Replaced the data"));
}

void ClassData::open(const QUrl& file) {
    openings_.start([this, file](const LatestJobRunner::Job& job) {
        QFile bytes(file.toLocalFile());
        if (!bytes.open(QIODevice::ReadOnly)) {
            job.deliver([this, file, cause = bytes.errorString()] {
                notices_.warn(tr("Cannot read %1 (%2). Choose another file.").arg(file.fileName(), cause));
            });
            return;
        }
        auto table = spreadsheet::firstTableIn(bytes.read(spreadsheet::mostFileBytes + 1).toStdString());
        if (!table) {
            job.deliver([this, refusal = table.error()] { notices_.warn(translated(refusal)); });
            return;
        }
        const QString sheet =
            table->sheet ? " · " + bidiIsolated(QString::fromStdString(*table->sheet)) : QString();
        const Input input{{}, file.fileName() + sheet, std::make_shared<std::string>(std::move(table->text))};
        job.deliver([this, input] { replace(input, tr("Replaced the data")); });
    });
}

void ClassData::cycleRole(int column) {
    constexpr int roles = spreadsheet::roleNames.size();
    const auto known = input_.choices.roles.try_emplace(column, report_.reading.roles.at(column)).first;
    known->second = static_cast<spreadsheet::Role>((static_cast<int>(known->second) + 1) % roles);
    input_.choices.across = across();
    Q_EMIT asked();
}

void ClassData::chooseReading(int index) {
    if (index >= 0 && index < std::ssize(report_.reading.options)) {
        input_.choices = report_.reading.options[index].choices;
        Q_EMIT asked();
    }
}

void ClassData::setAcross(bool across) {
    input_.choices = {across, {}, input_.choices.kept};
    Q_EMIT asked();
}

QStringList ClassData::roles() const {
    const QStringList names{tr("skip"), tr("value"), tr("count"), tr("roll"), tr("one die"), tr("group")};
    const auto nameOf = [&names](spreadsheet::Role role) { return names[static_cast<int>(role)]; };
    return stringsOf(report_.reading.roles, nameOf).mid(0, SheetReport::mostColumnsShown);
}

QList<bool> ClassData::skipped() const {
    QList<bool> skipped;
    std::ranges::transform(report_.reading.roles, std::back_inserter(skipped),
                           [](spreadsheet::Role role) { return role == spreadsheet::Role::Skip; });
    return skipped;
}

QStringList ClassData::readings() const {
    return stringsOf(report_.reading.options, [](const spreadsheet::SheetReading::Option& option) {
        return bidiIsolated(translated(option.description).simplified());
    });
}

QString ClassData::notes() const {
    QStringList notes = stringsOf(report_.reading.notes, [](const Text& note) { return translated(note); });
    if (report_.garbled) {
        notes.append(tr("Some letters could not be read. Save the file as “CSV UTF-8” or “Unicode text”."));
    }
    return notes.join(' ');
}

} // namespace astragal::app
