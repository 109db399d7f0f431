#include "app/lab/groups.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "app/lab/counted_event.h"
#include "app/lab/running_frequency.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace astragal::app {
namespace {

constexpr auto groupsKey = "lab/groups";

} // namespace

Groups::Groups(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, WindowState& state, Notices& notices)
    : currentRoll_(currentRoll), liveOdds_(liveOdds), state_(state), notices_(notices),
      counts_(currentRoll, state, notices), taps_(currentRoll, liveOdds, state, notices),
      sheet_(currentRoll, liveOdds, state, notices) {
    connect(&currentRoll, &CurrentRoll::changed, this, &Groups::follow);
    connect(&liveOdds, &LiveOdds::counted, this, &Groups::follow);
    connect(&sheet_, &ClassData::asked, this, &Groups::follow);
    connect(&counts_, &CountTable::changed, this, &Groups::refresh);
    connect(&taps_, &TapLog::changed, this, &Groups::refresh);
    connect(&sheet_, &ClassData::shown, this, &Groups::refresh);
}

void Groups::restore() {
    sheet_.restore();
    // Until a source is chosen here, it is the one that Fairness was left on, or that holds something.
    constexpr int tapsInFairness = 3;
    const bool tapped = state_.part("lab/fairness").value(u"source").toInt() == tapsInFairness;
    const Source usual = tapped ? Source::Taps : (sheet_.input().text ? Source::Sheet : Source::Counts);
    const int source = state_.part(groupsKey).value(u"source").toInt(static_cast<int>(usual));
    source_ = static_cast<Source>(std::clamp(source, 0, static_cast<int>(Source::Sheet)));
}

void Groups::setActive(bool active) {
    if (std::exchange(active_, active) != active) {
        follow();
    }
}

void Groups::setSource(Source source) {
    source_ = source;
    state_.setPart(groupsKey, {{"source", static_cast<int>(source)}});
    follow();
}

void Groups::open(const QUrl& file) {
    setSource(Source::Sheet);
    sheet_.open(file);
}

void Groups::follow() {
    sheet_.stopReading();
    if (!active_) {
        return;
    }
    if (source_ == Source::Counts) {
        counts_.follow();
    } else if (source_ == Source::Taps) {
        taps_.list();
    } else {
        sheet_.read();
        refresh();
    }
}

void Groups::refresh() {
    throws_ = source_ == Source::Counts ? counts_.throws()
                                        : (source_ == Source::Taps ? taps_.throws() : sheet_.throws());
    std::optional<CountedEvent> event = CountedEvent::of(currentRoll_);
    std::optional<lang::SuccessSet> counted;
    if (event && throws_.ofEvent) {
        counted = lang::SuccessSet{{{1, 1}}};
    } else if (event && event->totals) {
        counted = event->totals;
    } else { // The totals tell nothing of an event, but they have a mean.
        event.reset();
    }
    const RunningFrequency running(event || !throws_.ofEvent ? throws_ : ClassThrows(), counted);
    const ExactOdds* exact = liveOdds_.odds().get();
    constexpr std::int64_t shortestAxis = 20;
    Convergence::Content content{
        .points = running.points(),
        .expected = std::nullopt,
        .goal = running.trials() == 0 ? 300 : std::max(shortestAxis, running.trials() * 21 / 20),
        .frequency = event.has_value(),
        .word = event ? event->word : QString(),
        .ofClass = true};
    Headline headline{running.trials(), running.sum(), event.has_value()};
    if (exact) {
        headline.exact = event ? event->chanceIn(*exact) : exact->totals.mean();
        content.expected = event ? Convergence::Expectation::ofChance(headline.exact->toDouble())
                                 : Convergence::Expectation{exact->mean, exact->standardDeviation};
    }
    if (!liveOdds_.counting()) {
        chart_.show(std::move(content));
        headline_.assign(headline.rows());
    }
    Q_EMIT changed();
}

bool Groups::hasEvent() const {
    return CountedEvent::of(currentRoll_).has_value();
}

QString Groups::hint() const {
    if (throws_.ofEvent && !hasEvent()) {
        return tr("Which event do the groups count? Pose a problem, or give a target here.");
    }
    if (source_ == Source::Taps && !liveOdds_.counting() && taps_.isTooMany()) {
        return tr("There are too many results to tap. Count the event, or paste a sheet.");
    }
    return {};
}

bool Groups::paste(int row, CountTable::Column column) {
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    if (!text.contains('\n') && !text.contains('\t')) {
        return false;
    }
    const QStringList lines = text.split('\n');
    const auto isCount = [](const QString& line) {
        return line.trimmed().isEmpty() || wholeNumberIn(line.trimmed());
    };
    static const QRegularExpression twoNumbers(QStringLiteral(R"(\d[^\d\n]+\d)"));
    const bool isColumn = column == CountTable::Column::Name
                              ? !text.contains('\t') && !text.contains(twoNumbers) && !isCount(lines.front())
                              : std::ranges::all_of(lines, isCount);
    if (isColumn) {
        counts_.paste(row, column, lines);
    } else {
        pasteTable(row, text);
    }
    return true;
}

void Groups::pasteTable(int row, const QString& text) {
    constexpr qsizetype longestOfCounts = 20'000;
    std::optional<spreadsheet::EventTable> table;
    try {
        if (liveOdds_.odds() && text.size() <= longestOfCounts) {
            const SheetSubject subject = SheetSubject::of(currentRoll_, liveOdds_.odds()->totals);
            spreadsheet::Progress unwatched;
            table = subject.eventCountsIn(
                {text.toStdString(), subject.dice.odds.range(), unwatched, subject.words});
        }
    } catch (const Text& fault) {
        table = spreadsheet::EventTable{.fault = fault};
    }
    if (table && table->fault) {
        notices_.warn(translated(*table->fault));
    } else if (table && table->notes.empty() && row + std::ssize(table->groups) <= CountTable::mostGroups) {
        counts_.paste(row, table->groups);
    } else { // The sheet has room for more, and shows how it was read.
        setSource(Source::Sheet);
        sheet_.takePaste(text);
    }
}

} // namespace astragal::app
