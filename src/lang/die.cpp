#include "lang/die.h"

#include "lang/cards.h"

#include <algorithm>
#include <cassert>

namespace astragal::lang {

Die Die::withFaces(std::vector<Total> faces) {
    const auto sides = static_cast<int>(faces.size());
    return {Kind::Listed, sides, std::move(faces)};
}

Total Die::face(int side) const {
    assert(side >= 0 && side < sides);
    switch (kind) {
    case Kind::Fate:
        return side - 1;
    case Kind::Listed:
        return listed[side];
    case Kind::Tens:
        return Total{10} * side;
    case Kind::Units:
        return side;
    case Kind::Cards:
        return rankOfCard(side);
    case Kind::Numbered:
        break;
    }
    return side + 1;
}

Total Die::highestFace() const {
    return kind == Kind::Listed ? std::ranges::max(listed) : face(sides - 1);
}

} // namespace astragal::lang
