// Throws an expression many times, and reports every way in which the tray could leave a doubt.

#include "frontend/read.h"
#include "physics/throw.h"
#include "random/generator.h"
#include "staging/staging.h"
#include "support/inspection.h"
#include "support/journey.h"
#include "syntax/lex/whole_number.h"

#include <nlohmann/json.hpp>

#include <ctime>
#include <iostream>

namespace {

using namespace astragal;

double percentile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

class Soak {
public:
    void throwOnce(const staging::ThrowLayout& throwLayout, std::uint32_t seed) {
        constexpr std::array aspects{1.8F, 1.0F, 2.4F, 1.4F, 0.6F};
        bodies_ = std::max(bodies_, throwLayout.bodies.size());
        std::vector<geometry::Solid> solids;
        std::ranges::transform(
            throwLayout.bodies, std::back_inserter(solids),
            [&](const staging::StagedDie& body) { return throwLayout.faceSets[body.faceSet].solid; });
        physics::Recording recording;
        recording.floor =
            geometry::Floor::forBodies(staging::bulkOf(solids), aspects.at(seconds_.size() % aspects.size()));
        const std::clock_t start = std::clock();
        const bool settled = staging::simulateWaves(throwLayout, recording, {seed, std::nullopt, 1});
        milliseconds_.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        seconds_.push_back(static_cast<double>(recording.frames()) / physics::framesPerSecond);
        motion_.push_back(test::secondsInMotion(recording));
        unsettled_ += settled ? 0 : 1;
        const std::vector<test::Lying> dice = test::lyingIn(recording);
        doubts_.add(dice, recording.floor);
        bool teeters = false;
        for (std::size_t i = 0; i < dice.size(); ++i) {
            wrongFaces_ += dice[i].sideOnTop() == throwLayout.bodies[i].side ? 0 : 1;
            const test::Tumble tumble = test::Tumble::of(recording.tracks[i]);
            changes_.push_back(tumble.changes);
            slides_.push_back(tumble.slide);
            const test::Journey journey = test::Journey::of(recording.tracks[i], recording.floor);
            rebounds_ += journey.rebounds ? 1 : 0;
            atRim_ += journey.atRim ? 1 : 0;
            teeters |= journey.teeters;
            fromMiddle_.push_back(journey.fromMiddle);
        }
        teeters_ += teeters ? 1 : 0;
    }

    bool clean() const { return !doubts_.any() && wrongFaces_ == 0 && unsettled_ == 0; }

    nlohmann::ordered_json report() const {
        return {{"throws", seconds_.size()},
                {"bodies", bodies_},
                {"cocked", doubts_.cocked},
                {"stacked", doubts_.stacked},
                {"outside", doubts_.outside},
                {"overlapping", doubts_.overlapping},
                {"covered", doubts_.covered},
                {"wrong_face", wrongFaces_},
                {"unsettled", unsettled_},
                {"unseen_rethrows", physics::unseenRethrows()},
                {"changes_median", percentile(changes_, 0.5)},
                {"changes_p10", percentile(changes_, 0.1)},
                {"slide_widths_median", percentile(slides_, 0.5)},
                {"seconds_in_motion_median", percentile(motion_, 0.5)},
                {"share_of_dice_that_rebound", rebounds_ / static_cast<double>(fromMiddle_.size())},
                {"share_of_dice_at_rim", atRim_ / static_cast<double>(fromMiddle_.size())},
                {"share_of_throws_that_teeter", teeters_ / static_cast<double>(seconds_.size())},
                {"from_middle_median", percentile(fromMiddle_, 0.5)},
                {"cpu_ms_median", percentile(milliseconds_, 0.5)},
                {"cpu_ms_p99", percentile(milliseconds_, 0.99)},
                {"seconds_to_rest_median", percentile(seconds_, 0.5)},
                {"seconds_to_rest_p99", percentile(seconds_, 0.99)}};
    }

private:
    std::size_t bodies_ = 0;
    test::Doubts doubts_;
    int wrongFaces_ = 0;
    int unsettled_ = 0;
    int rebounds_ = 0;
    int atRim_ = 0;
    int teeters_ = 0;
    std::vector<double> motion_;
    std::vector<double> fromMiddle_;
    std::vector<double> milliseconds_;
    std::vector<double> seconds_;
    std::vector<double> changes_;
    std::vector<double> slides_;
};

} // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv, argc);
    const auto throws = arguments.size() == 3 ? syntax::parseWholeNumber(arguments[2]) : std::nullopt;
    if (!throws || *throws < 1) {
        std::cerr << "Usage: tray-soak EXPRESSION THROWS\n";
        return 2;
    }
    const auto plan = frontend::read(arguments[1]).plan;
    if (!plan || staging::firstWaveOf(*plan, staging::usualAppearanceOf).empty()) {
        std::cerr << (plan ? "This roll is all flat tiles, so there is nothing to throw."
                           : plan.error().message.render())
                  << '\n';
        return 2;
    }
    random::Generator generator(random::Key::fromSeed("tray-soak"));
    Soak soak;
    for (lang::Total i = 0; i < *throws; ++i) {
        const staging::ThrowLayout throwLayout =
            staging::stagingOf(roll::recordRoll(*plan, generator.draws()).value()).throwLayout;
        soak.throwOnce(throwLayout, generator.draws().below(std::numeric_limits<int>::max()));
    }
    std::cout << soak.report().dump(2) << '\n';
    return soak.clean() ? 0 : 1;
}
