#pragma once

#include "lang/condition.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The problems of a school textbook: how they are put together, said, and written in the notation.
namespace astragal::problems {

using lang::Total;

namespace limits {
inline constexpr int parts = 3;
inline constexpr int items = 8;
inline constexpr int sources = 3;
inline constexpr int clauses = 6;
inline constexpr int ordered = 8; ///< The picks of one part that an event can tell apart.
inline constexpr int numbers = 1'000;
inline constexpr int copies = 100'000;
inline constexpr Total number = 1'000'000'000'000; ///< In magnitude.
} // namespace limits

enum class Kind {
    Dice,
    Coins,
    Spinner,
    ColourSpinner,
    Bag,
    Cards,
    Lots,
    Prizes,
    Attempts,
    EitherBag, ///< One of several bags is chosen, and then drawn from.
    MovedBall, ///< A ball moves from one bag to another, which is then drawn from.
    Groups,    ///< Each group has its share of the whole, and its own rate of some trait.
    People,
    Row, ///< All the people stand in a row.
};

enum class Manner { Together, InTurn, PutBack };

/// One sort of thing that can come up.
struct Item {
    std::string name = {};                            ///< The key of a `Term`, or a user's own word.
    std::array<int, limits::sources> copies{1, 1, 1}; ///< In each bag.
    Total prize = 0;

    bool operator==(const Item&) const = default;
};

/// One of several bags or groups. Its chances are kept as they were typed: 0.6, 60% or 3/5.
struct Source {
    std::string name;
    std::string share;
    std::string rate = {};

    bool operator==(const Source&) const = default;
};

/// Something that is done once or several times. Its kind says which members count.
struct Part {
    Kind kind = Kind::Dice;
    int count = 1;
    Manner manner = Manner::Together;
    std::vector<Total> numbers = {}; ///< In rising order.
    std::vector<Item> items = {};
    std::vector<Source> sources = {};
    std::string chance = {}; ///< That an attempt succeeds.

    bool operator==(const Part&) const = default;
};

enum class Is { Equal, AtLeast, AtMost, Above, Below, Between, Even, Odd, Prime, Multiple, Divisor, Word };

struct Test {
    Is is = Is::Even;
    Total number = 3;
    Total upper = 6;
    int word = 0; ///< An index into `wordsOf` its clause.
    bool negated = false;

    bool operator==(const Test&) const = default;
};

/// What a clause looks at.
enum class Measure {
    Pick,
    Sum,
    Difference,
    Product,
    Digits,
    AtLeastOne,
    All,
    None,
    Count,
    Same,
    Different,
    Largest,
    Smallest,
    Falling,
    Rising,
    Linear,
    Score,
    Adjacent,
};

struct Clause {
    Measure measure = Measure::Pick;
    int pick = 0;            ///< An index into `picksOf` the trial.
    Test each = {};          ///< What is asked of one pick, or of each that is counted.
    Test test = {Is::Equal}; ///< What is asked of the number that is worked out. It also negates the rest.
    /// The a and b of ax+by, or the points for a pick that passes and for one that does not.
    std::array<Total, 2> factors{2, 1};
    int partner = 0;     ///< The word of those who stand next to the ones that `each` names.
    bool orElse = false; ///< Whether "or" joins it to the clause before. "And" binds tighter.

    bool operator==(const Clause&) const = default;
};

using Trial = std::vector<Part>;
using Event = std::vector<Clause>;

struct Problem {
    Trial trial;
    Event event;
    Event given = {};
    /// Whether it asks for E(X) and V(X), where X is what the first clause of the event measures.
    bool asksMoments = false;

    bool operator==(const Problem&) const = default;
};

/// The commonest trial of its kind.
Part usualPart(Kind kind);
/// Two dice, and a sum of 7.
Problem usualProblem();

std::string jsonOf(const Problem& problem);
/// Absent unless `json` is a problem within the limits.
std::optional<Problem> problemFrom(std::string_view json);

} // namespace astragal::problems
