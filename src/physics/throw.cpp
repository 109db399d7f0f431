#include "physics/throw.h"

#include "geometry/corners.h"
#include "geometry/solids.h"
#include "physics/appeal.h"
#include "physics/cover.h"
#include "physics/guide.h"
#include "physics/launcher.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <ranges>

namespace astragal::physics {
namespace {

constexpr int stillFrames = framesPerSecond * 15 / 100;
constexpr int longestWaveFrames = framesPerSecond * 8;

/// From this frame on, the die is where it ends for all that the eye can tell.
int firstFrameAtRest(const Track& track) {
    const Pose& rest = track.poses.back();
    const auto stirs = [&rest](const Pose& pose) {
        return glm::distance(pose.position, rest.position) > 0.01F ||
               std::abs(glm::dot(pose.orientation, rest.orientation)) < 0.99999F;
    };
    const auto last = std::ranges::find_if(track.poses | std::views::reverse, stirs);
    return track.firstFrame + static_cast<int>(last.base() - track.poses.begin()) + 1;
}

/// One attempt at a wave: pours the dice in and runs until all lie flat and still.
class Wave {
public:
    Wave(const Recording& before, std::span<const geometry::Solid> solids, const Launch& launch)
        : before_(before), solids_(solids),
          world_(before.floor, static_cast<int>(before.tracks.size()), static_cast<int>(solids.size())),
          launcher_(before.floor, solids, launch), eye_(geometry::Camera(before.floor, {}, {1, 1}).eye()) {
        for (const Track& track : before.tracks) {
            world_.addFixed(track.solid, track.poses.back());
        }
    }

    /// Whether the dice came to a clean rest.
    bool run(const std::stop_token& stop) {
        for (; frame_ < longestWaveFrames && !stop.stop_requested(); ++frame_) {
            pour();
            world_.step(frameAfterStep(), impacts_);
            for (int die = 0; die < std::ssize(tracks_); ++die) {
                const bool wasSettled = stillness_[die].settled;
                if (wasSettled && world_.isAsleep(die)) {
                    continue;
                }
                guide(die);
                record(die);
                stillness_[die].settled = watch(die);
                if (stillness_[die].settled && !wasSettled) {
                    uncover(die);
                }
            }
            if (tracks_.size() == solids_.size() && std::ranges::all_of(stillness_, &Stillness::settled)) {
                return true;
            }
        }
        return false;
    }

    /// The wave alone, once it has run.
    Recording take() && {
        // The last frames only proved that nothing moves, so nobody needs to wait for them.
        const int end = std::ranges::max(tracks_ | std::views::transform(firstFrameAtRest));
        for (Track& track : tracks_) {
            const Pose rest = track.poses.back();
            track.poses.resize(std::min<std::size_t>(track.poses.size(), end - track.firstFrame + 1));
            track.poses.back() = rest;
        }
        return {before_.floor, std::move(tracks_), std::move(impacts_), {end}};
    }

private:
    struct Stillness {
        int still = 0; ///< The frames in a row in which it has been still.
        int slow = 0;
        int restless = 0; ///< Frames since it was last thrown or still.
        bool settled = false;
    };

    /// Each lane lets go of its next die once the last has flown clear.
    void pour() {
        for (const glm::vec3& lane : launcher_.lanes()) {
            const auto blocks = [&](const Track& track) {
                return glm::distance(track.poses.back().position, lane) < launcher_.clearance();
            };
            if (tracks_.size() < solids_.size() && std::ranges::none_of(tracks_, blocks)) {
                const geometry::Solid solid = solids_[tracks_.size()];
                const auto [pose, motion] = launcher_.release(lane, solid);
                world_.addMoving(solid, pose, motion);
                tracks_.push_back({solid, before_.frames() + frame_, launcher_.approach(pose, motion)});
                tracks_.back().poses.push_back(pose);
                stillness_.emplace_back();
                guides_.emplace_back(before_.floor, solid, motion,
                                     static_cast<int>(before_.tracks.size() + solids_.size()));
            }
        }
    }

    void guide(int die) {
        if (const std::optional<Motion> motion = guides_[die].steer(world_.pose(die), world_.motion(die))) {
            world_.setMotion(die, *motion);
        }
    }

    /// A die that spins on a corner, or a coin on its rim, would keep the table waiting.
    static bool needsDamping(const Track& track, const Pose& pose) {
        constexpr int livelyFrames = framesPerSecond * 5 / 4;
        return std::ssize(track.poses) > livelyFrames ||
               (geometry::solids::entryOf(track.solid).build == geometry::solids::Build::Flat &&
                pose.position.z < geometry::shapeOf(track.solid).radius);
    }

    void record(int die) {
        Track& track = tracks_[die];
        Pose pose = world_.pose(die);
        if (needsDamping(track, pose)) {
            world_.dampen(die);
        }
        // A hard landing sinks into the floor for a frame or two.
        const float clearHeight = geometry::shapeOf(track.solid).reach(pose.orientation, -geometry::upward);
        pose.position.z = std::max(pose.position.z, clearHeight);
        const Pose asleep = track.poses.back();
        track.poses.resize(frameAfterStep() - track.firstFrame, asleep);
        track.poses.push_back(pose);
    }

