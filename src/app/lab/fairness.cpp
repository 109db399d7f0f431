#include "app/lab/fairness.h"

#include "analysis/fit.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "report/csv.h"

namespace astragal::app {

struct Fairness::Sample {
    QString subject = {};
    std::shared_ptr<const ExactOdds> odds = nullptr;
    std::vector<lang::NamedValue> words = {};
    analysis::Tally tally = {};
    Text whyUntested = {}; ///< It is shown when there is no fit.
    bool mistaken = false;
    std::optional<analysis::Fit> fit = std::nullopt;
    std::optional<ClassData::Report> sheet = std::nullopt; ///< Only real dice have one.
};

namespace {

constexpr auto fairnessKey = "lab/fairness";

} // namespace

Fairness::Fairness(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, const LabRun& run,
                   WindowState& state, Notices& notices, Exports& exports)
    : currentRoll_(currentRoll), liveOdds_(liveOdds), run_(run), state_(state), exports_(exports),
      data_(state, notices), taps_(currentRoll, liveOdds, state, notices), thrown_(state) {
    connect(this, &Fairness::asked, this, [this] {
        state_.setPart(fairnessKey, {{"source", static_cast<int>(source_)}, {"kind", kind_}});
        refresh();
    });
    connect(&state, &WindowState::rollsForgotten, this, [this] {
        thrown_.restore();
        kind_ = 0;
        Q_EMIT asked();
    });
    connect(&data_, &ClassData::asked, this, &Fairness::resume);
    connect(&taps_, &TapLog::changed, this, &Fairness::refresh);
    connect(&run, &LabRun::changed, this, &Fairness::refresh); // The run follows the field and the odds too.
}

void Fairness::restore() {
    const QJsonObject left = state_.part(fairnessKey);
    thrown_.restore();
    data_.restore();
    source_ =
        static_cast<Source>(std::clamp(left["source"].toInt(), 0, static_cast<int>(Source::AfterSixes)));
    kind_ = left["kind"].toInt() < kinds().size() ? left["kind"].toInt() : 0;
}

void Fairness::record(const ShownRoll& show) {
    thrown_.add(show);
    refresh();
}

void Fairness::borrow(const QString& counts) {
    source_ = Source::RealDice;
    data_.borrow(counts);
    Q_EMIT asked();
}

void Fairness::cancel() {
    cancelled_ = true;
    refresh();
}

void Fairness::resume() {
    cancelled_ = false;
    refresh();
}

void Fairness::setProgress(double progress) {
    progress_ = progress;
    Q_EMIT progressed();
}

void Fairness::rollStreaks() {
    streakKey_ = random::Key::fromSystem();
    source_ = Source::AfterSixes;
    Q_EMIT asked();
}

void Fairness::setActive(bool active) {
    active_ = active;
    taps_.list();
    refresh();
}

Fairness::SampleSource Fairness::sampleSource() {
    Sample field{currentRoll_.subject(), liveOdds_.odds(),
                 barNamesOf(currentRoll_.program(), currentRoll_.answer())};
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
    } else if (source_ == Source::Tapped) {
        field.tally = taps_.tally();
        field.whyUntested =
            field.odds->totals.outcomes().size() > TapLog::mostFaces
                ? Text::tr("These dice have too many totals to tap. Type or paste them as real dice.")
                : Text::tr("Throw the dice of the expression, and tap what comes up.");
    } else if (currentRoll_.info().isWord()) {
        field.whyUntested = Text::tr("Real rolls are read as numbers, and this result is a word.");
    } else if (!data_.input().text) {
        field.whyUntested =
            Text::tr("Throw the dice of the expression. Then paste what came up, or open or drop its file.");
    } else if (cancelled_) {
        field.whyUntested = Text::tr("Cancelled.");
    } else {
        return classDataSource(std::move(field));
    }
    return [field](const LatestJobRunner::Job& /*job*/) { return field; };
}

Fairness::SampleSource Fairness::classDataSource(Sample field) {
    // A short table is read before a progress bar could be seen, and the page would only jump.
    const bool isLong = data_.input().text->size() > 100'000;
    if (isLong) {
        present({field.subject, field.odds, field.words, {}, Text::tr("Reading the table…")});
        setProgress(0);
    }
    const spreadsheet::RolledDice dice{field.odds->totals, currentRoll_.plan(), currentRoll_.answerIndex()};
    return [this, field = std::move(field), dice, isLong,
            input = data_.input()](const LatestJobRunner::Job& job) mutable {
        const auto onProgress = [&](double share) {
            job.deliver([this, share, isLong] { setProgress(isLong ? share : -1); });
        };
        const spreadsheet::SheetReading& reading =
            field.sheet.emplace(ClassData::read(input, dice, job.stop, onProgress)).reading;
        const bool ofOne = input.group > 0 && input.group <= std::ssize(reading.groups);
        field.tally = ofOne ? reading.groups[input.group - 1].tally : reading.all;
        field.whyUntested = reading.fault.value_or(Text::tr("The table holds no rolls."));
        field.mistaken = reading.fault && reading.options.empty();
        return field;
    };
}

void Fairness::refresh() {
    setProgress(-1);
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
            sample.mistaken = !fit && sample.sheet;
            if (!fit && sample.sheet) { // Refused data is not charted.
                sample.tally = {};
            }
        }
        job.deliver([this, found = shareLarge(std::move(sample))] {
            tested_ = found;
            setProgress(-1);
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
    data_.show(sample.sheet.value_or(ClassData::Report()));
    statistics_ = fit ? translated(report::statistics(*fit)) : QString();
    meaning_ = translated(fit ? report::meaning(*fit) : sample.whyUntested);
    mistaken_ = sample.mistaken;
    Q_EMIT changed();
}

void Fairness::saveTable(const QUrl& file) const {
    exports_.save(file, [sample = tested_ ? tested_ : std::make_shared<Sample>()](const Exports::Sink& sink) {
        report::writeTallyCsv(sample->tally, sample->odds ? &sample->odds->totals : nullptr, sink);
        return QString();
    });
}

} // namespace astragal::app
