#include "astragal/odds/odds.h"

#include "combine.h"
#include "keep.h"
#include "pool.h"

#include <algorithm>
#include <future>
#include <map>
#include <thread>

namespace astragal::odds {
namespace {

using namespace rules;

class Counter {
public:
    Counter(const Plan& plan, std::span<const Hold> holds, Meter meter)
        : plan_(plan), holds_(holds), meter_(std::move(meter)) {}

    Distribution run() { return plan_.game() ? judge(*plan_.game()) : Distribution(weigh(*plan_.term())); }

private:
    /// A whole sum is weighed at once, so that its pools can share one recurrence.
    Weights weigh(const Term& term) {
        std::vector<Copies> parts;
        for (const Addend& addend : addendsOf(term)) {
            for (Copies& part :
                 std::visit([&](const auto& form) { return partsOf(form); }, addend.term->form)) {
                if (addend.negative) {
                    part.each = mapped(std::move(part.each), std::negate(), meter_);
                }
                parts.push_back(std::move(part));
            }
        }
        return sumOf(std::move(parts), meter_);
    }

    static std::vector<Copies> onePart(Weights weights) {
        std::vector<Copies> parts;
        parts.push_back({std::move(weights), 1});
        return parts;
    }

    static std::vector<Copies> partsOf(Total constant) { return onePart(certain(constant)); }

    std::vector<Copies> partsOf(const Pool& pool) {
        const auto index = std::ranges::find(plan_.pools(), &pool) - plan_.pools().begin();
        std::vector<Hold> own;
        std::ranges::copy_if(holds_, std::back_inserter(own),
                             [index](const Hold& hold) { return hold.pool == index; });
        return partsOfPool(pool, own, plan_.extraDice(), meter_);
    }

    std::vector<Copies> partsOf(const Operation& operation) {
        Weights left = weigh(operation.operands.front());
        const Weights right = operation.operands.size() == 2 ? weigh(operation.operands.back()) : certain(0);
        if (right.size() == 1 && right.front().count == 1) {
            return onePart(mapped(
                std::move(left), [&](Total value) { return apply(operation.op, value, right.front().total); },
                meter_));
        }
        return onePart(combine(left, right, operation.op, meter_));
    }

    std::vector<Copies> partsOf(const Group& group) {
        std::vector<Copies> parts;
        parts.reserve(group.members.size());
        for (const Term& member : group.members) {
            parts.push_back({weigh(member), 1});
        }
        if (!group.selection) {
            return parts;
        }
        std::vector<Chain> members;
        members.reserve(parts.size());
        for (Copies& part : parts) {
            members.push_back(Chain::single(std::move(part.each)));
        }
        return onePart(keptSum(members, *group.selection, std::identity(), meter_));
    }

    Distribution judge(const Game& game) {
        std::map<Reading, BigInt> readings{{Reading{}, 1}};
        for (std::size_t index = 0; index < plan_.pools().size(); ++index) {
            const Weights subtotals = sumOf(partsOf(*plan_.pools()[index]), meter_);
            const auto words = static_cast<double>(mpz_size(raw(readings.begin()->second)));
            meter_.spend(static_cast<double>(readings.size() * subtotals.size()) * (120 + words));
            meter_.requireRoom(4 * static_cast<double>(subtotals.size()), words + wordsOf(subtotals));
            std::map<Reading, BigInt> next;
            for (const auto& [reading, ways] : readings) {
                for (const auto& [subtotal, count] : subtotals) {
                    meter_.checkStop();
                    addProduct(next[game.read(reading, index, subtotal)], ways, count);
                }
            }
            readings = std::move(next);
        }

        Weights totals;
        std::vector<BandCount> bands;
        for (const Band band : game.bands()) {
            bands.push_back({band, 0});
        }
        for (const auto& [reading, ways] : readings) {
            totals.push_back({game.total(reading), ways});
            std::ranges::find(bands, game.band(reading), &BandCount::band)->count += ways;
        }
        sortByTotal(totals, meter_);
        return Distribution(normalized(std::move(totals)), std::move(bands));
    }

    const Plan& plan_;
    std::span<const Hold> holds_;
    Meter meter_;
};

tl::expected<Distribution, Refusal> countOrRefuse(const Plan& plan, std::span<const Hold> holds,
                                                  Meter meter) {
    try {
        return Counter(plan, holds, std::move(meter)).run();
    } catch (Refusal refusal) {
        return tl::unexpected(refusal);
    }
}

} // namespace

tl::expected<Distribution, Refusal> distributionOf(const Plan& plan, std::span<const Hold> holds,
                                                   const std::stop_token& stop, Budget budget) {
    const Meter meter(budget, stop);
    if (!stop.stop_possible() || stop.stop_requested()) {
        return countOrRefuse(plan, holds, meter);
    }
    // Neither a long product in GMP nor the freeing of a million counts can be interrupted. So the count has
    // a thread of its own, which a stop leaves to wind down alone.
    std::packaged_task count([plan, held = std::vector(holds.begin(), holds.end()), meter] {
        return countOrRefuse(plan, held, meter);
    });
    auto counted = count.get_future();
    try {
        std::thread(std::move(count)).detach();
    } catch (const std::system_error&) {
        return countOrRefuse(plan, holds, meter);
    }
    while (counted.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
        if (stop.stop_requested()) {
            return tl::unexpected(Refusal::Cancelled);
        }
    }
    return counted.get();
}

} // namespace astragal::odds
