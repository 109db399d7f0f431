#include "base/wide.h"
#include "random/generator.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace astragal::test {
namespace {

using Wide = base::Unsigned128;
constexpr Wide allWords = Wide{1} << 64U;
constexpr std::uint64_t harmless = ~std::uint64_t{0};

/// Gives one chosen word, and then words that are never rejected.
struct ScriptedWords final : random::Words {
    explicit ScriptedWords(std::uint64_t word) : first(word) {}
    void fill(std::span<std::uint64_t> out) override { out[0] = given++ == 0 ? first : harmless; }

    std::uint64_t first;
    int given = 0;
};

/// The value that `dice` draws from `word` spell in base `sides`, or nothing if the word was rejected.
std::optional<std::uint64_t> drawnFrom(Wide word, int sides, int dice) {
    ScriptedWords words(static_cast<std::uint64_t>(word));
    random::UnbiasedDraws draws(words, 1);
    std::vector<int> digits(dice);
    if (dice == 1) {
        digits[0] = draws.below(sides);
    } else {
        draws.fill(sides, digits);
    }
    std::uint64_t value = 0;
    for (const int digit : digits) {
        value = value * sides + digit;
    }
    return words.given == 1 ? std::optional(value) : std::nullopt;
}

/// Each value owns a run of words. The runs that are one word too long must lose exactly their first word.
void expectExactRejection(int sides, int dice) {
    std::uint64_t range = 1;
    for (int i = 0; i < dice; ++i) {
        range *= sides;
    }
    const auto firstWordOf = [range](std::uint64_t value) { return (value * allWords + range - 1) / range; };
    std::uint64_t rejected = 0;
    for (std::uint64_t value = 0; value < range; ++value) {
        const Wide first = firstWordOf(value);
        const Wide end = firstWordOf(value + 1);
        const bool tooLong = end - first > allWords / range;
        rejected += tooLong ? 1 : 0;
        ASSERT_EQ(drawnFrom(first, sides, dice), tooLong ? std::nullopt : std::optional(value)) << sides;
        for (const Wide word : {first + 1, (first + end) / 2, end - 1}) {
            ASSERT_EQ(drawnFrom(word, sides, dice), value) << sides;
        }
    }
    EXPECT_EQ(rejected, static_cast<std::uint64_t>(allWords % range));
}

TEST(UnbiasedDraws, GiveTheSameInARowAsOneByOne) {
    // Every third word is 0, which most dice reject.
    struct Spoilt final : random::Words {
        void fill(std::span<std::uint64_t> out) override {
            std::ranges::generate(out, [this] { return ++given % 3 == 0 ? 0 : given * 0x9E3779B97F4A7C15; });
        }
        std::uint64_t given = 0;
    };
    std::array<Spoilt, 2> words;
    random::UnbiasedDraws singly(words[0], 8);
    random::UnbiasedDraws inARow(words[1], 8);
    for (const int count : {1, 0, 5, 8, 30}) {
        std::vector<int> sides(count);
        std::iota(sides.begin(), sides.end(), 3);
        std::vector<int> drawn(count);
        inARow.belowEach(sides, drawn);
        for (int each = 3; const int side : drawn) {
            EXPECT_EQ(side, singly.below(each++));
        }
    }
}

TEST(UnbiasedDraws, DiscardExactlyTheBiasedWords) {
    for (const int sides : {1, 2, 3, 4, 6, 8, 10, 12, 20, 50, 100, 9973}) {
        expectExactRejection(sides, 1);
    }
}

TEST(UnbiasedDraws, StayExactWithSeveralDiceFromOneWord) {
    expectExactRejection(6, 5);
    expectExactRejection(20, 3);
    expectExactRejection(100, 2);
}

TEST(UnbiasedDraws, FillAcrossManyWordsEvenly) {
    random::Generator generator(random::Key::fromSeed("even"));
    std::vector<int> sides(60'001, -1);
    generator.draws().fill(6, sides);
    for (int side = 0; side < 6; ++side) {
        EXPECT_NEAR(static_cast<double>(std::ranges::count(sides, side)), 10'000, 400);
    }
    EXPECT_EQ(std::ranges::count(sides, -1), 0);
}

TEST(ChaCha20, GivesTheKnownStreamOfTheZeroKeyAcrossCalls) {
    random::ChaCha20 stream(random::Key{});
    std::array<std::uint64_t, 8> block{};
    stream.fill(block);
    EXPECT_EQ(block[0], 0x903df1a0ade0b876U);
    stream.fill(block);
    EXPECT_EQ(block[0], 0x7a385155bee7079fU);
}

TEST(ChaCha20, TakesTheStreamAsItsNonce) {
    random::ChaCha20 stream(random::Key{}, 1);
    std::array<std::uint64_t, 8> block{};
    stream.fill(block);
    EXPECT_EQ(block[0], 0xfb7815c6d6df3fefU);
}

TEST(Key, ComesFreshFromTheSystemOrAlikeFromASeed) {
    EXPECT_NE(random::Key::fromSystem().value().bytes, random::Key::fromSystem().value().bytes);
    EXPECT_EQ(random::Key::fromSeed("3반").bytes, random::Key::fromSeed("3반").bytes);
    EXPECT_NE(random::Key::fromSeed("3반").bytes, random::Key::fromSeed("4반").bytes);
}

} // namespace
} // namespace astragal::test
