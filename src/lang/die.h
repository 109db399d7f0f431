#pragma once

#include "lang/condition.h"

#include <vector>

namespace astragal::lang {

/// One kind of die. Its sides are numbered from 0, and each shows a face.
struct Die {
    enum class Kind {
        Numbered, ///< 1 to `sides`.
        Fate,     ///< -1, 0 and 1.
        Listed,   ///< The values in `listed`.
        Tens,     ///< 00 to 90.
        Units,    ///< 0 to 9.
        Cards,    ///< The ranks 2 to 14, each in every suit.
    };

    Kind kind = Kind::Numbered;
    int sides = 6;
    std::vector<Total> listed;

    static Die numbered(int sides) { return {Kind::Numbered, sides, {}}; }
    static Die fate() { return {Kind::Fate, 3, {}}; }
    static Die tens() { return {Kind::Tens, 10, {}}; }
    static Die units() { return {Kind::Units, 10, {}}; }
    static Die cards() { return {Kind::Cards, 52, {}}; }
    static Die withFaces(std::vector<Total> faces);

    Total face(int side) const;
    Total highestFace() const;
    bool operator==(const Die&) const = default;
};

} // namespace astragal::lang
