#include "app/odds/tray_tally.h"

#include "app/core/exact_odds.h"
#include "app/core/stored_forms.h"
#include "app/core/words.h"
#include "report/bins.h"

namespace astragal::app {
namespace {

constexpr auto trayTallyShownKey = "evening";

QString latestTrayTallyKey() {
    return WindowState::records + "evening";
}

QString trayTallyKeyOf(const lang::Plan& plan) {
    return latestTrayTallyKey() + '/' + diceKeyOf(plan);
}

} // namespace

TrayTally::TrayTally(const frontend::GameSet& games, WindowState& state, Notices& notices)
    : games_(games), state_(state), notices_(notices),
      shown_(state.part(trayTallyShownKey)["shown"].toBool()) {
    connect(this, &TrayTally::shownChanged, this, [this] {
        state_.setPart(trayTallyShownKey, {{"shown", shown_}});
        list();
    });
    connect(&odds_, &LiveOdds::counted, this, &TrayTally::list);
    connect(&state, &WindowState::rollsForgotten, this, &TrayTally::restore);
}

void TrayTally::restore() {
    latest_ = planFrom(state_.part(latestTrayTallyKey()), games_);
    list();
}

void TrayTally::add(const ShownRoll& show) {
    if (!show.belongsInTallies()) {
        return;
    }
    latest_ = show.record.plan;
    const QString key = trayTallyKeyOf(*latest_);
    std::vector<lang::Total> totals;
    std::ranges::transform(show.valuesOf(0), std::back_inserter(totals), &lang::Value::total);
    analysis::Tally tally = tallyFrom(state_.part(key).value(u"totals"));
    tally.merge(analysis::Tally(totals));
    state_.setPart(key, {{"totals", jsonOf(tally)}, {"latest", qint64{totals.back()}}});
    QJsonObject roll = jsonOf(*latest_);
    roll["name"] = show.gloss.isEmpty() ? QString() : show.name;
    state_.setPart(latestTrayTallyKey(), roll);
    list();
}

void TrayTally::clear() {
    if (const QString key = latest_ ? trayTallyKeyOf(*latest_) : QString(); !state_.part(key).isEmpty()) {
        notices_.offerUndo(tr("Cleared the tally"), [this, key, cleared = state_.part(key)] {
            state_.setPart(key, cleared);
            list();
        });
        state_.setPart(key, {});
        list();
    }
}

std::vector<lang::Bounds> TrayTally::binsOf(const lang::Plan& plan) const {
    constexpr int mostRows = 24;
    const lang::Program& program = plan.program();
    const lang::NodeInfo& info = program.of(program.answers.front());
    std::vector<lang::Bounds> bins;
    for (const lang::NamedValue& wording : info.shownWords()) {
        bins.push_back({wording.value, wording.value});
    }
    const lang::Bounds whole = odds_.odds() ? odds_.odds()->totals.possible() : info.totals;
    return bins.empty() ? report::binRange(odds_.odds() ? odds_.odds()->visible : whole, whole, mostRows).bins
                        : bins;
}

void TrayTally::list() {
    title_ = tr("No rolls yet");
    rolls_.clear();
    QList<Row> rows;
    if (shown_ && latest_) {
        const QJsonObject stored = state_.part(trayTallyKeyOf(*latest_));
        const analysis::Tally tally = tallyFrom(stored["totals"]);
        const lang::Total last = stored["latest"].toInteger();
        const lang::Program& program = latest_->program();
        odds_.count(*latest_, 0);
        const QString name = state_.part(latestTrayTallyKey())["name"].toString();
        title_ = name.isEmpty() || program.answers.size() > 1 ? subjectOf(program, program.answers.front())
                                                              : bidiIsolated(name);
        rolls_ = tr("Rolls: %1").arg(grouped(tally.rolls()));
        std::vector<std::tuple<lang::Bounds, int, double>> bars;
        double longest = 1;
        for (const lang::Bounds bin : binsOf(*latest_)) {
            const auto count = static_cast<int>(tally.within(bin));
            const double chance = odds_.odds() ? odds_.odds()->totals.chance(bin).toDouble() : 0;
            const double expected = static_cast<double>(tally.rolls()) * chance;
            bars.emplace_back(bin, count, expected);
            longest = std::max<double>({longest, expected, static_cast<double>(count)});
        }
        for (const auto& [bin, count, expected] : bars) {
            rows.append(
                {{"label", bin.low == bin.high ? valueText(program.of(program.answers.front()), bin.low)
                                               : totalsText(bin)},
                 {"count", count},
                 {"share", count / longest},
                 {"expected", expected / longest},
                 {"latest", count > 0 && bin.contains(last)}});
        }
    }
    wordy_ = std::ranges::any_of(std::as_const(rows),
                                 [](const Row& row) { return cellOf(row, "label").toString().size() > 3; });
    rows_.assign(std::move(rows));
    Q_EMIT listed();
}

} // namespace astragal::app
