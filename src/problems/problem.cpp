#include "problems/problem.h"

#include "problems/typed.h"

namespace astragal::problems {

Part usualPart(Kind kind) {
    using enum Manner;
    const auto upTo = [](const char* last) { return *numbersIn(std::string("1..") + last); };
    const std::vector<Item> balls{{"White", {2, 4, 1}}, {"Black", {3, 1, 1}}};
    const std::vector<Source> twoBags{{"A", "1/2"}, {"B", "1/2"}};
    switch (kind) {
    case Kind::Dice:
        return {kind, 1, Together, upTo("6")};
    case Kind::Coins:
        return {kind, 1, Together, {}, {{"Heads"}, {"Tails"}}};
    case Kind::Spinner:
        return {kind, 1, InTurn, upTo("8")};
    case Kind::ColourSpinner:
        return {kind, 1, InTurn, {}, {{"Red", {3}}, {"Blue", {2}}, {"Yellow", {1}}}};
    case Kind::Bag:
        return {kind, 2, Together, {}, {{"White", {3}}, {"Black", {2}}}};
    case Kind::Cards:
        return {kind, 1, Together, upTo("10")};
    case Kind::Lots:
        return {kind, 2, InTurn, {}, {{"Win", {2}}, {"Blank", {8}}}};
    case Kind::Prizes:
        return {kind, 1, Together, {}, {{{}, {1}, 10'000}, {{}, {9}, 1'000}, {{}, {90}, 0}}};
    case Kind::Attempts:
        return {kind, 3, InTurn, {}, {{"Success"}, {"Failure"}}, {}, "0.6"};
    case Kind::EitherBag:
    case Kind::MovedBall:
        return {kind, 1, Together, {}, balls, twoBags};
    case Kind::Groups:
        return {kind, 1, Together, {}, {{"Faulty"}}, {{"A", "70%", "1%"}, {"B", "30%", "5%"}}};
    case Kind::People:
        return {kind, 2, Together, {}, {{"Boy", {3}}, {"Girl", {2}}}};
    case Kind::Row:
        return {kind, 1, InTurn, {}, {{"A"}, {"B"}, {"C"}, {"D"}}};
    }
    return {};
}

Problem usualProblem() {
    Part dice = usualPart(Kind::Dice);
    dice.count = 2;
    return {{dice}, {{.measure = Measure::Sum, .test = {Is::Equal, 7, 9}}}};
}

} // namespace astragal::problems
