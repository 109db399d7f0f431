// What an experiment shows of itself: its curve, its figures and its table.

#include "app/charts/frequency_text.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "app/lab/counted_event.h"
#include "app/lab/lab_run.h"
#include "report/result_csv.h"

namespace astragal::app {

Convergence::Content LabRun::convergenceContent() const {
    const CountedEvent event = CountedEvent::of(currentRoll_).value_or(CountedEvent());
    Convergence::Content content{{}, std::nullopt, goal_ > 0 ? goal_ : 10'000, followsTarget(), event.word};
    if (const auto& odds = liveOdds_.odds(); odds && followsTarget()) {
        content.expected = Convergence::Expectation::ofChance(event.chanceIn(*odds).toDouble());
    } else if (odds) {
        content.expected = {odds->mean, odds->standardDeviation};
    }
    for (std::size_t i = 0; run_ && i < run_->milestones.size(); ++i) {
        const auto& [point, target, successes] = run_->milestones[i][currentRoll_.answerIndex()];
        std::optional<std::int64_t> hits = target == event.totals ? successes : std::nullopt;
        hits = event.totals && point.tally ? analysis::rollsWithin(*point.tally, *event.totals) : hits;
        if (!followsTarget()) {
            content.points.push_back({point.rolls, point.mean});
        } else if (hits) {
            content.points.push_back(
                {point.rolls, static_cast<double>(*hits) / static_cast<double>(point.rolls)});
        }
    }
    return content;
}

QList<Row> LabRun::verdictRows() const {
    QList<Row> rows;
    if (!started() || lacksBands()) {
        return rows;
    }
    const auto& odds = liveOdds_.odds();
    for (const lang::Verdict& band : currentRoll_.info().bands()) {
        const odds::Fraction seen{run_->experiment.tallies()[currentRoll_.answerIndex()].rollsWith(band),
                                  tally().rolls()};
        rows.prepend(
            {{"label", translated(report::nameOf(band))},
             {"share", seen.toDouble()},
             {"observed", frequencyText(seen.toDouble(), tally().rolls())},
             {"exact",
              odds ? tr("exact %1").arg(frequencyText(odds->chanceOf(band).toDouble(), tally().rolls()))
                   : QString()}});
    }
    return rows;
}

QString LabRun::summary() const {
    if (!started()) {
        return tr("No rolls yet");
    }
    const ExactOdds* exact = liveOdds_.odds().get();
    const std::int64_t rolls = tally().rolls();
    QStringList parts{tr("%1 rolls").arg(grouped(rolls))};
    if (hasMean() && !followsTarget()) {
        const QString seen = tr("mean %1").arg(meanText(tally().mean(), rolls));
        parts.append(exact ? tr("%1 (exact %2)", "of a mean").arg(seen, meanText(exact->mean, rolls)) : seen);
    }
    if (lacksTarget()) {
        parts.append(running_ ? tr("counting the target…") : tr("target not counted"));
    } else if (hasTarget()) {
        const QString seen =
            (currentRoll_.info().game ? tr("any success %1") : tr("relative frequency %1"))
                .arg(frequencyText(static_cast<double>(*successes()) / static_cast<double>(rolls), rolls));
        const double chance = exact ? CountedEvent::of(currentRoll_)->chanceIn(*exact).toDouble() : 0;
        parts.append(exact ? tr("%1 (exact %2)", "of a chance").arg(seen, frequencyText(chance, rolls))
                           : seen);
    }
    return parts.join(QStringLiteral(" · "));
}

void LabRun::saveTable(const QUrl& file) const {
    exports_.save(file, [plan = currentRoll_.plan(), chosen = currentRoll_.answerIndex(),
                         known = liveOdds_.odds(),
                         run = started() ? run_ : nullptr](const Exports::Sink& sink) {
        std::vector<std::shared_ptr<const ExactOdds>> exact;
        bool allExact = known != nullptr;
        for (int answer = 0; allExact && answer < std::ssize(plan.program().answers); ++answer) {
            allExact =
                exact.emplace_back(answer == chosen
                                       ? known
                                       : ExactOdds::of(plan, answer, {}, {}).value_or(nullptr)) != nullptr;
        }
        const auto table = [&](std::size_t answer, const report::RowSink& rows) {
            const odds::Distribution* totals = allExact ? &exact[answer]->totals : nullptr;
            if (totals && !run) {
                report::writeOddsCsv(*totals, rows);
            } else {
                report::writeTallyCsv(run ? run->experiment.tallies()[answer].totals : analysis::Tally(),
                                      totals, rows);
            }
        };
        report::writeResultsCsv(plan.program(), table, sink);
        return QString();
    });
}

} // namespace astragal::app
