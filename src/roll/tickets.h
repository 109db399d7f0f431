#pragma once

#include "lang/dice.h"
#include "random/draws.h"

#include <algorithm>
#include <utility>

// Each thing in a bag has a number, its ticket. The copies of one face have consecutive ones.
namespace astragal::roll {

/// The tickets of what is out of the bag already, in rising order.
inline std::vector<int> ticketsGoneFrom(const lang::Dice& bag) {
    std::vector<int> tickets;
    int first = 0;
    for (int side = 0; const int gone : bag.gone) {
        for (; side < gone; ++side) {
            first += bag.weightOf(side);
        }
        tickets.push_back(tickets.empty() ? first : std::max(first, tickets.back() + 1));
    }
    return tickets;
}

/// Draws one of the tickets below `all` that are not `taken`, each as likely as any other, and adds it.
inline int takeTicket(int all, std::vector<int>& taken, random::Draws& draws) {
    int ticket = draws.below(all - static_cast<int>(taken.size()));
    // Neither loop branches on the ticket, which no processor could foresee.
    for (const int each : taken) {
        ticket += each <= ticket ? 1 : 0;
    }
    int carried = ticket;
    for (int& each : taken) {
        carried = std::max(carried, std::exchange(each, std::min(each, carried)));
    }
    taken.push_back(carried);
    return ticket;
}

} // namespace astragal::roll
