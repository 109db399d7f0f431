#include "app/tray/flying_values.h"

#include <algorithm>

namespace astragal::app {

std::vector<int> diceThatMakeTotal(const ShownRoll& show) {
    constexpr std::size_t mostValues = 12;
    const roll::Round& round = show.record.rounds.front();
    const auto hasNumbers = [](const lang::Dice& kind) {
        return !kind.drawn &&
               std::ranges::all_of(kind.faces, [](const auto& face) { return face.words.empty(); });
    };
    if (show.record.rounds.size() > 1 || round.results.size() > 1 || round.dice.empty() || show.tableResult ||
        !std::ranges::all_of(round.kinds, hasNumbers)) {
        return {};
    }
    const bool asksQuestion = std::ranges::any_of(show.program().nodes, [](const lang::Node* node) {
        return node->as<lang::Question>() || node->as<lang::Opposed>() || node->as<lang::Loop>();
    });
    // Earlier dice only decided what else was thrown, as a hit does for its damage.
    const int lastDelay = std::ranges::max(round.dice, {}, &roll::ThrownDie::delay).delay;
    std::vector<int> dice;
    for (int index = 0; const roll::ThrownDie& die : round.dice) {
        if (die.kept() && die.score != 0 && (asksQuestion ? die.marked : die.delay == lastDelay)) {
            dice.push_back(index);
        }
        ++index;
    }
    return dice.size() <= mostValues ? dice : std::vector<int>();
}

void FlyingValues::start(const ShownRoll& show, const staging::ThrowLayout& throwLayout, float speed) {
    flights_.clear();
    for (const int die : diceThatMakeTotal(show)) {
        const auto indexIn = [die](const std::vector<staging::StagedDie>& dice) {
            return static_cast<int>(std::ranges::find(dice, die, &staging::StagedDie::die) - dice.begin());
        };
        flights_.push_back({QString::number(show.record.rounds.front().dice[die].score).replace(u'-', u'−'),
                            indexIn(throwLayout.bodies), indexIn(throwLayout.tiles)});
    }
    speed_ = speed;
    clock_.start();
    setState(flying(), 0);
}

void FlyingValues::stop() {
    flights_.clear();
    values_.assign({});
    setState(false, 0);
}

void FlyingValues::advance(const TrayLayout& layout, std::span<const Body> bodies) {
    constexpr double growSeconds = 0.14;
    constexpr double flightSeconds = 0.34;
    constexpr double glowSeconds = 0.22;
    if (!flying()) {
        return;
    }
    const auto count = static_cast<double>(flights_.size());
    const double stagger = std::min(0.06, 0.18 / count);
    const double now = speed_ * static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
    const double sinceArrival = now - growSeconds - flightSeconds - stagger * (count - 1);
    if (sinceArrival >= glowSeconds) {
        stop();
        return;
    }
    QList<Row> rows;
    for (const Flight& flight : flights_) {
        const QRectF die = flight.body < std::ssize(bodies) ? layout.boundsOf(bodies[flight.body])
                                                            : layout.tiles().place(flight.tile);
        const double age = now - stagger * static_cast<double>(rows.size());
        rows.append({{"text", flight.text},
                     {"from", QPointF(die.center().x(), die.bottom())},
                     {"growth", glm::smoothstep(0.0, growSeconds, age)},
                     {"share", glm::smoothstep(0.0, flightSeconds, age - growSeconds)}});
    }
    values_.assign(std::move(rows));
    setState(sinceArrival < 0, std::max(0.0, sinceArrival / glowSeconds));
}

void FlyingValues::setState(bool awaited, double glow) {
    if (std::exchange(awaited_, awaited) != awaited) {
        Q_EMIT awaitedChanged();
    }
    if (std::exchange(glow_, glow) != glow) {
        Q_EMIT glowChanged();
    }
}

} // namespace astragal::app
