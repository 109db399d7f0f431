#include "app/games/draw_order.h"

#include "app/core/words.h"

namespace astragal::app {

DrawOrder::DrawOrder(const CurrentRoll& currentRoll, const LastResult& result)
    : currentRoll_(currentRoll), result_(result) {
    connect(&currentRoll, &CurrentRoll::changed, this, &DrawOrder::refresh);
    connect(&result, &LastResult::changed, this, &DrawOrder::refresh);
}

void DrawOrder::refresh() {
    constexpr int fewestListed = 5;
    const lang::ResultSpec& answer = currentRoll_.answer();
    const auto* draw = answer.node().as<lang::Dice>();
    const int times = answer.statement->as<lang::Statement>()->times;
    if (!draw || draw->bag.empty() || !currentRoll_.info().showsWord || times < fewestListed) {
        places_.assign({});
        return;
    }
    QList<Row> rows(times, Row{{"word", QString()}});
    if (const auto show = result_.show(); show && show->record.plan.rollsLike(currentRoll_.plan())) {
        const std::vector<lang::Value> drawn = show->valuesOf(currentRoll_.answerIndex());
        for (int place = 0; place < std::min<qsizetype>(times, std::ssize(drawn)); ++place) {
            rows[place] = {{"word", valueText(currentRoll_.info(), drawn[place].total)}};
        }
    }
    places_.assign(std::move(rows));
}

} // namespace astragal::app
