#include "geometry/camera.h"
#include "physics/throw.h"
#include "support/journey.h"
#include "support/top_numeral.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

using namespace geometry;
using namespace physics;

constexpr std::array standardSet{Solid::D4, Solid::D6, Solid::D8, Solid::D10, Solid::D12, Solid::D20};

Recording thrown(int dice, float aspect, const Launch& launch) {
    std::vector<Solid> solids;
    solids.reserve(dice);
    for (int i = 0; i < dice; ++i) {
        solids.push_back(standardSet.at((i + launch.seed) % standardSet.size()));
    }
    Recording recording{Floor::forBodies(dice, aspect)};
    EXPECT_TRUE(throwWave(recording, solids, launch));
    return recording;
}

TEST(Solids, HaveTheirFullRotationGroupsAndOppositeSides) {
    std::vector<std::size_t> orders;
    for (const Solid solid : standardSet) {
        const Shape& shape = shapeOf(solid);
        orders.push_back(shape.symmetries.size());
        for (std::size_t i = 0; i < shape.sides.size(); ++i) {
            EXPECT_NEAR(glm::dot(shape.sides[i].direction, shape.sides[shape.sides.size() - 1 - i].direction),
                        -1, 1e-5);
        }
    }
    EXPECT_EQ(orders, (std::vector<std::size_t>{8, 24, 24, 10, 60, 60}));
    const float edge = 2 * shapeOf(Solid::D6).inradius;
    EXPECT_NEAR(shapeOf(Solid::D6).inertia.x, edge * edge / 6, 1e-4);
}

TEST(Solids, ShowTheWantedNumeralForEveryLandedSide) {
    int pairs = 0;
    for (const Solid solid : standardSet) {
        const Shape& shape = shapeOf(solid);
        const Mesh mesh = meshOf(solid);
        for (const Shape::Side& landed : shape.sides) {
            Track track{solid, 0, {{{}, glm::angleAxis(0.7F, upward) * glm::quat(landed.direction, upward)}}};
            for (int wanted = 0; wanted < std::ssize(shape.sides); ++wanted, ++pairs) {
                track.show(wanted);
                ASSERT_EQ(sidesPrintedOnTop(mesh, track.rest().orientation), std::set{wanted});
                for (const glm::vec3& corner : shape.core) {
                    ASSERT_TRUE(std::ranges::any_of(shape.core, [&](const glm::vec3& other) {
                        return glm::distance(track.turn * corner, other) < 1e-3F;
                    })) << "the turned mesh must fill the same space";
                }
            }
        }
    }
    EXPECT_EQ(pairs, 760);
}

TEST(Meshes, AreRoundedWithinTheFacesOfTheirSolids) {
    for (const Solid solid : standardSet) {
        const Shape& shape = shapeOf(solid);
        const Mesh mesh = meshOf(solid, 4);
        const auto reachAlong = [&](const glm::vec3& direction) {
            const auto along = [&](const Mesh::Vertex& vertex) {
                return glm::dot(vertex.position, direction);
            };
            return along(std::ranges::max(mesh.vertices, {}, along));
        };
        const glm::quat unturned(1, 0, 0, 0);
        for (const Shape::Face& face : shape.faces) {
            EXPECT_NEAR(reachAlong(face.normal), shape.reach(unturned, face.normal), 1e-3);
        }
        for (const glm::vec3& corner : shape.core) {
            EXPECT_LT(reachAlong(glm::normalize(corner)),
                      shape.reach(unturned, glm::normalize(corner)) - 0.005);
        }
    }
}

TEST(Meshes, FaceOutwardAndPrintNumeralsUnmirrored) {
    for (const Solid solid : standardSet) {
        const Mesh mesh = meshOf(solid);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto& a = mesh.vertices[mesh.indices[i]];
            const auto& b = mesh.vertices[mesh.indices[i + 1]];
            const auto& c = mesh.vertices[mesh.indices[i + 2]];
            ASSERT_GT(glm::dot(glm::cross(b.position - a.position, c.position - a.position), a.position), 0);
            if (a.numeral != Mesh::blank) {
                ASSERT_GT(
                    glm::cross(glm::vec3(b.numeral - a.numeral, 0), glm::vec3(c.numeral - a.numeral, 0)).z,
                    0);
            }
        }
    }
}

