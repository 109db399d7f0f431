#include "app/lab/fairness.h"

#include "analysis/fit.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "app/lab/counted_event.h"
#include "report/csv.h"

namespace astragal::app {

struct Fairness::Sample {
    QString subject = {};
    std::shared_ptr<const ExactOdds> odds = nullptr;
    std::vector<lang::NamedValue> words = {};
    analysis::Tally tally = {};
    Text whyUntested = {}; ///< It is shown when there is no fit.
    QString title = {};
    std::optional<analysis::Fit> fit = std::nullopt;
    ClassThrows throws = {};
    QList<Row> groupRows = {};
};

namespace {

constexpr auto fairnessKey = "lab/fairness";

Row rowOfGroup(const QString& name, const analysis::Tally& tally, const odds::Distribution& odds,
               const std::stop_token& stop) {
    constexpr double level = 0.05;
    const auto fit = analysis::fit(odds, tally, stop);
    QString p;
    if (fit) {
        p = fit->p < 0.001 ? QStringLiteral(" · p < 0.001")
                           : (fit->simulations > 0 ? " · p ≈ " : " · p = ") + decimalText(fit->p, 3);
    }
    return {{"name", name},
            {"figures", "n = " + grouped(tally.rolls()) + p},
            {"passes", !fit || fit->p >= level}};
}

/// The odds of a 1 for an event of that chance, and a 0 for the rest.
std::shared_ptr<const ExactOdds> oddsOfEvent(const odds::Fraction& chance) {
    std::vector<odds::Outcome> outcomes{{0, chance.denominator - chance.numerator}, {1, chance.numerator}};
    std::erase_if(outcomes, [](const odds::Outcome& outcome) { return outcome.count == 0; });
    return std::make_shared<ExactOdds>(odds::ResultOdds{odds::Distribution(std::move(outcomes))});
}

QString questionAbout(const lang::Program& program, const lang::NodeInfo& info) {
    const auto isCoin = [](const lang::PoolEntry& pool) {
        const lang::Dice& dice = pool.dice;
        return dice.die.sides == 2 && (dice.caption(0) == lang::heads || dice.caption(0) == lang::tails);
    };
    const auto isDrawn = [](const lang::PoolEntry& pool) { return pool.dice.drawn; };
    if (!program.pools.empty() && std::ranges::all_of(program.pools, isCoin)) {
        return Fairness::tr("Is this coin fair?");
    }
    return std::ranges::any_of(program.pools, isDrawn) || info.isWord()
               ? Fairness::tr("Do the results fit the exact chances?")
               : Fairness::tr("Are these dice fair?");
}

} // namespace

Fairness::Fairness(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, const LabRun& run,
                   const Groups& groups, WindowState& state, Exports& exports)
    : currentRoll_(currentRoll), liveOdds_(liveOdds), run_(run), groups_(groups), state_(state),
      exports_(exports), thrown_(state) {
    connect(this, &Fairness::asked, this, [this] {
        state_.setPart(fairnessKey,
                       {{"tested", static_cast<int>(source_)}, {"kind", kind_}, {"group", group_}});
        refresh();
    });
    connect(&state, &WindowState::rollsForgotten, this, [this] {
        thrown_.restore();
        kind_ = 0;
        Q_EMIT asked();
    });
    connect(&groups, &Groups::changed, this, &Fairness::refresh);
    connect(&run, &LabRun::changed, this, &Fairness::refresh); // The run follows the field and the odds too.
}

void Fairness::restore() {
    const QJsonObject left = state_.part(fairnessKey);
    thrown_.restore();
    // A "source" has two values for real throws, 2 and 3.
    const int source = left["source"].toInt();
    source_ = static_cast<Source>(std::clamp(left["tested"].toInt(source > 2 ? source - 1 : source), 0,
                                             static_cast<int>(Source::AfterSixes)));
    group_ = left["group"].toInt();
    kind_ = left["kind"].toInt() < kinds().size() ? left["kind"].toInt() : 0;
}

void Fairness::record(const ShownRoll& show) {
    thrown_.add(show);
    refresh();
}

void Fairness::rollStreaks() {
    streakKey_ = random::Key::fromSystem();
    source_ = Source::AfterSixes;
    Q_EMIT asked();
}

void Fairness::setActive(bool active) {
    active_ = active;
    refresh();
}

Fairness::SampleSource Fairness::sampleSource() {
    Sample field{currentRoll_.subject(), liveOdds_.odds(),
                 barNamesOf(currentRoll_.program(), currentRoll_.answer())};
    field.title = questionAbout(currentRoll_.program(), currentRoll_.info());
    if (source_ == Source::Tonight && kind_ >= 0 && kind_ < kinds().size()) {
        return [name = kinds().at(kind_), die = thrown_.die(kind_),
                faces = thrown_.faces(kind_)](const LatestJobRunner::Job& job) {
            const lang::Program& program = die.program();
            return Sample{name, ExactOdds::of(die, 0, {}, job.stop).value_or(nullptr),
                          barNamesOf(program, program.answers.front()), faces};
        };
    }
    if (source_ == Source::AfterSixes && streakKey_) {
        return [key = *streakKey_](const LatestJobRunner::Job& job) {
            random::Generator generator(key);
            return Sample{tr("a d6 after three sixes"),
                          ExactOdds::of(*frontend::read("1d6").plan, 0, {}, job.stop).value_or(nullptr),
                          {},
                          analysis::tallyAfterStreak(6, 3, 1'000'000, generator.draws())};
        };
    }
    if (source_ == Source::Tonight || source_ == Source::AfterSixes) {
        field = {.whyUntested = Text::tr("Roll some dice in the tray, and their faces are tested here.")};
    } else if (!field.odds) {
        field.whyUntested = Text::tr("The test needs exact odds, and these are too large to count.");
    } else if (source_ == Source::Experiment) {
        field.tally = run_.tally();
        field.whyUntested = Text::tr("Run an experiment, and it is tested here.");
    } else {
        takeGroups(field);
    }
    return [field](const LatestJobRunner::Job& /*job*/) { return field; };
}

void Fairness::takeGroups(Sample& field) const {
    field.whyUntested = Text::tr("Enter real throws under Groups, and they are tested here.");
    const std::optional<CountedEvent> event = CountedEvent::of(currentRoll_);
    const ClassThrows& throws = groups_.throws();
    if (throws.ofEvent && !event) {
        return;
    }
    if (throws.ofEvent) {
        field.odds = oddsOfEvent(event->chanceIn(*field.odds));
        field.words = {{1, {{tr("Happened").toStdString()}}}, {0, {{tr("Did not happen").toStdString()}}}};
    }
    const bool ofOne = group_ > 0 && group_ <= std::ssize(throws.groups);
    field.tally = ofOne ? throws.groups[group_ - 1].tally : throws.all();
    field.throws = throws;
}

void Fairness::refresh() {
    if (!active_ || liveOdds_.counting()) {
        jobs_.cancel();
        return;
    }
    jobs_.start([this, gather = sampleSource()](const LatestJobRunner::Job& job) {
        Sample sample = gather(job);
        if (sample.odds && sample.tally.rolls() > 0) {
            const auto fit = analysis::fit(sample.odds->totals, sample.tally, job.stop);
            sample.fit = fit ? std::optional(*fit) : std::nullopt;
            sample.whyUntested = fit ? Text() : fit.error();
        }
        if (sample.throws.groups.size() > 1) {
            const odds::Distribution& totals = sample.odds->totals;
            sample.groupRows.append(rowOfGroup(tr("All together"), sample.throws.all(), totals, job.stop));
            for (const ClassThrows::Group& group : sample.throws.groups) {
                sample.groupRows.append(rowOfGroup(group.name, group.tally, totals, job.stop));
            }
        }
        job.deliver([this, found = shareLarge(std::move(sample))] {
            tested_ = found;
            present(*found);
        });
    });
}

void Fairness::present(const Sample& sample) {
    const std::optional<analysis::Fit>& fit = sample.fit;
    chart_.show({sample.subject, sample.odds}, sample.words, sample.tally);
    sampleText_ = sample.tally.rolls() > 0
                      ? tr("%1 rolls of %2").arg(grouped(sample.tally.rolls()), sample.subject)
                      : QString();
    if (fit && fit->pooled) {
        sampleText_ = tr("%1, with rare totals pooled").arg(sampleText_);
    }
    if (fit && fit->simulations > 0) {
        sampleText_ += QStringLiteral(". ") + translated(analysis::howSimulated(*fit));
    }
    groupRows_.assign(sample.groupRows);
    title_ = sample.title.isEmpty() ? tr("Are these dice fair?") : sample.title;
    statistics_ = fit ? translated(report::statistics(*fit)) : QString();
    meaning_ = translated(fit ? report::meaning(*fit) : sample.whyUntested);
    Q_EMIT changed();
}

void Fairness::saveTable(const QUrl& file) const {
    exports_.save(file, [sample = tested_ ? tested_ : std::make_shared<Sample>()](const Exports::Sink& sink) {
        report::writeTallyCsv(sample->tally, sample->odds ? &sample->odds->totals : nullptr, sink);
        return QString();
    });
}

} // namespace astragal::app
