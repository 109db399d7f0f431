#include "app/lab/class_data.h"

#include "app/core/words.h"
#include "spreadsheet/first_table.h"

#include <QFile>

#include <cassert>

namespace astragal::app {
namespace {

constexpr int mostRowsShown = 200;
constexpr int mostColumnsShown = 60;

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

QList<Row> firstRowsOf(spreadsheet::GridView view, const std::vector<bool>& isData) {
    constexpr int longestCell = 200;
    QList<Row> rows;
    for (int row = 0; row < std::min<qsizetype>(std::ssize(isData), qsizetype{10} * mostRowsShown) &&
                      rows.size() < mostRowsShown;
         ++row) {
        QStringList cells;
        for (int column = 0; column < std::min(view.columns(), mostColumnsShown); ++column) {
            cells.append(bidiIsolated(
                QString::fromStdString(view.at(row, column).text()).left(longestCell).simplified()));
        }
        if (!cells.join(QString()).isEmpty()) {
            rows.append({{"cells", cells}, {"counts", static_cast<bool>(isData[row])}});
        }
    }
    return rows;
}

Row rowOfGroup(const QString& name, const analysis::Tally& tally, const odds::Distribution& odds,
               const std::stop_token& stop) {
    constexpr double level = 0.05;
    const auto fit = analysis::fit(odds, tally, stop);
    QString p;
    if (fit) {
        p = fit->p < 0.001 ? QStringLiteral(" · p < 0.001")
                           : (fit->simulations > 0 ? " · p ≈ " : " · p = ") + decimalText(fit->p, 3);
    }
    return {{"name", bidiIsolated(name)},
            {"figures", "n = " + grouped(tally.rolls()) + p},
            {"passes", !fit || fit->p >= level}};
}

} // namespace

ClassData::ClassData(WindowState& state, Notices& notices) : state_(state), notices_(notices) {
    connect(this, &ClassData::asked, this, &ClassData::store);
}

void ClassData::restore() {
    const QJsonObject source = state_.part(classTextKey);
    const QJsonObject choices = state_.part(classChoicesKey);
    const QString text = source["text"].toString();
    const QString fileName = source["file"].toString();
    storedText_ = sharedUnlessBlank(text);
    input_ = {fileName.isEmpty() ? text : QString(), fileName, storedText_, choicesFrom(choices),
              choices["group"].toInt()};
}

void ClassData::store() {
    if (setAside_) { // These are a lesson's counts.
        return;
    }
    if (std::exchange(storedText_, input_.text) != input_.text) {
        state_.setPart(classTextKey, input_.text ? QJsonObject{{"text", QString::fromStdString(*input_.text)},
                                                               {"file", input_.fileName}}
                                                 : QJsonObject());
    }
    QJsonObject choices = jsonOfChoices(input_.choices);
    choices["group"] = input_.group;
    state_.setPart(classChoicesKey, input_.text ? choices : QJsonObject());
}

ClassData::Report ClassData::read(const Input& input, const spreadsheet::RolledDice& dice,
                                  const std::stop_token& stop,
                                  const std::function<void(double)>& onProgress) {
    assert(input.text);
    Report report{.garbled = input.text->find("\uFFFD") != std::string::npos};
    try {
        spreadsheet::Progress progress(stop, onProgress);
        const spreadsheet::Grid grid(*input.text, dice.odds.range(), progress);
        spreadsheet::SheetReading& reading = report.reading =
            spreadsheet::readSheet(grid, dice, input.choices, progress);
        report.grid = firstRowsOf({&grid, reading.across}, std::exchange(reading.isData, {}));
        progress.startStage(1);
        for (const auto& [name, tally] : reading.groups) {
            progress.reach(report.groups.size(), reading.groups.size());
            report.groups.append(rowOfGroup(QString::fromStdString(name), tally, dice.odds, stop));
        }
        if (!reading.groups.empty()) {
            report.groups.prepend(rowOfGroup(tr("All together"), reading.all, dice.odds, stop));
        }
        if (spreadsheet::deservesOtherDice(reading, analysis::fit(dice.odds, reading.all, stop))) {
            report.suggestion = spreadsheet::diceThatFit(*input.text, input.choices, stop);
        }
    } catch (const Text& fault) {
        report.reading.fault = fault;
    }
    return report;
}

void ClassData::show(Report report) {
    report_ = std::move(report);
    grid_.assign(report_.grid);
    groups_.assign(report_.groups);
    Q_EMIT shown();
}

void ClassData::setInput(Input input) {
    jobs_.cancel();
    input_ = std::move(input);
    Q_EMIT asked();
}

void ClassData::replace(Input input, const QString& news) {
    const Input before = std::exchange(setAside_, std::nullopt).value_or(input_);
    setInput(std::move(input));
    if (before.text) {
        notices_.offerUndo(news, [this, before] {
            setAside_.reset();
            setInput(before);
        });
    }
}

void ClassData::clear() {
    if (setAside_) {
        setInput({});
    } else {
        replace({}, tr("Cleared the data"));
    }
}

void ClassData::setPasted(const QString& pasted) {
    // The choices survive the correction of a typo, but not the pasting of another table.
    const bool smallEdit = std::abs(pasted.size() - input_.pasted.size()) <= 2;
    Input input{
        pasted, {}, sharedUnlessBlank(pasted), smallEdit ? input_.choices : spreadsheet::SheetChoices()};
    if (setAside_) { // What is typed over a lesson's counts is the user's own.
        replace(std::move(input), tr("Replaced the data"));
    } else {
        setInput(std::move(input));
    }
}

void ClassData::takeLongPaste(const QString& text) {
    replace({{}, tr("Pasted text"), sharedUnlessBlank(text)}, tr("Replaced the data"));
}

void ClassData::open(const QUrl& file) {
    jobs_.start([this, file](const LatestJobRunner::Job& job) {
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

void ClassData::setGroup(int group) {
    input_.group = group;
    Q_EMIT asked();
}

void ClassData::setAcross(bool across) {
    input_.choices = {across, {}, input_.choices.kept};
    Q_EMIT asked();
}

QStringList ClassData::roles() const {
    const QStringList names{tr("skip"), tr("value"), tr("count"), tr("roll"), tr("one die"), tr("group")};
    const auto nameOf = [&names](spreadsheet::Role role) { return names[static_cast<int>(role)]; };
    return stringsOf(report_.reading.roles, nameOf).mid(0, mostColumnsShown);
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

void ClassData::borrow(const QString& counts) {
    putBack();
    setAside_ = std::exchange(input_, {});
    setInput({counts, {}, sharedUnlessBlank(counts)});
}

void ClassData::putBack() {
    if (setAside_) {
        setInput(*std::exchange(setAside_, std::nullopt));
    }
}

QString ClassData::notes() const {
    QStringList notes = stringsOf(report_.reading.notes, [](const Text& note) { return translated(note); });
    if (report_.garbled) {
        notes.append(tr("Some letters could not be read. Save the file as “CSV UTF-8” or “Unicode text”."));
    }
    return notes.join(' ');
}

} // namespace astragal::app
