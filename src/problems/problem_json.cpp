#include "problems/trial.h"
#include "problems/typed.h"

#include <nlohmann/json.hpp>

namespace astragal::problems {

// clang-format off
NLOHMANN_JSON_SERIALIZE_ENUM(Kind, {
    {Kind::Dice, "dice"}, {Kind::Coins, "coins"}, {Kind::Spinner, "spinner"},
    {Kind::ColourSpinner, "colour_spinner"}, {Kind::Bag, "bag"}, {Kind::Cards, "cards"}, {Kind::Lots, "lots"},
    {Kind::Prizes, "prizes"}, {Kind::Attempts, "attempts"}, {Kind::EitherBag, "either_bag"},
    {Kind::MovedBall, "moved_ball"}, {Kind::Groups, "groups"}, {Kind::People, "people"}, {Kind::Row, "row"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Manner, {
    {Manner::Together, "together"}, {Manner::InTurn, "in_turn"}, {Manner::PutBack, "put_back"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Is, {
    {Is::Equal, "equal"}, {Is::AtLeast, "at_least"}, {Is::AtMost, "at_most"}, {Is::Above, "above"},
    {Is::Below, "below"}, {Is::Between, "between"}, {Is::Even, "even"}, {Is::Odd, "odd"}, {Is::Prime, "prime"},
    {Is::Multiple, "multiple"}, {Is::Divisor, "divisor"}, {Is::Word, "word"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Measure, {
    {Measure::Pick, "pick"}, {Measure::Sum, "sum"}, {Measure::Difference, "difference"},
    {Measure::Product, "product"}, {Measure::Digits, "digits"}, {Measure::AtLeastOne, "at_least_one"},
    {Measure::All, "all"}, {Measure::None, "none"}, {Measure::Count, "count"}, {Measure::Same, "same"},
    {Measure::Different, "different"}, {Measure::Largest, "largest"}, {Measure::Smallest, "smallest"},
    {Measure::Falling, "falling"}, {Measure::Rising, "rising"}, {Measure::Linear, "linear"},
    {Measure::Score, "score"}, {Measure::Adjacent, "adjacent"}})
// clang-format on
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Item, name, copies, prize)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Source, name, share, rate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, kind, count, manner, numbers, items, sources, chance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Test, is, number, upper, word, negated)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Clause, measure, pick, each, test, factors, partner, orElse)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Problem, trial, event, given, asksMoments)

namespace {

/// Whether it has what its kind needs, as each part does that the form has made.
bool isWhole(const Part& part) {
    const Part usual = usualPart(part.kind);
    const auto hasCopies = [](const Item& item) {
        return std::ranges::min(item.copies) >= -limits::copies &&
               std::ranges::max(item.copies) <= limits::copies;
    };
    const auto hasChances = [&part](const Source& source) {
        return ratioIn(source.share) && (part.kind != Kind::Groups || ratioIn(source.rate));
    };
    return part.count >= 1 && part.count <= mostPicksOf(part) &&
           part.numbers.empty() == usual.numbers.empty() && part.numbers.size() <= limits::numbers &&
           part.items.size() >= std::min<std::size_t>(usual.items.size(), 2) &&
           part.items.size() <= limits::items && part.sources.size() >= usual.sources.size() &&
           part.sources.size() <= limits::sources && (usual.chance.empty() || ratioIn(part.chance)) &&
           std::ranges::all_of(part.items, hasCopies) && std::ranges::all_of(part.sources, hasChances);
}

} // namespace

std::string jsonOf(const Problem& problem) {
    return nlohmann::json(problem).dump();
}

std::optional<Problem> problemFrom(std::string_view json) {
    try {
        auto problem = nlohmann::json::parse(json).get<Problem>();
        const bool whole = !problem.trial.empty() && problem.trial.size() <= limits::parts &&
                           !problem.event.empty() && std::ranges::all_of(problem.trial, isWhole);
        return whole ? std::optional(std::move(problem)) : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace astragal::problems
