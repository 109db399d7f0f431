#include "app/lab/lab_sweep.h"

#include "app/core/words.h"
#include "report/sweep.h"
#include "report/sweep_csv.h"

#include <QElapsedTimer>

namespace astragal::app {
namespace {

constexpr auto sweepKey = "lab/sweep";

/// As they are stored, in the order of `SweepMeasure`.
QStringList measureIds() {
    return {"chance", "mean", "bands", "totals"};
}

QString withAt(const std::string& name) {
    return '@' + QString::fromStdString(name);
}

/// Reads the script as it was typed, so that errors and fixes are about that text.
frontend::Reading firstReadingOf(const report::SweepOrder& order) {
    frontend::ReadOptions options = order.options;
    for (const report::SweepAxis& axis : order.axes) {
        options.names.push_back({axis.name, std::to_string(axis.values.front())});
    }
    return frontend::read(order.text, options);
}

} // namespace

LabSweep::LabSweep(const frontend::ReadOptions& options, WindowState& state, Notices& notices,
                   Exports& exports)
    : state_(state), notices_(notices), exports_(exports),
      editor_(options, QStringLiteral("((@n)d6cs>=5) >= @need")) {
    connect(this, &LabSweep::asked, this, &LabSweep::count);
    connect(this, &LabSweep::viewed, this, &LabSweep::refresh);
    connect(this, &LabSweep::asked, this, &LabSweep::store);
    connect(this, &LabSweep::viewed, this, &LabSweep::store);
}

void LabSweep::store() {
    state_.setPart(sweepKey, contents());
}

void LabSweep::restore() {
    if (const QJsonObject left = state_.part(sweepKey); !left.isEmpty()) {
        fill(left);
    }
    connect(&editor_, &ScriptEditor::edited, this, &LabSweep::asked);
}

// An axis whose name has left the text takes an unused name, preferably one that has no value.
void LabSweep::followNames() {
    names_.clear();
    QStringList spare;
    for (const report::SweepName& each : report::sweepNamesIn(editor_.text().toStdString())) {
        names_.append(withAt(each.name));
        if (!each.value &&
            std::ranges::count(editor_.options().names, each.name, &syntax::Definition::name) == 0) {
            spare.append(names_.last());
        }
    }
    spare.removeAll(rowName_);
    spare.removeAll(columnName_);
    lastRanges_[rowName_] = rowRange_;
    lastRanges_[columnName_] = columnRange_;
    lastRanges_.remove({});
    if (!names_.contains(columnName_)) {
        columnName_ = spare.isEmpty() ? names_.value(0) : spare.takeLast();
        columnRange_ = lastRanges_.value(columnName_, columnRange_);
    }
    if (!names_.contains(rowName_) || rowName_ == columnName_) {
        rowName_ = spare.value(0);
        rowRange_ = lastRanges_.value(rowName_, rowRange_);
    }
}

QString LabSweep::rangeFor(const QString& name, const QString& otherwise) const {
    constexpr lang::Total reach = 3;
    for (const report::SweepName& each : report::sweepNamesIn(editor_.text().toStdString())) {
        if (each.value && withAt(each.name) == name) {
            return QStringLiteral("%1..%2").arg(*each.value - reach).arg(*each.value + reach);
        }
    }
    return otherwise.trimmed().isEmpty() ? QStringLiteral("1..6") : otherwise;
}

void LabSweep::setRowName(int index) {
    if (const QString before = std::exchange(rowName_, names_.value(index)); rowName_ == columnName_) {
        columnName_ = before;
        std::swap(rowRange_, columnRange_);
    } else if (rowName_ != before) {
        rowRange_ = rangeFor(rowName_, rowRange_);
    }
    Q_EMIT asked();
}

void LabSweep::setColumnName(int index) {
    if (const QString before = std::exchange(columnName_, names_.value(index)); rowName_ == columnName_) {
        rowName_ = before;
        std::swap(rowRange_, columnRange_);
    } else if (columnName_ != before) {
        columnRange_ = rangeFor(columnName_, columnRange_);
    }
    Q_EMIT asked();
}

void LabSweep::count() {
    const std::pair ranges(rowRange_, columnRange_);
    followNames();
    if (ranges != std::pair(rowRange_, columnRange_)) {
        Q_EMIT asked(); // Their fields must follow, and that counts too.
        return;
    }
    report::SweepOrder order{
        editor_.text().toStdString(), editor_.options(), {}, answerIndex_, measure_ == SweepMeasure::Totals};
    for (const auto& [name, range] : {std::pair(rowName_, rowRange_), std::pair(columnName_, columnRange_)}) {
        if (name.isEmpty()) {
            continue;
        }
        const auto axis = report::SweepAxis::of(name.mid(1).toStdString(), range.toStdString());
        if (!axis) {
            finish(nullptr, translated(axis.error()));
            return;
        }
        order.axes.push_back(*axis);
    }
    if (order.axes.empty()) {
        editor_.advise({tl::unexpected(Diagnostic())});
        finish(nullptr, tr("Put a name in the roll where a number should vary, as in 1d20+@bonus>=15."));
        return;
    }
    start(std::move(order));
    Q_EMIT changed();
}

void LabSweep::start(report::SweepOrder order) {
    jobs_.start([this, order = std::move(order)](const LatestJobRunner::Job& job) mutable {
        constexpr int millisecondsBetweenViews = 100;
        QElapsedTimer sinceView;
        sinceView.start();
        const auto onProgress = [&](double share) {
            if (sinceView.hasExpired(millisecondsBetweenViews)) {
                sinceView.restart();
                job.deliver([this, share] {
                    running_ = true;
                    progress_ = share;
                    Q_EMIT progressed();
                });
            }
        };
        frontend::Reading first = firstReadingOf(order);
        if (first.plan && order.answer >= std::ssize(first.plan->program().answers)) {
            order.answer = 0; // The script has fewer results now.
        }
        auto swept = report::sweep(order, job.stop, onProgress);
        if (swept && !first.plan) { // Only some values are at fault.
            first = {tl::unexpected(Diagnostic())};
        }
        job.deliver([this, first, answer = order.answer, cause = swept ? Text() : swept.error(),
                     result = swept ? shareLarge(std::move(*swept)) : nullptr] {
            answerIndex_ = answer;
            editor_.advise(first);
            // While the script has an error, the last chart stays.
            editor_.mistaken() ? finish(swept_, {}) : finish(result, translated(cause));
        });
    });
}

void LabSweep::cancel() {
    finish(nullptr, tr("Cancelled. Press Enter in a field to count again."));
}

void LabSweep::finish(std::shared_ptr<const report::SweepResult> swept, const QString& problem) {
    jobs_.cancel();
    swept_ = std::move(swept);
    problem_ = problem;
    running_ = false;
    Q_EMIT progressed();
    refresh();
}

void LabSweep::refresh() {
    remark_.clear();
    if (!swept_) {
        chart_.show({}, {}, curves_);
        Q_EMIT changed();
        return;
    }
    const auto failed =
        std::ranges::find_if(swept_->cells, [](const auto& cell) { return cell.problem.has_value(); });
    if (failed != swept_->cells.end()) {
        remark_ = tr("Some cells are empty. %1").arg(translated(*failed->problem));
    }
    const lang::Program& program = swept_->example.program();
    const lang::ResultSpec& answer = program.answers[swept_->answer];
    constexpr qsizetype longestSubject = 60;
    const QString title =
        answer.name ? subjectOf(program, answer) : QString::fromStdString(syntax::titleOf(answer));
    const int slice = std::min(slice_, static_cast<int>(swept_->rowCount()) - 1);
    chart_.show(SweepGrid::of(swept_, shownMeasure(), slice),
                bidiIsolated(title.size() > longestSubject ? title.left(longestSubject) + u'…' : title),
                curves_);
    if (std::exchange(slice_, slice) != slice) {
        Q_EMIT viewed();
    }
    Q_EMIT changed();
}

QStringList LabSweep::answers() const {
    return swept_ ? titlesOf(swept_->example.program()) : QStringList();
}

QList<SweepMeasure> LabSweep::offeredMeasures() const {
    using enum SweepMeasure;
    QList<SweepMeasure> offered{Chance, Bands, Mean, Totals};
    offered.removeIf([this](SweepMeasure measure) {
        if (measure == Chance || measure == Bands) {
            return measure == Chance ? swept_ && !swept_->hasSuccess() : !swept_ || swept_->bands.empty();
        }
        return swept_ && swept_->info().isWord();
    });
    return offered;
}

SweepMeasure LabSweep::shownMeasure() const {
    return offeredMeasures().contains(measure_) ? measure_ : offeredMeasures().value(0);
}

QStringList LabSweep::measures() const {
    const std::array names{tr("Chance"), tr("Mean"), tr("Bands"), tr("Distribution")};
    return stringsOf(offeredMeasures(),
                     [&names](SweepMeasure measure) { return names.at(static_cast<std::size_t>(measure)); });
}

// The totals of each cell take much memory, so they are kept only while they are shown.
void LabSweep::setMeasure(int index) {
    const SweepMeasure before = std::exchange(measure_, offeredMeasures().value(index));
    if (measure_ != before && (measure_ == SweepMeasure::Totals || !swept_)) {
        Q_EMIT asked();
    } else {
        Q_EMIT viewed();
    }
}

QStringList LabSweep::slices() const {
    if (!swept_ || swept_->axes.size() < 2 || shownMeasure() < SweepMeasure::Bands) {
        return {};
    }
    const report::SweepAxis& axis = swept_->axes.front();
    return stringsOf(axis.values, [&axis](lang::Total value) {
        return bidiIsolated(withAt(axis.name)) + " = " + grouped(value);
    });
}

void LabSweep::showExample(int example) {
    const std::array examples{
        QJsonObject{{"script", "((@n)d6cs>=5) >= @need"},
                    {"row", "@n"},
                    {"rows", "1..12"},
                    {"column", "@need"},
                    {"columns", "1..6"}},
        QJsonObject{{"script", "match attack(7-5*@power)>=@ac {\n  critical: 4d6+4+10*@power\n"
                               "  hit: 2d6+4+10*@power\n  else: 0\n} [" +
                                   tr("damage") + ']'},
                    {"row", "@power"},
                    {"rows", "0..1"},
                    {"column", "@ac"},
                    {"columns", "10..24"},
                    {"curves", true}},
        QJsonObject{{"script", tr("match 2d6+@mod {\n  6-: Miss\n  7..9: Partial\n  else: Hit\n} [move]")},
                    {"column", "@mod"},
                    {"columns", "-2..4"}}};
    replace(examples.at(example));
}

// The names that were swept before keep their values.
void LabSweep::replaceScript(const QString& script) {
    const QJsonObject before = contents();
    editor_.setText(script);
    rowRange_ = before["row"] == rowName_ ? rowRange_ : rangeFor(rowName_, {});
    columnRange_ = before["column"] == columnName_ ? columnRange_ : rangeFor(columnName_, {});
    show(contents());
    offerToUndo(before);
}

void LabSweep::replace(const QJsonObject& other) {
    const QJsonObject before = contents();
    show(other);
    offerToUndo(before);
}

void LabSweep::offerToUndo(const QJsonObject& before) {
    if (before != contents()) {
        notices_.offerUndo(tr("Replaced the sweep"), [this, before] { show(before); });
    }
}

QJsonObject LabSweep::contents() const {
    return {{"script", withoutBidiControls(editor_.text())},
            {"row", rowName_},
            {"rows", rowRange_},
            {"column", columnName_},
            {"columns", columnRange_},
            {"result", answerIndex_},
            {"measure", measureIds().at(static_cast<int>(measure_))},
            {"slice", slice_},
            {"curves", curves_}};
}

void LabSweep::show(const QJsonObject& contents) {
    fill(contents);
    swept_.reset();
    Q_EMIT viewed();
    Q_EMIT asked();
}

void LabSweep::fill(const QJsonObject& contents) {
    // Earlier releases stored an `expression` in the plain form, and whether its `means` were shown.
    editor_.setText(
        contents["script"].toString(typedFor(contents["expression"].toString(), editor_.options())));
    rowName_ = contents["row"].toString();
    rowRange_ = contents["rows"].toString();
    columnName_ = contents["column"].toString();
    columnRange_ = contents["columns"].toString();
    answerIndex_ = std::max(0, contents["result"].toInt());
    const QString measure = contents["measure"].toString(contents["means"].toBool() ? "mean" : "");
    measure_ = static_cast<SweepMeasure>(std::max<qsizetype>(0, measureIds().indexOf(measure)));
    slice_ = std::max(0, contents["slice"].toInt());
    curves_ = contents["curves"].toBool();
    followNames();
}

void LabSweep::saveTable(const QUrl& file) const {
    exports_.save(file, [swept = swept_, measure = shownMeasure()](const Exports::Sink& sink) {
        const auto write = [&sink](std::string_view row, double share) { return sink(row, share); };
        if (write(report::byteOrderMark, 0) && swept) {
            measure == SweepMeasure::Totals
                ? report::writeSweptTotalsCsv(*swept, write)
                : report::writeSweepCsv(*swept, measure == SweepMeasure::Bands, write);
        }
        return QString();
    });
}

} // namespace astragal::app
