#pragma once

#include "lang/condition.h"

#include <bit>
#include <optional>
#include <utility>
#include <vector>

namespace astragal::roll {

/// Stores recent answers to questions about pools. A small pool, once sorted, falls in only a few ways.
class FoldCache {
public:
    /// Its size suits batches of `rolls` rolls.
    explicit FoldCache(std::size_t rolls) : entries_(std::bit_ceil(64 * rolls)) {}

    /// Sets aside a key for each way that `members` can show `faces`, and gives the first. Absent when there
    /// are so many ways that they would seldom recur.
    std::optional<lang::Total> reserveKeys(lang::Bounds faces, std::size_t members) {
        constexpr lang::Total mostWays = lang::Total{1} << 40U;
        const lang::Total kinds = faces.high - faces.low + 1;
        lang::Total ways = 1;
        for (std::size_t member = 0; member < members; ++member) {
            if (kinds > mostWays / ways) {
                return std::nullopt;
            }
            ways *= kinds;
        }
        return std::exchange(nextKey_, nextKey_ + ways);
    }

    /// Calls `workOut` only if the answer is not stored.
    template <class WorkOut>
    lang::Total answerFor(lang::Total key, const WorkOut& workOut) {
        constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15; // 2^64 over the golden ratio.
        Entry& entry = entries_[(static_cast<std::uint64_t>(key) * scatter) >> shift_];
        if (entry.key != key) {
            entry = {key, workOut()};
        }
        return entry.answer;
    }

private:
    struct Entry {
        lang::Total key = -1;
        lang::Total answer = 0;
    };

    std::vector<Entry> entries_;
    int shift_ = 64 - std::countr_zero(entries_.size());
    lang::Total nextKey_ = 0;
};

} // namespace astragal::roll
