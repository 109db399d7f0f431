#include "app/core/palette.h"

namespace astragal::app {
namespace {

struct Palette {
    std::array<QRgb, tonesInSet> tones; ///< None is the green of the felt.
    QRgb paleInk;
    QRgb darkInk;
};

/// In the order of `Finish`.
constexpr auto palettes = std::to_array<Palette>({
    {{0xbe1626, 0xf4e8d2, 0xf0a024, 0x780c3c, 0xe05826}, 0xfff6e2, 0x3a0a10},
    {{0xf0e4c8, 0x2a201b, 0xa0642c, 0x8c2018, 0xd0a868}, 0xfff0d2, 0x1c120c},
    {{0xf8c860, 0x44484e, 0xe08c60, 0xe6eaf0, 0x8a6634}, 0xfff4dc, 0x120e0a},
    {{0xff9426, 0xc8ecff, 0x5a3cf0, 0x2484f4, 0x8c0c1c}, 0xffffff, 0x120e14},
    {{0x1c54e6, 0xb0d4ff, 0x34b8f0, 0x4412a4, 0x9c5ce4}, 0xffffff, 0x0a1440},
    {{0xeceae4, 0x1e2024, 0xa9b0bc, 0x1c3696, 0x4c70b4}, 0xffdf94, 0x1e1a16},
});

const Palette& paletteOf(Finish finish) {
    // Bark is always dark, or it would pass for a stick's pale, flat side.
    static constexpr Palette bark{{0x7a4a22, 0x24407c, 0x94241c, 0x2a201b, 0x642c6c}, 0xfff0d2, 0x1c120c};
    return finish == woodFinish ? bark : palettes.at(static_cast<std::size_t>(finish));
}

} // namespace

int toneOfKind(const lang::Die& die) {
    constexpr auto bySides = std::to_array<std::pair<int, int>>({{2, 0},
                                                                 {3, 1},
                                                                 {4, 3},
                                                                 {5, 0},
                                                                 {6, 0},
                                                                 {7, 3},
                                                                 {8, 1},
                                                                 {10, 2},
                                                                 {12, 0},
                                                                 {14, 1},
                                                                 {16, 4},
                                                                 {20, 3},
                                                                 {24, 2},
                                                                 {30, 1},
                                                                 {100, 4}});
    const bool percentile = die.kind == lang::Die::Kind::Tens || die.kind == lang::Die::Kind::Units;
    const auto* found = std::ranges::find(bySides, percentile ? 100 : die.sides, &std::pair<int, int>::first);
    return found != bySides.end() && (percentile || die.kind == lang::Die::Kind::Numbered) ? found->second
                                                                                           : neutralTone;
}

QColor colourOfTone(int tone, Finish finish) {
    constexpr QRgb slate = 0x55617a;
    if (tone == neutralTone) {
        return slate;
    }
    const QColor colour = paletteOf(finish).tones.at(tone % tonesInSet);
    return tone / tonesInSet % 2 == 0 ? colour : otherShadeOf(colour);
}

QColor otherShadeOf(const QColor& colour) {
    constexpr int dark = 90;
    return colour.value() > dark
               ? colour.darker(175)
               : QColor::fromHsv(colour.hsvHue(), colour.hsvSaturation(), colour.value() + dark);
}

QColor inkOn(const QColor& body, Finish finish) {
    constexpr int pale = 145;
    return qGray(body.rgb()) > pale ? paletteOf(finish).darkInk : paletteOf(finish).paleInk;
}

} // namespace astragal::app
