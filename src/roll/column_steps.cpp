#include "roll/column_steps.h"

#include "roll/fold_cache.h"

#include <algorithm>

namespace astragal::roll {
namespace {

constexpr auto higherOf = [](Total a, Total b) { return std::max(a, b); };
constexpr auto lowerOf = [](Total a, Total b) { return std::min(a, b); };

/// The pairs of `columns` that Batcher's odd-even merge sort puts in order, whatever they hold.
std::vector<std::pair<Column, Column>> sortingNetworkOf(const Columns& columns) {
    std::vector<std::pair<Column, Column>> pairs;
    for (std::size_t half = 1; half < columns.size(); half *= 2) {
        for (std::size_t gap = half; gap > 0; gap /= 2) {
            for (std::size_t i = gap % half; i + gap < columns.size(); ++i) {
                const bool leads = (i - gap % half) / gap % 2 == 0;
                if (leads && i / (2 * half) == (i + gap) / (2 * half)) {
                    pairs.emplace_back(columns[i], columns[i + gap]);
                }
            }
        }
    }
    return pairs;
}

} // namespace

void ColumnSteps::run(std::size_t rolls) {
    for (const auto& step : steps_) {
        step(rolls);
    }
}

Column ColumnSteps::input() {
    return storage_.emplace_back(height_).data();
}

Columns ColumnSteps::inputs(std::size_t count) {
    Columns columns(count);
    std::ranges::generate(columns, [this] { return input(); });
    return columns;
}

Column ColumnSteps::constant(Total value) {
    Column& column = constants_[value];
    if (!column) {
        column = storage_.emplace_back(height_, value).data();
    }
    return column;
}

Column ColumnSteps::sumOf(const Lookup& worth, const Columns& columns) {
    Column out = input();
    steps_.emplace_back([=](std::size_t rolls) {
        std::fill_n(out, rolls, 0);
        for (Column column : columns) {
            std::ranges::transform(std::span(out, rolls), std::span(column, rolls), out, std::plus(), {},
                                   worth);
        }
    });
    return out;
}

Column ColumnSteps::choose(Column condition, Column ifSo, Column ifNot) {
    return map([](Total held, Total a, Total b) { return (a & -held) | (b & ~-held); }, condition, ifSo,
               ifNot);
}

Columns ColumnSteps::sorted(const Columns& members) {
    const auto [found, isNew] = sorted_.try_emplace(members);
    if (isNew) {
        found->second = mapEach(std::identity(), members);
        steps_.emplace_back([pairs = sortingNetworkOf(found->second)](std::size_t rolls) {
            for (const auto& [first, second] : pairs) {
                for (std::size_t roll = 0; roll < rolls; ++roll) {
                    const Total shortfall = higherOf(second[roll] - first[roll], 0);
                    first[roll] += shortfall;
                    second[roll] -= shortfall;
                }
            }
        });
    }
    return found->second;
}

Columns ColumnSteps::kept(const Columns& members, lang::KeptRange range) {
    if (range.kept == std::ssize(members)) {
        return members;
    }
    if (range.kept == 1 && (range.skipped == 0 || range.skipped == std::ssize(members) - 1)) {
        return {range.skipped == 0 ? reduce(higherOf, members) : reduce(lowerOf, members)};
    }
    const Columns all = sorted(members);
    return {all.begin() + range.skipped, all.begin() + range.skipped + range.kept};
}

Column ColumnSteps::folded(const Columns& members, lang::Bounds faces, const lang::Fold& fold) {
    if (!foldCache_) {
        foldCache_ = std::make_shared<FoldCache>(height_);
    }
    const Columns falling = sorted(members);
    const std::optional<Total> firstKey = foldCache_->reserveKeys(faces, members.size());
    Column keys = nullptr;
    if (firstKey) { // The members are the digits of a key.
        Columns digits{constant(0)};
        digits.insert(digits.end(), falling.begin(), falling.end());
        keys = reduce(
            [faces](Total key, Total face) { return key * (faces.high - faces.low + 1) + face - faces.low; },
            digits);
    }
    Column out = input();
    steps_.emplace_back([=, cache = foldCache_,
                         row = std::vector<Total>(members.size())](std::size_t rolls) mutable {
        for (std::size_t roll = 0; roll < rolls; ++roll) {
            const auto answer = [&] {
                std::ranges::transform(falling, row.begin(), [roll](Column member) { return member[roll]; });
                return fold.over(row).value();
            };
            out[roll] = firstKey ? cache->answerFor(*firstKey + keys[roll], answer) : answer();
        }
    });
    return out;
}

} // namespace astragal::roll
