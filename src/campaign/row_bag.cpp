#include "campaign/row_bag.h"

namespace astragal::campaign {
namespace {

/// One of 0 to `end - 1`, each equally likely.
odds::BigInt ticketBelow(const odds::BigInt& end, random::Draws& draws) {
    constexpr int base = 1 << 30;
    if (end <= base) {
        return draws.below(end.convert_to<int>());
    }
    for (;;) {
        odds::BigInt ticket = ticketBelow((end + base - 1) / base, draws) * base;
        ticket += draws.below(base);
        if (ticket < end) {
            return ticket;
        }
    }
}

lang::Total totalWith(odds::BigInt ticket, const RandomTable& table, const QSet<int>& spent) {
    std::size_t row = 0;
    for (; spent.contains(static_cast<int>(row)) || ticket >= table.rows[row].ways; ++row) {
        ticket -= spent.contains(static_cast<int>(row)) ? 0 : table.rows[row].ways;
    }
    auto outcome = std::ranges::lower_bound(table.totals->outcomes(), table.rows[row].range.low, {},
                                            &odds::Outcome::total);
    for (; ticket >= outcome->count; ++outcome) {
        ticket -= outcome->count;
    }
    return outcome->total;
}

} // namespace

Ball ballFrom(const RandomTable& table, const QSet<int>& spent, random::Draws& draws) {
    const lang::Total total = totalWith(ticketBelow(table.waysBut(spent), draws), table, spent);
    const auto [low, high] = table.totals->range();
    // The totals of a die such as 2d6 are no range of balls, so the ball is then shown alone.
    if (low != 1 || high > lang::limits::sides || table.totals->denominator() != high ||
        std::ssize(table.totals->outcomes()) != high) {
        return {total, QStringLiteral("draw(1, {%1})").arg(total)};
    }
    return {total, QStringLiteral("draw(1, 1..%1)").arg(high), static_cast<int>(total - 1)};
}

} // namespace astragal::campaign
