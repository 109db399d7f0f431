#include "staging/staging.h"

#include "geometry/solids.h"
#include "lang/game_rules.h"
#include "staging/reading_order.h"
#include "staging/schedule.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace astragal::staging {
namespace {

using lang::Die;

std::vector<std::string> captionsOf(const lang::Dice& dice) {
    const Die& die = dice.die;
    std::vector<std::string> captions;
    captions.reserve(die.sides);
    for (int side = 0; side < die.sides; ++side) {
        captions.push_back(die.kind == Die::Kind::Fate && die.face(side) == 0 ? "" : dice.caption(side));
    }
    return captions;
}

/// The solids that show one die: none, one, or the tens and units of a d100.
std::vector<FaceSet> faceSetsOf(const lang::Dice& dice, const AppearanceOf& appearanceOf) {
    if (pieceOf(dice) != Piece::Die) {
        return {};
    }
    if (dice.die == Die::numbered(100)) {
        return {faceSetOf({geometry::Solid::D10, captionsOf({1, Die::tens()})}),
                faceSetOf({geometry::Solid::D10, captionsOf({1, Die::units()})})};
    }
    const DieAppearance appearance = appearanceOf(dice);
    return appearance.solid ? std::vector{faceSetOf(appearance)} : std::vector<FaceSet>{};
}

int indexOfFaceSet(std::vector<FaceSet>& faceSets, const FaceSet& faceSet) {
    const auto index = static_cast<int>(std::ranges::find(faceSets, faceSet) - faceSets.begin());
    if (index == std::ssize(faceSets)) {
        faceSets.push_back(faceSet);
    }
    return index;
}

void addDice(ThrowLayout& throwLayout, const roll::Round& round, int result,
             const AppearanceOf& appearanceOf) {
    std::vector<std::vector<int>> faceSetsOfKind;
    for (const lang::Dice& kind : round.kinds) {
        std::vector<int>& indices = faceSetsOfKind.emplace_back();
        for (const FaceSet& faceSet :
             appearanceOf ? faceSetsOf(kind, appearanceOf) : std::vector<FaceSet>{}) {
            indices.push_back(indexOfFaceSet(throwLayout.faceSets, faceSet));
        }
    }
    for (int index = 0; index < std::ssize(round.dice); ++index) {
        const roll::ThrownDie& die = round.dice[index];
        const std::vector<int>& faceSets = faceSetsOfKind[die.kind];
        const int wave = die.held ? -1 : die.delay + die.wave;
        if (faceSets.empty()) {
            throwLayout.tiles.push_back({result, index, -1, die.side, wave, pieceOf(round.kindOf(die))});
        } else if (faceSets.size() == 1) {
            throwLayout.bodies.push_back({result, index, faceSets[0], die.side, wave});
        } else {
            throwLayout.bodies.push_back(
                {result, index, faceSets[0], static_cast<int>(die.face / 10 % 10), wave});
            throwLayout.bodies.back().tens = true;
            throwLayout.bodies.push_back({result, index, faceSets[1], static_cast<int>(die.face % 10), wave});
        }
    }
}

/// A hand, a turn and a pair each lie together.
void groupTiles(std::vector<StagedDie>& tiles, const roll::Record& record) {
    std::vector<StagedDie> grouped;
    for (const auto& [index, gap] : readingOrder(record, tiles, Sorting::AsThrown)) {
        grouped.emplace_back(tiles[index]).gapBefore = gap;
    }
    tiles = std::move(grouped);
}

} // namespace

Piece pieceOf(const lang::Dice& dice) {
    if (dice.isCards()) {
        return Piece::Card;
    }
    return dice.drawn ? Piece::Ball : Piece::Die;
}

std::vector<geometry::Solid> ThrowLayout::solidsOfWave(int wave) const {
    std::vector<geometry::Solid> solids;
    for (const StagedDie& body : bodies) {
        if (body.wave == wave) {
            solids.push_back(faceSets[body.faceSet].solid);
        }
    }
    return solids;
}

