#include "problems/trial.h"

#include "lang/limits.h"
#include "problems/terms.h"
#include "problems/typed.h"
#include "syntax/game_file/games.h"

#include <numeric>

namespace astragal::problems {
namespace {

bool sharesAddUp(const Part& part) {
    Ratio sum;
    for (const Source& source : part.sources) {
        const Ratio share = ratioIn(source.share).value();
        sum = {sum.numerator * share.denominator + share.numerator * sum.denominator,
               sum.denominator * share.denominator};
    }
    return sum.numerator == sum.denominator;
}

/// The fewest things that it may have to draw from.
int fewestIn(const Part& part) {
    if (part.kind == Kind::MovedBall) {
        return sizeOf(part, 0) > 0 ? sizeOf(part, 1) + 1 : 0;
    }
    int fewest = sizeOf(part);
    for (int source = 1; source < std::ssize(part.sources); ++source) {
        fewest = std::min(fewest, sizeOf(part, source));
    }
    return fewest;
}

template <class Named>
const Named* repeatedIn(const std::vector<Named>& all) {
    const auto found = std::ranges::find_if(
        all, [&all](const Named& each) { return std::ranges::count(all, each.name, &Named::name) > 1; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

bool isNumeric(const Part& part) {
    return !part.numbers.empty() || part.kind == Kind::Prizes;
}

bool isDrawn(const Part& part) {
    return mannersOf(part.kind).back() == Manner::PutBack || part.kind == Kind::People ||
           part.kind == Kind::Row;
}

std::vector<Manner> mannersOf(Kind kind) {
    switch (kind) {
    case Kind::Dice:
    case Kind::Coins:
    case Kind::People:
        return {Manner::Together, Manner::InTurn};
    case Kind::Spinner:
    case Kind::ColourSpinner:
    case Kind::Attempts:
    case Kind::Row:
        return {Manner::InTurn};
    case Kind::Groups:
        return {Manner::Together};
    default:
        return {Manner::Together, Manner::InTurn, Manner::PutBack};
    }
}

int mostPicksOf(const Part& part) {
    if (part.kind == Kind::Groups || part.kind == Kind::Row) {
        return 1;
    }
    return isDrawn(part) ? lang::limits::repeats : lang::limits::dice;
}

int pickCountOf(const Part& part) {
    return part.kind == Kind::Row ? std::min(sizeOf(part), limits::ordered) : part.count;
}

int sizeOf(const Part& part, int source) {
    return std::accumulate(part.items.begin(), part.items.end(), static_cast<int>(part.numbers.size()),
                           [source](int sum, const Item& item) { return sum + item.copies.at(source); });
}

bool hasEqualShares(const Part& part) {
    return std::ranges::all_of(part.sources, [&part](const Source& source) {
        return ratioIn(source.share) == ratioIn(part.sources[0].share);
    });
}

std::vector<Pick> picksOf(const Trial& trial) {
    std::vector<Pick> picks;
    for (int part = 0; part < std::ssize(trial); ++part) {
        for (int index = trial[part].sources.empty() ? 0 : -1; index < pickCountOf(trial[part]); ++index) {
            picks.push_back({part, index});
        }
    }
    return picks;
}

std::string letterOf(const Trial& trial, int part) {
    const Kind kind = trial[part].kind;
    const auto before = std::ranges::count(trial.begin(), trial.begin() + part, kind, &Part::kind);
    return std::ranges::count(trial, kind, &Part::kind) > 1 ? std::string(1, static_cast<char>('A' + before))
                                                            : std::string();
}

bool isDrawnByTurns(const Trial& trial) {
    const Part& part = trial.front();
    return trial.size() == 1 && part.kind == Kind::Lots && part.manner != Manner::Together &&
           part.count > 1 && part.count <= limits::ordered;
}

auto faultOf(const Part& part) -> std::optional<Text> {
    const Item* item = part.kind == Kind::Prizes ? nullptr : repeatedIn(part.items);
    if (const Source* source = repeatedIn(part.sources); item || source) {
        return Text::tr("“{0}” is listed twice.")
            .with(syntax::textOf(shownName(item ? item->name : source->name, part.kind)));
    }
    if (!part.sources.empty() && part.kind != Kind::MovedBall && !sharesAddUp(part)) {
        return part.kind == Kind::Groups ? Text::tr("The shares of the groups must add up to 100%.")
                                         : Text::tr("The chances of the bags must add up to 1.");
    }
    if (std::ranges::any_of(part.items, [](const Item& each) { return each.copies[0] < 0; })) {
        return Text::tr("More lots win than there are.");
    }
    if (part.kind == Kind::Row && sizeOf(part) > limits::ordered) {
        return Text::tr("A row can have at most {0} people.").with(limits::ordered);
    }
    if (isDrawn(part) && fewestIn(part) == 0) {
        return Text::tr("There is nothing to draw from.");
    }
    if (isDrawn(part) && part.manner != Manner::PutBack && part.count > fewestIn(part)) {
        return Text::tr("You cannot draw {0} from {1} without putting any back.")
            .with(part.count, fewestIn(part));
    }
    return std::nullopt;
}

} // namespace astragal::problems
