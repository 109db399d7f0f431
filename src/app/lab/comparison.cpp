#include "app/lab/comparison.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "app/lab/comparison_results.h"
#include "app/script/script_of_rolls.h"
#include "report/sweep.h"

namespace astragal::app {
namespace {

constexpr auto comparisonKey = "lab/comparison";

Row rowOfResult(const ComparisonResults::Entry& entry) {
    const ExactOdds* odds = entry.info().isWord() ? nullptr : entry.odds.get();
    return {
        {"title", entry.name()},
        {"symbol", symbolOfSeries(entry.index)},
        {"tint", colourOfSeries(entry.index)},
        {"problem", entry.odds ? QString() : Comparison::tr("These odds are too large to count exactly.")},
        {"words", entry.chancesOfBands()},
        {"mean", odds ? decimalText(odds->mean) : QString()},
        {"deviation", odds ? decimalText(odds->standardDeviation) : QString()},
        {"median", odds ? decimalText(odds->median, 1) : QString()},
        {"range", odds ? totalsText(odds->totals.possible()) : QString()},
        {"success", entry.success ? percentText(*entry.success) : QString()},
        {"exact", entry.exactSuccess}};
}

} // namespace

Comparison::Comparison(const frontend::ReadOptions& options, WindowState& state, Notices& notices,
                       Exports& exports)
    : state_(state), notices_(notices), exports_(exports), editor_(options, QStringLiteral("2d6\n1d12")),
      compared_(std::make_shared<ComparisonResults>()) {
    connect(&pause_, &Delay::elapsed, this, &Comparison::count);
    connect(&patience_, &Delay::elapsed, this, [this] {
        slow_ = true;
        Q_EMIT refreshed();
    });
}

void Comparison::restore() {
    if (const QJsonObject left = state_.part(comparisonKey); !left.isEmpty()) {
        fill(left);
    }
    connect(&editor_, &ScriptEditor::edited, this, &Comparison::followTyping);
}

void Comparison::store() {
    state_.setPart(comparisonKey, contents());
}

void Comparison::replace(const QJsonObject& other) {
    const QJsonObject before = contents();
    show(other);
    if (before["script"] != contents()["script"]) {
        notices_.offerUndo(tr("Replaced the script"), [this, before] { show(before); });
    }
}

QJsonObject Comparison::contents() const {
    return {{"script", withoutBidiControls(editor_.text())}, {"view", view()}};
}

void Comparison::show(const QJsonObject& contents) {
    fill(contents);
    count();
    Q_EMIT viewChanged();
    Q_EMIT replaced();
}

void Comparison::fill(const QJsonObject& contents) {
    view_ = static_cast<OverlayChart::View>(
        std::clamp(contents["view"].toInt(), 0, static_cast<int>(OverlayChart::View::AtMost)));
    editor_.setText(contents.contains(u"rows") ? scriptOfRolls(contents["rows"].toArray(), editor_.options())
                                               : contents["script"].toString());
}

void Comparison::setView(int view) {
    view_ = static_cast<OverlayChart::View>(view);
    store();
    refresh();
    Q_EMIT viewChanged();
}

auto Comparison::plainText() -> std::optional<QString> {
    if (pause_.running()) {
        count();
    }
    reader_.finish();
    return reading_.plan ? std::optional(QString::fromStdString(reading_.plain)) : std::nullopt;
}

void Comparison::roll() {
    if (plainText()) {
        Q_EMIT rollWanted();
    } else {
        editor_.goToError();
    }
}

// A long script takes too long to read for each key, so it waits for a pause.
void Comparison::followTyping() {
    constexpr qsizetype longestReadAtOnce = 1000;
    constexpr int millisecondsOfPause = 300;
    if (editor_.text().size() <= longestReadAtOnce) {
        count();
        return;
    }
    store();
    reader_.cancel();
    pause_.start(millisecondsOfPause);
}

void Comparison::count() {
    pause_.stop();
    store();
    reader_.start([this] { reading_ = readingOf(editor_.text(), editor_.options()); },
                  [this] { countResults(); });
}

void Comparison::countResults() {
    editor_.advise(reading_);
    if (!reading_.plan) {
        jobs_.cancel();
        editor_.markResults({});
        takeResults(editor_.mistaken() ? compared_ : std::make_shared<ComparisonResults>());
        return;
    }
    std::vector<std::optional<std::size_t>> starts;
    // A leading = is cut before the script is read, which moves the spans.
    const std::size_t cut = editor_.text().toStdString().size() - reading_.plain.size() == 1 ? 1 : 0;
    for (const lang::ResultSpec& answer : reading_.plan->program().answers) {
        if (starts.size() < mostSeries) {
            starts.push_back(answer.isFurther() ? std::nullopt
                                                : std::optional(answer.statement->span.begin + cut));
        }
    }
    editor_.markResults(starts);
    constexpr int millisecondsUntilStale = 300;
    patience_.start(millisecondsUntilStale);
    jobs_.start([this, plan = *reading_.plan, before = compared_](const LatestJobRunner::Job& job) {
        job.deliver([this, counted = std::make_shared<const ComparisonResults>(
                               ComparisonResults::count(plan, *before, job.stop))] { takeResults(counted); });
    });
}

void Comparison::takeResults(std::shared_ptr<const ComparisonResults> results) {
    patience_.stop();
    slow_ = false;
    compared_ = std::move(results);
    refresh();
}

bool Comparison::hasChecks() const {
    return compared_->hasChecks();
}

bool Comparison::byWord() const {
    return compared_->byWord();
}

bool Comparison::sweepable() const {
    return !report::sweepNamesIn(editor_.text().toStdString()).empty();
}

QString Comparison::remark() const {
    QStringList remarks;
    if (!compared_->entries.empty() &&
        compared_->entries.front().plan.program().answers.size() > mostSeries) {
        remarks.append(tr("Only the first %1 results are shown.").arg(mostSeries));
    }
    if (compared_->duelsShareDice()) {
        remarks.append(
            tr("Some results share dice. Where one is set against another, each is rolled by itself."));
    }
    return remarks.join(' ');
}

void Comparison::refresh() {
    QList<Row> rows;
    std::ranges::transform(compared_->entries, std::back_inserter(rows), rowOfResult);
    entries_.assign(std::exchange(rows, {}));
    for (const auto& [first, second, wins, losses, exact] : compared_->duels) {
        const odds::Fraction ties{wins.denominator - wins.numerator - losses.numerator, wins.denominator};
        rows.append(
            {{"odds", tr("%1 beats %2: %3 · ties %4 · loses %5")
                          .arg(first, second, percentText(wins), percentText(ties), percentText(losses))},
             {"exact", exact}});
    }
    duels_.assign(std::move(rows));
    if (byWord()) {
        compared_->showWords(words_);
    } else {
        curves_.show(compared_->series(), view_);
    }
    Q_EMIT refreshed();
}

void Comparison::saveCurves(const QUrl& file) const {
    exports_.save(file, [compared = compared_](const Exports::Sink& sink) {
        compared->writeCurves(sink);
        return QString();
    });
}

void Comparison::saveTable(const QUrl& file) const {
    exports_.saveInOnePiece(file,
                            [compared = compared_] { return QByteArray::fromStdString(compared->csv()); });
}

} // namespace astragal::app
