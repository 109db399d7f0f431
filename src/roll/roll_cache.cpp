#include "roll/roll_cache.h"

#include "roll/evaluator.h"

namespace astragal::roll {
namespace {

constexpr std::size_t mostPlaces = 1U << 17U; // Half a megabyte, which stays in the cache.
constexpr int mostSidesKnown = 1000;

} // namespace

void RollCache::roll(const lang::Program& program, random::Draws& draws, std::size_t rolls,
                     const Sink& sink) {
    random::ReplayedDraws replayed(draws);
    auto& path = replayed.draws();
    Evaluator evaluator(program, replayed);
    std::size_t done = 0;
    for (; done < rolls && !isUseless(); ++done) {
        path.clear();
        std::size_t place = 0;
        while (tree_[place] > 0) {
            const std::int32_t draw = tree_[place];
            auto& drawn = path.emplace_back();
            drawn.sides = tree_[draw];
            drawn.side = draws.below(drawn.sides);
            place = draw + 1 + drawn.side;
        }
        if (tree_[place] < 0) {
            ++hits_;
            sink(std::span(values_).subspan(-1 - tree_[place], program.answers.size()));
            continue;
        }
        const std::size_t known = path.size();
        replayed.seek(0);
        const std::span<const lang::Value> values = evaluator.answers();
        sink(values);
        const auto hasRoom = [&](int sides) {
            return sides <= mostSidesKnown && tree_.size() + values_.size() < mostPlaces;
        };
        auto next = path.begin() + static_cast<std::ptrdiff_t>(known);
        for (; next != path.end() && hasRoom(next->sides); ++next) {
            tree_[place] = static_cast<std::int32_t>(tree_.size());
            tree_.push_back(next->sides);
            place = tree_.size() + next->side;
            tree_.resize(tree_.size() + next->sides);
        }
        if (next == path.end() && hasRoom(0)) {
            tree_[place] = -1 - static_cast<std::int32_t>(values_.size());
            values_.insert(values_.end(), values.begin(), values.end());
        } else {
            ++unstored_;
        }
    }
    Evaluator direct(program, draws);
    for (; done < rolls; ++done) {
        sink(direct.answers());
    }
}

bool RollCache::isUseless() const {
    constexpr std::int64_t trial = 1000;
    return unstored_ > trial + 8 * hits_;
}

} // namespace astragal::roll