FaceSet faceSetOf(const DieAppearance& appearance) {
    const auto& [solid, faces] = appearance;
    const std::size_t sides = geometry::shapeOf(solid.value()).sides.size();
    FaceSet faceSet{*solid, faces};
    while (faceSet.faces.size() < sides) {
        faceSet.faces.push_back(sides % faces.size() == 0 ? faces[faceSet.faces.size() % faces.size()] : "");
    }
    return faceSet;
}

std::optional<geometry::Solid> usualSolidOf(const lang::Dice& dice) {
    const Die& die = dice.die;
    const geometry::solids::Entry* entry = dice.look ? geometry::solids::named(dice.look->solid) : nullptr;
    if (!entry || entry->faces < die.sides) {
        const bool isCube = die.kind == Die::Kind::Fate || die.sides == 1;
        entry = geometry::solids::fitting(isCube ? 6 : die.sides);
    }
    return entry ? std::optional(entry->solid) : std::nullopt;
}

DieAppearance usualAppearanceOf(const lang::Dice& dice) {
    const std::optional<geometry::Solid> solid = usualSolidOf(dice);
    return solid ? DieAppearance{solid, captionsOf(dice)} : DieAppearance{};
}

Staging stagingOf(const roll::Record& record, const AppearanceOf& appearanceOf) {
    ThrowLayout throwLayout;
    for (int result = 0; result < std::ssize(record.rounds); ++result) {
        addDice(throwLayout, record.rounds[result], result, appearanceOf);
    }
    if (std::ssize(throwLayout.bodies) > physics::mostBodies) {
        return stagingOf(record, {});
    }
    std::ranges::stable_sort(throwLayout.bodies, {}, &StagedDie::wave);
    const auto isDrawn = [](const StagedDie& tile) { return tile.piece != Piece::Die; };
    if (needsOrder(record) || std::ranges::any_of(throwLayout.tiles, isDrawn)) {
        groupTiles(throwLayout.tiles, record);
    }
    return scheduled(std::move(throwLayout), record);
}

std::vector<geometry::Solid> firstWaveOf(const lang::Plan& plan, const AppearanceOf& appearanceOf) {
    const lang::Program& program = plan.program();
    std::vector<geometry::Solid> solids;
    for (int repeat = 0; repeat < program.script.repeats; ++repeat) {
        for (const lang::PoolEntry& pool : program.pools) {
            for (const FaceSet& faceSet : faceSetsOf(pool.dice, appearanceOf)) {
                solids.insert(solids.end(), pool.firstThrown, faceSet.solid);
            }
            if (std::ssize(solids) > physics::mostBodies) {
                return {};
            }
        }
    }
    return solids;
}

bool needsTiles(const lang::Plan& plan, const AppearanceOf& appearanceOf) {
    return std::ranges::any_of(plan.program().pools, [&appearanceOf](const lang::PoolEntry& pool) {
        return pool.firstThrown > 0 && faceSetsOf(pool.dice, appearanceOf).empty();
    });
}

int bulkOf(std::span<const geometry::Solid> solids) {
    return static_cast<int>(std::lround(
        std::transform_reduce(solids.begin(), solids.end(), 0.0F, std::plus(), geometry::solids::bulkOf)));
}

void turnToFaces(const ThrowLayout& throwLayout, physics::Recording& recording) {
    assert(recording.tracks.size() <= throwLayout.bodies.size());
    for (std::size_t i = 0; i < recording.tracks.size(); ++i) {
        if (throwLayout.bodies[i].wave >= 0) {
            recording.tracks[i].show(throwLayout.bodies[i].side);
        }
    }
}

bool simulateWaves(const ThrowLayout& throwLayout, physics::Recording& recording, physics::Launch launch,
                   const std::stop_token& stop) {
    assert(std::ranges::is_sorted(throwLayout.bodies, {}, &StagedDie::wave));
    constexpr std::uint32_t seedsPerWave = 1000;
    for (auto wave = static_cast<int>(recording.waveEnds.size()); wave < throwLayout.waves(); ++wave) {
        const physics::Launch later{launch.seed + seedsPerWave * wave, std::nullopt, 0.85F};
        if (!physics::throwWave(recording, throwLayout.solidsOfWave(wave), wave == 0 ? launch : later,
                                stop)) {
            return false;
        }
    }
    turnToFaces(throwLayout, recording);
    return true;
}

} // namespace astragal::staging