TEST(Throw, EndsFlatApartAndInsideWithoutAJump) {
    for (const auto& [dice, throws] : {std::pair{1, 18U}, {2, 18U}, {30, 12U}, {100, 2U}, {200, 1U}}) {
        for (unsigned seed = 0; seed < throws; ++seed) {
            const Recording recording = thrown(dice, seed % 2 == 0 ? 1.9F : 0.5F, {seed});
            ASSERT_EQ(std::ssize(recording.tracks), dice);
            EXPECT_FALSE(recording.impacts.empty());
            for (const Track& track : recording.tracks) {
                RestDefects errors;
                errors.add(track.solid, track.rest(), recording.floor);
                ASSERT_FALSE(errors.any()) << dice << " dice, seed " << seed;
                const Pose beforeLast = track.poses[track.poses.size() - 2];
                ASSERT_LT(glm::distance(beforeLast.position, track.rest().position), 0.05F);
                ASSERT_GT(std::abs(glm::dot(beforeLast.orientation, track.poses.back().orientation)),
                          0.9999F);
            }
        }
    }
}

TEST(Throw, AFewDiceReboundTeeterAndEndClearOfTheRim) {
    constexpr int throws = 12;
    int teeters = 0;
    int strays = 0;
    for (unsigned seed = 0; seed < throws; ++seed) {
        const Recording recording = thrown(2, seed % 2 == 0 ? 2.2F : 0.6F, {101 * seed});
        EXPECT_GT(secondsInMotion(recording), 0.9) << seed;
        EXPECT_LT(recording.frames(), 2 * framesPerSecond) << seed;
        bool teetered = false;
        for (const Track& track : recording.tracks) {
            const Journey journey = Journey::of(track, recording.floor);
            strays += journey.rebounds && !journey.atRim ? 0 : 1;
            teetered |= journey.teeters;
        }
        teeters += teetered ? 1 : 0;
    }
    EXPECT_LE(strays, 2);
    EXPECT_GE(teeters, throws / 3);
}

TEST(Throw, FollowsTheDirectionAndForceOfTheHand) {
    const auto firstStep = [](glm::vec2 direction, float force) {
        const Track track = thrown(1, 1.5F, {7, direction, force}).tracks[0];
        return glm::vec2(track.poses[1].position - track.poses[0].position);
    };
    for (const glm::vec2 direction : {glm::vec2(1, 0), glm::vec2(0, -1), glm::vec2(-0.6F, 0.8F)}) {
        EXPECT_GT(glm::dot(glm::normalize(firstStep(direction, 1)), direction), 0.98F);
        EXPECT_NEAR(glm::length(firstStep(direction, 2)) / glm::length(firstStep(direction, 0.5F)), 4, 0.01);
    }
}

TEST(Throw, LeavesTheRecordingAloneWhenStopped) {
    const std::stop_source source;
    source.request_stop();
    Recording recording{Floor::forBodies(1, 1)};
    EXPECT_FALSE(throwWave(recording, standardSet, {}, source.get_token()));
    EXPECT_TRUE(recording.tracks.empty());
}

TEST(RestDefects, NoticeEachKind) {
    const float resting = shapeOf(Solid::D6).inradius;
    const auto faultsOf = [](const Pose& pose) {
        RestDefects errors;
        errors.add(Solid::D6, pose, {20, 10});
        return std::array{errors.cocked, errors.stacked, errors.outside};
    };
    EXPECT_EQ(faultsOf({{0, 0, resting}}), (std::array{0, 0, 0}));
    EXPECT_EQ(faultsOf({{0, 0, resting}, glm::angleAxis(glm::radians(1.5F), glm::vec3(1, 0, 0))}),
              (std::array{1, 0, 0}));
    EXPECT_EQ(faultsOf({{0, 0, 3 * resting}}), (std::array{0, 1, 0}));
    EXPECT_EQ(faultsOf({{0, 5, resting}}), (std::array{0, 0, 1}));
}

TEST(Camera, KeepsEveryDieInViewAtAnyShape) {
    const Recording recording = thrown(60, 2, {3});
    for (const glm::vec2 size : {glm::vec2(900, 450), glm::vec2(300, 1200), glm::vec2(3000, 200)}) {
        const Camera camera(recording.floor, {}, size);
        for (const Track& track : recording.tracks) {
            for (const Mesh::Vertex& vertex : meshOf(track.solid).vertices) {
                const glm::vec3 point = track.rest().position + track.rest().orientation * vertex.position;
                const glm::vec4 clip = camera.matrix(size) * glm::vec4(point, 1);
                ASSERT_LT(std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}), 1.005F * clip.w);
                ASSERT_NEAR((1 - clip.y / clip.w) / 2 * size.y, camera.project(point).y, 0.05);
            }
        }
    }
}

} // namespace
} // namespace astragal::test
