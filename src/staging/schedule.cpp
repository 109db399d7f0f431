#include "staging/schedule.h"

#include "staging/reading_order.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace astragal::staging {
namespace {

/// The distinct waves in which the bodies are thrown, in rising order. A held die is in none.
std::vector<int> wavesOf(std::span<const StagedDie> bodies) {
    std::set<int> waves;
    for (const StagedDie& body : bodies) {
        if (body.wave >= 0) {
            waves.insert(body.wave);
        }
    }
    return {waves.begin(), waves.end()};
}

/// The waves that start a handful. The first few and the last are thrown alone, and the others together.
std::vector<int> handfulsOf(std::vector<int> waves) {
    constexpr std::size_t alone = 5;
    constexpr std::size_t handfuls = 4;
    if (waves.size() <= alone + handfuls + 1) {
        return waves;
    }
    std::vector<int> starts(waves.begin(), waves.begin() + alone);
    for (std::size_t handful = 0; handful <= handfuls; ++handful) {
        starts.push_back(waves[alone + handful * (waves.size() - 1 - alone) / handfuls]);
    }
    return starts;
}

int countBelow(const std::vector<int>& waves, int wave) {
    return static_cast<int>(std::ranges::lower_bound(waves, wave) - waves.begin());
}

/// Times that would run on past the table's patience are pressed together, the later the more.
float hurried(float time, float last) {
    constexpr float patience = 6;
    return last <= patience ? time : std::min(time, patience * std::log1p(time) / std::log1p(last));
}

/// Cues the tiles of one turn from `start`, and gives when the next turn may start.
float cueTurn(Staging& staging, std::span<const int> tiles, float start) {
    constexpr float drawingLength = 2.2F;
    constexpr float longestStagger = 3;
    const auto isDrawn = [&](int tile) { return staging.throwLayout.tiles[tile].piece != Piece::Die; };
    const auto drawn = static_cast<float>(std::ranges::count_if(tiles, isDrawn));
    const float stagger = std::min(0.45F, longestStagger / std::max(drawn, 1.0F));
    float end = start + 1;
    for (float next = start; const int tile : tiles) {
        staging.cues[tile].turns = isDrawn(tile) ? next : start;
        if (isDrawn(tile)) {
            staging.cues[tile].length = drawingLength;
            end = next + drawingLength;
            next += stagger;
        }
    }
    return end;
}

} // namespace

Staging scheduled(ThrowLayout throwLayout, const roll::Record& record) {
    const std::vector<int> waves = wavesOf(throwLayout.bodies);
    const std::vector<int> thrown = needsOrder(record) ? handfulsOf(waves) : waves;
    Staging staging{std::move(throwLayout)};
    for (StagedDie& body : staging.throwLayout.bodies) {
        body.wave = countBelow(thrown, body.wave + 1) - 1;
    }

    std::map<int, std::map<int, std::vector<int>>> tilesByWavesAndDelay;
    for (int index = 0; const StagedDie& tile : staging.throwLayout.tiles) {
        const int delay = record.rounds[tile.result].dice[tile.die].delay;
        staging.cues.push_back({countBelow(thrown, delay)});
        if (tile.wave >= 0) {
            tilesByWavesAndDelay[staging.cues.back().waves][delay].push_back(index);
        }
        ++index;
    }
    for (const auto& [landed, turns] : tilesByWavesAndDelay) {
        float time = 0;
        float leading = 0;
        for (const auto& [delay, tiles] : turns) {
            time = cueTurn(staging, tiles, time);
            leading = !thrown.empty() && delay < thrown.front() ? time : leading;
        }
        for (const auto& [delay, tiles] : turns) {
            for (const int tile : tiles) {
                staging.cues[tile].turns = hurried(staging.cues[tile].turns, time);
            }
        }
        staging.leadingTurns = std::max(staging.leadingTurns, hurried(leading, time));
    }
    return staging;
}

} // namespace astragal::staging