    int frameAfterStep() const { return before_.frames() + launcher_.approachFrames() + frame_ + 1; }

    /// Whether the die is at a clean rest. One that lingers cocked or on another die gets a hop.
    bool watch(int die) {
        constexpr float rockingPace = 6; // A coin can rock among its contacts for ever.
        const Motion motion = world_.motion(die);
        const float pace = std::max(glm::length(motion.velocity), glm::length(motion.spin));
        Stillness& stillness = stillness_[die];
        stillness.still = pace < 0.2F ? stillness.still + 1 : 0;
        stillness.slow = pace < 2.5F ? stillness.slow + 1 : 0;
        stillness.restless = stillness.still >= stillFrames ? 0 : stillness.restless + 1;
        if (stillness.restless > 3 * framesPerSecond && pace < rockingPace) {
            hop(die);
        }
        if (stillness.slow < stillFrames) {
            return false;
        }
        const Track& track = tracks_[die];
        RestDefects defects;
        defects.add(track.solid, track.poses.back(), before_.floor);
        if (defects.any() && (stillness.still >= stillFrames / 2 || defects.stacked > 0 ||
                              stillness.slow >= 2 * stillFrames)) {
            hop(die);
        }
        return !defects.any() && stillness.still >= stillFrames;
    }

    /// Runs when a die has settled. Where one die hides another's numeral, the hidden one hops if it can.
    void uncover(int die) {
        const Track& track = tracks_[die];
        const auto clashes = [&](const Track& other) {
            return covers(other, track, eye_) || covers(track, other, eye_);
        };
        bool hops = std::ranges::any_of(before_.tracks, clashes);
        for (int other = 0; other < std::ssize(tracks_) && !hops; ++other) {
            if (stillness_[other].settled && covers(track, tracks_[other], eye_)) {
                hop(other);
            }
            hops = stillness_[other].settled && covers(tracks_[other], track, eye_);
        }
        if (hops) {
            hop(die);
        }
    }

    void hop(int die) {
        world_.setMotion(die, launcher_.hop(towardsFreeSpace(tracks_[die])));
        stillness_[die] = {};
        guides_[die].letGo();
    }

    glm::vec2 towardsFreeSpace(const Track& track) const {
        constexpr int directions = 12;
        constexpr float stride = 2.5F;
        const auto roomTowards = [&](glm::vec2 way) {
            const glm::vec2 place = glm::vec2(track.poses.back().position) + stride * way;
            float room = 1 + std::min(before_.floor.width / 2 - std::abs(place.x),
                                      before_.floor.depth / 2 - std::abs(place.y));
            for (const auto* tracks : {&before_.tracks, &tracks_}) {
                for (const Track& other : *tracks) {
                    if (&other != &track) {
                        room = std::min(room, glm::distance(place, glm::vec2(other.poses.back().position)));
                    }
                }
            }
            return room;
        };
        return std::ranges::max(geometry::ring(directions, 1), {}, roomTowards);
    }

    const Recording& before_;
    std::span<const geometry::Solid> solids_;
    World world_;
    Launcher launcher_;
    glm::vec3 eye_;
    int frame_ = 0;
    std::vector<Track> tracks_;
    std::vector<Stillness> stillness_;
    std::vector<Guide> guides_;
    std::vector<Impact> impacts_;
};

std::atomic<std::int64_t> rethrows;

/// A few dice are simulated so quickly that there is time to choose among several paths. A throw that someone
/// has aimed is taken as it comes.
int takesFor(const Recording& before, std::span<const geometry::Solid> solids, const Launch& launch) {
    constexpr int mostTakes = 8;
    const float work =
        std::transform_reduce(solids.begin(), solids.end(), static_cast<float>(before.tracks.size()),
                              std::plus(), geometry::solids::bulkOf);
    return launch.direction ? 1 : std::clamp(static_cast<int>(26 / work), 1, mostTakes);
}

} // namespace

std::int64_t unseenRethrows() {
    return rethrows;
}

bool throwWave(Recording& recording, std::span<const geometry::Solid> solids, const Launch& launch,
               const std::stop_token& stop) {
    constexpr int mostAttempts = 20;
    if (solids.empty()) {
        return true;
    }
    static std::mutex bullet;
    const std::scoped_lock lock(bullet);
    const int wanted = takesFor(recording, solids, launch);
    std::vector<Recording> takes;
    Launch attempt = launch;
    for (int tries = 0; tries < mostAttempts && std::ssize(takes) < wanted; ++tries, ++attempt.seed) {
        if (Wave wave(recording, solids, attempt); wave.run(stop)) {
            takes.push_back(std::move(wave).take());
        } else if (stop.stop_requested()) {
            return false;
        } else {
            ++rethrows; // The rare wave that will not settle is thrown again, unseen.
        }
    }
    if (takes.empty()) {
        return false;
    }
    Recording& best = *std::ranges::max_element(takes, {}, appealOf);
    std::ranges::move(best.tracks, std::back_inserter(recording.tracks));
    std::ranges::copy(best.impacts, std::back_inserter(recording.impacts));
    recording.waveEnds.push_back(best.frames());
    return true;
}

} // namespace astragal::physics
