#include "app/lab/comparison.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "app/lab/comparison_results.h"

#include <QJsonArray>

namespace astragal::app {
namespace {

constexpr auto comparisonKey = "lab/comparison";

QJsonObject comparisonOf(const QStringList& texts, const QStringList& names, OverlayChart::View view) {
    QJsonArray rows;
    for (const QString& text : texts) {
        rows.append(QJsonObject{{"name", names.value(rows.size())}, {"expression", text}});
    }
    return {{"rows", rows}, {"view", static_cast<int>(view)}};
}

} // namespace

Comparison::Comparison(const frontend::ReadOptions& options, WindowState& state, Notices& notices,
                       Exports& exports)
    : options_(options), state_(state), notices_(notices), exports_(exports),
      compared_(std::make_shared<ComparisonResults>()) {
    slots_[0].text = QStringLiteral("2d6");
    slots_[1].text = QStringLiteral("1d12");
}

void Comparison::restore() {
    if (const QJsonObject left = state_.part(comparisonKey); !left.isEmpty()) {
        fill(left);
    }
}

void Comparison::store() {
    if (!setAside_) {
        state_.setPart(comparisonKey, contents());
    }
}

void Comparison::type(int slot, const QString& text) {
    slots_.at(slot).text = text;
    slots_.at(slot).plain.clear();
    count();
}

void Comparison::chooseAnswer(int slot, int index) {
    slots_.at(slot).answerIndex = index;
    count();
}

void Comparison::replace(const QJsonObject& other) {
    const QJsonObject before = std::exchange(setAside_, std::nullopt).value_or(contents());
    show(other);
    if (before != contents()) {
        notices_.offerUndo(tr("Replaced the comparison"), [this, before] { show(before); });
    }
}

void Comparison::rename(int slot, const QString& name) {
    slots_.at(slot).name = name;
    count();
}

void Comparison::borrow(const QStringList& texts, OverlayChart::View view) {
    setAside_ = setAside_.value_or(contents());
    show(comparisonOf(texts, {}, view));
}

void Comparison::putBack() {
    if (setAside_) {
        show(*std::exchange(setAside_, std::nullopt));
    }
}

QJsonObject Comparison::contents() const {
    QJsonArray rows;
    for (const Slot& slot : slots_) {
        if (!slot.text.trimmed().isEmpty()) {
            rows.append(QJsonObject{{"name", slot.name},
                                    {"expression", slot.plain.isEmpty() ? slot.text : slot.plain},
                                    {"result", slot.answerIndex}});
        }
    }
    return {{"rows", rows}, {"view", view()}};
}

void Comparison::show(const QJsonObject& contents) {
    fill(contents);
    count();
    Q_EMIT viewChanged();
}

void Comparison::fill(const QJsonObject& contents) {
    const QJsonArray rows = contents["rows"].toArray();
    for (int slot = 0; slot < mostEntries; ++slot) {
        const QJsonValue row = slot < rows.size() ? rows[slot] : QJsonValue();
        const QString plain = row["expression"].toString();
        slots_.at(slot) = {typedFor(plain, options_), row["name"].toString(),
                           std::max(0, row["result"].toInt()), plain};
    }
    view_ = static_cast<OverlayChart::View>(
        std::clamp(contents["view"].toInt(), 0, static_cast<int>(OverlayChart::View::AtMost)));
}

void Comparison::saveCurves(const QUrl& file) const {
    exports_.save(file, [compared = compared_](const Exports::Sink& sink) {
        compared->writeCurves(sink);
        return QString();
    });
}

void Comparison::setView(int view) {
    view_ = static_cast<OverlayChart::View>(view);
    store();
    refresh();
    Q_EMIT viewChanged();
}

void Comparison::count() {
    reader_.start([this] { readSlots(); }, [this] { countSlots(); });
}

void Comparison::readSlots() {
    for (Slot& slot : slots_) {
        const frontend::Reading reading = readingOf(slot.text, options_);
        slot.plan = reading.plan;
        slot.plain = reading.plan ? QString::fromStdString(reading.plain) : QString();
        slot.hints = linesOf(reading.hints).join(' ');
        if (slot.plan) {
            slot.answerIndex =
                std::min(slot.answerIndex, static_cast<int>(slot.plan->program().answers.size()) - 1);
        }
    }
}

void Comparison::countSlots() {
    std::vector<ComparisonResults::Entry> entries;
    for (int index = 0; index < mostEntries; ++index) {
        if (const Slot& slot = slots_.at(index); slot.plan) {
            entries.push_back({index, slot.plain, *slot.plan, slot.answerIndex, slot.name});
        }
    }
    store();
    refresh();
    jobs_.start([this, entries, before = compared_](const LatestJobRunner::Job& job) {
        job.deliver([this, counted = std::make_shared<const ComparisonResults>(
                               ComparisonResults::count(entries, *before, job.stop))] {
            compared_ = counted;
            refresh();
        });
    });
}

Row Comparison::entryRow(int index) const {
    const auto& [text, name, answerIndex, plain, hints, plan] = slots_.at(index);
    const ComparisonResults::Entry* entry =
        plan ? compared_->find({index, plain, *plan, answerIndex}) : nullptr;
    QString problem;
    if (!plan && plan.error().code != Diagnostic::Empty) {
        problem = explanationOf(plan.error());
    } else if (entry && !entry->odds) {
        problem = tr("These odds are too large to count exactly.");
    } else if (entry && entry->info().isWord() && !entry->success && !compared_->byWord()) {
        problem = tr("Words are charted beside other words, not beside numbers.");
    }
    const ExactOdds* odds = entry && !entry->info().isWord() ? entry->odds.get() : nullptr;
    return {{"expression", text},
            {"title", name},
            {"symbol", symbolOfSeries(index)},
            {"tint", colourOfSeries(index)},
            {"answers", plan ? titlesOf(plan->program()) : QStringList()},
            {"answerIndex", answerIndex},
            {"problem", problem},
            {"hint", problem.isEmpty() ? hints : QString()},
            {"mean", odds ? decimalText(odds->mean) : QString()},
            {"deviation", odds ? decimalText(odds->standardDeviation) : QString()},
            {"median", odds ? decimalText(odds->median, 1) : QString()},
            {"range", odds ? totalsText(odds->totals.possible()) : QString()},
            {"success", entry && entry->success ? percentText(*entry->success) : QString()},
            {"exact", entry ? entry->exactSuccess : QString()}};
}

bool Comparison::hasChecks() const {
    return compared_->hasChecks();
}

bool Comparison::byWord() const {
    return compared_->byWord();
}

void Comparison::refresh() {
    QList<Row> rows;
    // There is always an empty row to type in, and never fewer than three rows.
    const auto lastUsed = std::ranges::find_if(
        slots_.rbegin(), slots_.rend(), [](const Slot& slot) { return !(slot.text + slot.name).isEmpty(); });
    while (rows.size() < std::clamp<qsizetype>(slots_.rend() - lastUsed + 1, 3, mostEntries)) {
        rows.append(entryRow(static_cast<int>(rows.size())));
    }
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

void Comparison::saveTable(const QUrl& file) const {
    exports_.saveInOnePiece(file,
                            [compared = compared_] { return QByteArray::fromStdString(compared->csv()); });
}

} // namespace astragal::app
