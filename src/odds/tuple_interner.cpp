#include "odds/tuple_interner.h"

#include "odds/weights.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace astragal::odds {
namespace {

constexpr std::size_t fewestSlots = 16;

} // namespace

TupleInterner::TupleInterner(std::size_t width, BudgetTracker& tracker)
    : width_(width), tracker_(&tracker), slots_(fewestSlots) {}

std::uint32_t& TupleInterner::slotFor(std::span<const Total> tuple) {
    constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
    std::uint64_t hash = 0;
    for (const Total cell : tuple) {
        hash = (std::rotl(hash, 5) ^ static_cast<std::uint64_t>(cell)) * goldenRatio;
    }
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash >> (64 - std::bit_width(mask));
    const auto isSame = [](Total a, Total b) { return a == b; }; // Quicker than a call of memcmp.
    while (slots_[slot] != 0 && !std::ranges::equal(tuple, (*this)[slots_[slot] - 1], isSame)) {
        slot = (slot + 1) & mask;
    }
    return slots_[slot];
}

std::size_t TupleInterner::intern(std::span<const Total> tuple) {
    assert(tuple.size() == width_);
    constexpr double lookUpCost = 45;
    constexpr double cellCost = 3.5;
    constexpr double cacheMissCost = 170;
    constexpr std::size_t cellsInCache = 200'000;
    const auto width = static_cast<double>(width_);
    const double cost = lookUpCost + cellCost * width + (cells_.size() > cellsInCache ? cacheMissCost : 0);
    tracker_->spend(cost);
    std::uint32_t& slot = slotFor(tuple);
    if (slot != 0) {
        return slot - 1;
    }
    tracker_->requireRoom(static_cast<double>(size_ + 1), width);
    tracker_->spend(cost);
    cells_.insert(cells_.end(), tuple.begin(), tuple.end());
    slot = static_cast<std::uint32_t>(++size_);
    if (2 * size_ > slots_.size()) {
        slots_.assign(4 * slots_.size(), 0);
        for (std::size_t index = 0; index < size_; ++index) {
            slotFor((*this)[index]) = static_cast<std::uint32_t>(index + 1);
        }
    }
    return size_ - 1;
}

void TupleInterner::clear() {
    slots_.assign(std::max(fewestSlots, std::bit_ceil(4 * size_)), 0);
    cells_.clear();
    size_ = 0;
}

void States::add(std::span<const Total> state, const BigInt& ways) {
    const std::size_t known = states_.size();
    const std::size_t index = states_.intern(state);
    tracker_->spend(BudgetTracker::additionCost(wordsIn(ways)));
    if (index < known) {
        ways_[index] += ways;
        return;
    }
    tracker_->requireRoom(static_cast<double>(index + 1), wordsIn(ways));
    if (index == ways_.size()) {
        tracker_->allocate(1, wordsIn(ways));
        ways_.emplace_back();
    }
    ways_[index] = ways;
}

} // namespace astragal::odds
