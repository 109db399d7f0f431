#include "app/sound/impact_synth.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <random>
#include <span>

namespace astragal::app {
namespace {

struct Partial {
    float hertz = 0;
    float level = 0;
    float decay = 0; ///< Seconds to fall to 1/e.
};

struct Voice {
    std::array<Partial, 3> partials;
    Partial noise; ///< Its `hertz` is the cut-off of a low-pass filter.
};

/// The first three are indexed by `physics::Surface`: a muffled thud, a wooden knock and a bright click. Then
/// come a coin's ring, a stick's clack, a hollow ball's tock and the flick of a card.
constexpr std::array<Voice, 7> voices{{
    {{{{170, 0.45F, 0.016F}, {390, 0.25F, 0.010F}, {1150, 0.10F, 0.005F}}}, {1300, 0.8F, 0.007F}},
    {{{{480, 0.50F, 0.020F}, {1040, 0.40F, 0.013F}, {2150, 0.25F, 0.007F}}}, {3500, 0.6F, 0.003F}},
    {{{{2700, 0.35F, 0.006F}, {4300, 0.35F, 0.004F}, {6600, 0.22F, 0.003F}}}, {9000, 0.5F, 0.0015F}},
    {{{{3520, 0.30F, 0.110F}, {6090, 0.20F, 0.075F}, {8210, 0.12F, 0.045F}}}, {6000, 0.3F, 0.002F}},
    {{{{860, 0.55F, 0.018F}, {2330, 0.42F, 0.011F}, {4400, 0.20F, 0.005F}}}, {4200, 0.7F, 0.002F}},
    {{{{720, 0.45F, 0.022F}, {1490, 0.22F, 0.012F}, {3100, 0.08F, 0.005F}}}, {2000, 0.4F, 0.003F}},
    {{{{210, 0.06F, 0.022F}, {1900, 0.04F, 0.004F}, {5200, 0.03F, 0.003F}}}, {5500, 0.6F, 0.018F}},
}};
constexpr int longestKnock = sampleRate * 6 / 10;
constexpr std::size_t takes = 8; ///< Each voice has this many variants, so that knocks differ.

std::vector<float> knockOf(const Voice& voice, std::minstd_rand& random) {
    std::uniform_real_distribution<float> either(-1, 1);
    const float pitch = 1 + 0.12F * either(random);
    const float smoothing = 1 - std::exp(-glm::two_pi<float>() * voice.noise.hertz / sampleRate);
    std::vector<float> samples(
        std::min(longestKnock, static_cast<int>(6 * voice.partials[0].decay * sampleRate)));
    float noise = 0;
    for (int i = 0; i < std::ssize(samples); ++i) {
        const float time = static_cast<float>(i) / sampleRate;
        noise += smoothing * (either(random) - noise);
        samples[i] = noise * voice.noise.level * std::exp(-time / voice.noise.decay);
        for (const Partial& partial : voice.partials) {
            samples[i] += partial.level * std::exp(-time / partial.decay) *
                          std::sin(glm::two_pi<float>() * partial.hertz * pitch * time);
        }
    }
    return samples;
}

std::size_t voiceOf(const physics::Impact& impact) {
    constexpr std::size_t ring = 3;
    constexpr std::size_t clack = 4;
    if (impact.solid == geometry::Solid::Coin) {
        return ring;
    }
    return impact.solid == geometry::Solid::Stick ? clack : static_cast<std::size_t>(impact.surface);
}

std::size_t voiceOf(const Tap& tap) {
    constexpr std::size_t tock = 5;
    constexpr std::size_t flick = 6;
    return tap.piece == staging::Piece::Card ? flick : tock;
}

/// Four bells up a major chord.
void addFanfare(std::span<float> mix) {
    constexpr std::array notes{784.0F, 987.8F, 1174.7F, 1568.0F};
    constexpr std::size_t apart = sampleRate * 7 / 100;
    for (std::size_t note = 0; note < notes.size(); ++note) {
        for (std::size_t i = 0; 2 * (note * apart + i) + 1 < mix.size(); ++i) {
            const float time = static_cast<float>(i) / sampleRate;
            const float phase = glm::two_pi<float>() * notes.at(note) * time;
            const float sample = 0.17F * std::min(1.0F, time / 0.003F) * std::exp(-time / 0.14F) *
                                 (std::sin(phase) + 0.3F * std::sin(3 * phase) * std::exp(-time / 0.05F));
            mix[2 * (note * apart + i)] += sample;
            mix[2 * (note * apart + i) + 1] += sample;
        }
    }
}

/// A voice is made when it is first heard. The coin's alone takes a megabyte.
const std::vector<float>& knockFor(std::size_t voice, std::size_t take) {
    static std::array<std::once_flag, voices.size()> made;
    static std::array<std::array<std::vector<float>, takes>, voices.size()> knocks;
    std::call_once(made.at(voice), [voice] {
        std::minstd_rand random(voice + 1);
        std::ranges::generate(knocks.at(voice), [&] { return knockOf(voices.at(voice), random); });
    });
    return knocks.at(voice).at(take % takes);
}

/// One that does not lie wholly within the mix is left out.
void addKnock(std::span<float> mix, std::ptrdiff_t start, std::span<const float> knock, float level,
              float across) {
    if (start < 0 || 2 * (start + std::ssize(knock)) > std::ssize(mix)) {
        return;
    }
    const float right = std::clamp(across, 0.0F, 1.0F);
    const std::array gains{level * std::sqrt(1 - right), level * std::sqrt(right)};
    for (std::ptrdiff_t i = 0; i < std::ssize(knock); ++i) {
        mix[2 * (start + i)] += gains[0] * knock[i];
        mix[2 * (start + i) + 1] += gains[1] * knock[i];
    }
}

} // namespace

std::vector<std::int16_t> samplesOf(const physics::Recording& recording, const physics::Timeline& timeline,
                                    float second, bool fanfare, std::span<const Tap> taps) {
    constexpr float loudestSpeed = 90;
    const auto sampleAt = [&](float time) {
        return static_cast<std::ptrdiff_t>((time - second) * sampleRate);
    };
    const bool rings =
        std::ranges::count(recording.impacts, geometry::Solid::Coin, &physics::Impact::solid) > 0;
    const float tail = fanfare ? 1 : (rings ? 0.7F : 0.25F);
    float end = timeline.seconds();
    for (const Tap& tap : taps) {
        end = std::max(end, tap.second);
    }
    std::vector<float> mix(2 * std::max<std::ptrdiff_t>(0, sampleAt(end + tail)));
    if (fanfare) {
        addFanfare(std::span(mix).subspan(2 * std::max<std::ptrdiff_t>(0, sampleAt(end))));
    }
    const float crowdGain = std::pow(
        static_cast<float>(std::max<std::size_t>(1, recording.tracks.size() + taps.size() / 2)), -0.3F);
    std::minstd_rand random;
    for (const physics::Impact& impact : recording.impacts) {
        // Knocks of one frame are spread over it, or a crowd would buzz at the frame rate.
        const float frame = static_cast<float>(impact.frame) + std::generate_canonical<float, 16>(random);
        addKnock(mix, sampleAt(timeline.secondAt(frame)), knockFor(voiceOf(impact), random()),
                 crowdGain * std::min(1.0F, impact.speed / loudestSpeed),
                 0.5F + 0.6F * impact.x / recording.floor.width);
    }
    for (const Tap& tap : taps) {
        addKnock(mix, sampleAt(tap.second), knockFor(voiceOf(tap), random()), crowdGain * tap.level,
                 tap.across);
    }
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](float sample) {
        return static_cast<std::int16_t>(32'000 * std::tanh(1.3F * sample));
    });
    return samples;
}

} // namespace astragal::app
