#include "lab/fair_test.h"

#include "astragal/report/detail/csv_rows.h"
#include "astragal/stats/fit.h"
#include "astragal/stats/observations.h"
#include "core/words.h"
#include "odds/exact_odds.h"

namespace astragal::app {

struct FairTest::Evidence {
    QString subject;
    std::shared_ptr<const ExactOdds> odds;
    stats::Tally tally;
    /// What to say when there is nothing to test.
    notation::Text wanting;
    bool mistaken = false;
    std::optional<stats::Fit> fit = std::nullopt;
    std::optional<bool> readAsCounts = std::nullopt; ///< If it was typed or pasted.
};

namespace {

using notation::Text;

std::shared_ptr<const ExactOdds> oddsOfOne(const rules::Die& die, const std::stop_token& stop) {
    return ExactOdds::of(
        *rules::Plan::make({rules::Term{rules::Pool::of(1, die), {}, {}}, std::nullopt, 1, {}}), {}, stop);
}

/// Call of Cthulhu's tens and units dice have no notation of their own, so they go by their faces.
rules::Die writable(const rules::Die& die) {
    if (die.kind != rules::Die::Kind::Tens && die.kind != rules::Die::Kind::Units) {
        return die;
    }
    std::vector<rules::Total> faces(die.sides);
    std::ranges::generate(faces, [&die, side = 0]() mutable { return die.face(side++); });
    return rules::Die::withFaces(std::move(faces));
}

} // namespace

FairTest::FairTest(const Composer& composer, const Counter& counter, const LabRun& run, Exports& exports)
    : composer_(composer), counter_(counter), run_(run), exports_(exports) {
    connect(this, &FairTest::asked, this, &FairTest::refresh);
    connect(&run, &LabRun::changed, this, &FairTest::refresh); // The run follows the field and the odds too.
}

void FairTest::record(const Show& show) {
    std::vector<std::vector<rules::Total>> thrown(show.roll.plan.pools().size());
    for (const roll::Result& result : show.roll.results) {
        for (const roll::RolledDie& die : result.dice) {
            if (!die.held) {
                thrown[die.pool].push_back(die.face);
            }
        }
    }
    for (std::size_t pool = 0; pool < thrown.size(); ++pool) {
        const rules::Die die = writable(show.roll.plan.pools()[pool]->die);
        auto kind = std::ranges::find(faces_, die, &decltype(faces_)::value_type::first);
        if (kind == faces_.end()) {
            kind = faces_.insert(kind, {die, {}});
            kindNames_.append(printed(die));
        }
        kind->second.merge(stats::Tally(thrown[pool]));
    }
    refresh();
}

void FairTest::borrow(const QString& counts) {
    putBack();
    source_ = Source::RealDice;
    setAside_ = std::exchange(pasted_, counts);
    Q_EMIT asked();
}

void FairTest::putBack() {
    if (setAside_) {
        pasted_ = *std::exchange(setAside_, std::nullopt);
        Q_EMIT asked();
    }
}

void FairTest::rollStreaks() {
    streakKey_ = random::Key::fromSystem();
    source_ = Source::AfterSixes;
    Q_EMIT asked();
}

void FairTest::setActive(bool active) {
    active_ = active;
    refresh();
}

FairTest::Gatherer FairTest::gatherer() const {
    Evidence field{diceOf(composer_.plan()), counter_.odds(), {}, {}};
    if (source_ == Source::Tonight && kind_ >= 0 && kind_ < std::ssize(faces_)) {
        return [kind = faces_[kind_]](const std::stop_token& stop) {
            return Evidence{printed(kind.first), oddsOfOne(kind.first, stop), kind.second, {}};
        };
    }
    if (source_ == Source::AfterSixes && streakKey_) {
        return [key = *streakKey_](const std::stop_token& stop) {
            random::Generator generator(key);
            return Evidence{tr("a d6 after three sixes"),
                            oddsOfOne(rules::Die::numbered(6), stop),
                            stats::tallyAfterStreak(6, 3, 1'000'000, generator.draws()),
                            {}};
        };
    }
    if (source_ == Source::Tonight || source_ == Source::AfterSixes) {
        field = {{}, nullptr, {}, Text::tr("Roll some dice in the tray, and their faces are tested here.")};
    } else if (!field.odds) {
        field.wanting = Text::tr("The test needs exact odds, and these are too large to count.");
    } else if (source_ == Source::Experiment) {
        field.tally = run_.tally();
        field.wanting = Text::tr("Run an experiment, and it is tested here.");
    } else if (pasted_.trimmed().isEmpty()) {
        field.wanting =
            Text::tr("Type or paste results of the dice in the field: a list, or values and counts.");
    } else {
        return [field, text = pasted_](const std::stop_token& /*stop*/) mutable {
            const auto read = stats::readObservations(text.toStdString(), field.odds->distribution.range());
            field.tally = read ? read->tally : stats::Tally();
            field.wanting = read ? Text() : read.error();
            field.mistaken = !read;
            field.readAsCounts = read ? std::optional(read->counted) : std::nullopt;
            return field;
        };
    }
    return [field](const std::stop_token& /*stop*/) { return field; };
}

void FairTest::refresh() {
    if (!active_ || counter_.counting()) {
        lane_.cancel();
        return;
    }
    lane_.start([this, gather = gatherer()](const Lane::Job& job) {
        Evidence evidence = gather(job.stop);
        if (evidence.odds && evidence.tally.rolls() > 0) {
            const auto fit = stats::fit(evidence.odds->distribution, evidence.tally);
            evidence.fit = fit ? std::optional(*fit) : std::nullopt;
            evidence.wanting = fit ? Text() : fit.error();
            evidence.mistaken = !fit;
            if (!fit && evidence.readAsCounts) { // Refused data is not charted.
                evidence.tally = {};
            }
        }
        job.deliver([this, found = shareLarge(std::move(evidence))] {
            evidence_ = found;
            present(*found);
        });
    });
}

void FairTest::present(const Evidence& evidence) {
    const std::optional<stats::Fit>& fit = evidence.fit;
    chart_.show({evidence.subject, evidence.odds, std::nullopt, std::nullopt}, evidence.tally);
    sample_ = evidence.tally.rolls() > 0
                  ? tr("%1 rolls of %2").arg(grouped(evidence.tally.rolls()), evidence.subject)
                  : QString();
    if (fit && fit->pooled) {
        sample_ = tr("%1, with rare totals pooled").arg(sample_);
    }
    if (fit && evidence.readAsCounts) {
        sample_ = (*evidence.readAsCounts ? tr("%1 · read as values and counts")
                                          : tr("%1 · read as single results"))
                      .arg(sample_);
    }
    statistics_ = fit ? translated(report::statistics(*fit)) : QString();
    meaning_ = translated(fit ? report::meaning(*fit) : evidence.wanting);
    mistaken_ = evidence.mistaken;
    Q_EMIT changed();
}

void FairTest::saveTable(const QUrl& file) const {
    exports_.save(
        file, [evidence = evidence_ ? evidence_ : std::make_shared<Evidence>()](const Exports::Sink& sink) {
            report::detail::writeTallyCsv(evidence->tally,
                                          evidence->odds ? &evidence->odds->distribution : nullptr, sink);
            return QString();
        });
}

} // namespace astragal::app
